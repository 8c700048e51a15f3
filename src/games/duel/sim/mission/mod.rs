//! A mission: one fighter breaks every target and beats every foe, in as few turns as it can.

mod plan;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub(super) use self::plan::Plan;
use super::{Delivery, ObjectKind, PLAYER, Scene, Stage};
use crate::{
    base::{rules::Report, text},
    t,
};

/// Only a hint that begins so is the key of a text, so that no player's words are taken for one.
const HINT_KEYS: &str = "duel-hint-";

/// What is left of a mission's file once it has begun.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mission {
    pub turns: Turns,
    /// Blows on every turn.
    pub wind: i32,
    /// How many there were at the start.
    targets: usize,
    /// By weapon: a text key, or the words themselves.
    hints: BTreeMap<String, String>,
}

/// The last turn on which a win earns three stars, two, and any.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turns {
    pub three_stars: u32,
    pub two_stars: u32,
    pub most: u32,
}

impl Mission {
    /// How many targets and foes are gone, and of how many.
    pub fn progress(&self, scene: &Scene) -> (usize, usize) {
        let all = self.targets.saturating_add(foes(scene));
        (all.saturating_sub(left(scene)), all)
    }

    pub fn goal_text(&self, scene: &Scene) -> String {
        let (done, of) = self.progress(scene);
        t!("duel-mission-goal", goal = goal(self.targets, foes(scene)), done = done, of = of)
    }

    pub fn turns_text(&self, scene: &Scene) -> String {
        t!("duel-mission-turn", turn = scene.game.turn, most = self.turns.most)
    }

    /// What a win on this turn earns.
    pub fn stars(&self, scene: &Scene) -> u8 {
        let is_within = |last: u32| u8::from(scene.game.turn <= last);
        1 + is_within(self.turns.two_stars) + is_within(self.turns.three_stars)
    }

    /// What to do here with the weapon in hand, or with the pack on the fighter's back.
    pub fn hint(&self, scene: &Scene) -> Option<String> {
        let mut weapons = scene.content.weapons.iter();
        let pack = weapons.find(|weapon| matches!(weapon.delivery, Delivery::Jetpack { .. }));
        let weapon = scene.game.jet.and(pack).or(scene.game.weapon(scene.content))?;
        let hint = self.hints.get(&weapon.id)?;
        Some(if hint.starts_with(HINT_KEYS) && text::exists(hint) {
            t!(hint)
        } else {
            hint.clone()
        })
    }

    pub(super) fn is_accomplished(&self, scene: &Scene) -> bool {
        left(scene) == 0
    }

    /// Asked after a turn: `Some` once it is over, with the player in it if it is won.
    pub(super) fn ending(&self, scene: &Scene) -> Option<Option<usize>> {
        if self.is_accomplished(scene) && scene.health(PLAYER) > 0 {
            return Some(Some(PLAYER));
        }
        self.failure(scene).map(|_| None)
    }

    /// The text key of why it cannot go on.
    fn failure(&self, scene: &Scene) -> Option<&'static str> {
        let is_armed = scene.content.weapons.iter().any(|weapon| {
            let is_harmless = weapon.is_tool() || matches!(weapon.delivery, Delivery::Teleport);
            !is_harmless && scene.game.teams[PLAYER].has(&weapon.id)
        });
        if scene.health(PLAYER) == 0 {
            Some("duel-mission-fallen")
        } else if scene.game.turn >= self.turns.most {
            Some("duel-mission-late")
        } else if !is_armed && count(scene, ObjectKind::WeaponCrate) == 0 {
            Some("duel-mission-unarmed")
        } else {
            None
        }
    }

    pub(super) fn report(&self, scene: &Scene) -> Report {
        let is_won = scene.game.stage == Stage::Over { winner: Some(PLAYER) };
        let headline = if is_won { Some("duel-mission-won") } else { self.failure(scene) };
        let (done, of) = self.progress(scene);
        let figures = vec![
            (t!("duel-mission-cleared"), t!("duel-mission-share", done = done, of = of)),
            (t!("duel-mission-turns"), scene.game.turn.to_string()),
            (t!("duel-mission-par"), self.turns.three_stars.to_string()),
        ];
        Report {
            headline: t!(headline.unwrap_or("duel-mission-lost")),
            stars: Some(if is_won { self.stars(scene) } else { 0 }),
            score: None,
            figures,
        }
    }
}

/// Selects the wording of the goal.
fn goal(targets: usize, foes: usize) -> &'static str {
    match (targets, foes) {
        (_, 0) => "targets",
        (0, _) => "foes",
        _ => "both",
    }
}

/// Beaten or not.
fn foes(scene: &Scene) -> usize {
    scene.fighters.iter().filter(|fighter| fighter.team != PLAYER).count()
}

fn count(scene: &Scene, kind: ObjectKind) -> usize {
    scene.objects.iter().filter(|object| object.kind == kind).count()
}

fn left(scene: &Scene) -> usize {
    count(scene, ObjectKind::Target) + scene.foes(PLAYER).count()
}
