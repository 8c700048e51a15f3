//! Where toasts show.

use bevy::prelude::*;

use super::{
    map::{self, MapMode},
    panel::{self, SidePanel},
    top_bar::{BUTTONS_WIDTH, GAP, HEIGHT},
};
use crate::{
    base::clock::Clock,
    client::ui::{Align2, Hud, ToastLine, vec2},
};

/// Under the bar, or across from a side panel, or below a menu or the whole map.
pub(super) fn place(
    hud: Hud,
    (side, map, clock): (Res<SidePanel>, Res<MapMode>, Res<Clock>),
    mut line: ResMut<ToastLine>,
) {
    let safe = hud.layout.safe;
    let (corner, inward, width) = match side.page {
        _ if clock.held => (Align2::LEFT_BOTTOM, vec2(0.0, -10.0), safe.width()),
        _ if *map == MapMode::Whole => {
            (Align2::CENTER_BOTTOM, vec2(0.0, 10.0), safe.width() - 320.0)
        }
        Some(_) => {
            (side.free_corner(&hud), vec2(0.0, 170.0), safe.width() - panel::width(&hud) - GAP)
        }
        None => {
            let taken = BUTTONS_WIDTH + map::near_side(&hud.layout) + 2.0 * GAP;
            (Align2::LEFT_TOP, vec2(BUTTONS_WIDTH + GAP, HEIGHT + 3.0), safe.width() - taken)
        }
    };
    line.0 = hud.layout.anchor(corner, inward, vec2(width, HEIGHT));
}
