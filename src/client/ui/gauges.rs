//! Widgets that only show something.

use bevy_egui::egui::{Color32, Rect, Stroke, StrokeKind, vec2};

use super::{Cut, Hud, Style, icons, theme};

impl Hud<'_> {
    /// A figure with its icon on a plate, such as gold or lives.
    pub fn chip(&self, rect: Rect, icon: &str, color: Color32, text: &str) {
        self.plate(rect);
        let mut inside = rect.shrink2(vec2(7.0, 0.0));
        self.text_at(
            inside.cut_left(22.0, 3.0).center(),
            icon,
            Style::LABEL.size(20.0).color(color),
        );
        self.text(inside, text, Style::LABEL);
    }

    /// A bar filled from the left by `share`, from 0 to 1.
    pub fn bar(&self, rect: Rect, share: f32, color: Color32) {
        let rounding = rect.height() / 2.0;
        let trough = theme::shade(color, 0.85);
        self.painter().rect(
            rect,
            rounding,
            trough,
            Stroke::new(1.0, theme::INK),
            StrokeKind::Outside,
        );
        if share > 0.0 {
            let filled = rect.with_max_x(rect.left() + (rect.width() * share.min(1.0)).max(2.0));
            self.painter().rect_filled(filled, rounding, color);
        }
    }

    /// A pulsing outline around what the player should tap next.
    pub fn beckon(&self, rect: Rect, rounding: f32) {
        let color = theme::lighten(theme::AMBER, 0.6 * self.pulse());
        self.painter().rect_stroke(rect, rounding, Stroke::new(3.0, color), StrokeKind::Inside);
    }

    /// Three stars, of which the first `earned` shine.
    pub fn stars(&self, rect: Rect, earned: u8) {
        let size = rect.height().min(rect.width() / 3.0);
        for star in 0..3 {
            let at = rect.center() + vec2((f32::from(star) - 1.0) * size, 0.0);
            let style = match star < earned {
                true => Style::LABEL.size(size).color(theme::AMBER).outlined(),
                false => Style::LABEL.size(size * 0.75).color(theme::lighten(theme::SLATE, 0.2)),
            };
            self.text_at(at, icons::STAR, style);
        }
    }
}
