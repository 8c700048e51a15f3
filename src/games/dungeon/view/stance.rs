//! How a figure hops, strikes, reels and falls in the outcome being played.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::Playback;
use crate::{
    games::dungeon::sim::{Ending, Figure, FigureId, Outcome, Stage},
    grid::Cell,
};

/// How a figure should stand in this frame.
pub(super) struct Stance {
    pub at: Vec3,
    pub toward: Option<Vec3>,
    /// Forward, in radians.
    pub lean: f32,
    pub spin: f32,
}

pub(super) fn stance(playback: &Playback, figure: &Figure, elapsed: f32) -> Stance {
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
