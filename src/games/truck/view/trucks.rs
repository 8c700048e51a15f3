//! The trucks' models: bodies, loads, wheels, lights and shadows.

use bevy::prelude::*;

use super::Viewpoint;
use crate::{
    base::{owned::Owned, pose::Pose},
    client::{
        effects::PopIn,
        models::Models,
        paint::{Mood, Tint},
    },
    games::truck::sim::{Career, Gear, Rival, Truck},
};

/// The middle of the bed, where the load stands.
pub(super) const BED: Vec3 = Vec3::new(0.0, 1.42, -1.6);
const STEERING_COLUMN: Vec3 = Vec3::new(0.42, 2.2, 1.72);

#[derive(Component, Clone, Copy)]
pub(super) enum Part {
    Body,
    Wheel(usize),
    BrakeLights,
    ReversingLights,
    Cockpit,
    SteeringWheel,
}

/// The cargo that a truck is shown with.
#[derive(Component, Default)]
pub(super) struct Shown(Option<(String, Entity)>);

/// It stays flat on the road while its truck leans.
#[derive(Component)]
#[require(Owned)]
pub(super) struct ShadowOf(Entity);

pub(super) fn dress(
    mut commands: Commands,
    models: Res<Models>,
    trucks: Query<(Entity, &Truck, &Pose, Option<&Rival>), Without<Shown>>,
) {
    for (entity, truck, pose, rival) in &trucks {
        let body = rival.map_or("truck".to_owned(), |rival| format!("truck-{}", rival.firm));
        let mut parts = vec![
            (Part::Body, body.as_str()),
            (Part::BrakeLights, "brake-lights"),
            (Part::ReversingLights, "reversing-lights"),
        ];
        parts.extend((0..truck.wheels().len()).map(|wheel| (Part::Wheel(wheel), "wheel")));
        if rival.is_none() {
            parts.extend([(Part::Cockpit, "cockpit"), (Part::SteeringWheel, "steering-wheel")]);
        }
        commands.entity(entity).insert((
            Shown::default(),
            Transform::from_translation(pose.position).with_rotation(pose.rotation),
            Visibility::default(),
        ));
        for (part, model) in parts {
            commands.spawn((ChildOf(entity), part, models.solid(model), Tint::NONE));
        }
        commands.spawn((ShadowOf(entity), models.shadow(1.0)));
    }
}

pub(super) fn show_loads(
    mut commands: Commands,
    (career, models): (Res<Career>, Res<Models>),
    mut trucks: Query<(Entity, &mut Shown, Option<&Rival>)>,
) {
    for (entity, mut shown, rival) in &mut trucks {
        let load = rival.map(|rival| &rival.load).or(career.job.as_ref().map(|job| &job.load));
        if shown.0.as_ref().map(|(cargo, _)| cargo) == load.map(|load| &load.cargo) {
            continue;
        }
        if let Some((_, old)) = shown.0.take() {
            commands.entity(old).despawn();
        }
        if let Some(load) = load {
            let model = models.solid(&format!("cargo-{}", load.cargo));
            let mut cargo = commands.spawn((
                ChildOf(entity),
                model,
                Transform::from_translation(BED),
                Tint::NONE,
            ));
            cargo.insert_if(PopIn::default(), || career.is_held());
            shown.0 = Some((load.cargo.clone(), cargo.id()));
        }
    }
}

pub(super) fn move_parts(
    viewpoint: Res<Viewpoint>,
    trucks: Query<(&Truck, Has<Rival>)>,
    mut parts: Query<(&Part, &ChildOf, &mut Transform, &mut Visibility)>,
) {
    for (part, parent, mut place, mut visibility) in &mut parts {
        let Ok((truck, is_rival)) = trucks.get(parent.parent()) else { continue };
        let is_inside = viewpoint.is_in_cab && !is_rival;
        let is_shown = match *part {
            Part::Body => !is_inside,
            Part::Cockpit => is_inside,
            Part::BrakeLights => truck.controls.brake > 0.0 || truck.handbrake,
            Part::ReversingLights => truck.gear == Gear::Reverse,
            Part::Wheel(index) => {
                let wheel = &truck.wheels()[index];
                place.translation = wheel.chassis_connection_point_cs
                    - Vec3::Y * wheel.raycast_info().suspension_length;
                place.rotation =
                    Quat::from_rotation_y(wheel.steering) * Quat::from_rotation_x(wheel.rotation);
                true
            }
            Part::SteeringWheel => {
                place.translation = STEERING_COLUMN;
                place.rotation =
                    Quat::from_rotation_x(0.45) * Quat::from_rotation_z(1.5 * truck.steering);
                is_inside
            }
        };
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
    }
}

pub(super) fn cast_shadows(
    mut commands: Commands,
    mood: Res<Mood>,
    trucks: Query<(&Truck, &Transform)>,
    mut shadows: Query<(Entity, &ShadowOf, &mut Transform), Without<Truck>>,
) {
    let away_from_sun = -0.9 * mood.toward_sun;
    for (entity, owner, mut shadow) in &mut shadows {
        let Ok((truck, place)) = trucks.get(owner.0) else {
            commands.entity(entity).despawn();
            continue;
        };
        let contacts = truck
            .wheels()
            .iter()
            .map(|wheel| wheel.raycast_info())
            .filter(|contact| contact.is_in_contact);
        let Some(contact) =
            contacts.max_by(|a, b| a.contact_normal_ws.y.total_cmp(&b.contact_normal_ws.y))
        else {
            shadow.scale = Vec3::splat(0.001);
            continue;
        };
        let normal = contact.contact_normal_ws;
        *shadow = Transform {
            translation: place.translation
                + away_from_sun.reject_from(normal)
                + normal * (0.13 + (contact.contact_point_ws - place.translation).dot(normal)),
            rotation: Quat::from_rotation_arc(*place.up(), normal) * place.rotation,
            scale: Vec3::new(2.6, 1.0, 5.6),
        };
    }
}
