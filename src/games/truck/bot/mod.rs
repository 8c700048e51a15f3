//! Players that send the same commands as a person.

use bevy::prelude::*;

use super::sim::{
    Career, Command, Controls, Driver, Gear, OwnTruck, Route, Sighting, Temper, Truck,
};
use crate::base::{chance::Chance, clock::Clock, pose::Pose, rules::Bot};

/// Long enough for someone watching to read the offers.
const TICKS_TO_CHOOSE: u32 = 90;

pub fn named(name: &str, seed: u64) -> Box<dyn Bot<Command>> {
    let manner = match name {
        "idle" => Manner::Idle,
        "random" => Manner::Random(Box::new(Chance::new(seed, "bot"))),
        "casual" => Manner::Casual(Driver::new(Temper { pace: 0.88, cornering: 5.0 })),
        _ => Manner::Good(Driver::new(Temper { pace: 1.1, cornering: 7.2 })),
    };
    Box::new(Haulier { manner, ticks_at_depot: 0 })
}

struct Haulier {
    manner: Manner,
    ticks_at_depot: u32,
}

enum Manner {
    /// Takes a load and sits.
    Idle,
    Random(Box<Chance>),
    /// Reacts five times a second, steers coarsely, and has pedals that are either up or down.
    Casual(Driver),
    Good(Driver),
}

impl Bot<Command> for Haulier {
    fn act(&mut self, world: &mut World) -> Vec<Command> {
        let (career, tick) = (world.resource::<Career>(), world.resource::<Clock>().tick);
        if career.depot.is_some() {
            self.ticks_at_depot += 1;
            return vec![if self.ticks_at_depot.is_multiple_of(TICKS_TO_CHOOSE) {
                self.choose(career)
            } else {
                Command::Drive(default())
            }];
        }
        match &mut self.manner {
            Manner::Idle => Vec::new(),
            Manner::Random(chance) => {
                tick.is_multiple_of(30).then(|| any_command(chance)).into_iter().collect()
            }
            Manner::Casual(driver) => {
                let commands = drive(driver, world).into_iter();
                commands
                    .filter(|command| tick.is_multiple_of(12) || *command == Command::Rescue)
                    .map(with_thumbs)
                    .collect()
            }
            Manner::Good(driver) => drive(driver, world),
        }
    }
}

impl Haulier {
    fn choose(&mut self, career: &Career) -> Command {
        let offers = &career.offers()[..career.offers().len().min(3)];
        Command::Take(match &mut self.manner {
            Manner::Idle | Manner::Casual(_) => 0,
            Manner::Random(chance) => chance.between(1, offers.len().max(1) as i32) as usize - 1,
            Manner::Good(_) => {
                (0..offers.len()).max_by_key(|&offer| offers[offer].reward).unwrap_or(0)
            }
        })
    }
}

fn drive(driver: &mut Driver, world: &mut World) -> Vec<Command> {
    let traffic: Vec<Sighting> =
        world.query::<(&Truck, &Pose)>().iter(world).map(Sighting::of).collect();
    let own = world.entity(world.resource::<OwnTruck>().0);
    let (Some(truck), Some(pose), Some(route)) =
        (own.get::<Truck>(), own.get::<Pose>(), own.get::<Route>())
    else {
        return Vec::new();
    };
    if driver.is_lost() {
        *driver = Driver::new(driver.temper);
        return vec![Command::Rescue];
    }
    let (controls, gear) = driver.drive(truck, pose, route, &traffic);
    vec![Command::Shift(gear), Command::Drive(controls)]
}

fn with_thumbs(command: Command) -> Command {
    let Command::Drive(controls) = command else { return command };
    Command::Drive(Controls {
        steer: (controls.steer * 5.0).round() / 5.0,
        throttle: controls.throttle.round(),
        brake: controls.brake.round(),
    })
}

fn any_command(chance: &mut Chance) -> Command {
    match chance.between(0, 99) {
        0..2 => Command::Rescue,
        2..5 => Command::Shift(Gear::Reverse),
        5..15 => Command::Shift(Gear::Forward),
        _ => Command::Drive(Controls {
            steer: chance.real(-1.0..1.0),
            throttle: chance.real(0.0..1.0),
            brake: f32::from(chance.percent(10)),
        }),
    }
}
