//! Answers each outcome with bursts, splashes and sounds.

use bevy::prelude::*;

use super::{
    billows::{Billows, EXHAUST, SMOKE},
    theme::Theme,
};
use crate::{
    client::{
        audio::Sound,
        camera::Eye,
        effects::{Caption, Effect, ViewTime},
        ui::theme::PAPER,
    },
    games::duel::sim::{Girder, ObjectKind, Outcome},
    t,
};

/// The text file has this many words for a burst.
const WORDS: u32 = 4;
/// Seconds for which the word of one burst stands for all that follow it.
const WORD_SECONDS: f32 = 0.75;
const WOOD: LinearRgba = LinearRgba::rgb(0.5, 0.22, 0.07);
const CYAN: LinearRgba = LinearRgba::rgb(0.3, 0.95, 1.0);
const YELLOW: LinearRgba = LinearRgba::rgb(1.0, 0.82, 0.2);

pub(super) fn show(
    mut outcomes: MessageReader<Outcome>,
    (theme, time, mut until_word): (Res<Theme>, ViewTime, Local<f32>),
    mut eye: ResMut<Eye>,
    mut billows: Billows,
    mut effects: MessageWriter<Effect>,
    mut captions: MessageWriter<Caption>,
    mut sounds: MessageWriter<Sound>,
) {
    *until_word = (*until_word - time.delta()).max(0.0);
    for outcome in outcomes.read() {
        let sound = match *outcome {
            Outcome::Burst { at, radius, in_ground } => {
                billows.burst(at, radius);
                if *until_word == 0.0 {
                    *until_word = WORD_SECONDS;
                    let word = t!("duel-burst", pick = fastrand::u32(..WORDS));
                    // Above it are the tags and remarks of those that it hit.
                    let below = (at - Vec2::Y * (radius + 1.0)).extend(1.0);
                    let caption = Caption::rising(below, word, PAPER).size(16.0 + 6.0 * radius);
                    captions.write(caption.lasting(WORD_SECONDS));
                }
                let at = at.extend(0.7);
                effects.write(Effect::Sparks { at, color: YELLOW, count: 26, reach: radius * 1.7 });
                if in_ground {
                    let clods = [(theme.strata[0], 14), (theme.scorch, 8), (theme.turf, 8)];
                    effects.write_batch(clods.map(|(hue, count)| Effect::Debris {
                        at,
                        color: *hue,
                        count,
                        reach: radius * 1.25,
                    }));
                }
                eye.shake(0.35 * radius + 0.15);
                Sound::new("burst").pitch((2.0 / radius).sqrt()).felt(60)
            }
            Outcome::Splashed { at } | Outcome::Drowned { at, .. } => {
                let at = at.extend(0.8);
                effects.write_batch([
                    Effect::Debris { at, color: LinearRgba::WHITE, count: 22, reach: 1.4 },
                    Effect::Debris { at, color: *theme.sea[1], count: 16, reach: 1.9 },
                    Effect::Ring {
                        at: at + Vec3::Y * 0.3,
                        color: LinearRgba::WHITE,
                        normal: Dir3::Y,
                        reach: 2.0,
                    },
                ]);
                Sound::new("splash")
            }
            Outcome::Struck { ref weapon, from, to, hit } => {
                let (way, length) = (to - from).normalize_and_length();
                // A shotgun's pellets fan out, to the width of the hole that they make.
                let pellets: &[f32] = if weapon == "shotgun" { &[-0.4, 0.0, 0.4] } else { &[0.0] };
                let steps = (length * 3.0).min(120.0 / pellets.len() as f32) as u32;
                for (step, spread) in (2..steps)
                    .flat_map(|step| pellets.iter().map(move |spread| (step as f32, spread)))
                {
                    let at = from + way * step / 3.0 + way.perp() * spread * step / steps as f32;
                    effects.write(Effect::Fire {
                        at: at.extend(0.3),
                        color: YELLOW,
                        count: 1,
                        reach: 0.17,
                    });
                }
                if weapon != "bat" {
                    for speed in [2.0, 5.0, 8.0] {
                        billows.puff(
                            (from + way * 1.2).extend(0.7),
                            way * speed,
                            0.12 + 0.05 * pellets.len() as f32,
                            0.5,
                            EXHAUST,
                        );
                    }
                }
                effects.write(Effect::Sparks {
                    at: to.extend(0.6),
                    color: LinearRgba::WHITE,
                    count: if hit { 18 } else { 5 },
                    reach: 1.4,
                });
                eye.shake(if hit { 0.5 } else { 0.2 });
                Sound::new(if hit { "whack" } else { "bounce" })
            }
            Outcome::Teleported { from, to, .. } => {
                for at in [from, to] {
                    billows.shimmer(at);
                    effects.write(Effect::Ring {
                        at: at.extend(0.8),
                        color: CYAN,
                        normal: Dir3::Z,
                        reach: 1.8,
                    });
                }
                continue;
            }
            Outcome::GirderBuilt { at, angle } => {
                let ends = Girder::at(at, angle).ends();
                effects.write_batch(ends.map(|at| Effect::Sparks {
                    at: at.extend(0.8),
                    color: YELLOW,
                    count: 16,
                    reach: 1.2,
                }));
                eye.shake(0.2);
                continue;
            }
            Outcome::MineTripped { at } => {
                effects.write(Effect::Ring {
                    at: at.extend(0.8),
                    color: LinearRgba::RED,
                    normal: Dir3::Z,
                    reach: 1.6,
                });
                Sound::new("mine-beep").pitch(0.7).felt(30)
            }
            Outcome::MineFizzled { at } => {
                for rise in 1..6 {
                    billows.puff(at.extend(0.5), Vec2::Y * 1.5 * rise as f32, 0.2, 1.2, SMOKE);
                }
                captions.write(Caption::rising((at - Vec2::Y).extend(1.0), t!("duel-dud"), PAPER));
                Sound::new("fizzle")
            }
            Outcome::Broke { kind, at } => {
                let (at, is_target) = (at.extend(0.6), kind == ObjectKind::Target);
                let color = if matches!(kind, ObjectKind::Target | ObjectKind::Barrel) {
                    LinearRgba::RED
                } else {
                    WOOD
                };
                effects.write_batch([color, LinearRgba::WHITE].map(|color| Effect::Debris {
                    at,
                    color,
                    count: 10,
                    reach: 1.5,
                }));
                if is_target {
                    effects.write(Effect::Ring { at, color: YELLOW, normal: Dir3::Z, reach: 2.2 });
                }
                Sound::new(if is_target { "target" } else { "splinter" })
            }
            Outcome::CrateDropped { .. } => Sound::new("crate"),
            Outcome::Healed { .. } => Sound::new("heal"),
            Outcome::Found { .. } => Sound::new("found"),
            Outcome::GaveUpTurn { .. } => Sound::new("snore"),
            Outcome::Bounced { at, speed } => {
                effects.write(Effect::Smoke {
                    at: at.extend(0.2),
                    color: LinearRgba::WHITE,
                    count: 2,
                    reach: 0.35,
                });
                Sound::new("bounce").volume((speed / 12.0).min(1.0))
            }
            Outcome::Fired { ref weapon, .. } => Sound::new(weapon).felt(20),
            Outcome::Jumped { .. } => Sound::new("jump"),
            Outcome::Landed { speed, .. } => Sound::new("land").volume((speed / 10.0).min(1.0)),
            Outcome::TurnBegan { .. } => Sound::new("turn"),
            Outcome::SaidFarewell { .. } => Sound::new("farewell"),
            Outcome::WaterRose => {
                eye.shake(0.45);
                Sound::new("flood")
            }
            _ => continue,
        };
        sounds.write(sound);
    }
}
