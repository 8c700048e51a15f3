//! Chooses the level that stands on a board.

use super::{
    Place, Step, Subject,
    parts::{Sheet, Tile},
    work::{Done, Job},
};
use crate::{
    ar::boards::{self, Board},
    base::levels,
    client::ui::{
        Align2, Color32, Hud, Style,
        egui::{Stroke, StrokeKind},
        icons, theme,
    },
    shell::menu::{Level, Levels, Pictures},
    t,
};

const ACROSS: usize = 5;

pub struct Choice {
    id: String,
    title: String,
    /// Its file under `assets/`. The player's own have none.
    picture: Option<String>,
    is_endless: bool,
}

impl Choice {
    /// The player's own first, as the likeliest choice.
    pub fn all(game: &str, levels: &Levels) -> Vec<Self> {
        let choice = |level: &Level, is_own: bool, is_endless: bool| Self {
            id: levels::id(game, &level.source),
            title: level.title.clone(),
            picture: (!is_own).then(|| format!("{game}/pictures/{}.jpg", level.source.stem())),
            is_endless,
        };
        let own = levels.own.iter().flatten().map(|level| choice(level, true, false));
        let shipped = levels.shipped.iter().flatten().map(|level| choice(level, false, false));
        let endless = levels.endless.iter().flatten().map(|level| choice(level, false, true));
        own.chain(shipped).chain(endless).collect()
    }
}

impl Place {
    /// The board's level in a few words, and their colour.
    pub fn level_line(&self, board: &Board) -> (String, Color32) {
        match self.levels.iter().find(|level| level.id == board.level) {
            Some(level) => (
                format!("{} {}", icons::MAP_TRIFOLD, level.title),
                theme::lighten(theme::MUTED, 0.4),
            ),
            None => (format!("{} {}", icons::WARNING, t!("studio-level-gone")), theme::AMBER),
        }
    }
}

pub fn paint(
    hud: &mut Hud,
    place: &Place,
    subject: &Subject,
    pictures: &mut Pictures,
) -> Option<Step> {
    let title = t!("studio-pair-title", name = subject.name());
    let Sheet { room, back, .. } = Sheet::open(hud, "studio.pairing", &title);
    let tiles = Tile::grid(room, ACROSS, 0.55);
    let mut chosen = None;
    hud.list("studio.levels", room, tiles.whole_height(place.levels.len()), |hud, content| {
        for ((level, number), rect) in place.levels.iter().zip(1..).zip(tiles.places(content)) {
            if !rect.intersects(room) {
                continue;
            }
            let tile = Tile::paint(hud, &format!("studio.level.{number}"), rect, theme::SLATE);
            match &level.picture {
                Some(file) => pictures.paint(hud, file, tile.picture, Tile::PICTURE_ROUNDING),
                None => hud.text_at(tile.picture.center(), icons::PENCIL_SIMPLE, Style::HEADING),
            }
            hud.text(tile.caption, &level.title, Style::LABEL.size(15.0));
            let (inside, mark) = (tile.picture.shrink(5.0), Style::HEADING.outlined());
            if level.is_endless {
                hud.text_at(inside.left_top(), icons::INFINITY, mark.align(Align2::LEFT_TOP));
            }
            if matches!(subject, Subject::Kept(board) if board.level == level.id) {
                hud.painter().rect_stroke(
                    rect,
                    10,
                    Stroke::new(3.0, theme::PAPER),
                    StrokeKind::Inside,
                );
                hud.text_at(inside.right_top(), icons::CHECK_CIRCLE, mark.align(Align2::RIGHT_TOP));
            }
            if tile.is_tapped {
                chosen = Some(level.id.clone());
            }
        }
    });
    let Some(level) = chosen else { return back };
    let (subject, data_dir) = (subject.clone(), place.data_dir.clone());
    Some(Job::write(t!("studio-saving"), move || {
        match subject {
            Subject::New { name, cutout } => boards::keep(&data_dir, &name, &cutout.pixels, &level),
            Subject::Kept(board) => boards::pair(&data_dir, &board.id, &level),
        }
        .map(Done::Kept)
    }))
}
