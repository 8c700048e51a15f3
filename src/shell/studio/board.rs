//! One board's page, and the board alone on the screen.

use super::{
    Place, Screen, Step, Subject,
    collection::{Entry, Preview},
    parts::{LARGEST_TEXTURE, Picture, Sheet, Textures, onward, paint_back},
    questions,
    work::{Done, Job},
};
use crate::{
    ar::boards::{self, Board, Paper},
    client::ui::{Align2, Button, Color32, Cut, Hud, Rect, Style, icons, theme, vec2},
    t,
};

pub fn paint(hud: &mut Hud, place: &Place, entry: &Entry) -> Option<Step> {
    let board = &entry.board;
    let (mut sheet, picture_room) = Sheet::beside_picture(hud, "studio.page", &board.name);
    if let Some(picture) = entry.preview.picture_or_sign(hud, picture_room) {
        picture.paint_within(hud, picture_room.shrink(theme::GAP));
    }
    let shown = paint_footer(hud, sheet.footer(), place, board);
    let changed = match board.is_printed {
        true => paint_exports(hud, &mut sheet, place, board),
        false => paint_changes(hud, &mut sheet, board),
    };
    let mut room = sheet.room.shrink2(vec2(4.0, 0.0));
    let (level, color) = place.level_line(board);
    hud.text(room.cut_top(22.0, 4.0), &level, Style::LABEL.color(color).left());
    let note = match &entry.preview {
        Preview::Failed(fault) => fault.cause.clone(),
        _ => t!(if board.is_printed { "studio-printed-note" } else { "studio-own-note" }),
    };
    hud.text(room, &note, Style::NOTE.align(Align2::LEFT_TOP));
    sheet.back.or(shown).or(changed)
}

/// A board of the player's own lies on the table already, so its page leads on to play.
fn paint_footer(hud: &mut Hud, mut rect: Rect, place: &Place, board: &Board) -> Option<Step> {
    let (show_label, play_label) = (t!("studio-show"), t!("studio-play"));
    let mut show = Button::new(icons::CORNERS_OUT, &show_label);
    let mut is_played = false;
    if !board.is_printed {
        let play = rect.cut_right(rect.width() - theme::TARGET - theme::GAP, theme::GAP);
        is_played = hud.button("studio.play", play, onward(icons::CAMERA, &play_label)).tapped;
        show = Button::icon(icons::CORNERS_OUT);
    }
    match hud.button("studio.show", rect, show.color(theme::SKY)).tapped {
        true => Some(show_alone(hud, place, board)),
        false => is_played.then_some(Step::Play),
    }
}

fn paint_exports(hud: &mut Hud, sheet: &mut Sheet, place: &Place, board: &Board) -> Option<Step> {
    let papers = [
        (Paper::A4, "a4", icons::FILE_PDF),
        (Paper::Letter, "letter", icons::FILE_PDF),
        (Paper::Png, "png", icons::FILE_PNG),
    ];
    let row = sheet.room.cut_bottom(62.0, theme::GAP).columns(papers.len());
    let mut chosen = None;
    for ((paper, name, icon), rect) in papers.into_iter().zip(row) {
        let label = t!(&format!("studio-paper-{name}"));
        if hud.button(&format!("studio.export.{name}"), rect, Button::new(icon, &label)).tapped {
            chosen = Some(paper);
        }
    }
    let (paper, board) = (chosen?, board.clone());
    let folder = place.is_scripted.then(|| place.import_dir.clone());
    Some(Job::write(t!("studio-exporting"), move || {
        let file = boards::download(&board, paper, folder.as_deref())?.display().to_string();
        Ok(Done::Tell(t!("studio-exported", name = board.name, file = file)))
    }))
}

fn paint_changes(hud: &mut Hud, sheet: &mut Sheet, board: &Board) -> Option<Step> {
    let row = sheet.room.cut_bottom(62.0, theme::GAP).columns(3);
    let mut tapped = |index: usize, name: &str, icon: &str| {
        let label = t!(&format!("studio-{name}"));
        hud.button(&format!("studio.{name}"), row[index], Button::new(icon, &label)).tapped
    };
    let subject = || Subject::Kept(board.clone());
    let screens = [
        tapped(0, "pair", icons::MAP_TRIFOLD).then(|| Screen::Pairing(subject())),
        tapped(1, "rename", icons::PENCIL_SIMPLE).then(|| questions::naming(subject())),
        tapped(2, "delete", icons::TRASH).then(|| Screen::AskToDelete(board.clone())),
    ];
    screens.into_iter().flatten().next().map(Step::Open)
}

fn show_alone(hud: &Hud, place: &Place, board: &Board) -> Step {
    let (board, data_dir, textures) = (board.clone(), place.data_dir.clone(), Textures::of(hud));
    // A texture far larger than its place on the screen would lose thin lines.
    let longest = (1.5 * hud.layout.screen.height() * hud.layout.pixels_per_dp) as u32;
    let longest = longest.clamp(640, LARGEST_TEXTURE);
    Job::read(t!("studio-drawing"), move || {
        let picture = board.drawn(longest).map_or_else(|| board.picture(&data_dir), Ok)?;
        Ok(Done::Open(Screen::Alone(textures.load(&picture, longest))))
    })
}

/// Nothing lies over the picture, for another device's camera to see.
pub fn paint_full_screen(hud: &mut Hud, picture: &Picture) -> Option<Step> {
    let (screen, safe) = (hud.layout.screen, hud.layout.safe);
    hud.veil("veil", 0.0);
    hud.painter().rect_filled(screen, 0.0, Color32::BLACK);
    hud.announce("studio.full-screen");
    let back = Align2::LEFT_TOP.align_size_within_rect(vec2(theme::TARGET, theme::TARGET), safe);
    let sides = back.right() + theme::GAP..=safe.right() - theme::TARGET - theme::GAP;
    picture.paint_within(hud, Rect::from_x_y_ranges(sides, screen.y_range()));
    paint_back(hud, back)
}
