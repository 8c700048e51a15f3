//! Heroes, abilities, monsters and hazards, as `assets/dungeon/` describes them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Known, Listed};
use crate::{
    base::{content, fault::Fault},
    t,
};

const ABILITIES_OF_A_HERO: usize = 5;
const LONGEST_NAME: usize = 16;

macro_rules! listed {
    ($kind:ty, $file:literal, $id:ident) => {
        impl Listed for $kind {
            fn list() -> Result<&'static [Self], Fault> {
                static LIST: LazyLock<Result<Vec<$kind>, Fault>> =
                    LazyLock::new(|| content::load($file));
                LIST.as_deref().map_err(Fault::clone)
            }

            fn id(&self) -> &str {
                &self.$id
            }
        }
    };
}

listed!(People, "dungeon/peoples.ron", id);
listed!(Class, "dungeon/classes.ron", id);
listed!(Ability, "dungeon/abilities.ron", id);
listed!(Hero, "dungeon/heroes.ron", name);
listed!(Kind, "dungeon/monsters.ron", id);
listed!(Hazard, "dungeon/hazards.ron", id);

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attributes {
    pub health: i32,
    pub armour: i32,
    pub speed: i32,
    /// The health that a fallen hero returns with.
    pub surge: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct People {
    pub id: String,
    /// Added to those of the class.
    attributes: Attributes,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub id: String,
    attributes: Attributes,
    abilities: Vec<Known<Ability>>,
}

/// What a player brings to a game. The listed ones are ready-made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub name: String,
    pub people: Known<People>,
    pub class: Known<Class>,
    pub abilities: Vec<Known<Ability>>,
}

impl Hero {
    pub fn attributes(&self) -> Attributes {
        let (people, class) = (self.people.attributes, self.class.attributes);
        Attributes {
            health: people.health + class.health,
            armour: people.armour + class.armour,
            speed: people.speed + class.speed,
            surge: people.surge + class.surge,
        }
    }

    /// It has a name, and five different abilities of its class.
    pub fn is_possible(&self) -> bool {
        let of_its_class =
            self.class.abilities.iter().filter(|ability| self.abilities.contains(ability)).count();
        (1..=LONGEST_NAME).contains(&self.name.trim().chars().count())
            && self.abilities.len() == ABILITIES_OF_A_HERO
            && of_its_class == ABILITIES_OF_A_HERO
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub id: String,
    /// It can be used once in this many turns.
    #[serde(default)]
    pub every: u32,
    pub power: Power,
}

#[derive(Clone, Copy, Deserialize)]
pub enum Power {
    Attack(Attack),
    Utility(Utility),
    Passive(Passive),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub range: u32,
    /// Also strikes every enemy this near to the target.
    #[serde(default)]
    pub radius: u32,
    /// Strikes every enemy in range instead.
    #[serde(default)]
    pub sweeps: bool,
    pub bonus: i32,
    pub damage: i32,
    #[serde(default)]
    pub inflicts: Option<Condition>,
    pub look: Look,
}

/// How an attack is shown; no rule reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Look {
    Blade,
    Smash,
    Bite,
    Arrow,
    Spark,
    Fire,
    Frost,
    Web,
    Hex,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Utility {
    /// It works only on a roll of at least this.
    pub roll: Option<i32>,
    pub heals: i32,
    pub grants: Option<Condition>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Passive {
    /// The first kill of a turn gives back its action and its attack.
    Frenzy,
    ThirdAction,
    FreeUtilities,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    pub on: Aspect,
    #[serde(default)]
    pub amount: i32,
    /// Counts down whenever its bearer's turn ends.
    pub turns: u32,
}

impl Condition {
    /// Such as "Armour -2".
    pub fn title(self) -> String {
        let amount = format!("{:+}", self.amount);
        match self.on {
            Aspect::Armour => t!("dungeon-condition-armour", amount = amount),
            Aspect::Speed => t!("dungeon-condition-speed", amount = amount),
            Aspect::Aim => t!("dungeon-condition-aim", amount = amount),
            Aspect::Stun => t!("dungeon-stunned"),
        }
    }
}

/// What a condition changes, for better or worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aspect {
    Armour,
    Speed,
    Aim,
    /// A stunned monster loses its turn.
    Stun,
}

/// A kind of monster, with the numbers that a lone hero meets.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    pub id: String,
    pub health: i32,
    pub armour: i32,
    pub experience: i32,
    #[serde(default)]
    pub is_boss: bool,
    pub names: Vec<String>,
    /// It uses the first that applies.
    pub tactics: Vec<Tactic>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tactic {
    pub id: String,
    #[serde(default)]
    pub every: u32,
    pub deed: Deed,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Deed {
    /// Walks up to `advance` squares to where the attack reaches a hero, as few as it can.
    Charge {
        advance: u32,
        attack: Attack,
    },
    /// The same, but to as far from the hero as the attack allows.
    Skirmish {
        advance: u32,
        attack: Attack,
    },
    Approach {
        advance: u32,
    },
    /// Heals the most wounded other monster in range.
    Mend {
        range: u32,
        health: i32,
    },
    /// Calls a monster to its side while a hero is in range and none of that kind is about.
    Summon {
        range: u32,
        kind: String,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    pub id: String,
    pub event: Event,
}

#[derive(Clone, Copy, Deserialize)]
pub enum Event {
    Heal(i32),
    Harm(i32),
    Affect(Condition),
    Experience(i32),
    /// Every ability of the hero is ready again.
    Recharge,
    /// Harms every monster.
    Smite(i32),
    /// A monster appears near the hero.
    Ambush,
}

impl Hazard {
    pub fn helps(&self) -> bool {
        match self.event {
            Event::Harm(_) | Event::Ambush => false,
            Event::Affect(condition) => condition.amount > 0,
            Event::Heal(_) | Event::Experience(_) | Event::Recharge | Event::Smite(_) => true,
        }
    }
}
