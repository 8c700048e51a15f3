//! Towers as a base with a head that turns and recoils, and the marks of banners and stuns.

use bevy::prelude::*;

use super::{Figure, detail::Wardrobe, facing};
use crate::{
    base::clock::Clock,
    client::{
        effects::{PopIn, ViewTime},
        paint::Tint,
    },
    games::defense::sim::{Outcome, Rubble, Tower},
};

const RECOIL_SECONDS: f32 = 0.25;
const STUNNED: Tint = Tint { color: LinearRgba::rgb(0.3, 0.5, 0.9), amount: 0.55, opacity: 1.0 };
/// What a tower adds to its model: its shadow and its marks.
const TRIMMINGS: usize = 30;

#[derive(Component)]
pub(super) struct Turret {
    outfit: Outfit,
    head: Entity,
    target: Option<Entity>,
    heading: Quat,
    recoil: f32,
}

/// All that decides which models a tower shows.
#[derive(Clone, Copy, PartialEq)]
struct Outfit {
    upgrades: usize,
    is_boosted: bool,
    is_stunned: bool,
    roughness: usize,
}

/// Turns about Y by this many radians a second.
#[derive(Component)]
pub(super) struct Spin(f32);

/// How high a tower's shots start.
pub(super) fn muzzle(upgrades: usize) -> Vec3 {
    Vec3::Y * (0.62 + 0.13 * upgrades as f32)
}

pub(super) fn dress(
    mut commands: Commands,
    wardrobe: Wardrobe,
    clock: Res<Clock>,
    towers: Query<(Entity, &Tower, Option<&Turret>)>,
) {
    for (entity, tower, old) in &towers {
        let outfit = Outfit {
            upgrades: tower.upgrades,
            is_boosted: tower.boost.is_some(),
            is_stunned: tower.stunned > 0,
            roughness: wardrobe.roughness(),
        };
        if old.is_some_and(|old| old.outfit == outfit) {
            continue;
        }
        let part = |name: &str| {
            let name = format!("{}-{name}-{}", tower.kind.id, tower.upgrades + 1);
            (wardrobe.models().solid(&name), if outfit.is_stunned { STUNNED } else { Tint::NONE })
        };
        commands.entity(entity).despawn_related::<Children>();
        let head = commands.spawn((part("head"), ChildOf(entity))).id();
        let heading = old.map_or(facing(Vec3::new(-0.5, 0.0, 1.0)), |old| old.heading);
        let is_new = old.is_none_or(|old| old.outfit.upgrades != tower.upgrades);
        let mut dressed = commands.entity(entity);
        dressed
            .insert(Turret { outfit, head, target: None, heading, recoil: 0.0 })
            .insert(wardrobe.weigh(&tower.kind.model(tower.upgrades), TRIMMINGS))
            .insert_if_new(Transform::from_translation(tower.cell.centre()))
            .insert_if_new(Visibility::default())
            .insert_if(PopIn::default(), || is_new && !clock.held)
            .with_child(part("base"));
        if outfit.is_boosted {
            dressed.with_child(wardrobe.full.solid("boost"));
        }
        if outfit.is_stunned {
            let above = Transform::from_translation(muzzle(tower.upgrades) + Vec3::Y * 0.45);
            dressed.with_child((wardrobe.full.solid("daze"), above, Spin(6.0)));
        }
        // In a crowd the rings would only tangle.
        if tower.tier().boost.is_some() && outfit.roughness == 0 {
            let reach = Vec3::splat(tower.tier().range as f32 / 100.0).with_y(1.0);
            let aura = (wardrobe.full.solid("aura"), Transform::from_scale(reach), Spin(0.15));
            dressed.with_child(aura);
        }
    }
}

pub(super) fn spin(time: ViewTime, mut spinning: Query<(&Spin, &mut Transform)>) {
    for (spin, mut place) in &mut spinning {
        place.rotation = Quat::from_rotation_y(spin.0 * time.elapsed());
    }
}

pub(super) fn dress_rubble(
    mut commands: Commands,
    wardrobe: Wardrobe,
    rubble: Query<(Entity, &Rubble), Without<Mesh3d>>,
) {
    for (entity, rubble) in &rubble {
        commands.entity(entity).insert((
            wardrobe.models().solid("rubble"),
            wardrobe.weigh("rubble", 0),
            Transform::from_translation(rubble.cell.centre()),
        ));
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
        let sway = if tower.kind.fires() { 0.06 * breath } else { 0.4 + 0.3 * breath };
        let droop = if tower.stunned > 0 { 0.14 } else { 0.0 };
        head.rotation = turret.heading * Quat::from_euler(EulerRot::YXZ, sway, droop, 0.0);
        head.translation = turret.heading * Vec3::NEG_Z * 0.1 * kick;
        head.scale = Vec3::new(1.0 + 0.1 * kick, 1.0 + 0.012 * breath - 0.04 * kick, 1.0);
    }
}
