//! Shares the screen between the top bar, the side panel and the board.

use crate::client::{
    display::{Hand, Layout},
    ui::{Cut, Rect, theme::TARGET, vec2},
};

/// Tighter than the theme's gap, which leaves more of a small phone to the board.
pub const GAP: f32 = 4.0;
/// The side panel's width with two and with three towers in a row.
const SIDE_WIDTHS: (f32, f32) = (116.0, 180.0);
const STRIP: f32 = 20.0;
const TALLEST_SIDE: f32 = 400.0;
/// The safe area's width from which the roomy layout fits.
const WIDE: f32 = 720.0;

pub struct Frame {
    pub lives: Rect,
    pub gold: Rect,
    pub waves: Rect,
    pub call: Rect,
    pub hold: Rect,
    pub speed: Rect,
    /// Under the main thumb.
    pub side: Rect,
    pub board: Rect,
    pub is_wide: bool,
}

impl Frame {
    pub fn new(layout: &Layout) -> Self {
        let is_wide = layout.safe.width() >= WIDE;
        let width = if is_wide { SIDE_WIDTHS.1 } else { SIDE_WIDTHS.0 };
        // On the left, the shell's pause button is in the way of a panel of full height.
        let is_below_bar =
            layout.left_handed || layout.safe.height() >= TALLEST_SIDE + TARGET + GAP;
        let height = layout.safe.height() - if is_below_bar { TARGET + GAP } else { 0.0 };
        let side = layout.thumb(Hand::Main, vec2(0.0, 0.0), vec2(width, height.min(TALLEST_SIDE)));

        let mut board = layout.safe;
        let mut bar = board.cut_top(TARGET, GAP);
        if layout.left_handed {
            board.cut_left(width, GAP);
        } else {
            board.cut_right(width, GAP);
        }
        if !is_below_bar {
            bar.cut_right(width, GAP);
        }
        bar.cut_left(layout.pause_button().width(), GAP);
        let mut score = bar.cut_left(if is_wide { 84.0 } else { 76.0 }, GAP);
        let lives = score.cut_top(TARGET / 2.0 - 1.0, 2.0);
        let (speed, hold) = (bar.cut_right(TARGET, GAP), bar.cut_right(TARGET, GAP));
        let call = bar.cut_right(if is_wide { 112.0 } else { 88.0 }, GAP);
        let waves = bar.cut_right(bar.width().min(260.0), GAP);
        Self { lives, gold: score, waves, call, hold, speed, side, board, is_wide }
    }

    /// A line between the top bar and the board's first row, for a prompt or a boss's health.
    pub fn strip(layout: &Layout) -> Rect {
        Self::new(layout).board.cut_top(STRIP, 0.0).translate(vec2(0.0, -2.0))
    }

    /// The side panel within its padding.
    pub fn inside(&self) -> Rect {
        self.side.shrink(6.0)
    }
}
