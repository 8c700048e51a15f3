//! The places that a fighter can reach on the ground as it now is, and the A* routes between them.
//! Trying a move is dear and following a known one cheap, so only the trying is spread over ticks.

use std::collections::BTreeMap;

use bevy::prelude::*;
use pathfinding::prelude::{astar, dijkstra_reach};
use serde::{Deserialize, Serialize};

use super::moves::{LEG, Moves};
use crate::games::duel::sim::Side;

/// Ticks added to a jump's own, for the run-up and the risk.
const JUMP_TOLL: u32 = 20;
/// No move gains a unit of width in fewer ticks, which keeps A*'s estimate from being too high.
const TICKS_A_UNIT: f32 = 12.0;

/// Places in one cell count as one.
pub type Cell = (i32, i32);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Place {
    pub at: Vec2,
    /// How long it takes to get here from the start.
    pub ticks: u32,
    legs: Vec<Leg>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Leg {
    pub is_jump: bool,
    pub side: Side,
    to: Cell,
    ticks: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Survey {
    places: BTreeMap<Cell, Place>,
    /// Places whose moves are still to be tried.
    frontier: Vec<Cell>,
    /// In ticks from the start.
    horizon: u32,
}

fn cell(at: Vec2) -> Cell {
    ((2.0 * at.x / LEG).round() as i32, (at.y / LEG).round() as i32)
}

impl Survey {
    pub fn new(from: Vec2, horizon: u32) -> Self {
        let start = (cell(from), Place { at: from, ticks: 0, legs: Vec::new() });
        Self { frontier: vec![start.0], places: BTreeMap::from([start]), horizon }
    }

    /// Tries the moves from the nearest untried place, and returns whether there was one.
    pub fn widen(&mut self, moves: &mut Moves) -> bool {
        let untried = self.frontier.iter().enumerate();
        let nearest = untried
            .filter_map(|(index, &key)| Some((index, key, self.places.get(&key)?)))
            .min_by_key(|(.., place)| place.ticks)
            .filter(|(.., place)| place.ticks < self.horizon);
        let Some((index, here, &Place { at, ticks: so_far, .. })) = nearest else { return false };
        self.frontier.swap_remove(index);
        let mut legs = Vec::new();
        let sides = [Side::Left, Side::Right].into_iter();
        for (side, is_jump) in sides.flat_map(|side| [(side, false), (side, true)]) {
            let arrival = if is_jump { moves.jump(at, side) } else { moves.walk(at, side) };
            let Some((end, ticks)) = arrival.filter(|&(end, _)| cell(end) != here) else {
                continue;
            };
            let (to, ticks) = (cell(end), ticks + if is_jump { JUMP_TOLL } else { 0 });
            let place = self.places.entry(to).or_insert_with(|| {
                self.frontier.push(to);
                Place { at: end, ticks: u32::MAX, legs: Vec::new() }
            });
            place.ticks = place.ticks.min(so_far + ticks);
            legs.push(Leg { is_jump, side, to, ticks });
        }
        self.places.entry(here).and_modify(|place| place.legs = legs);
        true
    }

    /// The places within so many ticks of the start, the soonest reached first.
    pub fn within(&self, ticks: u32) -> Vec<&Place> {
        let mut places: Vec<_> = self.places.values().filter(|it| it.ticks <= ticks).collect();
        places.sort_by_key(|place| place.ticks);
        places
    }

    pub fn nearest(&self, to: Vec2) -> Option<&Place> {
        let gap = |place: &Place| place.at.distance_squared(to);
        self.places.values().min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// The places within so many ticks of one of them.
    pub fn around(&self, from: Vec2, ticks: u32) -> Vec<Vec2> {
        let Some(start) = self.nearest(from) else { return vec![from] };
        dijkstra_reach(&cell(start.at), |key| self.neighbours(key))
            .take_while(|reached| reached.total_cost <= ticks)
            .filter_map(|reached| Some(self.places.get(&reached.node)?.at))
            .collect()
    }

    /// The first leg of the quickest route, and where it ends.
    pub fn first_leg(&self, from: &Place, goal: &Place) -> Option<(Leg, Vec2)> {
        let goal = cell(goal.at);
        let estimate =
            |key: &Cell| (key.0.abs_diff(goal.0) as f32 * LEG / 2.0 * TICKS_A_UNIT) as u32;
        let (route, _) =
            astar(&cell(from.at), |key| self.neighbours(key), estimate, |key| *key == goal)?;
        let next = route.get(1)?;
        let leg = from.legs.iter().filter(|leg| leg.to == *next).min_by_key(|leg| leg.ticks)?;
        Some((*leg, self.places.get(next)?.at))
    }

    fn neighbours(&self, key: &Cell) -> impl Iterator<Item = (Cell, u32)> + use<'_> {
        let legs = self.places.get(key).into_iter().flat_map(|place| &place.legs);
        legs.map(|leg| (leg.to, leg.ticks))
    }
}
