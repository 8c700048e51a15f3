//! The sound and the effects that answer each outcome.

use bevy::prelude::*;

use super::trucks::BED;
use crate::{
    client::{
        audio::Sound,
        camera::Eye,
        effects::{Caption, Effect, Flash},
        models::Palette,
        ui::theme,
    },
    games::truck::sim::{Outcome, Player},
    t,
};

pub(super) fn answer(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    player: Single<(Entity, &Transform), With<Player>>,
    (palette, mut eye): (Res<Palette>, ResMut<Eye>),
    (mut sounds, mut effects, mut captions): (
        MessageWriter<Sound>,
        MessageWriter<Effect>,
        MessageWriter<Caption>,
    ),
) {
    let (entity, place) = *player;
    let over_load = place.transform_point(BED + Vec3::Y * 2.0);
    for outcome in outcomes.read() {
        sounds.write(match *outcome {
            Outcome::DepotOpened => Sound::new("depot"),
            Outcome::Loaded => Sound::new("load").felt(25),
            Outcome::Counted { seconds_left: 0 } => Sound::new("go"),
            Outcome::Counted { .. } => Sound::new("count"),
            Outcome::Shifted => Sound::new("shift"),
            Outcome::Overtook { .. } => Sound::new("overtake"),
            Outcome::Ended { pay: 0 } | Outcome::Refused(_) => continue,
            Outcome::ServiceOpened
            | Outcome::LowFuel
            | Outcome::BadlyDamaged
            | Outcome::Stalled(_)
            | Outcome::RoadClosed { .. }
            | Outcome::RoadOpened { .. }
            | Outcome::MarketWon => continue,
            Outcome::Ended { .. } | Outcome::Bought { .. } => Sound::new("coins"),
            Outcome::Rescued { .. } => {
                effects.write(Effect::Ring {
                    at: place.translation + Vec3::Y * 0.3,
                    color: palette.color("white"),
                    normal: Dir3::Y,
                    reach: 7.0,
                });
                Sound::new("rescue")
            }
            Outcome::Arrived => {
                for color in ["gold", "coral", "sky", "lime", "white"] {
                    effects.write(Effect::Debris {
                        at: over_load + place.rotation * Vec3::Z * 9.0,
                        color: palette.color(color),
                        count: 14,
                        reach: 2.6,
                    });
                }
                Sound::new("horn").felt(40)
            }
            Outcome::Knocked { by, percent_lost } => {
                let force = (by.length() / 14.0).min(1.0);
                let side = place.rotation.inverse() * -by.normalize_or_zero();
                let at = place.transform_point(side * Vec3::new(1.3, 1.0, 3.7) + Vec3::Y * 1.3);
                effects.write(Effect::Sparks {
                    at,
                    color: palette.color("flame"),
                    count: 14,
                    reach: 1.5 + 2.0 * force,
                });
                eye.shake(0.45 + 0.55 * force);
                if percent_lost > 0 {
                    effects.write(Effect::Debris {
                        at: over_load,
                        color: palette.color("wood"),
                        count: 4 + percent_lost.min(16) as usize,
                        reach: 2.0,
                    });
                    captions.write(
                        Caption::rising(
                            over_load,
                            t!("truck-cargo-lost", percent = percent_lost),
                            theme::CORAL,
                        )
                        .size(24.0),
                    );
                    commands.entity(entity).insert(Flash::WHITE);
                }
                Sound::new("crash").volume(0.3 + 0.7 * force).felt(20 + (80.0 * force) as u32)
            }
        });
    }
}
