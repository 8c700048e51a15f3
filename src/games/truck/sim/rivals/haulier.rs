//! The orders that one of a firm's trucks can be given.

use bevy::prelude::*;

use super::Rival;
use crate::{
    base::{chance::Chance, physics::Physics},
    games::truck::sim::{
        Career, Catalog, Level, Load, Motorist, Network, Traffic, Truck,
        traffic::{Fleet, Temper},
    },
};

/// The first firm waits this many metres from the middle of a town, and each next one further.
const FIRST_BAY: f32 = 60.0;
const BAY_LENGTH: f32 = 22.0;
/// A firm whose bay would be in the way tries so many, ever further out.
const BAYS_OF_A_FIRM: usize = 5;
/// No bay is nearer than this to the middle of a forecourt on its side, or of a junction.
const CLEAR_OF_FORECOURTS: f32 = 70.0;
const CLEAR_OF_NODES: f32 = 30.0;

/// One truck, taken out of the world to be given orders.
pub(super) struct Haulier {
    pub entity: Entity,
    pub rival: Rival,
    pub motorist: Motorist,
}

/// Lets `change` give orders to the trucks that `wanted` picks, which come in the order of their ids.
pub(super) fn order<T>(
    world: &mut World,
    wanted: impl Fn(&Rival, &Motorist) -> bool,
    change: impl FnOnce(&World, &mut [Haulier], &mut Chance) -> T,
) -> T {
    let mut query = world.query::<(Entity, &Rival, &Motorist)>();
    let mut fleet: Vec<Haulier> = (query.iter(world))
        .filter(|(_, rival, motorist)| wanted(rival, motorist))
        .map(|(entity, rival, it)| Haulier { entity, rival: rival.clone(), motorist: it.clone() })
        .collect();
    fleet.sort_by_key(|truck| truck.motorist.id);
    let mut chance = world.resource::<Traffic>().firm_chance.clone();
    let result = change(world, &mut fleet, &mut chance);
    world.resource_mut::<Traffic>().firm_chance = chance;
    world.resource_scope(|world, mut physics: Mut<Physics>| {
        for Haulier { entity, rival, motorist } in fleet {
            if let Some(mut truck) = world.get_mut::<Truck>(entity) {
                truck.set_load(&mut physics, motorist.kilograms);
                truck.engine_level = motorist.temper.engine_level();
            }
            world.entity_mut(entity).insert((rival, motorist));
        }
    });
    result
}

impl Haulier {
    pub fn haul(&mut self, world: &World, load: Load, chance: &mut Chance) {
        let kind = world.resource::<Catalog>().trucks.get(&self.motorist.kind);
        self.motorist.kilograms = load.kilograms.min(kind.map_or(0, |kind| kind.payload as u32));
        self.rival.load = load;
        self.route(world, chance);
    }

    pub fn route(&mut self, world: &World, chance: &mut Chance) {
        let (level, load) = (world.resource::<Level>(), &self.rival.load);
        let town = level.town_index(&load.destination).unwrap_or(0);
        let via = load.via_town(level).filter(|_| self.rival.is_racing);
        self.motorist.head_through(world.resource(), via, town, chance);
    }

    /// The first of its firm's bays on its way that blocks no forecourt and no junction.
    pub fn free_bay(&self, world: &World, firm: usize) -> Option<f32> {
        let (network, course) = (world.resource::<Network>(), &self.motorist.course);
        let firms = world.resource::<Catalog>().terms.firms.len();
        let is_free = |&metres: &f32| {
            let (at, heading) = course.at(course.along + course.metres_left() - metres);
            let mut beside = network.services.iter().filter(|it| it.heading.dot(heading) > 0.0);
            beside.all(|service| service.at.distance(at) > CLEAR_OF_FORECOURTS)
                && network.nodes.iter().all(|node| node.at.distance(at) > CLEAR_OF_NODES)
        };
        (0..BAYS_OF_A_FIRM).map(|row| bay(firm + row * firms)).find(is_free)
    }

    pub fn roam(&mut self, world: &World) {
        self.rival.is_racing = false;
        self.motorist.temper = Temper::calm(world.resource::<Fleet>().roaming_pace);
    }

    /// Takes a load like one of a town's offers: one that lies its way, if there is any.
    pub fn reload(&mut self, world: &World, town: &str, chance: &mut Chance) {
        let (level, network) = (world.resource::<Level>(), world.resource::<Network>());
        let mut offers = world.resource::<Career>().stock.get(town).cloned().unwrap_or_default();
        chance.shuffle(&mut offers);
        let detour = |load: &Load| {
            let to = level.town_index(&load.destination).unwrap_or(0);
            (self.motorist.metres_to(network, to) as u32).saturating_sub(load.metres) / 200
        };
        let load = offers.into_iter().min_by_key(detour).unwrap_or(self.rival.load.clone());
        self.roam(world);
        self.haul(world, load, chance);
    }
}

pub(super) fn bay(number: usize) -> f32 {
    FIRST_BAY + BAY_LENGTH * number as f32
}
