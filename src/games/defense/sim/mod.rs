//! The rules, counted in whole numbers so that a game is the same on every device.

mod battle;
mod board;
mod building;
mod catalog;
mod crowd;
mod enemies;
mod level;
mod orders;
mod point;
mod powers;
mod save;
mod shots;
mod shuttling;
mod support;
mod survey;
mod tile;
mod towers;
mod waves;
mod writing;

use bevy::prelude::*;

pub(super) use self::orders::apply;
pub use self::{
    battle::Battle,
    board::{Board, MOST_SPAWNS},
    catalog::{
        Boost, Catalog, Chain, Difficulty, Dose, EnemyKind, Healing, Roar, Shield, Tier, TowerKind,
    },
    enemies::Enemy,
    level::{
        DENSITIES, Endless, Group, LONGEST_TIME, Level, Look, MOST_GOLD, MOST_GROUPS, MOST_HEALTH,
        MOST_IN_A_WAVE, MOST_LIVES, MOST_WAVES, Style, Wave,
    },
    orders::{Command, Outcome, Refusal},
    point::Point,
    save::Save,
    shots::{Hit, Shot},
    shuttling::Rubble,
    survey::Survey,
    tile::Tile,
    towers::{Aim, Tower},
};
use super::ID;
use crate::base::clock::{TICKS_PER_SECOND, Tick};

pub(super) fn plugin(app: &mut App) {
    let steps = (
        waves::send,
        enemies::walk,
        crowd::gather,
        powers::roar,
        towers::fire,
        shots::fly,
        enemies::suffer,
        powers::heal,
        enemies::bury,
        battle::take_stock,
    );
    app.add_systems(Tick(ID), steps.chain().run_if(|battle: Res<Battle>| battle.has_started()));
}

/// Content and levels give times in milliseconds.
pub fn ticks(milliseconds: u32) -> u32 {
    milliseconds * TICKS_PER_SECOND / 1000
}

/// Rounds up, so that a share of something is never nothing.
pub fn percent_of(amount: u32, percent: u32) -> u32 {
    (u64::from(amount) * u64::from(percent)).div_ceil(100).try_into().unwrap_or(u32::MAX)
}
