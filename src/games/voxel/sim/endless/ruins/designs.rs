//! What each ruin is built of. Cells count from the middle of its floor, with its door toward +Z.

use bevy::prelude::*;

use super::RuinKind;
use crate::games::voxel::sim::{Block, dice::scatter, endless::palette::Palette};

pub(super) struct Design<'a> {
    pub palette: &'a Palette,
    pub luck: u64,
}

impl Design<'_> {
    pub(super) fn block(&self, kind: RuinKind, cell: IVec3) -> Option<Block> {
        match kind {
            RuinKind::Tower => self.tower(cell),
            RuinKind::Cottage => self.cottage(cell),
            RuinKind::Temple => self.temple(cell),
            RuinKind::Circle => self.circle(cell),
            RuinKind::Pyramid => self.pyramid(cell),
            RuinKind::Wreck => self.wreck(cell),
        }
    }

    /// From 0 to one less than `sides`.
    fn roll(&self, cell: IVec3, sides: u64) -> i32 {
        (scatter(self.luck, cell) % sides) as i32
    }

    /// The same for a whole stack of cells, which so crumbles from the top and leaves none afloat.
    fn wear(&self, cell: IVec3, sides: u64) -> i32 {
        self.roll(cell.with_y(-1), sides)
    }

    /// 1 or -1: the side along X that has suffered most.
    fn weather_side(&self) -> i32 {
        2 * self.roll(IVec3::NEG_ONE, 2) - 1
    }

    /// Mossier toward the ground.
    fn masonry(&self, cell: IVec3) -> Block {
        match self.roll(cell, 12) {
            0 => self.palette.cobblestone,
            roll if roll + cell.y < 7 => self.palette.mossy_bricks,
            _ => self.palette.stone_bricks,
        }
    }

    /// Round and broken off aslant, with a stair up its inside to a beacon.
    fn tower(&self, cell: IVec3) -> Option<Block> {
        const STAIR: [(i32, i32); 11] = [
            (-2, 1),
            (-2, 0),
            (-2, -1),
            (-2, -2),
            (-1, -2),
            (0, -2),
            (1, -2),
            (2, -2),
            (2, -1),
            (2, 0),
            (2, 1),
        ];
        let IVec3 { x, y, z } = cell;
        let x = x * self.weather_side();
        let height = 11 + x + self.wear(cell, 2) - i32::from(x < -1);
        let is_door = x == 0 && z > 0 && (1..=3).contains(&y);
        let is_window = (x == 0 || z == 0) && (6..=7).contains(&y) && height > 8;
        match x * x + z * z {
            ..=20 if y == 0 => Some(self.masonry(cell)),
            10..=20 => (y <= height && !is_door && !is_window).then(|| self.masonry(cell)),
            _ if (x, y, z) == (2, 12, 2) => Some(self.palette.lantern),
            _ if (x, y, z) == (2, 11, 2) => Some(self.palette.pine_planks),
            _ => (STAIR.get(y.max(1) as usize - 1) == Some(&(x, z)) && y > 0)
                .then_some(self.palette.pine_planks),
        }
    }

    /// Brick between timber posts, with a chimney. The roof has fallen in at one end.
    fn cottage(&self, cell: IVec3) -> Option<Block> {
        let palette = self.palette;
        let (x, y, z) = (cell.x * self.weather_side(), cell.y, cell.z);
        let (is_end, is_side) = (x.abs() == 4, z.abs() == 3);
        let (is_within, roof) = (x.abs() <= 4 && z.abs() <= 3, 8 - z.abs());
        let is_roofed = (-5..=self.wear(cell.with_x(0), 3)).contains(&x) && z.abs() <= 4;
        let wall = if x <= 2 { roof - 1 } else { 1 + self.wear(cell, 3) };
        match y {
            _ if (x, z) == (-3, -1) => (y <= 10).then_some(palette.cobblestone),
            1 if (x, z) == (-3, -2) => Some(palette.lantern),
            _ if y == roof && is_roofed => Some(palette.roof_tiles),
            _ if !is_within => None,
            0 if is_end || is_side => Some(palette.cobblestone),
            0 if x > 0 && self.roll(cell, 3) == 0 => Some(palette.moss),
            0 => Some(palette.planks),
            _ if is_end && is_side => (y <= 4).then_some(palette.wood),
            _ if !is_end && !is_side || y > wall => None,
            1 | 2 if (x, z) == (0, 3) => None,
            2 if x == -2 || (x, z) == (-4, 1) => Some(palette.glass),
            2 if x == 2 => None,
            1..=3 => Some(palette.bricks),
            _ => Some(palette.planks),
        }
    }

    /// Two rows of marble columns. Those at the back still carry a gable.
    fn temple(&self, cell: IVec3) -> Option<Block> {
        let (x, y, z) = (cell.x.abs(), cell.y, cell.z);
        let is_column = x == 3 && [-5, -2, 1, 4].contains(&z);
        let is_marble = match y {
            _ if x > 4 || !(-6..=5).contains(&z) => false,
            0 if x <= 1 && z > -2 => return Some(self.masonry(cell)),
            0 => true,
            1 if (x, z) == (0, -5) => true,
            2 if (x, z) == (0, -5) => return Some(self.palette.lantern),
            1..=5 => is_column && (z < 0 || y <= 1 + self.wear(cell, 5)),
            6 => z == -5 || x == 3 && (-6..=-1).contains(&z),
            _ => z == -5 && x <= 17 - 2 * y,
        };
        is_marble.then_some(self.palette.marble)
    }

    /// Standing stones, two pairs of them under lintels, around a pavement set with crystal.
    fn circle(&self, cell: IVec3) -> Option<Block> {
        let (x, y, z) = (cell.x.abs(), cell.y, cell.z.abs());
        let height = match (x, z) {
            (1, 6) => 4,
            (0, 6) => return (y == 4).then_some(self.palette.basalt),
            (4, 4) | (6, 1) => 2 + self.wear(cell, 3),
            (2, 0) | (0, 2) => return (y == 0).then_some(self.palette.crystal),
            _ => return (y == 0 && x * x + z * z <= 8).then(|| self.masonry(cell)),
        };
        (y <= height).then_some(self.palette.basalt)
    }

    /// Stepped, with a passage to a lit chamber.
    fn pyramid(&self, cell: IVec3) -> Option<Block> {
        let (x, y, z) = (cell.x.abs(), cell.y, cell.z);
        let ring = x.max(z.abs());
        let is_porch = x <= 1 && (4..=7).contains(&z) && y <= 3;
        let is_crumbled = y > 1 && ring == 8 - y && self.wear(cell, 9) == 0 && ring > 3;
        match y {
            _ if ring > 7 => None,
            0 if ring <= 2 && (x + z) % 2 == 0 => Some(self.palette.terracotta),
            1 if (x, z) == (2, -2) => Some(self.palette.lantern),
            1..=3 if ring <= 2 => None,
            1 | 2 if x == 0 && z > 0 => None,
            3 if is_porch => Some(self.palette.terracotta),
            _ if is_porch => Some(self.palette.sandstone),
            _ if ring > 8 - y || is_crumbled => None,
            5 | 8 => Some(self.palette.terracotta),
            _ => Some(self.palette.sandstone),
        }
    }

    /// A holed hull, whose mast shows above the waves with a rag of sail.
    fn wreck(&self, cell: IVec3) -> Option<Block> {
        let (x, y, z) = (cell.x.abs(), cell.y, cell.z);
        let beam = (y + 1).min(3).min(7 - z);
        let is_hull = x == beam || z == -6 || y == 0;
        let is_holed = cell.x * self.weather_side() > 0 && (-1..=2).contains(&z) && y > 1;
        match y {
            _ if (x, z) == (0, 2) => (y <= 14).then_some(self.palette.pine_wood),
            13 if z == 2 && x <= 3 => Some(self.palette.pine_planks),
            10..=12 if z == 2 && x <= 3 => {
                (y >= 10 + self.wear(cell, 3)).then_some(self.palette.white_wool)
            }
            _ if x > beam || z < -6 || is_holed => None,
            1 if (x, z) == (0, -4) => Some(self.palette.lantern),
            0..=2 if is_hull => Some(self.palette.pine_planks),
            3 if is_hull || !(-3..=3).contains(&z) => Some(self.palette.planks),
            4 if is_hull && !(-3..=4).contains(&z) => Some(self.palette.pine_planks),
            _ => None,
        }
    }
}
