//! Heroes and monsters as painted miniatures that hop, strike, reel and fall.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;

use super::{Playback, YAW};
use crate::{
    base::owned::Owned,
    client::{
        effects::{PopIn, ViewTime},
        models::Models,
        paint::Tint,
    },
    games::dungeon::sim::{Ending, Figure, FigureId, Outcome, Stage, Table},
    grid::Cell,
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

/// How a figure should stand in this frame.
struct Stance {
    at: Vec3,
    toward: Option<Vec3>,
    /// Forward, in radians.
    lean: f32,
    spin: f32,
}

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
        token.facing += ((wanted - token.facing + PI).rem_euclid(TAU) - PI)
            * (1.0 - (-14.0 * time.delta()).exp());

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

fn stance(playback: &Playback, figure: &Figure, elapsed: f32) -> Stance {
    let (id, home, progress) = (figure.id, figure.cell.centre(), playback.progress());
    let arc = (PI * progress).sin();
    let still = Stance { at: home, toward: None, lean: 0.0, spin: 0.0 };
    let away_from = |other: FigureId| {
        playback
            .table
            .figure(other)
            .map_or(Vec3::ZERO, |other| (home - other.cell.centre()).normalize_or_zero())
    };
    match playback.playing() {
        Some(Outcome::Moved { figure, path }) if *figure == id => {
            walking(path, progress).unwrap_or(still)
        }
        Some(Outcome::Pushed { figure, .. }) if *figure == id => {
            let from = playback.before.figure(id).map_or(home, |before| before.cell.centre());
            let at = from.lerp(home, EaseFunction::CubicOut.sample_clamped(progress));
            Stance { at, toward: Some(from - home), lean: -0.7 * arc, ..still }
        }
        Some(Outcome::AbilityUsed(_)) if id == playback.table.turn.hero => {
            Stance { at: home + 0.2 * arc * Vec3::Y, lean: -0.3 * arc, ..still }
        }
        Some(Outcome::MoveUndone) if id == playback.table.turn.hero => {
            let from = playback.before.figure(id).map_or(home, |before| before.cell.centre());
            Stance { at: from.lerp(home, progress) + 0.6 * arc * Vec3::Y, ..still }
        }
        Some(Outcome::Appeared(new)) if new.id == id => {
            Stance { at: home + 0.5 * (PI * (2.0 * progress).min(1.0)).sin() * Vec3::Y, ..still }
        }
        Some(Outcome::Rolled(roll)) if roll.by == id => Stance { lean: -0.25 * progress, ..still },
        Some(&Outcome::Attacked { figure, at, attack }) if figure == id => {
            let toward = at.centre() - home;
            match (attack.sweeps, attack.range) {
                (true, _) => {
                    Stance { at: home + 0.25 * arc * Vec3::Y, spin: 2.0 * TAU * progress, ..still }
                }
                (_, 1) => Stance {
                    at: home + 0.6 * toward * progress.powi(2) + 0.3 * arc * Vec3::Y,
                    toward: Some(toward),
                    lean: progress - 0.3,
                    ..still
                },
                _ => Stance {
                    at: home - 0.12 * arc * toward.normalize_or_zero(),
                    toward: Some(toward),
                    lean: 0.4 * arc,
                    ..still
                },
            }
        }
        Some(&Outcome::Hurt { figure, by, .. }) if figure == id => Stance {
            at: home + 0.25 * (1.0 - progress) * by.map_or(Vec3::ZERO, away_from),
            lean: -0.6 * (1.0 - progress),
            ..still
        },
        Some(&Outcome::Missed { figure, by }) if figure == id => Stance {
            at: home + 0.35 * arc * (away_from(by).cross(Vec3::Y) + 0.5 * Vec3::Y),
            ..still
        },
        Some(
            &(Outcome::Healed { figure, .. }
            | Outcome::Surged { hero: figure, .. }
            | Outcome::TreasureGained { hero: figure, .. }
            | Outcome::CaptiveFreed { captive: figure, .. }
            | Outcome::TurnBegan { hero: figure }
            | Outcome::RelicTaken(figure)),
        ) if figure == id => {
            Stance { at: home + 0.35 * arc * Vec3::Y, spin: TAU * progress, ..still }
        }
        _ if !figure.is_monster() && figure.health == 0 => {
            Stance { toward: Some(Vec3::X), lean: -1.45, ..still }
        }
        _ if !figure.is_monster() && playback.table.stage == Stage::Over(Ending::Won) => {
            Stance { at: home + 0.35 * (6.0 * elapsed).sin().abs() * Vec3::Y, ..still }
        }
        _ => still,
    }
}

fn walking(path: &[Cell], progress: f32) -> Option<Stance> {
    let along = progress.min(0.999) * path.len().checked_sub(1)? as f32;
    let (from, to) = (path.get(along as usize)?.centre(), path.get(along as usize + 1)?.centre());
    let at = from.lerp(to, along.fract()) + 0.26 * (PI * along.fract()).sin() * Vec3::Y;
    Some(Stance { at, toward: Some(to - from), lean: 0.2, spin: 0.0 })
}
