//! The lamps of vehicles and streets, and the light that they throw at night.

use bevy::prelude::*;

use super::{
    Viewpoint,
    daylight::Daylight,
    looks::{Look, Looks, rear_frame},
    trucks::PartOf,
};
use crate::{
    client::{
        camera::Eye,
        effects::ViewTime,
        models::Models,
        paint::{Beam, Lamp, MAX_BEAMS, MAX_LAMPS, Mood, Tint, shown_if},
    },
    games::truck::sim::{Career, Gear, Player, Route, Scenery, Side, Truck, Turn},
};

const BLINKS_PER_SECOND: f32 = 1.5;
/// The player's truck signals a turn of its route this many metres before it.
const SIGNAL_METRES: f32 = 70.0;
/// Beyond this a lit lamp grows with distance, or it would be less than a pixel.
const GLARE_METRES: f32 = 55.0;
/// No light is thrown by what is further away than this.
const LIGHT_REACH: f32 = 150.0;
/// Under the head of a street lamp, in its own frame.
const STREET_LIGHT: Vec3 = Vec3::new(0.0, 5.0, 2.5);

#[derive(Clone, Copy)]
enum Purpose {
    Head,
    Tail,
    /// Dark, behind the rear lamps, which would be lost on red paint.
    Housing,
    Reversing,
    Indicator(Side),
}

/// All share one mesh, and get their colour from a tint.
#[derive(Component)]
pub(super) struct Bulb {
    purpose: Purpose,
    size: Vec3,
}

/// `rear` carries the tail lights: the vehicle itself, or its trailer.
pub(super) fn fit(
    commands: &mut Commands,
    models: &Models,
    look: &Look,
    own: Entity,
    rear: Entity,
) {
    for (side, mirror) in [(Side::Left, Vec3::ONE), (Side::Right, Vec3::new(-1.0, 1.0, 1.0))] {
        let indicator = Purpose::Indicator(side);
        for (purpose, parent, at, (width, height)) in [
            (Purpose::Head, own, look.head, (1.35, 1.35)),
            (indicator, own, look.head + Vec3::new(0.8, 0.9, -0.3) * look.lamp, (1.0, 0.8)),
            (Purpose::Housing, rear, look.tail + Vec3::new(0.0, 0.35, 0.1) * look.lamp, (2.0, 2.1)),
            (Purpose::Tail, rear, look.tail, (1.5, 0.9)),
            (indicator, rear, look.tail + Vec3::Y * 0.9 * look.lamp, (1.6, 0.8)),
            (Purpose::Reversing, rear, look.tail - Vec3::X * 1.25 * look.lamp, (0.8, 0.8)),
        ] {
            commands.spawn((
                (ChildOf(parent), PartOf(own)),
                Bulb { purpose, size: Vec3::new(width, height, 0.5) * look.lamp },
                (models.solid("vehicle-lamp"), Tint::NONE),
                Transform::from_translation(at * mirror),
            ));
        }
    }
}

fn players_signal(route: &Route) -> Option<Side> {
    match route.next_turn().filter(|&(_, metres)| metres < SIGNAL_METRES)?.0 {
        Turn::Left => Some(Side::Left),
        Turn::Right => Some(Side::Right),
        _ => None,
    }
}

