//! A computer player's turn, played out at a pace that can be watched: think, walk, aim, charge.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    forecast::Forecast,
    route::{self, Move},
    search::{Plan, Search},
};
use crate::{
    base::{chance::Chance, clock::TICKS_PER_SECOND, rules::Bot},
    games::duel::sim::{Command, Match, Scene, Side, Skill, Stage},
};

/// Radians in a tick.
const AIM_SPEED: f32 = 0.035;
const LONGEST_WALK: u32 = 9 * TICKS_PER_SECOND;
/// The lead in health, as a share of all health left, at which an adaptive player has adjusted fully.
const CLEAR_LEAD: f32 = 0.25;

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
pub struct Brain {
    skill: String,
    team: usize,
    chance: Chance,
    /// The turn that `task` belongs to.
    turn: u32,
    task: Task,
    /// Ticks spent on `task`.
    ticks: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Task {
    Thinking {
        search: Search,
        may_walk: bool,
    },
    Walking {
        plan: Plan,
        side: Side,
    },
    Aiming(Plan),
    /// Holding the aim for a moment, and then the trigger.
    Firing(Plan),
    Waiting,
}

impl Bot<Command> for Brain {
    fn act(&mut self, world: &mut World) -> Vec<Command> {
        if !world.resource::<Match>().is_controlled_by(self.team) {
            return Vec::new();
        }
        let scene = Scene::of(world);
        match scene.content.skills.get(&self.skill) {
            Some(_) if scene.game.stage == Stage::Retreating => self.retreat(&scene),
            Some(skill) if !scene.active().is_airborne() => self.play(&scene, skill),
            _ => Vec::new(),
        }
    }
}

impl Brain {
    pub fn new(skill: &str, team: usize, seed: u64) -> Self {
        let chance = Chance::new(seed, &format!("duel brain {team}"));
        Self { skill: skill.to_owned(), team, chance, turn: 0, task: Task::Waiting, ticks: 0 }
    }

    pub fn team(&self) -> usize {
        self.team
    }

    pub fn skill(&self) -> &str {
        &self.skill
    }

    /// How far its hand slips as the match now stands.
    pub fn error(&self, scene: &Scene) -> f32 {
        let Some(skill) = scene.content.skills.get(&self.skill) else { return 0.0 };
        let (ours, theirs) = (
            scene.health(self.team) as f32,
            scene.foes(self.team).map(|foe| foe.health).sum::<u32>() as f32,
        );
        let lead = ((ours - theirs) / (ours + theirs).max(1.0) / CLEAR_LEAD).clamp(-1.0, 1.0);
        let extreme = if lead > 0.0 { skill.error_ahead } else { skill.error_behind };
        skill.error.lerp(extreme.unwrap_or(skill.error), lead.abs())
    }

    fn begin(&mut self, task: Task) {
        (self.task, self.ticks) = (task, 0);
    }

    fn play(&mut self, scene: &Scene, skill: &Skill) -> Vec<Command> {
        let (me, error) = (scene.active(), self.error(scene));
        if std::mem::replace(&mut self.turn, scene.game.turn) != scene.game.turn {
            self.begin(Task::Thinking {
                search: Search::new(me.position, skill.legs, skill.refinements, None),
                may_walk: true,
            });
        }
        self.ticks += 1;
        match &mut self.task {
            Task::Thinking { search, may_walk } => {
                let is_done = search.advance(
                    &mut Forecast { scene, skill, steps: 0 },
                    error,
                    &mut self.chance,
                );
                if !is_done || (*may_walk && self.ticks < skill.pause_ticks) {
                    return Vec::new();
                }
                let Some(plan) = search.best().cloned() else { return vec![Command::Pass] };
                let select = Command::Select(plan.weapon.clone());
                if *may_walk && plan.spot != me.position {
                    self.begin(Task::Walking { side: Side::of(plan.spot.x - me.position.x), plan });
                } else {
                    // Two rolls each, so that most misses are near ones.
                    let mut slip =
                        || error * (self.chance.real(-1.0..1.0) + self.chance.real(-1.0..1.0));
                    let mut plan = plan.slipped(slip(), slip());
                    if skill.is_cunning && plan.retreat.is_none() {
                        plan.retreat = Forecast { scene, skill, steps: 0 }.retreat(&plan);
                    }
                    self.begin(Task::Aiming(plan));
                }
                vec![select]
            }
            Task::Walking { plan, side } => {
                let is_there =
                    (plan.spot.x - me.position.x) * side.sign() < 0.01 || self.ticks > LONGEST_WALK;
                let commands = if is_there { Vec::new() } else { go(scene, *side) };
                if !commands.is_empty() {
                    return commands;
                }
                // It seldom arrives just where it meant to, so it works the shot out again.
                let search = Search::new(me.position, 0, skill.refinements, Some(plan.clone()));
                self.begin(Task::Thinking { search, may_walk: false });
                vec![Command::Walk(None)]
            }
            Task::Aiming(plan) => {
                let from =
                    if me.facing() == Side::of(plan.aim.cos()) { me.aim } else { PI - me.aim };
                let gap = (plan.aim - from + PI).rem_euclid(TAU) - PI;
                if gap.abs() <= AIM_SPEED {
                    let plan = plan.clone();
                    self.begin(Task::Firing(plan));
                }
                vec![Command::Aim(from + gap.clamp(-AIM_SPEED, AIM_SPEED))]
            }
            Task::Firing(plan) => match scene.game.charge {
                None if self.ticks >= skill.pause_ticks / 2 => vec![Command::Charge],
                Some(charge) if charge >= plan.charge => vec![Command::Fire],
                _ => Vec::new(),
            },
            Task::Waiting => Vec::new(),
        }
    }

    fn retreat(&self, scene: &Scene) -> Vec<Command> {
        let Task::Firing(Plan { retreat: Some(side), .. }) = self.task else { return Vec::new() };
        if scene.active().is_airborne()
            || self.turn != scene.game.turn
            || scene.game.ticks_left == 0
        {
            return Vec::new();
        }
        Some(go(scene, side))
            .filter(|commands| !commands.is_empty())
            .unwrap_or(vec![Command::Walk(None)])
    }
}

/// The commands that go on to one side; none where that is not safe.
fn go(scene: &Scene, side: Side) -> Vec<Command> {
    match route::next_move(scene, scene.active().position, side) {
        Move::Step(_) => vec![Command::Walk(Some(side))],
        Move::Hop(..) => vec![Command::Walk(Some(side)), Command::Jump],
        Move::Stop => Vec::new(),
    }
}
