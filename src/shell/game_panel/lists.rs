//! Levels, drafts and games in play as rows.

use std::{path::Path, time::SystemTime};

use super::{Page, Wish};
use crate::{
    base::{fault::Fault, game::Game, rules::Setup, source::Source},
    client::{
        Request,
        ui::{Align2, Button, Color32, Cut, Hud, Rect, Style, icons, theme, vec2},
    },
    shell::{
        menu::{GameInPlay, Level},
        panels::Panel,
    },
    t,
};

pub const ROW_HEIGHT: f32 = 54.0;
pub const ROW_PITCH: f32 = ROW_HEIGHT + theme::GAP;
pub(super) const HEADING: f32 = 24.0;

/// Takes the text with this key off the top of a column.
pub(super) fn paint_heading(hud: &Hud, column: &mut Rect, key: &str) {
    let strip = column.cut_top(HEADING - 4.0, 4.0).shrink2(vec2(4.0, 0.0));
    hud.text(strip, &t!(key), Style::LABEL.color(theme::MUTED).left());
}

/// The editor's button and drafts, where there is one; and the player's levels, whose controls are
/// numbered on from those of the `shipped` ones on the page.
pub(super) fn paint_own_levels(
    hud: &mut Hud,
    room: Rect,
    page: &Page,
    shipped: usize,
) -> Option<Wish> {
    let (levels, editor) = (page.shelf.levels.as_ref()?, page.card.game.editor());
    let rows = editor.iter().count() + levels.drafts.len() + levels.own.len() + 1;
    let mut wishes = Vec::new();
    hud.list("game.levels", room, ROW_PITCH * rows as f32 - theme::GAP, |hud, mut content| {
        let mut next_row = || content.cut_top(ROW_HEIGHT, theme::GAP);
        if let Some(editor) = editor {
            let label = t!("game-new-level");
            let button = Button::new(icons::PLUS_CIRCLE, &label).color(theme::GREEN);
            if hud.button("game.new-level", next_row(), button).tapped {
                wishes.push(edit(editor, Source::new("", Vec::new())));
            }
            for (index, draft) in levels.drafts.iter().enumerate() {
                let name = format!("game.draft.{}", index + 1);
                wishes.extend(paint_save(hud, &name, next_row(), theme::AMBER, editor, draft));
            }
        }
        for (index, level) in (shipped..).zip(&levels.own) {
            let name = format!("game.level.{}", index + 1);
            wishes.extend(match level {
                Ok(level) => paint_level(hud, &name, next_row(), page, level),
                Err(fault) => paint_fault(hud, &name, next_row(), page, fault),
            });
        }
        wishes.extend(paint_folder_button(hud, next_row(), page));
    });
    wishes.pop()
}

/// Tells where the files of the player's own levels go.
pub(super) fn paint_folder_button(hud: &mut Hud, rect: Rect, page: &Page) -> Option<Wish> {
    let label = t!("game-add-level");
    (hud.button("game.folder", rect, Button::new(icons::FOLDER_OPEN, &label)).tapped)
        .then(|| Wish::Open(Panel::Notice(t!("game-own-levels", folder = &page.own_folder))))
}

pub(super) fn paint_games(hud: &mut Hud, room: Rect, page: &Page) -> Option<Wish> {
    let card = page.card;
    paint_saves(hud, room, page, (&t!("game-none"), ROW_HEIGHT), |hud, name, rect, saved| {
        paint_save(hud, name, rect, card.color, card.game, saved)
    })
}

/// The games in play as rows of `height`, or else the words for `none`.
pub(super) fn paint_saves(
    hud: &mut Hud,
    room: Rect,
    page: &Page,
    (none, height): (&str, f32),
    paint_row: impl Fn(&mut Hud, &str, Rect, &GameInPlay) -> Option<Wish>,
) -> Option<Wish> {
    let games = &page.shelf.games;
    if games.is_empty() {
        hud.plate(room);
        hud.text(room.shrink2(vec2(16.0, 4.0)), none, Style::NOTE);
    }
    let mut wishes = Vec::new();
    hud.list("game.saves", room, (height + theme::GAP) * games.len() as f32, |hud, mut content| {
        for (index, saved) in games.iter().enumerate() {
            let rect = content.cut_top(height, theme::GAP);
            wishes.extend(paint_row(hud, &format!("game.save.{}", index + 1), rect, saved));
        }
    });
    wishes.pop()
}

fn edit(editor: &'static dyn Game, level: Source) -> Wish {
    Wish::Do(Request::begin(editor, level, &Setup::default()))
}

