//! Widgets that are dragged: the stick and the slider.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Pos2, Rect, Stroke, pos2, remap_clamp, vec2};

use super::{Hud, Style, theme};
use crate::client::touch::{ControlKind, Lift, STICK_RADIUS};

const KNOB_RADIUS: f32 = 12.0;

impl Hud<'_> {
    /// A stick that rests at `home` and floats to wherever a thumb lands in `zone`.
    /// Its deflection is read with `Touches::stick`.
    pub fn stick(&mut self, name: &str, zone: Rect, home: Pos2, icon: &str) {
        self.claim(name, zone, ControlKind::Grip);
        let finger = self.touches.on(name).filter(|finger| finger.is_down());
        let centre = finger.map_or(home, |finger| finger.start);
        let reach = self.touches.stick(name) * STICK_RADIUS;
        let knob = centre + vec2(reach.x, -reach.y);
        let rim = Stroke::new(2.0, theme::PAPER.gamma_multiply(0.5));
        self.painter().circle(centre, STICK_RADIUS + 6.0, theme::INK.gamma_multiply(0.45), rim);
        self.painter().circle_filled(knob + vec2(0.0, 3.0), 25.0, theme::shade(theme::SLATE, 0.42));
        self.painter().circle_filled(
            knob,
            25.0,
            theme::lighten(theme::SLATE, if finger.is_some() { 0.2 } else { 0.0 }),
        );
        self.text_at(knob, icon, Style::LABEL.size(24.0));
    }

    /// Returns the value, which is under the finger while there is one, in whole steps.
    pub fn slider(
        &mut self,
        name: &str,
        rect: Rect,
        value: u32,
        range: RangeInclusive<u32>,
        step: u32,
    ) -> u32 {
        self.claim(name, rect, ControlKind::Grip);
        let track = rect.left() + KNOB_RADIUS..=rect.right() - KNOB_RADIUS;
        let values = *range.start() as f32..=*range.end() as f32;
        let finger = self.touches.on(name).filter(|finger| finger.lift != Some(Lift::Cancelled));
        let value = finger.map_or(value, |finger| {
            (remap_clamp(finger.position.x, track.clone(), values.clone()) / step as f32).round()
                as u32
                * step
        });
        let share = remap_clamp(value as f32, values.clone(), 0.0..=1.0);
        let middle = rect.center().y;
        self.bar(
            Rect::from_x_y_ranges(track.clone(), middle - 4.0..=middle + 4.0),
            share,
            theme::SKY,
        );
        let knob = pos2(remap_clamp(value as f32, values, track), middle);
        let radius = KNOB_RADIUS + if finger.is_some() { 2.0 } else { 0.0 };
        self.painter().circle(knob, radius, theme::PAPER, Stroke::new(2.0, theme::INK));
        value
    }
}
