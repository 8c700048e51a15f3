//! The vehicles' models: bodies, trailers, wheels, cabs and shadows.

use bevy::prelude::*;
use rapier3d::control::Wheel;

use super::{
    SIGHT, Viewpoint, lamps,
    loads::Bed,
    looks::Looks,
    paintshop::{Coachwork, PRIMER, Paintshop},
    shadows::Shadow,
};
use crate::{
    base::pose::Pose,
    client::{
        camera::Eye,
        effects::PopIn,
        models::Models,
        paint::{Paints, Tint, shown_if},
    },
    games::truck::sim::{Catalog, Motorist, Player, Rival, Truck},
};

/// Further from the camera than this, a vehicle is one simple mesh.
const DETAIL_REACH: f32 = 120.0;
/// From the driver's eyes.
const STEERING_COLUMN: Vec3 = Vec3::new(0.0, -0.5, 0.72);
const SPEED_DIAL: Vec3 = Vec3::new(0.085, -0.485, 0.915);
const REV_DIAL: Vec3 = Vec3::new(-0.085, -0.485, 0.915);
/// In metres a second.
const SPEED_DIAL_END: f32 = 36.0;
/// The radians that a needle swings to either side of upright.
const NEEDLE_SWING: f32 = 2.1;

/// The kind of vehicle that its children show.
#[derive(Component)]
pub(super) struct Dressed(String);

/// The vehicle that a part belongs to, which is not the parent of a trailer's parts.
#[derive(Component, Clone, Copy)]
pub(super) struct PartOf(pub Entity);

#[derive(Component, Clone, Copy)]
pub(super) enum Part {
    Body,
    Trailer,
    /// Its index, and how much larger than it rolls it is drawn.
    Wheel(usize, f32),
    TrailerWheel(usize),
    Cockpit,
    SteeringWheel,
    SpeedNeedle,
    RevNeedle,
}

pub(super) fn dress(
    mut commands: Commands,
    (models, paints): (Res<Models>, Res<Paints>),
    (looks, catalog): (Res<Looks>, Res<Catalog>),
    mut paintshop: Paintshop,
    trucks: Query<(Entity, &Truck, &Pose, Option<&Dressed>)>,
    drivers: Query<(Has<Player>, Option<&Rival>, Option<&Motorist>)>,
) {
    for (entity, truck, pose, dressed) in &trucks {
        let kind = &truck.kind;
        if dressed.is_some_and(|dressed| dressed.0 == kind.id) {
            continue;
        }
        let (Some(look), Ok((is_player, rival, motorist))) = (looks.of(truck), drivers.get(entity))
        else {
            continue;
        };
        let firm = catalog.terms.firms.iter().find(|firm| rival.is_some_and(|r| r.firm == firm.id));
        let any_paint = || look.paints.get(motorist?.id as usize % look.paints.len().max(1));
        let paint = firm.map(|firm| &firm.color).or_else(any_paint).map_or(PRIMER, String::as_str);

        commands
            .entity(entity)
            .despawn_related::<Children>()
            .insert((
                Dressed(kind.id.clone()),
                Transform::from_translation(pose.position).with_rotation(pose.rotation),
                Visibility::default(),
            ))
            .insert_if(PopIn::default(), || !looks.is_added());
        let part = |parent, part| (ChildOf(parent), PartOf(entity), part, Tint::NONE);
        let mut body = |name: &str, axles| {
            let coachwork = paintshop.body(name, paint, kind, axles);
            (Mesh3d(coachwork.near.clone()), paints.solid.clone(), coachwork)
        };
        commands.spawn((part(entity, Part::Body), body(&kind.id, &kind.axles)));
        let (front, back) = look.wheels.unwrap_or((1.0, 1.0));
        for index in 0..truck.wheels().len() {
            let wheel = Part::Wheel(index, if index < 2 { front } else { back });
            commands.spawn((part(entity, wheel), models.solid("wheel")));
        }
        let mut rear = entity;
        if let Some(trailer) = &kind.trailer {
            let model = body(&format!("{}-trailer", kind.id), &trailer.axles);
            rear = commands.spawn((part(entity, Part::Trailer), model)).id();
            for index in 0..truck.trailer_wheels().len() {
                commands.spawn((part(rear, Part::TrailerWheel(index)), models.solid("wheel")));
            }
        }
        lamps::fit(&mut commands, &models, look, entity, rear);
        if let Some(cab) = &look.cab {
            commands.spawn((ChildOf(rear), PartOf(entity), Bed::of(cab)));
            if is_player {
                let cockpit = models.solid(&format!("{}-cockpit", kind.id));
                commands.spawn((part(entity, Part::Cockpit), cockpit));
                for (moving, model, at) in [
                    (Part::SteeringWheel, "steering-wheel", STEERING_COLUMN),
                    (Part::SpeedNeedle, "needle", SPEED_DIAL),
                    (Part::RevNeedle, "needle", REV_DIAL),
                ] {
                    let place = Transform::from_translation(cab.seat + at);
                    commands.spawn((part(entity, moving), models.solid(model), place));
                }
            }
        }
        for is_trailers in [false, true].into_iter().filter(|_| dressed.is_none()) {
            commands.spawn((Shadow { of: entity, is_trailers }, models.shadow(1.0)));
        }
    }
}

