//! Fingers, mouse and keys on the board.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Focus, enemy_card::Subject};
use crate::{
    client::{
        audio::Sound,
        camera::Eye,
        lifecycle::Back,
        touch::Touches,
        ui::{ARROWS, Mended, Pos2, Toast, WASD, number_keys},
    },
    games::defense::{
        sim::{Board, Command, Enemy, Tower},
        view::top_of,
    },
    grid::{Cell, Ground},
};

pub(super) const TOWER_HEIGHT: f32 = 0.55;
/// In dp: how near to the middle of an enemy a tap counts as one on it.
const ENEMY_REACH: f32 = 24.0;
const TOWER_KEYS: [KeyCode; 8] = number_keys();

#[derive(SystemParam)]
pub struct Field<'w, 's> {
    board: Res<'w, Board>,
    ground: Res<'w, Ground>,
    towers: Query<'w, 's, &'static Tower>,
}

impl Field<'_, '_> {
    pub fn tower_at(&self, cell: Cell) -> Option<&Tower> {
        self.towers.get(self.ground.occupant(cell)?).ok()
    }

    /// A tower's body counts as its cell, unless the player is looking for a site behind it.
    fn cell_under(&self, eye: &Eye, focus: &Focus, point: Pos2) -> Option<Cell> {
        let at_height =
            |height: f32| eye.on_plane(point, Vec3::Y * height, Dir3::Y).map(Cell::containing);
        let body = at_height(TOWER_HEIGHT)
            .filter(|&cell| focus.kind.is_none() && self.tower_at(cell).is_some());
        body.or(at_height(0.0)).filter(|&cell| self.board.tiles.get(cell).is_some())
    }

    fn select(&self, focus: &mut Focus, cell: Cell) {
        focus.clear();
        (focus.cell, focus.last_cell) = (Some(cell), Some(cell));
        if self.tower_at(cell).is_none() {
            focus.kind = focus.last_kind.or(self.board.towers().next());
        }
    }
}

fn enemy_under<'a>(
    enemies: &'a Query<(&Enemy, &Transform)>,
    eye: &Eye,
    point: Pos2,
) -> Option<&'a Enemy> {
    let near = enemies.iter().filter_map(|(enemy, place)| {
        let middle =
            place.translation + top_of(enemy.kind) - Vec3::Y * enemy.kind.size as f32 / 200.0;
        let distance = eye.project(middle)?.distance(point);
        (distance <= ENEMY_REACH).then_some((distance, enemy))
    });
    near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, enemy)| enemy)
}

pub(super) fn point(
    (touches, eye): (Res<Touches>, Res<Eye>),
    (field, enemies): (Field, Query<(&Enemy, &Transform)>),
    mut focus: ResMut<Focus>,
    mut commands: MessageWriter<Command>,
    (mut sounds, mut toasts): (MessageWriter<Sound>, MessageWriter<Toast>),
    mut mended: MessageWriter<Mended>,
) {
    focus.hovered = touches.hover().and_then(|point| field.cell_under(&eye, &focus, point));
    let Some(point) = touches.tap() else { return };
    let cell = field.cell_under(&eye, &focus, point);
    // A passing enemy must not take the tap that is meant for a tower or for the site of one.
    let is_for_cell =
        focus.kind.is_some() || cell.is_some_and(|cell| field.tower_at(cell).is_some());
    if let Some(enemy) = enemy_under(&enemies, &eye, point).filter(|_| !is_for_cell) {
        focus.explain(Some(Subject::of(enemy)));
        sounds.write(Sound::new("select"));
        return;
    }
    let Some(cell) = cell else {
        focus.clear();
        return;
    };
    match (focus.kind, field.board.check_footing(cell)) {
        (Some(kind), _) if focus.cell == Some(cell) => {
            commands.write(Command::Build { kind, cell });
        }
        (Some(_), Err(refusal)) => {
            focus.cell = None;
            toasts.write(Toast::refusal(refusal.reason()));
        }
        _ if focus.cell == Some(cell) || field.board.check_footing(cell).is_err() => focus.clear(),
        // With a tower or an enemy open, a tap on the grass only closes it.
        (None, _) if focus.is_open() && field.tower_at(cell).is_none() => focus.clear(),
        _ => {
            field.select(&mut focus, cell);
            mended.write(Mended);
            sounds.write(Sound::new("select"));
        }
    }
}

/// The step on the board that looks most like this step on the screen.
fn as_seen(step: Cell, eye: &Eye) -> Cell {
    let way = eye.ahead().cross(Vec3::Y) * step.x as f32 - eye.ahead() * step.y as f32;
    let likeness = |side: &Cell| side.centre().dot(way);
    Cell::SIDES.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or(step)
}

pub(super) fn press_keys(
    (keys, eye): (Res<ButtonInput<KeyCode>>, Res<Eye>),
    field: Field,
    mut focus: ResMut<Focus>,
    mut sounds: MessageWriter<Sound>,
) {
    for (_, kind) in
        TOWER_KEYS.into_iter().zip(field.board.towers()).filter(|(key, _)| keys.just_pressed(*key))
    {
        focus.choose(kind);
        sounds.write(Sound::new("click"));
    }
    for side in (0..4).filter(|&side| keys.any_just_pressed([ARROWS[side], WASD[side]])) {
        let tiles = &field.board.tiles;
        let middle = Cell::new(tiles.width() / 2, tiles.height() / 2);
        let cell = focus.last_cell.map_or(middle, |cell| cell + as_seen(Cell::SIDES[side], &eye));
        if tiles.get(cell).is_some() {
            field.select(&mut focus, cell);
            sounds.write(Sound::new("select"));
        }
    }
}

/// Back closes what is open before it pauses the game.
pub(super) fn step_back(
    mut back: ResMut<Back>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut focus: ResMut<Focus>,
) {
    if focus.is_open() && (back.take() || mouse.just_pressed(MouseButton::Right)) {
        focus.clear();
    }
}
