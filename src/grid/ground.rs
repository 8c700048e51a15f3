//! The open game's board: the cost of each cell, and what stands on it.

use bevy::prelude::*;

use super::{Cell, Grid};
use crate::base::owned::Owned;

/// Keeps [`Ground`] in step with the entities that have a [`Footprint`].
pub fn plugin(app: &mut App) {
    app.add_observer(occupy).add_observer(vacate);
}

#[derive(Resource, Clone, Debug)]
pub struct Ground {
    /// `None` where nobody can walk.
    costs: Grid<Option<u32>>,
    occupants: Grid<Option<Entity>>,
}

impl Ground {
    /// Each cost is at least 1.
    pub fn new(costs: Grid<Option<u32>>) -> Self {
        Self { occupants: costs.map(|_| None), costs }
    }

    pub fn width(&self) -> i32 {
        self.costs.width()
    }

    pub fn height(&self) -> i32 {
        self.costs.height()
    }

    /// `None` off the board, where it is blocked, and where something stands.
    pub fn cost(&self, cell: Cell) -> Option<u32> {
        self.costs.get(cell).copied().flatten().filter(|_| self.occupant(cell).is_none())
    }

    pub fn occupant(&self, cell: Cell) -> Option<Entity> {
        self.occupants.get(cell).copied().flatten()
    }
}

/// Blocks a cell for as long as the entity exists.
#[derive(Component, Clone, Copy, Debug)]
#[component(immutable)]
#[require(Owned)]
pub struct Footprint(pub Cell);

fn occupy(added: On<Add, Footprint>, footprints: Query<&Footprint>, ground: If<ResMut<Ground>>) {
    set_occupant(ground.0, footprints.get(added.entity).ok(), Some(added.entity));
}

fn vacate(
    removed: On<Remove, Footprint>,
    footprints: Query<&Footprint>,
    ground: If<ResMut<Ground>>,
) {
    set_occupant(ground.0, footprints.get(removed.entity).ok(), None);
}

fn set_occupant(
    mut ground: ResMut<Ground>,
    footprint: Option<&Footprint>,
    occupant: Option<Entity>,
) {
    if let Some(place) = footprint.and_then(|footprint| ground.occupants.get_mut(footprint.0)) {
        *place = occupant;
    }
}
