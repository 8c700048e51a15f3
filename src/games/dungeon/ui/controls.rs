//! Fingers, mouse and keys on the board.

use bevy::prelude::*;

use super::{
    BAR_HEIGHT, SIDE_WIDTH,
    cards::{Card, Cards},
    orders::Orders,
    pointing::{cell_under, opening_under},
};
use crate::{
    client::{
        camera::{Eye, Rig},
        display::Layout,
        effects::ViewTime,
        lifecycle::Back,
        touch::Touches,
        ui::{ARROWS, Cut, held_direction, theme},
    },
    games::dungeon::{
        sim::{Figure, FigureId, Stage},
        view::{Playback, Selection, Token, YAW},
    },
    grid::Cell,
};

/// Squares a second.
const PAN_SPEED: f32 = 9.0;

pub(super) fn point(
    touches: Res<Touches>,
    eye: Res<Eye>,
    tokens: Query<&Token>,
    mut moved: MessageReader<CursorMoved>,
    mut orders: Orders,
    mut cards: ResMut<Cards>,
) {
    let has_mouse_moved = moved.read().count() > 0;
    if !orders.playback.is_own_turn() && orders.playback.table.stage != Stage::Resolving {
        let table = &orders.playback.table;
        let Some(cell) = touches.tap().and_then(|point| cell_under(&eye, table, &tokens, point))
        else {
            return;
        };
        return match table.figure_at(cell) {
            Some(figure) => cards.show(Card::Sheet(figure.id)),
            None => orders.ask_for_patience(),
        };
    }
    if !orders.playback.awaits_action() {
        orders.playback.is_hurried |= touches.tap().is_some();
        return;
    }
    let table = &orders.playback.table;
    if has_mouse_moved {
        orders.selection.cursor =
            touches.hover().and_then(|point| cell_under(&eye, table, &tokens, point));
    }
    let Some(point) = touches.tap() else { return };
    if let Some(cell) = cell_under(&eye, table, &tokens, point) {
        return choose(&mut orders, cell);
    }
    match opening_under(&eye, table, point).filter(|_| !orders.selection.is_open()) {
        Some(opening) if table.active().is_some_and(|hero| hero.cell == opening.cell) => {
            orders.end_turn()
        }
        Some(opening) => orders.walk(opening.cell),
        None => *orders.selection = Selection::default(),
    }
}

pub(super) fn close_on_back(mut back: ResMut<Back>, mut selection: ResMut<Selection>) {
    if selection.is_open() && back.take() {
        *selection = Selection::default();
    }
}

pub(super) fn steer(keys: Res<ButtonInput<KeyCode>>, mut orders: Orders) {
    let confirms = keys.any_just_pressed([KeyCode::Space, KeyCode::Enter]);
    let table = &orders.playback.table;
    let Some(hero) = table.active().filter(|_| orders.playback.awaits_action()) else {
        orders.playback.is_hurried |= confirms;
        return;
    };
    if let Some((_, step)) =
        ARROWS.into_iter().zip(Cell::SIDES).find(|(key, _)| keys.just_pressed(*key))
    {
        let cell = orders.selection.cursor.unwrap_or(hero.cell) + step;
        if table.board.is_floor(cell) {
            *orders.selection = Selection { cursor: Some(cell), ..default() };
        }
    } else if keys.just_pressed(KeyCode::Tab) {
        let later = table.monsters().find(|monster| Some(monster.id) > orders.selection.figure);
        let next = later.or(table.monsters().next()).map(|monster| monster.id);
        if let Some(monster) = next {
            orders.inspect(monster);
        }
    } else if confirms {
        match (orders.selection.command(table), orders.selection.cursor) {
            (Some(_), _) => orders.confirm(),
            (None, Some(cell)) => choose(&mut orders, cell),
            (None, None) => {}
        }
    }
}

pub(super) fn pan(
    keys: Res<ButtonInput<KeyCode>>,
    time: ViewTime,
    playback: Res<Playback>,
    mut rig: ResMut<Rig>,
) {
    let direction = held_direction(&keys);
    // Before there is a hero, the same keys spell a name.
    if direction != Vec3::ZERO && playback.table.active().is_some() {
        rig.pan(Quat::from_rotation_y(YAW) * direction * PAN_SPEED * time.delta());
    }
}

/// Turns the camera to a figure that is picked while out of sight, and back when it is let go.
pub(super) fn show_picked(
    (playback, selection): (Res<Playback>, Res<Selection>),
    (eye, layout): (Res<Eye>, Res<Layout>),
    mut rig: ResMut<Rig>,
    (mut last, mut has_turned): (Local<Option<FigureId>>, Local<bool>),
) {
    if std::mem::replace(&mut *last, selection.figure) == selection.figure {
        return;
    }
    let focus = rig.focus;
    let Some(figure) = selection.figure.and_then(|id| playback.table.figure(id)) else {
        if std::mem::take(&mut *has_turned) {
            rig.look_at(focus);
        }
        return;
    };
    let mut clear = layout.safe;
    clear.cut_top(theme::TARGET, 0.0);
    clear.cut_bottom(BAR_HEIGHT, 0.0);
    match layout.left_handed {
        true => clear.cut_left(SIDE_WIDTH, 0.0),
        false => clear.cut_right(SIDE_WIDTH, 0.0),
    };
    if !eye.project(figure.cell.centre()).is_some_and(|feet| clear.contains(feet)) {
        rig.pan(figure.cell.centre() - focus);
        *has_turned = true;
    }
}

/// A figure is picked, and attacked when picked again; an empty square is walked to.
fn choose(orders: &mut Orders, cell: Cell) {
    let picked = *orders.selection;
    match orders.playback.table.figure_at(cell).map(|figure| (figure.id, figure.is_monster())) {
        Some((figure, _)) if picked.figure != Some(figure) => orders.inspect(figure),
        Some((_, true)) => orders.confirm(),
        Some((figure, _)) if orders.playback.table.figure(figure).is_some_and(Figure::is_bound) => {
            orders.free_captive()
        }
        None if picked.ability.is_none() => orders.walk(cell),
        _ => *orders.selection = Selection::default(),
    }
}
