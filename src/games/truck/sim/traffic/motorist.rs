//! Any vehicle that the computer drives, and the speeds that it picks with or without a body.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Course, LANE, Leg, VERGE, driver::Mind};
use crate::{
    base::{chance::Chance, clock::TICK_SECONDS, fault::Fault},
    games::truck::sim::{Network, TruckKind, vetting::within},
};

/// Less than this many metres is no headway.
const HEADWAY: f32 = 6.0;
/// Others wait this long behind one that stands, before they drive round it.
const PATIENCE_SECONDS: f32 = 12.0;
/// It draws in to the verge over this many metres.
const DRAWING_IN: f32 = 20.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in super::super) struct Temper {
    /// The share of its top speed that it drives at.
    pace: f32,
    /// The share of its grip that it uses in a bend.
    cornering: f32,
    /// It overtakes in smaller gaps, and gives way only to those already in a junction.
    pub is_bold: bool,
}

impl Temper {
    pub fn calm(pace: f32) -> Self {
        Self { pace, cornering: 0.42, is_bold: false }
    }

    pub fn racing(pace: f32) -> Self {
        Self { pace, cornering: (0.72 * pace * pace).min(0.8), is_bold: true }
    }

    /// A pace above 1 takes the same upgrades that the player can buy.
    pub fn engine_level(&self) -> u32 {
        [0.98, 1.02, 1.06].into_iter().filter(|&pace| self.pace > pace).count() as u32
    }
}

#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub struct Motorist {
    /// Stays the same when the entity is replaced, and orders whatever needs an order.
    pub id: u32,
    /// An id of `trucks.ron`.
    pub kind: String,
    pub(in super::super) kilograms: u32,
    pub(in super::super) temper: Temper,
    pub(in super::super) course: Course,
    /// It stops on the verge this many metres before the end of its way.
    pub(in super::super) parks: Option<f32>,
    /// Metres to the right of the centre line.
    pub(in super::super) right: f32,
    pub(super) speed: f32,
    pub(super) mind: Mind,
    /// It is near enough for a body, and waits for room for one.
    pub(super) is_crowded: bool,
    /// How far along it last made headway, and the ticks since.
    pub(super) headway: (f32, u32),
}

impl Motorist {
    pub(super) fn new(id: u32, kind: &str, course: Course, temper: Temper) -> Self {
        Self {
            id,
            kind: kind.to_owned(),
            kilograms: 0,
            temper,
            headway: (course.along, 0),
            course,
            parks: None,
            right: LANE,
            speed: 0.0,
            mind: Mind { lane: LANE, ..default() },
            is_crowded: false,
        }
    }

    /// Refuses numbers from a save that no game could have reached.
    pub(super) fn vet(&self) -> Result<(), Fault> {
        within("id", self.id, 1..=u32::MAX / 2)?;
        within("kilograms", self.kilograms, 0..=100_000)?;
        within("pace", self.temper.pace, 0.01..=2.0)?;
        within("cornering", self.temper.cornering, 0.0..=1.0)?;
        within("headway", self.headway.1, 0..=u32::MAX / 2)?;
        within("stalled_ticks", self.mind.stalled_ticks, 0..=10_000)?;
        within("speed", self.speed, -1000.0..=1000.0)?;
        within("speed", self.mind.speed, -1000.0..=1000.0)?;
        let metres = [self.course.along, self.right, self.mind.lane, self.parks.unwrap_or(0.0)];
        metres.into_iter().try_for_each(|metres| within("course", metres, -1e6..=1e6))
    }

    /// Of its load.
    pub fn kilograms(&self) -> u32 {
        self.kilograms
    }

    pub fn speed(&self) -> f32 {
        self.speed
    }

    /// To the middle of the town that a rival is bound for.
    pub fn metres_left(&self) -> f32 {
        self.course.metres_left()
    }

    /// It waits for a load by the road into a town.
    pub fn is_parked(&self) -> bool {
        self.metres_to_stop().is_some_and(|metres| metres < 2.0)
    }

    pub(in super::super) fn place(&self) -> Vec2 {
        self.course.beside(self.course.along, self.right)
    }

    pub(super) fn seconds_stuck(&self) -> f32 {
        self.headway.1 as f32 * TICK_SECONDS
    }

