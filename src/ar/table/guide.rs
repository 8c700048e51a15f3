//! What shows over the camera's picture while no board is in it.

use super::{Lens, sought::Sought};
use crate::client::ui::{Align2, Color32, Cut, Hud, Rect, Style, egui, theme, vec2};

const HEIGHT: f32 = 84.0;
/// For the words alone, with the margins.
const WORDS_WIDTH: f32 = 342.0;
const THUMBNAIL: egui::Vec2 = vec2(74.0, 62.0);
const THUMBNAIL_GAP: f32 = 12.0;
/// The width of a sheet of paper for its height, as it is seen from a chair.
const PAPER_SHAPE: f32 = 1.8;

/// Sights to aim with, and under them what to do and the boards to look for: the one that was
/// `lost`, or else the printed ones.
pub(super) fn paint(
    hud: &mut Hud,
    lens: &Lens,
    name: &str,
    (title, advice): (&str, &str),
    lost: Option<&str>,
) {
    let is_shown = |it: &&Sought| lost.map_or(it.board.is_printed, |id| it.board.id == id);
    let shown: Vec<&Sought> = lens.boards().iter().filter(is_shown).collect();
    let width = WORDS_WIDTH + shown.len() as f32 * (THUMBNAIL.x + THUMBNAIL_GAP);
    let size = vec2(width.min(hud.layout.safe.width()), HEIGHT);
    let slide = vec2(0.0, -16.0 * (1.0 - hud.appear(name)));
    let panel = hud.layout.anchor(Align2::CENTER_BOTTOM, slide, size);
    if lens.view().is_some() {
        let below_buttons = hud.layout.pause_button().bottom();
        paint_sights(hud, hud.layout.safe.with_min_y(below_buttons).with_max_y(panel.top()));
    }
    hud.panel(name, panel);
    let mut room = panel.shrink2(vec2(14.0, 4.0));
    for sought in shown {
        paint_thumbnail(hud, &mut room, sought);
    }
    room.cut_left(theme::GAP / 2.0, 0.0);
    let style = Style::NOTE.color(theme::PAPER).align(Align2::LEFT_TOP);
    let height = 24.0 + hud.measure(advice, style, room.width()).y;
    let mut room = room.centred(vec2(room.width(), height.min(room.height())));
    hud.text(room.cut_top(24.0, 0.0), title, Style::LABEL.color(theme::AMBER).left());
    hud.text(room, advice, style);
}

fn paint_thumbnail(hud: &mut Hud, room: &mut Rect, sought: &Sought) {
    let place = room.cut_left(THUMBNAIL.x, THUMBNAIL_GAP);
    let Some(texture) = sought.thumbnail(hud) else { return };
    hud.announce(&format!("ar.sought.{}", sought.board.id));
    let size = texture.size_vec2();
    let rect = place.centred(size * (THUMBNAIL / size).min_elem());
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
