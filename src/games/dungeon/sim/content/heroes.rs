//! Peoples, classes, and the heroes made of them.

use serde::{Deserialize, Serialize};

use super::{Ability, Breed, Known};

pub const ABILITIES_OF_A_HERO: usize = 5;
pub const LONGEST_NAME: usize = 16;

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
    pub opposed_by: Breed,
    /// More than half are attacks, so any five hold one.
    pub abilities: Vec<Known<Ability>>,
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

    pub fn model(&self) -> String {
        format!("hero-{}-{}", self.people.id, self.class.id)
    }

    /// It has a name, and five different abilities of its class.
    pub fn is_possible(&self) -> bool {
        let of_its_class =
            self.class.abilities.iter().filter(|ability| self.abilities.contains(ability)).count();
        !self.name.trim().is_empty()
            && self.name.chars().count() <= LONGEST_NAME
            && self.abilities.len() == ABILITIES_OF_A_HERO
            && of_its_class == ABILITIES_OF_A_HERO
    }
}
