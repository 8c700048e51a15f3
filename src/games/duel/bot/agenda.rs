//! What a search asks itself, and in which order.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Skill, openings::in_hand, places, survey::Survey, taste::Quarry};
use crate::games::duel::sim::Scene;

/// How near the target "walking to it" ends.
const ARMS_LENGTH: f32 = 1.7;
/// How many places it lobs or compares weapons from, and how far apart they are at least.
const STANDS: usize = 7;
pub const STAND_GAP: f32 = 2.5;
/// How many of the nearest foes it compares, besides its target.
const FOES_COMPARED: usize = 3;
const POLISHES: usize = 40;
/// The columns of the map in which it looks for a new place: so many to each side, so far apart.
const COLUMNS: i32 = 16;
const COLUMN_GAP: f32 = 1.0;

/// What a search is asked for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Brief {
    pub quarry: Quarry,
    pub walk_ticks: u32,
    /// Whether it weighs every weapon against the three plans.
    pub compares: bool,
    pub wants_away: bool,
    /// Whether there is time for a crate or a tool before the shot.
    pub may_run_errand: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Means {
    Teleport,
    Jetpack,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Question {
    Crates,
    /// The three plans, each from a place.
    Close(Vec2),
    Line(Vec2),
    Lob(Vec2),
    /// Every weapon, from a place at a foe.
    Compare(Vec2, Vec2),
    /// A small change to the best shot.
    Polish,
    Tools,
    /// Whether there is a better place in the column at this x.
    Scout(Means, f32),
    /// Goes to the best place scouted, if there was one.
    Leave,
}

impl Question {
    pub fn is_of_the_three(&self) -> bool {
        matches!(self, Self::Close(_) | Self::Line(_) | Self::Lob(_))
    }
}

/// The questions of one turn, the most pressing first.
pub fn draw_up(
    brief: &Brief,
    scene: &Scene,
    skill: &Skill,
    survey: &Survey,
    foe: Vec2,
) -> VecDeque<Question> {
    let here = scene.active().position;
    let mut spots: Vec<_> = survey.within(brief.walk_ticks).iter().map(|it| it.at).collect();
    spots.retain(|&at| at == here || !places::is_taken(scene, at));
    let is_doomed =
        skill.is_cunning && spots.iter().all(|&at| places::flood_over(scene, at, 2) > 0.0);
    let mut agenda = VecDeque::new();
    agenda.extend(brief.may_run_errand.then_some(Question::Crates));
    if (brief.wants_away || is_doomed) && in_hand(scene, skill, "teleport").is_some() {
        agenda.extend(scouting(Means::Teleport, foe.x));
    }
    let beside = |foe: Vec2| spots.iter().filter(move |at| at.distance(foe) < ARMS_LENGTH);
    let stands = spread_out(&spots);
    agenda.extend(beside(foe).copied().map(Question::Close));
    agenda.extend(spots.iter().copied().map(Question::Line));
    agenda.extend(stands.iter().copied().map(Question::Lob));
    let mut foes: Vec<_> = scene.foes(scene.game.team).map(|foe| foe.position).collect();
    foes.sort_by(|a, b| a.distance(here).total_cmp(&b.distance(here)));
    foes.retain(|&other| other != foe);
    foes.truncate(FOES_COMPARED);
    foes.insert(0, foe);
    // Those that do not compare strike these off as soon as one of the three plans works.
    for &foe in &foes {
        agenda.push_back(Question::Compare(here, foe));
        agenda.extend(beside(foe).take(4).map(|&spot| Question::Compare(spot, foe)));
    }
    for &spot in stands.iter().skip(1).filter(|_| brief.compares) {
        agenda.extend(foes.iter().map(|&foe| Question::Compare(spot, foe)));
    }
    agenda.extend([Question::Polish; POLISHES]);
    agenda.extend(brief.may_run_errand.then_some(Question::Tools));
    agenda
}

pub fn scouting(means: Means, around: f32) -> impl Iterator<Item = Question> {
    let columns = (-COLUMNS..=COLUMNS).map(move |column| around + column as f32 * COLUMN_GAP);
    columns.map(move |x| Question::Scout(means, x)).chain([Question::Leave])
}

/// A few of these places, well apart, in the same order.
fn spread_out(spots: &[Vec2]) -> Vec<Vec2> {
    let apart = |gap: f32| {
        spots.iter().fold(Vec::new(), |mut kept: Vec<Vec2>, &spot| {
            kept.extend(kept.iter().all(|other| other.distance(spot) >= gap).then_some(spot));
            kept
        })
    };
    let tries = (2..12).map(|halves| apart(STAND_GAP * halves as f32 / 2.0));
    tries.into_iter().find(|kept| kept.len() <= STANDS).unwrap_or_else(|| apart(f32::MAX))
}
