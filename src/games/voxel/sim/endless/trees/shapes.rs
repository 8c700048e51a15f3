//! The shape of each species, in cells that count from the ground under its trunk.

use bevy::prelude::*;

use super::Species;
use crate::games::voxel::sim::{
    dice::Dice,
    endless::{Area, at_height, beside},
};

#[derive(Default)]
struct Shape {
    wood: Vec<IVec3>,
    leaves: Vec<IVec3>,
}

impl Shape {
    /// Grows `length` cells on from `from`, and gives the last of them.
    fn limb(&mut self, from: IVec3, way: IVec3, length: i32) -> IVec3 {
        self.wood.extend((1..=length).map(|step| from + way * step));
        from + way * length
    }

    /// Climbs outward in steps, each joined to the last by a face.
    fn bough(&mut self, from: IVec3, way: IVec2, steps: i32, rise: i32) -> IVec3 {
        (0..steps).fold(from, |tip, _| {
            let elbow = self.limb(tip, at_height(way, 0), 1);
            self.limb(elbow, IVec3::Y, rise)
        })
    }

    /// Discs of leaves with these squared radii, the first `below` cells under `middle`.
    fn crown(&mut self, middle: IVec3, below: i32, layers: &[i32]) {
        for (y, &layer) in (-below..).zip(layers) {
            self.leaves.extend(disc(layer).map(|way| middle + at_height(way, y)));
        }
    }
}

fn disc(squared_radius: i32) -> impl Iterator<Item = IVec2> {
    let square = Area::around(IVec2::ZERO, squared_radius.isqrt());
    square.columns().filter(move |way| way.x * way.x + way.y * way.y <= squared_radius)
}

/// The wood and the leaves.
pub(super) fn grow(species: Species, mut dice: Dice) -> [Vec<IVec3>; 2] {
    let mut shape = Shape::default();
    let grow = match species {
        Species::Oak => oak,
        Species::GreatOak => great_oak,
        Species::Birch => birch,
        Species::Cherry => cherry,
        Species::Pine => pine,
        Species::Acacia => acacia,
        Species::Palm => palm,
        Species::Cactus => cactus,
        Species::Boulder => boulder,
    };
    grow(&mut shape, &mut dice);
    [shape.wood, shape.leaves]
}

fn oak(shape: &mut Shape, dice: &mut Dice) {
    let height = dice.between(5, 7);
    let top = shape.limb(IVec3::ZERO, IVec3::Y, height);
    match height {
        5 => shape.crown(top, 1, &[5, 5, 5, 1]),
        6 => shape.crown(top, 2, &[5, 10, 10, 5, 2]),
        _ => shape.crown(top, 2, &[5, 10, 10, 10, 5]),
    }
}

fn great_oak(shape: &mut Shape, dice: &mut Dice) {
    let (height, way) = (dice.between(9, 11), dice.heading());
    // The trunk starts low, to meet ground that falls away under its far side.
    for foot in [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE] {
        shape.limb(at_height(foot, -2), IVec3::Y, height + 2);
    }
    shape.crown(IVec3::Y * height, 1, &[10, 20, 20, 13, 5]);
    for way in [way, way.perp(), -way] {
        let fork = at_height(way.max(IVec2::ZERO), height - dice.between(5, 6));
        let tip = shape.bough(fork, way, 3, 1);
        shape.crown(tip, 0, &[10, 10, 5]);
    }
}

fn birch(shape: &mut Shape, dice: &mut Dice) {
    let top = shape.limb(IVec3::ZERO, IVec3::Y, dice.between(7, 10));
    shape.crown(top, 3, &[2, 5, 5, 5, 2, 1]);
}

fn cherry(shape: &mut Shape, dice: &mut Dice) {
    let (fork, way) = (shape.limb(IVec3::ZERO, IVec3::Y, dice.between(3, 4)), dice.heading());
    let high = shape.bough(fork, way, 2, 2);
    shape.crown(high, 1, &[10, 17, 13, 5]);
    let low = shape.bough(fork, -way, 2, 1);
    shape.crown(low, 0, &[10, 10, 4]);
}

fn pine(shape: &mut Shape, dice: &mut Dice) {
    const TIERS: [i32; 13] = [13, 5, 10, 2, 8, 2, 5, 1, 4, 1, 1, 0, 0];
    let tiers = &TIERS[dice.pick(&[0, 2, 2, 4, 4])..];
    let bare = dice.between(2, 4);
    shape.limb(IVec3::ZERO, IVec3::Y, bare + tiers.len() as i32 - 3);
    shape.crown(IVec3::Y * (bare + 1), 0, tiers);
}

fn acacia(shape: &mut Shape, dice: &mut Dice) {
    let (fork, way) = (shape.limb(IVec3::ZERO, IVec3::Y, dice.between(3, 4)), dice.heading());
    let high = shape.bough(fork, way, 2, dice.between(1, 2));
    shape.crown(high, -1, &[17, 5]);
    if dice.percent(65) {
        let low = shape.bough(fork - IVec3::Y, -way, 3, 1);
        shape.crown(low, -1, &[8, 1]);
    }
}

fn palm(shape: &mut Shape, dice: &mut Dice) {
    let bend = shape.limb(IVec3::ZERO, IVec3::Y, dice.between(3, 4));
    let top = shape.bough(bend, dice.heading(), 1, dice.between(3, 4));
    shape.crown(top, -1, &[2, 0]);
    for way in beside(IVec2::ZERO) {
        let frond = [(2, 1), (3, 1), (3, 0), (4, 0), (4, -1)];
        shape.leaves.extend(frond.map(|(out, y)| top + at_height(way * out, y)));
        let between = way + way.perp();
        shape.leaves.extend([1, 2].map(|out| top + at_height(between * out, 0)));
        shape.leaves.push(top + at_height(between + way, 0));
    }
}

fn cactus(shape: &mut Shape, dice: &mut Dice) {
    let (height, way) = (dice.between(2, 6), at_height(dice.heading(), 0));
    shape.limb(IVec3::ZERO, IVec3::Y, height);
    for (way, y) in [(way, 2), (-way, 3)].into_iter().filter(|&(_, y)| y + 3 <= height) {
        let elbow = shape.limb(IVec3::Y * y, way, 2);
        shape.limb(elbow, IVec3::Y, 2);
    }
}

/// Stone for wood, and moss for leaves.
fn boulder(shape: &mut Shape, dice: &mut Dice) {
    let layers = dice.pick(&[[2, 2, 2, 1], [2, 5, 5, 2]]);
    for (y, layer) in (-1..).zip(layers) {
        shape.wood.extend(disc(layer).map(|way| at_height(way, y)));
    }
    let cap = at_height(dice.heading(), 3);
    shape.leaves.extend([IVec3::Y * 3, cap]);
}
