//! Builds a tile's one mesh. The same slot always comes out the same.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use fastrand::Rng;

use super::scheme::Scheme;
use crate::{
    client::models::{Model, Models},
    games::dungeon::sim::{Layout, STAIRS, Square},
    grid::Cell,
};

const WALL_HEIGHT: f32 = 0.52;
/// From a tile's middle to its north-west square.
const TO_CORNER: Vec3 = Vec3::new(-1.5, 0.0, -1.5);

/// Works around the middle of the tile.
pub struct Mason<'a> {
    models: &'a Models,
    scheme: &'a Scheme,
    rng: Rng,
    pub model: Model,
    /// Where flames belong.
    pub fires: Vec<Vec3>,
}

pub fn dyed(model: &Model, dye: LinearRgba) -> Model {
    model
        .clone()
        .repainted(|_, color| LinearRgba::from_vec4(color.to_vec4() * dye.to_vec4().with_w(1.0)))
}

impl<'a> Mason<'a> {
    pub fn build(
        models: &'a Models,
        scheme: &'a Scheme,
        slot: Cell,
        layout: Layout,
        is_lair: bool,
    ) -> Self {
        let rng = Rng::with_seed((slot.x as u64).wrapping_mul(7919).wrapping_add(slot.y as u64));
        let mut mason = Self { models, scheme, rng, model: Model::default(), fires: Vec::new() };
        let is_entrance = slot == Cell::default();
        mason.stone("footing", Vec3::ZERO, scheme.wall * 0.8);
        for at in layout.floor() {
            mason.pave(TO_CORNER + at.centre(), is_lair);
        }
        let mut walls: Vec<Cell> = layout
            .squares()
            .filter(|(_, square)| *square == Square::Wall)
            .map(|(at, _)| at)
            .collect();
        if is_entrance {
            let stairs = STAIRS + Cell::new(0, -1);
            walls.retain(|at| *at != stairs);
            mason.put("stairs", TO_CORNER + stairs.centre(), 0.0);
        }
        // The torch goes on one of the northmost walls, where it hides the least.
        let torch = mason.rng.usize(..walls.len().clamp(1, 2));
        for (index, &at) in walls.iter().enumerate() {
            let is_alone = Cell::SIDES.iter().all(|side| !walls.contains(&(at + *side)));
            mason.raise(TO_CORNER + at.centre(), index == torch, is_alone && !is_entrance);
        }
        if is_lair {
            mason.put("carpet", Vec3::ZERO, 0.0);
        }
        if walls.is_empty() {
            for corner in Cell::CORNERS {
                mason.put("post", corner.centre() * 1.93, 0.0);
                mason.light(corner.centre() * 1.93 + 0.45 * Vec3::Y);
            }
        }
        mason
    }

    fn pave(&mut self, at: Vec3, is_swept: bool) {
        let name = ["flag-whole", "flag-whole", "flag-whole", "flag-halves", "flag-broken"]
            [self.rng.usize(..5)];
        // A faint chequer makes squares easy to count.
        let is_dark = ((at.x + at.z).round() as i32).rem_euclid(2) == 0;
        self.stone(name, at, self.scheme.floor * if is_dark { 0.8 } else { 1.0 });
        if !is_swept && self.rng.u32(..4) == 0 {
            let aside = Quat::from_rotation_y(self.rng.f32() * TAU) * Vec3::X * 0.3;
            self.strew(at + aside);
        }
    }

    fn raise(&mut self, at: Vec3, has_torch: bool, is_alone: bool) {
        let furniture = self
            .rng
            .choice(self.scheme.furniture)
            .filter(|_| !has_torch && is_alone && self.rng.u32(..3) > 0);
        if let Some(name) = furniture {
            self.stone("dais", at, self.scheme.wall);
            let turn = self.rng.f32() - 0.5;
            return self.put(name, at + 0.16 * Vec3::Y, 0.5 * turn);
        }
        self.stone("wall", at, self.scheme.wall);
        let top = at + WALL_HEIGHT * Vec3::Y;
        if has_torch {
            self.light(top);
        } else if self.rng.u32(..5) < 3 {
            self.strew(top);
        }
    }

    fn light(&mut self, at: Vec3) {
        self.put("brazier", at, 0.0);
        self.fires.push(at + 0.3 * Vec3::Y);
    }

    fn strew(&mut self, at: Vec3) {
        if let Some(name) = self.rng.choice(self.scheme.litter) {
            let turn = self.rng.f32() * TAU;
            self.put(name, at, turn);
        }
    }

    /// A grey model in a shade of `color`, turned to any side.
    fn stone(&mut self, name: &str, at: Vec3, color: LinearRgba) {
        let place = Transform::from_translation(at)
            .with_rotation(Quat::from_rotation_y(self.rng.u32(..4) as f32 * FRAC_PI_2));
        self.model
            .add(&dyed(self.models.model(name), color * (0.92 + 0.16 * self.rng.f32())), place);
    }

    fn put(&mut self, name: &str, at: Vec3, turn: f32) {
        self.model.add(
            self.models.model(name),
            Transform::from_translation(at).with_rotation(Quat::from_rotation_y(turn)),
        );
    }
}
