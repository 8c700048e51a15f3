//! Heroes, abilities, monsters, hazards and treasures, as `assets/dungeon/` describes them.

mod abilities;
mod cards;
mod difficulties;
mod heroes;
mod monsters;
mod wording;

use std::sync::LazyLock;

pub use self::{
    abilities::{Ability, Aspect, Attack, Condition, Look, Passive, Power, Utility},
    cards::{Boon, Event, Hazard, Treasure},
    difficulties::Difficulty,
    heroes::{ABILITIES_OF_A_HERO, Attributes, Class, Hero, LONGEST_NAME, People},
    monsters::{Breed, Deed, Kind, Tactic},
};
pub use crate::base::known::{Known, Listed};
use crate::base::{content, fault::Fault};

macro_rules! listed {
    ($kind:ty, $file:literal, $id:ident) => {
        impl Listed for $kind {
            const UNKNOWN: &'static str = "dungeon-fault-unknown";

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
listed!(Treasure, "dungeon/treasures.ron", id);
listed!(Difficulty, "dungeon/difficulties.ron", id);
