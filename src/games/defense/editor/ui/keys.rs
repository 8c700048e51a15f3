//! The keyboard, the mouse's other buttons, and Back.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use super::{Desk, Page, desk::Actions, pen::cell_under};
use crate::{
    client::{
        audio::Sound,
        camera::{Eye, Rig},
        lifecycle::Back,
        touch::Touches,
        ui::{ARROWS, Pos2, held_direction, number_keys},
    },
    games::defense::{
        editor::sim::{Command, Draft},
        sim::Tile,
    },
    grid::Cell,
};

const BRUSH_KEYS: [KeyCode; Tile::ALL.len()] = number_keys();
const COMMAND_KEYS: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];
/// In heights of the screen a second.
const PAN_SPEED: f32 = 1.2;

/// Back closes what is open before it pauses.
pub(super) fn step_back(mut back: ResMut<Back>, mut desk: ResMut<Desk>) {
    if desk.dialog.is_some() && back.take() {
        desk.dialog = None;
    } else if desk.page != Page::Paint && back.take() {
        desk.page = Page::Paint;
    }
}

pub(super) fn press(
    keys: Res<ButtonInput<KeyCode>>,
    mut actions: Actions,
    mut sounds: MessageWriter<Sound>,
) {
    if actions.desk.dialog.is_some() {
        return;
    }
    let is_shifted = keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    for key in keys.get_just_pressed() {
        match (key, BRUSH_KEYS.iter().position(|brush| brush == key)) {
            (_, Some(index)) => actions.choose(Tile::ALL[index]),
            (KeyCode::KeyZ, _) if !is_shifted => actions.send(Command::Undo),
            (KeyCode::KeyZ | KeyCode::KeyY, _) => actions.send(Command::Redo),
            (KeyCode::KeyT, _) => actions.test(),
            (KeyCode::KeyS, _) if keys.any_pressed(COMMAND_KEYS) && is_shifted => {
                actions.ask_name()
            }
            (KeyCode::KeyS, _) if keys.any_pressed(COMMAND_KEYS) => actions.save(),
            (KeyCode::Tab, _) => {
                actions.desk.page = Page::ALL[(actions.desk.page as usize + 1) % Page::ALL.len()];
            }
            _ => continue,
        }
        sounds.write(Sound::new("click"));
    }
}

/// By the mouse or the arrows, whichever moved last.
pub(super) fn move_cursor(
    mut events: MessageReader<KeyboardInput>,
    (touches, eye, draft): (Res<Touches>, Res<Eye>, Res<Draft>),
    (mut desk, mut rig): (ResMut<Desk>, ResMut<Rig>),
    mut pointed: Local<Option<Pos2>>,
) {
    if std::mem::replace(&mut *pointed, touches.hover()) != *pointed {
        desk.cursor = pointed.and_then(|point| cell_under(&eye, point));
    }
    let tiles = &draft.board().tiles;
    let can_move = desk.page == Page::Paint && desk.dialog.is_none();
    for event in events.read().filter(|event| event.state.is_pressed() && can_move) {
        let Some(side) = ARROWS.iter().position(|key| *key == event.key_code) else {
            continue;
        };
        let middle = Cell::new(tiles.width() / 2, tiles.height() / 2);
        let cell = desk.cursor.map_or(middle, |cell| cell + Cell::SIDES[side]);
        if tiles.get(cell).is_some() {
            desk.cursor = Some(cell);
            rig.look_at(cell.centre());
        }
    }
}

pub(super) fn pan(
    (keys, buttons): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>),
    (touches, eye, desk, time): (Res<Touches>, Res<Eye>, Res<Desk>, Res<Time>),
    mut rig: ResMut<Rig>,
    mut grabbed: Local<Option<Pos2>>,
) {
    if desk.dialog.is_some() || keys.any_pressed(COMMAND_KEYS) {
        return;
    }
    let step = PAN_SPEED * rig.distance * rig.field_of_view * time.delta_secs();
    let direction = held_direction(&keys);
    if direction != Vec3::ZERO {
        rig.pan(direction * step);
    }
    let is_grabbing = buttons.any_pressed([MouseButton::Right, MouseButton::Middle]);
    let before = std::mem::replace(&mut *grabbed, touches.mouse().filter(|_| is_grabbing));
    let on_board = |point: Option<Pos2>| eye.on_plane(point?, Vec3::ZERO, Dir3::Y);
    if let Some((from, to)) = on_board(before).zip(on_board(*grabbed)) {
        rig.pan(from - to);
    }
}
