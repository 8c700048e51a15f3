//! All that is known of a figure: its conditions, treasures, and abilities or tactics.

use bevy::prelude::*;

use super::{
    attributes::{self, Emblem},
    cards::frame,
    wording,
};
use crate::{
    client::ui::{Align2, Button, Color32, Cut, Hud, Style, icons, theme, vec2},
    games::dungeon::sim::{CANCEL_COST, Figure, Role, Stage, Table},
    t,
};

const WORDS: Style = Style::NOTE.align(Align2::LEFT_TOP);
pub const WIDTH: f32 = 470.0;
const ICON_WIDTH: f32 = 34.0;
const TITLE_HEIGHT: f32 = 20.0;

/// A title, and the words beneath it.
type Row = (Emblem, String, String);

/// A line or two on what the figure is.
pub fn summary(table: &Table, figure: &Figure) -> String {
    match &figure.role {
        Role::Hero(hero) => t!(
            "dungeon-sheet-hero",
            people = hero.people.title(),
            class = hero.class.title(),
            treasures = figure.treasures.len()
        ),
        Role::Monster { kind, .. } => kind.about(),
        Role::Captive { follows, .. } => match follows.and_then(|hero| table.figure(hero)) {
            Some(leader) => t!("dungeon-sheet-following", name = leader.name()),
            None => t!("dungeon-sheet-chained"),
        },
    }
}

/// Returns whether the player has closed it.
pub fn paint(hud: &mut Hud, table: &Table, figure: &Figure) -> bool {
    let (rows, summary) = (rows(table, figure), summary(table, figure));
    let lead = WORDS.color(theme::PAPER);
    let inside = WIDTH - 24.0;
    let lead_height = hud.measure(&summary, lead, inside).y;
    // The list may take a lane for its mark.
    let width = inside - ICON_WIDTH - 10.0;
    let heights: Vec<f32> =
        rows.iter().map(|(.., words)| TITLE_HEIGHT + hud.measure(words, WORDS, width).y).collect();
    let total: f32 = heights.iter().map(|height| height + 5.0).sum();
    let size = vec2(WIDTH, theme::TARGET + lead_height + total + 37.0);
    let (mut room, has_arrived) = frame(hud, "dungeon.sheet", size);

    let mut header = room.cut_top(theme::TARGET, 6.0);
    let close = header.cut_right(theme::TARGET, theme::GAP);
    hud.portrait(header.cut_left(theme::TARGET, theme::GAP), &figure.model(), Color32::WHITE);
    let title = Style::HEADING.size(20.0).left();
    hud.text(header.cut_top(26.0, 0.0), &wording::full_name(figure), title);
    attributes::paint(hud, header.cut_left(170.0, 0.0), &attributes::of(figure));

    hud.text(room.cut_top(lead_height, 6.0), &summary, lead);
    hud.list("dungeon.sheet.rows", room, total, |hud, mut list| {
        for (((icon, color), title, words), height) in rows.iter().zip(heights) {
            let mut row = list.cut_top(height, 5.0);
            let place = row.cut_left(ICON_WIDTH, 0.0).cut_top(34.0, 0.0);
            hud.text(place, icon, Style::HEADING.size(24.0).color(*color).left());
            hud.text(row.cut_top(TITLE_HEIGHT, 0.0), title, Style::LABEL.size(15.0).left());
            hud.text(row, words, WORDS);
        }
    });
    hud.button("dungeon.close", close, Button::icon(icons::X_CIRCLE).key(KeyCode::KeyI)).tapped
        && has_arrived
}

fn rows(table: &Table, figure: &Figure) -> Vec<Row> {
    let resting = |id: &str, title: String| match figure.wait_for(id) {
        0 => title,
        turns => t!("dungeon-sheet-resting", title = title, turns = turns),
    };
    let is_acting = table.stage == Stage::Acting && table.turn.hero == figure.id;
    let mut rows: Vec<Row> = (figure.conditions.iter())
        .map(|&condition| {
            (
                wording::condition_emblem(condition),
                condition.title(),
                condition.time_left(is_acting),
            )
        })
        .collect();
    rows.extend(figure.treasures.iter().map(|treasure| {
        ((wording::icon(&treasure.icon), theme::AMBER), treasure.title(), treasure.details())
    }));
    match &figure.role {
        Role::Hero(hero) => {
            rows.extend(hero.abilities.iter().map(|ability| {
                let emblem = (wording::icon(&ability.icon), theme::lighten(theme::PURPLE, 0.35));
                (emblem, resting(&ability.id, ability.title()), ability.details())
            }));
            rows.push((
                attributes::SURGES,
                t!("dungeon-sheet-surges", surges = table.surges),
                t!("dungeon-sheet-surges-details", health = hero.attributes().surge),
            ));
            rows.push((
                attributes::EXPERIENCE,
                t!("dungeon-sheet-experience", experience = table.experience),
                t!("dungeon-sheet-experience-details", cost = CANCEL_COST),
            ));
        }
        Role::Monster { kind, revealed_by, .. } => {
            let name = table.figure(*revealed_by).map_or("", Figure::name);
            let acts = t!("dungeon-sheet-acts", name = name);
            rows.push(((icons::SKULL, theme::MUTED), kind.breed.title(), acts));
            rows.extend(kind.tactics.iter().zip(1..).map(|(tactic, number): (_, u32)| {
                let title = t!("dungeon-sheet-tactic", number = number, tactic = tactic.title());
                let icon =
                    if tactic.deed.strike().is_some() { icons::SWORD } else { icons::SPARKLE };
                ((icon, theme::CORAL), resting(&tactic.id, title), tactic.details())
            }));
        }
        Role::Captive { .. } => {}
    }
    rows
}
