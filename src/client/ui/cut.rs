//! Layout by cutting: a screen is a rectangle with strips taken off its sides.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::theme::GAP;

/// Each `cut_` takes a strip and then a gap off `self`, and returns the strip.
pub trait Cut: Sized {
    fn cut_top(&mut self, height: f32, gap: f32) -> Self;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Self;
    fn cut_left(&mut self, width: f32, gap: f32) -> Self;
    fn cut_right(&mut self, width: f32, gap: f32) -> Self;
    /// Equal parts with the theme's gap between them.
    fn columns(self, count: usize) -> Vec<Self>;
    fn rows(self, count: usize) -> Vec<Self>;
    fn centred(self, size: Vec2) -> Self;
    /// The largest part of that shape, in the middle.
    fn fitted(self, shape: Vec2) -> Self;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32, gap: f32) -> Self {
        let strip = self.with_max_y(self.min.y + height);
        self.min.y += height + gap;
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Self {
        let strip = self.with_min_y(self.max.y - height);
        self.max.y -= height + gap;
        strip
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Self {
        let strip = self.with_max_x(self.min.x + width);
        self.min.x += width + gap;
        strip
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Self {
        let strip = self.with_min_x(self.max.x - width);
        self.max.x -= width + gap;
        strip
    }

    fn columns(mut self, count: usize) -> Vec<Self> {
        let width = share(self.width(), count);
        (0..count).map(|_| self.cut_left(width, GAP)).collect()
    }

    fn rows(mut self, count: usize) -> Vec<Self> {
        let height = share(self.height(), count);
        (0..count).map(|_| self.cut_top(height, GAP)).collect()
    }

    fn centred(self, size: Vec2) -> Self {
        Self::from_center_size(self.center(), size.max(vec2(0.0, 0.0)))
    }

    fn fitted(self, shape: Vec2) -> Self {
        self.centred(shape * (self.size() / shape).min_elem())
    }
}

fn share(length: f32, count: usize) -> f32 {
    (length + GAP) / count as f32 - GAP
}
