//! What a player can ask for, and what the rules answer.

use bevy::prelude::*;

use super::{Aim, Battle, EnemyKind, Hit, Point, Shot, TowerKind, building, support, waves};
use crate::{grid::Cell, t};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Starts the game, or brings the next wave early.
    CallWave,
    Build {
        kind: TowerKind,
        cell: Cell,
    },
    Upgrade {
        cell: Cell,
    },
    Sell {
        cell: Cell,
    },
    Aim {
        cell: Cell,
        aim: Aim,
    },
    /// Takes back the last tower, if the battle has not moved on since.
    Undo,
}

#[derive(Message, Clone, Debug)]
pub enum Outcome {
    Refused(Refusal),
    WaveBegan {
        wave: usize,
        bonus: u32,
    },
    Built {
        cell: Cell,
    },
    Upgraded {
        cell: Cell,
    },
    Aimed {
        cell: Cell,
    },
    Sold {
        cell: Cell,
        refund: u32,
    },
    /// Rubble is gone.
    Cleared {
        cell: Cell,
    },
    Fired {
        tower: Entity,
        target: Entity,
    },
    /// A chain's hits are in the order of its jumps.
    Landed {
        shot: Shot,
        hits: Vec<Hit>,
    },
    /// A shield swallowed a hit, and holds.
    ShieldHit {
        enemy: Entity,
        at: Point,
    },
    /// A shield swallowed its last hit.
    ShieldBroken {
        enemy: Entity,
        at: Point,
    },
    ShieldBack {
        enemy: Entity,
        at: Point,
    },
    /// `reach` is in hundredths of a cell. Each hit's `damage` is the health given back.
    Healed {
        healer: Entity,
        at: Point,
        reach: u32,
        healed: Vec<Hit>,
    },
    Roared {
        enemy: Entity,
        at: Point,
        reach: u32,
        stunned: Vec<Cell>,
    },
    /// A tower came under a banner, or under a better one.
    Boosted {
        cell: Cell,
    },
    Killed {
        kind: EnemyKind,
        at: Point,
    },
    Leaked {
        kind: EnemyKind,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// This much is missing.
    NeedsGold(u32),
    NotOnOffer,
    Blocked,
    InWater,
    OnRoute,
    Taken,
    EnemyInTheWay,
    SealsSpawn,
    TrapsEnemy,
    Shuttles,
    NoTower,
    FullyUpgraded,
    NothingToUndo,
    StillArriving,
    NoWaveLeft,
    GameOver,
}

impl Refusal {
    pub fn reason(self) -> String {
        match self {
            Self::NeedsGold(gold) => t!("defense-refusal-gold", gold = gold),
            Self::NotOnOffer => t!("defense-refusal-offer"),
            Self::Blocked => t!("defense-refusal-blocked"),
            Self::InWater => t!("defense-refusal-water"),
            Self::OnRoute => t!("defense-refusal-route"),
            Self::Taken => t!("defense-refusal-taken"),
            Self::EnemyInTheWay => t!("defense-refusal-enemy"),
            Self::SealsSpawn => t!("defense-refusal-seals"),
            Self::TrapsEnemy => t!("defense-refusal-traps"),
            Self::Shuttles => t!("defense-refusal-shuttles"),
            Self::NoTower => t!("defense-refusal-no-tower"),
            Self::FullyUpgraded => t!("defense-refusal-upgraded"),
            Self::NothingToUndo => t!("defense-refusal-undo"),
            Self::StillArriving => t!("defense-refusal-arriving"),
            Self::NoWaveLeft => t!("defense-refusal-no-wave"),
            Self::GameOver => t!("defense-refusal-over"),
        }
    }
}

pub fn apply(world: &mut World, command: Command) {
    let is_over = world.resource::<Battle>().verdict().is_some();
    let answer = match command {
        _ if is_over => Err(Refusal::GameOver),
        Command::CallWave => waves::call(world),
        Command::Build { kind, cell } => building::build(world, kind, cell),
        Command::Upgrade { cell } => building::upgrade(world, cell),
        Command::Sell { cell } => building::sell(world, cell),
        Command::Aim { cell, aim } => building::aim(world, cell, aim),
        Command::Undo => building::undo(world),
    };
    if answer.is_ok() {
        support::rally(world);
    }
    world.write_message(answer.unwrap_or_else(Outcome::Refused));
}
