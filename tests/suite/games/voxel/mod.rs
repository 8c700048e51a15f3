//! Voxel World.

mod bots;
mod classic_play;
#[cfg(feature = "client")]
mod controls;
mod creative;
mod endless;
#[cfg(feature = "client")]
mod feel;
mod gathering;
mod generator;
mod hands;
mod levels;
mod light;
mod mesher;
mod saves;
#[cfg(feature = "client")]
mod scenery;
mod streaming;
mod swimming;
#[cfg(feature = "client")]
mod view;
mod walking;
#[cfg(feature = "client")]
mod worlds;

use std::sync::Arc;

use bevy::prelude::*;
use fivefold::{
    base::{rules::Setup, source::Source},
    games::{
        Headless,
        voxel::{
            Voxel,
            sim::{
                Block, Blocks, Bounds, Command, Lineup, Mode, Outcome, Pack, Player, Refusal,
                Terrain, VoxelLevel, classic::Classic,
            },
        },
    },
};

use crate::support::source;

/// The classic rules on a map that is quick to generate.
const SMALL: &str = "VoxelLevel(
    width: 72,
    depth: 64,
    detail_scale: 48.0,
    height_scale: 30.0,
    height_offset: 32,
    tree_percent: 40,
    mines: [(count: 5, blocks: 500), (count: 12, blocks: 15)],
    clouds: (count: 10, blocks: 160),
)";

/// Grass in the middle of the flat level, at the corner of a chunk.
const MIDDLE: IVec3 = IVec3::new(32, 38, 32);

fn flat_level() -> Source {
    source(
        "VoxelLevel(width: 64, depth: 64, detail_scale: 48.0, height_scale: 0.0, height_offset: 32,
            tree_percent: 0, mines: [], clouds: (count: 0, blocks: 1))",
    )
}

fn generator(level: &Source, seed: u64) -> Classic {
    let level: VoxelLevel = level.parse().unwrap();
    Classic::new(&level, seed, Arc::new(Blocks::load().unwrap())).unwrap()
}

fn endless(mode: Mode, seed: u64) -> Headless {
    let lineup = Some(Lineup { name: "Test".to_owned(), mode: Some(mode) }.text());
    let level = source(include_str!("../../../../levels/voxel/04-endless.ron"));
    Headless::begin(&Voxel, &level, &Setup { lineup, ..Setup::seeded(seed) }).unwrap()
}

/// A flat lawn, with the player on [`MIDDLE`] and facing -Z.
struct Lawn(Headless);

impl Lawn {
    fn new() -> Self {
        let mut lawn = Self(Headless::begin(&Voxel, &flat_level(), &Setup::default()).unwrap());
        lawn.stand_on(MIDDLE);
        lawn.0.world().resource_mut::<Terrain>().load_around(MIDDLE, 1);
        lawn
    }

    /// The same place in an endless world, cleared and turfed.
    fn endless(mode: Mode) -> Self {
        let mut lawn = Self(endless(mode, 1));
        lawn.fill([-9, 1, -9], [9, 9, 9], "air");
        lawn.fill([-9, -1, -9], [9, 0, 9], "grass");
        lawn.stand_on(MIDDLE);
        lawn
    }

    fn pack(&mut self) -> &Pack {
        self.0.world().resource()
    }

    fn give(&mut self, id: &str, count: u32) {
        let block = self.block(id);
        self.0.world().resource_mut::<Pack>().add(block, count);
    }

    /// Puts a block in hand.
    fn hold(&mut self, id: &str) {
        let (slot, block) = (self.pack().slot(), self.block(id));
        assert_eq!(self.command(Command::Assign { slot, block }), []);
    }

    #[track_caller]
    fn assert_refused(&mut self, command: Command, refusal: Refusal) {
        let before = self.0.save().unwrap();
        assert_eq!(self.command(command), [Outcome::Refused(refusal)]);
        assert_eq!(self.0.save().unwrap(), before);
    }

    fn stand_on(&mut self, ground: IVec3) {
        *self.0.world().resource_mut::<Player>() = Player::standing_on(ground);
    }

    fn player(&mut self) -> Player {
        self.0.world().resource::<Player>().clone()
    }

    fn terrain(&mut self) -> &Terrain {
        self.0.world().resource()
    }

    fn block(&mut self, id: &str) -> Block {
        self.terrain().blocks().named(id).unwrap()
    }

    fn id_at(&mut self, cell: IVec3) -> &str {
        id_at(self.terrain(), cell)
    }

    /// Fills a box, whose corners count from [`MIDDLE`].
    fn fill(&mut self, least: [i32; 3], most: [i32; 3], id: &str) {
        let block = self.block(id);
        for cell in (Bounds { least: least.into(), most: most.into() }).cells() {
            self.0.world().resource_mut::<Terrain>().set(MIDDLE + cell, block);
        }
    }

    fn carried(&mut self, id: &str) -> u32 {
        let block = self.block(id);
        self.0.world().resource::<Pack>().count(block)
    }

    /// Aims at the middle of a cell's top.
    fn aim_at(&mut self, cell: IVec3) {
        let (yaw, pitch) =
            self.player().angles_to(cell.as_dvec3() + bevy::math::DVec3::new(0.5, 0.99, 0.5));
        self.0.command(Command::Look { yaw, pitch });
    }

    fn command(&mut self, command: Command) -> Vec<Outcome> {
        self.0.command(command);
        self.0.outcomes()
    }

    fn wait(&mut self, ticks: u32) -> Vec<Outcome> {
        (0..ticks).for_each(|_| self.0.tick());
        self.0.outcomes()
    }
}

fn id_at(terrain: &Terrain, cell: IVec3) -> &str {
    &terrain.blocks()[terrain.get(cell)].id
}

fn assert_in_the_open(world: &World) {
    let (terrain, player) = (world.resource::<Terrain>(), world.resource::<Player>());
    assert!(
        player.body().cells().all(|cell| !terrain.is_solid(cell) && !terrain.is_beyond_wall(cell)),
        "{player:?}"
    );
}
