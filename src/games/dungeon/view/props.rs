//! Chests, the captive's cage and the gate.

use bevy::prelude::*;

use super::{Playback, YAW};
use crate::{
    base::owned::Owned,
    client::{effects::ViewTime, models::Models},
    games::dungeon::sim::{Figure, Outcome, Table},
    grid::Cell,
};

/// Where on its square a chest stands once it is empty, or while a figure stands there.
const CORNER: Vec3 = Vec3::new(-0.3, 0.0, -0.32);

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Owned)]
pub(super) enum Prop {
    Chest(Cell),
    Cage(Cell),
    Gate(Cell),
}

fn props(table: &Table) -> impl Iterator<Item = Prop> {
    let caged = table.captive().filter(|captive| captive.leader().is_none());
    (table.chests.iter().copied().map(Prop::Chest))
        .chain(caged.map(|captive| Prop::Cage(captive.cell)))
        .chain(table.quest.gate.map(Prop::Gate))
}

pub(super) fn place(
    mut commands: Commands,
    playback: Res<Playback>,
    placed: Query<&Prop>,
    models: Res<Models>,
) {
    for prop in props(&playback.table).filter(|prop| placed.iter().all(|old| old != prop)) {
        let (model, cell) = match prop {
            Prop::Chest(cell) => ("chest", cell),
            Prop::Cage(cell) => ("cage", cell),
            Prop::Gate(cell) => ("gate", cell),
        };
        let size = if playback.cue().is_some() { 0.01 } else { 1.0 };
        let place = Transform::from_translation(cell.centre()).with_scale(Vec3::splat(size));
        commands.spawn((prop, models.solid(model), place));
    }
}

pub(super) fn pose(
    mut commands: Commands,
    time: ViewTime,
    playback: Res<Playback>,
    models: Res<Models>,
    mut placed: Query<(Entity, &Prop, &mut Mesh3d, &mut Transform)>,
) {
    let table = &playback.table;
    // As figures are, which keeps the captive inside the cage.
    let reclined = Quat::from_rotation_y(YAW) * Quat::from_rotation_x(-0.25);
    for (entity, &prop, mut mesh, mut place) in &mut placed {
        let is_there = props(table).any(|there| there == prop);
        let (at, rotation, size) = match prop {
            Prop::Chest(cell) => {
                mesh.set_if_neq(models.mesh(if is_there { "chest" } else { "chest-open" }));
                let beckon = (3.0 * time.elapsed()).sin().max(0.0).powi(8);
                let rock = Quat::from_rotation_z(0.1 * beckon * (30.0 * time.elapsed()).sin());
                match (is_there && table.figure_at(cell).is_none(), playback.playing()) {
                    (true, _) => (cell.centre() + 0.06 * Vec3::Y, reclined * rock, 1.1),
                    (_, Some(Outcome::ChestOpened(_) | Outcome::TreasureGained { .. }))
                        if table.active().is_some_and(|hero| hero.cell == cell) =>
                    {
                        (cell.centre() + Vec3::new(-0.55, 0.3, 0.3), reclined, 1.0)
                    }
                    _ => (cell.centre() + CORNER, Quat::from_rotation_y(0.6), 0.55),
                }
            }
            Prop::Cage(cell) if is_there => (cell.centre() + 0.06 * Vec3::Y, reclined, 1.0),
            Prop::Cage(cell) => {
                if place.scale.x < 0.05 {
                    commands.entity(entity).despawn();
                }
                (cell.centre() + 3.5 * Vec3::Y, reclined, 0.0)
            }
            Prop::Gate(cell) => {
                let is_guarded = table.figure_at(cell).is_some_and(Figure::is_monster);
                let (behind, size) = if is_guarded { (0.95, 1.4) } else { (0.48, 1.1) };
                (cell.centre() - behind * Vec3::Z, Quat::from_rotation_x(-0.3), size)
            }
        };
        place.translation.smooth_nudge(&at, 8.0, time.delta());
        place.scale.smooth_nudge(&Vec3::splat(size), 8.0, time.delta());
        place.rotation = rotation;
    }
}
