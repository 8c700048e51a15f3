//! The heroes that the player has made, in a save of their own.

use serde::{Deserialize, Serialize, de::Error};

use super::{
    ID,
    sim::{Hero, Listed},
};
use crate::{
    base::saves::{Format, Keepsake},
    t,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub heroes: Vec<Hero>,
}

impl Roster {
    pub const MOST: usize = 5;

    /// The ready-made heroes, then the player's own.
    pub fn choices(&self) -> Vec<Hero> {
        [Hero::list().unwrap_or_default(), &self.heroes].concat()
    }
}

impl Keepsake for Roster {
    const GAME: &'static str = ID;
    const FORMAT: Format = Format { kind: "heroes", version: 1 };

    fn decode(body: &str) -> Result<Self, ron::Error> {
        let roster: Self = ron::from_str(body)?;
        match roster.heroes.len() <= Self::MOST && roster.heroes.iter().all(Hero::is_possible) {
            true => Ok(roster),
            false => Err(ron::Error::custom("not a roster that can be made")),
        }
    }

    fn describe(&self) -> String {
        let names: Vec<&str> = self.heroes.iter().map(|hero| hero.name.as_str()).collect();
        t!("camp-check", count = names.len(), names = names.join(", "))
    }
}
