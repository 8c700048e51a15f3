//! What a player has achieved and learnt in one game, kept apart from the games in play.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    levels,
    rules::{Report, Verdict},
    saves::Format,
    session::Origin,
    source::Source,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub finished: u32,
    pub won: u32,
    /// The most stars earned, by level.
    pub stars: BTreeMap<String, u8>,
    /// The difficulties that each level was won on.
    pub won_on: BTreeMap<String, BTreeSet<String>>,
    /// The best score, by level and difficulty.
    pub best: BTreeMap<String, BTreeMap<String, u32>>,
    /// What was last chosen for a new game.
    pub difficulty: Option<String>,
    pub rival: Option<String>,
    /// The text keys of the prompts that were followed or skipped.
    pub lessons: BTreeSet<String>,
}

impl Progress {
    pub const FORMAT: Format = Format { kind: "progress", version: 1 };

    pub fn record(&mut self, origin: &Origin, verdict: Verdict, report: &Report) {
        let (level, difficulty) = (&origin.level, origin.setup.difficulty().to_owned());
        if let Some(score) = report.score {
            let best = self.best.entry(level.clone()).or_default().entry(difficulty).or_default();
            *best = score.max(*best);
            return;
        }
        self.finished += 1;
        if matches!(verdict, Verdict::Won | Verdict::Done) {
            self.won += 1;
            self.won_on.entry(level.clone()).or_default().insert(difficulty);
        }
        if let Some(stars) = report.stars {
            let best = self.stars.entry(level.clone()).or_default();
            *best = stars.max(*best);
        }
    }

    /// The first of the game's shipped levels that has no star.
    pub fn first_unwon(&self, game: &str) -> Option<Source> {
        levels::shipped(game).into_iter().find(|level| !self.has_won(level))
    }

    /// In a campaign: the level is won, or all before it are.
    pub fn has_opened(&self, game: &str, level: &Source) -> bool {
        self.has_won(level) || self.first_unwon(game).is_some_and(|it| it.stem() == level.stem())
    }

    fn has_won(&self, level: &Source) -> bool {
        self.stars.get(level.stem()).is_some_and(|&stars| stars > 0)
    }

    pub fn best_score(&self, origin: &Origin) -> Option<u32> {
        self.best.get(&origin.level)?.get(origin.setup.difficulty()).copied()
    }
}
