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

    /// A line around the cells, with a glow inside it. It leaves the floor its own colour.
    pub fn outline(&mut self, cells: &[Cell], color: u32) {
        let (line, glow) = (rgb(color).mix(&LinearRgba::WHITE, 0.08), rgb(color).with_alpha(0.55));
        for &cell in cells {
            for side in Cell::SIDES.into_iter().filter(|side| !cells.contains(&(cell + *side))) {
                self.strip(cell.centre(), side, (0.43, 0.5), (-0.5, 0.5), (line, line));
                self.strip(
                    cell.centre(),
                    side,
                    (0.2, 0.43),
                    (-0.5, 0.5),
                    (glow.with_alpha(0.0), glow),
                );
            }
        }
    }

    /// The four corners of a square.
    pub fn brackets(&mut self, at: Vec3, half: f32, color: u32) {
        let arm = 0.35 * half;
        for side in Cell::SIDES {
            for along in [(-half, arm - half), (half - arm, half)] {
                self.strip(at, side, (half - 0.12, half), along, (rgb(color), rgb(color)));
            }
        }
    }

    /// Lies across the direction `side`, from `near` to `far` away from `at`.
    fn strip(
        &mut self,
        at: Vec3,
        side: Cell,
        (near, far): (f32, f32),
        (from, to): (f32, f32),
        (inner, outer): (LinearRgba, LinearRgba),
    ) {
        let point = |ahead: f32, aside: f32| {
            at + side.centre() * ahead + Vec3::Y.cross(side.centre()) * aside + 0.03 * Vec3::Y
        };
        self.0.graded_quad(
            [point(near, from), point(far, from), point(far, to), point(near, to)],
            [inner, outer, outer, inner],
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
