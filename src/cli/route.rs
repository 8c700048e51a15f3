//! `fivefold route`: the games' A* on the Moving AI benchmark format.

use std::path::PathBuf;

use clap::Args;

use super::print;
use crate::{
    base::{fault::Fault, source::Source},
    grid::{Cell, Grid},
    pathing::{Moves, Walker},
    t,
};

#[derive(Args)]
pub struct Route {
    map: PathBuf,
    scenario: PathBuf,
}

impl Route {
    pub fn run(self) -> Result<(), Fault> {
        let open = read_map(&Source::read(&self.map)?)?;
        let cost = |cell: Cell| (open.get(cell) == Some(&true)).then_some(1);
        let walker = Walker { moves: Moves::Eight, cost };
        for (from, to) in read_scenario(&Source::read(&self.scenario)?)? {
            match cost(from).and_then(|_| walker.route(from, to)) {
                Some(route) => print(format_args!("{:.8}", length(&route.cells)))?,
                None => print("none")?,
            }
        }
        Ok(())
    }
}

fn length(cells: &[Cell]) -> f64 {
    let steps = cells.windows(2);
    steps
        .map(|step| f64::from(step[1].x - step[0].x).hypot(f64::from(step[1].y - step[0].y)))
        .fold(0.0, |a, b| a + b)
}

fn read_map(source: &Source) -> Result<Grid<bool>, Fault> {
    const HEADER_LINES: usize = 4;
    let text = source.text()?;
    let lines: Vec<&str> = text.trim_end().lines().map(str::trim_end).collect();
    let bad_line =
        |index: usize| Fault::new(source.name(), t!("fault-route-map")).at_line(index + 1);
    let number = |index: usize, name: &str| {
        let value = lines.get(index).and_then(|line| line.strip_prefix(name)?.trim().parse().ok());
        value.filter(|&value: &usize| value > 0).ok_or_else(|| bad_line(index))
    };
    let (height, width) = (number(1, "height")?, number(2, "width")?);
    let rows = lines.get(HEADER_LINES..).unwrap_or_default();
    let short_row = rows.iter().position(|row| row.len() != width);
    if let Some(row) = short_row.or((rows.len() != height).then_some(rows.len().min(height))) {
        return Err(bad_line(HEADER_LINES + row));
    }
    let is_open = |cell: Cell| b".GS".contains(&rows[cell.y as usize].as_bytes()[cell.x as usize]);
    Ok(Grid::from_fn(width as i32, height as i32, is_open))
}

fn read_scenario(source: &Source) -> Result<Vec<(Cell, Cell)>, Fault> {
    let read_trip = |line: &str| {
        // Counted from the end, because a map's name may hold spaces.
        let fields: Vec<&str> = line.split_whitespace().rev().collect();
        let number = |index: usize| fields.get(index)?.parse::<u16>().ok().map(i32::from);
        Some((Cell::new(number(4)?, number(3)?), Cell::new(number(2)?, number(1)?)))
    };
    let bad_line =
        |index: usize| Fault::new(source.name(), t!("fault-route-scenario")).at_line(index + 1);
    (source.text()?.lines().enumerate())
        .filter(|(_, line)| !line.trim().is_empty() && !line.starts_with("version"))
        .map(|(index, line)| read_trip(line).ok_or_else(|| bad_line(index)))
        .collect()
}
