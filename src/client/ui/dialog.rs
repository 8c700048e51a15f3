//! Panels that slide in over a dimmed screen.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::{Cut, Hud, Style, theme};

const MARGIN: f32 = 12.0;
const MESSAGE_WIDTH: f32 = 460.0;

impl Hud<'_> {
    /// Dims the screen and slides a panel in. Returns the room inside it.
    pub fn dialog(&mut self, name: &str, size: Vec2) -> Rect {
        let dimming = self.appear("veil");
        self.veil("veil", dimming);
        let slide = vec2(0.0, 24.0 * (1.0 - self.appear(name)));
        let rect = self.layout.safe.centred(size.min(self.layout.safe.size())).translate(slide);
        self.panel(name, rect);
        rect.shrink(MARGIN)
    }

    /// A dialog as high as its text needs. Returns the strip for its buttons.
    pub fn message(&mut self, name: &str, text: &str) -> Rect {
        let height = self.measure(text, Style::LABEL, MESSAGE_WIDTH - 2.0 * MARGIN).y;
        let mut room = self.dialog(name, vec2(MESSAGE_WIDTH, height + 108.0));
        let buttons = room.cut_bottom(theme::TARGET, theme::GAP);
        self.text(room, text, Style::LABEL);
        buttons
    }
}
