//! The rules and the controls of each game.

mod defense;
mod duel;
mod dungeon;
mod truck;
mod voxel;
