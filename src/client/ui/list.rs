//! A list that scrolls under a finger or the wheel, and coasts on.

use bevy_egui::egui::{Rect, pos2, vec2};

use super::{Hud, theme};
use crate::client::touch::ControlKind;

const DP_PER_NOTCH: f32 = 56.0;
const FRICTION: f32 = 4.0;
/// The room for the mark that shows how far the list has scrolled.
const MARK_LANE: f32 = 10.0;

impl Hud<'_> {
    /// Calls `paint` with a rectangle `height` tall, moved up by the scrolling and seen through `rect`.
    pub fn list(
        &mut self,
        name: &str,
        rect: Rect,
        height: f32,
        paint: impl FnOnce(&mut Self, Rect),
    ) {
        self.claim(name, rect, ControlKind::List);
        let hidden = (height - rect.height()).max(0.0);
        let offset = self.scroll(name, rect, hidden);
        let lane = if hidden > 0.0 { MARK_LANE } else { 0.0 };
        let content =
            Rect::from_min_size(rect.min - vec2(0.0, offset), vec2(rect.width() - lane, height));
        let outer_clip = self.painter().clip_rect();
        self.canvas.painter.shrink_clip_rect(rect.expand2(vec2(3.0, 0.0)));
        paint(self, content);
        self.canvas.painter.set_clip_rect(outer_clip);
        if hidden > 0.0 {
            let length = (rect.height() * rect.height() / height).max(24.0);
            let top = rect.top() + (rect.height() - length) * offset / hidden;
            let mark = Rect::from_min_size(pos2(rect.right() - 4.0, top), vec2(4.0, length));
            self.painter().rect_filled(mark, 2.0, theme::MUTED);
        }
    }

    /// Called after [`Self::list`]: a list that has just appeared begins scrolled this far.
    pub fn start_list_at(&mut self, name: &str, offset: f32) {
        if self.canvas.recall(name).is_none() {
            self.canvas.remember(name, offset);
        }
    }

    /// Called after [`Self::list`]: scrolls just far enough to show this part of its height.
    pub fn reveal(&mut self, name: &str, rect: Rect, part: std::ops::Range<f32>) {
        let offset = self.canvas.recall(name).unwrap_or(0.0);
        self.canvas.remember(name, offset.max(part.end - rect.height()).min(part.start));
    }

    fn scroll(&mut self, name: &str, rect: Rect, most: f32) -> f32 {
        let speed_name = format!("{name}.speed");
        let seconds = self.frame_seconds();
        let speed = self.canvas.recall(&speed_name).unwrap_or(0.0);
        let (moved, speed) = match self.touches.on(name) {
            Some(finger) => {
                (-finger.delta.y, 0.5 * speed - 0.5 * finger.delta.y / seconds.max(0.001))
            }
            None => (speed * seconds, speed * (-FRICTION * seconds).exp()),
        };
        let wheeled = -self.touches.wheel_over(Some(rect)) * DP_PER_NOTCH;
        let offset = (self.canvas.recall(name).unwrap_or(0.0) + moved + wheeled).clamp(0.0, most);
        self.canvas.remember(name, offset);
        self.canvas.remember(&speed_name, speed);
        offset
    }
}
