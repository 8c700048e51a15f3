//! Heroes, abilities, monsters and hazards, as `assets/dungeon/` describes them.

mod abilities;
mod hazards;
mod heroes;
mod known;
mod monsters;

use std::sync::LazyLock;

use self::heroes::{Class, People};
pub use self::{
    abilities::{Ability, Aspect, Attack, Condition, Look, Passive, Power, Utility},
    hazards::{Event, Hazard},
    heroes::{Attributes, Hero},
    known::{Known, Listed},
    monsters::{Deed, Kind},
};
use crate::base::{content, fault::Fault};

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
