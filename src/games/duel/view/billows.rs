//! Cartoon fire and smoke: a jagged flash, and round puffs that cool from yellow to grey.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    base::owned::{Own, Owned},
    client::{
        effects::ViewTime,
        models::Model,
        paint::{Paints, Tint},
    },
    games::duel::sim::Match,
};

const CREAM: LinearRgba = LinearRgba::rgb(1.0, 0.97, 0.75);
const YELLOW: LinearRgba = LinearRgba::rgb(1.0, 0.7, 0.04);
const RED: LinearRgba = LinearRgba::rgb(0.95, 0.13, 0.01);
const SOOT: LinearRgba = LinearRgba::rgb(0.1, 0.08, 0.13);
const ASH: LinearRgba = LinearRgba::rgb(0.55, 0.55, 0.64);
const PINK: LinearRgba = LinearRgba::rgb(1.0, 0.2, 0.5);
const CYAN: LinearRgba = LinearRgba::rgb(0.15, 0.9, 1.0);
const VIOLET: LinearRgba = LinearRgba::rgb(0.45, 0.15, 1.0);
/// A puff's colours, evenly over its life.
pub const FIRE: &[LinearRgba] = &[CREAM, YELLOW, YELLOW, RED, SOOT, SOOT, ASH, LinearRgba::WHITE];
pub const EXHAUST: &[LinearRgba] =
    &[YELLOW, CREAM, LinearRgba::WHITE, LinearRgba::WHITE, LinearRgba::WHITE, LinearRgba::WHITE];
pub const SMOKE: &[LinearRgba] = &[SOOT, ASH, LinearRgba::WHITE];
pub const VAPOUR: &[LinearRgba] = &[LinearRgba::WHITE, LinearRgba::WHITE];
pub const GLAMOUR: &[LinearRgba] = &[CREAM, PINK, PINK, LinearRgba::WHITE];
const SHIMMER: &[LinearRgba] = &[LinearRgba::WHITE, CYAN, CYAN, VIOLET];
/// How fast each step of wind carries a puff.
const DRIFT: f32 = 0.22;

#[derive(Resource)]
pub(super) struct Shapes {
    flash: Mesh3d,
    puff: Mesh3d,
}

#[derive(Component)]
#[require(Owned, Tint)]
pub(super) struct Billow {
    velocity: Vec2,
    radius: f32,
    seconds: f32,
    /// From 0 to 1 over its life.
    age: f32,
    /// None for one that keeps its own.
    colors: &'static [LinearRgba],
}

pub(super) fn set_up(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>) {
    let (mut flash, mut puff) = (Model::default(), Model::default());
    for (layer, (radius, color)) in
        [(1.0, RED), (0.82, YELLOW), (0.5, CREAM)].into_iter().enumerate()
    {
        let spike = |corner: u32| radius * [1.0, 0.55, 0.8, 0.5][corner as usize % 4];
        add_fan(&mut flash, Vec3::Z * 0.01 * layer as f32, spike, color);
    }
    add_fan(&mut puff, Vec3::ZERO, |_| 1.0, LinearRgba::BLACK);
    add_fan(&mut puff, Vec3::new(-0.1, 0.14, 0.01), |_| 0.82, CREAM);
    let [flash, puff] = [flash, puff].map(|model| Mesh3d(meshes.add(model.glowing().mesh())));
    commands.own(Shapes { flash, puff });
}

/// A flat shape that faces the camera, with each corner at its own radius.
fn add_fan(model: &mut Model, centre: Vec3, radius: impl Fn(u32) -> f32, color: LinearRgba) {
    const CORNERS: u32 = 24;
    let at = |corner: u32| {
        centre
            + (Vec2::from_angle(TAU * corner as f32 / CORNERS as f32) * radius(corner)).extend(0.0)
    };
    for corner in 0..CORNERS {
        model.triangle([centre, at(corner), at(corner + 1)], color);
    }
}

