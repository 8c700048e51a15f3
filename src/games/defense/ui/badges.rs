//! Signs on the towers that a banner boosts or a roar has stunned.

use bevy::prelude::*;

use super::{controls::TOWER_HEIGHT, health::LEAST_SIGNED_CELL};
use crate::{
    client::{
        camera::Eye,
        ui::{Hud, Style, icons, theme},
    },
    games::defense::sim::Tower,
};

pub(super) fn paint(hud: Hud, eye: Res<Eye>, towers: Query<&Tower>) {
    for tower in towers.iter().filter(|tower| tower.boost.is_some() || tower.stunned > 0) {
        let paint =
            |offset: Vec3, icon: &str, share_of_cell: f32, least_cell: f32, style: Style| {
                let at = tower.cell.centre() + offset;
                if let Some((at, cell_size)) = eye.project_with_size(at)
                    && cell_size >= least_cell
                {
                    let size = (cell_size * share_of_cell).clamp(8.0, 28.0);
                    hud.text_at(at, icon, style.size(size).outlined());
                }
            };
        if tower.boost.is_some() {
            let corner = 0.32 * (eye.ahead().cross(Vec3::Y) - eye.ahead()) + 0.1 * Vec3::Y;
            let style = Style::NOTE.color(theme::AMBER);
            paint(corner, icons::CARET_DOUBLE_UP, 0.34, LEAST_SIGNED_CELL, style);
        }
        if tower.stunned > 0 {
            let above = Vec3::Y * (2.0 * TOWER_HEIGHT + 0.15 * hud.pulse());
            let style = Style::NOTE.color(theme::lighten(theme::SKY, 0.6));
            paint(above, icons::SPIRAL, 0.55, 0.0, style);
        }
    }
}
