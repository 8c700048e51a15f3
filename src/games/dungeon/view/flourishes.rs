//! The bursts, numbers and sounds that go with each outcome.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Playback, Token,
    missiles::{CHEST, color_of},
    scheme::rgb,
    tiles::centre_of,
};
use crate::{
    client::{
        audio::Sound,
        camera::Eye,
        display::Layout,
        effects::{Caption, Effect, Flash},
        ui::{Color32, egui, icons, theme},
    },
    games::dungeon::sim::{Aspect, Attack, Condition, FigureId, Look, Outcome},
    grid::Cell,
    t,
};

#[derive(SystemParam)]
pub(super) struct Stagehand<'w, 's> {
    commands: Commands<'w, 's>,
    playback: Res<'w, Playback>,
    layout: Res<'w, Layout>,
    tokens: Query<'w, 's, (Entity, &'static Token)>,
    eye: ResMut<'w, Eye>,
    effects: MessageWriter<'w, Effect>,
    captions: MessageWriter<'w, Caption>,
    sounds: MessageWriter<'w, Sound>,
}

pub(super) fn begin(mut hand: Stagehand) {
    let Some(outcome) = hand.playback.cue().cloned() else { return };
    match outcome {
        Outcome::TileLaid { .. } | Outcome::MoveUndone => hand.sound("whoosh"),
        Outcome::Appeared(figure) => {
            let is_boss = figure.kind().is_some_and(|kind| kind.is_boss);
            let color = rgb(if figure.is_hero() { 0xffe48a } else { 0x9a6ae0 });
            hand.effects.write(Effect::Smoke {
                at: figure.cell.centre(),
                color,
                count: 9,
                reach: 0.55,
            });
            hand.ring(figure.cell.centre(), color, if is_boss { 3.0 } else { 1.0 });
            hand.eye.shake(if is_boss { 0.8 } else { 0.0 });
            hand.sound(if figure.is_hero() {
                "boon"
            } else if is_boss {
                "roar"
            } else {
                "growl"
            });
        }
        Outcome::Moved { figure, path } if hand.playback.is_near(figure) => {
            hand.effects.write_batch(path.first().map(|cell| Effect::Smoke {
                at: cell.centre(),
                color: rgb(0xd8c8b0),
                count: 3,
                reach: 0.25,
            }));
            hand.sound(if path.len() > 3 { "steps" } else { "step" });
        }
        Outcome::TacticUsed { monster, tactic } if hand.playback.is_near(monster) => {
            hand.say(monster, t!(&format!("dungeon-tactic-{tactic}")), theme::PAPER, 16.0)
        }
        Outcome::LostTurn(monster) => hand.say(monster, t!("dungeon-stunned"), theme::SKY, 16.0),
        Outcome::Rolled(_) => hand.sound("die"),
        Outcome::Attacked { attack, .. } => hand.sound(match attack.look {
            Look::Blade | Look::Smash | Look::Bite | Look::Web => "whoosh",
            Look::Arrow => "bow",
            Look::Spark | Look::Fire | Look::Thunder | Look::Arcane => "zap",
            Look::Frost => "frost",
            Look::Hex | Look::Venom | Look::Drain => "hex",
        }),
        Outcome::Missed { figure, .. } => {
            hand.say(figure, t!("dungeon-miss"), theme::MUTED, 20.0);
            hand.sound("miss");
        }
        Outcome::Hurt { figure, amount, .. } => hand.wound(figure, amount),
        Outcome::Healed { figure, amount } => {
            hand.bless(figure, format!("+{amount} {}", icons::HEART), theme::GREEN)
        }
        Outcome::Affected { figure, condition } => hand.affect(figure, condition),
        Outcome::Recharged(hero) => hand.bless(hero, t!("dungeon-recharged"), theme::SKY),
        Outcome::Frenzied => {
            hand.bless(hand.playback.table.turn.hero, t!("dungeon-frenzied"), theme::AMBER)
        }
        Outcome::Slain(monster) => {
            let at = hand.place(monster) + CHEST;
            hand.effects.write(Effect::Debris { at, color: rgb(0xe6dcc0), count: 12, reach: 0.9 });
            hand.effects.write(Effect::Smoke { at, color: rgb(0x8a63d2), count: 7, reach: 0.55 });
            let counter = hand.layout.pause_button().right_bottom() + egui::vec2(205.0, -14.0);
            hand.captions.write(Caption::flying(at, icons::STAR, theme::AMBER, counter).size(26.0));
            hand.sound("slain");
        }
        Outcome::ExperienceGained(_) => hand.sound("experience"),
        Outcome::Fell(_) => hand.sound("fall"),
        Outcome::Surged { hero, health } => {
            hand.bless(hero, format!("+{health} {}", icons::HEART), theme::AMBER)
        }
        Outcome::RelicFound(_) | Outcome::HazardCancelled => hand.sound("boon"),
        Outcome::RelicTaken(hero) => hand.bless(hero, icons::DIAMOND.to_owned(), theme::SKY),
        Outcome::HazardDrawn(hazard) => hand.sound(if hazard.helps() { "card" } else { "omen" }),
        Outcome::TurnBegan { .. } => hand.sound("turn"),
        _ => {}
    }
}

/// What happens when something that fell or flew arrives.
pub(super) fn land(mut hand: Stagehand) {
    match hand.playback.ended().cloned() {
        Some(Outcome::TileLaid { slot, .. }) => {
            let rim = Cell::SIDES
                .into_iter()
                .chain(Cell::CORNERS)
                .map(|side| centre_of(slot) + 2.1 * side.centre());
            hand.effects.write_batch(rim.map(|at| Effect::Smoke {
                at,
                color: rgb(0xcbbfb0),
                count: 4,
                reach: 0.6,
            }));
            hand.eye.shake(0.55);
            hand.sounds.write(Sound::new("thud").felt(30));
        }
        Some(Outcome::Attacked { at, attack, .. }) => hand.impact(at.centre(), attack),
        _ => {}
    }
}

impl Stagehand<'_, '_> {
    fn place(&self, id: FigureId) -> Vec3 {
        self.playback.before.figure(id).map_or(Vec3::ZERO, |figure| figure.cell.centre())
    }

