//! The painted sky, its sun, and the clouds and specks that show the wind.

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

/// Something that the wind carries along, and that comes round again.
#[derive(Component)]
#[require(Owned)]
pub(super) struct Drifter {
    /// Its speed for each step of wind.
    lightness: f32,
    speed: f32,
    /// How far beyond the map it goes before it wraps.
    overshoot: f32,
    /// The height that it flutters around; `None` for a cloud.
    flutter: Option<f32>,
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
    for index in 0..16 {
        let roll = |purpose| scatter(index, purpose);
        let x = -60.0 + (size.x + 120.0) * (index as f32 + roll(1)) / 16.0;
        let place = Transform::from_xyz(x, 13.0 + 15.0 * roll(2), -34.0 - 18.0 * roll(3))
            .with_scale(Vec3::splat(1.2 + 1.1 * roll(4)));
        let drifter =
            Drifter { lightness: 0.2 + 0.1 * roll(5), speed: 0.0, overshoot: 60.0, flutter: None };
        commands.spawn((drifter, cloud.clone(), paints.backdrop.clone(), place));
    }
    for index in 0..(size.x * 1.2) as i32 {
        let roll = |purpose| scatter(index, 10 + purpose);
        let place =
            Transform::from_xyz(-10.0 + (size.x + 20.0) * roll(1), 0.0, -2.0 - 3.0 * roll(2));
        let drifter = Drifter {
            lightness: 0.9 + 0.7 * roll(3),
            speed: 0.0,
            overshoot: 10.0,
            flutter: Some(4.0 + (size.y + 2.0) * roll(4)),
        };
        commands.spawn((drifter, models.solid("speck"), place));
    }
}

fn sky(width: f32, theme: &Theme) -> Model {
    let mut model = Model::default();
    let [low, middle, high] = theme.sky.map(|hue| *hue);
    let corner = |x: f32, y: f32| Vec3::new(x, y, HORIZON - 1.0);
    for pair in [(-10.0, low), (4.0, low), (13.0, middle), (32.0, high), (300.0, high)].windows(2) {
        let ((bottom, below), (top, above)) = (pair[0], pair[1]);
        let corners = [
            corner(-WINGS, bottom),
            corner(width + WINGS, bottom),
            corner(width + WINGS, top),
            corner(-WINGS, top),
        ];
        model.graded_quad(corners, [below, below, above, above]);
    }
    let behind = low.mix(&middle, ((theme.sun_height - 4.0) / 9.0).min(1.0));
    for (layer, (radius, share)) in [(6.2, 0.16), (4.8, 0.4), (3.5, 1.0)].into_iter().enumerate() {
        let color = behind.mix(&theme.sun, share);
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

pub(super) fn drift(
    time: ViewTime,
    game: Res<Match>,
    ground: Res<Ground>,
    mut drifters: Query<(&mut Drifter, &mut Transform)>,
) {
    for (mut drifter, mut transform) in &mut drifters {
        let target = drifter.lightness * game.wind as f32;
        drifter.speed.smooth_nudge(&target, 1.5, time.delta());
        let span = ground.size().x + 2.0 * drifter.overshoot;
        let x = transform.translation.x + drifter.speed * time.delta();
        transform.translation.x = (x + drifter.overshoot).rem_euclid(span) - drifter.overshoot;
        if let Some(height) = drifter.flutter {
            let phase = time.elapsed() * drifter.lightness + height * 7.0;
            transform.translation.y = height + 0.5 * phase.sin();
            transform.rotation = Quat::from_euler(EulerRot::XYZ, phase * 2.0, 0.0, phase * 1.3);
        }
    }
}
