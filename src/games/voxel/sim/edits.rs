//! The cells that differ from what was generated, kept by column whether it is loaded or not.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Block, Blocks, Bounds, CHUNK, HEIGHT, Shape, column_of};
use crate::{base::fault::Fault, t};

/// A cell's place in its column: X runs fastest, then Z, then Y.
type Place = u32;
type Changes = BTreeMap<Place, Block>;

/// In a save, a column's own key takes no more room than this many edits.
const COLUMN_WEIGHT: usize = 2;

/// A clone shares everything, so a snapshot costs the same however much was built. The next edit
/// then copies the list of columns, and the edits of its own.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Edits {
    /// What the numbers in `columns` stand for: they need not be today's rows of [`Blocks`].
    ids: Arc<[String]>,
    columns: Arc<BTreeMap<(i32, i32), Arc<Changes>>>,
    /// How many edits the columns hold. [`Self::checked`] counts those from a file.
    #[serde(skip)]
    count: usize,
}

impl Edits {
    pub(super) fn none(blocks: &Blocks) -> Self {
        Self {
            ids: blocks.all().map(|block| blocks[block].id.clone()).collect(),
            columns: default(),
            count: 0,
        }
    }

    /// In a fixed order.
    pub fn all(&self) -> impl Iterator<Item = (IVec3, Block)> {
        self.columns.keys().flat_map(|&at| self.of_column(at.into()))
    }

    pub(super) fn of_column(&self, at: IVec2) -> impl Iterator<Item = (IVec3, Block)> {
        let changes = self.columns.get(&at.into()).into_iter().flat_map(|changes| changes.iter());
        changes.map(move |(&place, &block)| (cell_at(at, place), block))
    }

    /// The room that they take in a save, counted in edits.
    pub fn weight(&self) -> usize {
        self.count + COLUMN_WEIGHT * self.columns.len()
    }

    /// Whether the cell can change without the weight passing `most`. An edited one always can.
    pub(super) fn has_room_for(&self, cell: IVec3, most: usize) -> bool {
        match self.columns.get(&column_of(cell).into()) {
            Some(changes) => self.weight() < most || changes.contains_key(&place_of(cell)),
            None => self.weight() + COLUMN_WEIGHT < most,
        }
    }

    /// `cell` must lie between the floor and the top of the world.
    pub(super) fn insert(&mut self, cell: IVec3, block: Block) {
        let changes = Arc::make_mut(&mut self.columns).entry(column_of(cell).into()).or_default();
        self.count += usize::from(Arc::make_mut(changes).insert(place_of(cell), block).is_none());
    }

    pub(super) fn remove(&mut self, cell: IVec3) {
        let (columns, at) = (Arc::make_mut(&mut self.columns), column_of(cell).into());
        let Some(changes) = columns.get_mut(&at).map(Arc::make_mut) else { return };
        self.count -= usize::from(changes.remove(&place_of(cell)).is_some());
        if changes.is_empty() {
            columns.remove(&at);
        }
    }

    /// Edits from a file, in today's numbers, if each is a block in a cell of the world.
    pub(super) fn checked(&self, blocks: &Blocks, bounds: Bounds) -> Result<Self, Fault> {
        let refuse = |cause: String| Err(Fault::new("", cause));
        let named: Vec<_> = self.ids.iter().take(256).map(|id| blocks.named(id)).collect();
        let (least, most) = (column_of(bounds.least), column_of(bounds.most));
        let mut columns = BTreeMap::new();
        for (&key, changes) in self.columns.iter().filter(|(_, changes)| !changes.is_empty()) {
            let at = IVec2::from(key);
            let mut changes = Changes::clone(changes);
            for (&place, block) in &mut changes {
                let is_near =
                    at == at.clamp(least, most) && place < (CHUNK * CHUNK * HEIGHT) as u32;
                if !(is_near && bounds.contains(cell_at(at, place))) {
                    let corner = at.as_i64vec2() * i64::from(CHUNK);
                    let cell = cell_at(IVec2::ZERO, place).as_i64vec3() + corner.extend(0).xzy();
                    return refuse(t!("voxel-fault-outside", cell = cell.to_string()));
                }
                *block = match named.get(block.index()) {
                    None => return refuse(t!("voxel-fault-number", field = "edits")),
                    Some(Err(fault)) => return refuse(fault.cause.clone()),
                    Some(&Ok(item)) if blocks[item].shape == Shape::Item => {
                        return refuse(t!("voxel-fault-not-a-block", id = blocks[item].id.clone()));
                    }
                    Some(&Ok(block)) => block,
                };
            }
            columns.insert(key, Arc::new(changes));
        }
        let count = columns.values().map(|changes| changes.len()).sum();
        Ok(Self { columns: Arc::new(columns), count, ..Self::none(blocks) })
    }
}

fn place_of(cell: IVec3) -> Place {
    let within = cell.xz() & (CHUNK - 1);
    ((cell.y * CHUNK + within.y) * CHUNK + within.x) as Place
}

fn cell_at(column: IVec2, place: Place) -> IVec3 {
    let (corner, side) = (column * CHUNK, CHUNK as u32);
    let within = UVec3::new(place % side, place / side / side, place / side % side);
    IVec3::new(corner.x, 0, corner.y) + within.as_ivec3()
}
