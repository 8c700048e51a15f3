//! Trees: at most one on each plot of grass, gathered into groves by noise.

use bevy::{platform::collections::HashSet, prelude::*};

use super::{
    GRASS_LINE, SNOW_LINE,
    dice::{Dice, Perlin},
    relief::Relief,
};
use crate::games::voxel::sim::Bounds;

const PLOT: i32 = 6;
const GROVE_WAVELENGTH: f64 = 34.0;
const SHORTEST_TRUNK: i32 = 4;
/// The chance of each further block of trunk, in percent.
const GROWTH: [i32; 3] = [70, 50, 30];
const CROWN_RADIUS: i32 = 3;
/// The squared radius of each layer of leaves, from 2 below the trunk's top to 3 above it.
const SMALL_CROWN: [i32; 6] = [-1, 5, 5, 4, 1, -1];
const LARGE_CROWN: [i32; 6] = [4, 9, 10, 8, 4, 1];

#[derive(Clone, Copy, Debug)]
pub struct Tree {
    /// The grass that it stands on.
    pub ground: IVec3,
    /// Of its trunk.
    pub height: i32,
}

impl Tree {
    pub fn trunk(&self) -> impl Iterator<Item = IVec3> + use<> {
        Bounds { least: self.ground + IVec3::Y, most: self.ground + IVec3::Y * self.height }.cells()
    }

    pub fn crown(&self) -> impl Iterator<Item = IVec3> + use<> {
        let top = self.ground + IVec3::Y * self.height;
        let layers = if self.height < SHORTEST_TRUNK + 2 { SMALL_CROWN } else { LARGE_CROWN };
        let reach = Bounds {
            least: IVec3::new(-CROWN_RADIUS, -2, -CROWN_RADIUS),
            most: IVec3::splat(CROWN_RADIUS),
        };
        reach
            .cells()
            .filter(move |way| way.xz().length_squared() <= layers[(way.y + 2) as usize])
            .map(move |way| top + way)
    }
}

pub(super) fn plant(percent: u32, relief: &Relief, mines: &[Vec<IVec3>], seed: u64) -> Vec<Tree> {
    let mut dice = Dice::new(seed, "trees");
    let groves = Perlin::new(seed, "groves", GROVE_WAVELENGTH);
    let hollow: HashSet<IVec3> = mines.iter().flatten().copied().collect();
    let plots = (relief.size - 2 * CROWN_RADIUS) / PLOT;
    let mut trees = Vec::new();
    for plot in (0..plots.y).flat_map(|z| (0..plots.x).map(move |x| IVec2::new(x, z))) {
        let corner = plot * PLOT + CROWN_RADIUS;
        let ground = relief.surface(dice.column(corner, corner + PLOT - 3));
        let is_grass = (GRASS_LINE + 1..=SNOW_LINE).contains(&(ground.y - relief.offset))
            && !hollow.contains(&ground);
        let chance = f64::from(percent) * (1.0 + 2.0 * groves.at(ground.xz()));
        if is_grass && dice.percent(chance as i32) {
            let growth = GROWTH.iter().take_while(|&&chance| dice.percent(chance)).count();
            trees.push(Tree { ground, height: SHORTEST_TRUNK + growth as i32 });
        }
    }
    trees
}
