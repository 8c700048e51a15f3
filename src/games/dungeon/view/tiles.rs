//! Tiles drop into place, and their torches burn.

use bevy::prelude::*;

use super::{Playback, masonry::Mason, scheme::Scheme};
use crate::{
    base::owned::Owned,
    client::{effects::ViewTime, models::Models, paint::Paints},
    games::dungeon::sim::{Board, Outcome, SIDE},
    grid::Cell,
};

const DROP_HEIGHT: f32 = 7.0;

#[derive(Component)]
#[require(Owned)]
pub(super) struct Tile {
    slot: Cell,
    /// The middle of its flames.
    pub(super) lamp: Vec3,
}

#[derive(Component)]
pub(super) struct Flame;

pub fn centre_of(slot: Cell) -> Vec3 {
    Board::corner_of(slot).centre() + Vec3::new(0.5, 0.0, 0.5) * (SIDE - 1) as f32
}

pub(super) fn build(
    mut commands: Commands,
    playback: Res<Playback>,
    built: Query<&Tile>,
    models: Res<Models>,
    paints: Res<Paints>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let table = &playback.table;
    for (slot, layout) in
        table.board.tiles().filter(|(slot, _)| built.iter().all(|tile| tile.slot != *slot))
    {
        let scheme = Scheme::of(table.setting);
        let Mason { model, fires, .. } =
            Mason::build(&models, &scheme, slot, layout, slot == table.quest.lair);
        let tile = Tile {
            slot,
            lamp: fires.iter().sum::<Vec3>() / fires.len().max(1) as f32 + 0.7 * Vec3::Y,
        };
        commands
            .spawn((tile, Mesh3d(meshes.add(model.mesh())), paints.solid.clone()))
            .with_children(|tile| {
                for fire in fires {
                    tile.spawn((Flame, models.solid("flame"), Transform::from_translation(fire)));
                }
            });
    }
}

pub(super) fn settle(playback: Res<Playback>, mut tiles: Query<(&Tile, &mut Transform)>) {
    for (tile, mut transform) in &mut tiles {
        let is_falling = matches!(playback.playing(), Some(Outcome::TileLaid { slot, .. }) if *slot == tile.slot);
        let left = if is_falling { 1.0 - playback.progress().powi(2) } else { 0.0 };
        let scale = if is_falling { (4.0 * playback.progress()).clamp(0.01, 1.0) } else { 1.0 };
        transform.set_if_neq(Transform {
            translation: centre_of(tile.slot) + Vec3::Y * DROP_HEIGHT * left * 0.5,
            rotation: Quat::from_euler(EulerRot::YXZ, 0.5 * left, 0.25 * left, 0.0),
            scale: Vec3::splat(scale),
        });
    }
}

pub(super) fn flicker(
    time: ViewTime,
    mut flames: Query<(&mut Transform, &GlobalTransform), With<Flame>>,
) {
    for (mut transform, place) in &mut flames {
        let phase = 9.0 * time.elapsed() + place.translation().dot(Vec3::new(3.1, 0.0, 1.7));
        let waver = phase.sin() * (0.37 * phase).sin();
        transform.scale = Vec3::new(1.0 - 0.1 * waver, 1.0 + 0.25 * waver, 1.0 - 0.1 * waver);
        transform.rotation =
            Quat::from_rotation_y(0.3 * phase) * Quat::from_rotation_x(0.1 * waver);
    }
}
