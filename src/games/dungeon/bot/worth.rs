//! What blows, conditions and hazards are worth, in hundredths of a point of a hero's health.

use super::{
    super::sim::{
        Aspect, Attack, Condition, Event, Figure, Passive, Table, Utility, chance_to_roll,
    },
    outlook,
};

pub const VICTORY: i32 = 100_000;
/// Monsters this near make a fight.
const FIGHTING_WITHIN: u32 = 7;
/// Of a death, for its experience and its loot.
const KILL: i32 = 90;
const FRENZY: i32 = 120;
const AMBUSH: i32 = 300;

/// What to expect of a monster's attack.
pub fn harm(monster: &Figure, attack: Attack, hero: &Figure) -> i32 {
    let lingering = attack.inflicts.map_or(0, |condition| -of_condition(condition));
    (100 * monster.damage_with(attack, hero) + lingering) * monster.chance_to_hit(attack, hero)
        / 100
}

/// To its bearer, in a fight.
fn of_condition(Condition { on, amount, turns }: Condition) -> i32 {
    turns.min(4) as i32
        * match on {
            Aspect::Armour => 12 * amount,
            Aspect::Speed => 8 * amount,
            Aspect::Aim => 10 * amount,
            Aspect::Might => 45 * amount,
            Aspect::Health => 90 * amount,
            Aspect::Stun => -60,
        }
}

/// `burden` is what the victim will cost this turn unless it is stopped.
pub fn of_attack(
    table: &Table,
    hero: &Figure,
    attack: Attack,
    victim: &Figure,
    burden: i32,
) -> i32 {
    let is_last = victim.is_marked() && table.monsters().filter(|it| it.is_marked()).count() == 1;
    let may_frenzy = hero.has(Passive::Frenzy) && !table.turn.has_frenzied;
    let death = burden + KILL + 1500 * i32::from(is_last) + FRENZY * i32::from(may_frenzy);
    let point = if victim.is_marked() { 125 } else { 100 };
    let wound = |damage: i32| match damage >= victim.health {
        true => point * victim.health + death,
        false => point * damage,
    };
    let damage = hero.damage_with(attack, victim);
    let mut hit = wound(damage) + 100 * attack.drains.min(hero.most_health - hero.health);
    if damage < victim.health {
        hit += burden * attack.pushes as i32 / 12;
        hit += attack.inflicts.map_or(0, |condition| match condition.on {
            Aspect::Stun => burden,
            Aspect::Speed => burden / 2,
            Aspect::Health => {
                (wound(damage - condition.amount * condition.turns as i32) - wound(damage)) * 3 / 4
            }
            _ => -of_condition(condition),
        });
    }
    let chance = hero.chance_to_hit(attack, victim);
    (hit * chance + wound(attack.grazes) * (100 - chance)) / 100
}

pub fn of_utility(table: &Table, hero: &Figure, utility: Utility) -> i32 {
    let wounds = hero.most_health - hero.health;
    let (healed, wasted) = (utility.heals.min(wounds), (utility.heals - wounds).max(0));
    let healing = 95 * healed - 40 * wasted;
    let granted = utility.grants.map_or(0, |condition| in_time(table, hero, condition));
    let ills = hero.conditions.iter().filter(|condition| utility.cleanses && !condition.helps());
    let relief: i32 = ills.map(|condition| -of_condition(*condition)).sum();
    let spent = hero.abilities().iter().filter(|it| utility.recharges && it.attack().is_some());
    let recharged: i32 =
        spent.map(|ability| 25 * hero.wait_for(&ability.id).saturating_sub(1) as i32).sum();
    (healing + granted + relief + recharged) * utility.roll.map_or(100, chance_to_roll) / 100
}

/// What a condition is worth to the hero now: most matter only in a fight.
fn in_time(table: &Table, hero: &Figure, condition: Condition) -> i32 {
    match (condition.on, foes(table, hero).count()) {
        (Aspect::Health, _) | (_, 1..) => of_condition(condition),
        _ => of_condition(condition) / 3,
    }
}

fn foes<'a>(table: &'a Table, hero: &Figure) -> impl Iterator<Item = &'a Figure> {
    table.monsters().filter(|monster| monster.cell.steps_to(hero.cell) <= FIGHTING_WITHIN)
}

/// What a hazard would cost; nothing if it helps.
pub fn cost_of(table: &Table, hero: &Figure, event: Event) -> i32 {
    let wound = |hero: &Figure, amount: i32| match amount >= hero.health && table.surges == 0 {
        true => VICTORY,
        false => 100 * amount.min(hero.health),
    };
    let cost = match event {
        Event::Harm(amount) => wound(hero, amount),
        Event::HarmAll(amount) => table.heroes().map(|hero| wound(hero, amount)).sum(),
        Event::Affect(condition) => -in_time(table, hero, condition),
        Event::AffectMonsters(condition) => {
            of_condition(condition) * foes(table, hero).count() as i32
        }
        Event::MendMonsters(amount) => {
            foes(table, hero).map(|it| 60 * amount.min(it.most_health - it.health)).sum()
        }
        Event::Torch(turns) => -turns * outlook::haste(table, hero),
        Event::Ambush => AMBUSH,
        _ => 0,
    };
    cost.max(0)
}
