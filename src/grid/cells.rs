//! A rectangle of cells that each hold a value.

use serde::{Deserialize, Serialize};

use super::Cell;
use crate::{
    base::{fault::Fault, source::Source},
    t,
};

/// The most cells that a level may have along either side.
const MAX_SIDE: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(width: i32, height: i32, value: impl FnMut(Cell) -> T) -> Self {
        Self { width, height, values: cells(width, height).map(value).collect() }
    }

    /// Reads the list of rows at `path` in a level, one character a cell.
    pub fn from_rows(
        source: &Source,
        path: &str,
        rows: &[String],
        read: impl Fn(char) -> Option<T>,
    ) -> Result<Self, Fault> {
        let width = rows.first().map_or(0, |row| row.chars().count());
        if !(1..=MAX_SIDE).contains(&width) || rows.len() > MAX_SIDE {
            let cause = t!("fault-grid-size", width = width, height = rows.len(), most = MAX_SIDE);
            return Err(source.fault(path, cause));
        }
        let mut values = Vec::with_capacity(width * rows.len());
        for (y, row) in rows.iter().enumerate() {
            let blame = |cause: String| source.fault(&format!("{path}.{y}"), cause);
            let length = row.chars().count();
            if length != width {
                return Err(blame(t!(
                    "fault-grid-ragged",
                    row = y + 1,
                    length = length,
                    width = width
                )));
            }
            for (x, sign) in row.chars().enumerate() {
                let unknown = || {
                    blame(t!(
                        "fault-grid-sign",
                        sign = sign.to_string(),
                        row = y + 1,
                        column = x + 1
                    ))
                };
                values.push(read(sign).ok_or_else(unknown)?);
            }
        }
        Ok(Self { width: width as i32, height: rows.len() as i32, values })
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.values.get(self.index(cell)?)
    }

    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut T> {
        let index = self.index(cell)?;
        self.values.get_mut(index)
    }

    /// What the grid has of the rectangle between two corners, a slice for each row.
    pub fn rows_between(&self, first: Cell, last: Cell) -> impl Iterator<Item = &[T]> {
        let left = first.x.clamp(0, self.width);
        let right = (last.x + 1).clamp(left, self.width);
        (first.y.max(0)..(last.y + 1).min(self.height)).map(move |y| {
            &self.values[(y * self.width + left) as usize..(y * self.width + right) as usize]
        })
    }

    /// Row by row, from the top left.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        cells(self.width, self.height).zip(&self.values)
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            width: self.width,
            height: self.height,
            values: self.values.iter().map(convert).collect(),
        }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let inside = (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y);
        inside.then(|| (cell.y * self.width + cell.x) as usize)
    }
}

fn cells(width: i32, height: i32) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
}
