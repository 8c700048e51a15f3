//! Answers each outcome with bursts, splashes and sounds.

use bevy::prelude::*;

use super::{billows::Billows, theme::Theme};
use crate::{
    client::{
        audio::Sound,
        camera::Eye,
        effects::{Caption, Effect},
        ui::theme::PAPER,
    },
    games::duel::sim::Outcome,
    t,
};

/// The text file has this many words for a burst.
const WORDS: u32 = 4;
const YELLOW: LinearRgba = LinearRgba::rgb(1.0, 0.82, 0.2);

pub(super) fn show(
    mut outcomes: MessageReader<Outcome>,
    theme: Res<Theme>,
    mut eye: ResMut<Eye>,
    mut billows: Billows,
    mut effects: MessageWriter<Effect>,
    mut captions: MessageWriter<Caption>,
    mut sounds: MessageWriter<Sound>,
) {
    for outcome in outcomes.read() {
        let sound = match *outcome {
            Outcome::Burst { at, radius, in_ground } => {
                billows.burst(at, radius);
                let word = t!("duel-burst", pick = fastrand::u32(..WORDS));
                // Above it are the tags and remarks of those that it hit.
                let below = (at - Vec2::Y * (radius + 1.0)).extend(1.0);
                let caption = Caption::rising(below, word, PAPER).size(16.0 + 6.0 * radius);
                captions.write(caption.lasting(0.75));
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
            Outcome::Struck { from, to, hit, .. } => {
                let steps = (from.distance(to) * 3.0).min(120.0) as u32;
                let trail =
                    (2..steps).map(|step| from.move_towards(to, step as f32 / 3.0).extend(0.3));
                effects.write_batch(trail.map(|at| Effect::Fire {
                    at,
                    color: YELLOW,
                    count: 1,
                    reach: 0.17,
                }));
                effects.write(Effect::Sparks {
                    at: to.extend(0.6),
                    color: LinearRgba::WHITE,
                    count: if hit { 18 } else { 5 },
                    reach: 1.4,
                });
                eye.shake(if hit { 0.5 } else { 0.2 });
                Sound::new(if hit { "whack" } else { "bounce" })
            }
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