fn is_near(eye: &Eye, place: &Transform) -> bool {
    eye.transform.translation.distance(place.translation) < DETAIL_REACH
}

/// The haze hides a vehicle before it is left out.
pub(super) fn simplify(
    eye: Res<Eye>,
    mut trucks: Query<(&Transform, &mut Visibility), With<Dressed>>,
    mut bodies: Query<(&PartOf, &Coachwork, &mut Mesh3d)>,
) {
    for (place, mut visibility) in &mut trucks {
        let distance = eye.transform.translation.distance(place.translation);
        visibility.set_if_neq(shown_if(distance < SIGHT));
    }
    for (owner, coachwork, mut mesh) in &mut bodies {
        let Ok((place, _)) = trucks.get(owner.0) else { continue };
        let wanted = if is_near(&eye, place) { &coachwork.near } else { &coachwork.far };
        mesh.set_if_neq(Mesh3d(wanted.clone()));
    }
}

fn wheel_place(wheel: &Wheel, size: f32) -> Transform {
    let drop = wheel.raycast_info().suspension_length + (1.0 - size) * wheel.radius;
    Transform {
        translation: wheel.chassis_connection_point_cs - Vec3::Y * drop,
        rotation: Quat::from_rotation_y(wheel.steering)
            * Quat::from_rotation_x(wheel.rotation / size),
        scale: Vec3::splat(size * wheel.radius),
    }
}

fn needle_turn(share: f32) -> Quat {
    Quat::from_rotation_z(NEEDLE_SWING * (2.0 * share.min(1.0) - 1.0))
}

pub(super) fn move_parts(
    (viewpoint, eye): (Res<Viewpoint>, Res<Eye>),
    trucks: Query<(&Truck, &Transform, Has<Player>)>,
    mut parts: Query<(&Part, &PartOf, &mut Transform, &mut Visibility), Without<Truck>>,
) {
    for (part, owner, mut place, mut visibility) in &mut parts {
        let Ok((truck, truck_place, is_player)) = trucks.get(owner.0) else { continue };
        let is_inside = viewpoint.is_in_cab && is_player;
        let mut turn = |wheel: Option<&Wheel>, size| {
            let wheel = wheel.filter(|_| is_near(&eye, truck_place) && !is_inside);
            wheel.map(|wheel| *place = wheel_place(wheel, size)).is_some()
        };
        visibility.set_if_neq(shown_if(match *part {
            Part::Body => !is_inside,
            Part::Cockpit => is_inside,
            Part::Wheel(index, size) => turn(truck.wheels().get(index), size),
            Part::TrailerWheel(index) => turn(truck.trailer_wheels().get(index), 1.0),
            Part::Trailer => {
                *place = truck.trailer_place().unwrap_or_default();
                true
            }
            Part::SteeringWheel => {
                place.rotation =
                    Quat::from_rotation_x(0.45) * Quat::from_rotation_z(1.5 * truck.steering);
                is_inside
            }
            Part::SpeedNeedle => {
                place.rotation = needle_turn(truck.speed.abs() / SPEED_DIAL_END);
                is_inside
            }
            Part::RevNeedle => {
                let revs = if truck.is_running() { 0.1 + 0.8 * truck.revs } else { 0.0 };
                place.rotation = needle_turn(revs);
                is_inside
            }
        }));
    }
}
