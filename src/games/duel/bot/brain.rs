//! A computer player through a whole match: what it remembers, and how it opens each turn.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Skill, Taste, agenda::Brief, scorecard::Scorecard, turn::Turn};
use crate::{
    base::{chance::Chance, clock::TICKS_PER_SECOND, rules::Bot},
    games::duel::sim::{Command, Match, Outcome, Scene, Stage},
};

/// After more than this many turns in a row without hurting a foe, it teleports.
const PATIENCE: u32 = 2;
/// An adaptive player lengthens the turns of someone rated below this, by up to so many seconds.
const STRUGGLING: f32 = -0.25;
const MOST_EXTRA_SECONDS: f32 = 20.0;
/// It gives up a turn to someone rated as low as this, but only once in so many turns.
const HOPELESS: f32 = -1.0;
const TURNS_BETWEEN_GIFTS: u32 = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Brain {
    skill: String,
    team: usize,
    chance: Chance,
    /// By the fighters' ids.
    tastes: BTreeMap<usize, Taste>,
    scorecard: Scorecard,
    /// The last turn that it has seen begin, whoever's it was.
    opened: u32,
    /// The last turn that it gave up.
    gave_up: Option<u32>,
    turn: Option<Turn>,
    /// The rating that it plays this turn by.
    rating: f32,
}

impl Bot<Command> for Brain {
    fn act(&mut self, world: &mut World) -> Vec<Command> {
        let game = world.resource::<Match>();
        self.scorecard.watch(game);
        if game.stage == Stage::Acting
            && std::mem::replace(&mut self.opened, game.turn) != game.turn
        {
            let outcome = self.open(&Scene::of(world));
            if let Some(Outcome::TurnLengthened { seconds }) = outcome {
                world.resource_mut::<Match>().ticks_left += seconds * TICKS_PER_SECOND;
            }
            world.write_message_batch(outcome);
        }
        if !world.resource::<Match>().is_controlled_by(self.team) {
            self.turn = None;
            return Vec::new();
        }
        let scene = Scene::of(world);
        match (&mut self.turn, scene.content.skills.get(&self.skill)) {
            (Some(turn), Some(skill)) => {
                turn.play(&scene, &skill.against(self.rating), &mut self.chance)
            }
            _ => Vec::new(),
        }
    }
}

impl Brain {
    pub fn new(skill: &str, team: usize, seed: u64) -> Self {
        Self {
            skill: skill.to_owned(),
            team,
            chance: Chance::new(seed, &format!("duel brain {team}")),
            tastes: default(),
            scorecard: default(),
            opened: 0,
            gave_up: None,
            turn: None,
            rating: 0.0,
        }
    }

    pub fn skill(&self) -> &str {
        &self.skill
    }

    pub fn is_thinking(&self) -> bool {
        self.turn.as_ref().is_some_and(Turn::is_thinking)
    }

    pub fn team(&self) -> usize {
        self.team
    }

    /// A fighter's taste is drawn on its first turn, from those that the team has least of.
    pub fn taste(&mut self, fighter: usize) -> &mut Taste {
        let unused = |taste: &Taste| !self.tastes.values().any(|other| other == taste);
        let unused: Vec<_> = Taste::ALL.into_iter().filter(unused).collect();
        let draw = || self.chance.pick(&unused).copied().unwrap_or(Taste::Random);
        self.tastes.entry(fighter).or_insert_with(draw)
    }

    /// How well the best of the people against it is doing, from -1 to 1. With none, of the computers.
    pub fn rating(&self, scene: &Scene) -> f32 {
        let rivals = scene.foes(self.team).map(|foe| foe.team);
        let rated = rivals.map(|team| {
            (scene.game.teams[team].is_person(), self.scorecard.rating(scene, team, self.team))
        });
        rated.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map_or(0.0, |best| best.1)
    }

    /// How it would play as the match now stands.
    pub fn form(&self, scene: &Scene) -> Option<Skill> {
        Some(scene.content.skills.get(&self.skill)?.against(self.rating(scene)))
    }

    /// Called as anyone's time begins.
    fn open(&mut self, scene: &Scene) -> Option<Outcome> {
        let (game, skill) = (scene.game, self.form(scene)?);
        if game.team != self.team {
            return skill.adapts.and_then(|_| self.extra_time(scene));
        }
        self.rating = self.rating(scene);
        let is_due = self.gave_up.is_none_or(|turn| game.turn >= turn + TURNS_BETWEEN_GIFTS);
        if skill.adapts.is_some() && self.rating <= HOPELESS && is_due {
            (self.gave_up, self.turn) = (Some(game.turn), Some(Turn::given_up()));
            return Some(Outcome::GaveUpTurn { fighter: game.active });
        }
        let Some(quarry) = self.taste(game.active).pick(scene, &mut self.chance) else {
            self.turn = Some(Turn::given_up());
            return None;
        };
        let fruitless_turns = self.scorecard.record(self.team).fruitless_turns;
        let brief = Brief {
            quarry,
            walk_ticks: (skill.walk_seconds * TICKS_PER_SECOND as f32) as u32,
            compares: self.chance.real(0.0..1.0) < skill.ingenuity,
            // The turn of the teleport is fruitless too, and is followed by three more tries.
            wants_away: fruitless_turns % (PATIENCE + 2) == PATIENCE + 1,
            may_run_errand: true,
        };
        self.turn = Some(Turn::new(scene, brief));
        None
    }

    fn extra_time(&self, scene: &Scene) -> Option<Outcome> {
        let game = scene.game;
        // Another adaptive team may have been as kind already.
        let team = game.person().filter(|_| game.ticks_left <= game.turn_ticks())?;
        let need =
            (STRUGGLING - self.scorecard.rating(scene, team, self.team)) / (1.0 + STRUGGLING);
        let seconds = 5 * (need * MOST_EXTRA_SECONDS / 5.0).ceil() as u32;
        (seconds > 0).then_some(Outcome::TurnLengthened { seconds })
    }
}
