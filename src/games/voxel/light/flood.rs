//! The flood fill. It works on a window 64 blocks square, so a whole row spreads in one step.

use bevy::prelude::*;

use super::{BRIGHTEST, HEIGHT, LAYERS, Neighbourhood, RIMMED, Sieve, index, ones};
use crate::games::voxel::sim::{CHUNK, Shape, chunk_of};

const SIDE: usize = u64::BITS as usize;
/// What lies further than this outside the lit square sends no light into it or its rim.
const MARGIN: i32 = 16;
/// The first bit of a row, and the first row of a floor, that belongs to the rim.
const FIRST: usize = MARGIN as usize - 1;
const KEPT: u64 = ((1 << RIMMED) - 1) << FIRST;
/// One of them is the air above the world.
const FLOORS: usize = HEIGHT as usize + 1;

/// The cells of one height: a row for each Z, a bit for each X.
type Floor = [u64; SIDE];

/// A cell that shines.
struct Source {
    y: usize,
    z: usize,
    bit: u64,
    glow: u8,
}

struct Window {
    /// Where light can go.
    open: Vec<Floor>,
    /// Where the sky's light falls without loss.
    clear: Vec<Floor>,
    sources: Vec<Source>,
}

/// The light of any square of a column's size, with its rim, laid out as that of a column.
/// `corner` counts from the middle column's, and is at most [`MARGIN`] blocks off.
pub(super) fn light(around: &Neighbourhood, corner: IVec2) -> Vec<u8> {
    let Window { open, clear: mut sunlit, sources } = Window::new(around, corner - MARGIN);
    let mut bytes = vec![0; RIMMED * RIMMED * (FLOORS + 1)];
    for y in (0..FLOORS - 1).rev() {
        sunlit[y] = std::array::from_fn(|z| sunlit[y][z] & sunlit[y + 1][z]);
    }
    flood(open.clone(), sunlit, &[], |y, floor, level| paint(&mut bytes, y, floor, level));
    if !sources.is_empty() {
        let dark = vec![[0; SIDE]; FLOORS];
        flood(open, dark, &sources, |y, floor, level| paint(&mut bytes, y, floor, level << 4));
    }
    bytes
}

impl Window {
    fn new(around: &Neighbourhood, least: IVec2) -> Self {
        let sieve = Sieve::new(around.blocks(), |kind| {
            [kind.is_opaque(), kind.is_opaque() || kind.shape == Shape::Liquid, kind.glow > 0]
        });
        let air = vec![[u64::MAX; SIDE]; FLOORS];
        let mut window = Self { open: air.clone(), clear: air, sources: Vec::new() };
        let run = Sieve::RUN as i32;
        let runs = least.x.div_euclid(run)..=(least.x + SIDE as i32 - 1).div_euclid(run);
        for (layer, x) in (0..LAYERS).flat_map(|layer| runs.clone().map(move |x| (layer, x * run)))
        {
            let placed = |bits: u64| bits << (x - least.x).max(0) >> (least.x - x).max(0);
            for z in 0..SIDE {
                let first = IVec3::new(x, layer * CHUNK, least.y + z as i32);
                let Some(chunk) = around.chunk(chunk_of(first)) else { continue };
                let within = (first & (CHUNK - 1)).as_usizevec3();
                let runs = &chunk.blocks().as_chunks().0[within.z * 2 + within.x / Sieve::RUN..];
                for (y, blocks) in (first.y as usize..).zip(runs.iter().step_by(2 * CHUNK as usize))
                {
                    let [opaque, shading, glowing] = sieve.run(blocks);
                    window.open[y][z] &= !placed(opaque);
                    window.clear[y][z] &= !placed(shading);
                    window.sources.extend(ones(glowing).map(|at| {
                        let glow = around.blocks()[blocks[at]].glow;
                        Source { y, z, bit: placed(1 << at), glow }
                    }));
                }
            }
        }
        window
    }
}

/// Spreads from `front`, which is at the brightest level, and from each source at its own.
/// `reach` is told the cells of a floor that have just been reached, and their level.
fn flood(
    mut dark: Vec<Floor>,
    mut front: Vec<Floor>,
    sources: &[Source],
    mut reach: impl FnMut(usize, &Floor, u8),
) {
    let is_lit = |floor: &Floor| floor.iter().fold(0, |all, row| all | row) != 0;
    let mut is_live: [bool; FLOORS] = std::array::from_fn(|y| is_lit(&front[y]));
    for level in (1..=BRIGHTEST).rev() {
        for &Source { y, z, bit, .. } in sources.iter().filter(|source| source.glow == level) {
            front[y][z] |= bit;
            is_live[y] = true;
        }
        for y in (0..FLOORS).filter(|&y| is_live[y]) {
            // A source may be opaque, or already lit by a brighter one.
            reach(y, &std::array::from_fn(|z| front[y][z] & dark[y][z]), level);
            dark[y] = std::array::from_fn(|z| dark[y][z] & !front[y][z]);
        }
        let (was_live, mut below) = (is_live, [0; SIDE]);
        for y in 0..FLOORS {
            let top = (y + 1).min(FLOORS - 1);
            if !was_live[y.saturating_sub(1)..=top].contains(&true) {
                continue;
            }
            let (here, above, mut next) = (front[y], &front[top], [0; SIDE]);
            // The outermost rows are too far from the lit square to matter.
            for z in 1..SIDE - 1 {
                let beside = here[z] << 1 | here[z] >> 1 | here[z - 1] | here[z + 1];
                next[z] = (beside | below[z] | above[z]) & dark[y][z];
            }
            (below, front[y], is_live[y]) = (here, next, is_lit(&next));
        }
    }
}

fn paint(bytes: &mut [u8], y: usize, floor: &Floor, value: u8) {
    let rows = bytes[index(IVec3::new(-1, y as i32, -1))..].as_chunks_mut::<RIMMED>().0;
    for (row, &bits) in rows.iter_mut().zip(&floor[FIRST..FIRST + RIMMED]) {
        match bits & KEPT {
            KEPT => row.iter_mut().for_each(|byte| *byte |= value),
            bits => ones(bits >> FIRST).for_each(|x| row[x] |= value),
        }
    }
}