    pub(super) fn is_patient(&self) -> bool {
        !self.is_parked() && (self.mind.is_giving_way || self.speed > 0.3 || !self.is_desperate())
    }

    pub(super) fn is_desperate(&self) -> bool {
        self.seconds_stuck() > PATIENCE_SECONDS
    }

    /// It has waited long enough to make do with less room.
    pub(super) fn is_hurried(&self) -> bool {
        self.seconds_stuck() > PATIENCE_SECONDS / 2.0
    }

    /// Spreads the drivers' thinking over the ticks.
    pub(super) fn is_due(&self, tick: u64, period: u64) -> bool {
        (tick + u64::from(self.id)).is_multiple_of(period)
    }

    pub(super) fn note_headway(&mut self) {
        self.headway.1 += 1;
        if self.course.along > self.headway.0 + HEADWAY || self.is_parked() {
            self.headway = (self.course.along, 0);
        }
    }

    pub(super) fn metres_to_stop(&self) -> Option<f32> {
        self.parks.map(|short| self.metres_left() - short)
    }

    pub(super) fn home_lane(&self) -> f32 {
        if self.metres_to_stop().is_some_and(|metres| metres < DRAWING_IN) { VERGE } else { LANE }
    }

    /// The deceleration that it plans with, which leaves some in hand.
    pub(super) fn braking(&self, kind: &TruckKind) -> f32 {
        kind.braking(self.kilograms as f32) * if self.temper.is_bold { 0.6 } else { 0.45 }
    }

    /// The speed that the bends and the stop ahead allow on an empty road.
    pub(super) fn free_speed(&self, kind: &TruckKind) -> f32 {
        const STEP: f32 = 6.0;
        let (course, braking) = (&self.course, self.braking(kind));
        let grip = self.temper.cornering * kind.cornering_with(self.kilograms as f32);
        // The engine's governor cuts in just under the top speed.
        let most = kind.top_speed_with(self.temper.engine_level()) - 0.5;
        let cruise = (self.temper.pace * kind.top_speed).min(most);
        let (mut squared, mut metres) = (cruise * cruise, 0.0);
        let mut heading = course.at(course.along - STEP / 2.0).1;
        while 2.0 * braking * (metres - STEP) < squared {
            let next = course.at(course.along + metres + STEP / 2.0).1;
            let bend = grip * STEP / heading.distance(next).max(0.001);
            squared = squared.min(bend + 2.0 * braking * (metres - STEP).max(0.0));
            (heading, metres) = (next, metres + STEP);
        }
        let stop = self.metres_to_stop().map(|metres| super::stopping_speed(metres, 0.5 * braking));
        squared.sqrt().min(stop.unwrap_or(f32::MAX))
    }

    /// From its next choice of roads it takes `legs`, and then any open road but the way back.
    pub(super) fn wander(&mut self, network: &Network, mut legs: Vec<Leg>, chance: &mut Chance) {
        let last = legs.last().copied().unwrap_or(self.course.next_choice(network, self.speed).0);
        let from = last.to(network);
        let roads: Vec<usize> = (network.roads_at(from))
            .filter(|road| !road.is_closed && road.id != last.road)
            .map(|road| road.id)
            .collect();
        legs.push(Leg { road: *chance.pick(&roads).unwrap_or(&last.road), from });
        let before = self.course.along;
        self.course.divert(network, self.speed, legs);
        self.headway.0 += self.course.along - before;
    }

    /// By the shortest open way from its next choice of roads.
    pub(in super::super) fn head_for(
        &mut self,
        network: &Network,
        town: usize,
        chance: &mut Chance,
    ) {
        self.head_through(network, None, town, chance);
    }

    pub(in super::super) fn head_through(
        &mut self,
        network: &Network,
        via: Option<usize>,
        town: usize,
        chance: &mut Chance,
    ) {
        let (mut from, mut legs) =
            (self.course.next_choice(network, self.speed).0.to(network), vec![]);
        for road in network.roads_through(from, via, town) {
            legs.push(Leg { road: road.id, from });
            from = road.other_end(from);
        }
        self.wander(network, legs, chance);
    }

    /// What [`Self::metres_left`] would be after [`Self::head_for`].
    pub(in super::super) fn metres_to(&self, network: &Network, town: usize) -> f32 {
        let (leg, metres) = self.course.next_choice(network, self.speed);
        metres + network.metres(leg.to(network), town) as f32
    }
}
