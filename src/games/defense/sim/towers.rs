//! Towers choose their targets and fire.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Board, Boost, Enemy, Outcome, Point, Rubble, Shot, Tier, TowerKind,
    crowd::{Crowd, Sighting},
    percent_of,
    shots::Homing,
    ticks,
};
use crate::{base::owned::Owned, grid::Cell, pathing::FlowField};

#[derive(Component, Clone, Debug, Serialize, Deserialize)]
#[require(Owned)]
pub struct Tower {
    pub id: u32,
    pub kind: TowerKind,
    pub cell: Cell,
    pub upgrades: usize,
    pub aim: Aim,
    /// All the gold that went into it.
    pub worth: u32,
    /// The battle has not moved on since it was built, so it can be taken back as if it never stood.
    pub is_fresh: bool,
    /// What it was built on.
    pub(super) covers: Option<Rubble>,
    /// From the best banner in reach.
    pub boost: Option<Boost>,
    /// Ticks for which it neither fires nor reloads.
    pub stunned: u32,
    /// Ticks until it can fire.
    pub(super) reload: u32,
}

/// Which of the enemies in range a tower prefers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    First,
    Last,
    Strongest,
    Weakest,
    Nearest,
}

impl Aim {
    pub const ALL: [Self; 5] =
        [Self::First, Self::Last, Self::Strongest, Self::Weakest, Self::Nearest];
}

impl Boost {
    pub fn damage_of(self, tier: &Tier) -> u32 {
        percent_of(tier.damage, 100 + self.damage)
    }

    /// In milliseconds.
    pub fn reload_of(self, tier: &Tier) -> u32 {
        tier.reload * 100 / (100 + self.haste)
    }
}

impl Tower {
    pub fn new(id: u32, kind: TowerKind, cell: Cell) -> Self {
        let (worth, aim) = (kind.first.price, Aim::First);
        Self {
            id,
            kind,
            cell,
            upgrades: 0,
            aim,
            worth,
            is_fresh: true,
            covers: None,
            boost: None,
            stunned: 0,
            reload: 0,
        }
    }

    pub fn tier(&self) -> &'static Tier {
        self.kind.get().tier(self.upgrades)
    }

    pub fn next_tier(&self) -> Option<&'static Tier> {
        self.kind.get().upgrades.get(self.upgrades)
    }

    pub fn refund(&self, board: &Board) -> u32 {
        if self.is_fresh {
            self.worth
        } else {
            self.worth * board.catalog.rules.refund_percent / 100
        }
    }
}

pub(super) fn fire(
    mut commands: Commands,
    (board, flow, crowd): (Res<Board>, Res<FlowField>, Res<Crowd>),
    mut towers: Query<(Entity, &mut Tower)>,
    enemies: Query<&Enemy>,
    mut outcomes: MessageWriter<Outcome>,
) {
    for (entity, mut tower) in &mut towers {
        tower.is_fresh = false;
        if tower.stunned > 0 {
            tower.stunned -= 1;
            continue;
        }
        tower.reload = tower.reload.saturating_sub(1);
        if tower.reload > 0 || !tower.kind.fires() {
            continue;
        }
        let (centre, tier) = (Point::centre(tower.cell), tower.tier());
        let rank = |seen: &Sighting| {
            let enemy = enemies.get(seen.entity).ok()?;
            let rank = match tower.aim {
                Aim::First => enemy.way_left(&board, &flow),
                Aim::Last => -enemy.way_left(&board, &flow),
                Aim::Strongest => -i64::from(enemy.health),
                Aim::Weakest => i64::from(enemy.health),
                Aim::Nearest => seen.at.distance_squared(centre),
            };
            // Poison does not add up, so it goes to those who have none.
            Some((tier.poison.is_some() && enemy.poison.is_some(), rank, seen.id))
        };
        let Some(target) = crowd.near(centre, tier.range, tower.kind).min_by_key(|seen| rank(seen))
        else {
            continue;
        };
        tower.reload = ticks(tower.boost.unwrap_or_default().reload_of(tier));
        commands.spawn((Shot::new(&tower, target), Homing(target.entity)));
        outcomes.write(Outcome::Fired { tower: entity, target: target.entity });
    }
}
