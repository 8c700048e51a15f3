//! The painted sky, its sun or its moon and stars, and the clouds.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{scatter, sea::HORIZON, theme::Theme};
use crate::{
    base::owned::Owned,
    client::{
        effects::ViewTime,
        models::{Model, Models},
        paint::Paints,
    },
    games::duel::sim::{Ground, Match},
};

/// How far the scenery reaches beyond each side of the map.
pub const WINGS: f32 = 150.0;

/// How far beyond the map a cloud drifts before it comes round again.
const OVERSHOOT: f32 = 60.0;

#[derive(Component)]
#[require(Owned)]
pub(super) struct Cloud {
    /// Its speed for each step of wind.
    lightness: f32,
    speed: f32,
}

pub(super) fn set_up(
    mut commands: Commands,
    (ground, theme, models, paints): (Res<Ground>, Res<Theme>, Res<Models>, Res<Paints>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let size = ground.size();
    commands.spawn((
        Owned,
        Mesh3d(meshes.add(sky(size.x, &theme).glowing().mesh())),
        paints.backdrop.clone(),
    ));

    let underside = theme.cloud.mix(&theme.sky[1], 0.55);
    let cloud = models
        .model("cloud")
        .clone()
        .repainted(|at, _| underside.mix(&theme.cloud, (at.y + 0.55).clamp(0.0, 1.0)));
    let cloud = Mesh3d(meshes.add(cloud.glowing().mesh()));
    // A sky with an aurora is nearly clear.
    let count =
        ((size.x + 2.0 * OVERSHOOT) / if theme.aurora.is_some() { 34.0 } else { 11.0 }) as i32;
    for index in 0..count {
        let roll = |purpose| scatter(index, purpose);
        let x = (size.x + 2.0 * OVERSHOOT) * (index as f32 + roll(1)) / count as f32 - OVERSHOOT;
        let place = Transform::from_xyz(x, 14.0 + (size.y - 4.0) * roll(2), -34.0 - 16.0 * roll(3))
            .with_scale(Vec3::splat(1.2 + 1.1 * roll(4)));
        let drifter = Cloud { lightness: 0.2 + 0.1 * roll(5), speed: 0.0 };
        commands.spawn((drifter, cloud.clone(), paints.backdrop.clone(), place));
    }
}

/// The colour of the sky at a height.
fn sky_at(height: f32, theme: &Theme) -> LinearRgba {
    let [low, middle, high] = theme.sky;
    let share = |from: f32, to: f32| f32::inverse_lerp(from, to, height).clamp(0.0, 1.0);
    low.mix(&middle, share(4.0, 13.0)).mix(&high, share(13.0, 32.0))
}

fn sky(width: f32, theme: &Theme) -> Model {
    let mut model = Model::default();
    let corner = |x: f32, y: f32| Vec3::new(x, y, HORIZON - 1.0);
    for pair in [-10.0, 4.0, 13.0, 32.0, 300.0].windows(2) {
        let (bottom, top) = (pair[0], pair[1]);
        let (below, above) = (sky_at(bottom, theme), sky_at(top, theme));
        let corners = [
            corner(-WINGS, bottom),
            corner(width + WINGS, bottom),
            corner(width + WINGS, top),
            corner(-WINGS, top),
        ];
        model.graded_quad(corners, [below, below, above, above]);
    }
    if let Some(colors) = theme.aurora {
        add_night(&mut model, colors.map(|hue| *hue), width, theme);
    }
    let (behind, size) =
        (sky_at(theme.sun_height, theme), if theme.aurora.is_some() { 0.4 } else { 1.0 });
    for (layer, (radius, share)) in [(6.2, 0.16), (4.8, 0.4), (3.5, 1.0)].into_iter().enumerate() {
        let (radius, color) = (radius * size, behind.mix(&theme.sun, share));
        let place = Transform::from_translation(
            corner(width * 0.5 - 12.0, theme.sun_height) + Vec3::Z * 0.2 * (layer + 1) as f32,
        );
        model.add(
            &Model::ring((0.0, color), (radius, color), 40),
            place.with_rotation(Quat::from_rotation_x(FRAC_PI_2)),
        );
    }
    model
}

/// Stars, and a curtain of rays that fade into the sky above and below.
fn add_night(model: &mut Model, [low, high]: [LinearRgba; 2], width: f32, theme: &Theme) {
    const RAY: f32 = 0.8;
    let span = width + 2.0 * WINGS;
    let ray = |index: i32| {
        let x = index as f32 * RAY - WINGS;
        let hem = 15.5 + 2.2 * (x * 0.13).sin() + 0.9 * (x * 0.37).sin();
        let glow = (0.55 + 0.45 * (x * 0.09 + 1.0).sin()) * (0.65 + 0.35 * scatter(index, 40));
        [(-0.7, low, 0.0), (0.0, low, 0.8), (3.5, high, 0.55), (9.0, high, 0.0)].map(
            |(rise, color, share)| {
                let at = Vec3::new(x + 0.2 * rise, hem + rise, HORIZON - 0.92);
                (at, sky_at(at.y, theme).mix(&color, share * glow))
            },
        )
    };
    for index in 0..(span / RAY) as i32 {
        let (left, right) = (ray(index), ray(index + 1));
        for band in 1..left.len() {
            let corners = [left[band - 1], right[band - 1], right[band], left[band]];
            model.graded_quad(corners.map(|(at, _)| at), corners.map(|(_, color)| color));
        }
    }
    for index in 0..3 * span as i32 {
        let roll = |purpose: i32| scatter(index, 41 + purpose);
        let at = Vec3::new(span * roll(0) - WINGS, 13.0 + 55.0 * roll(1), HORIZON - 0.86);
        let corners = [Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y];
        model.quad(corners.map(|way| at + way * (0.06 + 0.1 * roll(2))), *theme.sun);
    }
}

pub(super) fn drift(
    time: ViewTime,
    game: Res<Match>,
    ground: Res<Ground>,
    mut clouds: Query<(&mut Cloud, &mut Transform)>,
) {
    for (mut cloud, mut transform) in &mut clouds {
        let target = cloud.lightness * game.wind as f32;
        cloud.speed.smooth_nudge(&target, 1.5, time.delta());
        let x = transform.translation.x + cloud.speed * time.delta();
        transform.translation.x =
            (x + OVERSHOOT).rem_euclid(ground.size().x + 2.0 * OVERSHOOT) - OVERSHOOT;
    }
}
