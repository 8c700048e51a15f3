//! The top row: the hero, and the objective with a compass.

use bevy::prelude::*;

use super::{SMALL, attributes, wording};
use crate::{
    client::{
        camera::Rig,
        touch::ControlKind,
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
    mut rig: ResMut<Rig>,
) {
    let table = &playback.table;
    let Some(hero) = table.active() else { return };
    let plate = hud.layout.anchor(
        Align2::LEFT_TOP,
        vec2(theme::TARGET + 6.0, 0.0),
        vec2(236.0, theme::TARGET),
    );
    paint_hero(&mut hud, plate, table, hero);
    if hud.press("dungeon.hero", plate, Button::icon("").key(KeyCode::KeyC)).tapped {
        *selection = Selection {
            figure: Some(hero.id).filter(|id| selection.figure != Some(*id)),
            ..default()
        };
        rig.look_at(hero.cell.centre());
    }
    let goal = match table.board.has_tile(table.quest.lair) {
        true => playback.way,
        false => Some(Board::corner_of(table.quest.lair) + Cell::new(2, 2)),
    };
    paint_objective(&mut hud, table, hero, goal);
}

fn paint_hero(hud: &mut Hud, plate: Rect, table: &Table, hero: &Figure) {
    hud.plate(plate);
    let mut room = plate.shrink2(vec2(4.0, 2.0));
    hud.portrait(room.cut_left(44.0, 4.0), hero.kind_id(), Color32::WHITE);
    let bar = room.cut_top(23.0, 0.0).shrink(3.0);
    let share = hud.ease("dungeon.health", hero.health as f32 / hero.most_health as f32);
    hud.bar(
        bar,
        share,
        if share > 0.34 {
            theme::shade(theme::GREEN, 0.15)
        } else {
            theme::lighten(theme::CORAL, 0.25 * hud.pulse())
        },
    );
    hud.text_at(
        bar.center(),
        &format!("{} {} / {}", icons::HEART, hero.health, hero.most_health),
        SMALL.outlined(),
    );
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

fn paint_objective(hud: &mut Hud, table: &Table, hero: &Figure, goal: Option<Cell>) {
    let (icon, words) = wording::objective(table);
    let plate = hud.layout.anchor(Align2::RIGHT_TOP, egui::Vec2::ZERO, vec2(244.0, theme::TARGET));
    hud.plate(plate);
    hud.claim("dungeon.objective", plate, ControlKind::Panel);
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
