//! Paints a board from a seed: water, bogs, groves and crags, then a road through them all.

use crate::{
    base::chance::Chance,
    games::defense::sim::{Look, Tile},
    grid::{Cell, Grid},
    pathing::{Moves, Walker},
};

/// A board has one more bog, grove and crag for this many cells.
const CELLS_A_FEATURE: i32 = 150;
/// On a narrower board a river or a second cave would leave no room for a maze.
const ROOMY_WIDTH: i32 = 12;

pub(super) fn tiles(chance: &mut Chance, (width, height): (i32, i32), look: Look) -> Grid<Tile> {
    let tiles = Grid::from_fn(width, height, |_| Tile::Grass);
    let mut land = Land { tiles, chance, width, height, look };
    let is_roomy = width >= ROOMY_WIDTH;
    let features = 1 + width * height / CELLS_A_FEATURE;
    (0..features).for_each(|_| land.bog());
    if is_roomy && land.chance.percent(40) {
        land.river();
    } else {
        (0..1 + features / 3).for_each(|_| land.lake());
    }
    for _ in 0..features {
        land.grove();
        land.crag();
    }
    land.hedge();
    let has_two_caves = is_roomy && land.chance.percent(35);
    land.settle(has_two_caves);
    let is_mirrored = land.chance.percent(35);
    Grid::from_fn(width, height, |cell| {
        land.at(if is_mirrored { Cell::new(width - 1 - cell.x, cell.y) } else { cell })
    })
}

struct Land<'a> {
    tiles: Grid<Tile>,
    chance: &'a mut Chance,
    width: i32,
    height: i32,
    look: Look,
}

