//! The button: a chunky key that sinks under a finger.

use bevy::input::keyboard::KeyCode;
use bevy_egui::egui::{Color32, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::{Cut, Hud, Style, theme};
use crate::client::touch::{ControlKind, Lift};

/// How far the face stands above its base.
const DEPTH: f32 = 4.0;
/// From this height on, the picture stands above the label instead of beside it.
const STACKED_HEIGHT: f32 = 58.0;

#[derive(Clone, Copy, Debug)]
pub struct Button<'a> {
    label: &'a str,
    icon: &'a str,
    model: Option<&'a str>,
    color: Color32,
    key: Option<KeyCode>,
    is_enabled: bool,
    is_selected: bool,
    is_round: bool,
    is_held: bool,
}

/// What happened to a button in this frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Press {
    /// A finger was lifted on it, or its key went down.
    pub tapped: bool,
    /// The same, but it is disabled: the caller says why.
    pub refused: bool,
    /// A finger landed on it.
    pub began: bool,
    /// A finger is on it.
    pub held: bool,
}

impl<'a> Button<'a> {
    pub fn new(icon: &'a str, label: &'a str) -> Self {
        Self {
            label,
            icon,
            model: None,
            color: theme::SLATE,
            key: None,
            is_enabled: true,
            is_selected: false,
            is_round: false,
            is_held: false,
        }
    }

    pub fn icon(icon: &'a str) -> Self {
        Self::new(icon, "")
    }

    /// Shows a portrait of the open game's model in place of an icon.
    pub fn portrait(model: &'a str, label: &'a str) -> Self {
        Self { model: Some(model), ..Self::new("", label) }
    }

    pub fn color(self, color: Color32) -> Self {
        Self { color, ..self }
    }

    /// The key that taps it.
    pub fn key(self, key: KeyCode) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }

    /// For one of several options, of which the chosen one stands out.
    pub fn chosen(self, is_chosen: bool) -> Self {
        self.selected(is_chosen).color(if is_chosen { theme::SKY } else { theme::SLATE })
    }

    pub fn round(self) -> Self {
        Self { is_round: true, ..self }
    }

    /// For a pedal or a trigger: it keeps its finger wherever that goes, and makes no click.
    pub fn held(self) -> Self {
        Self { is_held: true, ..self }
    }
}

impl Hud<'_> {
    pub fn button(&mut self, name: &str, rect: Rect, button: Button) -> Press {
        let press = self.press(name, rect, button);
        let is_hovered = self
            .touches
            .mouse()
            .and_then(|point| self.touches.control_at(point))
            .is_some_and(|top| top.name == name);
        let color = match button.is_enabled {
            false => theme::shade(theme::SLATE, 0.55),
            true if is_hovered => theme::lighten(button.color, 0.1),
            true => button.color,
        };
        let rounding = if button.is_round { rect.size().min_elem() / 2.0 } else { theme::ROUNDING };
        let sunk = if press.held { DEPTH - 1.0 } else { 0.0 };
        let base = rect.with_min_y(rect.top() + sunk);
        let face = base.with_max_y(rect.bottom() - DEPTH + sunk);
        let painter = self.painter();
        painter.rect(
            base,
            rounding,
            theme::shade(color, 0.42),
            Stroke::new(1.0, theme::INK.gamma_multiply(0.5)),
            StrokeKind::Outside,
        );
        let face_color = if press.held { theme::shade(color, 0.12) } else { color };
        painter.rect(
            face,
            rounding,
            face_color,
            Stroke::new(1.0, theme::lighten(color, 0.2)),
            StrokeKind::Inside,
        );
        if button.is_selected {
            painter.rect_stroke(base, rounding, Stroke::new(3.0, theme::PAPER), StrokeKind::Middle);
        }
        let ink = if button.is_enabled {
            theme::ink_on(button.color)
        } else {
            theme::shade(theme::MUTED, 0.25)
        };
        self.paint_face(face.shrink2(vec2(5.0, 2.0)), button, ink);
        press
    }

    /// A picture as a button. Returns where to paint it, sunk under a finger, and whether it was tapped.
    pub fn press_tile(&mut self, name: &str, rect: Rect) -> (Rect, bool) {
        let press = self.press(name, rect, Button::icon(""));
        (rect.shrink(if press.held { 3.0 } else { 0.0 }), press.tapped)
    }

    /// A button's behaviour without its look, for a row or a card that paints itself.
    pub fn press(&mut self, name: &str, rect: Rect, button: Button) -> Press {
        self.claim(
            name,
            rect,
            if button.is_held { ControlKind::Grip } else { ControlKind::Button },
        );
        let finger = self.touches.on(name).filter(|finger| {
            button.is_held || !finger.has_strayed || rect.contains(finger.position)
        });
        let is_lifted = finger.is_some_and(|finger| finger.lift == Some(Lift::Released));
        let is_used = is_lifted || button.key.is_some_and(|key| self.key(key));
        let held = button.is_enabled && finger.is_some_and(|finger| finger.is_down());
        let began = held && finger.is_some_and(|finger| finger.is_new);
        if is_used && !button.is_held {
            self.canvas.sounds.push(if button.is_enabled { "click" } else { "refuse" });
        }
        Press {
            tapped: is_used && button.is_enabled,
            refused: is_used && !button.is_enabled,
            began,
            held,
        }
    }

    fn paint_face(&mut self, mut area: Rect, button: Button, ink: Color32) {
        let mut style = Style::LABEL.color(ink);
        let picture = if button.label.is_empty() {
            area
        } else if button.icon.is_empty() && button.model.is_none() {
            return self.text(area, button.label, style);
        } else if area.height() + 2.0 * DEPTH >= STACKED_HEIGHT && area.aspect_ratio() < 2.0 {
            style = style.size(theme::SMALLEST_TEXT);
            let lines = self.measure(button.label, style, area.width()).y.min(area.height() * 0.6);
            self.text(area.cut_bottom(lines + 2.0, 0.0), button.label, style);
            area
        } else {
            let side = if button.model.is_some() { area.height() } else { 24.0 };
            let words = self.measure(button.label, style, f32::INFINITY).x;
            let mut content =
                area.centred(vec2((side + 4.0 + words).min(area.width()), area.height()));
            let picture = content.cut_left(side, 4.0);
            self.text(content, button.label, style.left());
            picture
        };
        let side = picture.size().min_elem();
        match button.model {
            Some(model) => {
                let tint = if button.is_enabled { Color32::WHITE } else { Color32::from_gray(130) };
                self.portrait(picture.centred(Vec2::splat(side)), model, tint);
            }
            None => self.text_at(
                picture.center(),
                button.icon,
                style.size((side * 0.62).clamp(21.0, 40.0)),
            ),
        }
    }
}
