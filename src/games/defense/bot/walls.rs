//! Searches for the few cells whose towers would bend the route best. One tower seldom does.

use super::Table;
use crate::{base::chance::Chance, grid::Cell};

/// Tries `tries` walls: first straight ones across the route, then changes to the best so far.
/// `worth` is given a wall and the trails that it would make.
pub(super) fn search(
    table: &Table,
    chance: &mut Chance,
    (tries, most_cells): (usize, usize),
    mut worth: impl FnMut(&[Cell], &[Vec<Cell>]) -> f64,
) -> Vec<Cell> {
    let standing = table.trails.concat();
    let (mut best, mut best_route, mut best_worth) = (Vec::new(), standing.clone(), 0.0);
    for attempt in 0..tries {
        let mut wall = if 5 * attempt < 2 * tries {
            line(table, chance, &standing)
        } else {
            changed(table, chance, &best, &best_route)
        };
        wall.retain(|&cell| table.is_free(cell));
        wall.sort();
        wall.dedup();
        if wall == best || !(1..=most_cells).contains(&wall.len()) {
            continue;
        }
        let Some(trails) = table.trails_without(&wall) else { continue };
        let worth = worth(&wall, &trails);
        if worth > best_worth {
            (best, best_route, best_worth) = (wall, trails.concat(), worth);
        }
    }
    best
}

fn any_step(chance: &mut Chance) -> Cell {
    let steps = [Cell::SIDES, Cell::CORNERS].concat();
    chance.pick(&steps).copied().unwrap_or_default()
}

/// Runs from whatever blocks the way on one side of the route, across it, and some way on.
fn line(table: &Table, chance: &mut Chance, route: &[Cell]) -> Vec<Cell> {
    let (Some(&middle), step) = (chance.pick(route), any_step(chance)) else { return Vec::new() };
    let ray = |step: Cell| -> Vec<Cell> {
        let cells = std::iter::successors(Some(middle + step), |&cell| Some(cell + step));
        cells.take_while(|&cell| table.is_free(cell)).collect()
    };
    let (root, mut tip) = (ray(Cell::new(-step.x, -step.y)), ray(step));
    let gap =
        if chance.percent(50) { chance.between(0, 1) } else { chance.between(0, tip.len() as i32) };
    tip.truncate(tip.len().saturating_sub(gap as usize));
    [root, vec![middle], tip].concat()
}

fn changed(table: &Table, chance: &mut Chance, wall: &[Cell], route: &[Cell]) -> Vec<Cell> {
    let mut wall = wall.to_vec();
    chance.shuffle(&mut wall);
    match chance.between(1, 6) {
        1 => drop(wall.pop()),
        2 => wall.iter_mut().take(1).for_each(|cell| *cell = *cell + any_step(chance)),
        3 => {
            wall.pop();
            wall.extend(chance.pick(route));
        }
        4 => wall.extend(chance.pick(route)),
        _ => wall.extend(line(table, chance, route)),
    }
    wall
}
