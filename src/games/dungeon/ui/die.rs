//! A picture of the twenty-sided die.

use std::sync::LazyLock;

use bevy::prelude::*;

use crate::client::ui::{Color32, Hud, Pos2, Style, egui, theme, vec2};

pub const RADIUS: f32 = 42.0;

static FACES: LazyLock<Vec<[Vec3; 3]>> = LazyLock::new(faces);

/// The twenty faces of a die of radius 1, turned so that the first looks along Z and points up.
fn faces() -> Vec<[Vec3; 3]> {
    const GOLDEN: f32 = std::f32::consts::GOLDEN_RATIO;
    let pairs = [(1.0, GOLDEN), (-1.0, GOLDEN), (1.0, -GOLDEN), (-1.0, -GOLDEN)];
    let corners: Vec<Vec3> = pairs
        .into_iter()
        .flat_map(|(a, b)| [Vec3::new(0.0, a, b), Vec3::new(a, b, 0.0), Vec3::new(b, 0.0, a)])
        .map(Vec3::normalize)
        .collect();
    let triples = (0..12).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c])));
    let is_face = |[a, b, c]: &[Vec3; 3]| a.dot(*b).min(b.dot(*c)).min(c.dot(*a)) > 0.0;
    let faces: Vec<[Vec3; 3]> =
        triples.map(|triple| triple.map(|index| corners[index])).filter(is_face).collect();
    let front = faces[0].iter().sum::<Vec3>().normalize();
    let up = faces[0][0].reject_from(front).normalize();
    let turn = Mat3::from_cols(up.cross(front), up, front).transpose();
    faces.into_iter().map(|face| face.map(|corner| turn * corner)).collect()
}

/// `left` is the share of the tumble that is still to come.
pub fn paint(hud: &Hud, centre: Pos2, radius: f32, left: f32, result: i32, color: Color32) {
    let turn = Quat::from_axis_angle(Vec3::new(0.5, 0.75, 0.43).normalize(), 13.0 * left.powi(2));
    let on_screen = |at: Vec3| centre + vec2(at.x, -at.y) * radius;
    hud.painter().circle_filled(
        centre + vec2(0.0, 5.0),
        radius * 0.95,
        Color32::from_black_alpha(70),
    );
    for (index, face) in FACES.iter().enumerate() {
        let face = face.map(|corner| turn * corner);
        let middle = face.iter().sum::<Vec3>() / 3.0;
        let normal = middle.normalize();
        if normal.z < 0.08 {
            continue;
        }
        let light = normal.dot(Vec3::new(-0.35, 0.5, 0.79));
        let fill = theme::shade(theme::lighten(color, 0.1), (0.62 - 0.7 * light).clamp(0.0, 0.8));
        let corners = face.map(on_screen);
        hud.painter().add(egui::Shape::convex_polygon(corners.into(), fill, egui::Stroke::NONE));
        for side in 0..3 {
            hud.painter().line_segment(
                [corners[side], corners[(side + 1) % 3]],
                egui::Stroke::new(1.5, theme::lighten(color, 0.6)),
            );
        }
        if normal.z > 0.8 && radius > RADIUS / 2.0 {
            // Seven shares no factor with twenty, so every number is on one face.
            let number = (result - 1 + 7 * index as i32) % 20 + 1;
            hud.text_at(
                on_screen(middle),
                &number.to_string(),
                Style::HEADING.size(if normal.z > 0.95 { 22.0 } else { 16.0 }).outlined(),
            );
        }
    }
}
