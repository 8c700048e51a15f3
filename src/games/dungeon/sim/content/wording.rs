//! The names of all content, and descriptions made from its numbers so that they cannot go stale.

use super::{
    Ability, Aspect, Attack, Boon, Breed, Class, Condition, Deed, Event, Hazard, Kind, Passive,
    People, Power, Tactic, Treasure, Utility,
};
use crate::t;

fn named(group: &str, id: &str) -> String {
    t!(&format!("dungeon-{group}-{id}"))
}

fn detail(id: &str, amount: i32) -> String {
    t!(&format!("dungeon-detail-{id}"), amount = amount)
}

fn detail_if_any(id: &str, amount: i32) -> Option<String> {
    (amount != 0).then(|| detail(id, amount))
}

fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn with_rest(details: String, every: u32) -> String {
    sentences([Some(details), (every > 1).then(|| t!("dungeon-detail-every", turns = every))])
}

impl People {
    pub fn title(&self) -> String {
        named("people", &self.id)
    }
}

impl Class {
    pub fn title(&self) -> String {
        named("kind", &self.id)
    }

    pub fn about(&self) -> String {
        named("about", &self.id)
    }
}

impl Kind {
    pub fn title(&self) -> String {
        named("kind", &self.id)
    }

    pub fn about(&self) -> String {
        named("about", &self.id)
    }
}

impl Breed {
    pub fn title(self) -> String {
        match self {
            Self::Brute => t!("dungeon-breed-brute"),
            Self::Stalker => t!("dungeon-breed-stalker"),
            Self::Hexer => t!("dungeon-breed-hexer"),
        }
    }
}

impl Tactic {
    pub fn title(&self) -> String {
        named("tactic", &self.id)
    }

    pub fn details(&self) -> String {
        let moves = |advance: u32| detail_if_any("advances", advance as i32);
        let details = match self.deed {
            Deed::Charge { advance, attack } | Deed::Skirmish { advance, attack } => {
                sentences([moves(advance), Some(attack.details())])
            }
            Deed::Raid { advance, attack, retreat } => sentences([
                moves(advance),
                Some(attack.details()),
                Some(detail("retreats", retreat as i32)),
            ]),
            Deed::Rouse(condition) => t!("dungeon-detail-rouses", details = condition.details()),
            Deed::Approach { advance } => detail("advances", advance as i32),
            Deed::Mend { health, .. } => detail("mends", health),
            Deed::Summon { ref kind, .. } => {
                t!("dungeon-detail-summons", kind = named("kind", kind))
            }
        };
        with_rest(details, self.every)
    }
}

impl Ability {
    pub fn title(&self) -> String {
        named("ability", &self.id)
    }

    pub fn details(&self) -> String {
        let details = match self.power {
            Power::Attack(attack) => attack.details(),
            Power::Utility(utility) => utility.details(),
            Power::Passive(passive) => t!("dungeon-detail-passive", details = passive.details()),
        };
        with_rest(details, self.every)
    }
}

impl Attack {
    fn details(self) -> String {
        let Self { damage, bonus, range, .. } = self;
        sentences([
            Some(t!("dungeon-detail-attack", damage = damage, bonus = bonus, range = range)),
            self.sweeps.then(|| t!("dungeon-detail-sweeps")),
            (self.radius > 0).then(|| t!("dungeon-detail-area")),
            self.pierces.then(|| t!("dungeon-detail-pierces")),
            detail_if_any("grazes", self.grazes),
            detail_if_any("finishes", self.finishes),
            detail_if_any("drains", self.drains),
            detail_if_any("pushes", self.pushes as i32),
            self.inflicts.map(|condition| match condition.on {
                Aspect::Stun => t!("dungeon-detail-stuns"),
                _ => t!("dungeon-detail-inflicts", details = condition.details()),
            }),
        ])
    }
}

