//! Fingers, mouse and keys on the board.

use bevy::prelude::*;

use super::orders::Orders;
use crate::{
    client::{
        audio::Sound,
        camera::{Eye, Rig},
        effects::ViewTime,
        touch::Touches,
        ui::Pos2,
    },
    games::dungeon::{
        sim::{Command, Table},
        view::{Selection, Token, YAW},
    },
    grid::Cell,
};

/// Squares a second.
const PAN_SPEED: f32 = 9.0;
/// How near to a figure's upright a finger counts as on it, in squares.
const GIRTH: f32 = 0.27;

pub(super) fn point(
    touches: Res<Touches>,
    eye: Res<Eye>,
    tokens: Query<&Token>,
    mut moved: MessageReader<CursorMoved>,
    mut orders: Orders,
    mut sounds: MessageWriter<Sound>,
) {
    let has_mouse_moved = moved.read().count() > 0;
    if !orders.playback.awaits_action() {
        orders.playback.is_hurried |= touches.tap().is_some();
        return;
    }
    let cell_at = |point: Pos2| cell_under(&eye, &orders.playback.table, &tokens, point);
    let (hovered, tapped) = (touches.hover().and_then(cell_at), touches.tap().map(cell_at));
    if has_mouse_moved {
        orders.selection.cursor = hovered;
    }
    match tapped {
        Some(Some(cell)) => choose(&mut orders, cell, &mut sounds),
        Some(None) => *orders.selection = Selection::default(),
        None => {}
    }
}

pub(super) fn steer(
    keys: Res<ButtonInput<KeyCode>>,
    mut orders: Orders,
    mut sounds: MessageWriter<Sound>,
) {
    let confirms = keys.any_just_pressed([KeyCode::Space, KeyCode::Enter]);
    let table = &orders.playback.table;
    let Some(hero) = table.active().filter(|_| orders.playback.awaits_action()) else {
        orders.playback.is_hurried |= confirms;
        return;
    };
    let arrows = [KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowLeft, KeyCode::ArrowUp];
    if let Some((_, step)) =
        arrows.into_iter().zip(Cell::SIDES).find(|(key, _)| keys.just_pressed(*key))
    {
        let cell = orders.selection.cursor.unwrap_or(hero.cell) + step;
        if table.board.is_floor(cell) {
            *orders.selection = Selection { cursor: Some(cell), ..default() };
        }
    } else if keys.just_pressed(KeyCode::Tab) {
        let later = table.monsters().find(|monster| Some(monster.id) > orders.selection.figure);
        let figure = later.or(table.monsters().next()).map(|monster| monster.id);
        let ability = orders.selection.ability.filter(|_| orders.selection.attack(table).is_some());
        *orders.selection = Selection { ability, figure, cursor: None };
    } else if confirms {
        match (orders.selection.command(table), orders.selection.cursor) {
            (Some(command), _) => orders.send(command),
            (None, Some(cell)) => choose(&mut orders, cell, &mut sounds),
            (None, None) => {}
        }
    }
}

pub(super) fn pan(keys: Res<ButtonInput<KeyCode>>, time: ViewTime, mut rig: ResMut<Rig>) {
    let held = [KeyCode::KeyD, KeyCode::KeyS, KeyCode::KeyA, KeyCode::KeyW]
        .into_iter()
        .zip(Cell::SIDES)
        .filter(|(key, _)| keys.pressed(*key));
    let direction: Vec3 = held.map(|(_, side)| side.centre()).sum();
    if direction != Vec3::ZERO {
        rig.pan(Quat::from_rotation_y(YAW) * direction * PAN_SPEED * time.delta());
    }
}

/// A figure is picked, and attacked when picked again; an empty square is walked to.
fn choose(orders: &mut Orders, cell: Cell, sounds: &mut MessageWriter<Sound>) {
    let (table, picked) = (&orders.playback.table, *orders.selection);
    match table.figure_at(cell) {
        Some(figure) if picked.figure == Some(figure.id) && !figure.is_hero() => orders.confirm(),
        Some(figure) if picked.figure != Some(figure.id) => {
            let ability =
                picked.ability.filter(|_| !figure.is_hero() && picked.attack(table).is_some());
            *orders.selection = Selection { ability, figure: Some(figure.id), ..picked };
            sounds.write(Sound::new("click"));
        }
        None if picked.ability.is_none() => orders.send(Command::Move(cell)),
        _ => *orders.selection = Selection::default(),
    }
}

/// The floor square under a point of the screen, or that of the figure drawn there.
fn cell_under(eye: &Eye, table: &Table, tokens: &Query<&Token>, point: Pos2) -> Option<Cell> {
    let ground = eye.on_plane(point, Vec3::ZERO, Dir3::Y)?;
    let cell = Cell::containing(ground);
    // The very middle of a square always means that square, so none is lost behind a tall figure.
    let is_plain = table.figure_at(cell).is_some()
        || (table.board.is_floor(cell) && ground.distance(cell.centre()) < 0.18);
    let covering = tokens.iter().filter(|_| !is_plain).find_map(|token| {
        let figure = table.figure(token.id).filter(|figure| !figure.is_hero())?;
        let is_hit = |share: f32| {
            let spot = figure.cell.centre() + Vec3::Y * token.height * share;
            eye.on_plane(point, spot, Dir3::Y).is_some_and(|at| at.distance(spot) < GIRTH)
        };
        [0.4, 0.7, 1.0].into_iter().any(is_hit).then_some(figure.cell)
    });
    covering.or(table.board.is_floor(cell).then_some(cell))
}
