//! A hero or a monster on the board.

use serde::{Deserialize, Serialize};

use super::{Ability, Aspect, Condition, Hero, Kind, Known, Passive, Power};
use crate::{grid::Cell, t};

/// Rises in order of appearance, the heroes first.
pub type FigureId = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub id: FigureId,
    pub role: Role,
    pub cell: Cell,
    pub health: i32,
    pub most_health: i32,
    pub conditions: Vec<Condition>,
    /// The abilities and tactics that are not ready, by id, and for how many more turns.
    pub resting: Vec<(String, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    Hero(Hero),
    Monster {
        kind: Known<Kind>,
        name: String,
        /// It acts on this hero's turn.
        revealed_by: FigureId,
        /// The objective asks for its death.
        is_marked: bool,
    },
}

impl Figure {
    pub(super) fn new(id: FigureId, role: Role, cell: Cell, health: i32) -> Self {
        Self {
            id,
            role,
            cell,
            health,
            most_health: health,
            conditions: Vec::new(),
            resting: Vec::new(),
        }
    }

    pub fn hero(&self) -> Option<&Hero> {
        match &self.role {
            Role::Hero(hero) => Some(hero),
            Role::Monster { .. } => None,
        }
    }

    pub fn kind(&self) -> Option<Known<Kind>> {
        match self.role {
            Role::Hero(_) => None,
            Role::Monster { kind, .. } => Some(kind),
        }
    }

    pub fn is_hero(&self) -> bool {
        self.hero().is_some()
    }

    pub fn is_marked(&self) -> bool {
        matches!(self.role, Role::Monster { is_marked: true, .. })
    }

    pub fn name(&self) -> &str {
        match &self.role {
            Role::Hero(Hero { name, .. }) | Role::Monster { name, .. } => name,
        }
    }

    /// The id of a hero's class or a monster's kind, which also names its model.
    pub fn kind_id(&self) -> &'static str {
        match &self.role {
            Role::Hero(hero) => &hero.class.get().id,
            Role::Monster { kind, .. } => &kind.get().id,
        }
    }

    pub fn kind_title(&self) -> String {
        t!(&format!("dungeon-kind-{}", self.kind_id()))
    }

    pub fn abilities(&self) -> &[Known<Ability>] {
        self.hero().map_or(&[], |hero| &hero.abilities)
    }

    pub fn has(&self, passive: Passive) -> bool {
        self.abilities()
            .iter()
            .any(|ability| matches!(ability.power, Power::Passive(own) if own == passive))
    }

    pub fn armour(&self) -> i32 {
        self.change_to(Aspect::Armour)
            + match &self.role {
                Role::Hero(hero) => hero.attributes().armour,
                Role::Monster { kind, .. } => kind.armour,
            }
    }

    /// A monster has none of its own: moving is part of its tactics.
    pub fn speed(&self) -> u32 {
        self.hero().map_or(0, |hero| {
            (hero.attributes().speed + self.change_to(Aspect::Speed)).max(1) as u32
        })
    }

    pub fn change_to(&self, aspect: Aspect) -> i32 {
        self.conditions
            .iter()
            .filter(|condition| condition.on == aspect)
            .map(|condition| condition.amount)
            .sum()
    }

    pub fn is_stunned(&self) -> bool {
        self.conditions.iter().any(|condition| condition.on == Aspect::Stun)
    }

    /// The turns until an ability or a tactic is ready again.
    pub fn wait_for(&self, id: &str) -> u32 {
        self.resting.iter().find(|(resting, _)| resting == id).map_or(0, |(_, turns)| *turns)
    }

    pub(super) fn rest(&mut self, id: &str, turns: u32) {
        if turns > 0 {
            self.resting.push((id.to_owned(), turns));
        }
    }

    /// The same condition again does not add up, but begins anew.
    pub(super) fn take_on(&mut self, condition: Condition) {
        self.conditions.retain(|old| (old.on, old.amount) != (condition.on, condition.amount));
        self.conditions.push(condition);
    }

    pub(super) fn count_down(&mut self) {
        let goes_on = |turns: &mut u32| {
            *turns = turns.saturating_sub(1);
            *turns > 0
        };
        self.conditions.retain_mut(|condition| goes_on(&mut condition.turns));
        self.resting.retain_mut(|(_, turns)| goes_on(turns));
    }
}
