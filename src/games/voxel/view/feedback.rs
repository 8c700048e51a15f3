//! The sound of each outcome, the sparkle of a find, and splashes.

use bevy::prelude::*;

use super::{Origin, Tiles};
use crate::{
    client::{
        audio::Sound,
        effects::{Caption, Effect, ViewTime},
        ui::theme,
    },
    games::voxel::sim::{Block, Outcome, Player, Refusal, Terrain, Yield},
    t,
};

/// A landing at this speed, in blocks a second, is a thud.
const HARD_LANDING: f32 = 13.0;
/// Entering water at this speed makes the largest splash.
const HARD_DIVE: f32 = 16.0;
/// In blocks swum.
const SWIM_STROKE: f32 = 1.9;
const SPRAY: LinearRgba = LinearRgba::rgb(0.62, 0.84, 1.0);

pub(super) fn sound(
    mut outcomes: MessageReader<Outcome>,
    terrain: Res<Terrain>,
    mut sounds: MessageWriter<Sound>,
) {
    let blocks = terrain.blocks();
    let of = |action: &str, block: Block| Sound::new(format!("{action}-{}", blocks[block].sound));
    let mut is_chest_open = false;
    for outcome in outcomes.read() {
        let (first, second) = match *outcome {
            Outcome::Dug { block, .. } if blocks[block].yields == Yield::Treasure => {
                (of("dig", block).felt(30), Some(Sound::new("treasure")))
            }
            Outcome::Dug { block, .. } => (of("dig", block).felt(12), Some(Sound::new("collect"))),
            Outcome::Placed { block, .. } => (Sound::new("place").felt(8), Some(of("step", block))),
            Outcome::Struck { block, .. } => {
                (of("dig", block).volume(0.45).pitch(1.3).felt(5), None)
            }
            // A chest holds several things, and opens once.
            Outcome::Found { .. } if std::mem::replace(&mut is_chest_open, true) => continue,
            Outcome::Found { .. } => (Sound::new("chest"), None),
            Outcome::Crafted { .. } => (Sound::new("craft").felt(15), None),
            Outcome::Reached(_) => (Sound::new("goal").felt(40), None),
            Outcome::Splashed { speed } => (Sound::new("splash").volume(splash_size(speed)), None),
            Outcome::Refused(Refusal::NeedsPickaxe(_)) => (Sound::new("clang"), None),
            Outcome::Stepped { on } => (of("step", on).volume(0.7), None),
            Outcome::Jumped => (Sound::new("jump"), None),
            Outcome::Landed { on, speed } => (
                of("step", on).pitch(0.85),
                (speed > HARD_LANDING).then(|| Sound::new("thud").felt(25)),
            ),
            Outcome::Refused(Refusal::NothingToDig) => (Sound::new("swing"), None),
            Outcome::Refused(Refusal::Unbreakable(block)) => {
                (Sound::new(if blocks[block].solid { "clang" } else { "swing" }), None)
            }
            Outcome::Refused(_) => (Sound::new("refuse").volume(0.6), None),
            Outcome::MetWall => continue,
        };
        sounds.write_batch([first].into_iter().chain(second));
    }
}

pub(super) fn sparkle(
    mut outcomes: MessageReader<Outcome>,
    terrain: Res<Terrain>,
    (tiles, origin): (Res<Tiles>, Res<Origin>),
    mut effects: MessageWriter<Effect>,
    mut captions: MessageWriter<Caption>,
) {
    for outcome in outcomes.read() {
        if let Outcome::Dug { cell, block } = *outcome
            && terrain.blocks()[block].yields == Yield::Treasure
        {
            let pixels = tiles.of(block, IVec3::Y).0.as_flattened().iter().copied();
            let vividness =
                |color: &LinearRgba| color.to_vec3().max_element() - color.to_vec3().min_element();
            let color = pixels
                .max_by(|a, b| vividness(a).total_cmp(&vividness(b)))
                .unwrap_or(LinearRgba::WHITE);
            let at = origin.middle_of(cell);
            effects.write(Effect::Sparks { at, color, count: 18, reach: 0.6 });
            let text = t!("voxel-found", block = terrain.blocks().title(block));
            captions.write(
                Caption::rising(at, text, theme::lighten(theme::from_scene(color), 0.4)).size(22.0),
            );
        }
    }
}

/// From a third, for wading in, to 1.
fn splash_size(speed: f32) -> f32 {
    (speed / HARD_DIVE).clamp(0.33, 1.0)
}

pub(super) fn splash(
    mut outcomes: MessageReader<Outcome>,
    (player, origin, time): (Res<Player>, Res<Origin>, ViewTime),
    (mut effects, mut sounds): (MessageWriter<Effect>, MessageWriter<Sound>),
    mut swum: Local<f32>,
) {
    for outcome in outcomes.read() {
        if let Outcome::Splashed { speed } = *outcome {
            // Ahead of the player, or it would all happen out of sight.
            let ahead = Quat::from_rotation_y(player.yaw) * Vec3::NEG_Z;
            let feet = origin.place(player.feet);
            let (at, size) = (feet.with_y(feet.y.floor() + 1.0) + 1.2 * ahead, splash_size(speed));
            let count = (28.0 * size) as usize;
            effects.write(Effect::Debris { at, color: SPRAY, count, reach: 0.3 + 0.4 * size });
            effects.write(Effect::Ring { at, color: SPRAY, normal: Dir3::Y, reach: 2.0 * size });
        }
    }
    if player.is_swimming {
        *swum += player.velocity.length() as f32 * time.delta();
    }
    if *swum > SWIM_STROKE {
        *swum = 0.0;
        sounds.write(Sound::new("step-water"));
    }
}
