//! One line along the foot of the board.

use bevy::prelude::*;

use super::{SMALL, places};
use crate::{
    base::clock::Clock,
    client::ui::{Align2, Color32, Hud, theme, vec2},
    t,
};

/// Words that the side panel has no room for.
pub(super) type Remark = Option<(String, Color32)>;

pub(super) fn paint(In(remark): In<Remark>, hud: Hud, clock: Res<Clock>) {
    let stopped = || (t!("defense-stopped"), theme::lighten(theme::SKY, 0.6));
    let Some((words, color)) = remark.or_else(|| (clock.speed == 0).then(stopped)) else { return };
    let board = places::frame(&hud.layout).board;
    let size = hud.measure(&words, SMALL, board.width()) + vec2(16.0, 2.0);
    let rect = Align2::CENTER_BOTTOM.align_size_within_rect(size, board).translate(vec2(0.0, 5.0));
    hud.plate(rect);
    hud.text(rect, &words, SMALL.color(color));
}
