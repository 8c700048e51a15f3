//! The living roads: every vehicle that the computer drives, near the player or far away.

mod cars;
mod course;
mod detour;
mod distant;
mod driver;
mod junction;
mod motorist;
mod passing;
mod save;
mod sight;

use bevy::{
    ecs::{query::QueryFilter, schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
use serde::{Deserialize, Serialize};

pub use self::motorist::Motorist;
pub(super) use self::{
    course::{Course, Leg},
    motorist::Temper,
    passing::VERGE,
    save::Saved,
};
use super::{Career, Catalog, OwnTruck, Truck, rivals};
use crate::base::{chance::Chance, clock::Clock, pose::Pose};

/// Within this many metres of the player, which is beyond sight, every vehicle has a body.
pub const NEAR: f32 = 600.0;
/// From the centre line to the middle of a lane.
pub(super) const LANE: f32 = 2.4;
const THINKING_TICKS: u64 = 6;
const TENDING_TICKS: u64 = 20;

/// `traffic.ron` explains each field.
#[derive(Resource, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fleet {
    cars: usize,
    kinds: Vec<String>,
    car_pace: (f32, f32),
    trucks_of_a_firm: usize,
    pub roaming_pace: f32,
}

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
pub struct Traffic {
    /// How many cars are kept around the player.
    pub cars: usize,
    /// How near to the player a rival gets a body.
    pub reach: f32,
    /// How often a vehicle could not free itself, and was set back on the road.
    pub rescues: u32,
    last_id: u32,
    /// The roads that were closed when the rivals were last routed.
    pub(super) closed: Vec<usize>,
    car_chance: Chance,
    pub(super) firm_chance: Chance,
}

impl Traffic {
    /// Leaves the roads to the player for good.
    pub fn clear(world: &mut World) {
        world.resource_mut::<Self>().cars = 0;
        for entity in in_order::<()>(world) {
            world.despawn(entity);
        }
    }

    /// Sets a car down, at rest, in the lane by a place that runs this way. Returns its id.
    pub fn add_car(world: &mut World, kind: &str, at: Vec2, heading: Vec2, pace: f32) -> u32 {
        let car = world.resource_scope(|world, mut traffic: Mut<Self>| {
            let course = Course::from_place(world.resource(), at, heading);
            let mut car = traffic.enrol(kind, course, Temper::calm(pace));
            car.wander(world.resource(), Vec::new(), &mut traffic.car_chance);
            car
        });
        let (id, body) = (car.id, car.state(world.resource()));
        car.spawn(world, None, Some(body));
        id
    }

    /// Brings every firm up to this many trucks.
    pub fn grow_firms(world: &mut World, trucks: usize) {
        rivals::found(world, trucks);
    }

    pub(super) fn enrol(&mut self, kind: &str, course: Course, temper: Temper) -> Motorist {
        self.last_id += 1;
        Motorist::new(self.last_id, kind, course, temper)
    }
}

/// They run before the bodies are moved.
pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    let is_due = |clock: Res<Clock>| clock.tick.is_multiple_of(TENDING_TICKS);
    let tending = (distant::rescue, distant::refit, rivals::direct, distant::exchange, cars::tend);
    (tending.chain().run_if(is_due), driver::drive, distant::glide).chain()
}

/// The firms drive what the player drives, but no trailers: for those, the largest rigid truck.
pub(super) fn fleet_kind(career: &Career, catalog: &Catalog) -> String {
    let rigid = catalog.trucks.iter().filter(|(_, it)| it.is_for_sale() && it.trailer.is_none());
    let best = rigid.max_by_key(|(id, kind)| (**id == career.truck, kind.price));
    best.map_or(&career.truck, |(id, _)| id).clone()
}

/// The motorists by their ids, since the order of a query changes with a save.
pub(super) fn in_order<Filter: QueryFilter>(world: &mut World) -> Vec<Entity> {
    let mut query = world.query_filtered::<(Entity, &Motorist), Filter>();
    let mut all: Vec<_> = query.iter(world).map(|(entity, it)| (it.id, entity)).collect();
    all.sort_unstable();
    all.into_iter().map(|(_, entity)| entity).collect()
}

pub(super) fn player_place(world: &World) -> Vec2 {
    world.get::<Pose>(world.resource::<OwnTruck>().0).map_or(Vec2::ZERO, |pose| pose.position.xz())
}

fn survey(world: &mut World) -> Vec<sight::Sighting> {
    sight::survey(world.query::<(&Truck, &Pose, Option<&Motorist>)>().iter(world))
}

/// The speed from which it stops within this many metres, gently at the last.
fn stopping_speed(metres: f32, braking: f32) -> f32 {
    let metres = (metres - 0.5).max(0.0);
    (2.0 * braking * metres).sqrt().min(1.2 * metres)
}
