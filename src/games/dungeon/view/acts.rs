//! Which shows an outcome calls for, and where they play.

use bevy::prelude::*;

use super::{Playback, shows::Show};
use crate::games::dungeon::sim::{
    Attack, Deed, Event, Figure, FigureId, Hazard, Outcome, Passive, Power, Stage,
};

/// A show between two points of the floor.
#[derive(Clone, Copy)]
pub struct Act {
    pub show: &'static Show,
    pub from: Vec3,
    pub to: Vec3,
    /// How many squares around `to` it covers.
    pub radius: f32,
}

impl Act {
    fn at(name: &str, at: Vec3) -> Option<Self> {
        Some(Self { show: Show::named(name)?, from: at, to: at, radius: 0.0 })
    }

    fn on(name: &str, figure: &Figure) -> Option<Self> {
        Self::at(name, figure.cell.centre())
    }
}

/// The shows that the next outcome waits for.
pub(super) fn main_acts(playback: &Playback, outcome: &Outcome) -> Vec<Act> {
    match (outcome, playback.before.stage) {
        (Outcome::HazardAccepted, Stage::Hazard(hazard)) => befalling(playback, &hazard),
        _ => main_act(playback, outcome).into_iter().collect(),
    }
}

/// On everybody in sight whom the hazard concerns.
fn befalling(playback: &Playback, hazard: &Hazard) -> Vec<Act> {
    let concerns = |figure: &&Figure| match hazard.event {
        Event::HealAll(_) | Event::HarmAll(_) => figure.is_hero(),
        Event::Smite(_) | Event::AffectMonsters(_) | Event::MendMonsters(_) => {
            figure.is_monster() && playback.is_near(figure.id)
        }
        _ => figure.id == playback.table.turn.hero,
    };
    let name = format!("hazard-{}", hazard.id);
    playback
        .table
        .figures
        .iter()
        .filter(concerns)
        .filter_map(|figure| Act::on(&name, figure))
        .collect()
}

fn main_act(playback: &Playback, outcome: &Outcome) -> Option<Act> {
    let table = &playback.table;
    match *outcome {
        Outcome::Attacked { figure, at, attack } => {
            attacking(playback, table.figure(figure)?, at.centre(), attack)
        }
        Outcome::AbilityUsed(ability) if ability.attack().is_none() => {
            Act::on(&ability.id, table.active()?)
        }
        Outcome::TacticUsed { monster, ref tactic } => {
            let monster = table.figure(monster)?;
            let known = monster.kind()?.get().tactics.iter().find(|known| known.id == *tactic)?;
            let name = match known.deed {
                Deed::Mend { .. } => "deed-mend",
                Deed::Summon { .. } => "deed-summon",
                Deed::Rouse(_) => "deed-rouse",
                _ => return None,
            };
            Act::on(name, monster)
        }
        Outcome::ChestOpened(cell) => Act::at("chest", cell.centre()),
        Outcome::TreasureGained { hero, .. } => Act::on("treasure", table.figure(hero)?),
        Outcome::CaptiveFreed { captive, .. } => Act::on("freed", table.figure(captive)?),
        Outcome::GateFound(cell) => Act::at("gate", cell.centre()),
        _ => None,
    }
}

fn attacking(playback: &Playback, by: &Figure, at: Vec3, attack: Attack) -> Option<Act> {
    let show = Show::named(&playback.cause).or_else(|| Show::of_look(attack))?;
    let from = by.cell.centre();
    let (to, radius) = match (attack.sweeps, attack.pierces) {
        (true, _) => (from, attack.range),
        (_, true) => (from + (at - from).clamp_length_min(attack.range as f32), 0),
        _ => (at, attack.radius),
    };
    Some(Act { show, from, to, radius: radius as f32 })
}

/// The shows of the passive abilities that have a hand in this outcome. Nothing waits for them.
pub(super) fn side_acts(playback: &Playback, outcome: &Outcome) -> Vec<Act> {
    let table = &playback.table;
    let has_a_hand = |hero: FigureId, passive: Passive| match (passive, outcome) {
        (Passive::Frenzy, Outcome::Frenzied) => hero == table.turn.hero,
        (Passive::Riposte(_), Outcome::Hurt { by, .. }) => {
            *by == Some(hero) && playback.monster.is_some()
        }
        (Passive::Keen(_), Outcome::Rolled(roll)) => roll.by == hero && roll.is_critical(),
        (Passive::FreeUtilities, Outcome::AbilityUsed(ability)) => {
            hero == table.turn.hero && ability.attack().is_none()
        }
        (Passive::Frenzy | Passive::Riposte(_) | Passive::Keen(_) | Passive::FreeUtilities, _) => {
            false
        }
        (_, Outcome::TurnBegan { hero: next }) => *next == hero,
        _ => false,
    };
    let victim = match outcome {
        Outcome::Hurt { figure, .. } => table.figure(*figure).map(|victim| victim.cell.centre()),
        _ => None,
    };
    let abilities =
        table.heroes().flat_map(|hero| hero.abilities().iter().map(move |ability| (hero, ability)));
    abilities
        .filter(|(hero, ability)| {
            matches!(ability.power, Power::Passive(passive) if has_a_hand(hero.id, passive))
        })
        .filter_map(|(hero, ability)| Act::on(&ability.id, hero))
        .map(|act| Act { to: victim.unwrap_or(act.to), ..act })
        .collect()
}
