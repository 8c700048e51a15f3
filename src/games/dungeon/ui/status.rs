//! The top row: the hero and the rest of the party, and the objective with a compass.

use bevy::prelude::*;

use super::{
    SMALL, attributes,
    cards::{Card, Cards},
    twins, wording,
};
use crate::{
    client::{
        display::Layout,
        ui::{Align2, Button, Color32, Cut, Hud, Pos2, Rect, Style, egui, icons, theme, vec2},
    },
    games::dungeon::{
        sim::{Board, Figure, Table},
        view::{Playback, Selection, YAW},
    },
    grid::Cell,
    t,
};

const LOW_TORCH: u32 = 8;

pub(super) fn paint(
    mut hud: Hud,
    playback: Res<Playback>,
    mut selection: ResMut<Selection>,
    mut cards: ResMut<Cards>,
) {
    let table = &playback.table;
    let Some(hero) = playback.led() else { return };
    let plate = hero_plate(&hud.layout);
    paint_hero(&mut hud, plate, table, hero);
    let is_tapped = hud.press("dungeon.hero", plate, Button::icon("").key(KeyCode::KeyC)).tapped;
    match paint_party(&mut hud, &playback).or(is_tapped.then_some(hero)) {
        Some(picked) if !playback.is_own_turn() => cards.show(Card::Sheet(picked.id)),
        Some(picked) => {
            let figure = Some(picked.id).filter(|id| selection.figure != Some(*id));
            *selection = Selection { figure, ..default() };
        }
        None => {}
    }
    let goal = match table.board.has_tile(table.quest.lair) {
        true => playback.way,
        false => Some(Board::corner_of(table.quest.lair) + Cell::new(2, 2)),
    };
    let plate = hud.layout.anchor(Align2::RIGHT_TOP, egui::Vec2::ZERO, vec2(264.0, theme::TARGET));
    paint_objective(&mut hud, plate, table, hero, goal);
    if hud.press("dungeon.objective", plate, Button::icon("").key(KeyCode::KeyO)).tapped {
        cards.show(Card::Quest);
    }
}

pub(super) fn hero_plate(layout: &Layout) -> Rect {
    layout.anchor(Align2::LEFT_TOP, vec2(theme::TARGET + 6.0, 0.0), vec2(256.0, theme::TARGET))
}

/// A square in the columns below the top row. Panels open on the other side, by the main thumb.
pub(super) fn side_plate(layout: &Layout, column: usize, row: usize) -> Rect {
    let corner = if layout.left_handed { Align2::RIGHT_TOP } else { Align2::LEFT_TOP };
    let inward = (theme::TARGET + 3.0) * vec2(column as f32, (row + 1) as f32);
    layout.anchor(corner, inward, egui::Vec2::splat(theme::TARGET))
}

/// The other heroes in the order of their turns, and a freed captive, each with a place.
pub(super) fn party<'a>(layout: &Layout, playback: &'a Playback) -> Vec<(&'a Figure, Rect)> {
    let (table, led) = (&playback.table, playback.led().map(|hero| hero.id));
    let mut others: Vec<_> = table.heroes().filter(|hero| Some(hero.id) != led).collect();
    others.sort_by_key(|hero| Some(hero.id) < led);
    others.extend(table.captive().filter(|captive| captive.leader().is_some()));
    // At a remote table the third row is for talking.
    let rows = if playback.own_hero.is_some() { 2 } else { 3 };
    let place = |index: usize| side_plate(layout, index / rows, index % rows);
    others.into_iter().enumerate().map(|(index, figure)| (figure, place(index))).collect()
}

/// Returns the one tapped.
fn paint_party<'a>(hud: &mut Hud, playback: &'a Playback) -> Option<&'a Figure> {
    let mut tapped = None;
    for (index, (figure, plate)) in party(&hud.layout, playback).into_iter().enumerate() {
        hud.plate(plate);
        let mut room = plate.shrink(4.0);
        paint_health(hud, room.cut_bottom(5.0, 0.0), figure);
        hud.portrait(room.centred(egui::Vec2::splat(38.0)), &figure.model(), Color32::WHITE);
        let health = SMALL.align(Align2::RIGHT_BOTTOM).outlined();
        hud.text_at(room.right_bottom(), &figure.health.to_string(), health);
        twins::paint_number(hud, plate.right_top() + vec2(-9.0, 9.0), &playback.table, figure);
        if hud.press(&format!("dungeon.ally.{}", index + 1), plate, Button::icon("")).tapped {
            tapped = Some(figure);
        }
    }
    tapped
}

