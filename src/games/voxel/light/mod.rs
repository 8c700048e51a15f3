//! Sky light and torch light. Both follow from the blocks alone, and neither is saved.
//!
//! Light fades within 15 blocks, so that of a column is a pure function of the nine columns around
//! it, whatever the order in which they came. An edit floods a window around itself afresh.

mod flood;
mod neighbourhood;
mod sieve;

use std::sync::Arc;

use bevy::{platform::collections::HashMap, prelude::*};

pub use self::neighbourhood::Neighbourhood;
pub(super) use self::sieve::{Sieve, ones};
use super::sim::{Bounds, CHUNK, HEIGHT, Terrain, column_of};

/// The level under the open sky. Light loses one level with each block that it travels.
pub const BRIGHTEST: u8 = 15;
const LAYERS: i32 = HEIGHT / CHUNK;
/// The side of a chunk with a rim of one cell.
pub(super) const RIMMED: usize = CHUNK as usize + 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Light {
    pub sky: u8,
    pub torch: u8,
}

impl Light {
    pub(super) const fn unpack(byte: u8) -> Self {
        Self { sky: byte & BRIGHTEST, torch: byte >> 4 }
    }
}

/// The light of a column and of its rim, a byte for each cell. Opaque blocks hold none.
#[derive(Clone, PartialEq, Eq)]
pub struct ColumnLight(Arc<Vec<u8>>);

/// Of a cell that counts from a column's corner. X runs fastest, then Z, then Y, each from -1.
fn index(local: IVec3) -> usize {
    let rimmed = (local + 1).as_usizevec3();
    (rimmed.y * RIMMED + rimmed.z) * RIMMED + rimmed.x
}

impl ColumnLight {
    pub fn of(around: &Neighbourhood) -> Self {
        Self(Arc::new(flood::light(around, IVec2::ZERO)))
    }

    /// The cell counts from the column's corner, and may lie one block outside it.
    pub fn at(&self, local: IVec3) -> Light {
        Light::unpack(self.0[index(local)])
    }

    /// The bytes of one chunk and its rim.
    pub(super) fn layer(&self, layer: i32) -> &[u8] {
        &self.0[index(IVec3::new(-1, layer * CHUNK - 1, -1))..][..RIMMED.pow(3)]
    }

    /// Takes over what it shares with a window of its own size, whose corner lies at `corner`.
    /// Returns which of its chunks that changes.
    fn take_from(&mut self, window: &[u8], corner: IVec3) -> [bool; LAYERS as usize] {
        let mut changed = [false; LAYERS as usize];
        let (least, most) = (corner.max(IVec3::ZERO) - 1, corner.min(IVec3::ZERO) + CHUNK);
        let Ok(width) = usize::try_from(most.x + 1 - least.x) else { return changed };
        let own = Arc::make_mut(&mut self.0);
        for (y, z) in (0..=HEIGHT).flat_map(|y| (least.z..=most.z).map(move |z| (y, z))) {
            let first = IVec3::new(least.x, y, z);
            let (old, new) =
                (&mut own[index(first)..][..width], &window[index(first - corner)..][..width]);
            if old != new {
                old.copy_from_slice(new);
                for y in [y - 1, y + 1] {
                    changed[(y.clamp(0, HEIGHT - 1) / CHUNK) as usize] = true;
                }
            }
        }
        changed
    }
}

/// The columns whose light or faces an edit of this cell can change.
pub fn columns_reached(cell: IVec3) -> impl Iterator<Item = IVec2> {
    let reach = IVec3::new(1, 0, 1) * i32::from(BRIGHTEST);
    Bounds::around(cell, reach).chunks().map(|chunk| chunk.xz())
}

/// The light of the columns that are shown, kept right through edits.
#[derive(Default)]
pub struct Lights(HashMap<IVec2, ColumnLight>);

impl Lights {
    pub fn insert(&mut self, column: IVec2, light: ColumnLight) {
        self.0.insert(column, light);
    }

    pub fn remove(&mut self, column: IVec2) {
        self.0.remove(&column);
    }

    pub fn get(&self, column: IVec2) -> Option<&ColumnLight> {
        self.0.get(&column)
    }

    /// `None` in a column that is not lit.
    pub fn at(&self, cell: IVec3) -> Option<Light> {
        let local = (cell & (CHUNK - 1)).with_y(cell.y.clamp(-1, HEIGHT));
        Some(self.get(column_of(cell))?.at(local))
    }

    /// Call it for each cell that has changed. Returns the lit chunks that need a new mesh.
    pub fn follow_edit(&mut self, terrain: &Terrain, cell: IVec3) -> Vec<IVec3> {
        let (home, corner) = (column_of(cell), cell.xz() - CHUNK / 2);
        let window = flood::light(&Neighbourhood::of(terrain, home), corner - home * CHUNK);
        let reshaped: Vec<IVec3> = Bounds::around(cell, IVec3::ONE).chunks().collect();
        let mut stale = Vec::new();
        for column in columns_reached(cell) {
            let Some(light) = self.0.get_mut(&column) else { continue };
            let relit = light.take_from(&window, (corner - column * CHUNK).extend(0).xzy());
            let chunks = (0..LAYERS).map(|layer| column.extend(layer).xzy());
            stale.extend(chunks.filter(|at| relit[at.y as usize] || reshaped.contains(at)));
        }
        stale
    }
}
