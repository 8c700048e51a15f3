//! Enemies: how they walk, what ails them, and what their end brings.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Battle, Board, EnemyKind, Outcome, Point, Tier, catalog::Dose, point::CELL, ticks};
use crate::{
    base::owned::Owned,
    grid::Cell,
    pathing::{FlowField, STRAIGHT},
};

/// How far apart the young of a splitting enemy start.
const BROOD_SPACING: i64 = CELL / 4;

#[derive(Component, Clone, Debug, Serialize, Deserialize)]
#[require(Owned)]
pub struct Enemy {
    pub id: u32,
    pub kind: EnemyKind,
    /// Counted from 1.
    pub wave: usize,
    pub health: u32,
    /// Percent of its kind's health that it began with.
    pub toughness: u32,
    pub leg: Leg,
    pub slow: Option<Ailment>,
    pub poison: Option<Ailment>,
    /// The hits that its shield will still swallow.
    pub shield: u32,
    /// Ticks on the board.
    pub(super) age: u32,
    /// Its age when it was last hit.
    hit_at: u32,
    /// The age from which it can be healed again.
    pub(super) heals_from: u32,
}

/// A straight stretch between the middles of two cells. Once begun, it is walked to its end.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Leg {
    pub from: Cell,
    pub to: Cell,
    walked: i64,
    length: i64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ailment {
    strength: u32,
    ticks_left: u32,
    age: u32,
}

impl Ailment {
    /// Doses do not add up: one at least as strong renews the ailment, and a weaker one is lost.
    fn after(ailment: Option<Self>, dose: Option<Dose>) -> Option<Self> {
        let Some(dose) =
            dose.filter(|dose| ailment.is_none_or(|old| dose.strength >= old.strength))
        else {
            return ailment;
        };
        Some(Self {
            strength: dose.strength,
            ticks_left: ticks(dose.lasts),
            age: ailment.map_or(0, |old| old.age),
        })
    }

    fn older(self) -> Option<Self> {
        Some(Self { ticks_left: self.ticks_left.checked_sub(1)?, age: self.age + 1, ..self })
    }
}

impl Enemy {
    pub(super) fn new(id: u32, kind: EnemyKind, at: Cell, wave: usize, toughness: u32) -> Self {
        let leg = Leg { from: at, to: at, walked: 0, length: 0 };
        Self {
            id,
            kind,
            wave,
            health: kind.health_at(toughness),
            toughness,
            leg,
            slow: None,
            poison: None,
            shield: kind.shield.map_or(0, |shield| shield.hits),
            age: 0,
            hit_at: 0,
            heals_from: 0,
        }
    }

    pub fn full_health(&self) -> u32 {
        self.kind.health_at(self.toughness)
    }

    pub fn position(&self) -> Point {
        Point::centre(self.leg.from).toward(
            Point::centre(self.leg.to),
            self.leg.walked,
            self.leg.length,
        )
    }

    /// Sets out from the middle of one cell for that of another.
    pub fn head(&mut self, from: Cell, to: Cell) {
        let length = Point::centre(from).distance(Point::centre(to));
        self.leg = Leg { from, to, walked: 0, length };
    }

    /// Whether its leg touches the cell, or passes the cell's corner.
    pub(super) fn is_crossing(&self, cell: Cell) -> bool {
        let Leg { from, to, .. } = self.leg;
        !self.kind.flies && [from.x, to.x].contains(&cell.x) && [from.y, to.y].contains(&cell.y)
    }

    /// The rest of its way, as length times cost.
    pub(super) fn way_left(&self, board: &Board, flow: &FlowField) -> i64 {
        let beyond = flow.cost_from(self.leg.to).unwrap_or(0) as i64 * CELL / STRAIGHT as i64;
        beyond + (self.leg.length - self.leg.walked) * i64::from(self.cost_at(board, self.leg.to))
    }

    /// Whether something that it does every so many milliseconds falls on this tick.
    pub(super) fn is_due(&self, every: u32) -> bool {
        self.age.is_multiple_of(ticks(every))
    }