fn paint_health(hud: &mut Hud, bar: Rect, figure: &Figure) {
    let share = figure.health as f32 / figure.most_health as f32;
    let share = hud.ease(&format!("dungeon.party.health.{}", figure.id), share);
    let color = match share > 0.34 {
        true => theme::shade(theme::GREEN, 0.15),
        false => theme::lighten(theme::CORAL, 0.25 * hud.pulse()),
    };
    hud.bar(bar, share, color);
}

fn paint_hero(hud: &mut Hud, plate: Rect, table: &Table, hero: &Figure) {
    hud.plate(plate);
    let mut room = plate.shrink2(vec2(4.0, 2.0));
    let picture = room.cut_left(44.0, 4.0);
    hud.portrait(picture, &hero.model(), Color32::WHITE);
    twins::paint_number(hud, picture.right_top() + vec2(-6.0, 8.0), table, hero);
    let bar = room.cut_top(23.0, 0.0).shrink(3.0);
    paint_health(hud, bar, hero);
    let mut words = bar.shrink2(vec2(7.0, 0.0));
    let health = format!("{} {}/{}", icons::HEART, hero.health, hero.most_health);
    hud.text_at(words.cut_right(62.0, 0.0).right_center(), &health, SMALL.right().outlined());
    hud.text(words, hero.name(), SMALL.left().outlined());
    attributes::paint(
        hud,
        room.shrink2(vec2(3.0, 0.0)),
        &[
            attributes::armour(hero),
            attributes::speed(hero),
            (attributes::SURGES, table.surges as i32, 0),
            (attributes::EXPERIENCE, table.experience, 0),
        ],
    );
}

fn paint_objective(hud: &mut Hud, plate: Rect, table: &Table, hero: &Figure, goal: Option<Cell>) {
    let (icon, words) = wording::objective(table);
    hud.plate(plate);
    let mut room = plate.shrink2(vec2(5.0, 4.0));
    let dial = room.cut_left(40.0, 7.0).center();
    hud.painter().circle(dial, 19.0, theme::PANEL, egui::Stroke::new(1.5, theme::SLATE));
    hud.text(
        room.cut_top(21.0, 0.0),
        &format!("{icon} {words}"),
        Style::LABEL.size(15.0).color(theme::AMBER).left(),
    );

    let turns = table.turns_left();
    let torch = format!("{} {}", icons::FIRE, t!("dungeon-turns-left", turns = turns));
    hud.text(
        room.shrink2(vec2(4.0, 0.0)),
        &torch,
        Style::NOTE.color(if turns <= LOW_TORCH { theme::CORAL } else { theme::MUTED }).right(),
    );
    let Some(goal) = goal else { return };
    let (here, there) = (Board::slot_of(hero.cell), Board::slot_of(goal));
    hud.text(
        room,
        &t!("dungeon-tiles-away", tiles = here.x.abs_diff(there.x) + here.y.abs_diff(there.y)),
        Style::NOTE.left(),
    );
    let toward = Quat::from_rotation_y(-YAW)
        * (goal.centre() - hero.cell.centre()).normalize_or(Vec3::NEG_Z);
    let needle =
        vec2(hud.ease("dungeon.compass.x", toward.x), hud.ease("dungeon.compass.y", toward.z));
    paint_needle(hud, dial, needle.normalized());
}

fn paint_needle(hud: &Hud, dial: Pos2, ahead: egui::Vec2) {
    for (side, color) in [(1.0, theme::AMBER), (-1.0, theme::lighten(theme::AMBER, 0.45))] {
        let corners = vec![
            dial + ahead * 16.0,
            dial - ahead * 11.0 + ahead.rot90() * 9.0 * side,
            dial - ahead * 5.0,
        ];
        hud.painter().add(egui::Shape::convex_polygon(corners, color, egui::Stroke::NONE));
    }
}
