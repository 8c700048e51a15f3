//! In a party, a ring and a pointer go to the hero whose turn it is, and the others stand in shade.

use bevy::prelude::*;

use super::{Playback, Token};
use crate::{
    base::owned::Owned,
    client::{
        effects::{Flash, ViewTime},
        models::Models,
        paint::{Tint, shown_if},
    },
    games::dungeon::sim::Stage,
};

const SHADE: LinearRgba = LinearRgba::rgb(0.02, 0.02, 0.06);

#[derive(Component, Clone, Copy)]
#[require(Owned)]
pub(super) enum Spotlight {
    Halo,
    Pointer,
}

pub(super) fn open(mut commands: Commands, models: Res<Models>) {
    for (part, model) in [(Spotlight::Halo, "halo"), (Spotlight::Pointer, "pointer")] {
        commands.spawn((part, models.solid(model), Visibility::Hidden));
    }
}

pub(super) fn follow(
    time: ViewTime,
    playback: Res<Playback>,
    tokens: Query<(&Token, &Transform), Without<Spotlight>>,
    mut parts: Query<(&Spotlight, &mut Transform, &mut Visibility)>,
) {
    let table = &playback.table;
    let Some((token, hero)) = tokens.iter().find(|(token, _)| token.id == table.turn.hero) else {
        return;
    };
    let is_party = table.heroes().count() > 1 && !table.is_over();
    for (part, mut place, mut visibility) in &mut parts {
        let bob = 0.3 + 0.07 * (4.0 * time.elapsed()).sin();
        let (at, is_shown) = match part {
            Spotlight::Halo => (hero.translation.with_y(0.0), is_party),
            Spotlight::Pointer => (
                hero.translation + (token.height + bob) * Vec3::new(-0.06, 0.95, -0.29),
                is_party && playback.awaits_action(),
            ),
        };
        visibility.set_if_neq(shown_if(is_shown));
        place.translation.smooth_nudge(&at, 16.0, time.delta());
        place.rotation = Quat::from_rotation_y(time.elapsed());
    }
}

pub(super) fn shade(
    time: ViewTime,
    playback: Res<Playback>,
    tokens: Query<&Token, Without<Flash>>,
    mut bodies: Query<&mut Tint>,
) {
    let table = &playback.table;
    for token in tokens.iter().filter(|token| table.heroes().any(|hero| hero.id == token.id)) {
        let Ok(mut tint) = bodies.get_mut(token.body) else { continue };
        let is_waiting = token.id != table.turn.hero && table.stage == Stage::Acting;
        tint.color = SHADE;
        tint.amount.smooth_nudge(&if is_waiting { 0.55 } else { 0.0 }, 8.0, time.delta());
    }
}
