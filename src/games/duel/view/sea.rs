//! The sea: rows of waves that rock like those of a toy theatre, with islands and boats far out.

use bevy::prelude::*;

use super::{backdrop::WINGS, scatter, theme::Theme};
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
/// How much of the sky's colour far things take on, so that none is mistaken for ground.
const HAZE: f32 = 0.42;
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
    let count = (width as i32 + 120) / 13;
    for (index, model) in (0..count).zip(theme.distant.iter().cycle()) {
        let at = Vec3::new(
            -60.0 + 13.0 * (index as f32 + 0.5 * scatter(index, 20)),
            -0.1,
            -38.0 - 13.0 * scatter(index, 21),
        );
        let hazy = models.model(model).clone().repainted(|_, color| color.mix(&theme.sky[1], HAZE));
        still.add(
            &hazy,
            Transform::from_translation(at)
                .with_scale(Vec3::splat(0.75 + 0.35 * scatter(index, 22))),
        );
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
