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
mod save;
mod shots;
mod survey;
mod towers;
mod waves;

use bevy::prelude::*;

pub(super) use self::orders::apply;
pub use self::{
    battle::Battle,
    board::{Board, Tile},
    building::Rubble,
    catalog::{Catalog, EnemyKind, Tier, TowerKind},
    enemies::Enemy,
    level::{Level, Style, Wave},
    orders::{Command, Outcome, Refusal},
    point::Point,
    save::Save,
    shots::{Hit, Shot},
    survey::Survey,
    towers::{Aim, Tower},
};
use super::ID;
use crate::base::clock::{TICKS_PER_SECOND, Tick};

pub(super) fn plugin(app: &mut App) {
    let steps = (
        waves::send,
        enemies::walk,
        crowd::gather,
        towers::fire,
        shots::fly,
        enemies::suffer,
        enemies::bury,
        battle::take_stock,
    );
    app.add_systems(Tick(ID), steps.chain().run_if(|battle: Res<Battle>| battle.has_started()));
}

/// Content and levels give times in milliseconds.
pub fn ticks(milliseconds: u32) -> u32 {
    milliseconds * TICKS_PER_SECOND / 1000
}
