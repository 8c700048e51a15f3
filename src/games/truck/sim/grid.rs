//! The start of a race: the rivals and the player are lined up on the road out of town.

use bevy::prelude::*;

use super::{
    Career, Catalog, Load, Motorist, Network, Rival, Route, Traffic,
    placing::{self, Crowd},
    rivals::{self, MOST_RACERS},
    traffic::{self, Course, LANE, Leg, Temper},
};

/// A truck joins a race from within this many metres of the player.
const NEARBY: f32 = 450.0;
/// Where the player starts, in metres from the middle of the yard.
const STARTING_LINE: f32 = 14.0;
/// From one truck's nose to the next one's tail.
const GAP: f32 = 7.0;
/// They stand this far to either side of the lane's middle in turn, so that the player sees each.
const STAGGER: f32 = 1.2;
/// Where somebody is in the way, so many places further on are tried, this many metres apart.
const TRIES: (u8, f32) = (12, 10.0);

/// Puts the player last and the fastest rival first, and returns how many rivals there are. The
/// camera cuts to the line, so no truck is seen to move.
pub(super) fn line_up(world: &mut World, load: &Load, town: usize, route: Route) -> u32 {
    let entrants = enter(world, load);
    let (crowd, land) = (Crowd::of(world), world.resource());
    let clear_from = |along: f32| {
        let mut places = (0..TRIES.0).map(|step| along + TRIES.1 * f32::from(step));
        places
            .find(|&it| crowd.has_room(&placing::on_route(land, &route, it, LANE)))
            .unwrap_or(along)
    };
    let (career, catalog) = (world.resource::<Career>(), world.resource::<Catalog>());
    let kind = catalog.trucks[&traffic::fleet_kind(career, catalog)].clone();
    let mut along = clear_from(STARTING_LINE);
    let own = placing::on_route(land, &route, along, LANE);
    let places: Vec<f32> = (entrants.iter())
        .map(|_| {
            along = clear_from(along + kind.length() + GAP);
            along
        })
        .collect();
    for (row, ((id, rival), &along)) in entrants.into_iter().zip(&places).enumerate() {
        let motorist = world.resource_scope(|world, mut traffic: Mut<Traffic>| {
            let network = world.resource::<Network>();
            let road = network.road_toward(town, route.via.unwrap_or(route.town))?;
            let course = Course::on(network, Leg { road: road.id, from: town }, along);
            let mut motorist = traffic.enrol(&kind.id, course, Temper::racing(rival.pace));
            motorist.head_through(network, route.via, route.town, &mut traffic.firm_chance);
            (motorist.id, motorist.kilograms) = (id, load.kilograms.min(kind.payload as u32));
            motorist.right = LANE + if row % 2 == 0 { STAGGER } else { -STAGGER };
            motorist.parks = Some(motorist.metres_left());
            Some(motorist)
        });
        if let Some(motorist) = motorist {
            let has_body = along < world.resource::<Traffic>().reach;
            let body = has_body.then(|| motorist.state(world.resource()));
            motorist.spawn(world, Some(rival), body);
        }
    }
    placing::move_player(world, &own, route);
    places.len() as u32
}

/// Takes the nearest trucks off the road, of different firms if it can. Returns the id and the
/// orders of each, the slowest first.
fn enter(world: &mut World, load: &Load) -> Vec<(u32, Rival)> {
    let (player, mut nearby) = (traffic::player_place(world), Vec::new());
    rivals::end_race(world);
    for (entity, rival, motorist) in world.query::<(Entity, &Rival, &Motorist)>().iter(world) {
        let metres = motorist.place().distance(player);
        nearby
            .extend((metres < NEARBY).then(|| (metres as u32, motorist.id, entity, rival.clone())));
    }
    let mut entrants: Vec<(u32, Rival)> = Vec::new();
    while entrants.len() < MOST_RACERS {
        let rank = |&index: &usize| {
            let (metres, id, _, rival) = &nearby[index];
            (entrants.iter().any(|(_, it)| it.firm == rival.firm), *metres, *id)
        };
        let Some(best) = (0..nearby.len()).min_by_key(rank) else { break };
        let (_, id, entity, mut rival) = nearby.remove(best);
        world.despawn(entity);
        let firms = &world.resource::<Catalog>().terms.firms;
        if let Some((least, most)) = firms.iter().find(|it| it.id == rival.firm).map(|it| it.pace) {
            rival.pace = world.resource_mut::<Traffic>().firm_chance.real(least..most);
        }
        entrants.push((id, Rival { load: load.clone(), is_racing: true, ..rival }));
    }
    entrants.sort_by(|a, b| a.1.pace.total_cmp(&b.1.pace));
    entrants
}

/// The racers are parked until the countdown ends.
pub(super) fn release(career: Res<Career>, mut rivals: Query<(&Rival, &mut Motorist)>) {
    if career.job.as_ref().is_some_and(|job| job.countdown == 0) {
        for (_, mut motorist) in rivals.iter_mut().filter(|(rival, _)| rival.is_racing) {
            motorist.parks = None;
        }
    }
}
