//! The sea: rows of waves that rock like those of a toy theatre, with land and boats far out.

use bevy::prelude::*;

use super::{
    backdrop::WINGS,
    scatter,
    theme::{Row, Theme},
};
use crate::{
    base::owned::Owned,
    client::{
        effects::ViewTime,
        models::{Model, Models},
        paint::Paints,
    },
    games::duel::sim::{Ground, Match},
};

/// The depth at which the sea meets the sky.
pub const HORIZON: f32 = -55.0;
const NEAR: f32 = 60.0;
/// How far beyond each side of the map the widest view shows the horizon.
const OUTLOOK: f32 = 70.0;
/// The depths of the rows of waves.
const ROWS: [f32; 12] = [13.0, 9.5, 6.6, 4.3, 2.5, 1.0, -2.4, -6.0, -11.0, -17.0, -25.0, -35.0];

/// Rises with the water, and rocks by this much; a negative amount rocks the other way.
#[derive(Component)]
#[require(Owned, Transform)]
pub(super) struct Afloat(f32);

pub(super) fn set_up(
    mut commands: Commands,
    (ground, theme, models, paints): (Res<Ground>, Res<Theme>, Res<Models>, Res<Paints>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let width = ground.size().x;
    let mut still = surface(width, &theme).glowing();
    for row in &theme.distant {
        add_row(&mut still, row, width, &theme, &models);
    }
    let mut waves = [Model::default(), Model::default()];
    for (row, depth) in ROWS.into_iter().enumerate() {
        add_waves(&mut waves[row % 2], depth, width, &theme);
    }
    let [even, odd] = waves.map(Model::glowing);
    for (rocking, model) in [(0.0, still), (1.0, even), (-1.0, odd)] {
        commands.spawn((Afloat(rocking), Mesh3d(meshes.add(model.mesh())), paints.solid.clone()));
    }
}

fn add_row(scenery: &mut Model, row: &Row, width: f32, theme: &Theme, models: &Models) {
    // Far things take on the sky's colour, so that none is mistaken for ground; mist lies low.
    let veil = |at: Vec3, color: LinearRgba| {
        let sky = theme.sky[0].mix(&theme.sky[1], (0.55 + at.y / 8.0).min(1.0));
        color.mix(&sky, row.haze * (1.1 - 0.04 * at.y))
    };
    let count = ((width + 2.0 * OUTLOOK) / row.spacing) as i32;
    for (index, model) in (0..=count).zip(row.models.iter().cycle()) {
        let roll = |purpose: i32| scatter(index, purpose + 100 * row.depth as i32);
        let x = row.spacing * (index as f32 + 0.5 * roll(0)) - OUTLOOK;
        let place = Transform::from_xyz(x, -0.1, 3.0 * roll(1) - 1.5 - row.depth)
            .with_scale(Vec3::splat(row.size * (0.8 + 0.4 * roll(2))));
        scenery.add(&models.model(model).clone().facing(Vec3::Z, -0.6).repainted(veil), place);
    }
}

fn color_at(depth: f32, theme: &Theme) -> LinearRgba {
    let [deep, shallow, far] = theme.sea;
    match depth > 0.0 {
        true => shallow.mix(&deep, (depth / 10.0).min(1.0)),
        false => shallow.mix(&far, (-depth / 30.0).min(1.0)),
    }
}

fn surface(width: f32, theme: &Theme) -> Model {
    let mut model = Model::default();
    for pair in [NEAR, 10.0, 0.0, -30.0, HORIZON].windows(2) {
        let corners = [
            (-WINGS, pair[0]),
            (width + WINGS, pair[0]),
            (width + WINGS, pair[1]),
            (-WINGS, pair[1]),
        ];
        model.graded_quad(
            corners.map(|(x, z)| Vec3::new(x, -0.1, z)),
            corners.map(|(_, z)| color_at(z, theme)),
        );
    }
    model
}

fn add_waves(model: &mut Model, depth: f32, width: f32, theme: &Theme) {
    const STEPS_PER_WAVE: i32 = 6;
    let length = 1.7 + 0.05 * depth.abs();
    let (body, overshoot) = (color_at(depth, theme), 45.0 - depth);
    let (light, foam) = (
        body.mix(&LinearRgba::WHITE, 0.1),
        body.mix(&LinearRgba::WHITE, if depth.abs() < 3.0 { 0.85 } else { 0.4 }),
    );
    let crest = |step: i32| {
        let x = step as f32 * length / STEPS_PER_WAVE as f32 - overshoot + depth * 0.37;
        let trough = (step as f32 * std::f32::consts::PI / STEPS_PER_WAVE as f32).sin().abs();
        Vec3::new(x, 0.32 - 0.2 * trough + 0.04 * (x * 0.6 + depth).sin(), depth)
    };
    for step in 0..((width + 2.0 * overshoot) / length) as i32 * STEPS_PER_WAVE {
        let (left, right) = (crest(step), crest(step + 1));
        let (left_foam, right_foam) = (left - Vec3::Y * 0.06, right - Vec3::Y * 0.06);
        model.quad([left_foam, right_foam, right, left], foam);
        model.graded_quad(
            [left.with_y(-0.2), right.with_y(-0.2), right_foam, left_foam],
            [body, body, light, light],
        );
    }
}

pub(super) fn swell(
    time: ViewTime,
    game: Res<Match>,
    mut afloat: Query<(&Afloat, &mut Transform)>,
) {
    let (sway, heave) = (time.elapsed() * 1.1).sin_cos();
    for (Afloat(rocking), mut transform) in &mut afloat {
        transform.translation =
            Vec3::new(0.45 * sway * rocking, game.water + 0.05 * heave * rocking, 0.0);
    }
}