pub(super) fn switch(
    time: ViewTime,
    (daylight, career): (Res<Daylight>, Res<Career>),
    (eye, viewpoint): (Res<Eye>, Res<Viewpoint>),
    route: Single<&Route, With<Player>>,
    trucks: Query<(&Truck, &Transform, Has<Player>)>,
    mut bulbs: Query<(&Bulb, &PartOf, &mut Transform, &mut Tint, &mut Visibility), Without<Truck>>,
) {
    let is_night = daylight.dark > 0.2;
    let is_blinking = (time.elapsed() * BLINKS_PER_SECOND).fract() < 0.55;
    let own_signal = players_signal(&route).filter(|_| career.depot.is_none());
    for (bulb, owner, mut place, mut tint, mut visibility) in &mut bulbs {
        let Ok((truck, truck_place, is_player)) = trucks.get(owner.0) else { continue };
        let signal = if is_player { own_signal } else { truck.signal };
        let is_in_trouble = truck.is_stranded() || !truck.is_running();
        let light = match bulb.purpose {
            _ if is_player && viewpoint.is_in_cab => None,
            Purpose::Housing => Some(([0.012, 0.012, 0.025], 1.0)),
            Purpose::Head => is_night.then_some(([1.0, 0.95, 0.7], 1.0)),
            Purpose::Tail if truck.is_braking() => Some(([1.0, 0.12, 0.06], 1.25)),
            Purpose::Tail if is_night => Some(([0.85, 0.02, 0.015], 1.0)),
            Purpose::Tail => Some(([0.4, 0.014, 0.014], 1.0)),
            Purpose::Reversing => (truck.gear == Gear::Reverse).then_some(([1.0; 3], 1.0)),
            Purpose::Indicator(side) => (is_blinking && (is_in_trouble || signal == Some(side)))
                .then_some(([1.0, 0.5, 0.02], 1.3)),
        };
        visibility.set_if_neq(shown_if(light.is_some()));
        let Some((color, swell)) = light else { continue };
        let distance = eye.transform.translation.distance(truck_place.translation);
        let glare = match bulb.purpose {
            Purpose::Housing => 1.0,
            // A signal is of use only if it is seen from afar, by day too.
            Purpose::Indicator(_) => (2.0 * distance / GLARE_METRES).clamp(1.0, 2.5),
            _ => 1.0.lerp((distance / GLARE_METRES).clamp(1.0, 3.5), daylight.dark),
        };
        tint.set_if_neq(Tint::all(LinearRgba::from_f32_array_no_alpha(color)));
        place.set_if_neq(place.with_scale(bulb.size * swell * glare));
    }
}

/// The `count` nearest, each with a strength that falls to nothing before another takes its place.
fn nearest<T>(lights: impl Iterator<Item = (f32, T)>, count: usize) -> Vec<(f32, T)> {
    let mut lights: Vec<_> = lights.filter(|(distance, _)| *distance < LIGHT_REACH).collect();
    lights.sort_by(|a, b| a.0.total_cmp(&b.0));
    let limit = lights.get(count).map_or(LIGHT_REACH, |(distance, _)| *distance);
    let faded = |(distance, light): (f32, T)| (((limit - distance) / 15.0).min(1.0), light);
    lights.into_iter().take(count).map(faded).collect()
}

pub(super) fn throw_light(
    (daylight, looks, scenery): (Res<Daylight>, Res<Looks>, Res<Scenery>),
    player: Single<(&Truck, &Transform), With<Player>>,
    others: Query<(&Truck, &Transform), Without<Player>>,
    mut mood: ResMut<Mood>,
) {
    let (mut beams, mut lamps) = (Vec::new(), Vec::new());
    let (truck, place) = *player;
    if daylight.dark > 0.0 {
        let beam = |truck: &Truck, place: &Transform, reach: f32, strength: f32| Beam {
            position: place.transform_point(Vec3::new(0.0, 0.9, truck.kind.nose())),
            direction: place.back(),
            reach,
            strength: strength * daylight.dark,
        };
        beams.extend((!truck.is_sunk).then(|| beam(truck, place, 95.0, 1.15)));
        // Those ahead matter more, since the camera looks that way.
        let middle = place.transform_point(Vec3::Z * 25.0);
        let others = others.iter().map(|other| (other.1.translation.distance(middle), other));
        let dipped = |(fade, (truck, place)): (f32, _)| beam(truck, place, 38.0, 0.75 * fade);
        beams.extend(nearest(others, MAX_BEAMS - 1).into_iter().map(dipped));

        let lamp = |position, reach, color: [f32; 3], strength: f32| Lamp {
            position,
            reach,
            color: LinearRgba::from_f32_array_no_alpha(color) * strength * daylight.dark,
            flicker: 0.0,
        };
        // A soft light from the camera's side keeps the player's own truck in its colours.
        let tail = looks.of(truck).map_or(Vec3::ZERO, |look| look.tail);
        let behind = rear_frame(truck, place).transform_point(Vec3::new(0.0, 6.0, tail.z - 2.5));
        lamps.push(lamp(behind, 19.0, [0.7, 0.68, 0.66], 1.0));
        let posts = (scenery.props.iter())
            .map(|prop| (prop.place.translation.distance(middle), prop))
            .filter(|(distance, prop)| *distance < LIGHT_REACH && prop.model == "lamp");
        lamps.extend(nearest(posts, MAX_LAMPS - 1).into_iter().map(|(fade, post)| {
            lamp(post.place.transform_point(STREET_LIGHT), 26.0, [1.5, 1.0, 0.42], fade)
        }));
    }
    if mood.beams != beams || mood.lamps != lamps {
        (mood.beams, mood.lamps) = (beams, lamps);
    }
}
