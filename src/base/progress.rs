//! What a player has achieved and learnt in one game, kept apart from the games in play.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{rules::Verdict, saves::Format};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub finished: u32,
    pub won: u32,
    /// The most stars earned, by level.
    pub stars: BTreeMap<String, u8>,
    /// The text keys of the prompts that were followed or skipped.
    pub lessons: BTreeSet<String>,
}

impl Progress {
    pub const FORMAT: Format = Format { kind: "progress", version: 1 };

    pub fn record(&mut self, level: &str, verdict: Verdict, stars: Option<u8>) {
        self.finished += 1;
        self.won += u32::from(matches!(verdict, Verdict::Won | Verdict::Done));
        if let Some(stars) = stars {
            let best = self.stars.entry(level.to_owned()).or_default();
            *best = stars.max(*best);
        }
    }
}
