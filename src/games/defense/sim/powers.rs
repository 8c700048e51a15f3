//! What enemies do to those around them: healing and roaring.

use bevy::prelude::*;

use super::{Enemy, Hit, Outcome, Point, Tower, crowd::Crowd, percent_of, ticks};

pub(super) fn roar(
    enemies: Query<(Entity, &Enemy)>,
    mut towers: Query<&mut Tower>,
    mut outcomes: MessageWriter<Outcome>,
) {
    for (entity, enemy) in &enemies {
        let Some(roar) = enemy.kind.roars.filter(|roar| enemy.is_due(roar.every)) else { continue };
        let (at, mut stunned) = (enemy.position(), Vec::new());
        for mut tower in &mut towers {
            if tower.kind.fires() && Point::centre(tower.cell).is_within(roar.reach, at) {
                tower.stunned = tower.stunned.max(ticks(roar.stuns));
                stunned.push(tower.cell);
            }
        }
        outcomes.write(Outcome::Roared { enemy: entity, at, reach: roar.reach, stunned });
    }
}

/// Healing does not add up: whoever was healed takes no more until that healer could heal again.
/// So only the first healer to reach an enemy need look at it, or a throng of them would take the
/// square of its size in time. That uses the crowd up, so nothing may read it after this.
pub(super) fn heal(
    mut crowd: ResMut<Crowd>,
    mut enemies: Query<(Entity, &mut Enemy)>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let mut healers: Vec<_> = enemies
        .iter()
        .filter_map(|(entity, enemy)| {
            let healing = enemy.kind.heals.filter(|healing| enemy.is_due(healing.every))?;
            let gift = percent_of(healing.health, enemy.toughness);
            (enemy.health > 0).then(|| (enemy.id, entity, enemy.position(), healing, gift))
        })
        .collect();
    healers.sort_by_key(|&(id, ..)| id);
    for (_, healer, at, healing, gift) in healers {
        let mut healed = Vec::new();
        for seen in crowd.take_around(at, healing.reach) {
            let Ok((_, mut enemy)) = enemies.get_mut(seen.entity) else { continue };
            let given = gift.min(enemy.full_health() - enemy.health);
            let is_open = enemy.kind.heals.is_none() && enemy.age >= enemy.heals_from;
            if is_open && given > 0 && enemy.health > 0 {
                enemy.health += given;
                enemy.heals_from = enemy.age + ticks(healing.every);
                healed.push(Hit {
                    enemy: seen.entity,
                    kind: enemy.kind,
                    at: seen.at,
                    damage: given,
                });
            }
        }
        if !healed.is_empty() {
            outcomes.write(Outcome::Healed { healer, at, reach: healing.reach, healed });
        }
    }
}
