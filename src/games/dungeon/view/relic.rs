//! The relic hovers over its square, and then over its bearer.

use bevy::prelude::*;

use super::{Playback, Token};
use crate::{
    base::owned::Owned,
    client::{effects::ViewTime, models::Models},
    games::dungeon::sim::Relic,
};

#[derive(Component)]
#[require(Owned)]
pub(super) struct Chalice;

pub(super) fn open(mut commands: Commands, models: Res<Models>) {
    commands.spawn((
        Chalice,
        models.solid("relic"),
        Transform::from_scale(Vec3::ZERO),
        Visibility::Hidden,
    ));
}

pub(super) fn hover(
    time: ViewTime,
    playback: Res<Playback>,
    tokens: Query<(&Token, &Transform), Without<Chalice>>,
    chalice: Single<(&mut Transform, &mut Visibility), With<Chalice>>,
) {
    let (mut place, mut visibility) = chalice.into_inner();
    let above = |(token, place): (&Token, &Transform)| {
        (place.translation + Vec3::new(0.4, token.height, -0.3), 0.65)
    };
    let aim = match playback.table.quest.relic {
        Relic::Unseen => None,
        Relic::Lying(cell) => Some((
            cell.centre()
                + Vec3::Y * if playback.table.figure_at(cell).is_some() { 1.8 } else { 0.2 },
            1.1,
        )),
        Relic::Carried(hero) => tokens.iter().find(|(token, _)| token.id == hero).map(above),
    };
    let Some((at, size)) = aim else { return };
    if visibility.set_if_neq(Visibility::Inherited) {
        (place.translation, place.scale) = (at, Vec3::splat(0.01));
    }
    place.translation.smooth_nudge(
        &(at + 0.07 * (2.5 * time.elapsed()).sin() * Vec3::Y),
        8.0,
        time.delta(),
    );
    place.scale.smooth_nudge(&Vec3::splat(size), 8.0, time.delta());
    place.rotation = Quat::from_rotation_y(1.5 * time.elapsed());
}
