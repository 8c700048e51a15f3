//! Cars, buses and tractors, which come and go out of the player's sight.

use std::ops::Range;

use bevy::prelude::*;

use super::{Course, Fleet, Leg, Motorist, NEAR, Temper, Traffic};
use crate::games::truck::sim::{Catalog, Network, Rival};

/// How far from the player they appear, and beyond which they go.
const RING: Range<f32> = NEAR - 15.0..NEAR + 50.0;
const GONE: f32 = NEAR + 80.0;
/// When a game opens there has been nothing to see yet, so they may stand nearer.
const AT_FIRST: Range<f32> = 110.0..RING.end;
/// None appears this near to a town or junction, where it could not give way in time.
const CLEAR_OF_NODES: f32 = 80.0;
/// These few drive away from the player. They stay far longer than those who come the other way.
const LEAVING_PERCENT: i32 = 25;
/// In metres a second.
const ON_THE_MOVE: f32 = 10.0;

pub(super) fn populate(world: &mut World) {
    for _ in 0..world.resource::<Traffic>().cars {
        add(world, AT_FIRST);
    }
}

pub(super) fn tend(world: &mut World) {
    let (player, mut count) = (super::player_place(world), 0);
    world.resource_scope(|world, mut traffic: Mut<Traffic>| {
        for entity in super::in_order::<Without<Rival>>(world) {
            let Some(car) = world.get::<Motorist>(entity) else { continue };
            if car.place().distance(player) > GONE {
                world.despawn(entity);
                continue;
            }
            count += 1;
            let network = world.resource::<Network>();
            if car.course.next_join().is_none_or(|join| network.roads[join.roads[1]].is_closed) {
                let mut car = car.clone();
                car.wander(network, Vec::new(), &mut traffic.car_chance);
                world.entity_mut(entity).insert(car);
            }
        }
    });
    if count < world.resource::<Traffic>().cars {
        add(world, RING);
    }
}

/// Adds one if the place that it draws is free. For a player on the move, that lies ahead.
fn add(world: &mut World, ring: Range<f32>) {
    let (player, all) = (super::player_place(world), super::survey(world));
    let own = all.iter().find(|seen| seen.id == 0 && seen.speed > ON_THE_MOVE);
    let ahead = own.map_or(Vec2::ZERO, |own| own.heading);
    let car = world.resource_scope(|world, mut traffic: Mut<Traffic>| {
        let (network, fleet) = (world.resource::<Network>(), world.resource::<Fleet>());
        let mut places = Vec::new();
        for road in network.roads.iter().filter(|road| !road.is_closed) {
            let is_fit = |at: Vec2| {
                ring.contains(&at.distance(player))
                    && (at - player).dot(ahead) >= 0.0
                    && road
                        .ends
                        .iter()
                        .all(|&it| network.nodes[it].at.distance(at) > CLEAR_OF_NODES)
            };
            let points = (0..road.points.len()).filter(|&index| is_fit(road.points[index]));
            places.extend(points.map(|index| (road, index)));
        }
        let chance = &mut traffic.car_chance;
        let (&(road, index), kind) = (chance.pick(&places)?, chance.pick(&fleet.kinds)?);
        let nears_player = road.heading(index).dot(player - road.points[index]) > 0.0;
        let is_forward = nears_player != chance.percent(LEAVING_PERCENT);
        let share = index as f32 / (road.points.len() - 1) as f32;
        let leg = Leg { road: road.id, from: road.ends[usize::from(!is_forward)] };
        let along = road.metres as f32 * if is_forward { share } else { 1.0 - share };
        let temper = Temper::calm(chance.real(fleet.car_pace.0..fleet.car_pace.1));
        let mut car = traffic.enrol(kind, Course::on(network, leg, along), temper);
        car.wander(network, Vec::new(), &mut traffic.car_chance);
        car.speed = car.free_speed(world.resource::<Catalog>().trucks.get(kind)?);
        car.mind.speed = car.speed;
        car.has_room(world.resource(), &all).then_some(car)
    });
    if let Some(car) = car {
        let body = car.state(world.resource());
        car.spawn(world, None, Some(body));
    }
}
