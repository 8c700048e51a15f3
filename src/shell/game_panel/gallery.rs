//! Levels as pictures: the campaign's chapters, and the endless maps.

use super::{Page, Wish};
use crate::{
    client::{
        Request,
        ui::{Align2, Cut, Hud, Rect, Style, egui::CornerRadius, icons, theme, vec2},
    },
    shell::menu::{Level, Pictures},
    t,
};

const CHAPTER_HEADING: f32 = 26.0;
const CAPTION: f32 = 38.0;
/// A picture's height for each dp of its width.
const PICTURE_SHAPE: f32 = 0.625;
pub(super) const ROUNDING: u8 = 10;

fn tile_height(room: Rect, in_a_row: usize) -> f32 {
    room.columns(in_a_row)[0].width() * PICTURE_SHAPE + CAPTION
}

pub(super) fn paint_campaign(
    hud: &mut Hud,
    room: Rect,
    page: &Page,
    length: usize,
    pictures: &mut Pictures,
) -> Option<Wish> {
    let levels: Vec<&Level> = page.shelf.levels.as_ref()?.shipped.iter().flatten().collect();
    let is_won = |level: &Level| level.stars.is_some_and(|stars| stars > 0);
    let next = levels.iter().position(|level| !is_won(level));
    let height = tile_height(room, length);
    let pitch = CHAPTER_HEADING + height + theme::GAP;
    let mut wish = None;
    let whole = pitch * levels.len().div_ceil(length) as f32;
    hud.list("game.campaign", room, whole, |hud, mut content| {
        for (number, chapter) in levels.chunks(length).enumerate() {
            paint_chapter_heading(
                hud,
                content.cut_top(CHAPTER_HEADING, 0.0),
                page,
                number,
                chapter,
            );
            let row = content.cut_top(height, theme::GAP).columns(length);
            for (index, (level, rect)) in (number * length..).zip(chapter.iter().zip(row)) {
                let in_the_way = next.filter(|&next| next < index && !is_won(level));
                let name = format!("game.level.{}", index + 1);
                let (picture, is_tapped) = paint_tile(hud, &name, rect, page, level, pictures);
                match in_the_way {
                    Some(_) => paint_lock(hud, picture),
                    None => paint_stars(hud, picture, page, level),
                }
                if next == Some(index) {
                    hud.beckon(rect, ROUNDING.into());
                }
                if is_tapped {
                    wish = Some(match in_the_way {
                        Some(next) => Wish::Refused(t!("game-locked", level = &levels[next].title)),
                        None => begin(page, level),
                    });
                }
            }
        }
    });
    hud.start_list_at("game.campaign", pitch * (next.unwrap_or(0) / length) as f32);
    wish
}

pub(super) fn paint_endless(
    hud: &mut Hud,
    room: Rect,
    page: &Page,
    pictures: &mut Pictures,
) -> Option<Wish> {
    const IN_A_ROW: usize = 3;
    let levels: Vec<&Level> = page.shelf.levels.as_ref()?.endless.iter().flatten().collect();
    let rows = levels.len().div_ceil(IN_A_ROW);
    let height = tile_height(room, IN_A_ROW).min(room.rows(rows.max(1))[0].height());
    let mut content = room;
    let mut places = (0..rows).flat_map(|_| content.cut_top(height, theme::GAP).columns(IN_A_ROW));
    let mut wish = None;
    for (index, (level, rect)) in levels.iter().zip(places.by_ref()).enumerate() {
        let name = format!("game.endless.{}", index + 1);
        let (picture, is_tapped) = paint_tile(hud, &name, rect, page, level, pictures);
        if let Some(best) = level.best.get(page.shelf.setup.difficulty()).filter(|&&best| best > 0)
        {
            let chip =
                Align2::RIGHT_TOP.align_size_within_rect(vec2(68.0, 26.0), picture.shrink(4.0));
            hud.chip(chip, icons::TROPHY, theme::AMBER, &best.to_string());
        }
        if is_tapped {
            wish = Some(begin(page, level));
        }
    }
    if let Some(rest) = places.next() {
        hud.text(rest.shrink(4.0), &t!("game-endless-note"), Style::NOTE);
    }
    wish
}

pub(super) fn begin(page: &Page, level: &Level) -> Wish {
    Wish::Do(Request::begin(page.card.game, level.source.clone(), &page.shelf.setup))
}

fn paint_chapter_heading(hud: &Hud, strip: Rect, page: &Page, number: usize, levels: &[&Level]) {
    let strip = strip.shrink2(vec2(4.0, 0.0)).translate(vec2(0.0, -2.0));
    let title = t!(&format!("{}-chapter-{}", page.card.game.id(), number + 1));
    hud.text(strip, &title, Style::LABEL.left());
    let earned: u8 = levels.iter().filter_map(|level| level.stars).sum();
    let stars = format!("{} {earned} / {}", icons::STAR, 3 * levels.len());
    hud.text(strip, &stars, Style::NOTE.color(theme::AMBER).right());
}

/// Returns the place of its picture, and whether it was tapped.
pub(super) fn paint_tile(
    hud: &mut Hud,
    name: &str,
    rect: Rect,
    page: &Page,
    level: &Level,
    pictures: &mut Pictures,
) -> (Rect, bool) {
    let (mut picture, is_tapped) = hud.press_tile(name, rect);
    hud.painter().rect_filled(picture, ROUNDING, theme::SLATE);
    let caption = picture.cut_bottom(CAPTION, 0.0).shrink2(vec2(4.0, 0.0));
    hud.text(caption, &level.title, Style::LABEL.size(15.0));
    let file = page.picture(level.source.stem());
    pictures.paint(hud, &file, picture, CornerRadius { nw: ROUNDING, ne: ROUNDING, sw: 0, se: 0 });
    (picture, is_tapped)
}

fn paint_lock(hud: &Hud, picture: Rect) {
    let tile = picture.with_max_y(picture.bottom() + CAPTION);
    hud.painter().rect_filled(tile, ROUNDING, theme::INK.gamma_multiply(0.62));
    hud.text_at(picture.center(), icons::LOCK, Style::HEADING.size(28.0).outlined());
}

/// With a crown for a win on the hardest difficulty.
fn paint_stars(hud: &Hud, picture: Rect, page: &Page, level: &Level) {
    let Some(stars) = level.stars.filter(|&stars| stars > 0) else { return };
    let inside = picture.shrink(3.0);
    let plate = Align2::CENTER_BOTTOM.align_size_within_rect(vec2(68.0, 22.0), inside);
    hud.plate(plate);
    hud.stars(plate.shrink2(vec2(5.0, 2.0)), stars);
    if page.card.game.difficulties().last().is_some_and(|&hardest| level.won_on.contains(hardest)) {
        let crown = Style::HEADING.color(theme::AMBER).outlined().align(Align2::RIGHT_TOP);
        hud.text_at(inside.right_top(), icons::CROWN, crown);
    }
}
