//! What a running truck gives off: the engine's note, dust, spray and exhaust.

use bevy::prelude::*;

use crate::{
    base::owned::Own,
    client::{
        audio::{Hum, Sound},
        camera::Eye,
        effects::{Effect, ViewTime},
        models::Palette,
    },
    games::truck::sim::{Player, Truck, WATER_LEVEL},
};

/// The shares of the top speed at which the gearbox changes up. It is there only for the ear.
const GEARS: [f32; 6] = [0.0, 0.2, 0.4, 0.62, 0.84, 1.15];
const SECONDS_BETWEEN_PUFFS: f32 = 0.07;
const EXHAUST: Vec3 = Vec3::new(1.2, 3.8, 0.55);

#[derive(Resource, Default)]
pub(super) struct Puffing {
    seconds_left: f32,
    was_braking: bool,
    was_wet: bool,
}

pub(super) fn open(mut commands: Commands) {
    commands.own(Hum { name: "engine", volume: 0.0, pitch: 0.7 });
    commands.own(Puffing::default());
}

pub(super) fn rev(time: ViewTime, truck: Single<&Truck, With<Player>>, mut hum: ResMut<Hum>) {
    let share = truck.speed.abs() / truck.kind.top_speed;
    let gear = GEARS.windows(2).position(|gear| share < gear[1]).unwrap_or(GEARS.len() - 2);
    let in_gear = ((share - GEARS[gear]) / (GEARS[gear + 1] - GEARS[gear])).min(1.0);
    let throttle = truck.controls.throttle;
    let revs = if truck.handbrake {
        0.8 * throttle
    } else {
        0.1 * gear as f32 + 0.6 * in_gear + 0.15 * throttle
    };
    hum.pitch.smooth_nudge(&(0.7 + revs), 9.0, time.delta());
    hum.volume.smooth_nudge(
        &if truck.is_sunk { 0.0 } else { 0.25 + 0.4 * throttle },
        6.0,
        time.delta(),
    );
}

pub(super) fn raise_dust(
    time: ViewTime,
    (palette, eye): (Res<Palette>, Res<Eye>),
    trucks: Query<(&Truck, &Transform, Has<Player>)>,
    mut puffing: ResMut<Puffing>,
    (mut sounds, mut effects): (MessageWriter<Sound>, MessageWriter<Effect>),
) {
    puffing.seconds_left -= time.delta();
    if puffing.seconds_left > 0.0 {
        return;
    }
    puffing.seconds_left = SECONDS_BETWEEN_PUFFS;
    for (truck, place, is_player) in trucks
        .iter()
        .filter(|(_, place, _)| place.translation.distance(eye.transform.translation) < 90.0)
    {
        let (speed, is_wet) = (truck.speed.abs(), place.translation.y < WATER_LEVEL);
        let is_braking =
            is_player && (truck.controls.brake > 0.8 || truck.handbrake) && speed > 7.0;
        let cloud = match () {
            () if is_wet && speed > 1.0 => Some(("ice", 1.5)),
            () if truck.off_road > 0.3 && speed > 2.5 => Some(("sand", 1.1)),
            () if is_braking => Some(("silver", 0.5)),
            () => None,
        };
        for side in [-1.0, 1.0] {
            let mirrored = |at: Vec3| place.transform_point(at.with_x(at.x * side));
            if let Some((color, reach)) = cloud {
                // Unlit puffs read as dust, where lit ones look like stones.
                effects.write(Effect::Fire {
                    at: mirrored(Vec3::new(1.2, 0.3, -3.0)),
                    color: palette.color(color),
                    count: 2,
                    reach,
                });
            }
            if truck.controls.throttle > 0.5 && speed < 3.0 && !truck.is_sunk {
                effects.write(Effect::Smoke {
                    at: mirrored(EXHAUST),
                    color: palette.color("white"),
                    count: 1,
                    reach: 0.7,
                });
            }
        }
        if is_player {
            let began = [
                ("brakes", is_braking && !puffing.was_braking),
                ("splash", is_wet && !puffing.was_wet),
                ("gravel", truck.off_road > 0.3 && speed > 2.5),
            ];
            sounds.write_batch(
                began.into_iter().filter(|(_, began)| *began).map(|(name, _)| Sound::new(name)),
            );
            (puffing.was_braking, puffing.was_wet) = (is_braking, is_wet);
        }
    }
}
