//! Turns part of a mask into smooth outlines, by marching squares. Colliders and meshes share them.

use bevy::prelude::*;

use super::{Mask, PIXEL};

/// The side of a square, in pixels.
const CELL: i32 = 4;
/// A corner is in the ground when more than this many of the 64 pixels around it are.
const LEVEL: f32 = 32.5;
/// Anticlockwise.
const CORNERS: [IVec2; 4] = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y];

#[derive(Clone, Debug, Default)]
pub struct Contour {
    /// Each runs with the ground on its left.
    pub edges: Vec<[Vec2; 2]>,
    /// Convex, anticlockwise and at most one square wide. Together they cover the ground.
    pub pieces: Vec<Vec<Vec2>>,
}

impl Contour {
    /// `area` is in pixels.
    pub fn trace(mask: &Mask, area: IRect) -> Self {
        let field = Field::sample(mask, area);
        let mut contour = Self::default();
        for x in field.cells.min.x..field.cells.max.x {
            // Squares that are all ground merge into one tall piece.
            let mut run_start = None;
            for y in field.cells.min.y..=field.cells.max.y {
                let solid = if y < field.cells.max.y { field.solid_corners(x, y) } else { 0 };
                if solid == 4 {
                    run_start.get_or_insert(y);
                    continue;
                }
                if let Some(start) = run_start.take() {
                    let corners = [(x, start), (x + 1, start), (x + 1, y), (x, y)];
                    contour.pieces.push(corners.map(|corner| place(corner.into())).to_vec());
                }
                if solid > 0 {
                    contour.add_square(&field, IVec2::new(x, y));
                }
            }
        }
        contour
    }

    fn add_square(&mut self, field: &Field, cell: IVec2) {
        let mut outline: Vec<(Vec2, bool)> = Vec::with_capacity(6);
        for side in 0..4 {
            let (from, to) = (cell + CORNERS[side], cell + CORNERS[(side + 1) % 4]);
            let (here, there) = (field.height(from.x, from.y), field.height(to.x, to.y));
            if here > 0.0 {
                outline.push((place(from), false));
            }
            if (here > 0.0) != (there > 0.0) {
                outline.push((place(from).lerp(place(to), here / (here - there)), here > 0.0));
            }
        }
        for (index, &(point, leaves_ground)) in outline.iter().enumerate() {
            if leaves_ground {
                self.edges.push([point, outline[(index + 1) % outline.len()].0]);
            }
        }
        self.pieces.push(outline.into_iter().map(|(point, _)| point).collect());
    }
}

/// Clears the slivers that are too thin to have an outline, so that nothing unseen is in the way.
pub(super) fn crumble(mask: &mut Mask, area: IRect) {
    let field = Field::sample(mask, area);
    for y in field.cells.min.y..field.cells.max.y {
        for x in field.cells.min.x..field.cells.max.x {
            if field.height(x, y) > -LEVEL && field.solid_corners(x, y) == 0 {
                for row in y * CELL..(y + 1) * CELL {
                    mask.fill(x * CELL..(x + 1) * CELL, row, false);
                }
            }
        }
    }
}

/// About how long all of a mask's outlines are together, in pixels.
pub(super) fn length(mask: &Mask) -> usize {
    let field = Field::sample(mask, mask.area());
    let crossed_in_row =
        |y| (0..field.cells.max.x).filter(|&x| (1..4).contains(&field.solid_corners(x, y))).count();
    (0..field.cells.max.y).map(crossed_in_row).sum::<usize>() * CELL as usize
}

fn place(corner: IVec2) -> Vec2 {
    corner.as_vec2() * (CELL as f32 * PIXEL)
}

/// How much ground lies around each corner of some squares.
struct Field {
    cells: IRect,
    columns: i32,
    counts: Vec<u8>,
}

impl Field {
    fn sample(mask: &Mask, area: IRect) -> Self {
        let cells = IRect { min: area.min / CELL, max: area.max / CELL };
        let columns = cells.width() + 1;
        let mut counts = Vec::with_capacity((columns * (cells.height() + 1)) as usize);
        let band = |y: i32| -> Vec<u8> {
            let count = |x: i32| {
                (0..CELL)
                    .map(|row| {
                        mask.bits((x - 1) * CELL, y * CELL + row, 2 * CELL).count_ones() as u8
                    })
                    .sum()
            };
            (cells.min.x..=cells.max.x).map(count).collect()
        };
        let mut below = band(cells.min.y - 1);
        for y in cells.min.y..=cells.max.y {
            let above = band(y);
            counts.extend(below.iter().zip(&above).map(|(below, above)| below + above));
            below = above;
        }
        Self { cells, columns, counts }
    }

    /// Positive in the ground, negative in the air.
    fn height(&self, x: i32, y: i32) -> f32 {
        f32::from(
            self.counts[((y - self.cells.min.y) * self.columns + x - self.cells.min.x) as usize],
        ) - LEVEL
    }

    fn solid_corners(&self, x: i32, y: i32) -> u8 {
        let solid = |x, y| u8::from(self.height(x, y) > 0.0);
        solid(x, y) + solid(x + 1, y) + solid(x, y + 1) + solid(x + 1, y + 1)
    }
}
