//! Players that are programs. There is nothing to win, so each says when it is done.

mod builder;
mod flier;
mod gatherer;
mod job;
mod route;

use bevy::prelude::*;

use self::{
    builder::{Builder, Skill},
    flier::Flier,
    gatherer::Gatherer,
};
use super::sim::{Command, Mode, Pack, Player};
use crate::base::{chance::Chance, clock::TICKS_PER_SECOND, rules::Bot};

pub(super) fn named(name: &str, seed: u64) -> Box<dyn Bot<Command>> {
    match name {
        "idle" => Box::new(Idle { ticks_left: 5 * TICKS_PER_SECOND }),
        "random" => Box::new(Random {
            chance: Chance::new(seed, "voxel bot"),
            toward: Vec2::ZERO,
            ticks_left: 60 * TICKS_PER_SECOND,
        }),
        _ => Box::new(ByMode { is_good: name != "casual", bot: None }),
    }
}

/// Becomes the bot for the world that it finds itself in.
struct ByMode {
    is_good: bool,
    bot: Option<Box<dyn Bot<Command>>>,
}

impl Bot<Command> for ByMode {
    fn act(&mut self, world: &mut World) -> Vec<Command> {
        let bot = self.bot.get_or_insert_with(|| match (world.resource::<Mode>(), self.is_good) {
            (Mode::Classic, true) => Box::new(Builder::new(Skill::GOOD)),
            (Mode::Classic, false) => Box::new(Builder::new(Skill::CASUAL)),
            (Mode::Gathering, true) => Box::new(Gatherer::good()),
            (Mode::Gathering, false) => Box::new(Gatherer::casual()),
            (Mode::Creative, true) => Box::new(Flier::new(10_000.0)),
            (Mode::Creative, false) => Box::new(Flier::new(1_000.0)),
        });
        bot.act(world)
    }

    fn is_done(&self) -> bool {
        self.bot.as_ref().is_some_and(|bot| bot.is_done())
    }
}

struct Idle {
    ticks_left: u32,
}

impl Bot<Command> for Idle {
    fn act(&mut self, _: &mut World) -> Vec<Command> {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        Vec::new()
    }

    fn is_done(&self) -> bool {
        self.ticks_left == 0
    }
}

struct Random {
    chance: Chance,
    toward: Vec2,
    ticks_left: u32,
}

impl Bot<Command> for Random {
    fn act(&mut self, world: &mut World) -> Vec<Command> {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        let chance = &mut self.chance;
        if chance.percent(3) {
            self.toward = Vec2::new(chance.real(-1.0..1.0), chance.real(-0.5..1.0));
        }
        let whim = match chance.between(0, 59) {
            0..2 => Some(Command::Look {
                yaw: world.resource::<Player>().yaw + chance.real(-1.0..1.0),
                pitch: chance.real(-1.5..0.5),
            }),
            2..4 => Some(Command::Jump),
            4..7 => Some(Command::Dig),
            7..10 => Some(Command::Place),
            10 => Some(Command::Select(
                chance.between(1, world.resource::<Pack>().hotbar().len() as i32) as usize - 1,
            )),
            _ => None,
        };
        [Command::Walk { toward: self.toward, auto_jump: false }].into_iter().chain(whim).collect()
    }

    fn is_done(&self) -> bool {
        self.ticks_left == 0
    }
}
