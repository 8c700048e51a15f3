//! Where the parts of the interface stand during a battle.

use super::frame::{Frame, GAP};
use crate::client::{
    display::Layout,
    ui::{Cut, Rect, theme::TARGET, vec2},
};

/// The side panel's width with two and with three towers in a row.
const SIDE_WIDTHS: (f32, f32) = (116.0, 180.0);
const STRIP: f32 = 20.0;
const TALLEST_SIDE: f32 = 400.0;
/// The safe area's width from which the roomy layout fits.
const WIDE: f32 = 720.0;

pub fn is_wide(layout: &Layout) -> bool {
    layout.safe.width() >= WIDE
}

pub fn frame(layout: &Layout) -> Frame {
    let width = if is_wide(layout) { SIDE_WIDTHS.1 } else { SIDE_WIDTHS.0 };
    // On the left, the shell's pause button is in the way of a panel of full height.
    let is_below_bar = layout.left_handed || layout.safe.height() >= TALLEST_SIDE + TARGET + GAP;
    Frame::new(layout, vec2(width, TALLEST_SIDE), is_below_bar)
}

/// A line between the top bar and the board's first row, for a prompt, a toast or a boss's health.
pub fn strip(layout: &Layout) -> Rect {
    frame(layout).board.cut_top(STRIP, 0.0).translate(vec2(0.0, -2.0))
}

pub struct TopBar {
    pub lives: Rect,
    pub gold: Rect,
    pub waves: Rect,
    pub call: Rect,
    pub hold: Rect,
    pub speed: Rect,
}

impl TopBar {
    pub fn new(layout: &Layout) -> Self {
        let (mut bar, is_wide) = (frame(layout).bar, is_wide(layout));
        let mut score = bar.cut_left(if is_wide { 84.0 } else { 76.0 }, GAP);
        let lives = score.cut_top(TARGET / 2.0 - 1.0, 2.0);
        let (speed, hold) = (bar.cut_right(TARGET, GAP), bar.cut_right(TARGET, GAP));
        let call = bar.cut_right(if is_wide { 112.0 } else { 88.0 }, GAP);
        let waves = bar.cut_right(bar.width().min(260.0), GAP);
        Self { lives, gold: score, waves, call, hold, speed }
    }
}
