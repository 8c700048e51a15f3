//! The score of the game in play: gold, lives and how far the waves have come.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Board, Enemy, Outcome, Refusal, Rubble, Wave, building, percent_of, waves::Column};
use crate::{
    base::{chance::Chance, rules::Verdict},
    grid::Cell,
};

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
pub struct Battle {
    pub gold: u32,
    pub lives: u32,
    /// How many waves have been sent.
    pub wave: usize,
    /// Ticks until the next wave comes by itself; it runs once this one is all on the board.
    pub countdown: Option<u32>,
    pub enemies: usize,
    pub peak_enemies: usize,
    pub kills: u32,
    /// The latest wave that was sent, and the one after it.
    pub current: Option<Wave>,
    pub next: Option<Wave>,
    /// How many waves, counted from the first, are gone from the board with the castle standing.
    pub survived: usize,
    /// Where towers that stood in the walkers' way have been sold.
    pub(super) sold_walls: BTreeSet<Cell>,
    pub(super) columns: Vec<Column>,
    pub(super) chance: Chance,
    last_id: u32,
}

impl Battle {
    pub(super) fn new(board: &Board) -> Self {
        Self {
            gold: percent_of(board.level.gold, board.difficulty.gold_percent),
            lives: board.level.lives,
            wave: 0,
            countdown: None,
            enemies: 0,
            peak_enemies: 0,
            kills: 0,
            current: None,
            next: board.wave(1),
            survived: 0,
            sold_walls: BTreeSet::new(),
            columns: Vec::new(),
            chance: Chance::new(board.seed, "waves"),
            last_id: 0,
        }
    }

    pub fn has_started(&self) -> bool {
        self.wave > 0
    }

    /// No enemy is on the board or on its way there.
    pub fn is_quiet(&self) -> bool {
        self.enemies == 0 && self.columns.is_empty()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        if self.lives == 0 {
            return Some(Verdict::Lost);
        }
        (self.next.is_none() && self.is_quiet()).then_some(Verdict::Won)
    }

    pub fn stars(&self, board: &Board) -> u8 {
        let is_reached = |percent: u32| self.lives * 100 >= board.level.lives * percent;
        u8::from(self.lives > 0)
            + board.catalog.rules.star_percents.map(is_reached).map(u8::from).iter().sum::<u8>()
    }

    pub fn check_price(&self, price: u32) -> Result<(), Refusal> {
        if price > self.gold { Err(Refusal::NeedsGold(price - self.gold)) } else { Ok(()) }
    }

    pub(super) fn earn(&mut self, gold: u32) {
        self.gold = self.gold.saturating_add(gold);
    }

    /// Ids settle every tie, so that nothing depends on the order of entities.
    pub(super) fn next_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }
}

/// Counts the enemies, and clears the rubble that none of them was there to see fall.
pub(super) fn take_stock(
    mut commands: Commands,
    mut battle: ResMut<Battle>,
    enemies: Query<&Enemy>,
    rubble: Query<(Entity, &Rubble)>,
    mut outcomes: MessageWriter<Outcome>,
) {
    battle.enemies = enemies.count();
    battle.peak_enemies = battle.peak_enemies.max(battle.enemies);
    let arriving = (!battle.columns.is_empty()).then_some(battle.wave);
    let oldest = enemies.iter().map(|enemy| enemy.wave).chain(arriving).min();
    if battle.lives > 0 {
        battle.survived = oldest.map_or(battle.wave, |oldest| oldest - 1);
    }
    let mut has_cleared = false;
    for (entity, rubble) in rubble.iter().filter(|(_, rubble)| rubble.wave <= battle.survived) {
        commands.entity(entity).despawn();
        outcomes.write(Outcome::Cleared { cell: rubble.cell });
        has_cleared = true;
    }
    if has_cleared {
        commands.queue(building::reroute);
    }
}
