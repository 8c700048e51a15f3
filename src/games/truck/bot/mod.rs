//! Players that send the same commands as a person.

mod chauffeur;
mod errands;
mod foresight;
mod haulier;
mod way;

use bevy::prelude::*;

use self::haulier::Haulier;
use super::sim::{Career, Command, Controls, Gear, Part, Purchase};
use crate::base::{chance::Chance, clock::Clock, rules::Bot};

/// Long enough for someone watching to read the offers.
const TICKS_TO_CHOOSE: u32 = 90;

pub fn named(name: &str, seed: u64) -> Box<dyn Bot<Command>> {
    let chance = Chance::new(seed, "bot");
    match name {
        "idle" => Box::new(Aimless(None)),
        "random" => Box::new(Aimless(Some(chance))),
        "casual" => Box::new(Haulier::casual(chance)),
        _ => Box::new(Haulier::good()),
    }
}

/// Takes a load, and then sits or, given chance, presses anything.
struct Aimless(Option<Chance>);

impl Bot<Command> for Aimless {
    fn act(&mut self, world: &mut World) -> Vec<Command> {
        let (career, tick) = (world.resource::<Career>(), world.resource::<Clock>().tick);
        let command = match &mut self.0 {
            chance if career.depot.is_some() => {
                (tick + 1).is_multiple_of(TICKS_TO_CHOOSE.into()).then(|| {
                    Command::Take(chance.as_mut().map_or(0, |chance| chance.between(0, 3) as usize))
                })
            }
            Some(chance) => tick.is_multiple_of(30).then(|| any_command(chance)),
            None => None,
        };
        command.into_iter().collect()
    }
}

fn any_command(chance: &mut Chance) -> Command {
    match chance.between(0, 99) {
        0..2 => Command::Rescue,
        2..5 => Command::Shift(Gear::Reverse),
        5..15 => Command::Shift(Gear::Forward),
        15 => Command::Buy(Purchase::Fuel),
        16 => Command::Buy(Purchase::Repair),
        17 => Command::Buy(Purchase::Upgrade(Part::Engine)),
        18 => Command::Buy(Purchase::Truck(chance.between(0, 5) as usize)),
        _ => Command::Drive(Controls {
            steer: chance.real(-1.0..1.0),
            throttle: chance.real(0.0..1.0),
            brake: f32::from(chance.percent(10)),
        }),
    }
}
