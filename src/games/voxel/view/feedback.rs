//! The sound of each outcome, and the sparkle of a find.

use bevy::prelude::*;

use super::Tiles;
use crate::{
    client::{
        audio::Sound,
        effects::{Caption, Effect},
        ui::theme,
    },
    games::voxel::sim::{Block, Outcome, Refusal, Terrain, Yield},
    t,
};

/// A landing at this speed, in blocks a second, is a thud.
const HARD_LANDING: f32 = 13.0;

pub(super) fn sound(
    mut outcomes: MessageReader<Outcome>,
    terrain: Res<Terrain>,
    mut sounds: MessageWriter<Sound>,
) {
    let blocks = terrain.blocks();
    let of = |action: &str, block: Block| Sound::new(format!("{action}-{}", blocks[block].sound));
    for outcome in outcomes.read() {
        let (first, second) = match *outcome {
            Outcome::Dug { block, .. } if blocks[block].yields == Yield::Treasure => {
                (of("dig", block).felt(30), Some(Sound::new("treasure")))
            }
            Outcome::Dug { block, .. } => (of("dig", block).felt(12), Some(Sound::new("collect"))),
            Outcome::Placed { block, .. } => (Sound::new("place").felt(8), Some(of("step", block))),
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
            _ => continue,
        };
        sounds.write_batch([first].into_iter().chain(second));
    }
}

pub(super) fn sparkle(
    mut outcomes: MessageReader<Outcome>,
    terrain: Res<Terrain>,
    tiles: Res<Tiles>,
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
            let at = cell.as_vec3() + 0.5;
            effects.write(Effect::Sparks { at, color, count: 18, reach: 0.6 });
            let text = t!("voxel-found", block = terrain.blocks().title(block));
            captions.write(
                Caption::rising(at, text, theme::lighten(theme::from_scene(color), 0.4)).size(22.0),
            );
        }
    }
}
