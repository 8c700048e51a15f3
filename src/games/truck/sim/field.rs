//! A number for every corner of a square grid over the map, such as a height or a distance.

use bevy::prelude::*;

use super::level::Area;

/// The side of a cell in metres. A corner lies at the origin.
pub const CELL: f32 = 8.0;

#[derive(Clone, Debug)]
pub struct Field {
    /// Cells from the middle to an edge.
    reach: i32,
    values: Vec<f32>,
}

impl Field {
    pub fn new(size: f32, value: impl Fn(IVec2) -> f32) -> Self {
        let reach = (size / 2.0 / CELL).ceil() as i32;
        let corners =
            (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| IVec2::new(x, y)));
        Self { reach, values: corners.map(value).collect() }
    }

    /// The distance to the nearest of the discs: exact near them, and within a tenth further off.
    pub fn distance_from(size: f32, discs: impl IntoIterator<Item = Area>) -> Self {
        let mut field = Self::new(size, |_| size);
        for disc in discs {
            let corner = |metres: f32| field.clamp(((disc.at + metres) / CELL).round().as_ivec2());
            let (least, most) =
                (corner(-disc.radius - 3.0 * CELL), corner(disc.radius + 3.0 * CELL));
            for x in least.x..=most.x {
                for y in least.y..=most.y {
                    let index = field.index(IVec2::new(x, y));
                    field.values[index] = field.values[index]
                        .min(disc.distance(Vec2::new(x as f32, y as f32) * CELL));
                }
            }
        }
        field.limit_slope(1.0);
        field
    }

    /// Lowers values until none rises by more than this for each metre from a neighbour.
    pub fn limit_slope(&mut self, slope: f32) {
        for _ in 0..2 {
            self.spread_forward(slope * CELL);
            self.values.reverse();
        }
    }

    /// Corners along one side.
    pub fn side(&self) -> usize {
        2 * self.reach as usize + 1
    }

    /// Column by column, from the north-west.
    pub fn values(&self) -> &[f32] {
        &self.values
    }

    /// Beyond the map, the value at its edge.
    pub fn corner(&self, corner: IVec2) -> f32 {
        self.values[self.index(self.clamp(corner))]
    }

    pub fn at(&self, point: Vec2) -> f32 {
        let cell = (point / CELL).floor();
        let share = point / CELL - cell;
        let value = |x: i32, y: i32| self.corner(self.clamp(cell.as_ivec2()) + IVec2::new(x, y));
        value(0, 0).lerp(value(1, 0), share.x).lerp(value(0, 1).lerp(value(1, 1), share.x), share.y)
    }

    pub fn blur(&mut self) {
        let side = self.side();
        let old = self.values.clone();
        for x in 1..side - 1 {
            for at in x * side + 1..(x + 1) * side - 1 {
                self.values[at] =
                    (old[at] + old[at - 1] + old[at + 1] + old[at - side] + old[at + side]) / 5.0;
            }
        }
    }

    fn spread_forward(&mut self, rise: f32) {
        let (side, diagonal) = (self.side(), rise * std::f32::consts::SQRT_2);
        for x in 1..side {
            for at in x * side + 1..(x + 1) * side - 1 {
                let values = &mut self.values;
                let straight = values[at - 1].min(values[at - side]) + rise;
                values[at] = values[at]
                    .min(straight)
                    .min(values[at - side - 1].min(values[at - side + 1]) + diagonal);
            }
        }
    }

    fn clamp(&self, corner: IVec2) -> IVec2 {
        corner.clamp(IVec2::splat(-self.reach), IVec2::splat(self.reach))
    }

    fn index(&self, corner: IVec2) -> usize {
        (corner.x + self.reach) as usize * self.side() + (corner.y + self.reach) as usize
    }
}
