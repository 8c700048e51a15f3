//! One turn, played out at a pace that can be watched: think, walk, aim, charge, retreat.

use std::f32::consts::PI;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Skill, Taste,
    agenda::Brief,
    flight::Flights,
    jet::Hop,
    openings::is_allowed,
    places,
    plan::Plan,
    search::{Intent, Search},
    slip,
    survey::Survey,
    trek::Trek,
};
use crate::{
    base::{angle, chance::Chance, clock::TICKS_PER_SECOND},
    games::duel::sim::{Command, Delivery, Scene, Side, Stage},
};

/// Radians in a tick.
const AIM_SPEED: f32 = 0.035;
/// Kept for thinking, aiming and charging.
const RESERVE_TICKS: u32 = 7 * TICKS_PER_SECOND;
/// It surveys this much further than it would walk, to know where it could retreat to.
const RETREAT_TICKS: u32 = 150;
/// The least that it may walk after a crate or a tool.
const SECOND_WIND: u32 = 4 * TICKS_PER_SECOND;
/// How long it is seen to dawdle before it gives up a turn.
const DAWDLE_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// The longest wait for the dust to settle between two shots.
const SETTLE_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// Further than this from where it meant to stand, it works the shot out again.
const OFF_THE_MARK: f32 = 0.2;

