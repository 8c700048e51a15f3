//! Shares the screen between a top bar, a side panel and the board, in play and in the editor.

use crate::client::{
    display::{Hand, Layout},
    ui::{Cut, Rect, Style, egui::Vec2, theme},
};

/// Tighter than the theme's gap, which leaves more of a small phone to the board.
pub const GAP: f32 = 4.0;
pub const PADDING: f32 = 6.0;
pub const SMALL: Style = Style::LABEL.size(theme::SMALLEST_TEXT);
/// The height of a toast of one line.
const TOAST: f32 = 27.0;

pub struct Frame {
    /// Beside the shell's pause button.
    pub bar: Rect,
    /// Under the main thumb.
    pub side: Rect,
    pub board: Rect,
}

impl Frame {
    /// The side panel is at most `size`. Unless it lies below the bar, it cuts the bar short.
    pub fn new(layout: &Layout, size: Vec2, is_below_bar: bool) -> Self {
        let mut board = layout.safe;
        let mut bar = board.cut_top(theme::TARGET, GAP);
        bar.cut_left(layout.pause_button().width(), GAP);
        let room = if is_below_bar { board } else { layout.safe };
        let side = layout.thumb(Hand::Main, Vec2::ZERO, size.min(room.size()));
        if !is_below_bar {
            bar.cut_right(size.x, GAP);
        }
        let cut = if layout.left_handed { Rect::cut_left } else { Rect::cut_right };
        cut(&mut board, size.x, GAP);
        Self { bar, side, board }
    }

    /// The side panel within its padding.
    pub fn inside(&self) -> Rect {
        self.side.shrink(PADDING)
    }
}

/// Where a toast takes the place of what stands in this line, and reaches no lower.
pub fn toast_over(line: Rect) -> Rect {
    line.with_min_y(line.bottom() - TOAST)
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
