//! Each change answers with a sound, and one on the board with flying bits.

use bevy::prelude::*;

use crate::{
    client::{audio::Sound, effects::Effect},
    games::defense::{
        editor::sim::{Draft, Edit, Outcome},
        sim::Tile,
        view::Looks,
    },
    grid::Cell,
};

pub(super) fn answer(
    mut outcomes: MessageReader<Outcome>,
    (draft, looks): (Res<Draft>, Res<Looks>),
    (mut sounds, mut effects): (MessageWriter<Sound>, MessageWriter<Effect>),
) {
    let mut scatter = |cell: Cell, tile: Tile| {
        if draft.board().tiles.get(cell).is_some() {
            let color = looks.of(draft.level().look).color_of(tile);
            effects.write(Effect::Debris { at: cell.centre(), color, count: 6, reach: 0.7 });
        }
    };
    for outcome in outcomes.read() {
        let (name, pitch) = match *outcome {
            Outcome::Edited(Edit::Paint { tile, to, .. }) => {
                scatter(to, tile);
                brush_sound(tile)
            }
            Outcome::Edited(Edit::AddCave(cell) | Edit::Move { to: cell, .. }) => {
                scatter(cell, Tile::Rock);
                ("build", 1.0)
            }
            Outcome::Edited(Edit::RemoveCave(cell)) => {
                scatter(cell, Tile::Rock);
                ("blast", 1.3)
            }
            Outcome::Edited(Edit::Density(index)) => ("build", 0.8 + 0.15 * index as f32),
            Outcome::Edited(Edit::RemoveWave(_) | Edit::RemoveGroup { .. }) => ("pop", 0.8),
            Outcome::Edited(_) | Outcome::Redone => ("select", 1.2),
            Outcome::Undone => ("select", 0.75),
            Outcome::Saved => ("upgrade", 1.0),
            Outcome::Refused(ref refusal) if refusal.is_question() => ("select", 1.0),
            Outcome::Refused(_) => continue,
        };
        sounds.write(Sound::new(name).pitch(pitch));
    }
}

fn brush_sound(tile: Tile) -> (&'static str, f32) {
    match tile {
        Tile::Grass => ("hit", 1.8),
        Tile::Road => ("hit", 1.0),
        Tile::Mud => ("venom", 0.6),
        Tile::Shallows => ("venom", 1.5),
        Tile::Water => ("venom", 1.0),
        Tile::Tree => ("archer", 0.8),
        Tile::Rock => ("cannon", 1.4),
        Tile::Mill | Tile::Spawn | Tile::Goal => ("build", 1.2),
    }
}
