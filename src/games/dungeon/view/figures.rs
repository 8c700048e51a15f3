//! Heroes and monsters as painted miniatures on their bases.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{Playback, YAW, stance::stance};
use crate::{
    base::{angle, owned::Owned},
    client::{
        effects::{PopIn, ViewTime},
        models::Models,
        paint::Tint,
    },
    games::dungeon::sim::{Figure, FigureId, Table},
};

/// Figures lean away from the camera, which shows their faces rather than their hats.
const RECLINE: f32 = 0.3;
const SIZE: f32 = 1.1;
const BASE_HEIGHT: f32 = 0.07;
const TOPPLE_SECONDS: f32 = 0.55;

#[derive(Component)]
#[require(Owned, Visibility)]
pub struct Token {
    pub id: FigureId,
    /// Of its head above the floor.
    pub height: f32,
    /// Its model does not touch the floor.
    is_flying: bool,
    pub(super) body: Entity,
    facing: f32,
    lean: f32,
}

/// A slain monster, and how far it is through its fall.
#[derive(Component)]
pub(super) struct Toppling(f32);

pub(super) fn enter(
    mut commands: Commands,
    playback: Res<Playback>,
    tokens: Query<&Token>,
    models: Res<Models>,
) {
    for figure in playback
        .table
        .figures
        .iter()
        .filter(|figure| tokens.iter().all(|token| token.id != figure.id))
    {
        let (lowest, height) = models
            .model(&figure.model())
            .triangles()
            .map(|(corners, ..)| corners[0].y)
            .fold((f32::MAX, 0.0_f32), |(low, high), y| (low.min(y), high.max(y)));
        let base = match (figure.is_hero(), figure.is_marked()) {
            (true, _) => "hero-base",
            _ if !figure.is_monster() => "captive-base",
            (false, true) => "marked-base",
            (false, false) => "monster-base",
        };
        let body = commands.spawn((models.solid(&figure.model()), Tint::NONE)).id();
        let token = Token {
            id: figure.id,
            height: SIZE * height,
            is_flying: lowest > 0.1,
            body,
            facing: YAW,
            lean: 0.0,
        };
        let mut entity = commands.spawn((
            token,
            Transform::from_translation(figure.cell.centre()),
            children![models.shadow(0.56), models.solid(base)],
        ));
        entity.add_child(body);
        if playback.cue().is_some() {
            entity.insert(PopIn::default());
        }
    }
}

pub(super) fn pose(
    time: ViewTime,
    playback: Res<Playback>,
    mut tokens: Query<(&mut Token, &mut Transform)>,
    mut bodies: Query<&mut Transform, Without<Token>>,
) {
    for (mut token, mut place) in &mut tokens {
        let (Some(figure), Ok(mut body)) =
            (playback.table.figure(token.id), bodies.get_mut(token.body))
        else {
            continue;
        };
        let stance = stance(&playback, figure, time.elapsed());
        place.translation.smooth_nudge(&stance.at, 30.0, time.delta());
        token.lean.smooth_nudge(&stance.lean, 22.0, time.delta());
        let wanted = stance.toward.map_or_else(
            || resting_facing(&playback.table, figure),
            |toward| toward.x.atan2(toward.z),
        );
        token.facing +=
            angle::shortest(wanted - token.facing) * (1.0 - (-14.0 * time.delta()).exp());

        let breath = 0.025 * (3.0 * time.elapsed() + figure.id as f32 * 1.7).sin();
        let sway = if figure.is_stunned() { 0.18 * (6.0 * time.elapsed()).sin() } else { 0.0 };
        let hover = if token.is_flying { 0.06 + 3.0 * breath } else { 0.0 };
        let recline = Quat::from_axis_angle(Quat::from_rotation_y(YAW) * Vec3::X, -RECLINE);
        *body = Transform {
            translation: Vec3::Y * (BASE_HEIGHT + hover),
            rotation: recline
                * Quat::from_euler(EulerRot::YXZ, token.facing + stance.spin, token.lean, sway),
            scale: SIZE * Vec3::new(1.0 - breath, 1.0 + breath, 1.0 - breath),
        };
    }
}

pub(super) fn topple(
    mut commands: Commands,
    time: ViewTime,
    playback: Res<Playback>,
    mut tokens: Query<(Entity, &Token, &mut Transform, Option<&mut Toppling>)>,
) {
    for (entity, _, mut place, toppling) in
        tokens.iter_mut().filter(|(_, token, ..)| playback.table.figure(token.id).is_none())
    {
        let Some(mut toppling) = toppling else {
            commands.entity(entity).insert(Toppling(0.0));
            continue;
        };
        toppling.0 += time.delta() / TOPPLE_SECONDS;
        place.rotation =
            Quat::from_rotation_z(FRAC_PI_2 * EaseFunction::BounceOut.sample_clamped(toppling.0));
        place.scale = Vec3::splat((3.0 - 3.0 * toppling.0).clamp(0.01, 1.0));
        if toppling.0 >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}

/// Toward the nearest enemy, but never with its back to the player.
fn resting_facing(table: &Table, figure: &Figure) -> f32 {
    let enemies = table.figures.iter().filter(|other| other.is_monster() != figure.is_monster());
    let toward = enemies
        .map(|enemy| enemy.cell.centre() - figure.cell.centre())
        .min_by(|a, b| a.length().total_cmp(&b.length()));
    YAW + toward.map_or(0.0, |toward| toward.x.atan2(toward.z).clamp(-0.8, 0.8))
}
