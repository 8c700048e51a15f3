//! The benchmark's panel. A screenshot of it is a whole report.

use bevy::prelude::*;

use super::{Report, figures::MEASURES, start};
use crate::{
    base::session::Session,
    client::{
        card::Cards,
        ui::{Button, Cut, Hud, Rect, Style, Toast, icons, theme, vec2},
    },
    shell::panels::{Panels, heading},
    t,
};

const LINE: f32 = 17.0;
const NAME_WIDTH: f32 = 136.0;
const SMALL: Style = Style::LABEL.size(theme::SMALLEST_TEXT);

pub fn paint(
    (mut hud, mut commands): (Hud, Commands),
    (report, cards): (Res<Report>, Res<Cards>),
    session: Option<Res<Session>>,
    mut panels: ResMut<Panels>,
    mut toasts: MessageWriter<Toast>,
) {
    let mut room = hud.dialog("benchmark", vec2(680.0, 344.0));
    let mut strip = room.with_max_y(room.top() + theme::TARGET);
    heading(&mut hud, &mut room, &t!("benchmark-title"), &mut panels);
    strip.cut_right(theme::TARGET, theme::GAP);
    strip.cut_left(NAME_WIDTH, 0.0);
    let label = t!(if report.rows.is_empty() { "benchmark-run" } else { "benchmark-again" });
    let button = Button::new(icons::PLAY, &label).color(theme::GREEN).key(KeyCode::Enter);
    let place = strip.cut_right(132.0, theme::GAP);
    let press = hud.button("benchmark.run", place, button.enabled(session.is_none()));
    if press.tapped {
        commands.queue(start);
    } else if press.refused {
        toasts.write(Toast::refusal(t!("benchmark-in-game")));
    }
    if let Some(filing) = &report.filing {
        hud.text(strip, filing, Style::NOTE.right());
    }

    let footer = room.cut_bottom(2.0 * LINE, 4.0).shrink2(vec2(4.0, 0.0));
    paint_footer(&mut hud, footer, &report, session.is_some());
    paint_table(&hud, room, &report, &cards);
}

fn paint_footer(hud: &mut Hud, mut footer: Rect, report: &Report, is_in_game: bool) {
    match report.conditions() {
        Some(lines) => {
            hud.announce("benchmark.results");
            for line in lines {
                hud.text(footer.cut_top(LINE, 0.0), &line, Style::NOTE.left());
            }
        }
        None if is_in_game => hud.text(footer, &t!("benchmark-in-game"), SMALL.color(theme::AMBER)),
        None => hud.text(footer, &t!("benchmark-about"), Style::NOTE),
    }
}

/// The name's place, and one for each measure.
fn cells(row: Rect) -> (Rect, [Rect; MEASURES.len()]) {
    let mut row = row.shrink2(vec2(4.0, 0.0));
    let name = row.cut_left(NAME_WIDTH, 0.0);
    let width = row.width() / MEASURES.len() as f32;
    (name, std::array::from_fn(|_| row.cut_left(width, 0.0)))
}

fn paint_table(hud: &Hud, mut room: Rect, report: &Report, cards: &Cards) {
    let (_, heads) = cells(room.cut_top(2.0 * LINE, 3.0));
    for (measure, mut cell) in MEASURES.iter().zip(heads) {
        hud.text_at(cell.cut_top(LINE, 0.0).center(), &measure.title(), SMALL);
        hud.text_at(cell.center(), &measure.unit(), Style::NOTE);
    }
    hud.plate(room);
    let cards = cards.listed();
    let mut room = room.shrink2(vec2(0.0, 3.0));
    let height = room.height() / (cards.len() + 1) as f32;

    let (name, places) = cells(room.cut_top(height, 0.0));
    hud.text(name.with_min_x(name.left() + 18.0), &t!("benchmark-budget"), Style::NOTE.left());
    for (measure, cell) in MEASURES.iter().zip(places) {
        hud.text_at(cell.center(), &measure.budget(), Style::NOTE);
    }
    for card in cards {
        let row = room.cut_top(height, 0.0);
        let rule = row.x_range().shrink(8.0);
        hud.painter().hline(rule, row.top(), (1.0, theme::PANEL));
        let (mut name, places) = cells(row);
        hud.painter().circle_filled(name.cut_left(18.0, 0.0).center(), 4.5, card.color);
        hud.text(name, &t!(&format!("{}-title", card.game.id())), SMALL.left());
        let figures = report.rows.iter().find(|row| row.game == card.game.id());
        for (measure, cell) in MEASURES.iter().zip(places) {
            match figures.and_then(|figures| measure.judge(figures)) {
                Some((figure, is_kept)) => paint_figure(hud, cell, &figure, is_kept),
                None => hud.text_at(cell.center(), &t!("benchmark-unmeasured"), Style::NOTE),
            }
        }
    }
}

fn paint_figure(hud: &Hud, cell: Rect, figure: &str, is_kept: bool) {
    let mut chip = cell.centred(vec2(66.0, cell.height() - 5.0));
    let (icon, mark) =
        if is_kept { (icons::CHECK_FAT, theme::GREEN) } else { (icons::WARNING, theme::CORAL) };
    if !is_kept {
        hud.painter().rect_filled(chip, 6.0, theme::shade(theme::CORAL, 0.72));
    }
    hud.text_at(chip.cut_right(22.0, 1.0).center(), icon, SMALL.color(mark));
    hud.text_at(chip.right_center(), figure, Style::LABEL.size(15.0).right());
}