const MOST_ERRANDS: u32 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Turn {
    brief: Option<Brief>,
    survey: Survey,
    task: Task,
    /// Ticks spent on `task`.
    ticks: u32,
    errands: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Task {
    Thinking(Box<Search>),
    /// Decided, and looking around for a moment.
    Pausing(Intent),
    /// To where a plan is carried out, or without one to a crate.
    Walking(Trek, Option<Plan>),
    Flying(Hop),
    Aiming(Plan),
    /// Holding the aim for a moment, and then the trigger.
    Firing {
        plan: Plan,
        refuge: Option<Vec2>,
        has_pressed: bool,
    },
    /// Until all is still and it can think again.
    Watching,
    Guiding {
        ticks: u32,
        refuge: Option<Vec2>,
    },
    Retreating(Trek),
    Dawdling,
    Done,
}

impl Turn {
    pub fn new(scene: &Scene, brief: Brief) -> Self {
        let mut turn = Self { brief: Some(brief), ..Self::given_up() };
        turn.think(scene);
        turn
    }

    pub fn given_up() -> Self {
        Self { brief: None, survey: default(), task: Task::Dawdling, ticks: 0, errands: 0 }
    }

    fn begin(&mut self, task: Task) {
        (self.task, self.ticks) = (task, 0);
    }

    fn think(&mut self, scene: &Scene) {
        let Some(brief) = &mut self.brief else { return self.begin(Task::Dawdling) };
        let spare = scene.game.ticks_left.saturating_sub(RESERVE_TICKS);
        brief.walk_ticks = brief.walk_ticks.min(spare * 3 / 4);
        brief.may_run_errand &= self.errands < MOST_ERRANDS && spare > SECOND_WIND;

        self.survey = Survey::new(scene.active().position, brief.walk_ticks + RETREAT_TICKS);
        let search = Search::new(brief.clone());
        self.begin(Task::Thinking(Box::new(search)));
    }

    /// Stops, to think again once all is still: after an errand, or else from where it stands.
    fn reconsider(&mut self, after_errand: bool) -> Vec<Command> {
        self.errands += 1;
        if let Some(brief) = &mut self.brief {
            brief.may_run_errand &= after_errand;
            brief.walk_ticks = if after_errand { brief.walk_ticks.max(SECOND_WIND) } else { 0 };
        }
        self.begin(Task::Watching);
        vec![Command::Walk(None)]
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.task, Task::Thinking(_))
    }

    pub fn play(&mut self, scene: &Scene, skill: &Skill, chance: &mut Chance) -> Vec<Command> {
        self.ticks += 1;
        if scene.game.stage != Stage::Acting {
            return self.follow_through(scene);
        }
        let (me, is_late) = (scene.active(), scene.game.ticks_left < RESERVE_TICKS * 2 / 3);
        let pause = if is_late { 0 } else { skill.pause_ticks };
        match &mut self.task {
            Task::Flying(hop) => {
                return hop.steer(scene, self.ticks).unwrap_or_else(|| {
                    [self.reconsider(false), vec![Command::Thrust(false)]].concat()
                });
            }
            Task::Walking(trek, plan) => {
                // A jump that keeps failing must not use up the turn.
                let patience =
                    self.brief.as_ref().map_or(0, |brief| brief.walk_ticks) + SECOND_WIND;
                let goes_on = !is_late && self.ticks < patience;
                if let Some(commands) = trek.advance(scene, &self.survey).filter(|_| goes_on) {
                    return commands;
                }
                let Some(plan) = plan.take() else { return self.reconsider(true) };
                if plan.spot.distance(me.position) > OFF_THE_MARK {
                    return self.reconsider(false);
                }
                self.begin(Task::Aiming(Plan { spot: me.position, ..plan }));
                return vec![Command::Walk(None)];
            }
            _ if me.is_airborne() => {}
            Task::Thinking(search) => {
                if let Some(intent) = search.advance((scene, skill), &mut self.survey, chance) {
                    self.task = Task::Pausing(intent);
                }
            }
            Task::Pausing(intent) if self.ticks >= pause || self.errands > 0 => {
                let intent = intent.clone();
                return self.set_out(intent, scene, skill, chance);
            }
            Task::Aiming(plan) => {
                let plan = plan.clone();
                return self.aim(plan, scene, skill);
            }
            Task::Firing { plan, has_pressed, .. } => match scene.game.charge {
                Some(charge) if charge >= plan.ticks => return vec![Command::Fire],
                // The turn goes on after a tool, and between the shots of a shotgun.
                None if *has_pressed => return self.reconsider(scene.game.rounds_left == 0),
                None if self.ticks >= pause / 2 => {
                    *has_pressed = true;
                    return vec![Command::Charge];
                }
                _ => {}
            },
            Task::Watching => {
                let is_astir = scene.fighters.iter().any(|fighter| fighter.is_airborne());
                if !is_astir || is_late || self.ticks > SETTLE_TICKS {
                    if let Some(brief) =
                        self.brief.as_mut().filter(|it| it.quarry.position(scene).is_none())
                    {
                        brief.quarry = Taste::Nearest.pick(scene, chance).unwrap_or(brief.quarry);
                    }
                    self.think(scene);
                }
            }
            Task::Dawdling if self.ticks >= DAWDLE_TICKS => return vec![Command::Pass],
            _ => {}
        }
        Vec::new()
    }

    fn set_out(
        &mut self,
        intent: Intent,
        scene: &Scene,
        skill: &Skill,
        chance: &mut Chance,
    ) -> Vec<Command> {
        let plan = match intent {
            Intent::Use(plan) => plan,
            Intent::Pass => return vec![Command::Pass],
            Intent::Fetch(at) => {
                self.begin(Task::Walking(Trek::to(at), None));
                return Vec::new();
            }
            Intent::Fly(hop) => {
                self.begin(Task::Flying(hop));
                return vec![Command::Select("jetpack".to_owned()), Command::Charge];
            }
        };
        let plan = slip::slipped(plan, (scene, skill), &self.survey, chance);
        let select = (scene.game.rounds_left == 0).then(|| Command::Select(plan.weapon.clone()));
        self.begin(Task::Walking(Trek::to(plan.spot), Some(plan)));
        Vec::from_iter(select)
    }

    fn aim(&mut self, plan: Plan, scene: &Scene, skill: &Skill) -> Vec<Command> {
        let me = scene.active();
        if !is_allowed(scene, &plan) || plan.spot.distance(me.position) > OFF_THE_MARK {
            return self.reconsider(false);
        }
        let from = if me.facing() == Side::of(plan.aim.cos()) { me.aim } else { PI - me.aim };
        let gap = angle::shortest(plan.aim - from);
        let mut commands = vec![Command::Aim(from + gap.clamp(-AIM_SPEED, AIM_SPEED))];
        if gap.abs() <= AIM_SPEED {
            commands.extend(plan.mark.map(Command::Mark));
            let refuge = self.refuge(&plan, scene, skill);
            self.begin(Task::Firing { plan, refuge, has_pressed: false });
        }
        commands
    }

    fn refuge(&self, plan: &Plan, scene: &Scene, skill: &Skill) -> Option<Vec2> {
        let weapon = scene.content.weapon(&plan.weapon)?;
        if let Some(ticks) = places::time_to_flee(weapon) {
            return Some(places::furthest(&self.survey, plan.spot, ticks));
        }
        if !skill.is_cunning || matches!(weapon.delivery, Delivery::Teleport) {
            return None;
        }
        let bursts = Flights { scene, skill, steps: 0 }.bursts(plan, weapon);
        places::shelter(scene, &self.survey, &Vec::from_iter(bursts.iter().map(|burst| burst.0)))
    }

    /// Once the weapon is used: sets off a walking bomb, and gets away.
    fn follow_through(&mut self, scene: &Scene) -> Vec<Command> {
        let is_guiding = scene.game.stage == Stage::Guiding;
        match &mut self.task {
            Task::Firing { plan, refuge, .. } if is_guiding => {
                let guiding = Task::Guiding { ticks: plan.ticks, refuge: *refuge };
                self.begin(guiding);
            }
            Task::Guiding { ticks, .. } if is_guiding => {
                return Vec::from_iter((self.ticks + 1 >= *ticks).then_some(Command::Charge));
            }
            Task::Firing { refuge, .. } | Task::Guiding { refuge, .. } => {
                let task = refuge.map_or(Task::Done, |at| Task::Retreating(Trek::to(at)));
                self.begin(task);
            }
            Task::Retreating(trek) if scene.game.ticks_left > 0 => {
                return trek.advance(scene, &self.survey).unwrap_or_else(|| {
                    self.begin(Task::Done);
                    vec![Command::Walk(None)]
                });
            }
            _ => {}
        }
        Vec::new()
    }
}
