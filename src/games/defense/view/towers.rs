//! Towers as a base with a head that turns and recoils.

use bevy::prelude::*;

use super::{Figure, facing};
use crate::{
    base::clock::Clock,
    client::{
        effects::{PopIn, ViewTime},
        models::Models,
    },
    games::defense::sim::{Outcome, Rubble, Tower},
};

const RECOIL_SECONDS: f32 = 0.25;

#[derive(Component)]
pub(super) struct Turret {
    /// Those that its models show.
    upgrades: usize,
    head: Entity,
    target: Option<Entity>,
    heading: Quat,
    recoil: f32,
}

/// How high a tower's shots start.
pub(super) fn muzzle(upgrades: usize) -> Vec3 {
    Vec3::Y * (0.62 + 0.13 * upgrades as f32)
}

pub(super) fn dress(
    mut commands: Commands,
    models: Res<Models>,
    clock: Res<Clock>,
    towers: Query<(Entity, &Tower, Option<&Turret>)>,
) {
    for (entity, tower, old) in &towers {
        if old.is_some_and(|old| old.upgrades == tower.upgrades) {
            continue;
        }
        let part =
            |name: &str| models.solid(&format!("{}-{name}-{}", tower.kind.id, tower.upgrades + 1));
        commands.entity(entity).despawn_related::<Children>();
        let head = commands.spawn((part("head"), ChildOf(entity))).id();
        let heading = old.map_or(facing(Vec3::new(-0.5, 0.0, 1.0)), |old| old.heading);
        let turret = Turret { upgrades: tower.upgrades, head, target: None, heading, recoil: 0.0 };
        commands
            .entity(entity)
            .insert((
                turret,
                Transform::from_translation(tower.cell.centre()),
                Visibility::default(),
            ))
            .insert_if(PopIn::default(), || !clock.held)
            .with_child(part("base"));
    }
}

pub(super) fn dress_rubble(
    mut commands: Commands,
    models: Res<Models>,
    rubble: Query<(Entity, &Rubble), Without<Mesh3d>>,
) {
    for (entity, rubble) in &rubble {
        commands
            .entity(entity)
            .insert((models.solid("rubble"), Transform::from_translation(rubble.cell.centre())));
    }
}

pub(super) fn aim(mut outcomes: MessageReader<Outcome>, mut turrets: Query<&mut Turret>) {
    for outcome in outcomes.read() {
        if let Outcome::Fired { tower, target } = *outcome
            && let Ok(mut turret) = turrets.get_mut(tower)
        {
            (turret.target, turret.recoil) = (Some(target), 1.0);
        }
    }
}

pub(super) fn animate(
    time: ViewTime,
    mut towers: Query<(&Tower, &mut Turret)>,
    figures: Query<&Transform, With<Figure>>,
    mut heads: Query<&mut Transform, Without<Figure>>,
) {
    for (tower, mut turret) in &mut towers {
        let target = turret.target.and_then(|target| figures.get(target).ok());
        let toward = target.map(|target| target.translation - tower.cell.centre());
        if let Some(toward) =
            toward.filter(|toward| toward.length() < tower.tier().range as f32 / 100.0 + 0.5)
        {
            turret.heading.smooth_nudge(&facing(toward), 30.0, time.delta());
        }
        turret.recoil = (turret.recoil - time.delta() / RECOIL_SECONDS).max(0.0);
        let Ok(mut head) = heads.get_mut(turret.head) else { continue };
        let (kick, breath) =
            (turret.recoil.powi(2), (2.2 * time.elapsed() + tower.id as f32).sin());
        head.rotation = turret.heading * Quat::from_rotation_y(0.06 * breath);
        head.translation = turret.heading * Vec3::NEG_Z * 0.1 * kick;
        head.scale = Vec3::new(1.0 + 0.1 * kick, 1.0 + 0.012 * breath - 0.04 * kick, 1.0);
    }
}
