//! What the driver hears all the time: the engine, the tyres and other vehicles.

use std::collections::HashSet;

use bevy::prelude::*;

use super::looks::Looks;
use crate::{
    base::owned::Own,
    client::{
        audio::{Hum, Sound},
        effects::ViewTime,
    },
    games::truck::sim::{Gear, Player, Truck, WATER_LEVEL},
};

/// A vehicle is heard from when it is this many seconds from passing.
const PASSING_LEAD: f32 = 0.35;
const SECONDS_BETWEEN_HORNS: f32 = 6.0;

#[derive(Resource, Default)]
pub(super) struct Hearing {
    passing: HashSet<Entity>,
    next_horn: f32,
    next_beep: f32,
    next_gravel: f32,
    was_braking: bool,
    was_wet: bool,
}

pub(super) fn open(mut commands: Commands) {
    commands.own(Hum { name: default(), volume: 0.0, pitch: 0.7 });
    commands.own(Hearing::default());
}

pub(super) fn rev(
    time: ViewTime,
    looks: Res<Looks>,
    truck: Single<&Truck, With<Player>>,
    mut hum: ResMut<Hum>,
) {
    if let Some(cab) = looks.cab(&truck) {
        hum.name.clone_from(&cab.engine);
    }
    let volume = 0.2 + 0.15 * truck.revs + 0.3 * truck.controls.throttle;
    hum.pitch.smooth_nudge(&(0.7 + 1.15 * truck.revs), 12.0, time.delta());
    hum.volume.smooth_nudge(&if truck.is_running() { volume } else { 0.0 }, 6.0, time.delta());
}

/// Whether it is time again for a sound that repeats.
fn is_due(next: &mut f32, now: f32, period: f32) -> bool {
    // The view's clock wraps, which leaves `next` far ahead.
    let is_due = !(now..=now + period).contains(next);
    if is_due {
        *next = now + period;
    }
    is_due
}

pub(super) fn own_truck(
    time: ViewTime,
    player: Single<(&Truck, &Transform), With<Player>>,
    mut hearing: ResMut<Hearing>,
    mut sounds: MessageWriter<Sound>,
) {
    let ((truck, place), now) = (*player, time.elapsed());
    let (speed, is_wet) = (truck.speed.abs(), place.translation.y < WATER_LEVEL);
    let is_braking = (truck.controls.brake > 0.8 || truck.handbrake) && speed > 7.0;
    let is_backing = truck.gear == Gear::Reverse && speed > 0.5;
    let due = [
        ("brakes", is_braking && !hearing.was_braking),
        ("splash", is_wet && !hearing.was_wet),
        (
            "gravel",
            truck.off_road > 0.3 && speed > 2.5 && is_due(&mut hearing.next_gravel, now, 0.08),
        ),
        ("reversing", is_backing && is_due(&mut hearing.next_beep, now, 0.7)),
    ];
    sounds.write_batch(due.into_iter().filter(|(_, due)| *due).map(|(name, _)| Sound::new(name)));
    (hearing.was_braking, hearing.was_wet) = (is_braking, is_wet);
}

/// Others rush by, and hoot at a player who comes at them or runs into them.
pub(super) fn traffic(
    time: ViewTime,
    looks: Res<Looks>,
    player: Single<(&Truck, &Transform), With<Player>>,
    others: Query<(Entity, &Truck, &Transform), Without<Player>>,
    mut hearing: ResMut<Hearing>,
    mut sounds: MessageWriter<Sound>,
) {
    let (own, own_place) = *player;
    let mut passing = HashSet::new();
    for (entity, truck, place) in &others {
        let offset = own_place.translation - place.translation;
        let velocity = place.back() * truck.speed - own_place.back() * own.speed;
        let speed = velocity.length().max(0.1);
        let (seconds, miss) =
            (offset.dot(velocity) / speed.powi(2), offset.reject_from(velocity).length());
        let depth = (1500.0 / truck.kind.mass).powf(0.2);
        if speed > 7.0 && seconds.abs() < PASSING_LEAD && miss < 12.0 {
            passing.insert(entity);
            if !hearing.passing.contains(&entity) {
                let volume = (speed / 40.0).min(1.0) * (1.0 - miss / 14.0);
                sounds.write(Sound::new("pass").volume(volume).pitch(depth));
            }
        }
        let is_head_on = speed > 12.0
            && (0.0..1.4).contains(&seconds)
            && miss < 1.8
            && place.back().dot(offset) > 0.0;
        let is_hit = own.knock.length() > 1.0 && offset.length() < own.kind.length() + 3.0;
        if let Some(look) = looks.of(truck).filter(|_| is_head_on || is_hit)
            && is_due(&mut hearing.next_horn, time.elapsed(), SECONDS_BETWEEN_HORNS)
        {
            sounds.write(Sound::new(&look.horn).volume(0.6));
        }
    }
    hearing.passing = passing;
}
