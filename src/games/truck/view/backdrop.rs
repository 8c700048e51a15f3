//! Far mountains and clouds, which travel with the camera.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    base::{chance::Chance, owned::Owned},
    client::{
        camera::Eye,
        models::{Model, Models, Palette},
        paint::{Mood, Paints},
    },
};

#[derive(Component)]
#[require(Owned)]
pub(super) struct Backdrop;

pub(super) fn open(
    mut commands: Commands,
    (mood, paints): (Res<Mood>, Res<Paints>),
    (models, palette): (Res<Models>, Res<Palette>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let mut chance = Chance::new(0, "backdrop");
    let mut model = Model::default();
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
        for (from, to, color) in
            [(foot(-1.0, 0.0), spur, "#8fb5d6"), (spur, foot(1.0, 0.0), "#668fc2")]
        {
            let [from_up, to_up] = [from, to].map(|foot| foot.lerp(top, 130.0 / (height + 60.0)));
            model.quad([from, to, to_up, from_up], mood.horizon);
            model.graded_triangle(
                [from_up, to_up, top],
                [mood.horizon, mood.horizon, palette.color(color)],
            );
        }
    }
    let shaded = |at: Vec3, _| {
        palette.color("#cfe0f5").mix(&LinearRgba::WHITE, (at.y / 0.9 + 0.3).clamp(0.0, 1.0))
    };
    let cloud = models.model("cloud").clone().repainted(shaded);
    for index in 0..20 {
        let turn = Quat::from_rotation_y(index as f32 * TAU / 20.0 + chance.real(0.0..0.2));
        let at = turn * Vec3::new(0.0, chance.real(300.0..750.0), -1800.0);
        model.add(
            &cloud,
            Transform {
                translation: at,
                rotation: turn,
                scale: Vec3::new(chance.real(45.0..85.0), chance.real(35.0..55.0), 50.0),
            },
        );
    }
    commands.spawn((Backdrop, Mesh3d(meshes.add(model.glowing().mesh())), paints.backdrop.clone()));
}

pub(super) fn follow(eye: Res<Eye>, mut backdrop: Single<&mut Transform, With<Backdrop>>) {
    backdrop.translation = eye.transform.translation;
}
