//! The shadows that the sun throws from whatever stands still on the board.

use std::{collections::HashMap, f32::consts::TAU};

use bevy::prelude::*;

use super::{Diorama, Looks, looks::Scene};
use crate::{
    base::owned::Owned,
    client::{
        models::{Model, Models},
        paint::Paints,
    },
    games::defense::sim::{Outcome, Tower},
    grid::{Cell, Ground},
};

const CORNERS: usize = 14;
const HEIGHT: f32 = 0.024;
/// The edge fades out over this much.
const BLUR: f32 = 0.06;

/// The convex outline of a model's shadow, around the model's origin.
pub(super) struct Shadow([Vec2; CORNERS], LinearRgba);

impl Shadow {
    pub fn of(model: &Model, place: Transform, scene: &Scene) -> Self {
        let toward_sun = Vec3::from(scene.light.toward_sun);
        let corners = model.triangles().flat_map(|(corners, ..)| corners);
        let points: Vec<Vec2> = (corners.map(|corner| place.rotation * (corner * place.scale)))
            .map(|corner| (corner - toward_sun * corner.y / toward_sun.y).xz())
            .collect();
        let outline = std::array::from_fn(|index| {
            let reach = |point: &Vec2| point.dot(outward(index));
            points.iter().copied().max_by(|a, b| reach(a).total_cmp(&reach(b))).unwrap_or_default()
        });
        Self(outline, scene.light.shade.0)
    }

    /// Adds it on a cell, cut off at the board's edge.
    pub fn lay(&self, shade: &mut Model, diorama: &Diorama, cell: Cell) {
        let (far, color) = (diorama.size() - 0.4, self.1);
        let place = |offset: Vec2| {
            let at = (cell.centre().xz() + offset).clamp(Vec2::splat(-0.6), far);
            Vec3::new(at.x, HEIGHT, at.y)
        };
        let edge = |index: usize, out: f32| place(self.0[index % CORNERS] + outward(index) * out);
        let (middle, clear) = (self.0.iter().sum::<Vec2>() / CORNERS as f32, color.with_alpha(0.0));
        for index in 0..CORNERS {
            let (from, to) = (edge(index, 0.0), edge(index + 1, 0.0));
            shade.triangle([place(middle), from, to], color);
            // On a fine board the fringe is too thin to see.
            if diorama.scale() < 2.0 {
                let fringe = [from, edge(index, BLUR), edge(index + 1, BLUR), to];
                shade.graded_quad(fringe, [color, clear, clear, color]);
            }
        }
    }
}

/// Goes round in the order that makes triangles face up.
fn outward(index: usize) -> Vec2 {
    Vec2::from_angle(-TAU * index as f32 / CORNERS as f32)
}

/// One mesh for all towers, with the outlines found so far by model.
#[derive(Component, Default)]
pub(super) struct TowerShadows(HashMap<String, Shadow>);

pub(super) fn set_up(
    mut commands: Commands,
    paints: Res<Paints>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let mesh = Mesh3d(meshes.add(Model::default().mesh()));
    commands.spawn((Owned, TowerShadows::default(), mesh, paints.shadow.clone()));
}

pub(super) fn follow_towers(
    mut outcomes: MessageReader<Outcome>,
    (diorama, looks, ground, models): (Res<Diorama>, Res<Looks>, Res<Ground>, Res<Models>),
    towers: Query<&Tower>,
    shadows: Single<(&mut TowerShadows, &mut Mesh3d)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let upgrades = outcomes.read().filter(|outcome| matches!(outcome, Outcome::Upgraded { .. }));
    if upgrades.count() == 0 && !ground.is_changed() {
        return;
    }
    let ((mut known, mut mesh), mut shade) = (shadows.into_inner(), Model::default());
    for tower in &towers {
        let shadow = (known.0.entry(tower.kind.model(tower.upgrades))).or_insert_with_key(|name| {
            Shadow::of(models.model(name), Transform::IDENTITY, looks.of(diorama.look))
        });
        shadow.lay(&mut shade, &diorama, tower.cell);
    }
    mesh.0 = meshes.add(shade.glowing().mesh());
}
