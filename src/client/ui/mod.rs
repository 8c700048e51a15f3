//! The one theme and the shared widgets. egui paints them; the touch router works them.

mod button;
mod canvas;
mod cut;
mod dialog;
mod gauges;
mod grips;
mod hud;
mod keypad;
mod keys;
mod list;
mod portraits;
mod text;
pub mod theme;
mod toast;

use bevy::prelude::*;
pub use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, pos2, vec2};
pub use egui_phosphor::fill as icons;

pub(super) use self::canvas::begin as begin_canvas;
pub use self::{
    button::{Button, Press},
    canvas::Canvas,
    cut::Cut,
    hud::Hud,
    keypad::{Entry, Keypad, Keys},
    keys::{ARROWS, WASD, held_direction, number_keys},
    text::Style,
    toast::{Mended, Toast, ToastLine},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((canvas::plugin, toast::plugin));
}
