//! The solids that models are made of. Each is the convex hull of a few points.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use rapier3d::parry::transformation::try_convex_hull;
use serde::Deserialize;

/// An edge loses this share of the solid's shortest side.
const BEVEL: f32 = 0.16;

/// Each is centred on its origin, with its height along Y.
#[derive(Clone, Debug, Deserialize)]
pub enum Shape {
    /// Width, height and depth, with bevelled edges: 44 triangles.
    Box(f32, f32, f32),
    /// The same with sharp edges, for what is thin or far away: 12 triangles.
    Slab(f32, f32, f32),
    /// Width and depth at the bottom, then at the top, then height: a roof, a pyramid, a boot.
    Taper((f32, f32), (f32, f32), f32),
    /// Radius, height and sides, with bevelled rims.
    Drum(f32, f32, u32),
    /// Radius at the bottom and at the top, height and sides, with sharp rims.
    Cone(f32, f32, f32, u32),
    /// Three radii: 80 triangles.
    Ball(f32, f32, f32),
    /// A rough ball of three radii: 20 triangles.
    Gem(f32, f32, f32),
    /// A convex outline seen from the side, as (z, y) points, and its width along X.
    Profile(Vec<(f32, f32)>, f32),
    Hull(Vec<(f32, f32, f32)>),
    /// Another model of the same game. Only the library can resolve it.
    Model(String),
}

impl Shape {
    /// `None` when it has no volume.
    pub(super) fn triangles(&self) -> Option<Vec<[Vec3; 3]>> {
        let (points, faces) = try_convex_hull(&self.points()).ok()?;
        let triangles: Vec<[Vec3; 3]> =
            faces.iter().map(|face| face.map(|at| points[at as usize])).collect();
        let volume: f32 = triangles
            .iter()
            .map(|[a, b, c]| (a - points[0]).dot((b - points[0]).cross(c - points[0])))
            .sum();
        (volume > 1e-10).then_some(triangles)
    }

    /// The middle one of its three lengths, which says how much of it can be seen.
    pub(super) fn breadth(&self) -> f32 {
        let points = self.points();
        let mut lengths = Vec3::AXES.map(|axis| {
            let along = || points.iter().map(|point| point.dot(axis));
            along().fold(f32::MIN, f32::max) - along().fold(f32::MAX, f32::min)
        });
        lengths.sort_by(f32::total_cmp);
        lengths[1]
    }

    /// Much the same from afar, in fewer triangles.
    pub(super) fn rough(&self) -> Self {
        match *self {
            Self::Box(width, height, depth) => Self::Slab(width, height, depth),
            Self::Ball(x, y, z) => Self::Gem(x, y, z),
            Self::Drum(radius, height, sides) => Self::Cone(radius, radius, height, sides).rough(),
            Self::Cone(bottom, top, height, sides) => Self::Cone(bottom, top, height, sides.min(5)),
            ref other => other.clone(),
        }
    }

    fn points(&self) -> Vec<Vec3> {
        match *self {
            Self::Box(width, height, depth) => {
                let half = Vec3::new(width, height, depth) / 2.0;
                let bevel = 2.0 * BEVEL * half.min_element();
                Vec3::AXES
                    .into_iter()
                    .flat_map(|axis| corners(half - bevel * (Vec3::ONE - axis)))
                    .collect()
            }
            Self::Slab(width, height, depth) => {
                corners(Vec3::new(width, height, depth) / 2.0).collect()
            }
            Self::Taper(bottom, top, height) => {
                let face = |(width, depth): (f32, f32), y: f32| {
                    corners(Vec3::new(width, 0.0, depth) / 2.0).take(4).map(move |at| at.with_y(y))
                };
                face(bottom, -height / 2.0).chain(face(top, height / 2.0)).collect()
            }
            Self::Drum(radius, height, sides) => {
                let bevel = BEVEL * height.min(radius);
                let rims = [(radius - bevel, height / 2.0), (radius, height / 2.0 - bevel)];
                rims.into_iter()
                    .flat_map(|(radius, y)| {
                        circle(radius, y, sides).chain(circle(radius, -y, sides))
                    })
                    .collect()
            }
            Self::Cone(bottom, top, height, sides) => circle(bottom, -height / 2.0, sides)
                .chain(circle(top, height / 2.0, sides))
                .collect(),
            Self::Ball(x, y, z) => {
                let ring = |step: u32| (step as f32 * PI / 6.0).sin_cos();
                let rings = (1..6).map(ring).flat_map(|(radius, y)| circle(radius, y, 8));
                rings.chain([Vec3::Y, Vec3::NEG_Y]).map(|at| at * Vec3::new(x, y, z)).collect()
            }
            Self::Gem(x, y, z) => {
                let upper = || circle(0.9, 0.45, 5).chain([Vec3::Y]);
                upper().chain(upper().map(|at| -at)).map(|at| at * Vec3::new(x, y, z)).collect()
            }
            Self::Profile(ref outline, width) => outline
                .iter()
                .flat_map(|&(z, y)| [-0.5, 0.5].map(|side| Vec3::new(side * width, y, z)))
                .collect(),
            Self::Hull(ref points) => points.iter().map(|&point| point.into()).collect(),
            Self::Model(_) => Vec::new(),
        }
    }
}

/// The four at +Y come first.
fn corners(half: Vec3) -> impl Iterator<Item = Vec3> {
    (0..8).map(move |index| {
        Vec3::select(BVec3::new(index & 1 != 0, index & 4 != 0, index & 2 != 0), -half, half)
    })
}

/// A flat side faces +Z.
fn circle(radius: f32, y: f32, sides: u32) -> impl Iterator<Item = Vec3> {
    (0..if radius == 0.0 { 1 } else { sides }).map(move |side| {
        let (sin, cos) = ((side as f32 + 0.5) * TAU / sides as f32).sin_cos();
        Vec3::new(radius * sin, y, radius * cos)
    })
}