    fn sound(&mut self, name: &str) {
        self.sounds.write(Sound::new(name));
    }

    fn ring(&mut self, at: Vec3, color: LinearRgba, reach: f32) {
        self.effects.write(Effect::Ring { at: at + 0.1 * Vec3::Y, color, normal: Dir3::Y, reach });
    }

    fn say(&mut self, id: FigureId, text: String, color: Color32, size: f32) {
        self.captions.write(
            Caption::rising(self.place(id) + 1.3 * Vec3::Y, text, color).size(size).lasting(1.1),
        );
    }

    fn flash(&mut self, id: FigureId, color: LinearRgba) {
        if let Some((entity, _)) = self.tokens.iter().find(|(_, token)| token.id == id) {
            self.commands.entity(entity).try_insert(Flash::new(color));
        }
    }

    fn impact(&mut self, at: Vec3, attack: Attack) {
        let color = color_of(attack.look);
        self.effects.write(Effect::Sparks { at: at + CHEST, color, count: 12, reach: 0.7 });
        if attack.radius > 0 {
            self.ring(at, color, attack.radius as f32 + 0.7);
        }
        if attack.look == Look::Fire {
            self.effects.write_batch([color, rgb(0xffd24a)].map(|color| Effect::Fire {
                at: at + CHEST,
                color,
                count: 14,
                reach: 0.75,
            }));
            self.eye.shake(0.6);
            self.sound("blast");
        }
    }

    fn wound(&mut self, id: FigureId, amount: i32) {
        let is_hero = self.playback.table.figure(id).is_some_and(|figure| figure.is_hero());
        self.say(id, format!("-{amount}"), if is_hero { theme::CORAL } else { theme::AMBER }, 30.0);
        self.flash(id, if is_hero { LinearRgba::RED } else { LinearRgba::WHITE });
        self.effects.write(Effect::Sparks {
            at: self.place(id) + CHEST,
            color: rgb(0xff7040),
            count: 8,
            reach: 0.8,
        });
        self.eye.shake(0.25 + 0.07 * amount as f32);
        self.sounds.write(if is_hero {
            Sound::new("hurt").felt(40)
        } else {
            Sound::new("hit").felt(15)
        });
    }

    fn bless(&mut self, id: FigureId, text: String, tone: Color32) {
        let (at, color) = (self.place(id), Srgba::rgb_u8(tone.r(), tone.g(), tone.b()).into());
        self.say(id, text, theme::lighten(tone, 0.3), 22.0);
        self.flash(id, color);
        self.ring(at, color, 1.0);
        self.effects.write(Effect::Sparks { at: at + CHEST, color, count: 14, reach: 0.8 });
        self.sound("boon");
    }

    fn affect(&mut self, id: FigureId, condition: Condition) {
        if condition.amount > 0 {
            return self.bless(id, condition.title(), theme::SKY);
        }
        let at = self.place(id);
        self.captions.write(
            Caption::rising(at + CHEST, condition.title(), theme::lighten(theme::PURPLE, 0.45))
                .lasting(1.3),
        );
        self.ring(
            at,
            color_of(if condition.on == Aspect::Stun { Look::Frost } else { Look::Hex }),
            0.9,
        );
        self.sound("hex");
    }
}
