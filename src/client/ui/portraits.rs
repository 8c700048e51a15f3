//! Small pictures of models for buttons and panels, drawn once on the CPU.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, ColorImage, Rect, Rgba, TextureHandle, TextureOptions};

use super::Hud;
use crate::client::models::Model;

const SIDE: usize = 128;
/// Samples along each side of a pixel.
const SAMPLES: usize = 2;
const FINE_SIDE: usize = SIDE * SAMPLES;

#[derive(Default)]
pub(super) struct Portraits(HashMap<String, TextureHandle>);

impl Hud<'_> {
    /// The open game's model with this name, seen from the front (+Z), a little from the side and above.
    pub fn portrait(&mut self, rect: Rect, model: &str, tint: Color32) {
        let Some(models) = &self.models else { return };
        let context = self.painter().ctx().clone();
        let texture = (self.canvas.portraits.0.entry(model.to_owned()))
            .or_insert_with(|| {
                context.load_texture(model, draw(models.model(model)), TextureOptions::LINEAR)
            })
            .id();
        self.image(rect, texture, tint);
    }
}

fn draw(model: &Model) -> ColorImage {
    let turn = Quat::from_rotation_x(0.38) * Quat::from_rotation_y(-0.55);
    let turned = || model.triangles().flat_map(|(corners, ..)| corners).map(|corner| turn * corner);
    let (least, most) =
        turned().fold((Vec3::MAX, Vec3::MIN), |(least, most), at| (least.min(at), most.max(at)));
    let scale = 0.96 * FINE_SIDE as f32 / (most - least).truncate().max_element();
    let to_picture = |corner: Vec3| {
        (turn * corner - least.midpoint(most)) * Vec3::new(scale, -scale, 1.0)
            + Vec2::splat(FINE_SIDE as f32 / 2.0).extend(0.0)
    };
    let light = Vec3::new(-0.35, 0.7, 0.62);
    let mut samples = vec![(f32::MIN, Rgba::TRANSPARENT); FINE_SIDE * FINE_SIDE];
    for (corners, normal, color) in model.triangles() {
        let brightness = if normal == Vec3::ZERO {
            1.0
        } else {
            0.5 + 0.7 * (turn * normal).dot(light).max(0.0)
        };
        let color = (color.truncate() * brightness).min(Vec3::ONE);
        fill(&mut samples, corners.map(to_picture), Rgba::from_rgb(color.x, color.y, color.z));
    }
    let pixel = |index: usize| {
        let first = (index / SIDE * FINE_SIDE + index % SIDE) * SAMPLES;
        let covered = (0..SAMPLES * SAMPLES)
            .map(|at| samples[first + at / SAMPLES * FINE_SIDE + at % SAMPLES].1);
        Color32::from(
            covered.fold(Rgba::TRANSPARENT, |sum, color| sum + color)
                * (1.0 / (SAMPLES * SAMPLES) as f32),
        )
    };
    ColorImage::new([SIDE, SIDE], (0..SIDE * SIDE).map(pixel).collect())
}

/// Paints the samples that the triangle covers, where it is nearer than what they hold.
fn fill(samples: &mut [(f32, Rgba)], [a, b, c]: [Vec3; 3], color: Rgba) {
    let area = (b - a).truncate().perp_dot((c - a).truncate());
    let (least, most) = (a.min(b).min(c), a.max(b).max(c));
    for y in least.y as usize..(most.y as usize + 1).min(FINE_SIDE) {
        for x in least.x as usize..(most.x as usize + 1).min(FINE_SIDE) {
            let point = Vec2::new(x as f32 + 0.5, y as f32 + 0.5);
            let weight = |from: Vec3, to: Vec3| {
                (to - from).truncate().perp_dot(point - from.truncate()) / area
            };
            let weights = Vec3::new(weight(b, c), weight(c, a), weight(a, b));
            let nearness = weights.dot(Vec3::new(a.z, b.z, c.z));
            let sample = &mut samples[y * FINE_SIDE + x];
            if weights.min_element() >= 0.0 && nearness > sample.0 {
                *sample = (nearness, color);
            }
        }
    }
}
