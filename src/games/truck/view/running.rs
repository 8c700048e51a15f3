//! What a running vehicle gives off: dust, spray, bubbles, exhaust, and the smoke of a damaged engine.

use bevy::prelude::*;

use super::{
    Viewpoint,
    daylight::Daylight,
    looks::{Looks, rear_frame},
};
use crate::{
    client::{
        camera::Eye,
        effects::{Effect, ViewTime},
        models::Palette,
    },
    games::truck::sim::{Career, Player, Truck, WATER_LEVEL},
};

const SECONDS_BETWEEN_PUFFS: f32 = 0.07;
const PUFF_REACH: f32 = 70.0;
/// Below these shares of its health a truck smokes, and then throws sparks too.
const SMOKING: f32 = 0.55;
const SPARKING: f32 = 0.2;
/// The flames and smoke over a wreck: how many of its own heights up, the colour and the reach.
const BLAZE: [(f32, &str, f32); 5] = [
    (0.3, "flame", 1.1),
    (0.6, "orange", 1.0),
    (1.0, "dark-stone", 1.2),
    (1.4, "dark-stone", 1.5),
    (1.9, "stone", 1.8),
];

pub(super) fn puff(
    time: ViewTime,
    (palette, eye, daylight): (Res<Palette>, Res<Eye>, Res<Daylight>),
    (career, looks, viewpoint): (Res<Career>, Res<Looks>, Res<Viewpoint>),
    trucks: Query<(&Truck, &Transform, Has<Player>)>,
    mut seconds_left: Local<f32>,
    mut effects: MessageWriter<Effect>,
) {
    *seconds_left -= time.delta();
    if *seconds_left > 0.0 {
        return;
    }
    *seconds_left = SECONDS_BETWEEN_PUFFS;
    for (truck, place, is_player) in &trucks {
        let is_near = place.translation.distance(eye.transform.translation) < PUFF_REACH;
        let Some(look) = looks.of(truck).filter(|_| is_near) else { continue };
        let (speed, is_wet) = (truck.speed.abs(), place.translation.y < WATER_LEVEL);
        let is_braking = truck.controls.brake > 0.8 || truck.handbrake;
        let cloud = match () {
            () if is_wet && speed > 1.0 => Some(("ice", 2.6)),
            () if truck.off_road > 0.3 && speed > 2.5 => Some(("sand", 1.9)),
            () if is_player && is_braking && speed > 7.0 => Some(("silver", 0.9)),
            () => None,
        };
        for side in [-0.5, 0.5] {
            let Some((color, reach)) = cloud else { break };
            let wheel = Vec3::new(side * truck.kind.track, 0.3, look.tail.z + 0.6);
            let at = rear_frame(truck, place).transform_point(wheel);
            let (color, reach) = (palette.color(color), reach * truck.kind.wheel_radius);
            // Unlit puffs read as dust, where lit ones look like stones.
            effects.write(Effect::Fire { at, color: daylight.dimmed(color), count: 2, reach });
            if is_wet && !truck.is_sunk {
                effects.write(Effect::Debris {
                    at: at.with_y(WATER_LEVEL),
                    color,
                    count: 3,
                    reach,
                });
            }
        }
        if truck.is_sunk {
            // The water hides the truck, so bubbles and ripples show where it lies.
            let beat = time.elapsed();
            let aside = Vec3::new((23.0 * beat).sin(), 0.0, 2.0 * (37.0 * beat).sin());
            let at = place.transform_point(aside).with_y(WATER_LEVEL + 0.1);
            let color = daylight.dimmed(palette.color("white"));
            effects.write(Effect::Fire { at, color, count: 2, reach: 0.6 });
            effects.write(Effect::Ring { at, color, normal: Dir3::Y, reach: 2.0 });
        }
        if truck.controls.throttle > 0.5 && speed < 3.0 && truck.is_running() {
            let (at, color) = (place.transform_point(look.exhaust), palette.color("white"));
            effects.write(Effect::Smoke {
                at,
                color,
                count: 1,
                reach: 1.1 * truck.kind.wheel_radius,
            });
        }
        if is_player && career.health < SMOKING && !truck.is_sunk {
            let harm = 1.0 - career.health / SMOKING;
            // It comes out beside the bonnet, or it would hide the road or stay inside the body.
            let side = -0.5 * truck.kind.size.x - 0.2;
            let at = place.transform_point(Vec3::new(side, look.head.y + 0.9, look.head.z - 0.5));
            let color =
                daylight.dimmed(palette.color("white").mix(&palette.color("dark-stone"), harm));
            let reach = if viewpoint.is_in_cab { 0.3 } else { 0.55 + 0.35 * harm };
            // Spread over the way since the last puff, so that a fast truck leaves an unbroken trail.
            let travel = place.back() * truck.speed * SECONDS_BETWEEN_PUFFS;
            effects.write_batch([0.0, 0.33, 0.67].map(|share| Effect::Fire {
                at: at + travel * share,
                color,
                count: 2,
                reach,
            }));
            effects.write(Effect::Smoke { at, color: palette.color("silver"), count: 1, reach });
            if career.health <= 0.0 && !viewpoint.is_in_cab {
                // A wreck no longer needs to see the road, so its fire may rise over the cab.
                let bonnet = at.lerp(place.transform_point(look.head.with_x(0.0)), 0.4);
                effects.write_batch(BLAZE.map(|(height, color, reach)| Effect::Fire {
                    at: bonnet + Vec3::Y * height * truck.kind.size.y,
                    color: palette.color(color),
                    count: 2,
                    reach,
                }));
            }
            if career.health < SPARKING {
                effects.write(Effect::Sparks {
                    at,
                    color: palette.color("orange"),
                    count: 2,
                    reach,
                });
            }
        }
    }
}
