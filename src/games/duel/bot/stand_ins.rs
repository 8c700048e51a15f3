//! The bots that play for people, in `fivefold sim` and under `--bot`.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::Brain;
use crate::{
    base::{chance::Chance, rules::Bot},
    games::duel::sim::{Command, Match, Scene, Side, Stage},
};

pub fn named(name: &str, seed: u64) -> Box<dyn Bot<Command>> {
    match name {
        "idle" => Box::new(Idle),
        "random" => Box::new(Random(Chance::new(seed, "duel random bot"))),
        skill => Box::new(Skilled { skill: skill.to_owned(), seed, brains: Vec::new() }),
    }
}

struct Idle;

impl Bot<Command> for Idle {
    fn act(&mut self, world: &mut World) -> Vec<Command> {
        let game = world.resource::<Match>();
        let is_asked = game.person().is_some() && game.stage == Stage::Acting;
        Vec::from_iter(is_asked.then_some(Command::Pass))
    }
}

struct Random(Chance);

impl Bot<Command> for Random {
    fn act(&mut self, world: &mut World) -> Vec<Command> {
        let (game, chance) = (world.resource::<Match>(), &mut self.0);
        let Some(team) = game.person().filter(|_| chance.percent(4)) else { return Vec::new() };
        let scene = Scene::of(world);
        let mut somewhere = || Vec2::new(chance.real(0.0..1.0), chance.real(0.0..1.0));
        let (far, near) = (somewhere() * scene.ground.size(), (somewhere() - 0.5) * 10.0);
        let weapon = chance.pick(&scene.content.weapons).map(|weapon| weapon.id.clone());
        let mut legal = vec![
            Command::Walk(None),
            Command::Walk(Some(Side::of(chance.real(-1.0..1.0)))),
            Command::Jump,
            Command::Aim(chance.real(-PI..PI)),
            Command::Select(weapon.unwrap_or_default()),
            Command::Mark(far),
            Command::Mark(scene.active().position + near),
            Command::Thrust(chance.percent(50)),
            Command::Charge,
            Command::Fire,
            Command::Relax,
        ];
        legal.extend(chance.percent(10).then_some(Command::Pass));
        legal.retain(|command| scene.check(team, command).is_ok());
        Vec::from_iter(chance.pick(&legal).cloned())
    }
}

/// A brain for each team of a person.
struct Skilled {
    skill: String,
    seed: u64,
    brains: Vec<Brain>,
}

impl Bot<Command> for Skilled {
    fn act(&mut self, world: &mut World) -> Vec<Command> {
        if self.brains.is_empty() {
            let teams = world.resource::<Match>().persons();
            self.brains.extend(teams.map(|team| Brain::new(&self.skill, team, self.seed)));
        }
        self.brains.iter_mut().flat_map(|brain| brain.act(world)).collect()
    }
}
