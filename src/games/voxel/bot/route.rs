//! A way to a block: by walking, swimming, dropping, and digging stairs and tunnels.

use bevy::prelude::*;
use pathfinding::directed::astar::astar;

use super::job::Scene;
use crate::games::voxel::sim::{Bounds, Yield, dig_ticks};

const WAYS: [IVec3; 4] = [IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z];
/// About what a step takes, and turning to a block, in ticks.
const STEP_TICKS: u32 = 22;
const AIM_TICKS: u32 = 10;
/// More than a block of tunnel takes, so that the search heads for its goal and ends soon.
const GUESS_TICKS: u32 = 130;
const MOST_PLACES: u32 = 3000;

/// Whether a body with its feet in one cell is well placed to dig the other.
pub(super) fn is_at_hand(feet: IVec3, target: IVec3) -> bool {
    steps_left(feet, target) == 0
}

fn steps_left(feet: IVec3, target: IVec3) -> u32 {
    let way = target - feet;
    (way - way.clamp(IVec3::NEG_ONE, IVec3::new(1, 4, 1))).abs().element_sum() as u32
}

/// The cells that must be open for one step, from the top down.
pub(super) fn passage(from: IVec3, to: IVec3) -> impl Iterator<Item = IVec3> {
    let overhead = (to.y > from.y).then_some(from + IVec3::Y * 2);
    overhead.into_iter().chain((to.y..=from.y.max(to.y) + 1).rev().map(move |y| to.with_y(y)))
}

impl Scene<'_> {
    /// The cell that the feet are in; for a swimmer, the water at the surface.
    pub(super) fn place_now(&self) -> IVec3 {
        let mut cell = self.player.cell();
        while self.terrain.is_water(cell + IVec3::Y) {
            cell.y += 1;
        }
        cell
    }

    /// The places to stand in, from this one on, all of them in `area`.
    pub(super) fn route(&self, target: IVec3, area: Bounds) -> Option<Vec<IVec3>> {
        let mut places = 0;
        let onward = |&from: &IVec3| {
            places += 1;
            let steps = self.steps(from).take_while(|_| places <= MOST_PLACES);
            let steps = steps.filter(|&to| area.contains(to));
            steps.filter_map(|to| Some((to, self.step_ticks(from, to)?))).collect::<Vec<_>>()
        };
        let guess = |&feet: &IVec3| steps_left(feet, target) * GUESS_TICKS;
        astar(&self.place_now(), onward, guess, |&feet| is_at_hand(feet, target)).map(|way| way.0)
    }

    /// Whether digging it would let no water in.
    pub(super) fn is_dry(&self, cell: IVec3) -> bool {
        !WAYS.into_iter().chain([IVec3::Y]).any(|way| self.terrain.is_water(cell + way))
    }

    fn steps(&self, from: IVec3) -> impl Iterator<Item = IVec3> {
        let terrain = self.terrain;
        let landing = move |mut cell: IVec3| {
            while cell.y > 0 && !terrain.is_water(cell) && !terrain.is_solid(cell - IVec3::Y) {
                cell.y -= 1;
            }
            cell
        };
        let down = move |cell: IVec3| Some(cell - IVec3::Y).filter(|&c| terrain.is_solid(c));
        let beside = WAYS.map(|way| from + way).into_iter().flat_map(move |next| {
            let up = terrain.is_solid(next).then_some(next + IVec3::Y);
            [Some(landing(next)), up, down(next).map(landing)]
        });
        beside.chain([down(from).map(landing)]).flatten()
    }

    /// `None` if the step would go under water, or through what cannot be dug.
    fn step_ticks(&self, from: IVec3, to: IVec3) -> Option<u32> {
        let ticks = |cell: IVec3| {
            let block = self.terrain.get(cell);
            let kind = &self.terrain.blocks()[block];
            if !kind.solid {
                return (cell == to || !self.terrain.is_water(cell)).then_some(0);
            }
            let ticks = dig_ticks(self.terrain, self.tuning, self.pack, block).ok()?;
            (kind.yields != Yield::Nothing && self.is_dry(cell)).then_some(ticks + AIM_TICKS)
        };
        Some(STEP_TICKS + passage(from, to).map(ticks).sum::<Option<u32>>()?)
    }
}
