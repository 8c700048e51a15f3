//! The columns that are loaded, with the player's edits in them.
//!
//! The rules read only the columns next to the player, and make those at once if they are missing.
//! Whether any other has been made ahead, on another thread, can therefore change no game.

use std::sync::Arc;

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    Block, Blocks, Bounds, CHUNK, Chunk, Column, Edits, Generator, LAYERS, Player, Shape, chunk_of,
    classic::Classic, column_of,
};

/// How many blocks around the player are always loaded: the reach, a tick's fall, and some more.
const AT_HAND: i32 = 8;
/// In columns. Bots look up to this far.
const LEAST_RANGE: i32 = 3;
/// Where a torch looks for something to hold it, in order.
const TORCH_SUPPORTS: [IVec3; 5] = [IVec3::NEG_Y, IVec3::NEG_X, IVec3::X, IVec3::NEG_Z, IVec3::Z];

#[derive(Resource)]
pub struct Terrain {
    generator: Generator,
    blocks: Arc<Blocks>,
    bounds: Bounds,
    columns: HashMap<IVec2, Loaded>,
    edits: Edits,
    range: i32,
}

struct Loaded {
    /// Shared, so that a background task can keep those that it reads. One of air may be missing.
    chunks: [Option<Arc<Chunk>>; LAYERS],
    /// What was generated in the cells that are edited.
    replaced: HashMap<IVec3, Block>,
}

impl Terrain {
    /// With no column loaded.
    pub fn new(generator: Generator) -> Self {
        let edits = Edits::none(generator.blocks());
        Self::edited(generator, edits)
    }

    pub(super) fn edited(generator: Generator, edits: Edits) -> Self {
        let (blocks, bounds) = (generator.blocks().clone(), generator.bounds());
        Self { generator, blocks, bounds, columns: default(), edits, range: LEAST_RANGE }
    }

    /// A whole island, all of it loaded.
    pub fn generate(generator: &Classic) -> Self {
        let mut terrain = Self::new(Generator::Classic(Arc::new(generator.clone())));
        terrain.bounds.columns().for_each(|at| terrain.load(at));
        terrain
    }

    pub fn generator(&self) -> &Generator {
        &self.generator
    }

