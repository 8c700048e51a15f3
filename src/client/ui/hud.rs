//! The handle that every screen paints with. What is painted later lies on top, for fingers too.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Color32, Painter, Rect, Shadow, Stroke, StrokeKind, TextureId, pos2};

use super::{Canvas, theme};
use crate::client::{
    display::Layout,
    models::Models,
    touch::{Control, ControlKind, Device, Touches},
};

#[derive(SystemParam)]
pub struct Hud<'w> {
    pub layout: Res<'w, Layout>,
    pub touches: Res<'w, Touches>,
    pub(super) canvas: ResMut<'w, Canvas>,
    pub(super) models: Option<Res<'w, Models>>,
    keys: Res<'w, ButtonInput<KeyCode>>,
    time: Res<'w, Time>,
}

impl Hud<'_> {
    /// For what no widget draws, such as a dial or a map.
    pub fn painter(&self) -> &Painter {
        &self.canvas.painter
    }

    /// Whether to show sticks and pedals.
    pub fn is_touch(&self) -> bool {
        self.touches.device == Device::Touch
    }

    /// Whether the key went down in this frame, with no menu or keypad in the way.
    pub fn key(&self, key: KeyCode) -> bool {
        self.canvas.hears_keys() && self.keys.just_pressed(key)
    }

    /// Makes a part of the screen take fingers from the next frame on.
    pub fn claim(&mut self, name: &str, rect: Rect, kind: ControlKind) {
        let rect = rect.intersect(self.painter().clip_rect());
        if rect.is_positive() {
            self.canvas.controls.push(Control { name: name.to_owned(), rect, kind });
        }
    }

    /// Tells scripts that something is on screen. It has no area, so fingers pass through it.
    pub fn announce(&mut self, name: &str) {
        let (name, kind) = (name.to_owned(), ControlKind::Panel);
        self.canvas.controls.push(Control { name, rect: Rect::NOTHING, kind });
    }

    /// A raised panel. No touch on it reaches the world.
    pub fn panel(&mut self, name: &str, rect: Rect) {
        let rounding = theme::ROUNDING + 4.0;
        let shadow =
            Shadow { offset: [0, 4], blur: 12, spread: 0, color: Color32::from_black_alpha(110) };
        self.painter().add(shadow.as_shape(rect, rounding));
        self.painter().rect(
            rect,
            rounding,
            theme::PANEL,
            Stroke::new(1.5, theme::SLATE),
            StrokeKind::Inside,
        );
        self.claim(name, rect, ControlKind::Panel);
    }

    /// A dark ground for figures: a hollow in a panel, or a plate over the world.
    pub fn plate(&self, rect: Rect) {
        self.painter().rect_filled(rect, theme::ROUNDING, theme::INK.gamma_multiply(0.94));
    }

    /// Dims everything painted so far, and keeps fingers off it.
    pub fn veil(&mut self, name: &str, strength: f32) {
        let screen = self.layout.screen;
        self.painter().rect_filled(
            screen,
            0.0,
            theme::shade(Color32::BLACK, 0.6).gamma_multiply(0.8 * strength),
        );
        self.claim(name, screen, ControlKind::Panel);
    }

    /// What `paint` paints lets the rest show through.
    pub fn faded(&mut self, opacity: f32, paint: impl FnOnce(&mut Self)) {
        let before = self.painter().opacity();
        self.canvas.painter.multiply_opacity(opacity);
        paint(self);
        self.canvas.painter.set_opacity(before);
    }

    pub fn image(&self, rect: Rect, texture: TextureId, tint: Color32) {
        self.painter().image(
            texture,
            rect,
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            tint,
        );
    }

    /// Glides after `target`, closing most of the gap in a fifth of a second.
    pub fn ease(&mut self, name: &str, target: f32) -> f32 {
        self.ease_from(name, target, target)
    }

    /// Rises from 0 to 1 from the first of the frames in a row that ask for it: for sliding in.
    pub fn appear(&mut self, name: &str) -> f32 {
        self.ease_from(name, 0.0, 1.0)
    }

    /// Swings from 0 to 1 and back about once a second: for drawing the eye.
    pub fn pulse(&self) -> f32 {
        0.5 - 0.5 * (self.time.elapsed_secs_wrapped() * 6.0).cos()
    }

    pub(super) fn frame_seconds(&self) -> f32 {
        self.time.delta_secs()
    }

    fn ease_from(&mut self, name: &str, start: f32, target: f32) -> f32 {
        let mut value = self.canvas.recall(name).unwrap_or(start);
        value.smooth_nudge(&target, 16.0, self.frame_seconds());
        if (value - target).abs() < 0.002 {
            value = target;
        }
        self.canvas.remember(name, value);
        value
    }
}
