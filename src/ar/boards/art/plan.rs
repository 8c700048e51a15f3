//! Where things stand: figures keep clear of each other, and are drawn from the back to the front.

use bevy::math::{Vec2, vec2};

use super::{
    SIZE,
    pen::{Figure, Pen},
    shapes::edges,
};

const CELL: f32 = 2.0;
const COLUMNS: usize = (SIZE.x / CELL) as usize;
const ROWS: usize = (SIZE.y / CELL) as usize;

/// A part of the map, to the nearest cell.
#[derive(Clone)]
pub struct Area(Vec<bool>);

impl Area {
    pub fn of<'a>(shapes: impl IntoIterator<Item = &'a Vec<Vec2>>) -> Self {
        let mut area = Self(vec![false; COLUMNS * ROWS]);
        shapes.into_iter().for_each(|shape| area.add(shape));
        area
    }

    pub fn add(&mut self, shape: &[Vec2]) {
        self.set(shape, true);
    }

    pub fn remove(&mut self, shape: &[Vec2]) {
        self.set(shape, false);
    }

    fn set(&mut self, shape: &[Vec2], to: bool) {
        for row in 0..ROWS {
            let y = (row as f32 + 0.5) * CELL;
            let mut crossings: Vec<f32> = (edges(shape).filter(|(a, b)| (a.y < y) != (b.y < y)))
                .map(|(a, b)| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y))
                .collect();
            crossings.sort_by(f32::total_cmp);
            crossings.chunks_exact(2).for_each(|span| self.span(row, span[0], span[1]).fill(to));
        }
    }

    pub fn add_oval(&mut self, at: Vec2, radii: Vec2) {
        for row in
            ((at.y - radii.y) / CELL) as usize..ROWS.min(((at.y + radii.y) / CELL) as usize + 1)
        {
            let rise = ((row as f32 + 0.5) * CELL - at.y) / radii.y;
            let half = radii.x * (1.0 - rise * rise).max(0.0).sqrt();
            self.span(row, at.x - half, at.x + half).fill(true);
        }
    }

    fn span(&mut self, row: usize, left: f32, right: f32) -> &mut [bool] {
        let [left, right] = [left, right].map(|x| ((x / CELL + 0.5) as usize).min(COLUMNS));
        &mut self.0[row * COLUMNS..][left..right]
    }

    pub fn has(&self, at: Vec2) -> bool {
        let (column, row) = ((at.x / CELL) as usize, (at.y / CELL) as usize);
        self.0[row.min(ROWS - 1) * COLUMNS + column.min(COLUMNS - 1)]
    }

    /// Whether it reaches into the ground of a figure with this radius.
    pub fn touches(&self, at: Vec2, radius: f32) -> bool {
        let probes = [(0.0, 0.0), (1.0, 0.0), (-1.0, 0.0), (0.0, 0.5), (0.0, -0.8)];
        probes.into_iter().any(|(x, y)| self.has(at + vec2(x, y) * radius))
    }
}

/// A kind of figure that is strewn about.
pub struct Kind {
    pub figure: Figure,
    /// Of the ground that it takes at size 1.
    pub radius: f32,
    pub sizes: (f32, f32),
}

pub const fn kind(figure: Figure, radius: f32, least: f32, most: f32) -> Kind {
    Kind { figure, radius, sizes: (least, most) }
}

pub struct Plan {
    pub taken: Area,
    standing: Vec<(Vec2, f32, Figure)>,
}

impl Plan {
    pub fn new(taken: Area) -> Self {
        Self { taken, standing: Vec::new() }
    }

    /// A negative size mirrors the figure. `radius` is that of its ground at size 1.
    pub fn stand(&mut self, figure: Figure, at: impl Into<Vec2>, size: f32, radius: f32) {
        let (at, radius) = (at.into(), radius * size.abs());
        self.taken.add_oval(at - vec2(0.0, radius * 0.3), vec2(radius, radius * 0.85));
        self.standing.push((at, size, figure));
    }

    /// Stands one there if there is room.
    pub fn offer(&mut self, pen: &mut Pen, kind: &Kind, at: Vec2) {
        let size = pen.roll(kind.sizes.0, kind.sizes.1);
        if !self.taken.touches(at, kind.radius * size) {
            self.stand(kind.figure, at, size, kind.radius);
        }
    }

    /// Tries so many places on the whole map.
    pub fn strew(&mut self, pen: &mut Pen, kind: &Kind, tries: u32, fits: impl Fn(Vec2) -> bool) {
        for _ in 0..tries {
            let at = pen.anywhere();
            if fits(at) {
                self.offer(pen, kind, at);
            }
        }
    }

    /// Tries so many places round one, most of them close by.
    pub fn gather(
        &mut self,
        pen: &mut Pen,
        kind: &Kind,
        tries: u32,
        at: impl Into<Vec2>,
        reach: f32,
    ) {
        let at = at.into();
        for _ in 0..tries {
            let away = (pen.nudge(reach) + pen.nudge(reach)) * vec2(0.6, 0.4);
            self.offer(pen, kind, at + away);
        }
    }

    /// Keeps figures off a road.
    pub fn reserve(&mut self, pen: &mut Pen, line: &[Vec2], radius: f32) {
        for (at, _) in super::shapes::along(pen, line, 3.0, 4.0) {
            self.taken.add_oval(at, Vec2::splat(radius));
        }
    }

    pub fn draw(mut self, pen: &mut Pen) {
        self.standing.sort_by(|one, other| one.0.y.total_cmp(&other.0.y));
        for (at, size, figure) in self.standing {
            pen.at(at, size, figure);
        }
    }
}
