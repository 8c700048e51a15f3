//! The evening sky and hills behind the menu and the loading screen.

use crate::client::ui::{Color32, Hud, egui, pos2, theme};

const HILL_STEPS: u32 = 32;

pub fn paint_backdrop(hud: &Hud) {
    let screen = hud.layout.screen;
    let mut mesh = egui::Mesh::default();
    let mut band = |height_at: &dyn Fn(f32) -> f32, top: Color32, bottom: Color32| {
        for step in 0..=HILL_STEPS {
            let across = step as f32 / HILL_STEPS as f32;
            let first = mesh.vertices.len() as u32;
            mesh.colored_vertex(
                pos2(across * screen.width(), height_at(across) * screen.height()),
                top,
            );
            mesh.colored_vertex(pos2(across * screen.width(), screen.bottom()), bottom);
            if step > 0 {
                mesh.add_triangle(first - 2, first - 1, first);
                mesh.add_triangle(first - 1, first, first + 1);
            }
        }
    };
    band(&|_| 0.0, theme::INK, theme::shade(theme::PURPLE, 0.35));
    band(
        &|across| 0.72 + 0.06 * (across * 7.0).sin(),
        theme::shade(theme::PURPLE, 0.68),
        theme::INK,
    );
    band(
        &|across| 0.86 + 0.05 * (across * 5.0 + 2.5).sin(),
        theme::shade(theme::SLATE, 0.75),
        theme::INK,
    );
    hud.painter().add(mesh);
}
