//! What anyone who watches the match can tell of each team, and the rating that follows from it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::games::duel::sim::{Match, Scene, Stage};

/// The lead in health, as a share of both teams' health, that counts in full.
const CLEAR_LEAD: f32 = 0.25;
/// So many different weapons count in full, and so many turns in a row without damage.
const WIDE_CHOICE: f32 = 4.0;
const LONG_DROUGHT: f32 = 3.0;
/// The weights of health, variety, turns without damage and self-harm.
const WEIGHTS: [f32; 4] = [0.85, 0.2, 0.4, 0.3];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Scorecard {
    records: BTreeMap<usize, Record>,
    watched: Option<Watched>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    pub weapons: BTreeSet<String>,
    /// Turns in a row that hurt no foe.
    pub fruitless_turns: u32,
}

/// The turn in progress, with its team's shots and hits as it began.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Watched {
    turn: u32,
    team: usize,
    shots: u32,
    hits: u32,
    weapon: String,
}

impl Scorecard {
    /// Called before every tick.
    pub fn watch(&mut self, game: &Match) {
        if let Some(past) = self.watched.take_if(|watched| watched.turn != game.turn)
            && let Some(team) = game.teams.get(past.team)
        {
            let record = self.record(past.team);
            record.weapons.extend((team.tally.shots > past.shots).then_some(past.weapon));
            record.fruitless_turns =
                if team.tally.hits > past.hits { 0 } else { record.fruitless_turns + 1 };
        }
        let team = &game.teams[game.team];
        let watched = self.watched.get_or_insert_with(|| Watched {
            turn: game.turn,
            team: game.team,
            shots: team.tally.shots,
            hits: team.tally.hits,
            weapon: String::new(),
        });
        if game.stage == Stage::Acting {
            watched.weapon.clone_from(&team.weapon);
        }
    }

    pub fn record(&mut self, team: usize) -> &mut Record {
        self.records.entry(team).or_default()
    }

    /// How well `team` is doing against `judge`: from -1, hopeless, to 1, masterly.
    pub fn rating(&self, scene: &Scene, team: usize, judge: usize) -> f32 {
        let (theirs, ours) = (scene.health(team) as f32, scene.health(judge) as f32);
        let (tally, record) = (&scene.game.teams[team].tally, self.records.get(&team));
        let (weapons, fruitless) =
            record.map_or((0, 0), |record| (record.weapons.len(), record.fruitless_turns));
        // Someone who hits more often than not is known for it before the health shows it.
        let sureness =
            (2 * tally.hits).saturating_sub(tally.shots) as f32 / tally.shots.max(2) as f32;
        let measures = [
            ((theirs - ours) / (theirs + ours).max(1.0) / CLEAR_LEAD).clamp(-1.0, 1.0),
            (weapons.saturating_sub(1) as f32 / (WIDE_CHOICE - 1.0)).min(1.0),
            sureness - (fruitless as f32 / LONG_DROUGHT).min(1.0),
            -(2.0 * tally.self_hits as f32 / tally.shots.max(2) as f32).min(1.0),
        ];
        let weighted = measures.into_iter().zip(WEIGHTS).map(|(measure, weight)| measure * weight);
        weighted.sum::<f32>().clamp(-1.0, 1.0)
    }
}