impl Utility {
    fn details(self) -> String {
        sentences([
            self.roll.map(|roll| t!("dungeon-detail-roll", roll = roll)),
            detail_if_any("heals", self.heals),
            self.grants.map(Condition::details),
            self.cleanses.then(|| t!("dungeon-detail-cleanses")),
            self.recharges.then(|| t!("dungeon-detail-recharges")),
        ])
    }
}

impl Passive {
    fn details(self) -> String {
        match self {
            Self::Frenzy => t!("dungeon-detail-frenzy"),
            Self::ThirdAction => t!("dungeon-detail-third-action"),
            Self::FreeUtilities => t!("dungeon-detail-free-utilities"),
            Self::Quickened => t!("dungeon-detail-quickened"),
            Self::Always(on, amount) => {
                t!("dungeon-detail-always", condition = Condition { on, amount, turns: 0 }.title())
            }
            Self::Riposte(amount) => detail("riposte", amount),
            Self::Keen(amount) => detail("keen", amount),
            Self::Leech(amount) => detail("leech", amount),
            Self::Scholar(amount) => detail("scholar", amount),
            Self::Desperate(amount) => detail("desperate", amount),
        }
    }
}

impl Condition {
    /// Such as "Armour -2".
    pub fn title(self) -> String {
        let amount = format!("{:+}", self.amount);
        match self.on {
            Aspect::Armour => t!("dungeon-condition-armour", amount = amount),
            Aspect::Speed => t!("dungeon-condition-speed", amount = amount),
            Aspect::Aim => t!("dungeon-condition-aim", amount = amount),
            Aspect::Might => t!("dungeon-condition-might", amount = amount),
            Aspect::Health => t!("dungeon-condition-health", amount = amount),
            Aspect::Stun => t!("dungeon-stunned"),
        }
    }

    pub fn details(self) -> String {
        t!("dungeon-detail-lasting", condition = self.title(), turns = self.turns)
    }

    /// For one that a figure bears. Its `turns` include the turn that the bearer is taking.
    pub fn time_left(self, is_acting: bool) -> String {
        match is_acting {
            true => t!("dungeon-lasts-from-now", turns = self.turns.saturating_sub(1)),
            false => t!("dungeon-lasts", turns = self.turns),
        }
    }
}

impl Hazard {
    pub fn title(&self) -> String {
        named("hazard", &self.id)
    }

    pub fn details(&self) -> String {
        self.event.details()
    }
}

impl Treasure {
    pub fn title(&self) -> String {
        named("treasure", &self.id)
    }

    pub fn details(&self) -> String {
        match self.boon {
            Boon::Now(event) => event.details(),
            Boon::Lasting(passive) => t!("dungeon-detail-kept", details = passive.details()),
        }
    }
}

impl Event {
    fn details(self) -> String {
        let event = |id: &str, amount: i32| t!(&format!("dungeon-event-{id}"), amount = amount);
        match self {
            Self::Heal(amount) => detail("heals", amount),
            Self::Harm(amount) => event("harm", amount),
            Self::HealAll(amount) => event("heal-all", amount),
            Self::HarmAll(amount) => event("harm-all", amount),
            Self::Affect(condition) => condition.details(),
            Self::Cleanse => t!("dungeon-detail-cleanses"),
            Self::Fortify(amount) => event("fortify", amount),
            Self::Experience(amount @ ..0) => event("forget", -amount),
            Self::Experience(amount) => event("experience", amount),
            Self::Recharge => t!("dungeon-event-recharge"),
            Self::Torch(turns @ ..0) => event("torch-shorter", -turns),
            Self::Torch(turns) => event("torch-longer", turns),
            Self::Treasure => t!("dungeon-event-treasure"),
            Self::Smite(amount) => event("smite", amount),
            Self::MendMonsters(amount) => event("mend-monsters", amount),
            Self::AffectMonsters(condition) => {
                t!("dungeon-event-monsters", details = condition.details())
            }
            Self::Ambush => t!("dungeon-event-ambush"),
        }
    }
}
