//! The one page of a game with few levels: their pictures, and under them the player's own
//! levels and the games in play.

use super::{
    Page, Wish,
    gallery::{begin, paint_tile},
    lists,
    maps::{paint_badge, paint_earned_stars},
};
use crate::{
    client::ui::{Cut, Hud, Rect, theme},
    shell::menu::Pictures,
    t,
};

/// What the lists keep of the height: a heading, a row, and enough of the next to show that there is one.
const LEAST_LISTS: f32 = lists::HEADING + 1.4 * lists::ROW_PITCH;
const HIGHEST_TILE: f32 = 220.0;

pub(super) fn paint(
    hud: &mut Hud,
    mut room: Rect,
    page: &Page,
    pictures: &mut Pictures,
) -> Option<Wish> {
    let shipped = &page.shelf.levels.as_ref()?.shipped;
    room.cut_top(4.0, 0.0);
    let band = room.cut_top((room.height() - LEAST_LISTS).min(HIGHEST_TILE), theme::GAP);
    let mut wish = None;
    for (index, (level, rect)) in shipped.iter().zip(band.columns(shipped.len())).enumerate() {
        let (Ok(level), name) = (level, format!("game.level.{}", index + 1)) else { continue };
        let (picture, is_tapped) = paint_tile(hud, &name, rect, page, level, pictures);
        paint_earned_stars(hud, picture, level);
        let note = t!(&format!("{}-level-{}-note", page.card.game.id(), level.source.stem()));
        paint_badge(hud, picture.with_min_y(picture.bottom() - 32.0), &note);
        if is_tapped {
            wish = Some(begin(page, level));
        }
    }
    let mut columns = room.columns(2);
    lists::paint_heading(hud, &mut columns[0], "game-in-play");
    lists::paint_heading(hud, &mut columns[1], "game-tab-own");
    let of_games = lists::paint_games(hud, columns[0], page);
    lists::paint_own_levels(hud, columns[1], page, shipped.len()).or(of_games).or(wish)
}