impl Land<'_> {
    fn at(&self, cell: Cell) -> Tile {
        self.tiles.get(cell).copied().unwrap_or(Tile::Rock)
    }

    fn paint(&mut self, cell: Cell, tile: Tile) {
        if let Some(old) = self.tiles.get_mut(cell) {
            *old = tile;
        }
    }

    /// Nothing is planted in water.
    fn plant(&mut self, cell: Cell, tile: Tile) {
        if matches!(self.at(cell), Tile::Grass | Tile::Mud) {
            self.paint(cell, tile);
        }
    }

    /// A cell of the middle columns, away from the caves and the castle.
    fn inland(&mut self) -> Cell {
        Cell::new(self.chance.between(2, self.width - 3), self.chance.between(0, self.height - 1))
    }

    /// A rounded patch of up to `size` cells, from its middle outward.
    fn patch(&mut self, size: i32) -> Vec<Cell> {
        let foci = [self.inland(); 2].map(|middle| {
            middle + Cell::new(self.chance.between(-1, 1), self.chance.between(-1, 1))
        });
        let mut cells: Vec<Cell> = self.tiles.iter().map(|(cell, _)| cell).collect();
        cells.sort_by_cached_key(|cell| {
            let away = |focus: Cell| (cell.x - focus.x).pow(2) + (cell.y - focus.y).pow(2);
            (away(foci[0]) + away(foci[1])) * self.chance.between(10, 14)
        });
        cells.truncate(self.chance.between(size * 2 / 3, size) as usize);
        cells
    }

    fn bog(&mut self) {
        self.patch(self.width / 2 + 1).into_iter().for_each(|cell| self.plant(cell, Tile::Mud));
    }

    fn lake(&mut self) {
        let cells = self.patch(self.width - 2);
        for (index, &cell) in cells.iter().enumerate() {
            self.paint(cell, if 2 * index < cells.len() { Tile::Water } else { Tile::Shallows });
        }
    }

    /// Winds from the top to the bottom, with a ford in each half.
    fn river(&mut self) {
        let (west, east, half) = (self.width / 3, self.width * 2 / 3, self.height / 2);
        let fords = [self.chance.between(0, half - 2), self.chance.between(half + 1, 2 * half - 1)];
        let (breadth, mut x) = (1 + self.width / 24, self.chance.between(west, east));
        for y in 0..self.height {
            let next = (x + self.chance.between(-2, 2) / 2).clamp(west, east);
            let is_ford = fords.iter().any(|ford| (0..breadth).contains(&(y - ford)));
            for x in x.min(next)..x.max(next) + breadth {
                self.paint(Cell::new(x, y), if is_ford { Tile::Shallows } else { Tile::Water });
            }
            x = next;
        }
    }

    fn grove(&mut self) {
        for cell in self.patch(self.width / 3 + 1) {
            if self.chance.percent(70) {
                self.plant(cell, Tile::Tree);
            }
        }
    }

    /// A short line of rocks: the beginning of a wall.
    fn crag(&mut self) {
        let (mut cell, lean) = (self.inland(), self.chance.between(-1, 1));
        for _ in 0..self.chance.between(1, self.height / 4 + 1) {
            self.plant(cell, Tile::Rock);
            cell = cell + Cell::new(lean, 1);
        }
    }

    /// Frames the board, most thickly at its corners.
    fn hedge(&mut self) {
        let trees = if self.look == Look::Canyon { 25 } else { 75 };
        for (x, y) in
            (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y))).collect::<Vec<_>>()
        {
            let (across, down) = (x.min(self.width - 1 - x), y.min(self.height - 1 - y));
            let percent = match across.min(down) {
                _ if across + down <= self.width / 12 => 75,
                0 => 15,
                _ => 1,
            };
            if self.chance.percent(percent) {
                let tile = if self.chance.percent(trees) { Tile::Tree } else { Tile::Rock };
                self.plant(Cell::new(x, y), tile);
            }
        }
        if self.look == Look::Meadow {
            let x = self.inland().x;
            self.plant(Cell::new(x, 0), Tile::Mill);
        }
    }

    /// Puts the caves in the west and the castle in the east, and joins them.
    fn settle(&mut self, has_two_caves: bool) {
        let (last, third) = (self.height - 1, self.height / 3);
        let rows = if has_two_caves {
            vec![(0, third - 1), (last - third + 1, last)]
        } else {
            vec![(0, last)]
        };
        let caves: Vec<Cell> = rows
            .into_iter()
            .map(|(top, foot)| Cell::new(0, self.chance.between(top, foot)))
            .collect();
        let castle = Cell::new(self.width - 1, self.chance.between(1, last - 1));
        for &gate in caves.iter().chain([&castle]) {
            for step in Cell::SIDES.into_iter().chain(Cell::CORNERS) {
                self.paint(gate + step, Tile::Grass);
            }
        }
        for &cave in &caves {
            self.road(cave, castle);
        }
        caves.into_iter().for_each(|cave| self.paint(cave, Tile::Spawn));
        self.paint(castle, Tile::Goal);
    }

    /// It would rather go round, but fells trees and wades if it must, so there is always a route.
    fn road(&mut self, from: Cell, to: Cell) {
        // Whole rows and columns are easy or hard going, which makes for long straights.
        let mut lines = |count: i32| -> Vec<u32> {
            (0..count).map(|_| self.chance.between(1, 9).unsigned_abs()).collect()
        };
        let (columns, rows) = (lines(self.width), lines(self.height));
        let cost = |cell: Cell| {
            let toil = match self.tiles.get(cell)? {
                Tile::Road => return Some(1),
                Tile::Grass => 3,
                Tile::Mud | Tile::Shallows => 12,
                _ => 80,
            };
            let is_rim = cell.y % (self.height - 1) == 0 || cell.x % (self.width - 1) == 0;
            Some(toil + 9 * u32::from(is_rim) + columns[cell.x as usize].min(rows[cell.y as usize]))
        };
        let route = Walker { moves: Moves::Four, cost }.route(from, to);
        for cell in route.into_iter().flat_map(|route| route.cells) {
            let is_wet = matches!(self.at(cell), Tile::Water | Tile::Shallows);
            self.paint(cell, if is_wet { Tile::Shallows } else { Tile::Road });
        }
    }
}
