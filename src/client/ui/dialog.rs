//! Panels that slide in over a dimmed screen.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::{Button, Cut, Hud, Style, theme};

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

    /// A question before a costly tap. Returns the answer, once there is one.
    pub fn ask(&mut self, name: &str, question: &str, no: Button, yes: Button) -> Option<bool> {
        let places = self.message(name, question).columns(2);
        let is_no = self.button(&format!("{name}.no"), places[0], no).tapped;
        let is_yes = self.button(&format!("{name}.yes"), places[1], yes.color(theme::CORAL)).tapped;
        (is_no || is_yes).then_some(!is_no)
    }
}
