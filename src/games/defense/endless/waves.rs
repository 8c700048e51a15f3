//! Makes up each wave from the seed and its number alone, so that no save has to hold them.

use crate::{
    base::chance::Chance,
    games::defense::sim::{Endless, EnemyKind, Group, Wave},
};

/// A kind of enemy, the wave that brings it in, and how many of it make a band.
type Troop = (&'static str, usize, u32);

const TROOPS: [Troop; 8] = [
    ("goblin", 1, 12),
    ("fox", 2, 12),
    ("droplet", 3, 26),
    ("beetle", 4, 6),
    ("wasp", 6, 9),
    ("slime", 7, 6),
    ("knight", 8, 6),
    ("shaman", 9, 3),
];
/// They take turns, one in every [`BOSS_PERIOD`] waves.
const BOSSES: [&str; 3] = ["troll", "wyvern", "yeti"];
const BOSS_PERIOD: usize = 5;
/// Bands grow no larger after this wave, which keeps the board readable and quick to draw.
const LARGEST_BANDS: usize = 30;
/// Health compounds while gold comes in at a steady rate, so every defence falls in the end.
const GROWTH_PERCENT: u32 = 8;
/// In percent. A board full of the best towers stops far less than this.
const MOST_HEALTH: u32 = 1_000_000;

/// Wave `number`, counted from 1. A wider board has larger bands, which pay for longer walls.
pub fn wave(seed: u64, number: usize, endless: Endless) -> Wave {
    let (width, _) = endless.size();
    let mut chance = Chance::new(seed, &format!("endless wave {number}"));
    let age = number.min(LARGEST_BANDS) as u32;
    let size_percent = (70 + 2 * age) * (80 + 5 * width.unsigned_abs() / 3) / 100;
    let mut troops: Vec<Troop> = TROOPS.into_iter().filter(|troop| troop.1 <= number).collect();
    chance.shuffle(&mut troops);
    // A newcomer leads its first wave.
    troops.sort_by_key(|troop| troop.1 != number);
    troops.truncate(1 + usize::from(number > 2) + usize::from(number > 11));
    let mut groups = Vec::new();
    for (place, (id, _, band)) in (0..).zip(troops) {
        let count = (band * size_percent).div_ceil(100);
        let march = chance.between(7, 12).unsigned_abs() * 1000;
        groups.extend(group(id, count, march / count, place * 2500));
    }
    if number.is_multiple_of(BOSS_PERIOD) {
        let turn = (number / BOSS_PERIOD).saturating_sub(1);
        let count = 1 + (turn / BOSSES.len()).min(2) as u32;
        groups.extend(group(BOSSES[turn % BOSSES.len()], count, 5000, 2000));
    }
    Wave { health: health(number), groups }
}

fn group(id: &str, count: u32, gap: u32, wait: u32) -> Option<Group> {
    Some(Group { enemy: EnemyKind::find(id)?, count, gap, wait, spawn: None })
}

fn health(number: usize) -> u32 {
    let grown = |&health: &u32| Some(health + health * GROWTH_PERCENT / 100 + 8);
    let mut rising =
        std::iter::successors(Some(100), grown).take_while(|&health| health < MOST_HEALTH);
    rising.nth(number.saturating_sub(1)).unwrap_or(MOST_HEALTH)
}
