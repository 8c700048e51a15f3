//! The gallery of a game with maps and missions, all of them open from the start.

use super::{
    Page, Wish,
    gallery::{ROUNDING, begin},
    lists,
};
use crate::{
    base::text,
    client::ui::{
        Align2, Cut, Hud, Rect, Style,
        egui::{ColorImage, CornerRadius, TextureOptions},
        theme, vec2,
    },
    shell::menu::{Level, Pictures},
    t,
};

/// This many rows of this many tiles fill the room.
const ACROSS: usize = 3;
const CAPTION: f32 = 22.0;
const BADGE: f32 = 22.0;
/// With two lines for the cause.
const FAULT_HEIGHT: f32 = 72.0;

/// With a gap under each row.
fn height_of(room: Rect, tiles: usize) -> f32 {
    tiles.div_ceil(ACROSS) as f32 * (tile_height(room) + theme::GAP)
}

fn tile_height(room: Rect) -> f32 {
    room.rows(ACROSS)[0].height().floor()
}

/// Takes the places of this many tiles off the top of `content`.
fn cut_places(content: &mut Rect, room: Rect, tiles: usize) -> Vec<Rect> {
    let row = |_| content.cut_top(tile_height(room), theme::GAP).columns(ACROSS);
    (0..tiles.div_ceil(ACROSS)).flat_map(row).collect()
}

pub(super) fn paint_maps(
    hud: &mut Hud,
    room: Rect,
    page: &Page,
    pictures: &mut Pictures,
) -> Option<Wish> {
    let levels: Vec<&Level> = page.shelf.levels.as_ref()?.shipped.iter().flatten().collect();
    paint_shipped(hud, "game.level", room, page, &levels, pictures, |hud, index, tile| {
        paint_earned_stars(hud, tile, levels[index]);
        let key = format!("{}-badge-{}", page.card.game.id(), levels[index].source.stem());
        if text::exists(&key) {
            paint_badge(hud, tile, &t!(&key));
        }
    })
}

pub(super) fn paint_missions(
    hud: &mut Hud,
    room: Rect,
    page: &Page,
    pictures: &mut Pictures,
) -> Option<Wish> {
    let levels: Vec<&Level> = page.shelf.levels.as_ref()?.missions.iter().flatten().collect();
    let next = levels.iter().position(|level| level.stars.unwrap_or(0) == 0);
    paint_shipped(hud, "game.mission", room, page, &levels, pictures, |hud, index, tile| {
        paint_badge(hud, tile, &(index + 1).to_string());
        paint_stars(hud, tile, levels[index].stars.unwrap_or(0));
        if next == Some(index) {
            hud.beckon(tile, ROUNDING.into());
        }
    })
}

/// `decorate` gets each level's index and its tile.
fn paint_shipped(
    hud: &mut Hud,
    name: &str,
    room: Rect,
    page: &Page,
    levels: &[&Level],
    pictures: &mut Pictures,
    decorate: impl Fn(&Hud, usize, Rect),
) -> Option<Wish> {
    let mut wish = None;
    let height = height_of(room, levels.len()) - theme::GAP;
    hud.list(&format!("{name}s"), room, height, |hud, mut content| {
        let places = cut_places(&mut content, room, levels.len());
        for (index, (level, rect)) in levels.iter().zip(places).enumerate() {
            let file = page.picture(level.source.stem());
            if paint_tile(hud, &format!("{name}.{}", index + 1), rect, level, |hud, tile| {
                pictures.paint(hud, &file, tile, ROUNDING.into());
                decorate(hud, index, tile);
            }) {
                wish = Some(begin(page, level));
            }
        }
    });
    wish
}

/// The player's good files as sketches, then the bad ones with their causes, then the folder.
pub(super) fn paint_own(hud: &mut Hud, room: Rect, page: &Page) -> Option<Wish> {
    let (own, sketch) = (&page.shelf.levels.as_ref()?.own, page.card.map_gallery?);
    let good = own.iter().flatten().count();
    let note = t!(&format!("{}-own-maps", page.card.game.id()));
    let style = Style::BODY.color(theme::MUTED).left();
    let note_height = hud.measure(&note, style, room.width() - 44.0).y + 24.0;
    let height = height_of(room, good)
        + (FAULT_HEIGHT + theme::GAP) * (own.len() - good) as f32
        + note_height
        + lists::ROW_PITCH;
    let mut wishes = Vec::new();
    hud.list("game.own", room, height, |hud, mut content| {
        let mut places = cut_places(&mut content, room, good).into_iter();
        for (index, level) in own.iter().enumerate() {
            let name = format!("game.own.{}", index + 1);
            let level = match level {
                Ok(level) => level,
                Err(fault) => {
                    let rect = content.cut_top(FAULT_HEIGHT, theme::GAP);
                    wishes.extend(lists::paint_fault(hud, &name, rect, page, fault));
                    continue;
                }
            };
            // A sketch takes time, so none is made before it scrolls into view.
            let Some(rect) = places.next().filter(|rect| rect.intersects(room)) else { continue };
            let texture = level.sketch.get_or_init(|| {
                let blank = || ColorImage::filled([1, 1], theme::SLATE);
                let image = sketch(&level.source).unwrap_or_else(blank);
                hud.painter().ctx().load_texture(&name, image, TextureOptions::LINEAR)
            });
            if paint_tile(hud, &name, rect, level, |hud, tile| {
                Pictures::paint_texture(hud, texture, tile, ROUNDING.into());
                paint_earned_stars(hud, tile, level);
            }) {
                wishes.push(begin(page, level));
            }
        }
        let place = content.cut_bottom(lists::ROW_HEIGHT, theme::GAP);
        wishes.extend(lists::paint_folder_button(hud, place, page));
        hud.plate(content);
        hud.text(content.shrink2(vec2(16.0, 8.0)), &note, style);
    });
    wishes.pop()
}

/// The title lies over the foot of the picture. Returns whether it was tapped.
fn paint_tile(
    hud: &mut Hud,
    name: &str,
    rect: Rect,
    level: &Level,
    paint_picture: impl FnOnce(&Hud, Rect),
) -> bool {
    let (mut tile, is_tapped) = hud.press_tile(name, rect);
    paint_picture(hud, tile);
    let caption = tile.cut_bottom(CAPTION, 0.0);
    let foot = CornerRadius { nw: 0, ne: 0, sw: ROUNDING, se: ROUNDING };
    hud.painter().rect_filled(caption, foot, theme::INK.gamma_multiply(0.6));
    hud.text(caption.shrink2(vec2(3.0, 0.0)), &level.title, Style::LABEL.size(15.0));
    is_tapped
}

pub(super) fn paint_badge(hud: &Hud, tile: Rect, words: &str) {
    let style = Style::LABEL.size(theme::SMALLEST_TEXT);
    let size = vec2(hud.measure(words, style, f32::INFINITY).x + 14.0, BADGE);
    let badge = Align2::LEFT_TOP.align_size_within_rect(size, tile.shrink(5.0));
    hud.plate(badge);
    hud.text(badge, words, style);
}

pub(super) fn paint_earned_stars(hud: &Hud, tile: Rect, level: &Level) {
    if let Some(stars) = level.stars.filter(|&stars| stars > 0) {
        paint_stars(hud, tile, stars);
    }
}

fn paint_stars(hud: &Hud, tile: Rect, stars: u8) {
    let plate = Align2::RIGHT_TOP.align_size_within_rect(vec2(62.0, BADGE), tile.shrink(5.0));
    hud.plate(plate);
    hud.stars(plate.shrink2(vec2(5.0, 2.0)), stars);
}
