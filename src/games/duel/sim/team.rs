//! A team: who leads it, what it has to fight with, and how it has done.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Content, Control, Entrant, Supply};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Team {
    /// Empty for a team that goes by its kind; show [`Self::title`].
    pub name: String,
    pub kind: String,
    pub control: Control,
    /// It never gets a turn, like the dummies of a mission.
    pub is_passive: bool,
    pub weapon: String,
    pub arsenal: BTreeMap<String, Supply>,
    /// The id of the fighter that had its last turn.
    pub last_fighter: Option<usize>,
    pub last_power: Option<f32>,
    pub tally: Tally,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub shots: u32,
    pub hits: u32,
    pub self_hits: u32,
    pub damage: u32,
    pub kills: u32,
}

impl Team {
    /// It has no weapon in hand until the match is assembled.
    pub fn new(entrant: &Entrant, arsenal: BTreeMap<String, Supply>) -> Self {
        Self {
            name: entrant.name.clone(),
            kind: entrant.kind.clone(),
            control: entrant.control.clone(),
            is_passive: false,
            weapon: String::new(),
            arsenal,
            last_fighter: None,
            last_power: None,
            tally: default(),
        }
    }

    /// What it is called on screen.
    pub fn title(&self) -> String {
        Entrant { name: self.name.clone(), ..Entrant::new(&self.kind, Control::Person) }.title()
    }

    pub fn is_person(&self) -> bool {
        self.control == Control::Person
    }

    pub fn supply(&self, weapon: &str) -> Supply {
        self.arsenal.get(weapon).copied().unwrap_or(Supply::Left(0))
    }

    pub fn has(&self, weapon: &str) -> bool {
        self.supply(weapon) != Supply::Left(0)
    }

    pub(super) fn spend(&mut self, weapon: &str) {
        if let Some(Supply::Left(count)) = self.arsenal.get_mut(weapon) {
            *count = count.saturating_sub(1);
        }
    }

    pub(super) fn gain(&mut self, weapon: &str) {
        if let Supply::Left(count) = self.supply(weapon) {
            self.arsenal.insert(weapon.to_owned(), Supply::Left(count.saturating_add(1)));
        }
    }

    /// Takes the first weapon of the menu that it has, and an endless one if it can.
    pub(super) fn rearm(&mut self, content: &Content) {
        let best = content.weapons.iter().min_by_key(|weapon| {
            (!self.has(&weapon.id), weapon.is_tool(), self.supply(&weapon.id) != Supply::Endless)
        });
        self.weapon = best.map(|weapon| weapon.id.clone()).unwrap_or_default();
    }
}
