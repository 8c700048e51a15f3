//! The hero that a bot brings.

use super::{
    super::sim::{ABILITIES_OF_A_HERO, Class, Hero, Known, Listed, People},
    Skill,
};
use crate::base::chance::Chance;

/// The five abilities of each class that win the most in the hands of `good`.
const STRONGEST: [&str; 15] = [
    "strike", "whirl", "riposte", "rally", "frenzy", //
    "shot", "snipe", "skewer", "herbs", "nimble", //
    "thunder", "fireball", "frost", "siphon", "attune",
];

/// Seeds in a row take each pairing of people and class in turn.
pub fn hero(skill: Skill, seed: u64, chance: &mut Chance) -> Option<Hero> {
    let (classes, peoples) = (Known::<Class>::all().ok()?, Known::<People>::all().ok()?);
    let class = classes[seed.checked_rem(classes.len() as u64)? as usize];
    let people = peoples[(seed / classes.len() as u64).checked_rem(peoples.len() as u64)? as usize];
    let ready_made = Hero::list().ok()?.iter().find(|hero| hero.class == class)?;
    let mut abilities = class.abilities.clone();
    match skill {
        Skill::Good => abilities.sort_by_key(|ability| !STRONGEST.contains(&ability.id.as_str())),
        Skill::Random => chance.shuffle(&mut abilities),
        Skill::Idle | Skill::Casual => abilities.clone_from(&ready_made.abilities),
    }
    abilities.truncate(ABILITIES_OF_A_HERO);
    Some(Hero { people, abilities, ..ready_made.clone() })
}
