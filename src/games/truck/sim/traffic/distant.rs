//! Driving without physics, and the change between that and a body.

use bevy::prelude::*;

use super::{Motorist, THINKING_TICKS, Traffic, sight::Sighting};
use crate::{
    base::{
        clock::{Clock, TICK_SECONDS},
        physics::Physics,
        pose::Pose,
    },
    games::truck::sim::{
        Career, Catalog, Land, Level, Network, Rival, Truck, facing, placing, vehicle::TruckState,
    },
};

/// A truck keeps its body this much further than where it gets one, so that it does not flicker.
const HYSTERESIS: f32 = 50.0;
/// Metres sideways for each metre ahead.
const LANE_CHANGE: f32 = 0.25;
/// How long it has made no headway when it is set back on the road: if stranded, and if not.
const RESCUE_SECONDS: (f32, f32) = (5.0, 20.0);

/// The same speeds as a driver with a body aims for, reached with the same engine and brakes.
pub(super) fn glide(
    (catalog, land, clock): (Res<Catalog>, Res<Land>, Res<Clock>),
    mut vehicles: Query<(&mut Motorist, &mut Pose), Without<Truck>>,
) {
    let seconds = THINKING_TICKS as f32 * TICK_SECONDS;
    for (mut motorist, mut pose) in &mut vehicles {
        let motorist = &mut *motorist;
        if motorist.is_due(clock.tick, THINKING_TICKS)
            && let Some(kind) = catalog.trucks.get(&motorist.kind)
        {
            let ahead = motorist.course.beside(motorist.course.along + 4.0, motorist.right);
            let climb = (land.on_road(ahead).y - pose.position.y) / 4.0;
            let (speed, load) = (motorist.speed, motorist.kilograms as f32);
            let pull = kind.acceleration(speed, load, motorist.temper.engine_level());
            let most = speed + (pull - 9.81 * climb).max(0.1) * seconds;
            let wanted = if motorist.is_crowded { 0.0 } else { motorist.free_speed(kind) };
            motorist.speed = wanted.min(most).max(speed - kind.braking(load) * seconds).max(0.0);
            motorist.mind.lane = motorist.home_lane();
            motorist.mind.speed = wanted;
            pose.rotation = facing(motorist.course.at(motorist.course.along).1);
        }
        let metres = motorist.speed * TICK_SECONDS;
        let most = LANE_CHANGE * metres.abs();
        motorist.course.along += metres;
        motorist.right += (motorist.mind.lane - motorist.right).clamp(-most, most);
        motorist.note_headway();
        pose.position = land.on_road(motorist.place());
    }
}

impl Motorist {
    /// On the road where it is, and rolling at its speed.
    pub(in super::super) fn state(&self, land: &Land) -> TruckState {
        let (at, heading) = (self.place(), self.course.at(self.course.along).1);
        let state = placing::at_rest(land, at, heading);
        TruckState { velocity: state.rotation * Vec3::Z * self.speed, ..state }
    }

    /// Whether a body could be set down where it is.
    pub(super) fn has_room(&self, catalog: &Catalog, all: &[Sighting]) -> bool {
        let (at, heading) = (self.place(), self.course.at(self.course.along).1);
        let half = catalog.trucks.get(&self.kind).map_or(Vec2::ZERO, |kind| kind.size.xz() / 2.0);
        !all.iter().any(|other| other.id != self.id && other.crowds(at, heading, half, self.speed))
    }
}

