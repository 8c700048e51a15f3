//! The ground in play: the map, its craters and girders, and a collider for each chunk.

use std::sync::Arc;

use bevy::prelude::*;
use rapier3d::prelude::{ColliderBuilder, ColliderHandle, Group, InteractionGroups};
use serde::{Deserialize, Serialize};

use super::{Contour, Girder, Mask, PIXEL, contour};
use crate::base::physics::Physics;

/// The side of a chunk, in pixels.
pub const CHUNK: i32 = 256;
/// How far beyond its rim a crater can change outlines and what is drawn on them, in pixels.
const MARGIN: i32 = 24;

/// The groups below these are the fighters', by id.
pub(super) const GROUND_GROUP: Group = Group::GROUP_32;
pub(super) const SHOT_GROUP: Group = Group::GROUP_31;

pub(super) fn groups(memberships: Group, filter: Group) -> InteractionGroups {
    InteractionGroups::all().with_memberships(memberships).with_filter(filter)
}

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crater {
    pub x: i32,
    pub y: i32,
    pub radius: i32,
}

impl Crater {
    fn is_sound(self) -> bool {
        (0..=CHUNK).contains(&self.radius)
            && self.x.unsigned_abs().max(self.y.unsigned_abs()) < 1 << 20
    }

    fn area(self, margin: i32) -> IRect {
        IRect::from_center_half_size(IVec2::new(self.x, self.y), IVec2::splat(self.radius + margin))
    }

    fn dig(self, mask: &mut Mask) {
        for rise in -self.radius..=self.radius {
            let half = (4 * (self.radius * self.radius - rise * rise)).isqrt();
            mask.fill(self.x - half / 2..self.x + (half + 1) / 2, self.y + rise, false);
        }
        contour::crumble(mask, self.area(8));
    }
}

/// The ground as a save holds it: the map as it began, and what has changed it since.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedGround {
    pub size: IVec2,
    /// See [`Mask::runs`].
    pub runs: Arc<[u32]>,
    pub craters: Vec<Crater>,
    #[serde(default)]
    pub girders: Vec<Girder>,
    /// For each girder, how many craters came before it.
    #[serde(default)]
    pub built_after: Vec<usize>,
}

impl SavedGround {
    pub fn new(mask: &Mask) -> Self {
        Self {
            size: mask.size(),
            runs: mask.runs().into(),
            craters: Vec::new(),
            girders: Vec::new(),
            built_after: Vec::new(),
        }
    }

    /// The map as it began, and as it is now. `None` when the save describes no possible ground.
    pub(super) fn masks(&self) -> Option<[Mask; 2]> {
        let untouched = Mask::from_runs(self.size, &self.runs)?;
        let mut mask = untouched.clone();
        self.replay(&mut mask)?;
        Some([untouched, mask])
    }

    /// Digs and builds everything again, in the order that it happened.
    fn replay(&self, mask: &mut Mask) -> Option<()> {
        let dig = |craters: &[Crater], mask: &mut Mask| {
            craters.iter().try_for_each(|crater| crater.is_sound().then(|| crater.dig(mask)))
        };
        let mut dug = 0;
        for (index, girder) in self.girders.iter().enumerate() {
            let before = *self.built_after.get(index)?;
            dig(self.craters.get(dug..before)?, mask)?;
            girder.is_sound().then(|| girder.paint(mask))?;
            dug = before;
        }
        dig(&self.craters[dug..], mask)
    }
}

#[derive(Debug)]
pub struct Chunk {
    /// In pixels.
    pub area: IRect,
    /// Rises whenever a crater or a girder touches it.
    pub revision: u32,
    pub contour: Contour,
    collider: Option<ColliderHandle>,
}

impl Chunk {
    fn rebuild(&mut self, mask: &Mask, physics: &mut Physics) {
        if let Some(collider) = self.collider.take() {
            physics.remove_collider(collider);
        }
        self.revision += 1;
        self.contour = Contour::trace(mask, self.area);
        let edges = &self.contour.edges;
        if !edges.is_empty() {
            let ends = edges.iter().flatten().map(|end| end.extend(0.0)).collect();
            let pairs = (0..edges.len() as u32).map(|edge| [2 * edge, 2 * edge + 1]).collect();
            let outline = ColliderBuilder::polyline(ends, Some(pairs))
                .collision_groups(groups(GROUND_GROUP, Group::ALL));
            self.collider = Some(physics.insert_collider(outline, None));
        }
    }
}

#[derive(Resource, Debug)]
pub struct Ground {
    mask: Mask,
    untouched: Mask,
    saved: SavedGround,
    columns: i32,
    chunks: Vec<Chunk>,
}

impl Ground {
    pub(super) fn restore(saved: SavedGround, physics: &mut Physics) -> Option<Self> {
        let [untouched, mask] = saved.masks()?;
        let count = (saved.size + CHUNK - 1) / CHUNK;
        let build = |index: i32| {
            let min = IVec2::new(index % count.x, index / count.x) * CHUNK;
            let mut chunk = Chunk {
                area: IRect { min, max: min + CHUNK },
                revision: 0,
                contour: default(),
                collider: None,
            };
            chunk.rebuild(&mask, physics);
            chunk
        };
        let chunks = (0..count.x * count.y).map(build).collect();
        Some(Self { mask, untouched, saved, columns: count.x, chunks })
    }

    pub fn mask(&self) -> &Mask {
        &self.mask
    }

    /// The map before any crater or girder.
    pub fn untouched(&self) -> &Mask {
        &self.untouched
    }

    /// In world units.
    pub fn size(&self) -> Vec2 {
        self.mask.size().as_vec2() * PIXEL
    }

    pub fn chunks(&self) -> &[Chunk] {
        &self.chunks
    }

    /// A copy from which another thread can draw that chunk.
    pub fn with_only_chunk(&self, index: usize) -> Self {
        let Chunk { area, revision, ref contour, .. } = self.chunks[index];
        Self {
            mask: self.mask.clone(),
            untouched: self.untouched.clone(),
            saved: self.saved.clone(),
            columns: 1,
            chunks: vec![Chunk { area, revision, contour: contour.clone(), collider: None }],
        }
    }

    pub fn craters(&self) -> &[Crater] {
        &self.saved.craters
    }

    pub fn girders(&self) -> &[Girder] {
        &self.saved.girders
    }

    pub(super) fn saved(&self) -> SavedGround {
        self.saved.clone()
    }

    /// Digs a crater, and rebuilds the chunks that it touches and no others.
    pub fn carve(&mut self, crater: Crater, physics: &mut Physics) {
        crater.dig(&mut self.mask);
        self.saved.craters.push(crater);
        self.rebuild(crater.area(MARGIN), physics);
    }

    /// Makes a girder part of the ground.
    pub fn build(&mut self, girder: Girder, physics: &mut Physics) {
        girder.paint(&mut self.mask);
        self.saved.girders.push(girder);
        self.saved.built_after.push(self.saved.craters.len());
        self.rebuild(girder.area().inflate(MARGIN), physics);
    }

    fn rebuild(&mut self, area: IRect, physics: &mut Physics) {
        let first = area.min.div_euclid(IVec2::splat(CHUNK)).max(IVec2::ZERO);
        let last = area.max.div_euclid(IVec2::splat(CHUNK)).min((self.mask.size() - 1) / CHUNK);
        for row in first.y..=last.y {
            for column in first.x..=last.x {
                self.chunks[(row * self.columns + column) as usize].rebuild(&self.mask, physics);
            }
        }
    }
}
