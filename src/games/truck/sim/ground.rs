//! The country as Rapier sees it: the ground, the paving on it, and all that is solid.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use rapier3d::{
    math::Pose,
    parry::utils::Array2,
    prelude::{Collider, ColliderBuilder, SharedShape},
};

use super::{CELL, Catalog, Land, Network, Road, Scenery};
use crate::base::physics::Physics;

/// A road carries wheels this far beyond its asphalt.
const SHOULDER: f32 = 1.4;
/// Above its surface, a collider's user data names the road with which it closes, counted from 1.
const ROAD_SHIFT: u32 = 8;

/// What a wheel can roll on. It is kept in a collider's user data.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Surface {
    Turf = 1,
    Paving = 2,
}

impl Surface {
    pub fn of(collider: &Collider) -> Option<Self> {
        [Self::Turf, Self::Paving]
            .into_iter()
            .find(|&surface| collider.user_data as u8 == surface as u8)
    }
}

pub(super) fn build(
    network: &Network,
    land: &Land,
    scenery: &Scenery,
    catalog: &Catalog,
) -> Physics {
    let mut physics = Physics::new(Vec3::NEG_Y * 9.81);
    let side = land.ground.side();
    let size = (side - 1) as f32 * CELL;
    let turf = ColliderBuilder::heightfield(
        Array2::new(side, side, land.ground.values().to_vec()),
        Vec3::new(size, 1.0, size),
    );
    physics.insert_collider(turf.user_data(Surface::Turf as u128), None);
    if let Some(paving) = paving(&lasting_strips(network), land) {
        physics.insert_collider(paving.user_data(Surface::Paving as u128), None);
    }
    for road in &network.roads {
        let [first, last] = road.barriers();
        if let Some(paving) = paving(&[edges(road, first..=last)], land) {
            physics.insert_collider(paving.user_data(tag(road) | Surface::Paving as u128), None);
        }
        for (pose, shape) in blocks(&Scenery::roadworks(road, land), catalog) {
            let barrier = ColliderBuilder::new(shape).position(pose).friction(0.05);
            physics.insert_collider(barrier.user_data(tag(road)).enabled(false), None);
        }
    }
    physics.insert_collider(solids(scenery, catalog, size).friction(0.05), None);
    // Rays find a collider only once it has been through a step.
    physics.step();
    physics
}

/// Digs up and bars the roads that are closed, and restores those that are open.
pub(super) fn follow_closures(network: Res<Network>, mut physics: ResMut<Physics>) {
    if !network.is_changed() {
        return;
    }
    let road_of = |collider: &Collider| {
        network.roads.get(((collider.user_data >> ROAD_SHIFT) as usize).checked_sub(1)?)
    };
    let parts: Vec<_> = physics
        .colliders
        .iter()
        .filter_map(|(handle, collider)| Some((handle, road_of(collider)?)))
        .collect();
    for (handle, road) in parts {
        let collider = &mut physics.colliders[handle];
        if Surface::of(collider).is_some() {
            let surface = if road.is_closed { Surface::Turf } else { Surface::Paving };
            collider.user_data = tag(road) | surface as u128;
        } else {
            collider.set_enabled(road.is_closed);
        }
    }
}

fn tag(road: &Road) -> u128 {
    (road.id as u128 + 1) << ROAD_SHIFT
}

/// The left and right edge at each of these points.
fn edges(road: &Road, points: RangeInclusive<usize>) -> Vec<[Vec2; 2]> {
    let reach = road.half_width() + SHOULDER;
    points.map(|index| [road.beside(index, -reach), road.beside(index, reach)]).collect()
}

/// The paving that never closes: yards, junctions, the mouths of roads, and forecourts.
fn lasting_strips(network: &Network) -> Vec<Vec<[Vec2; 2]>> {
    let mouths = network.roads.iter().flat_map(|road| {
        let [first, last] = road.barriers();
        [edges(road, 0..=first), edges(road, last..=road.points.len() - 1)]
    });
    let discs = network.nodes.iter().map(|node| {
        let rim = |step: i32| {
            node.at
                + Vec2::from_angle(step as f32 * std::f32::consts::PI / 9.0 + 0.17)
                    * (node.radius() + SHOULDER)
        };
        (0..9).map(|step| [rim(step), rim(-1 - step)]).collect()
    });
    mouths
        .chain(discs)
        .chain(network.services.iter().map(|service| service.paving(network)))
        .collect()
}

fn paving(strips: &[Vec<[Vec2; 2]>], land: &Land) -> Option<ColliderBuilder> {
    let (mut corners, mut faces) = (Vec::new(), Vec::new());
    for strip in strips {
        let first = corners.len() as u32;
        corners.extend(strip.iter().flatten().map(|&at| land.on_road(at)));
        faces.extend((first..corners.len() as u32 - 2).map(|at| [at, at + 1, at + 2]));
    }
    ColliderBuilder::trimesh(corners, faces).ok()
}

fn block(centre: Vec3, rotation: Quat, half: Vec3) -> (Pose, SharedShape) {
    (Pose::from_parts(centre, rotation), SharedShape::cuboid(half.x, half.y, half.z))
}

fn blocks(scenery: &Scenery, catalog: &Catalog) -> impl Iterator<Item = (Pose, SharedShape)> {
    scenery.props.iter().filter_map(|prop| {
        let half = *catalog.solids.get(&prop.model)? * prop.place.scale / 2.0;
        Some(block(prop.place.translation + Vec3::Y * half.y, prop.place.rotation, half))
    })
}

/// One collider for all of them, so that a step costs the same however many trees there are.
fn solids(scenery: &Scenery, catalog: &Catalog, map_size: f32) -> ColliderBuilder {
    let fence = (0..4).map(|side| {
        let rotation = Quat::from_rotation_y(side as f32 * std::f32::consts::FRAC_PI_2);
        block(rotation * Vec3::Z * map_size / 2.0, rotation, Vec3::new(map_size / 2.0, 400.0, 20.0))
    });
    ColliderBuilder::compound(blocks(scenery, catalog).chain(fence).collect())
}
