//! What the player last chose before a match, in a save of its own.

use serde::{Deserialize, Serialize, de::Error};

use super::{
    ID,
    sim::{Entrant, Lineup},
};
use crate::{
    base::saves::{Format, Keepsake},
    t,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    /// `None` until the player changes something.
    pub lineup: Option<Lineup>,
}

impl Keepsake for Choices {
    const GAME: &'static str = ID;
    const FORMAT: Format = Format { kind: "lineup", version: 1 };

    fn decode(body: &str) -> Result<Self, ron::Error> {
        let choices: Self = ron::from_str(body)?;
        match choices.lineup.as_ref().map(Lineup::check) {
            Some(Err((_, cause))) => Err(ron::Error::custom(cause)),
            _ => Ok(choices),
        }
    }

    fn describe(&self) -> String {
        let teams = self.lineup.clone().unwrap_or_default().teams;
        let names: Vec<String> = teams.iter().map(Entrant::title).collect();
        t!("duel-lineup-check", count = names.len(), names = names.join(", "))
    }
}
