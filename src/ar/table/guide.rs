//! What shows over the camera's picture while no board is in it.

use super::{Lens, sought::Sought};
use crate::client::ui::{Align2, Color32, Cut, Hud, Rect, Style, egui, theme, vec2};

const WIDEST: f32 = 600.0;
const HEIGHT: f32 = 84.0;
const THUMBNAIL_WIDTH: f32 = 74.0;
/// The width of a sheet of paper for its height, as it is seen from a chair.
const PAPER_SHAPE: f32 = 1.8;

/// Sights to aim with, and under them what to do and the boards to look for.
pub(super) fn paint(hud: &mut Hud, lens: &Lens, name: &str, title: &str, advice: &str) {
    let size = vec2(WIDEST.min(hud.layout.safe.width()), HEIGHT);
    let slide = vec2(0.0, -16.0 * (1.0 - hud.appear(name)));
    let panel = hud.layout.anchor(Align2::CENTER_BOTTOM, slide, size);
    if lens.view().is_some() {
        let below_buttons = hud.layout.pause_button().bottom();
        paint_sights(hud, hud.layout.safe.with_min_y(below_buttons).with_max_y(panel.top()));
    }
    hud.panel(name, panel);
    let mut room = panel.shrink2(vec2(14.0, 4.0));
    for sought in lens.boards().iter().filter(|sought| sought.board.is_printed) {
        paint_thumbnail(hud, &mut room, sought);
    }
    room.cut_left(theme::GAP / 2.0, 0.0);
    let style = Style::NOTE.color(theme::PAPER).align(Align2::LEFT_TOP);
    let height = 24.0 + hud.measure(advice, style, room.width()).y;
    let mut room = room.centred(vec2(room.width(), height.min(room.height())));
    hud.text(room.cut_top(24.0, 0.0), title, Style::LABEL.color(theme::AMBER).left());
    hud.text(room, advice, style);
}

fn paint_thumbnail(hud: &Hud, room: &mut Rect, sought: &Sought) {
    let place = room.cut_left(THUMBNAIL_WIDTH, 12.0);
    let Some(texture) = sought.thumbnail(hud) else { return };
    let rect = place.centred(vec2(1.0, texture.aspect_ratio().recip()) * THUMBNAIL_WIDTH);
    hud.painter().rect_filled(rect.expand(3.0), 3.0, theme::PAPER);
    hud.image(rect, texture.id(), Color32::WHITE);
}

fn paint_sights(hud: &Hud, room: Rect) {
    let height = room.height() * (0.9 + 0.03 * hud.pulse());
    let sights = room.centred(vec2(PAPER_SHAPE, 1.0) * height);
    for (width, color) in [(7.0, theme::INK.gamma_multiply(0.45)), (4.0, theme::PAPER)] {
        for corner in
            [sights.left_top(), sights.right_top(), sights.left_bottom(), sights.right_bottom()]
        {
            let inward = sights.center() - corner;
            let arm = vec2(inward.x.signum(), inward.y.signum()) * 0.16 * height;
            let points = vec![corner + vec2(arm.x, 0.0), corner, corner + vec2(0.0, arm.y)];
            hud.painter().line(points, egui::Stroke::new(width, color));
        }
    }
}
