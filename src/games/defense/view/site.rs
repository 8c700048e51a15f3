//! Marks the chosen cell: the cursor, the ghost of the tower to build, and the ring of a range.

use bevy::prelude::*;

use crate::{
    base::owned::Owned,
    client::{
        effects::ViewTime,
        models::{Model, Models},
        paint::{Paints, Tint, shown_if},
    },
    games::defense::ui::{Field, Focus, Preview},
};

const REFUSED: LinearRgba = LinearRgba::rgb(1.0, 0.06, 0.04);
/// Shows a range on snow, where white is lost.
const RIM: LinearRgba = LinearRgba::new(0.01, 0.03, 0.2, 0.95);

#[derive(Component)]
pub(super) struct Ghost;

#[derive(Component)]
pub(super) struct Range;

#[derive(Component)]
pub(super) struct Cursor;

pub(super) fn set_up(
    mut commands: Commands,
    models: Res<Models>,
    paints: Res<Paints>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let white = |alpha: f32| LinearRgba::WHITE.with_alpha(alpha);
    let mut range = Model::ring((0.0, white(0.04)), (0.8, white(0.08)), 48);
    for (inner, outer) in [
        ((0.8, white(0.08)), (0.955, white(0.28))),
        ((0.955, white(0.95)), (0.978, white(0.95))),
        ((0.978, RIM), (1.005, RIM)),
    ] {
        range.add(&Model::ring(inner, outer, 48), Transform::IDENTITY);
    }
    let faded = Tint { opacity: 0.0, ..Tint::NONE };
    commands.spawn((
        Owned,
        Range,
        Mesh3d(meshes.add(range.glowing().mesh())),
        paints.glass.clone(),
        faded,
    ));
    commands.spawn((Owned, Ghost, models.solid("cursor"), Tint::NONE, Visibility::Hidden));
    commands.spawn((Owned, Cursor, models.solid("cursor"), Tint::NONE, Visibility::Hidden));
}

pub(super) fn place_ghost(
    time: ViewTime,
    models: Res<Models>,
    (focus, preview): (Res<Focus>, Res<Preview>),
    ghost: Single<(&mut Mesh3d, &mut Transform, &mut Tint, &mut Visibility), With<Ghost>>,
    cursor: Single<(&mut Transform, &mut Visibility), (With<Cursor>, Without<Ghost>)>,
) {
    let beat = (5.0 * time.elapsed()).sin();
    let (mut place, mut visibility) = cursor.into_inner();
    let marked = focus.cell.or(focus.hovered);
    visibility.set_if_neq(shown_if(marked.is_some()));
    if let Some(cell) = marked {
        *place =
            Transform::from_translation(cell.centre()).with_scale(Vec3::splat(1.0 + 0.04 * beat));
    }

    let (mut mesh, mut place, mut tint, mut visibility) = ghost.into_inner();
    visibility.set_if_neq(shown_if(preview.site.is_some()));
    let Some(site) = &preview.site else { return };
    mesh.set_if_neq(models.mesh(&site.kind.model(0)));
    place.translation = site.cell.centre().with_y(0.1 + 0.04 * beat);
    (tint.color, tint.amount) = if site.refusal.is_some() {
        (REFUSED, 0.6)
    } else {
        (LinearRgba::WHITE, 0.1 + 0.07 * beat)
    };
}

pub(super) fn place_range(
    time: ViewTime,
    (focus, preview, field): (Res<Focus>, Res<Preview>, Field),
    ring: Single<(&mut Transform, &mut Tint), With<Range>>,
) {
    let (mut place, mut tint) = ring.into_inner();
    let tower = focus.cell.or(focus.hovered).and_then(|cell| field.tower_at(cell));
    let planned = preview.site.as_ref().map(|site| (site.cell, site.kind.first.range));
    let range = planned.or(tower.map(|tower| (tower.cell, tower.tier().range)));
    tint.opacity.smooth_nudge(&f32::from(range.is_some()), 16.0, time.delta());
    let Some((cell, range)) = range else { return };
    let centre = cell.centre().with_y(0.04);
    if place.translation != centre {
        *place = Transform::from_translation(centre).with_scale(Vec3::splat(0.6));
    }
    place.scale.smooth_nudge(&Vec3::splat(range as f32 / 100.0), 18.0, time.delta());
    (tint.color, tint.amount) =
        (REFUSED, f32::from(preview.site.as_ref().is_some_and(|site| site.refusal.is_some())));
}
