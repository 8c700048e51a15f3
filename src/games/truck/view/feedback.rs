//! The sound and the effects that answer each outcome.

use bevy::prelude::*;

use super::looks::{Looks, rear_frame};
use crate::{
    client::{
        audio::Sound,
        camera::Eye,
        effects::{Caption, Effect, Flash},
        models::Palette,
        ui::theme,
    },
    games::truck::sim::{Outcome, Player, Purchase, Truck},
    t,
};

pub(super) fn answer(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    player: Single<(Entity, &Truck, &Transform), With<Player>>,
    (palette, looks, mut eye): (Res<Palette>, Res<Looks>, ResMut<Eye>),
    (mut sounds, mut effects, mut captions): (
        MessageWriter<Sound>,
        MessageWriter<Effect>,
        MessageWriter<Caption>,
    ),
) {
    let (entity, truck, place) = *player;
    let (Some(look), Some(cab)) = (looks.of(truck), looks.cab(truck)) else { return };
    let over_load = rear_frame(truck, place).transform_point(cab.bed + Vec3::Y * 2.0);
    for outcome in outcomes.read() {
        let sound = match *outcome {
            Outcome::DepotOpened => Sound::new("depot"),
            Outcome::Loaded => Sound::new("load").felt(25),
            Outcome::Counted { seconds_left: 0 } => Sound::new("go"),
            Outcome::Counted { .. } => Sound::new("count"),
            Outcome::Shifted => Sound::new("shift"),
            Outcome::Overtook { .. } => Sound::new("overtake"),
            Outcome::Ended { pay: 0 } | Outcome::Refused(_) => continue,
            Outcome::Ended { .. } => Sound::new("coins"),
            Outcome::ServiceOpened => Sound::new("depot").pitch(1.25),
            Outcome::LowFuel | Outcome::BadlyDamaged => Sound::new("warning").felt(30),
            Outcome::Stalled(_) => Sound::new("stall").felt(60),
            Outcome::RoadClosed { .. } | Outcome::RoadOpened { .. } => continue,
            Outcome::MarketWon => Sound::new("fanfare").felt(60),
            Outcome::Bought { purchase, .. } => {
                let (sound, color) = match purchase {
                    Purchase::Fuel => ("pump", "lime"),
                    Purchase::Repair => ("spanner", "white"),
                    Purchase::Upgrade(_) => ("spanner", "gold"),
                    Purchase::Truck(_) => ("fanfare", "gold"),
                };
                effects.write(Effect::Sparks {
                    at: place.translation + Vec3::Y * 2.0,
                    color: palette.color(color),
                    count: 28,
                    reach: 3.5,
                });
                commands.entity(entity).try_insert(Flash::WHITE);
                sounds.write(Sound::new(sound));
                Sound::new("till").felt(20)
            }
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
                        at: place.transform_point(Vec3::new(0.0, 3.5, truck.kind.nose() + 4.0)),
                        color: palette.color(color),
                        count: 14,
                        reach: 2.6,
                    });
                }
                Sound::new(&look.horn).felt(40)
            }
            Outcome::Knocked { by, percent_lost } => {
                let force = (by.length() / 14.0).min(1.0);
                let side = place.rotation.inverse() * -by.normalize_or_zero();
                let at =
                    place.transform_point(side * truck.kind.size / 2.0 + Vec3::Y * look.head.y);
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
                    commands.entity(entity).try_insert(Flash::WHITE);
                }
                Sound::new("crash").volume(0.3 + 0.7 * force).felt(20 + (80.0 * force) as u32)
            }
        };
        sounds.write(sound);
    }
}
