//! The waves in a list, and beside it the groups of the open one.

use bevy::prelude::*;

use super::{
    Page, SMALL,
    desk::{Actions, Dialog},
    frame::{GAP, PADDING, across},
    places,
    widgets::{Key, blank, stepper},
};
use crate::{
    client::ui::{Button, Color32, Cut, Hud, Rect, Style, icons, theme, vec2},
    games::defense::{
        editor::sim::{Draft, Edit, Figure},
        sim::{Level, Wave},
    },
    t,
};

const ROW: f32 = theme::TARGET + GAP;
/// A group's two rows, its padding, and the gap after it.
const CARD: f32 = 2.0 * ROW + GAP + theme::GAP;
/// The width of one kind of enemy with its count.
const ENTRY_WIDTH: f32 = 38.0;
const KEY_WIDTH: f32 = 66.0;

pub(super) fn paint(mut hud: Hud, draft: Res<Draft>, mut actions: Actions) {
    let panel = places::frame(&hud.layout, Page::Waves).side;
    hud.panel("editor.panel", panel);
    let (level, open, reveal) = (draft.level(), actions.desk.wave, actions.desk.reveal.take());
    let mut room = panel.shrink(PADDING);

    let mut list = room.cut_left(0.28 * room.width(), 2.0 * GAP);
    let label = t!("defense-editor-add-wave");
    let add = Button::new(icons::PLUS_CIRCLE, &label).color(theme::GREEN);
    if hud.button("editor.add-wave", list.cut_bottom(theme::TARGET, GAP), add).tapped {
        actions.edit(Edit::AddWave);
    }
    let height = level.waves.len() as f32 * ROW;
    hud.list("editor.wave-list", list, height, |hud, mut rows| {
        rows.cut_top(GAP / 2.0, 0.0);
        for (index, wave) in level.waves.iter().enumerate() {
            let row = rows.cut_top(theme::TARGET, GAP);
            if row.intersects(list) && paint_wave(hud, row, index, wave, index == open) {
                actions.desk.open_wave(index);
            }
        }
    });

    paint_heading(&mut hud, &mut actions, level, room.cut_top(theme::TARGET, PADDING), open);
    let groups = level.waves[open].groups.len();
    hud.list("editor.group-list", room, groups as f32 * CARD - theme::GAP, |hud, mut cards| {
        for group in 0..groups {
            let card = cards.cut_top(CARD - theme::GAP, theme::GAP);
            if card.intersects(room) {
                paint_group(hud, &mut actions, &draft, card, (open, group));
            }
        }
    });
    if let Some(group) = reveal {
        hud.reveal("editor.wave-list", list, open as f32 * ROW..(open + 1) as f32 * ROW);
        hud.reveal("editor.group-list", room, group as f32 * CARD..(group + 1) as f32 * CARD);
    }
}

/// Returns whether it was tapped.
fn paint_wave(hud: &mut Hud, rect: Rect, index: usize, wave: &Wave, is_open: bool) -> bool {
    let number = (index + 1).to_string();
    let (mut face, press) =
        blank(hud, &format!("wave.{number}"), rect, Button::icon("").chosen(is_open));
    hud.text_at(face.cut_left(34.0, 0.0).center(), &number, Style::LABEL.size(18.0).outlined());
    let roster = wave.roster();
    let width = ENTRY_WIDTH.min((face.width() - 6.0) / roster.len() as f32);
    for (kind, count) in roster {
        let entry = face.cut_left(width, 0.0);
        hud.portrait(entry.centred(vec2(34.0, 34.0)), &kind.id, Color32::WHITE);
        if width > 24.0 {
            let corner = entry.right_bottom() - vec2(0.0, 9.0);
            hud.text_at(corner, &count.to_string(), SMALL.right().outlined());
        }
    }
    press.tapped
}

fn paint_heading(hud: &mut Hud, actions: &mut Actions, level: &Level, mut row: Rect, wave: usize) {
    let remove = Key { is_ready: level.waves.len() > 1, ..Key::new("remove-wave", icons::TRASH) };
    if remove.tapped(hud, row.cut_right(KEY_WIDTH, GAP)) {
        actions.edit(Edit::RemoveWave(wave));
    }
    if Key::new("copy-wave", icons::COPY).tapped(hud, row.cut_right(KEY_WIDTH, GAP)) {
        actions.edit(Edit::CopyWave(wave));
    }
    let add = Key { color: theme::GREEN, ..Key::new("add-group", icons::PLUS_CIRCLE) };
    if add.tapped(hud, row.cut_right(KEY_WIDTH, GAP)) {
        actions.desk.dialog = Some(Dialog::Enemy(None));
    }
    stepper(hud, actions, level, row, Figure::Health(wave));
}

fn paint_group(
    hud: &mut Hud,
    actions: &mut Actions,
    draft: &Draft,
    card: Rect,
    (wave, group): (usize, usize),
) {
    let (level, caves) = (draft.level(), draft.board().spawns.len());
    let groups = &level.waves[wave].groups;
    let (plan, name) = (&groups[group], format!("editor.group.{}", group + 1));
    hud.painter().rect_filled(card, theme::ROUNDING + GAP, theme::shade(theme::PURPLE, 0.35));
    let mut lower = card.shrink(GAP);
    let mut upper = lower.cut_top(theme::TARGET, GAP);

    let remove = Button::icon(icons::X_CIRCLE).enabled(groups.len() > 1);
    let press = hud.button(&format!("{name}.remove"), upper.cut_right(50.0, GAP), remove);
    if press.tapped || press.refused {
        actions.edit(Edit::RemoveGroup { wave, group });
    }
    let button = Button::icon("").enabled(caves > 1);
    let (mut face, press) =
        blank(hud, &format!("group.{}.cave", group + 1), lower.cut_right(50.0, GAP), button);
    hud.text_at(face.cut_top(24.0, -6.0).center(), &t!("defense-editor-cave"), Style::NOTE);
    let cave = plan.spawn.map_or_else(|| t!("defense-editor-all-caves"), |cave| cave.to_string());
    hud.text(face, &cave, Style::LABEL);
    if press.tapped {
        let cave = Some(plan.spawn.unwrap_or(0) + 1).filter(|&next| next <= caves);
        actions.edit(Edit::Cave { wave, group, cave });
    } else if press.refused {
        actions.explain(t!("defense-editor-one-cave"));
    }

    let figures = [Figure::Count, Figure::Gap, Figure::Wait].map(|figure| figure(wave, group));
    let mut places = across(upper, 2).chain(across(lower, 2));
    let label = t!(&format!("defense-enemy-{}", plan.enemy.id));
    let enemy = Button::portrait(&plan.enemy.id, &label).color(theme::PURPLE);
    if places.next().is_some_and(|rect| hud.button(&format!("{name}.enemy"), rect, enemy).tapped) {
        actions.desk.dialog = Some(Dialog::Enemy(Some(group)));
    }
    for (figure, rect) in figures.into_iter().zip(places) {
        stepper(hud, actions, level, rect, figure);
    }
}
