//! Text that fits the rectangle it is given.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Align2, Color32, Galley, Pos2, Rect, Vec2, pos2, text::LayoutJob, vec2,
};

use super::{Hud, theme};

/// A line's height for each dp of text size.
const LEADING: f32 = 1.22;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub size: f32,
    pub bold: bool,
    pub color: Color32,
    pub align: Align2,
    pub outlined: bool,
}

impl Style {
    pub const BODY: Self = Self {
        size: 15.0,
        bold: false,
        color: theme::PAPER,
        align: Align2::CENTER_CENTER,
        outlined: false,
    };
    pub const NOTE: Self = Self::BODY.size(theme::SMALLEST_TEXT).color(theme::MUTED);
    pub const LABEL: Self = Self { size: 16.0, bold: true, ..Self::BODY };
    pub const HEADING: Self = Self::LABEL.size(22.0);

    pub const fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn color(self, color: Color32) -> Self {
        Self { color, ..self }
    }

    pub const fn align(self, align: Align2) -> Self {
        Self { align, ..self }
    }

    pub const fn left(self) -> Self {
        self.align(Align2::LEFT_CENTER)
    }

    pub const fn right(self) -> Self {
        self.align(Align2::RIGHT_CENTER)
    }

    /// For text that stands directly on the world.
    pub const fn outlined(self) -> Self {
        Self { outlined: true, ..self }
    }
}

impl Hud<'_> {
    /// Wraps, then shrinks down to the smallest size, and only then cuts short with an ellipsis.
    pub fn text(&self, rect: Rect, text: &str, style: Style) {
        let mut size = style.size;
        let galley = loop {
            let rows = ((rect.height() + 2.0) / (size * LEADING)).max(1.0) as usize;
            let galley = self.lay_out(text, style.size(size), rect.width(), rows);
            let is_word_split = galley.rows.len() > text.split_whitespace().count();
            if !(galley.elided || is_word_split) || size <= theme::SMALLEST_TEXT {
                break galley;
            }
            size = (size - 2.0).max(theme::SMALLEST_TEXT);
        };
        let top = style.align.align_size_within_rect(galley.size(), rect).top();
        self.paint_galley(pos2(style.align.pos_in_rect(&rect).x, top), galley, style);
    }

    /// One line or icon at a point, aligned as the style says.
    pub fn text_at(&self, at: Pos2, text: &str, style: Style) {
        let galley = self.lay_out(text, style, f32::INFINITY, usize::MAX);
        let top = style.align.anchor_size(at, galley.size()).top();
        self.paint_galley(pos2(at.x, top), galley, style);
    }

    /// The room that `text` needs when wrapped at `width`.
    pub fn measure(&self, text: &str, style: Style, width: f32) -> Vec2 {
        self.lay_out(text, style, width, usize::MAX).size() + vec2(1.0, 0.0)
    }

    fn lay_out(&self, text: &str, style: Style, width: f32, rows: usize) -> Arc<Galley> {
        let font = theme::font(style.size.round(), style.bold);
        // The font sets a backtick as an accent on its neighbour.
        let text = text.replace('`', "'");
        let mut job = LayoutJob::simple(text, font, Color32::PLACEHOLDER, width.max(1.0));
        for section in &mut job.sections {
            section.format.line_height = Some((style.size * LEADING).round());
            section.format.valign = Align::Center;
        }
        job.halign = style.align.x();
        job.wrap.max_rows = rows;
        self.painter().layout_job(job)
    }

    fn paint_galley(&self, at: Pos2, galley: Arc<Galley>, style: Style) {
        // The font's own line is taller than ours, which would leave letters sitting low.
        let at = at - vec2(0.0, style.size * 0.08);
        if style.outlined {
            // The copies add up, so they must fade sooner than the letters.
            let strength = f32::from(style.color.a()) / 255.0 * self.painter().opacity();
            let ink = theme::INK.gamma_multiply(strength);
            for offset in
                [vec2(-1.2, -0.8), vec2(1.2, -0.8), vec2(-1.2, 1.2), vec2(1.2, 1.2), vec2(0.0, 2.0)]
            {
                self.painter().galley(at + offset, galley.clone(), ink);
            }
        }
        self.painter().galley(at, galley, style.color);
    }
}