/// Gives the rivals that have come near a body, and takes it from those that have left. Either way
/// the entity is a new one, so that nothing of the old one's look is left over.
pub(super) fn exchange(world: &mut World) {
    let (player, reach) = (super::player_place(world), world.resource::<Traffic>().reach);
    for entity in super::in_order::<With<Rival>>(world) {
        let (Some(motorist), has_body) =
            (world.get::<Motorist>(entity), world.entity(entity).contains::<Truck>())
        else {
            continue;
        };
        let is_near = motorist.place().distance(player) < reach + HYSTERESIS * f32::from(has_body);
        if is_near == has_body && !motorist.is_crowded {
            continue;
        }
        let mut motorist = motorist.clone();
        let all = super::survey(world);
        motorist.is_crowded = is_near && !motorist.has_room(world.resource(), &all);
        let body = (is_near && !motorist.is_crowded).then(|| motorist.state(world.resource()));
        let rival = world.get::<Rival>(entity).cloned();
        world.despawn(entity);
        motorist.mind.claim = None;
        motorist.spawn(world, rival, body);
    }
}

/// The firms keep up with the player's kind of truck. A truck is changed only where nobody sees it.
pub(super) fn refit(world: &mut World) {
    let kind = super::fleet_kind(world.resource::<Career>(), world.resource());
    let payload = world.resource::<Catalog>().trucks.get(&kind).map_or(0, |it| it.payload as u32);
    let mut distant = world.query_filtered::<&mut Motorist, Without<Truck>>();
    for mut motorist in distant.iter_mut(world).filter(|it| !it.temper.is_bold && it.kind != kind) {
        motorist.kind.clone_from(&kind);
        motorist.kilograms = motorist.kilograms.min(payload);
    }
}

/// The last resort for one that is overturned, sunk, or caught off the road or behind a barrier:
/// it is set down in its lane, no further along than it was.
pub(super) fn rescue(world: &mut World) {
    for entity in super::in_order::<With<Truck>>(world) {
        let Some((motorist, truck)) = world.get::<Motorist>(entity).zip(world.get::<Truck>(entity))
        else {
            continue;
        };
        let patience = if truck.is_stranded() { RESCUE_SECONDS.0 } else { RESCUE_SECONDS.1 };
        let network = world.resource::<Network>();
        let road = &network.roads[motorist.course.leg().road];
        let is_lost =
            truck.is_stranded() || road.is_closed || motorist.right.abs() > road.half_width();
        if !is_lost || motorist.seconds_stuck() < patience {
            continue;
        }
        let mut motorist = motorist.clone();
        if road.is_closed {
            let back = -motorist.course.at(motorist.course.along).1;
            motorist.course = super::Course::from_place(network, motorist.place(), back);
            // A course that leads nowhere would count as delivered.
            if let Some(rival) = world.get::<Rival>(entity) {
                let town = world.resource::<Level>().town_index(&rival.load.destination);
                let mut chance = world.resource::<Traffic>().firm_chance.clone();
                motorist.head_for(network, town.unwrap_or(0), &mut chance);
            }
        }
        (motorist.right, motorist.speed, motorist.mind.lane) = (super::LANE, 0.0, super::LANE);
        let all = super::survey(world);
        if motorist.has_room(world.resource(), &all) {
            motorist.headway = (motorist.course.along, 0);
            let (body, rival) = (motorist.state(world.resource()), world.get(entity).cloned());
            world.despawn(entity);
            motorist.spawn(world, rival, Some(body));
            world.resource_mut::<Traffic>().rescues += 1;
        }
    }
}

impl Motorist {
    pub(in super::super) fn spawn(
        self,
        world: &mut World,
        rival: Option<Rival>,
        body: Option<TruckState>,
    ) {
        let kind = world.resource::<Catalog>().trucks.get(&self.kind).cloned();
        let mut entity = match body.zip(kind) {
            Some((state, kind)) => {
                let physics = &mut world.resource_mut::<Physics>();
                let mut truck = Truck::assemble(physics, &kind, &state, self.kilograms);
                truck.0.engine_level = self.temper.engine_level();
                world.spawn((self, truck))
            }
            None => {
                let state = self.state(world.resource());
                world.spawn((self, Pose::new(state.position, state.rotation)))
            }
        };
        if let Some(rival) = rival {
            entity.insert(rival);
        }
    }
}
