//! The gallery of a game with maps and missions, all of them open from the start.

use std::ops::RangeInclusive;

use super::{
    Page, Wish,
    gallery::{self, CAPTION, ROUNDING},
    lists,
};
use crate::{
    base::text,
    client::ui::{
        Align2, Cut, Hud, Rect, Style,
        egui::{ColorImage, TextureOptions},
        theme, vec2,
    },
    shell::menu::{Level, Pictures},
    t,
};

const IN_A_ROW: RangeInclusive<usize> = 4..=5;
/// The least and the most that a picture is tall, for each dp of its width.
const PICTURE_SHAPES: (f32, f32) = (0.5, 0.85);

/// Two rows of tiles fill the room, as far as their number and the pictures' shape allow.
struct Grid {
    rows: usize,
    in_a_row: usize,
    tile_height: f32,
}

impl Grid {
    fn new(room: Rect, tiles: usize) -> Self {
        let in_a_row = tiles.div_ceil(2).clamp(*IN_A_ROW.start(), *IN_A_ROW.end());
        let (width, (least, most)) = (room.columns(in_a_row)[0].width(), PICTURE_SHAPES);
        let picture = (room.rows(2)[0].height() - CAPTION).clamp(width * least, width * most);
        Self { rows: tiles.div_ceil(in_a_row), in_a_row, tile_height: picture.floor() + CAPTION }
    }

    /// With a gap under the last row.
    fn height(&self) -> f32 {
        self.rows as f32 * (self.tile_height + theme::GAP)
    }

    /// Takes the tiles' places off the top of `content`.
    fn cut_from(&self, content: &mut Rect) -> Vec<Rect> {
        let row = |_| content.cut_top(self.tile_height, theme::GAP).columns(self.in_a_row);
        (0..self.rows).flat_map(row).collect()
    }
}

pub(super) fn paint_maps(
    hud: &mut Hud,
    room: Rect,
    page: &Page,
    pictures: &mut Pictures,
) -> Option<Wish> {
    let levels: Vec<&Level> = page.shelf.levels.as_ref()?.shipped.iter().flatten().collect();
    paint_shipped(hud, "game.level", room, page, &levels, pictures, |hud, index, picture| {
        gallery::paint_stars(hud, picture, page, levels[index]);
        let key = format!("{}-badge-{}", page.card.game.id(), levels[index].source.stem());
        if text::exists(&key) {
            paint_badge(hud, picture, &t!(&key));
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
    paint_shipped(hud, "game.mission", room, page, &levels, pictures, |hud, index, picture| {
        paint_badge(hud, picture, &(index + 1).to_string());
        gallery::paint_star_plate(hud, picture, levels[index].stars.unwrap_or(0));
        if next == Some(index) {
            hud.beckon(picture.with_max_y(picture.bottom() + CAPTION), ROUNDING.into());
        }
    })
}

fn paint_badge(hud: &Hud, picture: Rect, words: &str) {
    let style = Style::LABEL.size(theme::SMALLEST_TEXT);
    let size = vec2(hud.measure(words, style, f32::INFINITY).x + 14.0, 23.0);
    let badge = Align2::LEFT_TOP.align_size_within_rect(size, picture.shrink(5.0));
    hud.plate(badge);
    hud.text(badge, words, style);
}

/// `decorate` gets each level's index and the place of its picture.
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
    let grid = Grid::new(room, levels.len());
    hud.list(&format!("{name}s"), room, grid.height() - theme::GAP, |hud, mut content| {
        let places = grid.cut_from(&mut content);
        for (index, (level, rect)) in levels.iter().zip(places).enumerate() {
            let name = format!("{name}.{}", index + 1);
            let (picture, is_tapped) = gallery::paint_tile(hud, &name, rect, page, level, pictures);
            decorate(hud, index, picture);
            if is_tapped {
                wish = Some(gallery::begin(page, level));
            }
        }
    });
    wish
}

/// The player's good files as sketches, then the bad ones with their causes, then the folder.
pub(super) fn paint_own(hud: &mut Hud, room: Rect, page: &Page) -> Option<Wish> {
    let (own, sketch) = (&page.shelf.levels.as_ref()?.own, page.card.map_gallery?);
    let numbered =
        || own.iter().zip(1..).map(|(level, number)| (level, format!("game.own.{number}")));
    let good = own.iter().flatten().count();
    let note = t!(&format!("{}-own-maps", page.card.game.id()), folder = &page.own_folder);
    let style = Style::BODY.color(theme::MUTED).left();
    let note_height = hud.measure(&note, style, room.width() - 44.0).y + 24.0;
    let grid = Grid::new(room, good);
    let height = grid.height() + lists::ROW_PITCH * (own.len() - good) as f32 + note_height;
    let mut wish = None;
    hud.list("game.own", room, height, |hud, mut content| {
        let mut places = grid.cut_from(&mut content).into_iter();
        for (level, name) in numbered() {
            match level {
                Ok(level) => {
                    let Some(rect) = places.next().filter(|rect| rect.intersects(room)) else {
                        continue;
                    };
                    let (picture, is_tapped) = gallery::paint_blank_tile(hud, &name, rect, level);
                    let texture = level.sketch.get_or_init(|| {
                        let blank = || ColorImage::filled([1, 1], theme::SLATE);
                        let image = sketch(&level.source).unwrap_or_else(blank);
                        hud.painter().ctx().load_texture(&name, image, TextureOptions::LINEAR)
                    });
                    Pictures::paint_texture(hud, texture, picture, gallery::PICTURE_ROUNDING);
                    gallery::paint_stars(hud, picture, page, level);
                    if is_tapped {
                        wish = Some(gallery::begin(page, level));
                    }
                }
                Err(fault) => {
                    let rect = content.cut_top(lists::ROW_HEIGHT, theme::GAP);
                    wish = lists::paint_fault(hud, &name, rect, page, fault).or(wish.take());
                }
            }
        }
        hud.plate(content);
        hud.text(content.shrink2(vec2(16.0, 8.0)), &note, style);
    });
    wish
}
