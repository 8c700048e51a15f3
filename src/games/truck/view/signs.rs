//! Writes on signboards, in letters made of little squares.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::Deserialize;

use crate::{
    base::{content, fault::Fault},
    client::models::Model,
    games::truck::sim::{Sign, Turn},
};

/// The middle of the writing on every signboard, and the room there is for it.
const BOARD: Vec3 = Vec3::new(0.0, 4.0, 0.14);
const ROOM: Vec2 = Vec2::new(7.8, 2.7);
const LINE_HEIGHT: f32 = 8.0;

/// The letters that share a shape, and its rows from the top, with spaces between them.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub(super) struct Lettering(BTreeMap<String, String>);

impl Lettering {
    pub fn load() -> Result<Self, Fault> {
        content::load("truck/letters.ron")
    }

    pub fn write(&self, sign: &Sign) -> Model {
        let lines: Vec<(Vec<Vec2>, f32)> =
            sign.lines.iter().map(|(turn, name)| self.set(*turn, name)).collect();
        let size = Vec2::new(
            lines.iter().map(|line| line.1).fold(1.0, f32::max),
            LINE_HEIGHT * lines.len().max(1) as f32 - 3.0,
        );
        let scale = (ROOM / size).min_element().min(0.25);
        let mut model = Model::default();
        for (row, (dots, _)) in lines.iter().enumerate() {
            for dot in dots {
                let corner = |offset: Vec2| {
                    BOARD
                        + ((*dot + offset + Vec2::Y * LINE_HEIGHT * row as f32 - size / 2.0)
                            * Vec2::new(scale, -scale))
                        .extend(0.0)
                };
                model
                    .quad([Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X].map(corner), LinearRgba::WHITE);
            }
        }
        model.glowing()
    }

    /// The dots of one line, and its width. A letter that we lack leaves a gap.
    fn set(&self, turn: Option<Turn>, name: &str) -> (Vec<Vec2>, f32) {
        let arrow = turn.map_or("", |turn| match turn {
            Turn::Left => "< ",
            Turn::Straight => "^ ",
            Turn::Right => "> ",
        });
        let (mut dots, mut width) = (Vec::new(), 0);
        for letter in arrow.chars().chain(name.to_uppercase().chars()) {
            let shape = self.0.iter().find(|(letters, _)| letters.contains(letter));
            let rows = shape.map_or(".", |(_, rows)| rows.as_str());
            for (y, row) in rows.split(' ').enumerate() {
                dots.extend(
                    row.match_indices('#').map(|(x, _)| Vec2::new((width + x) as f32, y as f32)),
                );
            }
            width += rows.split(' ').next().map_or(0, str::len) + 1;
        }
        (dots, width as f32 - 1.0)
    }
}
