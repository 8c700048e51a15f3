//! The pages beside the board: how it is laid out, and what the player begins with.

use bevy::prelude::*;

use super::{
    Page, SMALL,
    desk::Actions,
    frame::{GAP, PADDING, across, grid},
    places,
    widgets::{blank, stepper},
};
use crate::{
    client::ui::{Button, Color32, Cut, Hud, Rect, Style, icons, theme, vec2},
    games::defense::{
        editor::sim::{Draft, Edit, Figure},
        sim::{self, DENSITIES, Look, Tile},
        view::Looks,
    },
    t,
};

const CAPTION_HEIGHT: f32 = 16.0;

fn open(hud: &mut Hud, page: Page) -> Rect {
    let panel = places::frame(&hud.layout, page).side;
    hud.panel("editor.panel", panel);
    panel.shrink(PADDING)
}

/// Returns the room under it.
fn caption(hud: &Hud, mut room: Rect, text: &str) -> Rect {
    let spare = (room.height() - CAPTION_HEIGHT - theme::TARGET).clamp(0.0, 12.0);
    room.cut_top(spare / 3.0, 0.0);
    let line = room.cut_top(CAPTION_HEIGHT, 2.0 * spare / 3.0);
    hud.text_at(line.left_center() + vec2(4.0, 0.0), text, Style::NOTE.left());
    room
}

pub(super) fn paint_board(
    mut hud: Hud,
    (draft, looks): (Res<Draft>, Res<Looks>),
    mut actions: Actions,
) {
    let mut room = open(&mut hud, Page::Board);
    let (level, tiles, height) = (draft.level(), &draft.board().tiles, room.height() / 4.0);
    let mut row = |hud: &Hud, text: String| caption(hud, room.cut_top(height, 0.0), &text);

    let size = (tiles.width(), tiles.height());
    let strip = row(&hud, t!("defense-editor-cells", width = size.0, height = size.1));
    for (index, rect) in across(strip, DENSITIES.len()).enumerate() {
        let (width, height) = DENSITIES[index];
        let button = Button::icon("").chosen(size == (width, height));
        let (face, press) = blank(&mut hud, &format!("density.{}", index + 1), rect, button);
        let label = t!("defense-editor-size", width = width, height = height);
        hud.text_at(face.center(), &label, SMALL);
        if press.tapped {
            actions.edit(Edit::Density(index));
        }
    }

    let strip = row(&hud, t!("defense-editor-look"));
    for (look, rect) in Look::ALL.into_iter().zip(across(strip, Look::ALL.len())) {
        let name = format!("look.{look:?}").to_lowercase();
        let (mut face, press) =
            blank(&mut hud, &name, rect, Button::icon("").chosen(level.look == look));
        let label = face.cut_bottom(19.0, -6.0);
        let models = [Tile::Tree, Tile::Rock].map(|tile| looks.of(look).model_of(tile));
        let pair = face.centred(vec2(2.0, 1.0) * (face.height() - 2.0) + vec2(GAP, 0.0));
        for (model, rect) in models.into_iter().flatten().zip(across(pair, 2)) {
            hud.portrait(rect.translate(vec2(0.0, 2.0)), model, Color32::WHITE);
        }
        let words = t!(&format!("defense-editor-{}", name.replace('.', "-")));
        hud.text_at(label.center(), &words, SMALL.outlined());
        if press.tapped {
            actions.edit(Edit::Look(look));
        }
    }

    let (is_fixed, is_four) = (level.style == sim::Style::Fixed, level.directions == 4);
    for choices in [
        [
            ("fixed", icons::PATH, is_fixed, Edit::Style(sim::Style::Fixed)),
            ("maze", icons::WALL, !is_fixed, Edit::Style(sim::Style::Maze)),
        ],
        [
            ("four", icons::ARROWS_OUT_CARDINAL, is_four, Edit::Directions(4)),
            ("eight", icons::COMPASS_ROSE, !is_four, Edit::Directions(8)),
        ],
    ] {
        let chosen = choices[usize::from(choices[1].2)].0;
        let strip = row(&hud, t!(&format!("defense-editor-{chosen}-note")));
        for ((name, icon, is_chosen, edit), rect) in choices.into_iter().zip(across(strip, 2)) {
            let label = t!(&format!("defense-editor-{name}"));
            let button = Button::new(icon, &label).chosen(is_chosen);
            if hud.button(&format!("editor.{name}"), rect, button).tapped {
                actions.edit(edit);
            }
        }
    }
}

pub(super) fn paint_rules(mut hud: Hud, draft: Res<Draft>, mut actions: Actions) {
    let mut room = open(&mut hud, Page::Rules);
    let level = draft.level();
    for (figure, icon, color) in
        [(Figure::Gold, icons::COINS, theme::AMBER), (Figure::Lives, icons::HEART, theme::CORAL)]
    {
        let mut row = room.cut_top(theme::TARGET, GAP);
        let style = Style::HEADING.size(30.0).color(color);
        hud.text_at(row.cut_left(theme::TARGET, GAP).center(), icon, style);
        stepper(&mut hud, &mut actions, level, row, figure);
    }
    let (room, towers) =
        (caption(&hud, room, &t!("defense-editor-towers")), draft.board().catalog.towers());
    let places = grid(room, 4, towers.len().div_ceil(4));
    for (kind, rect) in towers.zip(places) {
        let is_offered = level.offers(kind);
        let (color, tint) = match is_offered {
            true => (theme::SLATE, Color32::WHITE),
            false => (theme::shade(theme::SLATE, 0.6), Color32::from_gray(90)),
        };
        let name = format!("tower.{}", kind.id);
        let (mut face, press) = blank(&mut hud, &name, rect, Button::icon("").color(color));
        let label = face.cut_bottom(19.0, -5.0);
        let side = face.shrink(2.0).size().min_elem();
        hud.portrait(face.centred(vec2(side, side)), &kind.model(0), tint);
        let (mark, color, ink) = match is_offered {
            true => (icons::CHECK_CIRCLE, theme::lighten(theme::GREEN, 0.2), theme::PAPER),
            false => (icons::PROHIBIT, theme::CORAL, theme::MUTED),
        };
        let style = Style::LABEL.color(color).outlined();
        hud.text_at(face.right_top() + vec2(-11.0, 12.0), mark, style);
        let words = t!(&format!("defense-tower-{}", kind.id));
        hud.text_at(label.center(), &words, SMALL.color(ink).outlined());
        if press.tapped {
            actions.edit(Edit::Offer(kind, !is_offered));
        }
    }
}