    /// Returns what is left of `damage` after its armour; 0 only if its shield took the hit.
    pub(super) fn take_hit(&mut self, damage: u32, tier: &Tier) -> u32 {
        self.hit_at = self.age;
        if self.shield > 0 {
            self.shield -= 1;
            return 0;
        }
        let damage = damage.saturating_sub(self.kind.armour).max(1);
        self.health = self.health.saturating_sub(damage);
        self.slow = Ailment::after(self.slow, tier.slow.filter(|_| !self.kind.ignores_slow));
        self.poison = Ailment::after(self.poison, tier.poison);
        damage
    }

    fn cost_at(&self, board: &Board, cell: Cell) -> u32 {
        board.cost(cell).filter(|_| !self.kind.flies).unwrap_or(board.catalog.rules.road_cost)
    }

    /// Returns whether it has reached the goal.
    fn advance(&mut self, board: &Board, flow: &FlowField) -> bool {
        let underfoot =
            if 2 * self.leg.walked < self.leg.length { self.leg.from } else { self.leg.to };
        let percent = 100_u32.saturating_sub(self.slow.map_or(0, |slow| slow.strength));
        let step = self.kind.speed * percent * board.catalog.rules.road_cost
            / (100 * self.cost_at(board, underfoot));
        self.leg.walked += i64::from(step.max(1));
        while self.leg.walked >= self.leg.length {
            let from = self.leg.to;
            if from == board.goal {
                return true;
            }
            // Building never leaves a walker without a way, so only flyers head straight for the goal.
            let to = flow.next(from).filter(|_| !self.kind.flies).unwrap_or(board.goal);
            let beyond = self.leg.walked - self.leg.length;
            self.head(from, to);
            self.leg.walked = beyond;
        }
        false
    }
}

pub(super) fn walk(
    mut commands: Commands,
    (board, flow): (Res<Board>, Res<FlowField>),
    mut battle: ResMut<Battle>,
    mut enemies: Query<(Entity, &mut Enemy)>,
    mut outcomes: MessageWriter<Outcome>,
) {
    for (entity, mut enemy) in &mut enemies {
        enemy.age += 1;
        if enemy.advance(&board, &flow) {
            battle.lives = battle.lives.saturating_sub(enemy.kind.takes_lives);
            outcomes.write(Outcome::Leaked { kind: enemy.kind });
            commands.entity(entity).despawn();
        }
    }
}

pub(super) fn suffer(
    board: Res<Board>,
    mut enemies: Query<(Entity, &mut Enemy)>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let period = ticks(board.catalog.rules.poison_period);
    for (entity, mut enemy) in &mut enemies {
        if let Some(shield) = enemy.kind.shield
            && enemy.shield < shield.hits
            && enemy.age - enemy.hit_at >= ticks(shield.back_after)
        {
            enemy.shield = shield.hits;
            outcomes.write(Outcome::ShieldBack { enemy: entity, at: enemy.position() });
        }
        enemy.slow = enemy.slow.and_then(Ailment::older);
        enemy.poison = enemy.poison.and_then(Ailment::older);
        if let Some(poison) = enemy.poison.filter(|poison| poison.age.is_multiple_of(period)) {
            enemy.health = enemy.health.saturating_sub(poison.strength);
        }
    }
}

pub(super) fn bury(
    mut commands: Commands,
    mut battle: ResMut<Battle>,
    enemies: Query<(Entity, &Enemy)>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let mut fallen: Vec<_> = enemies.iter().filter(|(_, enemy)| enemy.health == 0).collect();
    fallen.sort_by_key(|(_, enemy)| enemy.id);
    for (entity, enemy) in fallen {
        commands.entity(entity).despawn();
        battle.kills += 1;
        battle.earn(enemy.kind.bounty);
        outcomes.write(Outcome::Killed { kind: enemy.kind, at: enemy.position() });
        let Some((id, count)) = &enemy.kind.splits else { continue };
        let Some(kind) = EnemyKind::find(id) else { continue };
        for place in 0..i64::from(*count) {
            let walked = enemy.leg.walked + (place - i64::from(count / 2)) * BROOD_SPACING;
            let leg = Leg { walked: walked.min(enemy.leg.length).max(0), ..enemy.leg };
            commands.spawn(Enemy {
                leg,
                ..Enemy::new(battle.next_id(), kind, leg.from, enemy.wave, enemy.toughness)
            });
        }
    }
}