pub(super) fn ask_to_delete(title: &str, summary: &str, request: Request) -> Wish {
    let question = t!("game-delete-question", level = title, summary = summary);
    Wish::Open(Panel::Confirm { question, action: t!("game-delete"), request })
}

fn paint_level(
    hud: &mut Hud,
    name: &str,
    mut rect: Rect,
    page: &Page,
    level: &Level,
) -> Option<Wish> {
    let mut wish =
        paint_tools(hud, name, &mut rect, page, Path::new(level.source.name()), &level.summary);
    if row(hud, name, rect, theme::SLATE, &level.title, &level.summary) {
        let request = Request::begin(page.card.game, level.source.clone(), &page.shelf.setup);
        wish = Some(Wish::Do(request));
    }
    if let Some(stars) = level.stars {
        let corner = Align2::RIGHT_TOP.align_size_within_rect(vec2(56.0, 18.0), rect.shrink(7.0));
        hud.stars(corner, stars);
    }
    wish
}

pub(super) fn paint_fault(
    hud: &mut Hud,
    name: &str,
    mut rect: Rect,
    page: &Page,
    fault: &Fault,
) -> Option<Wish> {
    let path = Path::new(&fault.file);
    let wish = paint_tools(hud, name, &mut rect, page, path, &fault.cause);
    let title = format!("{} {}", icons::WARNING, path.file_name().unwrap_or_default().display());
    row(hud, name, rect, theme::shade(theme::CORAL, 0.55), &title, &fault.cause)
        .then(|| Wish::Open(Panel::Notice(fault.to_string())))
        .or(wish)
}

/// In a game with an editor, the buttons that delete and edit a level's file.
fn paint_tools(
    hud: &mut Hud,
    name: &str,
    row: &mut Rect,
    page: &Page,
    file: &Path,
    summary: &str,
) -> Option<Wish> {
    let editor = page.card.game.editor()?;
    let deletion = side_button(hud, &format!("{name}.delete"), row, icons::TRASH).then(|| {
        let title = file.file_stem().unwrap_or_default().to_string_lossy();
        ask_to_delete(&title, summary, Request::DeleteLevel(file.to_owned()))
    });
    side_button(hud, &format!("{name}.edit"), row, icons::PENCIL_SIMPLE)
        .then(|| match Source::read(file) {
            Ok(level) => edit(editor, level),
            Err(fault) => Wish::Open(Panel::Notice(fault.to_string())),
        })
        .or(deletion)
}

fn paint_save(
    hud: &mut Hud,
    name: &str,
    mut rect: Rect,
    color: Color32,
    game: &'static dyn Game,
    saved: &GameInPlay,
) -> Option<Wish> {
    let deletion = side_button(hud, &format!("{name}.delete"), &mut rect, icons::TRASH)
        .then(|| ask_to_delete(&saved.title, &saved.summary, Request::Discard(saved.slot.clone())));
    let title = t!("game-saved-title", level = &saved.title, age = age(saved.written));
    row(hud, name, rect, theme::shade(color, 0.4), &title, &saved.summary)
        .then(|| Wish::Do(Request::Continue { game, slot: saved.slot.clone() }))
        .or(deletion)
}

/// Takes a button off the right of a row. Returns whether it was tapped.
fn side_button(hud: &mut Hud, name: &str, row: &mut Rect, icon: &str) -> bool {
    hud.button(name, row.cut_right(theme::TARGET, theme::GAP), Button::icon(icon)).tapped
}

/// A button with a title and a note. Returns whether it was tapped.
pub fn row(
    hud: &mut Hud,
    name: &str,
    rect: Rect,
    color: Color32,
    title: &str,
    detail: &str,
) -> bool {
    let press = hud.button(name, rect, Button::icon("").color(color));
    let mut room =
        rect.shrink2(vec2(12.0, 5.0)).translate(vec2(0.0, if press.held { 3.0 } else { 0.0 }));
    hud.text(room.cut_top(21.0, 0.0), title, Style::LABEL.left());
    hud.text(
        room.with_max_y(room.bottom() - 4.0),
        detail,
        Style::NOTE.color(theme::lighten(color, 0.75)).left(),
    );
    press.tapped
}

pub fn age(written: Option<SystemTime>) -> String {
    match written.and_then(|time| time.elapsed().ok()).unwrap_or_default().as_secs() / 60 {
        0 => t!("age-now"),
        minutes @ ..60 => t!("age-minutes", count = minutes),
        minutes @ ..1440 => t!("age-hours", count = minutes / 60),
        minutes => t!("age-days", count = minutes / 1440),
    }
}