#[derive(SystemParam)]
pub(super) struct Billows<'w, 's> {
    commands: Commands<'w, 's>,
    shapes: Res<'w, Shapes>,
    paints: Res<'w, Paints>,
}

impl Billows<'_, '_> {
    pub fn burst(&mut self, at: Vec2, radius: f32) {
        let flash = Billow::new(Vec2::ZERO, 1.35 * radius, 0.3, &[]);
        self.spawn(self.shapes.flash.clone(), at.extend(1.7), flash);
        for index in 0..(10.0 * radius) as u32 + 4 {
            let way = Vec2::from_angle(index as f32 * 2.4) * fastrand::f32().sqrt();
            let (size, seconds) = (0.44 - 0.22 * way.length(), 0.8 + 0.7 * fastrand::f32());
            let puff = Billow::new(way * 6.8 * radius, size * radius, seconds, FIRE);
            self.spawn(self.shapes.puff.clone(), at.extend(1.4 - 0.7 * way.length()), puff);
        }
    }

    /// One puff of about this radius.
    pub fn puff(
        &mut self,
        at: Vec3,
        velocity: Vec2,
        radius: f32,
        seconds: f32,
        colors: &'static [LinearRgba],
    ) {
        let stray = 0.5 * Vec2::from_angle(TAU * fastrand::f32());
        let puff =
            Billow::new(velocity + stray, radius * (0.75 + 0.5 * fastrand::f32()), seconds, colors);
        self.spawn(self.shapes.puff.clone(), at, puff);
    }

    /// A twisting column of stars, where somebody vanishes or appears.
    pub fn shimmer(&mut self, at: Vec2) {
        for index in 0..30 {
            let (rise, (side, depth)) = (index as f32 / 30.0, (index as f32 * 1.1).sin_cos());
            let offset = Vec3::new(0.7 * side * (1.0 - 0.6 * rise), 3.0 * rise - 0.5, 0.8 * depth);
            let star = Billow::new(
                Vec2::new(-2.0 * side, 3.0),
                0.3 - 0.17 * rise,
                0.8 + 0.7 * fastrand::f32(),
                SHIMMER,
            );
            self.spawn(self.shapes.flash.clone(), at.extend(0.0) + offset, star);
        }
    }

    fn spawn(&mut self, mesh: Mesh3d, at: Vec3, billow: Billow) {
        let place = Transform::from_translation(at).with_scale(Vec3::splat(0.001));
        self.commands.spawn((billow, mesh, self.paints.solid.clone(), place));
    }
}

impl Billow {
    fn new(velocity: Vec2, radius: f32, seconds: f32, colors: &'static [LinearRgba]) -> Self {
        Self { velocity, radius, seconds, age: 0.0, colors }
    }
}

pub(super) fn roll(
    mut commands: Commands,
    (time, game): (ViewTime, Res<Match>),
    mut billows: Query<(Entity, &mut Billow, &mut Transform, &mut Tint)>,
) {
    for (entity, mut billow, mut transform, mut tint) in &mut billows {
        billow.age += time.delta() / billow.seconds;
        let Billow { age, radius, seconds, colors, .. } = *billow;
        if age >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let breeze = Vec2::new(DRIFT * game.wind as f32, 3.0 * radius * age);
        billow.velocity.smooth_nudge(&breeze, 7.0, time.delta());
        transform.translation += (billow.velocity * time.delta()).extend(0.0);
        let growth =
            EaseFunction::BackOut.sample_clamped(age * seconds / 0.1) * (1.0 - age.powi(3));
        transform.scale = Vec3::splat((radius * growth).max(0.001));
        let along = age * colors.len().saturating_sub(1) as f32;
        if let Some([from, to, ..]) = colors.get(along as usize..) {
            *tint = Tint { amount: 0.91, ..Tint::all(from.mix(to, along.fract())) };
        }
    }
}
