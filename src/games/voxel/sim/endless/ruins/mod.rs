//! Where ruins stand: at most one on each plot, on level ground or on the bed of the sea.

mod designs;

use bevy::prelude::*;

use self::designs::Design;
use super::{Area, Biome, Cave, Endless, SEA_LEVEL, at_height, canvas::Canvas, palette::Palette};
use crate::games::voxel::sim::{Block, HEIGHT, dice::Dice};

const PLOT: i32 = 96;
/// No ruin reaches further from its middle, along either axis.
const RADIUS: i32 = 7;
const TALLEST: i32 = 15;
/// No tree stands this near to the middle of a ruin.
pub(super) const CLEARING: i32 = RADIUS + 5;
const SITE_TRIES: usize = 4;
const USUAL_PERCENT: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RuinKind {
    Tower,
    Cottage,
    Temple,
    Circle,
    Pyramid,
    Wreck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruin {
    pub kind: RuinKind,
    /// The middle of its floor. The chest stands on this cell.
    pub floor: IVec3,
    /// The way that its door looks.
    front: IVec2,
    luck: u64,
}

impl Ruin {
    pub(super) fn paint(&self, canvas: &mut Canvas, palette: &Palette) {
        let design = Design { palette, luck: self.luck };
        for column in Area::around(self.floor.xz(), RADIUS).overlap(canvas.area).columns() {
            let way = column - self.floor.xz();
            let plan = IVec2::new(way.dot(self.front.perp()), way.dot(self.front));
            let block_at = |y| design.block(self.kind, at_height(plan, y));
            if let Some(floor) = block_at(0) {
                for y in canvas.site(column).top + 1..self.floor.y {
                    canvas.set(at_height(column, y), floor);
                }
            }
            // Whatever has a floor is dug clear of the slope, but the sea stays in a wreck.
            let is_cleared = block_at(0).is_some() && self.kind != RuinKind::Wreck;
            for y in 0..=TALLEST {
                if let Some(block) = block_at(y).or(is_cleared.then_some(Block::AIR)) {
                    canvas.set(at_height(column, self.floor.y + y), block);
                }
            }
        }
        canvas.set(self.floor + IVec3::Y, palette.chest);
    }
}

/// The ruins whose middles lie in an area.
pub(super) fn plan(world: &Endless, area: Area, caves: &[Cave]) -> Vec<Ruin> {
    let dice = Dice::new(world.seed, "ruins");
    let percent = USUAL_PERCENT * world.level.ruin_percent / 100;
    let ruin = |plot: IVec2| {
        let mut dice = dice.on_plot(plot);
        let middles = Area { least: plot * PLOT, most: plot * PLOT + PLOT - 1 }.grown(-CLEARING);
        let tries = if dice.percent(percent as i32) { SITE_TRIES } else { 0 };
        (0..tries).find_map(|_| found(world, dice.column(middles.least, middles.most), &mut dice))
    };
    let is_sound = |ruin: &Ruin| {
        let column = ruin.floor.xz();
        area.contains(column)
            && !caves.iter().any(|cave| cave.undermines(column, ruin.floor.y - 4, RADIUS))
    };
    area.plots(PLOT).filter_map(ruin).filter(is_sound).collect()
}

fn found(world: &Endless, middle: IVec2, dice: &mut Dice) -> Option<Ruin> {
    use RuinKind::*;

    let site = world.relief.site(middle);
    let kind = dice.pick(match site.biome {
        _ if site.is_flooded() => &[Wreck],
        Biome::Meadow => &[Cottage, Cottage, Circle, Tower, Temple],
        Biome::Forest => &[Cottage, Cottage, Tower, Temple],
        Biome::Desert => &[Pyramid, Pyramid, Temple],
        Biome::Savanna => &[Temple, Circle, Tower],
        Biome::Taiga => &[Cottage, Tower, Circle],
        Biome::Peaks => &[Tower, Circle],
    });
    let is_fit = match kind {
        Wreck => (SEA_LEVEL - 9..=SEA_LEVEL - 4).contains(&site.top) && site.is_coast,
        _ => (SEA_LEVEL + 3..HEIGHT - TALLEST).contains(&site.top),
    };
    let is_level = |way: IVec2| (world.surface(middle + way * RADIUS).y - site.top).abs() <= 2;
    (is_fit && Area::around(IVec2::ZERO, 1).columns().all(is_level)).then(|| {
        let floor = at_height(middle, site.top);
        // The door looks to where the ground is most nearly level with the floor.
        let step = |&way: &IVec2| (world.surface(middle + way * (RADIUS + 1)).y - floor.y).abs();
        let way = dice.heading();
        let front = [way, way.perp(), -way, -way.perp()].into_iter().min_by_key(step);
        Ruin { kind, floor, front: front.unwrap_or(way), luck: dice.roll() }
    })
}
