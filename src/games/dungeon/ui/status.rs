//! The top row: the hero, and the objective with a compass.

use bevy::prelude::*;

use super::wording;
use crate::{
    base::owned::Own,
    client::{
        camera::Rig,
        ui::{Align2, Button, Color32, Cut, Hud, Pos2, Rect, Style, egui, icons, theme, vec2},
    },
    games::dungeon::{
        sim::{Aspect, Board, Figure, Table},
        view::{Playback, Selection, YAW},
    },
    grid::Cell,
    t,
};

const SMALL: Style = Style::LABEL.size(theme::SMALLEST_TEXT);
const LOW_TORCH: u32 = 8;

/// Finding the way takes a search, so it is done once for each revision of the playback.
#[derive(Resource, Default)]
pub(super) struct Bearing {
    revision: Option<u32>,
    goal: Option<Cell>,
}

pub(super) fn open(mut commands: Commands) {
    commands.own(Bearing::default());
}

pub(super) fn paint(
    mut hud: Hud,
    playback: Res<Playback>,
    mut bearing: ResMut<Bearing>,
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
    if bearing.revision.replace(playback.revision) != Some(playback.revision) {
        bearing.goal = if table.board.has_tile(table.quest.lair) {
            table.way()
        } else {
            Some(Board::corner_of(table.quest.lair) + Cell::new(2, 2))
        };
    }
    paint_objective(&mut hud, table, hero, bearing.goal);
}

/// An icon and a number, from the left of `rect`.
pub(super) fn attribute(
    hud: &Hud,
    rect: Rect,
    (icon, color): (&str, Color32),
    value: i32,
    change: i32,
) {
    let ink = [theme::CORAL, theme::PAPER, theme::lighten(theme::GREEN, 0.3)]
        [(change.signum() + 1) as usize];
    hud.text_at(rect.left_center(), icon, Style::LABEL.color(color).left());
    hud.text_at(
        rect.left_center() + vec2(19.0, 0.0),
        &value.to_string(),
        Style::LABEL.size(15.0).color(ink).left(),
    );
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
    let places = room.shrink2(vec2(3.0, 0.0)).columns(4);
    attribute(
        hud,
        places[0],
        (icons::SHIELD, theme::SKY),
        hero.armour(),
        hero.change_to(Aspect::Armour),
    );
    attribute(
        hud,
        places[1],
        (icons::BOOT, theme::MUTED),
        hero.speed() as i32,
        hero.change_to(Aspect::Speed),
    );
    attribute(hud, places[2], (icons::HEARTBEAT, theme::CORAL), table.surges as i32, 0);
    attribute(hud, places[3], (icons::STAR, theme::AMBER), table.experience, 0);
}

fn paint_objective(hud: &mut Hud, table: &Table, hero: &Figure, goal: Option<Cell>) {
    let (icon, words) = wording::objective(table);
    let plate = hud.layout.anchor(Align2::RIGHT_TOP, egui::Vec2::ZERO, vec2(244.0, theme::TARGET));
    hud.plate(plate);
    let mut room = plate.shrink2(vec2(5.0, 4.0));
    let dial = room.cut_left(40.0, 7.0).center();
    hud.painter().circle(dial, 19.0, theme::PANEL, egui::Stroke::new(1.5, theme::SLATE));
    hud.text(
        room.cut_top(21.0, 0.0),
        &format!("{icon} {words}"),
        Style::LABEL.size(15.0).color(theme::AMBER).left(),
    );

    let turns = (table.quest.last_turn + 1).saturating_sub(table.turn.number);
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
