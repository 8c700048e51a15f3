//! Sends the waves: when called, or when the rest between two has run out.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Battle, Board, Enemy, Outcome, Refusal, Wave, ticks};
use crate::base::{clock::TICKS_PER_SECOND, rules::Checkpoint};

/// Further enemies wait in their caves, or waves could pile up on a long route without bound.
const MOST_ON_BOARD: usize = 10_000;

/// A group of the current wave that is still coming onto the board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Column {
    group: usize,
    sent: u32,
    /// Ticks until the next one.
    wait: u32,
}

impl Battle {
    /// The next wave, or the last one once that has been sent.
    pub fn previewed(&self) -> Option<&Wave> {
        self.next.as_ref().or(self.current.as_ref())
    }

    /// The gold that calling the next wave now would bring.
    pub fn early_bonus(&self, board: &Board) -> Result<u32, Refusal> {
        self.next.as_ref().ok_or(Refusal::NoWaveLeft)?;
        if !self.columns.is_empty() {
            return Err(Refusal::StillArriving);
        }
        Ok(self.countdown.unwrap_or(0).div_ceil(TICKS_PER_SECOND)
            * board.catalog.rules.early_gold_a_second)
    }

    fn begin_wave(&mut self, board: &Board) -> Result<Outcome, Refusal> {
        let bonus = self.early_bonus(board)?;
        self.current = std::mem::replace(&mut self.next, board.wave(self.wave + 2));
        let groups = self.current.iter().flat_map(|wave| &wave.groups);
        self.columns = groups
            .enumerate()
            .map(|(group, plan)| Column { group, sent: 0, wait: ticks(plan.wait) })
            .collect();
        self.wave += 1;
        self.countdown = None;
        self.earn(bonus);
        Ok(Outcome::WaveBegan { wave: self.wave, bonus })
    }
}

pub(super) fn call(world: &mut World) -> Result<Outcome, Refusal> {
    let outcome = world
        .resource_scope(|world, mut battle: Mut<Battle>| battle.begin_wave(world.resource()))?;
    world.write_message(Checkpoint);
    Ok(outcome)
}

pub(super) fn send(
    mut commands: Commands,
    board: Res<Board>,
    mut battle: ResMut<Battle>,
    mut outcomes: MessageWriter<Outcome>,
    mut checkpoints: MessageWriter<Checkpoint>,
) {
    battle.countdown = battle.countdown.map(|left| left.saturating_sub(1));
    if battle.countdown == Some(0) {
        outcomes.write_batch(battle.begin_wave(&board).ok());
        checkpoints.write(Checkpoint);
    }
    let rules = &board.catalog.rules;
    let Some(wave) = battle.current.take() else { return };
    let mut columns = std::mem::take(&mut battle.columns);
    let mut room = MOST_ON_BOARD.saturating_sub(battle.enemies);
    columns.retain_mut(|column| {
        let Some(group) = wave.groups.get(column.group) else { return false };
        while column.wait == 0 && column.sent < group.count && room > 0 {
            let turn = group.spawn.map_or(column.sent as usize, |spawn| spawn - 1);
            let spawn = board.spawns[turn % board.spawns.len()];
            commands.spawn(Enemy::new(
                battle.next_id(),
                group.enemy,
                spawn,
                battle.wave,
                wave.health,
            ));
            let percent = battle
                .chance
                .between(100 - rules.gap_jitter_percent, 100 + rules.gap_jitter_percent);
            column.wait = ticks(group.gap * percent.unsigned_abs() / 100);
            column.sent += 1;
            room -= 1;
        }
        column.wait = column.wait.saturating_sub(1);
        column.sent < group.count
    });
    if columns.is_empty() && battle.countdown.is_none() && battle.next.is_some() {
        battle.countdown = Some(ticks(rules.rest));
    }
    (battle.current, battle.columns) = (Some(wave), columns);
}
