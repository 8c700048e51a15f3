//! A game's panel in the menu: its levels on the left, its games in play on the right.

use std::time::SystemTime;

use bevy::prelude::*;

use super::{
    Request,
    menu::{Shelf, Shelves},
    panels::{Panel, Panels, frame, heading},
    records::Records,
};
use crate::{
    base::levels,
    client::{
        card::Card,
        ui::{Align2, Button, Color32, Cut, Hud, Rect, Style, icons, theme, vec2},
    },
    t,
};

const ROW_HEIGHT: f32 = 54.0;
const ROW_PITCH: f32 = ROW_HEIGHT + theme::GAP;
const FOOTNOTE_HEIGHT: f32 = 72.0;

pub(super) fn paint(
    In(card): In<Card>,
    mut hud: Hud,
    mut shelves: ResMut<Shelves>,
    records: Res<Records>,
    mut panels: ResMut<Panels>,
    mut requests: MessageWriter<Request>,
) {
    let game = card.game.id();
    let mut room = frame(&mut hud, "game", vec2(700.0, 400.0));
    let strip = room.with_max_y(room.top() + theme::TARGET);
    heading(&mut hud, &mut room, &t!(&format!("{game}-title")), &mut panels);
    let Some(shelf) = shelves.get_mut(game) else { return };
    paint_rival(&mut hud, strip, card, shelf);
    let mut columns = room.columns(2);
    for (column, key) in columns
        .iter_mut()
        .zip(["game-new", if card.keeps_worlds { "game-worlds" } else { "game-in-play" }])
    {
        hud.text(
            column.cut_top(20.0, 4.0).shrink2(vec2(4.0, 0.0)),
            &t!(key),
            Style::LABEL.color(theme::MUTED).left(),
        );
    }
    let own_folder = levels::own_folder(&records.import_dir, game).display().to_string();
    requests.write_batch(paint_levels(&mut hud, columns[0], card, shelf, &own_folder, &mut panels));
    requests.write_batch(paint_games(&mut hud, columns[1], card, shelf, &mut panels));
}

/// One button that steps through the opponents, in a game that has any.
fn paint_rival(hud: &mut Hud, mut strip: Rect, card: Card, shelf: &mut Shelf) {
    let rivals = card.game.rivals();
    let chosen =
        rivals.iter().position(|rival| Some(*rival) == shelf.setup.rival.as_deref()).unwrap_or(0);
    let Some(rival) = rivals.get(chosen) else { return };
    strip.cut_right(theme::TARGET, theme::GAP);
    let label = t!("game-rival", rival = t!(&format!("{}-rival-{rival}", card.game.id())));
    if hud
        .button("game.rival", strip.cut_right(210.0, 0.0), Button::new(icons::ROBOT, &label))
        .tapped
    {
        shelf.setup.rival = Some(rivals[(chosen + 1) % rivals.len()].to_owned());
    }
}

fn paint_levels(
    hud: &mut Hud,
    room: Rect,
    card: Card,
    shelf: &Shelf,
    own_folder: &str,
    panels: &mut Panels,
) -> Option<Request> {
    let levels = shelf.levels.as_ref()?;
    let mut request = None;
    hud.list(
        "game.levels",
        room,
        ROW_PITCH * levels.len() as f32 + FOOTNOTE_HEIGHT,
        |hud, mut content| {
            for (index, level) in levels.iter().enumerate() {
                let (name, rect) =
                    (format!("game.level.{}", index + 1), content.cut_top(ROW_HEIGHT, theme::GAP));
                match level {
                    Ok(level) => {
                        if row(hud, &name, rect, theme::SLATE, &level.title, &level.summary) {
                            request =
                                Some(Request::begin(card.game, level.source.clone(), &shelf.setup));
                        }
                        if let Some(stars) = level.stars {
                            hud.stars(
                                Align2::RIGHT_TOP
                                    .align_size_within_rect(vec2(56.0, 18.0), rect.shrink(7.0)),
                                stars,
                            );
                        }
                    }
                    Err(fault) => {
                        let file = std::path::Path::new(&fault.file)
                            .file_name()
                            .unwrap_or_default()
                            .display();
                        if row(
                            hud,
                            &name,
                            rect,
                            theme::shade(theme::CORAL, 0.55),
                            &format!("{} {file}", icons::WARNING),
                            &fault.cause,
                        ) {
                            panels.notify(fault.to_string());
                        }
                    }
                }
            }
            hud.text(
                content.shrink2(vec2(4.0, 0.0)),
                &t!("game-own-levels", folder = own_folder),
                Style::NOTE.align(Align2::LEFT_TOP),
            );
        },
    );
    request
}

fn paint_games(
    hud: &mut Hud,
    room: Rect,
    card: Card,
    shelf: &Shelf,
    panels: &mut Panels,
) -> Option<Request> {
    if shelf.games.is_empty() {
        hud.plate(room);
        hud.text(room.shrink(16.0), &t!("game-none"), Style::NOTE);
    }
    let mut request = None;
    hud.list("game.saves", room, ROW_PITCH * shelf.games.len() as f32, |hud, mut content| {
        for (index, saved) in shelf.games.iter().enumerate() {
            let (name, mut rect) =
                (format!("game.save.{}", index + 1), content.cut_top(ROW_HEIGHT, theme::GAP));
            if hud
                .button(
                    &format!("{name}.delete"),
                    rect.cut_right(theme::TARGET, theme::GAP),
                    Button::icon(icons::TRASH),
                )
                .tapped
            {
                let question =
                    t!("game-delete-question", level = &saved.title, summary = &saved.summary);
                panels.open(Panel::Confirm {
                    question,
                    action: t!("game-delete"),
                    request: Request::Discard(saved.slot.clone()),
                });
            }
            let title = t!("game-saved-title", level = &saved.title, age = age(saved.written));
            if row(hud, &name, rect, theme::shade(card.color, 0.4), &title, &saved.summary) {
                request = Some(Request::Continue { game: card.game, slot: saved.slot.clone() });
            }
        }
    });
    request
}

/// A button of two lines. Returns whether it was tapped.
fn row(hud: &mut Hud, name: &str, rect: Rect, color: Color32, title: &str, detail: &str) -> bool {
    let press = hud.button(name, rect, Button::icon("").color(color));
    let mut room =
        rect.shrink2(vec2(12.0, 5.0)).translate(vec2(0.0, if press.held { 3.0 } else { 0.0 }));
    hud.text(room.cut_top(21.0, 0.0), title, Style::LABEL.left());
    hud.text(
        room.cut_top(19.0, 0.0),
        detail,
        Style::NOTE.color(theme::lighten(color, 0.75)).left(),
    );
    press.tapped
}

fn age(written: Option<SystemTime>) -> String {
    match written.and_then(|time| time.elapsed().ok()).unwrap_or_default().as_secs() / 60 {
        0 => t!("age-now"),
        minutes @ ..60 => t!("age-minutes", count = minutes),
        minutes @ ..1440 => t!("age-hours", count = minutes / 60),
        minutes => t!("age-days", count = minutes / 1440),
    }
}
