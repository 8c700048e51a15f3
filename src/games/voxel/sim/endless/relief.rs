//! The climate and the height of the ground. Heights here count from the sea's surface.

use bevy::{math::DVec2, prelude::*};

use super::SEA_LEVEL;
use crate::games::voxel::sim::{EndlessLevel, dice::Perlin};

/// No sea is deeper, so whatever lies further down is dry.
pub(super) const DEEPEST_SEA: i32 = 17;
/// Heights above the first are squeezed to stay below the second.
const SUMMITS: (f64, f64) = (60.0, 78.0);
const COLD: f64 = -0.27;
const FROZEN: f64 = -0.46;
const HOT: f64 = 0.22;
/// Half the width of the band of climate in which two biomes share their heights.
const BLEND: f64 = 0.13;
const TERRACE: f64 = 11.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Biome {
    Meadow,
    Forest,
    Desert,
    Savanna,
    Taiga,
    Peaks,
}

impl Biome {
    pub fn id(self) -> &'static str {
        match self {
            Self::Meadow => "meadow",
            Self::Forest => "forest",
            Self::Desert => "desert",
            Self::Savanna => "savanna",
            Self::Taiga => "taiga",
            Self::Peaks => "peaks",
        }
    }
}

/// What is known of one column of blocks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    /// The highest cell of ground.
    pub top: i32,
    pub biome: Biome,
    pub is_frozen: bool,
    /// In the banded tablelands, which are the mountains of hot country.
    pub is_mesa: bool,
    /// By the sea, and not just by a river or a lake.
    pub is_coast: bool,
    /// Noise for patches a few blocks across, from -1 to 1.
    pub patch: f64,
}

impl Site {
    pub(super) fn is_flooded(self) -> bool {
        self.top < SEA_LEVEL
    }
}

pub(super) struct Relief {
    hill_scale: f64,
    coastline: f64,
    bends: [Perlin; 2],
    continents: Perlin,
    bays: Perlin,
    heat: Perlin,
    rain: Perlin,
    ranges: Perlin,
    rivers: Perlin,
    lakes: Perlin,
    bluffs: Perlin,
    hills: [Perlin; 3],
    ridges: [Perlin; 2],
    dunes: Perlin,
    patches: Perlin,
}

impl Relief {
    pub(super) fn new(level: &EndlessLevel, seed: u64) -> Self {
        let noise = |purpose, wavelength| Perlin::new(seed, purpose, wavelength);
        let biome = f64::from(level.biome_size);
        Self {
            hill_scale: f64::from(level.hill_percent) / 100.0,
            coastline: match level.sea_percent {
                0 => -2.0,
                percent => -0.78 + 0.4 * f64::from(percent) / 100.0,
            },
            bends: [noise("bends x", 83.0), noise("bends z", 97.0)],
            continents: noise("continents", 830.0),
            bays: noise("bays", 173.0),
            heat: noise("heat", biome * 2.9),
            rain: noise("rain", biome * 1.7),
            ranges: noise("ranges", biome * 1.1 + 270.0),
            rivers: noise("rivers", 590.0),
            lakes: noise("lakes", 151.0),
            bluffs: noise("bluffs", 211.0),
            hills: [noise("hills", 113.0), noise("knolls", 47.0), noise("bumps", 19.0)],
            ridges: [noise("ridges", 121.0), noise("spurs", 43.0)],
            dunes: noise("dunes", 43.0),
            patches: noise("patches", 11.0),
        }
    }

