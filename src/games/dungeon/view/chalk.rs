//! Flat, glowing shapes on the floor, gathered into one model.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use super::scheme::rgb;
use crate::{client::models::Model, games::dungeon::sim::Opening, grid::Cell};

#[derive(Default)]
pub struct Chalk(Model);

impl Chalk {
    pub fn mesh(self) -> Mesh {
        self.0.glowing().mesh()
    }

    /// A bright rim around a fill of this opacity.
    pub fn square(&mut self, at: Vec3, half: f32, color: u32, fill: f32) {
        let corner = |half: f32| half * std::f32::consts::SQRT_2;
        self.band(at, (0.0, corner(half - 0.04)), 4, rgb(color).with_alpha(fill), FRAC_PI_4);
        self.band(
            at,
            (corner(half - 0.04), corner(half)),
            4,
            rgb(color).mix(&LinearRgba::WHITE, 0.12),
            FRAC_PI_4,
        );
    }

    pub fn dots(&mut self, path: &[Cell], color: u32) {
        for pair in path.windows(2) {
            for share in [0.5, 1.0] {
                self.band(
                    pair[0].centre().lerp(pair[1].centre(), share) + 0.02 * Vec3::Y,
                    (0.0, 0.085),
                    8,
                    rgb(color),
                    0.0,
                );
            }
        }
    }

    pub fn band(
        &mut self,
        at: Vec3,
        (inner, outer): (f32, f32),
        sides: u32,
        color: LinearRgba,
        turn: f32,
    ) {
        self.0.add(
            &Model::ring((inner, color), (outer, color), sides),
            Transform::from_translation(at + 0.035 * Vec3::Y)
                .with_rotation(Quat::from_rotation_y(turn)),
        );
    }

    /// Points out of an opening, this far beyond the middle of its square.
    pub fn chevron(&mut self, opening: Opening, beyond: f32, size: f32, color: LinearRgba) {
        let ahead = opening.side.centre();
        let point = |aside: f32, forward: f32| {
            opening.cell.centre()
                + ahead * (beyond + forward * size)
                + Vec3::Y.cross(ahead) * aside * size
                + 0.05 * Vec3::Y
        };
        self.0.quad([point(0.0, -0.1), point(0.0, 0.6), point(1.0, -0.2), point(1.0, -0.8)], color);
        self.0
            .quad([point(0.0, 0.6), point(0.0, -0.1), point(-1.0, -0.8), point(-1.0, -0.2)], color);
    }
}
