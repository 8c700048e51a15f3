//! What a player can do, and what the simulation answers.

use bevy::prelude::*;

use super::{
    Career, Catalog, Controls, Gear, Land, Network, OwnTruck, Player, Rival, Route, Truck,
    dispatch, rivals, vehicle::TruckState,
};
use crate::base::{physics::Physics, pose::Pose};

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
    Overtook,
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
        Command::Rescue => rescue(world),
        Command::CarryOn => {
            world
                .resource_mut::<Career>()
                .receipt
                .iter_mut()
                .for_each(|receipt| receipt.is_read = true);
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

fn rescue(world: &mut World) -> Result<(), Refusal> {
    if world.resource::<Career>().is_held() {
        return Err(Refusal::Held);
    }
    let others: Vec<Vec3> = world
        .query_filtered::<&Pose, With<Rival>>()
        .iter(world)
        .map(|other| other.position)
        .collect();
    let Ok((pose, route)) = world.query_filtered::<(&Pose, &Route), With<Player>>().single(world)
    else {
        return Ok(());
    };
    let route = Route::new(world.resource::<Network>(), pose.position.xz(), route.town);
    let state = rivals::clear_place(world.resource::<Land>(), &route, &others);
    move_player(world, &state, route);
    let fee = world.resource::<Career>().rescue_fee(world.resource::<Catalog>());
    let mut career = world.resource_mut::<Career>();
    career.money -= fee;
    career.rescues += 1;
    world.write_message(Outcome::Rescued { fee });
    Ok(())
}

/// Sets the player's truck down near the start of a route, weighed down by the job in hand.
pub(super) fn move_player(world: &mut World, state: &TruckState, mut route: Route) {
    route.along = route.locate(state.position.xz()).0;
    let (entity, kilograms) =
        (world.resource::<OwnTruck>().0, world.resource::<Career>().kilograms());
    world.resource_scope(|world, mut physics: Mut<Physics>| {
        let Some(mut truck) = own_truck(world) else { return };
        truck.set_load(&mut physics, kilograms);
        let pose = truck.set_state(&mut physics, state);
        world.entity_mut(entity).insert((pose, route));
    });
}