    pub(super) fn site(&self, column: IVec2) -> Site {
        let point = DVec2::new(column.x.into(), column.y.into());
        // Large shapes are read at a point that wanders, which hides the lattice of their noise.
        let [east, south] = self.bends.each_ref().map(|noise| noise.at_point(point));
        let bent_by = |blocks: f64| DVec2::new(point.x + blocks * east, point.y + blocks * south);
        let bent = bent_by(15.0);
        let [hill, knoll, bump] = self.hills.each_ref().map(|noise| noise.at_point(point));
        let (heat, rain) = (self.heat.at_point(bent), self.rain.at_point(bent));
        let (hot, cold) = (across(HOT, heat), 1.0 - across(COLD, heat));
        let (wet, mild) = (across(0.0, rain), 1.0 - hot - cold);

        let lake = self.lakes.at_point(bent) + 0.1 * knoll;
        let shelf = 0.85 * self.continents.at_point(bent) + 0.2 * self.bays.at_point(bent)
            - self.coastline
            + 0.05 * hill
            + 0.025 * knoll;
        // The noise that sinks lakes into the land also raises islands from the sea.
        let inland = mix(shelf, shelf.max(0.16), ease(0.3, 0.95, -lake + 0.4 * shelf));
        let river = (self.rivers.at_point(bent_by(24.0)) + 0.06 * hill + 0.012 * knoll).abs();
        let range = self.ranges.at_point(bent) + 0.07 * hill;
        let lift = ease(0.2, 0.66, range) * ease(0.0, 0.22, inland);

        let swell = 0.5 + 0.36 * hill + 0.14 * knoll + 0.025 * bump;
        let mut hills = swell * (mild * mix(11.0, 19.0, wet) + cold * 22.0 + hot * 8.0);
        if hot > 0.0 {
            let dune = 1.0 - self.dunes.at_point(bent).abs();
            hills += hot * (1.0 - wet) * 4.5 * dune * dune;
        }
        hills *= ease(0.0, 0.2, inland) * (0.15 + 0.85 * ease(0.03, 0.26, river));
        // A bluff keeps its height right up to the water, where it ends in a cliff.
        let bluff = self.bluffs.at_point(bent) + 0.05 * knoll + 0.015 * bump;
        let edge = mix(0.03, 0.4, ease(-0.25, 0.25, hill));
        hills += 9.0 * ease(0.36, 0.36 + edge, bluff) * ease(0.0, 0.015, inland);

        if lift > 0.0 {
            let peak = self.peak(bent, bump) * (1.0 + 0.16 * knoll) * lift * ease(0.02, 0.3, river);
            let table = lift * ease(0.04, 0.15, river) * (27.0 + 12.0 * hill + 7.0 * knoll);
            hills =
                mix(hills + peak, mix(hills, terraced(hills + table), ease(0.0, 0.2, lift)), hot);
        }

        let mut height = if inland < 0.0 {
            let depth = 4.0 * ease(0.0, 0.07, -inland) + 11.0 * ease(0.04, 0.3, -inland);
            -depth * (1.0 + 0.12 * knoll)
        } else {
            3.0 * ease(0.0, 0.09, inland) + squeezed(hills * self.hill_scale)
        };
        let basin = lake - 1.2 * lift - 0.2 * hot;
        height = mix(height, height.min(-6.0 + knoll), ease(0.3, 0.88, basin));
        let channel =
            (1.0 - ease(0.008, 0.062, river)) * (1.0 - ease(0.3, 0.7, lift * (1.0 - hot)));
        height = mix(height, height.min(-4.0 + knoll), channel);

        // Borders fray into patches, so that one cover gives way to the next by degrees.
        let patch = 0.75 * self.patches.at_point(point) + 0.35 * bump;
        let (heat, rain) = (heat + 0.035 * patch, rain + 0.06 * patch);
        let is_upland = lift + 0.08 * patch > 0.3;
        let biome = match (heat > HOT, rain > 0.0) {
            (true, true) => Biome::Savanna,
            (true, false) => Biome::Desert,
            _ if is_upland => Biome::Peaks,
            _ if heat < COLD => Biome::Taiga,
            (false, true) => Biome::Forest,
            (false, false) => Biome::Meadow,
        };
        Site {
            top: SEA_LEVEL + (libm::floor(height + 0.5) as i32).max(-DEEPEST_SEA),
            biome,
            is_frozen: heat < FROZEN,
            is_mesa: heat > HOT && lift + 0.04 * patch > 0.12,
            is_coast: inland + 0.012 * patch < 0.055,
            patch,
        }
    }

    /// Sharp crests where the noise crosses zero, with spurs that grow toward them.
    fn peak(&self, point: DVec2, bump: f64) -> f64 {
        let [ridge, spur] = self.ridges.each_ref().map(|noise| 1.0 - noise.at_point(point).abs());
        6.0 + 40.0 * ridge * ridge + (3.0 + 15.0 * ridge) * spur * spur + 1.6 * bump
    }
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
fn ease(from: f64, to: f64, value: f64) -> f64 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

fn across(border: f64, value: f64) -> f64 {
    ease(border - BLEND, border + BLEND, value)
}

fn mix(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

fn terraced(height: f64) -> f64 {
    let steps = libm::floor(height / TERRACE);
    let rest = height / TERRACE - steps;
    TERRACE * (steps + 0.14 * rest + 0.86 * ease(0.66, 0.84, rest))
}

fn squeezed(height: f64) -> f64 {
    let (over, room) = ((height - SUMMITS.0).max(0.0), SUMMITS.1 - SUMMITS.0);
    height - over + room * over / (room + over)
}
