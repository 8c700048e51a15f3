//! Fits the board into the room that the interface leaves, and lets the player zoom in on it.

use bevy::prelude::*;

use super::Diorama;
use crate::{
    ar::table::Table,
    base::owned::Own,
    client::{
        camera::{Freedom, Rig},
        display::Layout,
        paint::Mood,
        ui::{Cut, Rect, theme::TARGET},
    },
    games::defense::ui::places,
};

/// Roughly, since in the plain view the camera never turns.
pub(super) const TOWARD_EYE: Vec3 = Vec3::new(0.0, 0.81, 0.59);
/// The view looks down as steeply as its room allows; flatter, it shows more of the models.
const PITCHES: (f32, f32) = (0.9, 0.98);
/// Narrow, so that far cells are nearly as large as near ones.
const FIELD_OF_VIEW: f32 = 0.26;
/// In cells, for the board's rim and what stands on its top row.
const MARGIN: Vec2 = Vec2::new(0.3, 0.85);
/// Perspective makes the near edge this much wider than the middle.
const SPREAD: f32 = 1.045;
/// It also moves the board down the screen by this share of its height.
const DROP: f32 = 0.037;
/// In cells: how far the board is set down to leave room for what stands on its top row.
const HEADROOM: f32 = 0.22;
/// In dp: the largest cell that shows the whole board, and the largest by zooming.
const CELL_SIZES: (f32, f32) = (72.0, 130.0);

pub(super) fn set_up(mut commands: Commands) {
    let mut rig = Rig::new(Vec3::ZERO, f32::MAX, PITCHES.0);
    (rig.field_of_view, rig.agility) = (FIELD_OF_VIEW, 9.0);
    commands.own(rig);
    commands.own(Mood::default());
}

pub(super) fn frame_battle(
    (diorama, layout): (Res<Diorama>, Res<Layout>),
    table: Option<Res<Table>>,
    mut rig: ResMut<Rig>,
) {
    let mut room = places::frame(&layout).board;
    // The button that goes back to AR must not cover a cell.
    if table.is_some() {
        let cut = if layout.left_handed { Rect::cut_right } else { Rect::cut_left };
        cut(&mut room, TARGET, 0.0);
    }
    frame_board(&mut rig, &layout, &diorama, room);
}

/// Shows the whole board in `room`, unless the player has zoomed in.
pub fn frame_board(rig: &mut Rig, layout: &Layout, diorama: &Diorama, room: Rect) {
    let cells = diorama.size();
    let seen_width = cells.x * SPREAD + MARGIN.x;
    let row_height = (seen_width / room.aspect_ratio() - MARGIN.y) / cells.y;
    let row_height = row_height.clamp(PITCHES.0.sin(), PITCHES.1.sin());
    rig.pitch = row_height.asin();
    let seen = Vec2::new(seen_width, cells.y * row_height + MARGIN.y);
    let cell_size = (Vec2::new(room.width(), room.height()) / seen).min_element().min(CELL_SIZES.0);
    let focal_length = 0.5 * layout.screen.height() / (0.5 * FIELD_OF_VIEW).tan();
    let whole = focal_length / cell_size;
    let was_whole =
        rig.freedom.as_ref().is_none_or(|freedom| rig.distance >= *freedom.distances.end());
    rig.distance = if was_whole { whole } else { rig.distance.min(whole) };

    let off_centre = (room.center() - layout.screen.center()) * rig.distance / focal_length;
    let middle = (cells - 1.0) / 2.0;
    let row = middle.y + DROP * cells.y - HEADROOM;
    let home = Vec3::new(middle.x - off_centre.x, 0.0, row - off_centre.y / row_height);
    let play = Vec3::new(cells.x, 0.0, cells.y) * 0.55 * (1.0 - rig.distance / whole);
    let distances = focal_length / CELL_SIZES.1..=whole;
    rig.freedom =
        Some(Freedom { plane: Dir3::Y, least: home - play, most: home + play, distances });
}
