//! What a player can do, and what the simulation answers.

use bevy::prelude::*;

use super::{Career, Controls, Gear, OwnTruck, Purchase, Truck, dispatch, placing, services};
use crate::t;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Holds until the next.
    Drive(Controls),
    Shift(Gear),
    /// Takes the depot's offer with this index.
    Take(usize),
    /// At a station or a shop, for what [`Career::quote`] says.
    Buy(Purchase),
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
    /// The truck has stopped at a station or a shop.
    ServiceOpened,
    Bought {
        purchase: Purchase,
        price: u32,
    },
    LowFuel,
    BadlyDamaged,
    /// The truck has just run dry or been wrecked.
    Stalled(Refusal),
    RoadClosed {
        road: usize,
    },
    RoadOpened {
        road: usize,
    },
    /// The player has the largest share of the market, for the first time.
    MarketWon,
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
    Wrecked,
    Dry,
    BadControls,
    /// The load needs a larger truck.
    TooLarge,
    NoStation,
    NoShop,
    NoMoney,
    /// The tank is full, the truck whole, the part at its best or that truck already owned.
    NotNeeded,
    /// Only an empty truck is traded in.
    Loaded,
}

impl Refusal {
    pub fn text(self) -> String {
        t!(match self {
            Self::AlreadyLoaded | Self::Loaded => "truck-refused-loaded",
            Self::NotAtDepot => "truck-refused-no-depot",
            Self::NoSuchLoad => "truck-refused-no-load",
            Self::Held => "truck-refused-held",
            Self::Sunk => "truck-refused-sunk",
            Self::Overturned => "truck-refused-overturned",
            Self::Wrecked => "truck-refused-wrecked",
            Self::Dry => "truck-refused-dry",
            Self::BadControls => "truck-refused-controls",
            Self::TooLarge => "truck-refused-too-large",
            Self::NoStation => "truck-refused-no-station",
            Self::NoShop => "truck-refused-no-shop",
            Self::NoMoney => "truck-refused-no-money",
            Self::NotNeeded => "truck-refused-not-needed",
        })
    }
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
        Command::Buy(purchase) => services::buy(world, purchase),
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
    let truck = world.get::<Truck>(world.resource::<OwnTruck>().0).filter(|_| is_newly_pressed);
    truck.and_then(|truck| world.resource::<Career>().trouble(truck)).map_or(Ok(()), Err)
}
