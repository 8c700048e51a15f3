//! The computer players. They see only the [`Public`] table.

mod newcomer;
mod outlook;
mod planner;
mod recruit;
mod worth;

use bevy::prelude::World;

use super::{
    Public,
    sim::{Command, Hero, Stage, Table},
};
use crate::base::{chance::Chance, rules::Bot};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Skill {
    Idle,
    Random,
    Casual,
    Good,
}

pub struct Player {
    skill: Skill,
    seed: u64,
    chance: Chance,
    ticks_to_wait: u32,
}

impl Player {
    pub fn new(name: &str, seed: u64) -> Self {
        let skill = match name {
            "idle" => Skill::Idle,
            "random" => Skill::Random,
            "casual" => Skill::Casual,
            _ => Skill::Good,
        };
        Self { skill, seed, chance: Chance::new(seed, "bot"), ticks_to_wait: 45 }
    }

    pub fn hero(&mut self) -> Option<Hero> {
        recruit::hero(self.skill, self.seed, &mut self.chance)
    }

    pub fn choose(&mut self, table: &Table) -> Option<Command> {
        match (table.stage, self.skill) {
            (Stage::Choosing, _) => Some(Command::Start(vec![self.hero()?])),
            (Stage::Resolving | Stage::Over(_), _) => None,
            (_, Skill::Random) => self.any(table),
            (Stage::Acting, Skill::Idle) => Some(Command::EndTurn),
            (Stage::Acting, Skill::Casual) => newcomer::act(table).or(Some(Command::EndTurn)),
            (Stage::Acting, Skill::Good) => planner::act(table).or(Some(Command::EndTurn)),
            (Stage::Hazard(_), Skill::Idle) => Some(Command::AcceptHazard),
            (Stage::Hazard(hazard), Skill::Casual) => Some(newcomer::answer(table, &hazard)),
            (Stage::Hazard(hazard), Skill::Good) => planner::answer(table, &hazard),
        }
    }

    /// Any legal command but undoing, with all moves counting as one.
    fn any(&mut self, table: &Table) -> Option<Command> {
        let mut commands = table.uses();
        commands.extend(self.chance.pick(&table.moves()).copied().map(Command::Move));
        commands.extend(
            [Command::EndTurn, Command::AcceptHazard, Command::CancelHazard]
                .into_iter()
                .filter(|command| table.check(command).is_ok()),
        );
        self.chance.pick(&commands).cloned()
    }
}

impl Bot<Command> for Player {
    fn act(&mut self, world: &mut World) -> Vec<Command> {
        // Only commands move the game, so with nobody watching there is nothing to wait for.
        #[cfg(feature = "client")]
        let is_watched = world.contains_resource::<crate::client::Options>();
        #[cfg(not(feature = "client"))]
        let is_watched = false;
        if is_watched && self.ticks_to_wait > 0 {
            self.ticks_to_wait -= 1;
            return Vec::new();
        }
        let table = world.resource::<Public>();
        let command = self.choose(table);
        // About as long as it takes to watch.
        self.ticks_to_wait = match command {
            Some(Command::Start(_)) => 220,
            Some(Command::Use { .. } | Command::EndTurn) => 150,
            Some(Command::AcceptHazard | Command::CancelHazard) => {
                50 + 130 * table.monsters().take(5).count() as u32
            }
            _ => 55,
        };
        command.into_iter().collect()
    }
}
