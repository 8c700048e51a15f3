//! Making up its mind: an agenda of questions, worked through a fixed number of steps in each tick.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Skill,
    agenda::{Brief, Means, Question, STAND_GAP, draw_up, scouting},
    effort,
    flight::Flights,
    forecast::Forecast,
    jet::Hop,
    moves::Moves,
    openings::{in_hand, is_allowed, openings},
    places,
    plan::Plan,
    survey::Survey,
    tools,
};
use crate::{
    base::{chance::Chance, clock::TICKS_PER_SECOND},
    games::duel::sim::{Delivery, RADIUS, Scene, Weapon},
};

/// The ticks after which it stops surveying, stops looking for shots, and takes the best that it has.
const SURVEY_TICKS: u32 = 20;
const SHOT_TICKS: u32 = 45;
const LAST_TICK: u32 = TICKS_PER_SECOND - 2;
/// The cost of a second's walk, which keeps it from wandering for no gain.
const WALK_COST: f32 = 0.6;
/// The cost of standing one unit under the flood that is coming.
const FLOOD_COST: f32 = 25.0;
/// A plan works when it does this share of its weapon's damage to the target, and none to a friend.
const WORKS: f32 = 0.35;
/// Another weapon must promise this much more than the first of the three plans that works.
const HABIT: f32 = 4.0;
/// With nothing better than this to shoot, it thinks of its tools.
const POOR: f32 = 10.0;
/// With nothing better than this, which hurts a friend, it passes.
const HARMFUL: f32 = -45.0;
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Intent {
    Use(Plan),
    Fetch(Vec2),
    Fly(Hop),
    Pass,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Search {
    brief: Brief,
    ticks: u32,
    /// `None` until the survey is done.
    agenda: Option<VecDeque<Question>>,
    /// With whether each is one of the three plans.
    untried: VecDeque<(Plan, bool)>,
    best: Option<(Plan, f32)>,
    best_move: Option<(Intent, f32)>,
}

impl Search {
    pub fn new(brief: Brief) -> Self {
        Self { brief, ticks: 0, agenda: None, untried: default(), best: None, best_move: None }
    }

    /// Does one tick's work, and returns the decision once there is one.
    pub fn advance(
        &mut self,
        (scene, skill): (&Scene, &Skill),
        survey: &mut Survey,
        chance: &mut Chance,
    ) -> Option<Intent> {
        self.ticks += 1;
        let Some(foe) = self.brief.quarry.position(scene) else {
            return Some(Intent::Pass);
        };
        if self.agenda.is_none() {
            let mut moves = Moves::new(scene);
            while self.ticks <= SURVEY_TICKS && survey.widen(&mut moves) {
                if moves.steps >= effort::PER_TICK {
                    return None;
                }
            }
            self.agenda = Some(draw_up(&self.brief, scene, skill, survey, foe));
            return None;
        }
        if self.ticks == SHOT_TICKS {
            self.strike_off(|it| it.is_of_the_three() || matches!(it, Question::Compare(..)));
        }
        let mut forecast = Forecast { scene, skill, survey, quarry: self.brief.quarry, steps: 0 };
        while forecast.steps < effort::PER_TICK {
            if self.ticks < LAST_TICK
                && let Some((plan, is_of_the_three)) = self.untried.pop_front()
            {
                self.consider(&mut forecast, plan, is_of_the_three);
            } else if self.ticks < LAST_TICK
                && let Some(question) = self.agenda.as_mut().and_then(VecDeque::pop_front)
            {
                if let Some(intent) = self.ask(question, &mut forecast, foe, chance) {
                    return Some(intent);
                }
            } else {
                let best = self
                    .best
                    .take()
                    .filter(|(plan, worth)| worth + flood_cost(scene, plan) > HARMFUL);
                return Some(best.map_or(Intent::Pass, |(plan, _)| Intent::Use(plan)));
            }
        }
        None
    }

    fn strike_off(&mut self, is_moot: impl Fn(&Question) -> bool) {
        self.untried.clear();
        self.agenda.get_or_insert_default().retain(|question| !is_moot(question));
    }

    fn ask(
        &mut self,
        question: Question,
        forecast: &mut Forecast,
        foe: Vec2,
        chance: &mut Chance,
    ) -> Option<Intent> {
        let (scene, skill, survey) = (forecast.scene, forecast.skill, forecast.survey);
        let held = |id: &&str| in_hand(scene, skill, id);
        let endangers_friend = |id: &str| {
            let reach =
                scene.content.weapon(id).map_or(0.0, |it| it.payload.reach()) + 2.0 * RADIUS;
            (scene.living(scene.game.team).filter(|friend| friend.id != scene.game.active))
                .any(|friend| friend.position.distance(foe) < reach)
        };
        forecast.steps += effort::GLANCE;
        let (spot, foe, weapons): (_, _, Vec<&Weapon>) = match question {
            Question::Close(spot) => {
                let id = if endangers_friend("dynamite") { "bat" } else { "dynamite" };
                (spot, foe, Vec::from_iter(held(&id)))
            }
            Question::Line(spot) => {
                forecast.steps += (spot.distance(foe) * effort::SIGHT) as u32;
                let id = if endangers_friend("rocket") { "sniper" } else { "rocket" };
                (spot, foe, Vec::from_iter(held(&id).filter(|_| places::sees(scene, spot, foe))))
            }
            Question::Lob(spot) => {
                (spot, foe, ["rocket", "grenade"].iter().filter_map(held).collect())
            }
            Question::Compare(spot, foe) => {
                // An air strike is the same from anywhere, and a walking bomb does its own walking.
                let is_new = |weapon: &&Weapon| {
                    spot == scene.active().position
                        || !matches!(
                            weapon.delivery,
                            Delivery::Airstrike { .. } | Delivery::Walker { .. }
                        )
                };
                let ids = scene.content.weapons.iter().filter(is_new).map(|it| it.id.as_str());
                (spot, foe, ids.filter_map(|id| held(&id)).collect())
            }
            Question::Polish => {
                let spread = chance.real(0.0..1.0).powi(2) * 12.0;
                let mut slip = || chance.real(-spread..spread);
                let varied = self.best.as_ref()?.0.slipped(slip(), slip());
                self.untried.extend(is_allowed(scene, &varied).then_some((varied, false)));
                return None;
            }
            Question::Crates => {
                return tools::crate_worth_fetching(scene, survey, self.brief.walk_ticks)
                    .map(Intent::Fetch);
            }
            Question::Tools => return self.think_of_tools(forecast, foe),
            Question::Scout(means, x) => {
                self.scout(forecast, means, x, foe);
                return None;
            }
            Question::Leave => return self.best_move.take().map(|(intent, _)| intent),
        };
        let mut flights = Flights { scene, skill, steps: 0 };
        for weapon in weapons {
            let mut plans = openings(&mut flights, weapon, spot, foe);
            if matches!(question, Question::Line(_)) {
                plans.truncate(2);
            }
            self.untried.extend(plans.into_iter().map(|plan| (plan, question.is_of_the_three())));
        }
        forecast.steps += flights.steps;
        None
    }

    fn consider(&mut self, forecast: &mut Forecast, plan: Plan, is_of_the_three: bool) {
        let scene = forecast.scene;
        let outlook = forecast.outlook(&plan);
        let most = scene.content.weapon(&plan.weapon).map_or(0, |weapon| weapon.payload.damage);
        let works = is_of_the_three
            && !outlook.hurts_friend
            && outlook.damage_to_target as f32 >= WORKS * most as f32;
        let is_settled = works && !self.brief.compares;
        if works {
            self.strike_off(|it| {
                it.is_of_the_three() || (is_settled && matches!(it, Question::Compare(..)))
            });
        }
        let to_beat = self.best.as_ref().filter(|_| !is_settled).map_or(f32::MIN, |best| best.1);
        let bonus = if works { HABIT } else { 0.0 } - flood_cost(scene, &plan);
        if outlook.worth + bonus <= to_beat {
            return;
        }
        let walk = forecast.survey.nearest(plan.spot).map_or(0, |place| place.ticks);
        // A shot that only works when made perfectly is a poor one.
        let worth = forecast.expected(&plan, outlook.worth) + bonus
            - WALK_COST * walk as f32 / TICKS_PER_SECOND as f32;
        if worth > to_beat {
            self.best = Some((plan, worth));
        }
    }

    fn think_of_tools(&mut self, forecast: &Forecast, foe: Vec2) -> Option<Intent> {
        let (scene, skill) = (forecast.scene, forecast.skill);
        if self.best.as_ref().is_some_and(|(_, worth)| *worth >= POOR) || !self.brief.compares {
            return None;
        }
        if in_hand(scene, skill, "jetpack").is_some() {
            let columns = scouting(Means::Jetpack, scene.active().position.x);
            self.agenda.get_or_insert_default().extend(columns);
        }
        let girder = in_hand(scene, skill, "girder")?;
        tools::bridge(scene, forecast.survey, girder, foe, self.brief.walk_ticks).map(Intent::Use)
    }

    fn scout(&mut self, forecast: &mut Forecast, means: Means, x: f32, foe: Vec2) {
        let (scene, here) = (forecast.scene, forecast.scene.active().position);
        let mut to_beat =
            self.best_move.as_ref().map_or(places::vantage(scene, here, foe), |best| best.1);
        forecast.steps += 20 * effort::GLANCE;
        for at in places::perches(scene, x) {
            forecast.steps += 30 * effort::GLANCE;
            let rating = places::vantage(scene, at, foe);
            if rating <= to_beat || at.distance(here) < STAND_GAP || !Moves::new(scene).is_safe(at)
            {
                continue;
            }
            let intent = match means {
                Means::Teleport => tools::teleport(scene, at).map(Intent::Use),
                Means::Jetpack if !places::sees(scene, at, foe) => None,
                Means::Jetpack => Hop::find(scene, at, &mut forecast.steps).map(Intent::Fly),
            };
            if let Some(intent) = intent {
                (self.best_move, to_beat) = (Some((intent, rating)), rating);
            }
        }
    }
}

fn flood_cost(scene: &Scene, plan: &Plan) -> f32 {
    FLOOD_COST * places::flood_over(scene, plan.spot, 2)
}
