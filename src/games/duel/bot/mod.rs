//! The computer: the rivals inside the simulation, and the bots that stand in for people.

mod agenda;
mod brain;
mod effort;
mod flight;
mod forecast;
mod jet;
mod moves;
mod openings;
mod places;
mod plan;
mod scorecard;
mod search;
mod skill;
mod slip;
mod stand_ins;
mod survey;
mod taste;
mod tools;
mod trek;
mod turn;

use bevy::prelude::*;

pub(super) use self::stand_ins::named;
pub use self::{brain::Brain, skill::Skill, taste::Taste};
use super::sim::{self, Brains};
use crate::base::rules::Bot;

pub(super) fn play_rival(world: &mut World) {
    // They leave the world to think, since a scene borrows all of it.
    let mut brains = std::mem::take(&mut world.resource_mut::<Brains>().0);
    for brain in &mut brains {
        for command in brain.act(world) {
            sim::obey(world, brain.team(), command);
        }
    }
    world.resource_mut::<Brains>().0 = brains;
}
