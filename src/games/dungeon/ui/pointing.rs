//! What a point of the screen means on the board.

use bevy::prelude::*;

use crate::{
    client::{camera::Eye, ui::Pos2},
    games::dungeon::{
        sim::{Board, Opening, Table},
        view::Token,
    },
    grid::Cell,
};

/// How near to a figure's upright a finger counts as on it, in squares.
const GIRTH: f32 = 0.27;

/// The floor square under a point of the screen, or that of the figure drawn there.
pub fn cell_under(eye: &Eye, table: &Table, tokens: &Query<&Token>, point: Pos2) -> Option<Cell> {
    let ground = eye.on_plane(point, Vec3::ZERO, Dir3::Y)?;
    let cell = Cell::containing(ground);
    // The very middle of a square always means that square, so none is lost behind a tall figure.
    let is_plain = table.figure_at(cell).is_some()
        || (table.board.is_floor(cell) && ground.distance(cell.centre()) < 0.18);
    let covering = tokens.iter().filter(|_| !is_plain).find_map(|token| {
        let figure = table.figure(token.id).filter(|figure| figure.is_monster())?;
        let is_hit = |share: f32| {
            let spot = figure.cell.centre() + Vec3::Y * token.height * share;
            eye.on_plane(point, spot, Dir3::Y).is_some_and(|at| at.distance(spot) < GIRTH)
        };
        [0.4, 0.7, 1.0].into_iter().any(is_hit).then_some(figure.cell)
    });
    covering.or(table.board.is_floor(cell).then_some(cell))
}

/// The opening that explores the empty slot under a point: the hinted one, or one just beside it.
pub fn opening_under(eye: &Eye, table: &Table, point: Pos2) -> Option<Opening> {
    let cell = Cell::containing(eye.on_plane(point, Vec3::ZERO, Dir3::Y)?);
    let leads_there = |opening: &Opening| {
        opening.slot_beyond() == Board::slot_of(cell)
            && table.opening_at(opening.cell) == Some(*opening)
    };
    let is_close = |opening: &Opening| opening.cell + opening.side == cell;
    let hinted = table.best_opening(table.active()?.cell).filter(leads_there);
    hinted.or_else(|| table.board.openings().filter(is_close).find(leads_there))
}
