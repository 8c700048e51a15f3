//! Where trees, cacti and boulders stand: at most one on each plot, gathered into groves by noise.

mod shapes;

use bevy::prelude::*;

use super::{
    Area, Biome, Cave, Endless, Ruin, SEA_LEVEL, at_height,
    canvas::Canvas,
    cover::{self, Cover},
    palette::Palette,
    relief::Site,
    ruins::CLEARING,
};
use crate::games::voxel::sim::{
    Block,
    dice::{Dice, Perlin},
};

const PLOT: i32 = 7;
const HIGHEST_GROUND: i32 = 100;
/// No leaf is further than this from the foot of its trunk, along either axis.
pub(super) const REACH: i32 = 7;
/// A tree may take after the land this far away, which mingles the woods of two biomes.
const SEED_FLIGHT: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Species {
    Oak,
    GreatOak,
    Birch,
    Cherry,
    Pine,
    Acacia,
    Palm,
    Cactus,
    Boulder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tree {
    pub species: Species,
    /// The cell that it stands on.
    pub ground: IVec3,
    is_snowy: bool,
    luck: u64,
}

impl Tree {
    pub fn gives_wood(&self) -> bool {
        !matches!(self.species, Species::Cactus | Species::Boulder)
    }

    /// Its trunk and branches, and its leaves. Either may be cut short by whatever is in the way.
    pub fn cells(&self) -> [Vec<IVec3>; 2] {
        let shape = shapes::grow(self.species, Dice::new(self.luck, ""));
        shape.map(|cells| cells.into_iter().map(|way| self.ground + way).collect())
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, palette: &Palette) {
        let (wood, leaves) = match self.species {
            Species::Oak | Species::GreatOak => (palette.wood, palette.leaves),
            Species::Birch => (palette.birch_wood, palette.birch_leaves),
            Species::Cherry => (palette.pine_wood, palette.cherry_leaves),
            Species::Pine => (palette.pine_wood, palette.pine_leaves),
            Species::Acacia => (palette.acacia_wood, palette.acacia_leaves),
            Species::Palm => (palette.acacia_wood, palette.leaves),
            Species::Cactus => (palette.cactus, palette.cactus),
            Species::Boulder => (palette.cobblestone, palette.moss),
        };
        let soft = [
            Block::AIR,
            palette.leaves,
            palette.birch_leaves,
            palette.cherry_leaves,
            palette.pine_leaves,
            palette.acacia_leaves,
        ];
        let [trunk, crown] = self.cells();
        trunk.into_iter().for_each(|cell| canvas.replace(cell, &soft, wood));
        let tip = crown.iter().map(|cell| cell.y).max().unwrap_or(0);
        for cell in crown {
            let block = if self.is_snowy && cell.y >= tip - 1 { palette.snow } else { leaves };
            canvas.replace(cell, &[Block::AIR], block);
        }
    }
}

/// The trees that stand in an area.
pub(super) fn plan(world: &Endless, area: Area, caves: &[Cave], ruins: &[Ruin]) -> Vec<Tree> {
    let dice = Dice::new(world.seed, "woods");
    let groves = Perlin::new(world.seed, "groves", 61.0);
    let stands = Perlin::new(world.seed, "stands", 127.0);
    let site = |column| world.relief.site(column);
    let tree = |plot: IVec2| {
        let mut dice = dice.on_plot(plot);
        let column = dice.column(plot * PLOT, plot * PLOT + PLOT - 3);
        let here = Some(column).filter(|&column| area.contains(column)).map(site)?;
        let parent = site(dice.column(column - SEED_FLIGHT, column + SEED_FLIGHT)).biome;
        let (species, percent) = sow(here, parent, groves.at(column), stands.at(column), &mut dice);
        let percent = percent * f64::from(world.level.tree_percent) / 100.0;
        if !(SEA_LEVEL + 1..=HIGHEST_GROUND).contains(&here.top) || dice.real(0.0, 100.0) >= percent
        {
            return None;
        }
        let fall = cover::fall(column, site);
        let soil = Cover::of(here, fall, &world.palette).top;
        let is_free = fall <= 1
            && takes_root(species, soil, &world.palette)
            && !ruins.iter().any(|ruin| Area::around(ruin.floor.xz(), CLEARING).contains(column))
            && !caves.iter().any(|cave| cave.undermines(column, here.top - 2, 2));
        let (ground, is_snowy) = (at_height(column, here.top), soil == world.palette.snow);
        is_free.then(|| Tree { species, ground, is_snowy, luck: dice.roll() })
    };
    area.plots(PLOT).filter_map(tree).collect()
}

/// What would grow on a plot, and the percentage of such plots that have it.
fn sow(site: Site, biome: Biome, grove: f64, stand: f64, dice: &mut Dice) -> (Species, f64) {
    let (roll, height) = (dice.between(0, 99), site.top - SEA_LEVEL);
    let stand = stand + dice.real(-0.15, 0.15);
    match biome {
        Biome::Desert | Biome::Savanna if height <= 2 => (Species::Palm, 24.0 + 30.0 * grove),
        Biome::Meadow | Biome::Taiga | Biome::Peaks if roll < 2 => (Species::Boulder, 60.0),
        Biome::Meadow if stand > 0.5 => (Species::Cherry, 34.0),
        Biome::Meadow if roll < 12 => (Species::GreatOak, 6.0),
        Biome::Meadow if roll < 32 => (Species::Birch, 3.0 + 26.0 * grove),
        Biome::Meadow => (Species::Oak, 3.0 + 26.0 * grove.max(0.0)),
        Biome::Forest if stand < -0.25 || roll < 8 => (Species::Birch, 62.0 + 50.0 * grove),
        Biome::Forest if roll < 19 => (Species::GreatOak, 55.0 + 50.0 * grove),
        Biome::Forest => (Species::Oak, 58.0 + 60.0 * grove),
        Biome::Desert => (Species::Cactus, 10.0 + 12.0 * grove),
        Biome::Savanna => (Species::Acacia, 11.0 + 14.0 * grove),
        Biome::Taiga => (Species::Pine, 44.0 + 50.0 * grove),
        Biome::Peaks if height < 34 => (Species::Pine, 26.0 + 36.0 * grove),
        Biome::Peaks => (Species::Pine, 0.0),
    }
}

fn takes_root(species: Species, soil: Block, palette: &Palette) -> bool {
    let &Palette { grass, moss, snow, sand, red_sand, .. } = palette;
    match species {
        Species::Cactus => [sand, red_sand].contains(&soil),
        Species::Palm => [sand, grass].contains(&soil),
        Species::Acacia => [grass, red_sand].contains(&soil),
        Species::Pine | Species::Boulder => [grass, moss, snow].contains(&soil),
        _ => [grass, moss].contains(&soil),
    }
}
