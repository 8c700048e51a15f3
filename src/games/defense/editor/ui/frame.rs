//! Shares the screen between the top bar, the open page and the board.

use super::Page;
use crate::client::{
    display::{Hand, Layout},
    ui::{Cut, Rect, theme::TARGET, vec2},
};

/// Tighter than the theme's gap, so that five rows of controls fit under the bar.
pub const GAP: f32 = 4.0;
pub const PADDING: f32 = 6.0;
const TALLEST_PANEL: f32 = 340.0;
const WIDEST_PANEL: f32 = 800.0;
const PROMPT_HEIGHT: f32 = 22.0;
const STATUS_HEIGHT: f32 = 22.0;

pub struct Frame {
    /// Beside the shell's pause button.
    pub bar: Rect,
    /// Under the main thumb.
    pub panel: Rect,
    pub board: Rect,
    pub status: Rect,
}

impl Frame {
    pub fn new(layout: &Layout, page: Page) -> Self {
        let mut board = layout.safe;
        let mut bar = board.cut_top(TARGET, GAP);
        bar.cut_left(layout.pause_button().width(), GAP);
        let width = match page {
            Page::Paint | Page::Waves => (0.185 * board.width()).clamp(124.0, 152.0),
            Page::Board | Page::Rules => 288.0,
        };
        let panel = match page {
            Page::Waves => board.centred(board.size().min(vec2(WIDEST_PANEL, 500.0))),
            _ => {
                let size = vec2(width, board.height().min(TALLEST_PANEL));
                layout.thumb(Hand::Main, vec2(0.0, 0.0), size)
            }
        };
        if layout.left_handed {
            board.cut_left(width, GAP);
        } else {
            board.cut_right(width, GAP);
        }
        board.cut_top(PROMPT_HEIGHT / 2.0, 0.0);
        let status = board.cut_bottom(STATUS_HEIGHT, 0.0);
        Self { bar, panel, board, status }
    }

    /// A line for the lessons, over no more of the board than its treetops.
    pub fn prompt(layout: &Layout) -> Rect {
        let line = Self::new(layout, Page::Paint).board.cut_top(PROMPT_HEIGHT, 0.0);
        line.translate(vec2(0.0, -PROMPT_HEIGHT / 2.0))
    }
}

/// Equal parts side by side.
pub fn across(mut rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let width = (rect.width() + GAP) / count as f32 - GAP;
    (0..count).map(move |_| rect.cut_left(width, GAP))
}

/// Equal parts, in reading order.
pub fn grid(mut rect: Rect, columns: usize, rows: usize) -> impl Iterator<Item = Rect> {
    let height = (rect.height() + GAP) / rows as f32 - GAP;
    (0..rows).flat_map(move |_| across(rect.cut_top(height, GAP), columns))
}
