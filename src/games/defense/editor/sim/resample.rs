//! The same board in more or fewer cells.

use super::{
    Refusal,
    draft::{lay_out, trails},
    sketch::{Sketch, is_landmark, line},
};
use crate::{
    games::defense::sim::{Board, Style, Tile},
    grid::{Cell, Grid},
};

/// Keeps every cave, the castle, and each route that there was.
pub(super) fn resample(board: &Board, (width, height): (i32, i32)) -> Result<Sketch, Refusal> {
    let (old, new) =
        (Cell::new(board.tiles.width(), board.tiles.height()), Cell::new(width, height));
    if old == new {
        return Ok(Sketch::of(board));
    }
    let forth = |cell: Cell| rescale(cell, old, new);
    let open = if board.level.style == Style::Fixed { Tile::Road } else { Tile::Grass };
    let tiles = Grid::from_fn(width, height, |cell| {
        let source = rescale(cell, new, old);
        match board.tiles.get(source).copied().unwrap_or(Tile::Grass) {
            tile if is_landmark(tile) => open,
            // One mill stays one mill, in a grove that blocks as much ground as before.
            Tile::Mill if forth(source) != cell => Tile::Tree,
            tile => tile,
        }
    });
    let mut sketch = Sketch { tiles, caves: Vec::new() };
    let goal = settle(&mut sketch, forth(board.goal), Tile::Goal)?;
    for &cave in &board.spawns {
        let cell = settle(&mut sketch, forth(cave), Tile::Spawn)?;
        sketch.caves.push(Some(cell));
    }

    // Sampling can skip a thin road. In a fixed level all of it is laid again, or a short cut
    // would do; in a maze only a cave that is cut off needs its way cleared.
    let sampled = lay_out(sketch.written_into(board.level.clone()))?;
    let flow = sampled.flow(&sampled.bare_ground());
    for (trail, cave) in trails(board).into_iter().zip(sketch.caves.clone().into_iter().flatten()) {
        if trail.len() == 1 || (open == Tile::Grass && flow.cost_from(cave).is_some()) {
            continue;
        }
        let stops: Vec<Cell> =
            [cave].into_iter().chain(trail.into_iter().map(forth)).chain([goal]).collect();
        for cell in stops.windows(2).flat_map(|leg| line(leg[0], leg[1])) {
            if sampled.cost(cell).is_none() {
                sketch.cover(cell, open);
            }
        }
    }
    Ok(sketch)
}

/// The cell of a board of size `to` that holds the middle of this one.
fn rescale(cell: Cell, from: Cell, to: Cell) -> Cell {
    Cell::new((2 * cell.x + 1) * to.x / (2 * from.x), (2 * cell.y + 1) * to.y / (2 * from.y))
}

/// Puts a cave or the castle on the nearest cell that holds neither.
fn settle(sketch: &mut Sketch, near: Cell, tile: Tile) -> Result<Cell, Refusal> {
    let free = sketch.tiles.iter().filter(|(_, tile)| !is_landmark(**tile)).map(|(cell, _)| cell);
    let distance = |cell: &Cell| cell.x.abs_diff(near.x) + cell.y.abs_diff(near.y);
    let cell = free.min_by_key(distance).ok_or(Refusal::Occupied)?;
    sketch.place(cell, tile).map(|()| cell)
}
