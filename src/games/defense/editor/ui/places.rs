//! Where the parts of the interface stand on each page.

use super::{Page, frame::Frame};
use crate::client::{
    display::Layout,
    ui::{Cut, Rect, vec2},
};

const TALLEST_PANEL: f32 = 340.0;
const WIDEST_PANEL: f32 = 800.0;
/// The height of the prompt above the board, and of the status below it.
const LINE: f32 = 22.0;

pub fn frame(layout: &Layout, page: Page) -> Frame {
    let width = match page {
        Page::Paint | Page::Waves => (0.185 * layout.safe.width()).clamp(124.0, 152.0),
        Page::Board | Page::Rules => 288.0,
    };
    let mut frame = Frame::new(layout, vec2(width, TALLEST_PANEL), true);
    if page == Page::Waves {
        let room = frame.board.union(frame.side);
        frame.side = room.centred(room.size().min(vec2(WIDEST_PANEL, 500.0)));
    }
    frame.board.cut_top(LINE / 2.0, 0.0);
    frame.board.cut_bottom(LINE, 0.0);
    frame
}

/// A line for the lessons, over no more of the board than its treetops.
pub fn prompt(layout: &Layout) -> Rect {
    frame(layout, Page::Paint).board.cut_top(LINE, 0.0).translate(vec2(0.0, -LINE / 2.0))
}

pub fn status(layout: &Layout, page: Page) -> Rect {
    frame(layout, page).board.cut_bottom(LINE, 0.0).translate(vec2(0.0, LINE))
}
