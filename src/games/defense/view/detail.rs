//! Draws towers and enemies more roughly when so many are in view that they would break the budget.

use bevy::{ecs::system::SystemParam, platform::collections::HashSet, prelude::*};

use super::enemies::LIMBLESS;
use crate::{
    base::owned::Own,
    client::{camera::Eye, display::Layout, models::Models},
    games::defense::ID,
};

/// The narrowest part that each rougher set of models keeps, in cells.
const GRAINS: [f32; 3] = [0.1, 0.2, 0.3];
const SETS: usize = GRAINS.len() + 1;
/// The share of the budget's triangles that the scenery, effects and interface leave.
const ALLOWANCE: usize = 155_000;
/// A finer set must fit within this before it comes back, or the two would flicker.
const EASY_ALLOWANCE: usize = 130_000;
/// Each model in view costs a draw call for each of its parts, so beyond this many the limbs go.
const MOST_WITH_LIMBS: usize = 28;
/// In dp: what stands this far beyond the screen may still reach into it.
const MARGIN: f32 = 80.0;

#[derive(Resource)]
pub(super) struct Detail {
    rough: Vec<Models>,
    /// The set in use; 0 is the full models.
    roughness: usize,
}

/// The triangles of a tower or an enemy in each set, and its whole model.
#[derive(Component)]
pub(super) struct Weight([usize; SETS], AssetId<Mesh>);

#[derive(SystemParam)]
pub(super) struct Wardrobe<'w> {
    pub full: Res<'w, Models>,
    detail: Res<'w, Detail>,
}

impl Wardrobe<'_> {
    pub fn roughness(&self) -> usize {
        self.detail.roughness
    }

    pub fn models(&self) -> &Models {
        self.set(self.roughness())
    }

    /// `extra` is for what is added in every set.
    pub fn weigh(&self, name: &str, extra: usize) -> Weight {
        let triangles = |set| self.set(set).model(name).triangles().count() + extra;
        Weight(std::array::from_fn(triangles), self.full.mesh(name).id())
    }

    fn set(&self, roughness: usize) -> &Models {
        self.detail.rough.iter().take(roughness).next_back().unwrap_or(&self.full)
    }
}

pub(super) fn set_up(world: &mut World) {
    // The full models came from the same files, so none of these fails.
    let rough = GRAINS.iter().flat_map(|&grain| Models::load_rough(world, ID, grain)).collect();
    world.own(Detail { rough, roughness: 0 });
}

pub(super) fn choose(
    (eye, layout): (Res<Eye>, Res<Layout>),
    crowd: Query<(&Weight, &Transform)>,
    mut detail: ResMut<Detail>,
) {
    let view = layout.screen.expand(MARGIN);
    let (mut totals, mut models) = ([0; SETS], HashSet::new());
    for (weight, place) in &crowd {
        if eye.project(place.translation).is_some_and(|at| view.contains(at)) {
            totals = std::array::from_fn(|set| totals[set] + weight.0[set]);
            models.insert(weight.1);
        }
    }
    let fits = |&set: &usize| {
        totals[set] <= if set < detail.roughness { EASY_ALLOWANCE } else { ALLOWANCE }
    };
    let finest = if models.len() > MOST_WITH_LIMBS { LIMBLESS } else { 0 };
    detail.roughness = (finest..SETS).find(fits).unwrap_or(SETS - 1);
}
