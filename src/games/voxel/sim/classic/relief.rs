//! The height of the ground: meadows, valleys and mountains, sinking to a shore all round.

use bevy::prelude::*;

use super::dice::Perlin;
use crate::games::voxel::sim::VoxelLevel;

/// How many times finer than the detail scale each octave is, and its weight.
const OCTAVES: [(f64, f64); 4] = [(1.0, 1.0), (2.1, 0.4), (4.3, 0.17), (8.9, 0.06)];
/// Half of the inland lies above this height, and half below.
const MEADOW_HEIGHT: f64 = 6.0;
/// From noise, stretched to run from -1 to 1, to shares of the height scale above the meadows.
const PROFILE: [(f64, f64); 6] =
    [(-1.0, -0.48), (-0.48, -0.13), (0.0, 0.0), (0.34, 0.16), (0.64, 0.43), (1.0, 0.78)];
/// Above this noise, ridges and gullies grow with the height.
const CRAG_LINE: f64 = 0.25;
const CRAG_HEIGHT: f64 = 0.55;
/// Within this many blocks of the edge the noise calms, so that peak and valley lie inland.
const LOWLAND_WIDTH: f64 = 36.0;
const SHORE_WIDTH: f64 = 13.0;
/// The flat sand before the shore rises. Both widths wander, or the coast would be ruled straight.
const BEACH_WIDTH: f64 = 2.0;

#[derive(Clone)]
pub(super) struct Relief {
    pub size: IVec2,
    pub offset: i32,
    tops: Vec<i32>,
}

impl Relief {
    pub(super) fn new(level: &VoxelLevel, seed: u64) -> Self {
        let size = IVec2::new(level.width, level.depth);
        let columns = || (0..size.y).flat_map(|z| (0..size.x).map(move |x| IVec2::new(x, z)));
        let octaves: Vec<_> = (OCTAVES.iter().enumerate())
            .map(|(index, &(fineness, weight))| {
                (
                    Perlin::new(seed, &format!("octave {index}"), level.detail_scale / fineness),
                    weight,
                )
            })
            .collect();
        let (crags, bays) =
            (Perlin::new(seed, "crags", level.detail_scale / 3.2), Perlin::new(seed, "bays", 26.0));
        let coves = Perlin::new(seed, "coves", 17.0);

        let noise_at = |column| {
            inland(size, column, 0.0, LOWLAND_WIDTH)
                * octaves.iter().map(|(noise, weight)| noise.at(column) * weight).sum::<f64>()
        };
        let noise = stretched(columns().map(noise_at).collect());
        let top = |(column, noise): (IVec2, f64)| {
            let crag = (noise - CRAG_LINE).max(0.0) * (0.4 - crags.at(column).abs()) * CRAG_HEIGHT;
            let height = MEADOW_HEIGHT + (profile(noise) + crag) * level.height_scale;
            let beach = (BEACH_WIDTH + 6.0 * coves.at(column)).max(0.0);
            let shore = inland(size, column, beach, SHORE_WIDTH + 8.0 * bays.at(column));
            level.height_offset + libm::round(height * shore) as i32
        };
        Self { size, offset: level.height_offset, tops: columns().zip(noise).map(top).collect() }
    }

    /// The highest cell of a column. Beyond the map, the ground is as high as at its edge.
    pub(super) fn surface(&self, column: IVec2) -> IVec3 {
        let inside = column.clamp(IVec2::ZERO, self.size - 1);
        IVec3::new(column.x, self.tops[(inside.y * self.size.x + inside.x) as usize], column.y)
    }

    pub(super) fn highest(&self) -> i32 {
        self.tops.iter().copied().max().unwrap_or(self.offset)
    }
}

/// Rises smoothly from 0, at `start` blocks from the map's edge, to 1 over `width` more.
fn inland(size: IVec2, column: IVec2, start: f64, width: f64) -> f64 {
    let ease = |distance: i32| {
        let share = ((f64::from(distance) - start) / width).clamp(0.0, 1.0);
        share * share * (3.0 - 2.0 * share)
    };
    let from_edge = column.min(size - 1 - column);
    ease(from_edge.x) * ease(from_edge.y)
}

/// Stretches each side of 0 to reach 1, so that every world has a peak and a valley.
fn stretched(noise: Vec<f64>) -> Vec<f64> {
    let furthest = |sign: f64| noise.iter().map(|value| value * sign).fold(0.25, f64::max);
    let (below, above) = (furthest(-1.0), furthest(1.0));
    noise.iter().map(|&value| value / if value < 0.0 { below } else { above }).collect()
}

fn profile(noise: f64) -> f64 {
    let end = PROFILE[1..PROFILE.len() - 1].partition_point(|&(at, _)| at < noise) + 1;
    let ((from, low), (to, high)) = (PROFILE[end - 1], PROFILE[end]);
    low + (high - low) * (noise - from) / (to - from)
}
