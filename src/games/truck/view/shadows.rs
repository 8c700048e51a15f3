//! The vehicles' blob shadows.

use bevy::prelude::*;
use rapier3d::control::Wheel;

use super::looks::rear_frame;
use crate::{
    base::owned::Owned,
    client::paint::{Mood, shown_if},
    games::truck::sim::Truck,
};

/// It stays flat on the road while its vehicle leans.
#[derive(Component)]
#[require(Owned)]
pub(super) struct Shadow {
    pub of: Entity,
    pub is_trailers: bool,
}

pub(super) fn cast(
    mut commands: Commands,
    mood: Res<Mood>,
    trucks: Query<(&Truck, &Transform)>,
    mut shadows: Query<(Entity, &Shadow, &mut Transform, &mut Visibility), Without<Truck>>,
) {
    for (entity, owner, mut shadow, mut visibility) in &mut shadows {
        let Ok((truck, place)) = trucks.get(owner.of) else {
            commands.entity(entity).despawn();
            continue;
        };
        let (wheels, size, place) = match &truck.kind.trailer {
            _ if !owner.is_trailers => (truck.wheels(), truck.kind.size, *place),
            Some(trailer) => (truck.trailer_wheels(), trailer.size, rear_frame(truck, place)),
            None => (&[][..], Vec3::ZERO, *place),
        };
        let contact = (wheels.iter().map(Wheel::raycast_info))
            .filter(|contact| contact.is_in_contact)
            .max_by(|a, b| a.contact_normal_ws.y.total_cmp(&b.contact_normal_ws.y));
        visibility.set_if_neq(shown_if(contact.is_some()));
        let Some(contact) = contact else { continue };
        let normal = contact.contact_normal_ws;
        *shadow = Transform {
            translation: place.translation - (0.35 * size.y * mood.toward_sun).reject_from(normal)
                + normal * (0.13 + (contact.contact_point_ws - place.translation).dot(normal)),
            rotation: Quat::from_rotation_arc(*place.up(), normal) * place.rotation,
            scale: Vec3::new(size.x, 1.0, 0.75 * size.z),
        };
    }
}
