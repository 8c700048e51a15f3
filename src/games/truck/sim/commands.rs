//! What a player can do, and what the simulation answers.

use bevy::prelude::*;

use super::{Career, Controls, Gear, OwnTruck, Truck, dispatch, placing};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Holds until the next.
    Drive(Controls),
    Shift(Gear),
    /// Takes the depot's offer with this index.
    Take(usize),
    Rescue,
    /// Puts the receipt of the last job away.
    CarryOn,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    DepotOpened,
    Loaded,
    Counted {
        seconds_left: u32,
    },
    Shifted,
    Overtook {
        place: u32,
    },
    /// `by` is the change of the truck's velocity.
    Knocked {
        by: Vec3,
        percent_lost: u32,
    },
    Arrived,
    Ended {
        pay: u32,
    },
    Rescued {
        fee: u32,
    },
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    AlreadyLoaded,
    NotAtDepot,
    NoSuchLoad,
    /// On the starting line or while unloading.
    Held,
    Sunk,
    Overturned,
    BadControls,
}

pub fn apply(world: &mut World, command: Command) {
    let done = match command {
        Command::Drive(controls) => drive(world, controls),
        Command::Shift(gear) => {
            if own_truck(world)
                .is_some_and(|mut truck| std::mem::replace(&mut truck.gear, gear) != gear)
            {
                world.write_message(Outcome::Shifted);
            }
            Ok(())
        }
        Command::Take(offer) => dispatch::take(world, offer),
        Command::Rescue => placing::rescue(world),
        Command::CarryOn => {
            if let Some(receipt) = &mut world.resource_mut::<Career>().receipt {
                receipt.is_read = true;
            }
            Ok(())
        }
    };
    if let Err(refusal) = done {
        world.write_message(Outcome::Refused(refusal));
    }
}

fn own_truck(world: &mut World) -> Option<Mut<'_, Truck>> {
    world.get_mut(world.resource::<OwnTruck>().0)
}

fn drive(world: &mut World, controls: Controls) -> Result<(), Refusal> {
    if ![controls.steer.abs(), controls.throttle, controls.brake]
        .iter()
        .all(|share| (0.0..=1.0).contains(share))
    {
        return Err(Refusal::BadControls);
    }
    let Some(mut truck) = own_truck(world) else { return Ok(()) };
    let is_newly_pressed = controls.throttle > 0.0 && truck.controls.throttle == 0.0;
    truck.controls = controls;
    match is_newly_pressed {
        true if truck.is_sunk => Err(Refusal::Sunk),
        true if truck.is_overturned => Err(Refusal::Overturned),
        _ => Ok(()),
    }
}
