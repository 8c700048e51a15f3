//! Far mountains, clouds, sun, moon and stars, which travel with the camera.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};

use super::daylight::Daylight;
use crate::{
    base::{chance::Chance, owned::Owned},
    client::{
        camera::Eye,
        models::{Model, Models, Palette},
        paint::{Mood, Paints, Tint, shown_if},
    },
};

/// Between the mountains and the sky's dome.
const HEAVENS: f32 = 2700.0;
const STARS: u32 = 420;
const SUNRISE: f32 = 5.5;
const SUNSET: f32 = 19.4;

#[derive(Component, Clone, Copy)]
#[require(Owned, NoFrustumCulling, Tint)]
pub(super) enum Backdrop {
    /// With the stars. It holds the darkness and the horizon that it was painted for.
    Mountains(Option<(f32, LinearRgba)>),
    Clouds,
    Sun,
    Moon,
}

pub(super) fn open(
    mut commands: Commands,
    (models, palette, paints): (Res<Models>, Res<Palette>, Res<Paints>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let mut moon = disc(75.0, 0.0, palette.color("#eef0dc"));
    for (x, y, radius) in [(-24.0, 20.0, 17.0), (26.0, -8.0, 12.0), (-6.0, -36.0, 9.0)] {
        let crater = disc(radius, 30.0, palette.color("#c4cbcf"));
        moon.add(&crater, Transform::from_xyz(x, y, 0.0));
    }
    for (backdrop, model) in [
        (Backdrop::Mountains(None), Model::default()),
        (Backdrop::Clouds, clouds(&models, &palette)),
        (Backdrop::Sun, disc(120.0, 0.0, palette.color("#fff3c4"))),
        (Backdrop::Moon, moon),
    ] {
        let mesh = Mesh3d(meshes.add(model.glowing().mesh()));
        commands.spawn((backdrop, mesh, paints.backdrop.clone()));
    }
}

/// In the northern sky, facing the middle.
fn disc(radius: f32, nearer: f32, color: LinearRgba) -> Model {
    let place = Transform::from_xyz(0.0, 0.0, nearer - HEAVENS + 100.0);
    let mut model = Model::default();
    let flat = Model::ring((0.0, color), (radius, color), 20);
    model.add(&flat, place.with_rotation(Quat::from_rotation_x(FRAC_PI_2)));
    model
}

fn clouds(models: &Models, palette: &Palette) -> Model {
    let mut chance = Chance::new(0, "clouds");
    let shaded = |at: Vec3, _| {
        palette.color("#cfe0f5").mix(&LinearRgba::WHITE, (at.y / 0.9 + 0.3).clamp(0.0, 1.0))
    };
    let cloud = models.model("cloud").clone().repainted(shaded);
    let mut model = Model::default();
    for index in 0..20 {
        let rotation = Quat::from_rotation_y(index as f32 * TAU / 20.0 + chance.real(0.0..0.2));
        let translation = rotation * Vec3::new(0.0, chance.real(300.0..750.0), -1800.0);
        let scale = Vec3::new(chance.real(45.0..85.0), chance.real(35.0..55.0), 50.0);
        model.add(&cloud, Transform { translation, rotation, scale });
    }
    model
}

fn mountains(horizon: LinearRgba, peaks: LinearRgba) -> Model {
    let mut chance = Chance::new(0, "backdrop");
    let mut model = Model::default();
    let shaded = LinearRgba::from_vec3(peaks.to_vec3() * Vec3::new(0.5, 0.6, 0.8));
    for peak in 0..44 {
        let turn = Quat::from_rotation_y(peak as f32 * TAU / 44.0);
        let (distance, height) = (chance.real(1900.0..2400.0), chance.real(150.0..330.0));
        let foot = |across: f32, nearer: f32| {
            turn * Vec3::new(across * (height + 260.0), -60.0, nearer - distance)
        };
        let (top, spur) = (
            turn * Vec3::new(chance.real(-70.0..70.0), height, -distance),
            foot(chance.real(-0.3..0.3), 200.0),
        );
        // Their feet are lost in the same haze as the furthest hills, so those rise out of it unseen.
        for (from, to, color) in [(foot(-1.0, 0.0), spur, peaks), (spur, foot(1.0, 0.0), shaded)] {
            let [from_up, to_up] = [from, to].map(|foot| foot.lerp(top, 130.0 / (height + 60.0)));
            model.quad([from, to, to_up, from_up], horizon);
            model.graded_triangle([from_up, to_up, top], [horizon, horizon, color]);
        }
    }
    model
}

/// They come out by growing, the brightest first.
fn add_stars(model: &mut Model, dark: f32) {
    let mut chance = Chance::new(0, "stars");
    for _ in 0..STARS {
        let (round, up) = (chance.real(0.0..TAU), chance.real(0.08..0.6));
        let size = chance.real(3.5..8.5) - 14.0 * (1.0 - dark);
        let turn = Quat::from_euler(EulerRot::YXZ, round, up, 0.0);
        let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        if size > 0.0 {
            let corners = corners.map(|corner| turn * (corner * size).extend(-HEAVENS));
            model.quad(corners, LinearRgba::rgb(0.85, 0.88, 1.0));
        }
    }
}

/// Turns the north to where a body stands when this share of its way from east to west is done.
fn course(share: f32, highest: f32) -> Quat {
    let height = if (0.0..1.0).contains(&share) { highest * (PI * share).sin() } else { 0.0 };
    Quat::from_euler(EulerRot::YXZ, -FRAC_PI_2 - PI * share, height - 0.1, 0.0)
}

pub(super) fn follow(
    (eye, daylight, mood): (Res<Eye>, Res<Daylight>, Res<Mood>),
    mut backdrops: Query<(&mut Backdrop, &mut Transform, &mut Tint, &mut Mesh3d, &mut Visibility)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let day = (daylight.hour - SUNRISE) / (SUNSET - SUNRISE);
    let night = (daylight.hour - SUNSET).rem_euclid(24.0) / (24.0 - SUNSET + SUNRISE);
    for (mut backdrop, mut place, mut tint, mut mesh, mut visibility) in &mut backdrops {
        place.translation = eye.transform.translation;
        match &mut *backdrop {
            Backdrop::Mountains(painted) => {
                let wanted = (daylight.dark, mood.horizon);
                if painted.replace(wanted) != Some(wanted) {
                    let mut model = mountains(mood.horizon, daylight.peaks);
                    add_stars(&mut model, daylight.dark);
                    mesh.0 = meshes.add(model.glowing().mesh());
                }
            }
            Backdrop::Clouds => {
                let amount = (4.0 * daylight.dark).min(0.8 + 0.2 * daylight.dark);
                tint.set_if_neq(Tint { color: daylight.clouds, amount, ..Tint::NONE });
            }
            Backdrop::Sun => {
                place.rotation = course(day, 1.2);
                visibility.set_if_neq(shown_if((0.0..1.0).contains(&day)));
            }
            Backdrop::Moon => {
                place.rotation = course(night, 0.38);
                visibility.set_if_neq(shown_if(night < 1.0));
            }
        }
    }
}
