//! Small pictures of models for buttons and panels, drawn once on the CPU.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, ColorImage, Rect, Rgba, TextureHandle, TextureOptions};

use super::Hud;
use crate::client::models::Model;

/// In pixels: a small picture's side, and a large one's.
const SIDES: [usize; 2] = [128, 384];
/// A small picture enlarged by more than this shows its steps.
const MOST_ENLARGED: f32 = 1.3;
/// In dp. A large picture takes too long to draw for the HUD, whose portraits are smaller.
const LEAST_LARGE: f32 = 96.0;
/// Samples along each side of a pixel.
const SAMPLES: usize = 2;

/// For each of the [`SIDES`], by model.
#[derive(Default)]
pub(super) struct Portraits([HashMap<String, TextureHandle>; 2]);

impl Hud<'_> {
    /// The open game's model with this name, seen from the front (+Z), a little from the side and above.
    pub fn portrait(&mut self, rect: Rect, model: &str, tint: Color32) {
        let Some(models) = &self.models else { return };
        let context = self.painter().ctx().clone();
        let pixels = rect.height() * self.layout.pixels_per_dp;
        let size =
            usize::from(rect.height() >= LEAST_LARGE && pixels > SIDES[0] as f32 * MOST_ENLARGED);
        let texture = (self.canvas.portraits.0[size].entry(model.to_owned()))
            .or_insert_with(|| {
                let picture = draw(models.model(model), SIDES[size]);
                context.load_texture(model, picture, TextureOptions::LINEAR)
            })
            .id();
        self.image(rect, texture, tint);
    }
}

fn draw(model: &Model, side: usize) -> ColorImage {
    let fine_side = side * SAMPLES;
    let turn = Quat::from_rotation_x(0.38) * Quat::from_rotation_y(-0.55);
    let turned = || model.triangles().flat_map(|(corners, ..)| corners).map(|corner| turn * corner);
    let (least, most) =
        turned().fold((Vec3::MAX, Vec3::MIN), |(least, most), at| (least.min(at), most.max(at)));
    let scale = 0.96 * fine_side as f32 / (most - least).truncate().max_element();
    let to_picture = |corner: Vec3| {
        (turn * corner - least.midpoint(most)) * Vec3::new(scale, -scale, 1.0)
            + Vec2::splat(fine_side as f32 / 2.0).extend(0.0)
    };
    let light = Vec3::new(-0.35, 0.7, 0.62);
    let mut samples = vec![(f32::MIN, Color32::TRANSPARENT); fine_side * fine_side];
    for (corners, normal, color) in model.triangles() {
        let brightness = if normal == Vec3::ZERO {
            1.0
        } else {
            0.5 + 0.7 * (turn * normal).dot(light).max(0.0)
        };
        let color = (color.truncate() * brightness).min(Vec3::ONE);
        let color = Rgba::from_rgb(color.x, color.y, color.z).into();
        fill(&mut samples, fine_side, corners.map(to_picture), color);
    }
    let pixel = |index: usize| {
        let first = (index / side * fine_side + index % side) * SAMPLES;
        let covered: [Color32; SAMPLES * SAMPLES] =
            std::array::from_fn(|at| samples[first + at / SAMPLES * fine_side + at % SAMPLES].1);
        let total =
            |channel: usize| covered.iter().map(|it| usize::from(it[channel])).sum::<usize>();
        let [red, green, blue, alpha] = [0, 1, 2, 3].map(|it| (total(it) / covered.len()) as u8);
        Color32::from_rgba_premultiplied(red, green, blue, alpha)
    };
    ColorImage::new([side, side], (0..side * side).map(pixel).collect())
}

/// Paints the samples that the triangle covers, where it is nearer than what they hold.
fn fill(samples: &mut [(f32, Color32)], side: usize, mut corners: [Vec3; 3], color: Color32) {
    corners.sort_by(|a, b| a.y.total_cmp(&b.y));
    let [top, middle, bottom] = corners;
    // The samples whose middles lie between two coordinates.
    let between = |from: f32, to: f32| (from + 0.5) as usize..((to + 0.5) as usize).min(side);
    for row in between(top.y, bottom.y) {
        let y = row as f32 + 0.5;
        let cross = |from: Vec3, to: Vec3| from.lerp(to, (y - from.y) / (to.y - from.y));
        let long = cross(top, bottom);
        let short = if y <= middle.y { cross(top, middle) } else { cross(middle, bottom) };
        let (left, right) = if long.x < short.x { (long, short) } else { (short, long) };
        let slope = (right.z - left.z) / (right.x - left.x);
        for x in between(left.x, right.x) {
            let nearness = left.z + slope * (x as f32 + 0.5 - left.x);
            let sample = &mut samples[row * side + x];
            if nearness > sample.0 {
                *sample = (nearness, color);
            }
        }
    }
}
