//! Truck Haul, and a small map on which its rules can be tried one at a time.

mod bots;
mod career;
#[cfg(feature = "client")]
mod controls;
mod handling;
mod jobs;
mod maps;
#[cfg(feature = "client")]
mod panels;
mod rivals;
mod routes;
mod saves;
mod services;
mod traffic;
#[cfg(feature = "client")]
mod view;

use bevy::prelude::*;
use fivefold::{
    base::{
        physics::{Body, Physics},
        pose::Pose,
        rules::Setup,
    },
    games::{
        Headless,
        truck::{
            TruckHaul,
            sim::{Career, Command, Controls, Land, Outcome, OwnTruck, Traffic, Truck, facing},
        },
    },
};

use crate::support::source;

/// A level, straight road from west to east, with a lake to its south.
const STRAIGHT: &str = r#"TruckLevel(
    size: 900,
    seed: 1,
    hills: 0,
    start: "west",
    towns: [
        (id: "west", name: "West", style: "farming", at: (-300, 0), goods: ["logs"]),
        (id: "east", name: "East", style: "city", at: (300, 0), goods: ["glass"]),
    ],
    roads: [
        (from: "west", to: "east", kind: Highway),
    ],
    lakes: [(at: (0, 220), radius: 80)],
)"#;

/// The way from west to east by the south has bends, and a right angle in the yard.
const TRIANGLE: &str = r#"TruckLevel(
    size: 900,
    seed: 1,
    hills: 0,
    start: "west",
    towns: [
        (id: "west", name: "West", style: "farming", at: (-250, 0), goods: ["logs"]),
        (id: "east", name: "East", style: "city", at: (250, 0), goods: ["glass"]),
        (id: "south", name: "South", style: "city", at: (0, 250), goods: ["glass"]),
    ],
    roads: [
        (from: "west", to: "east", kind: Highway),
        (from: "west", to: "south", kind: BackRoad, via: [(-240, 130), (-110, 150)]),
        (from: "south", to: "east", kind: Highway),
    ],
)"#;

const FULL_THROTTLE: Controls = Controls { steer: 0.0, throttle: 1.0, brake: 0.0 };

#[derive(Deref, DerefMut)]
struct Haul(Headless);

impl Haul {
    fn empty() -> Self {
        Self::deserted(STRAIGHT)
    }

    fn deserted(map: &str) -> Self {
        let mut haul = Self::on(map);
        Traffic::clear(haul.world());
        haul
    }

    fn on(map: &str) -> Self {
        Self(Headless::begin(&TruckHaul, &source(map), &Setup::seeded(1)).unwrap())
    }

    /// Just after the start of a race, with nobody but its rivals on the road.
    fn racing(cargo: &str) -> Self {
        let mut haul = Self::deserted(&STRAIGHT.replace("logs", cargo));
        Traffic::grow_firms(haul.world(), 1);
        haul.drive(default(), 0.4);
        haul.command(Command::Take(0));
        haul.drive(default(), 3.0);
        haul
    }

    /// Loaded, with the road to itself.
    fn carrying(cargo: &str) -> Self {
        let mut haul = Self::racing(cargo);
        Traffic::clear(haul.world());
        haul
    }

    fn take_load_by_way_of_south(&mut self) {
        self.edit(|career| {
            let load = &mut career.stock.get_mut("west").unwrap()[0];
            (load.destination, load.via) = ("east".into(), Some("south".into()));
        });
        self.command(Command::Take(0));
    }

    /// Stops early at a verdict, as the game does.
    fn drive(&mut self, controls: Controls, seconds: f32) -> Vec<Outcome> {
        self.command(Command::Drive(controls));
        for _ in 0..(seconds * 60.0) as u32 {
            if self.verdict().is_none() {
                self.tick();
            }
        }
        self.outcomes()
    }

    /// Sets the truck down on the ground, heading east.
    fn put(&mut self, at: Vec2, speed: f32) {
        let position = self.world().resource::<Land>().on_ground(at) + Vec3::Y * 0.14;
        self.throw(position, facing(Vec2::X), Vec3::X * speed);
    }

    fn throw(&mut self, position: Vec3, rotation: Quat, velocity: Vec3) {
        let handle = self.own::<Body>().0;
        let mut physics = self.world().resource_mut::<Physics>();
        let body = &mut physics.bodies[handle];
        body.set_translation(position, true);
        body.set_rotation(rotation, true);
        body.set_linvel(velocity, true);
        body.set_angvel(Vec3::ZERO, true);
        self.tick();
    }

    fn own<C: Component>(&mut self) -> &C {
        let world = self.world();
        world.get(world.resource::<OwnTruck>().0).unwrap()
    }

    fn speed(&mut self) -> f32 {
        self.own::<Truck>().speed
    }

    fn pose(&mut self) -> Pose {
        *self.own::<Pose>()
    }

    fn career(&mut self) -> Career {
        self.world().resource::<Career>().clone()
    }
}
