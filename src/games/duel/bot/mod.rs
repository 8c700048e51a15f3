//! The computer: the rival inside the simulation, and the bots that stand in for the player.

mod brain;
mod forecast;
mod route;
mod search;

use std::f32::consts::PI;

use bevy::prelude::*;

pub use self::brain::Brain;
use super::sim::{self, Brains, Command, Match, PLAYER, Scene, Side, Stage};
use crate::base::{chance::Chance, rules::Bot};

pub(super) fn named(name: &str, seed: u64) -> Box<dyn Bot<Command>> {
    match name {
        "idle" => Box::new(Idle),
        "random" => Box::new(Random(Chance::new(seed, "duel random bot"))),
        skill => Box::new(Brain::new(skill, PLAYER, seed)),
    }
}

pub(super) fn play_rival(world: &mut World) {
    let (game, brains) = (world.resource::<Match>(), &world.resource::<Brains>().0);
    let Some(index) = brains.iter().position(|brain| game.is_controlled_by(brain.team())) else {
        return;
    };
    // It thinks on a copy, since the scene borrows the whole world.
    let mut brain = brains[index].clone();
    for command in brain.act(world) {
        sim::obey(world, brain.team(), command);
    }
    world.resource_mut::<Brains>().0[index] = brain;
}

struct Idle;

impl Bot<Command> for Idle {
    fn act(&mut self, world: &mut World) -> Vec<Command> {
        let game = world.resource::<Match>();
        Vec::from_iter(
            (game.team == PLAYER && game.stage == Stage::Acting).then_some(Command::Pass),
        )
    }
}

struct Random(Chance);

impl Bot<Command> for Random {
    fn act(&mut self, world: &mut World) -> Vec<Command> {
        let (scene, chance) = (Scene::of(world), &mut self.0);
        if !scene.game.is_controlled_by(PLAYER) || !chance.percent(4) {
            return Vec::new();
        }
        let mut legal =
            vec![Command::Walk(None), Command::Walk(Some(Side::of(chance.real(-1.0..1.0))))];
        let is_standing = !scene.active().is_airborne();
        if scene.game.charge.is_some() {
            legal.extend([Command::Fire, Command::Fire, Command::Relax]);
        } else if scene.game.stage == Stage::Acting {
            legal.push(Command::Aim(chance.real(-PI..PI)));
            legal.extend(
                chance
                    .pick(&scene.content.weapons)
                    .map(|weapon| Command::Select(weapon.id.clone())),
            );
            legal.extend([Command::Jump, Command::Charge].into_iter().filter(|_| is_standing));
        }
        legal.retain(|command| scene.check(PLAYER, command).is_ok());
        Vec::from_iter(chance.pick(&legal).cloned())
    }
}
