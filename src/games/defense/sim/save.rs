//! The whole state of a game, in an order that does not depend on entities.

use std::collections::HashMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Battle, Board, Enemy, Level, Rubble, Shot, Tower, building, crowd::Crowd, shots::Homing,
};
use crate::{
    base::{fault::Fault, owned::Own, source::Source},
    games::defense::ID,
    grid::Footprint,
};

#[derive(Serialize, Deserialize)]
pub struct Save {
    pub level: Level,
    pub battle: Battle,
    towers: Vec<Tower>,
    rubble: Vec<Rubble>,
    enemies: Vec<Enemy>,
    shots: Vec<Shot>,
}

impl Save {
    pub fn opening(level: Level, seed: u64) -> Self {
        let battle = Battle::new(&level, seed);
        Self {
            level,
            battle,
            towers: Vec::new(),
            rubble: Vec::new(),
            enemies: Vec::new(),
            shots: Vec::new(),
        }
    }

    pub fn of(world: &mut World) -> Self {
        Self {
            level: world.resource::<Board>().level.clone(),
            battle: world.resource::<Battle>().clone(),
            towers: sorted(world, |tower: &Tower| tower.id),
            rubble: sorted(world, |rubble: &Rubble| rubble.cell),
            enemies: sorted(world, |enemy: &Enemy| enemy.id),
            // A cell fires at most once a tick.
            shots: sorted(world, |shot: &Shot| (shot.from, shot.age)),
        }
    }

    pub fn restore(self, world: &mut World) -> Result<(), Fault> {
        let board = Board::new(self.level, &Source::new(ID, Vec::new()))?;
        world.own(board.bare_ground());
        world.own(Crowd::new(&board));
        world.own(board);
        world.own(self.battle);
        for tower in self.towers {
            world.spawn((Footprint(tower.cell), tower));
        }
        for rubble in self.rubble {
            world.spawn((Footprint(rubble.cell), rubble));
        }
        let enemies: HashMap<u32, Entity> =
            self.enemies.into_iter().map(|enemy| (enemy.id, world.spawn(enemy).id())).collect();
        for shot in self.shots {
            match enemies.get(&shot.target) {
                Some(&target) => world.spawn((shot, Homing(target))),
                None => world.spawn(shot),
            };
        }
        building::reroute(world);
        Ok(())
    }
}

fn sorted<C: Component + Clone, Key: Ord>(world: &mut World, key: impl Fn(&C) -> Key) -> Vec<C> {
    let mut all: Vec<C> = world.query::<&C>().iter(world).cloned().collect();
    all.sort_by_key(key);
    all
}
