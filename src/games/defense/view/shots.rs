//! Shots on their way, and lightning.

use bevy::prelude::*;

use super::{enemies::middle_of, towers::muzzle};
use crate::{
    base::{
        clock::Clock,
        owned::{Own, Owned},
    },
    client::{
        effects::{ViewTime, anywhere},
        models::{Model, Models, Shape},
        paint::{Paints, shown_if},
    },
    games::defense::sim::{Battle, Outcome, Shot},
};

const BOLT_SECONDS: f32 = 0.22;
const MOST_BOLTS: usize = 120;
const KINKS_A_CELL: f32 = 3.0;

/// A glowing rod of length 1 along Z.
#[derive(Resource)]
pub(super) struct Rod(Handle<Mesh>);

/// One straight piece of a lightning stroke, with the share of its life that is left.
#[derive(Component)]
#[require(Owned)]
pub(super) struct Bolt(f32);

pub(super) fn set_up(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>) {
    let mut rod = Model::default();
    rod.shape(&Shape::Slab(0.15, 0.05, 1.1), Transform::IDENTITY, LinearRgba::rgb(0.1, 0.55, 1.0));
    rod.shape(&Shape::Slab(0.07, 0.09, 1.1), Transform::IDENTITY, LinearRgba::WHITE);
    commands.own(Rod(meshes.add(rod.glowing().mesh())));
}

pub(super) fn dress(
    mut commands: Commands,
    models: Res<Models>,
    shots: Query<(Entity, &Shot), Without<Mesh3d>>,
) {
    for (entity, shot) in &shots {
        let place = Transform::from_scale(Vec3::splat(1.0 + 0.18 * shot.upgrades as f32));
        commands.entity(entity).insert((
            models.solid(&format!("{}-shot", shot.kind.id)),
            place,
            Visibility::default(),
        ));
    }
}

pub(super) fn fly(
    (clock, battle): (Res<Clock>, Res<Battle>),
    mut shots: Query<(&Shot, &mut Transform, &mut Visibility)>,
) {
    for (shot, mut place, mut visibility) in &mut shots {
        // No tick follows the verdict, so they would hang in the air.
        visibility.set_if_neq(shown_if(battle.verdict().is_none()));
        let (from, to) = (
            shot.from.centre() + muzzle(shot.upgrades),
            shot.to.in_world() + middle_of(shot.is_skyward),
        );
        let lob = Vec3::Y * shot.kind.lob as f32 / 100.0;
        let at = |share: f32| from.lerp(to, share) + lob * 4.0 * share * (1.0 - share);
        let share = ((shot.age as f32 + clock.blend()) / shot.flight.max(1) as f32).min(1.0);
        place.translation = at(share);
        place.look_to(at(share) - at(share + 0.01), Vec3::Y);
    }
}

pub(super) fn strike_lightning(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    (rod, paints): (Res<Rod>, Res<Paints>),
    bolts: Query<(), With<Bolt>>,
) {
    let mut pieces = Vec::new();
    for outcome in outcomes.read() {
        let Outcome::Landed { shot, hits } = outcome else { continue };
        if shot.kind.shot_speed.is_some() {
            continue;
        }
        let mut from = shot.from.centre() + muzzle(shot.upgrades) + Vec3::Y * 0.2;
        for to in hits.iter().map(|hit| hit.at.in_world() + middle_of(hit.kind.flies)) {
            for left in (1..=(from.distance(to) * KINKS_A_CELL) as u32 + 1).rev() {
                let stray = anywhere();
                let kink =
                    if left == 1 { to } else { from.lerp(to, 1.0 / left as f32) + 0.36 * stray };
                let place =
                    Transform::from_translation(from.midpoint(kink)).looking_at(kink, Vec3::Y);
                pieces.push((
                    Bolt(1.0),
                    Mesh3d(rod.0.clone()),
                    paints.solid.clone(),
                    place.with_scale(Vec3::ONE.with_z(from.distance(kink).max(0.01))),
                ));
                from = kink;
            }
        }
    }
    pieces.truncate(MOST_BOLTS.saturating_sub(bolts.count()));
    commands.spawn_batch(pieces);
}

pub(super) fn fade_lightning(
    mut commands: Commands,
    time: ViewTime,
    mut bolts: Query<(Entity, &mut Bolt, &mut Transform)>,
) {
    for (entity, mut bolt, mut place) in &mut bolts {
        bolt.0 -= time.delta() / BOLT_SECONDS;
        let thickness = bolt.0.max(0.001).sqrt();
        (place.scale.x, place.scale.y) = (thickness, thickness);
        if bolt.0 <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
