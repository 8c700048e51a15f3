//! A hero, a monster or the captive on the board.

use serde::{Deserialize, Serialize};

use super::{Ability, Aspect, Boon, Condition, Hero, Kind, Known, Passive, Power, Treasure};
use crate::{grid::Cell, t};

/// Rises in order of appearance, the heroes first.
pub type FigureId = u32;

const CAPTIVE_ARMOUR: i32 = 14;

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
    /// Those that last.
    pub treasures: Vec<Known<Treasure>>,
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
        experience: i32,
        /// Added to its rolls.
        aim: i32,
    },
    Captive {
        name: String,
        /// The hero who freed them.
        follows: Option<FigureId>,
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
            treasures: Vec::new(),
        }
    }

    pub fn hero(&self) -> Option<&Hero> {
        match &self.role {
            Role::Hero(hero) => Some(hero),
            _ => None,
        }
    }

    pub fn kind(&self) -> Option<Known<Kind>> {
        match self.role {
            Role::Monster { kind, .. } => Some(kind),
            _ => None,
        }
    }

    pub fn is_hero(&self) -> bool {
        self.hero().is_some()
    }

    pub fn is_monster(&self) -> bool {
        self.kind().is_some()
    }

    /// A captive who is not yet freed, and whom monsters leave alone.
    pub fn is_bound(&self) -> bool {
        matches!(self.role, Role::Captive { follows: None, .. })
    }

    /// The hero whom a captive follows.
    pub fn leader(&self) -> Option<FigureId> {
        if let Role::Captive { follows, .. } = self.role { follows } else { None }
    }

    /// At half health or less.
    pub fn is_bloodied(&self) -> bool {
        2 * self.health <= self.most_health
    }

    /// What its death gives the party.
    pub fn experience(&self) -> i32 {
        if let Role::Monster { experience, .. } = self.role { experience } else { 0 }
    }

    pub fn is_marked(&self) -> bool {
        matches!(self.role, Role::Monster { is_marked: true, .. })
    }

    pub fn name(&self) -> &str {
        match &self.role {
            Role::Hero(Hero { name, .. })
            | Role::Monster { name, .. }
            | Role::Captive { name, .. } => name,
        }
    }

    /// The id of a hero's class or a monster's kind.
    pub fn kind_id(&self) -> &'static str {
        match &self.role {
            Role::Hero(hero) => &hero.class.get().id,
            Role::Monster { kind, .. } => &kind.get().id,
            Role::Captive { .. } => "captive",
        }
    }

    pub fn model(&self) -> String {
        self.hero().map_or_else(|| self.kind_id().to_owned(), Hero::model)
    }

    pub fn kind_title(&self) -> String {
        t!(&format!("dungeon-kind-{}", self.kind_id()))
    }

    pub fn abilities(&self) -> &[Known<Ability>] {
        self.hero().map_or(&[], |hero| &hero.abilities)
    }

    /// Those of its abilities and its treasures.
    pub fn passives(&self) -> impl Iterator<Item = Passive> {
        let learnt = self.abilities().iter().filter_map(|ability| match ability.power {
            Power::Passive(passive) => Some(passive),
            _ => None,
        });
        learnt.chain(self.treasures.iter().filter_map(|treasure| match treasure.boon {
            Boon::Lasting(passive) => Some(passive),
            Boon::Now(_) => None,
        }))
    }

    pub fn has(&self, passive: Passive) -> bool {
        self.passives().any(|own| own == passive)
    }

    pub(super) fn sum_of(&self, amount: impl Fn(Passive) -> i32) -> i32 {
        self.passives().map(amount).sum()
    }

    pub fn armour(&self) -> i32 {
        self.change_to(Aspect::Armour)
            + match &self.role {
                Role::Hero(hero) => hero.attributes().armour,
                Role::Monster { kind, .. } => kind.armour,
                Role::Captive { .. } => CAPTIVE_ARMOUR,
            }
    }

    /// A monster has none of its own: moving is part of its tactics.
    pub fn speed(&self) -> u32 {
        self.hero().map_or(0, |hero| {
            (hero.attributes().speed + self.change_to(Aspect::Speed)).max(1) as u32
        })
    }

    /// How far a monster walks where its tactic says `advance`.
    pub fn stride(&self, advance: u32) -> u32 {
        advance.saturating_add_signed(self.change_to(Aspect::Speed))
    }

    /// By its conditions and its passives.
    pub fn change_to(&self, aspect: Aspect) -> i32 {
        let conditions = self.conditions.iter().filter(|condition| condition.on == aspect);
        let always = |passive| match passive {
            Passive::Always(on, amount) if on == aspect => amount,
            _ => 0,
        };
        conditions.map(|condition| condition.amount).sum::<i32>() + self.sum_of(always)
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

    /// The same condition again does not add up: the longer of the two stays.
    pub(super) fn take_on(&mut self, condition: Condition) {
        let is_same =
            |old: &&mut Condition| (old.on, old.amount) == (condition.on, condition.amount);
        match self.conditions.iter_mut().find(is_same) {
            Some(old) => old.turns = old.turns.max(condition.turns),
            None => self.conditions.push(condition),
        }
    }

    pub(super) fn cleanse(&mut self) {
        self.conditions.retain(|condition| condition.helps());
    }

    /// Only attacks, or a utility could recharge itself without end.
    pub(super) fn recharge(&mut self) {
        self.resting
            .retain(|(id, _)| Known::<Ability>::find(id).is_none_or(|it| it.attack().is_none()));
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
