//! The bursts, numbers and sounds that go with each outcome.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Playback, Token, pieces::CHEST, scheme::rgb, tiles::centre_of};
use crate::{
    client::{
        audio::Sound,
        camera::Eye,
        display::Layout,
        effects::{Caption, Effect, Flash},
        ui::{Color32, egui, icons, theme},
    },
    games::dungeon::sim::{Aspect, Condition, FigureId, Outcome},
    grid::Cell,
    t,
};

/// Long words begin this far in front of a figure, so that they do not rise across its face.
const BELOW: Vec3 = Vec3::new(0.12, 0.0, 0.62);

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
    let active = hand.playback.table.turn.hero;
    match outcome {
        Outcome::TileLaid { .. } | Outcome::MoveUndone => hand.sound("whoosh"),
        Outcome::Appeared(figure) => {
            let is_boss = figure.kind().is_some_and(|kind| kind.is_boss);
            let color = rgb(if figure.is_monster() { 0x9a6ae0 } else { 0xffe48a });
            hand.effects.write(Effect::Smoke {
                at: figure.cell.centre(),
                color,
                count: 9,
                reach: 0.55,
            });
            hand.ring(figure.cell.centre(), color, if is_boss { 3.0 } else { 1.0 });
            hand.eye.shake(if is_boss { 0.8 } else { 0.0 });
            hand.sound(if !figure.is_monster() {
                "boon"
            } else if is_boss {
                "roar"
            } else {
                "growl"
            });
        }
        Outcome::Moved { figure, path } if hand.playback.is_near(figure) => {
            hand.dust(path.iter().take(1), 0.25);
            hand.sound(if path.len() > 3 { "steps" } else { "step" });
        }
        Outcome::Pushed { path, .. } => {
            hand.dust(path.iter(), 0.3);
            hand.sound("whoosh");
        }
        Outcome::AbilityUsed(ability) if ability.attack().is_none() => {
            hand.say(active, ability.title(), theme::PAPER, 18.0)
        }
        Outcome::TacticUsed { monster, tactic } if hand.playback.is_near(monster) => {
            hand.say(monster, t!(&format!("dungeon-tactic-{tactic}")), theme::PAPER, 16.0)
        }
        Outcome::LostTurn(monster) => hand.say(monster, t!("dungeon-stunned"), theme::SKY, 16.0),
        Outcome::Rolled(_) => hand.sound("die"),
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
        Outcome::Frenzied => hand.say(active, t!("dungeon-frenzied"), theme::AMBER, 22.0),
        Outcome::Cleansed(figure) => hand.bless(figure, icons::SPARKLE.to_owned(), theme::PAPER),
        Outcome::Fortified { hero, amount } => {
            hand.bless(hero, format!("{amount:+} {}", icons::HEART), theme::AMBER)
        }
        Outcome::TorchChanged(turns) => {
            let tone = if turns > 0 { theme::AMBER } else { theme::CORAL };
            hand.say(active, format!("{turns:+} {}", icons::FLAME), tone, 24.0)
        }
        Outcome::ChestFound(cell) => {
            hand.ring(cell.centre(), rgb(0xffd24a), 0.9);
            hand.sound("keen");
        }
        Outcome::TreasureGained { hero, treasure } => {
            let at = hand.place(hero) + BELOW;
            let title = Caption::rising(at, treasure.title(), theme::AMBER);
            hand.captions.write(title.size(20.0).lasting(1.6));
        }
        Outcome::ExperienceGained(amount) if amount < 0 => {
            hand.say(active, format!("{amount} {}", icons::STAR), theme::CORAL, 22.0)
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
        Outcome::TurnBegan { hero } => {
            hand.ring(hand.place(hero), rgb(0xffe48a), 1.0);
            // Each seat has its own note.
            let seat = hand.playback.table.heroes().take_while(|other| other.id != hero).count();
            hand.sounds.write(Sound::new("turn").pitch(1.0 + 0.25 * seat as f32));
        }
        _ => {}
    }
}

/// The dust of a tile that lands.
pub(super) fn land(mut hand: Stagehand) {
    let Some(&Outcome::TileLaid { slot, .. }) = hand.playback.ended() else { return };
    let rim = Cell::SIDES.into_iter().chain(Cell::CORNERS);
    hand.effects.write_batch(rim.map(|side| Effect::Smoke {
        at: centre_of(slot) + 2.1 * side.centre(),
        color: rgb(0xcbbfb0),
        count: 4,
        reach: 0.6,
    }));
    hand.eye.shake(0.55);
    hand.sounds.write(Sound::new("thud").felt(30));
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

    fn dust<'a>(&mut self, cells: impl Iterator<Item = &'a Cell>, reach: f32) {
        let color = rgb(0xd8c8b0);
        self.effects.write_batch(cells.map(|cell| Effect::Smoke {
            at: cell.centre(),
            color,
            count: 3,
            reach,
        }));
    }

    fn say(&mut self, id: FigureId, text: String, color: Color32, size: f32) {
        self.captions.write(
            Caption::rising(self.place(id) + Vec3::new(0.0, 1.3, -0.45), text, color)
                .size(size)
                .lasting(1.1),
        );
    }

    fn flash(&mut self, id: FigureId, color: LinearRgba) {
        if let Some((entity, _)) = self.tokens.iter().find(|(_, token)| token.id == id) {
            self.commands.entity(entity).try_insert(Flash::new(color));
        }
    }

    fn wound(&mut self, id: FigureId, amount: i32) {
        let is_friend = self.playback.table.figure(id).is_some_and(|figure| !figure.is_monster());
        self.say(
            id,
            format!("-{amount}"),
            if is_friend { theme::CORAL } else { theme::AMBER },
            30.0,
        );
        self.flash(id, if is_friend { LinearRgba::RED } else { LinearRgba::WHITE });
        self.effects.write(Effect::Sparks {
            at: self.place(id) + CHEST,
            color: rgb(0xff7040),
            count: 8,
            reach: 0.8,
        });
        self.eye.shake(0.25 + 0.07 * amount as f32);
        self.sounds.write(if is_friend {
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
        let (color, sound) = match condition.on {
            _ if condition.amount > 0 => (0x8fd4ff, "boon"),
            Aspect::Stun => (0x9fe6ff, "hex"),
            Aspect::Health => (0x8ee63a, "hex"),
            _ => (0xd8a8ff, "hex"),
        };
        let (at, color) = (self.place(id), rgb(color));
        let title = Caption::rising(at + BELOW, condition.title(), theme::from_scene(color));
        self.captions.write(title.lasting(1.3));
        self.flash(id, color);
        self.ring(at, color, 0.9);
        self.sound(sound);
    }
}
