//! Whom a fighter likes to attack. It keeps its taste for the whole match.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    base::chance::Chance,
    games::duel::sim::{Fighter, Object, ObjectKind, Scene},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Taste {
    Nearest,
    Farthest,
    Strongest,
    Weakest,
    Random,
}

/// What a turn is aimed at, by its id: a foe, or a mission's target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quarry {
    Foe(usize),
    Target(u32),
}

impl Quarry {
    /// `None` once it is no more.
    pub fn position(self, scene: &Scene) -> Option<Vec2> {
        match self {
            Self::Foe(id) => {
                scene.fighters.get(id).filter(|foe| foe.is_alive()).map(|foe| foe.position)
            }
            Self::Target(id) => targets(scene).find(|it| it.id == id).map(|it| it.position),
        }
    }
}

/// A mission's targets are there for the person, and so only a stand-in shoots at them.
pub fn targets<'a>(scene: &Scene<'a>) -> impl Iterator<Item = &'a Object> {
    let is_person = scene.game.person().is_some();
    scene.objects.iter().copied().filter(move |it| is_person && it.kind == ObjectKind::Target)
}

impl Taste {
    pub const ALL: [Self; 5] =
        [Self::Nearest, Self::Farthest, Self::Strongest, Self::Weakest, Self::Random];

    /// The target of the fighter whose turn it is. Of equals it takes the nearest.
    pub fn pick(self, scene: &Scene, chance: &mut Chance) -> Option<Quarry> {
        let gap = |target: &Object| target.position.distance(scene.active().position);
        if let Some(target) = targets(scene).min_by(|a, b| gap(a).total_cmp(&gap(b))) {
            return Some(Quarry::Target(target.id));
        }
        let distance = |foe: &Fighter| foe.position.distance(scene.active().position);
        let mut foes: Vec<_> = scene.foes(scene.game.team).collect();
        foes.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        match self {
            Self::Nearest => foes.first(),
            Self::Farthest => foes.last(),
            Self::Strongest => foes.iter().min_by_key(|foe| std::cmp::Reverse(foe.health)),
            Self::Weakest => foes.iter().min_by_key(|foe| foe.health),
            Self::Random => chance.pick(&foes),
        }
        .map(|foe| Quarry::Foe(foe.id))
    }
}
