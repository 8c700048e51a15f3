//! The generator of endless worlds.
//!
//! A save holds only edits, so nothing here may ever change what a seed gives: a different world
//! needs a new generator with a new version. That is why its numbers are constants, its chance is
//! its own, and it uses only arithmetic that is exact on every device.
//!
//! Every cave, tree, ruin and vein belongs to a plot of some grid, and is planned from that plot
//! alone. A column paints its own part of all that reaches into it, so it needs no neighbour.

mod area;
mod canvas;
mod caves;
mod cover;
mod palette;
mod relief;
mod ruins;
mod start;
mod trees;
mod veins;

use std::sync::Arc;

use bevy::prelude::*;

pub use self::{
    area::Area,
    caves::Cave,
    relief::Biome,
    ruins::{Ruin, RuinKind},
    trees::{Species, Tree},
};
use self::{canvas::Canvas, palette::Palette, relief::Relief};
use super::{Blocks, CHUNK, Chunk, EndlessLevel, LAYERS, Player};
use crate::base::fault::Fault;

pub const VERSION: u32 = 1;
/// The highest cell of every sea, lake and river.
pub const SEA_LEVEL: i32 = 48;

/// Any column can be made from it, in any order and on any thread.
pub struct Endless {
    blocks: Arc<Blocks>,
    palette: Palette,
    level: EndlessLevel,
    seed: u64,
    relief: Relief,
}

/// All that reaches into an area, and perhaps some that only comes near.
pub struct Features {
    pub caves: Vec<Cave>,
    pub ruins: Vec<Ruin>,
    pub trees: Vec<Tree>,
}

impl Endless {
    /// `level` must have passed its check.
    pub fn new(level: &EndlessLevel, seed: u64, blocks: Arc<Blocks>) -> Result<Self, Fault> {
        let (palette, relief) = (Palette::of(&blocks)?, Relief::new(level, seed));
        Ok(Self { blocks, palette, level: level.clone(), seed, relief })
    }

    pub fn blocks(&self) -> &Arc<Blocks> {
        &self.blocks
    }

    /// `at` counts in chunks. The lowest chunk comes first.
    pub fn column(&self, at: IVec2) -> [Chunk; LAYERS] {
        self.square(at * CHUNK)
    }

    /// As [`Self::column`], but from any block as its least corner, on the grid of chunks or not.
    pub fn square(&self, corner: IVec2) -> [Chunk; LAYERS] {
        let mut canvas = Canvas::new(corner, &self.relief);
        let features = self.features(canvas.area);
        cover::paint(&mut canvas, &self.palette);
        veins::paint(&mut canvas, &self.palette, self.seed);
        caves::paint(&mut canvas, &self.palette, &features.caves, self.seed);
        features.ruins.iter().for_each(|ruin| ruin.paint(&mut canvas, &self.palette));
        features.trees.iter().for_each(|tree| tree.paint(&mut canvas, &self.palette));
        canvas.into_chunks(&self.blocks)
    }

    pub fn features(&self, area: Area) -> Features {
        // Trees give way to ruins and both to caves, so each is planned over a wider area.
        let planted = area.grown(trees::REACH);
        let built = planted.grown(ruins::CLEARING);
        let caves = caves::plan(self, built.grown(ruins::CLEARING));
        let ruins = ruins::plan(self, built, &caves);
        let trees = trees::plan(self, planted, &caves, &ruins);
        Features { caves, ruins, trees }
    }

    /// On dry, open land, with trees in sight.
    pub fn start(&self) -> Player {
        start::choose(self)
    }

    pub fn biome(&self, column: IVec2) -> Biome {
        self.relief.site(column).biome
    }

    /// The highest cell of ground, which may lie under water, before any cave was dug.
    pub fn surface(&self, column: IVec2) -> IVec3 {
        at_height(column, self.relief.site(column).top)
    }
}

fn at_height(column: IVec2, y: i32) -> IVec3 {
    IVec3::new(column.x, y, column.y)
}

/// The four columns that touch one.
fn beside(column: IVec2) -> [IVec2; 4] {
    [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|way| column + way)
}
