//! The whole state of a game, in an order that does not depend on entities.

use std::collections::HashMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Battle, Board, Difficulty, Enemy, Level, Rubble, Shot, Tower, building, crowd::Crowd,
    shots::Homing,
};
use crate::{
    base::{fault::Fault, owned::Own, source::Source},
    games::defense::ID,
    grid::Footprint,
};

#[derive(Serialize, Deserialize)]
pub struct Save {
    pub level: Level,
    seed: u64,
    difficulty: Difficulty,
    pub battle: Battle,
    towers: Vec<Tower>,
    rubble: Vec<Rubble>,
    enemies: Vec<Enemy>,
    shots: Vec<Shot>,
}

impl Save {
    pub fn opening(board: Board) -> Self {
        Self {
            battle: Battle::new(&board),
            level: board.level,
            seed: board.seed,
            difficulty: board.difficulty,
            towers: Vec::new(),
            rubble: Vec::new(),
            enemies: Vec::new(),
            shots: Vec::new(),
        }
    }

    pub fn of(world: &mut World) -> Self {
        let board = world.resource::<Board>();
        Self {
            level: board.level.clone(),
            seed: board.seed,
            difficulty: board.difficulty,
            battle: world.resource::<Battle>().clone(),
            towers: sorted(world, |tower: &Tower| tower.id),
            rubble: sorted(world, |rubble: &Rubble| rubble.cell),
            enemies: sorted(world, |enemy: &Enemy| enemy.id),
            shots: sorted(world, Shot::order),
        }
    }

    pub fn restore(self, world: &mut World) -> Result<(), Fault> {
        let mut board = Board::new(self.level, &Source::new(ID, Vec::new()))?;
        (board.seed, board.difficulty) = (self.seed, self.difficulty);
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
