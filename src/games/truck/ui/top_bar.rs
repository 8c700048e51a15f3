//! The row along the top: its measures, and the buttons beside the pause button.

use bevy::prelude::*;

use super::map::MapMode;
use crate::{
    client::ui::{Button, Hud, Rect, icons, theme, vec2},
    games::truck::view::Viewpoint,
};

pub(super) const HEIGHT: f32 = 34.0;
pub(super) const GAP: f32 = 4.0;
/// The four buttons together.
pub(super) const BUTTONS_WIDTH: f32 = 4.0 * theme::TARGET + 3.0 * GAP;

/// The place of a button; the pause button has the first.
pub(super) fn slot(hud: &Hud, index: u8) -> Rect {
    hud.layout.pause_button().translate(vec2(f32::from(index) * (theme::TARGET + GAP), 0.0))
}

pub(super) fn paint_buttons(
    mut hud: Hud,
    (mut viewpoint, mut map): (ResMut<Viewpoint>, ResMut<MapMode>),
) {
    let [camera, chart] = [1, 2].map(|index| slot(&hud, index));
    let button = Button::icon(icons::VIDEO_CAMERA).key(KeyCode::KeyC);
    if hud.button("truck.camera", camera, button).tapped {
        viewpoint.is_in_cab = !viewpoint.is_in_cab;
    }
    if hud.button("truck.map", chart, Button::icon(icons::MAP_TRIFOLD).key(KeyCode::KeyM)).tapped {
        *map = map.next();
    }
}
