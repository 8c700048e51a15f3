//! Shots in flight, and what they do where they land.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Enemy, EnemyKind, Outcome, Point, Tower, TowerKind,
    crowd::{Crowd, Sighting},
};
use crate::{base::owned::Owned, grid::Cell};

#[derive(Component, Clone, Debug, Serialize, Deserialize)]
#[require(Owned)]
pub struct Shot {
    pub kind: TowerKind,
    pub upgrades: usize,
    pub damage: u32,
    pub from: Cell,
    /// Where its target is, or was last.
    pub to: Point,
    pub is_skyward: bool,
    /// Ticks flown, out of `flight`.
    pub age: u32,
    pub flight: u32,
    /// The enemy's id.
    pub(super) target: u32,
}

/// The entity of a shot's target, which a save cannot hold.
#[derive(Component)]
pub(super) struct Homing(pub Entity);

impl Shot {
    pub(super) fn new(tower: &Tower, target: &Sighting) -> Self {
        let distance = Point::centre(tower.cell).distance(target.at) as u32;
        Self {
            kind: tower.kind,
            upgrades: tower.upgrades,
            damage: tower.boost.unwrap_or_default().damage_of(tower.tier()),
            from: tower.cell,
            to: target.at,
            is_skyward: target.flies,
            age: 0,
            flight: tower.kind.shot_speed.map_or(0, |speed| distance / speed.max(1)),
            target: target.id,
        }
    }

    /// No two shots have the same, since a cell fires at most once a tick.
    pub(super) fn order(&self) -> (Cell, u32) {
        (self.from, self.age)
    }

    /// Who is hit, and how hard.
    fn victims(&self, crowd: &Crowd, target: Option<Entity>) -> Vec<(Entity, u32)> {
        let tier = self.kind.tier(self.upgrades);
        let mut victims: Vec<(Entity, u32)> = match tier.splash {
            Some(reach) => crowd
                .near(self.to, reach, self.kind)
                .map(|seen| (seen.entity, self.damage))
                .collect(),
            None => target.map(|target| (target, self.damage)).into_iter().collect(),
        };
        let Some(chain) = tier.chain else { return victims };
        let (mut at, mut damage) = (self.to, self.damage);
        for _ in 0..chain.jumps {
            let unhurt = crowd
                .near(at, chain.reach, self.kind)
                .filter(|seen| victims.iter().all(|(hit, _)| *hit != seen.entity));
            let Some(next) = unhurt.min_by_key(|seen| (seen.at.distance_squared(at), seen.id))
            else {
                break;
            };
            (at, damage) = (next.at, damage * chain.keeps_percent / 100);
            victims.push((next.entity, damage));
        }
        victims
    }
}

pub(super) fn fly(
    mut commands: Commands,
    crowd: Res<Crowd>,
    mut shots: Query<(Entity, &mut Shot, Option<&Homing>)>,
    mut enemies: Query<&mut Enemy>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let mut landing = Vec::new();
    for (entity, mut shot, homing) in &mut shots {
        let target = homing.map(|homing| homing.0).filter(|&target| enemies.contains(target));
        if let Some(enemy) = target.and_then(|target| enemies.get(target).ok()) {
            shot.to = enemy.position();
        }
        shot.age += 1;
        if shot.age >= shot.flight {
            commands.entity(entity).despawn();
            landing.push((shot.clone(), target));
        }
    }
    // The order decides which of them a shield swallows.
    landing.sort_by_key(|(shot, _)| shot.order());
    for (shot, target) in landing {
        let strike = |(entity, damage): (Entity, u32)| {
            let mut enemy = enemies.get_mut(entity).ok()?;
            let damage = enemy.take_hit(damage, shot.kind.tier(shot.upgrades));
            let at = enemy.position();
            outcomes.write_batch(match (damage, enemy.shield) {
                (0, 0) => Some(Outcome::ShieldBroken { enemy: entity, at }),
                (0, _) => Some(Outcome::ShieldHit { enemy: entity, at }),
                _ => None,
            });
            Some(Hit { enemy: entity, kind: enemy.kind, at, damage })
        };
        let hits = shot.victims(&crowd, target).into_iter().filter_map(strike).collect();
        outcomes.write(Outcome::Landed { shot, hits });
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub enemy: Entity,
    pub kind: EnemyKind,
    pub at: Point,
    /// 0 if a shield swallowed it.
    pub damage: u32,
}
