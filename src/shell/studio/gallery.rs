//! The first screen: every board, the way to make another, and Play in AR.

use super::{
    Place, Screen, Step,
    collection::{Collection, Entry},
    files,
    parts::{Sheet, Tile, onward},
};
use crate::{
    client::ui::{Cut, Hud, Rect, Style, icons, theme, vec2},
    platform,
    shell::menu::Pictures,
    t,
};

/// The printed boards and the tile for a new one fill the first row.
const ACROSS: usize = 4;
/// Height over width: a printed board shows whole.
const BOARD_SHAPE: f32 = 0.7;
const NOTE_HEIGHT: f32 = 40.0;

pub fn paint(hud: &mut Hud, place: &Place, collection: &Collection) -> Option<Step> {
    let Sheet { mut strip, mut room, back } = Sheet::open(hud, "studio", &t!("studio-title"));
    let mut step = back;
    let label = t!("studio-play");
    if hud.button("studio.play", strip.cut_right(190.0, 0.0), onward(icons::CAMERA, &label)).tapped
    {
        step = Some(Step::Play);
    }
    let note = room.cut_top(NOTE_HEIGHT, theme::GAP / 2.0).shrink2(vec2(4.0, 0.0));
    hud.text(note, &t!("studio-how"), Style::BODY.color(theme::MUTED).left());
    let tiles = Tile::grid(room, ACROSS, BOARD_SHAPE);
    let count = collection.printed().count() + 1 + collection.own().count();
    hud.list("studio.boards", room, tiles.whole_height(count), |hud, content| {
        let mut places = tiles.places(content);
        for ((entry, number), rect) in collection.printed().zip(1..).zip(places.by_ref()) {
            step = paint_board(hud, &format!("studio.board.{number}"), rect, place, entry)
                .or(step.take());
        }
        if places.next().is_some_and(|rect| paint_new(hud, rect)) {
            step = collection.refusal().or_else(|| {
                Some(if platform::IS_PHONE {
                    Step::Open(Screen::Camera)
                } else {
                    files::list(place)
                })
            });
        }
        for ((entry, number), rect) in collection.own().zip(1..).zip(places) {
            step = paint_board(hud, &format!("studio.own.{number}"), rect, place, entry)
                .or(step.take());
        }
    });
    step
}

fn paint_board(
    hud: &mut Hud,
    name: &str,
    rect: Rect,
    place: &Place,
    entry: &Entry,
) -> Option<Step> {
    let mut tile = Tile::paint(hud, name, rect, theme::SLATE);
    if let Some(picture) = entry.preview.picture_or_sign(hud, tile.picture) {
        Pictures::paint_texture(hud, &picture.0, tile.picture, Tile::PICTURE_ROUNDING);
    }
    hud.text(tile.caption.cut_top(20.0, 0.0), &entry.board.name, Style::LABEL.size(15.0));
    let (level, color) = place.level_line(&entry.board);
    hud.text(tile.caption, &level, Style::NOTE.color(color));
    tile.is_tapped.then(|| Step::Open(Screen::Board(entry.board.id.clone())))
}

/// Returns whether it was tapped.
fn paint_new(hud: &mut Hud, rect: Rect) -> bool {
    let mut tile = Tile::paint(hud, "studio.new", rect, theme::PURPLE);
    hud.text_at(tile.picture.center(), icons::CAMERA_PLUS, Style::HEADING.size(44.0));
    hud.text(tile.caption.cut_top(20.0, 0.0), &t!("studio-new"), Style::LABEL.size(15.0));
    hud.text(tile.caption, &t!("studio-new-note"), Style::NOTE.color(theme::PAPER));
    tile.is_tapped
}