    pub fn blocks(&self) -> &Arc<Blocks> {
        &self.blocks
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub fn edits(&self) -> &Edits {
        &self.edits
    }

    /// Whether a column is part of the world.
    pub fn covers(&self, at: IVec2) -> bool {
        at == at.clamp(column_of(self.bounds.least), column_of(self.bounds.most))
    }

    pub fn has_column(&self, at: IVec2) -> bool {
        self.columns.contains_key(&at)
    }

    /// Those that are loaded, in no fixed order.
    pub fn columns(&self) -> impl Iterator<Item = IVec2> {
        self.columns.keys().copied()
    }

    /// Takes what [`Generator::column`] made, unless the column is loaded by now.
    pub fn accept(&mut self, at: IVec2, column: Column) {
        if !self.lacks(at) {
            return;
        }
        let chunks = column.map(|chunk| (!chunk.is_empty()).then(|| Arc::new(chunk)));
        let mut loaded = Loaded { chunks, replaced: default() };
        for (cell, block) in self.edits.of_column(at) {
            loaded.set(cell, block, &self.blocks);
        }
        self.columns.insert(at, loaded);
    }

    /// Makes a column now, if it is missing.
    pub fn load(&mut self, at: IVec2) {
        if self.lacks(at) {
            self.accept(at, self.generator.column(at));
        }
    }

    /// Makes every missing column within `reach` blocks of a cell.
    pub fn load_around(&mut self, cell: IVec3, reach: i32) {
        Bounds::around(cell, IVec3::splat(reach)).columns().for_each(|at| self.load(at));
    }

    /// How many columns from the player's one may lie before it is unloaded.
    pub fn set_range(&mut self, columns: i32) {
        self.range = columns.max(LEAST_RANGE);
    }

    fn lacks(&self, at: IVec2) -> bool {
        self.covers(at) && !self.has_column(at)
    }

    /// `None` may be a chunk of air, or one that is not loaded.
    pub fn chunk(&self, at: IVec3) -> Option<&Arc<Chunk>> {
        self.columns.get(&at.xz())?.chunks.get(usize::try_from(at.y).ok()?)?.as_ref()
    }

    /// Air where nothing is loaded.
    pub fn get(&self, cell: IVec3) -> Block {
        self.chunk(chunk_of(cell)).map_or(Block::AIR, |chunk| chunk.get(cell))
    }

    pub fn is_solid(&self, cell: IVec3) -> bool {
        self.blocks[self.get(cell)].solid
    }

    pub fn is_water(&self, cell: IVec3) -> bool {
        self.blocks[self.get(cell)].shape == Shape::Liquid
    }

    /// Whether the cell is in the invisible wall, which has no top, or beneath the floor.
    pub fn is_beyond_wall(&self, cell: IVec3) -> bool {
        !self.bounds.contains(cell.with_y(cell.y.min(self.bounds.most.y)))
    }

    /// The way from a cell to the block that would hold a torch in it.
    pub fn torch_support(&self, cell: IVec3) -> Option<IVec3> {
        TORCH_SUPPORTS.into_iter().find(|&way| self.is_solid(cell + way))
    }

    /// The highest solid cell over a spot; where nothing is loaded, the lowest cell.
    pub fn top(&self, spot: IVec2) -> IVec3 {
        let at = |y| IVec3::new(spot.x, y, spot.y);
        let top_in = |layer: i32| {
            let chunk = self.chunk(chunk_of(at(layer * CHUNK)))?;
            let heights = layer * CHUNK..(layer + 1) * CHUNK;
            heights.rev().find(|&y| self.blocks[chunk.get(at(y))].solid)
        };
        at((0..LAYERS as i32).rev().find_map(top_in).unwrap_or(0))
    }

    /// Does nothing outside the world.
    pub fn set(&mut self, cell: IVec3, block: Block) {
        if !self.bounds.contains(cell) {
            return;
        }
        self.load(column_of(cell));
        let Some(loaded) = self.columns.get_mut(&column_of(cell)) else { return };
        match loaded.set(cell, block, &self.blocks) {
            true => self.edits.insert(cell, block),
            false => self.edits.remove(cell),
        }
    }

    /// How many an island had of each of its blocks, before any edit. Nothing in an endless world.
    pub fn generated_counts(&self) -> impl Iterator<Item = (Block, i64)> {
        let is_island = matches!(self.generator, Generator::Classic(_));
        let mut counts = vec![0; self.blocks.all().count()];
        let mut count = |chunk: &Chunk| chunk.blocks().iter().for_each(|b| counts[b.index()] += 1);
        for at in self.bounds.columns().take_while(|_| is_island) {
            match self.columns.get(&at).filter(|loaded| loaded.replaced.is_empty()) {
                Some(untouched) => untouched.chunks.iter().flatten().for_each(|chunk| count(chunk)),
                None => self.generator.column(at).iter().for_each(&mut count),
            }
        }
        let blocks = self.blocks.classic().filter(move |_| is_island);
        blocks.map(move |block| (block, counts[block.index()]))
    }
}

impl Loaded {
    /// Returns whether the cell now differs from what was generated.
    fn set(&mut self, cell: IVec3, block: Block, blocks: &Blocks) -> bool {
        let chunk = Arc::make_mut(self.chunks[chunk_of(cell).y as usize].get_or_insert_default());
        let generated = self.replaced.remove(&cell).unwrap_or(chunk.get(cell));
        chunk.set(cell, block, blocks);
        if block != generated {
            self.replaced.insert(cell, generated);
        }
        block != generated
    }
}

/// Loads what the player's body and reach need, and unloads what lies out of range.
pub(super) fn stream(world: &mut World) {
    let cell = world.resource::<Player>().cell();
    let mut terrain = world.resource_mut::<Terrain>();
    let range = terrain.range as u32;
    let is_near = |at: IVec2| at.chebyshev_distance(column_of(cell)) <= range;
    // Each is asked first, so that the terrain does not count as changed in every tick.
    if Bounds::around(cell, IVec3::splat(AT_HAND)).columns().any(|at| terrain.lacks(at)) {
        terrain.load_around(cell, AT_HAND);
    }
    if !terrain.columns().all(is_near) {
        terrain.columns.retain(|&at, _| is_near(at));
    }
}
