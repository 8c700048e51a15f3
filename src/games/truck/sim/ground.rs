//! The country as Rapier sees it: the ground, the paving on it, and all that is solid.

use bevy::prelude::*;
use rapier3d::{
    math::Pose,
    parry::utils::Array2,
    prelude::{Collider, ColliderBuilder, SharedShape},
};

use super::{CELL, Catalog, Land, Network, Scenery};
use crate::base::physics::Physics;

/// A road carries wheels this far beyond its asphalt.
const SHOULDER: f32 = 1.4;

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
            .find(|&surface| collider.user_data == surface as u128)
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
    if let Some(paving) = paving(network, land) {
        physics.insert_collider(paving.user_data(Surface::Paving as u128), None);
    }
    physics.insert_collider(solids(scenery, catalog, size).friction(0.05), None);
    // Rays find a collider only once it has been through a step.
    physics.step();
    physics
}

fn paving(network: &Network, land: &Land) -> Option<ColliderBuilder> {
    let (mut corners, mut faces) = (Vec::new(), Vec::new());
    let mut strip = |edges: &mut dyn Iterator<Item = [Vec2; 2]>| {
        let first = corners.len() as u32;
        corners.extend(edges.flatten().map(|at| land.on_road(at)));
        faces.extend((first..corners.len() as u32 - 2).map(|at| [at, at + 1, at + 2]));
    };
    for road in &network.roads {
        let reach = road.half_width() + SHOULDER;
        strip(
            &mut (0..road.points.len())
                .map(|index| [road.beside(index, -reach), road.beside(index, reach)]),
        );
    }
    for node in &network.nodes {
        let rim = |step: i32| {
            node.at
                + Vec2::from_angle(step as f32 * std::f32::consts::PI / 9.0 + 0.17)
                    * (node.radius() + SHOULDER)
        };
        strip(&mut (0..9).map(|step| [rim(step), rim(-1 - step)]));
    }
    ColliderBuilder::trimesh(corners, faces).ok()
}

/// One collider for all of them, so that a step costs the same however many trees there are.
fn solids(scenery: &Scenery, catalog: &Catalog, map_size: f32) -> ColliderBuilder {
    let block = |centre: Vec3, rotation: Quat, half: Vec3| {
        (Pose::from_parts(centre, rotation), SharedShape::cuboid(half.x, half.y, half.z))
    };
    let props = scenery.props.iter().filter_map(|prop| {
        let half = *catalog.solids.get(&prop.model)? * prop.place.scale / 2.0;
        Some(block(prop.place.translation + Vec3::Y * half.y, prop.place.rotation, half))
    });
    let fence = (0..4).map(|side| {
        let rotation = Quat::from_rotation_y(side as f32 * std::f32::consts::FRAC_PI_2);
        block(rotation * Vec3::Z * map_size / 2.0, rotation, Vec3::new(map_size / 2.0, 400.0, 20.0))
    });
    ColliderBuilder::compound(props.chain(fence).collect())
}
