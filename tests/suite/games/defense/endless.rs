//! The maps and the waves that endless games make from their seeds.

use std::collections::BTreeSet;

use fivefold::{
    base::levels,
    games::defense::{
        endless,
        sim::{Board, Catalog, DENSITIES, Endless, EnemyKind, Look, Tile, Wave},
    },
    grid::Grid,
};

use super::*;
use crate::support::sim;

fn densities() -> impl Iterator<Item = Endless> {
    (1..=DENSITIES.len()).map(|density| Endless { density })
}

fn total_health(wave: &Wave) -> u64 {
    let health =
        |(kind, count): (EnemyKind, u32)| u64::from(kind.health_at(wave.health)) * u64::from(count);
    wave.roster().into_iter().map(health).sum()
}

#[test]
fn every_map_has_a_road_to_the_castle_and_room_for_a_maze() {
    for (endless, seed) in densities().flat_map(|endless| (0..60).map(move |seed| (endless, seed)))
    {
        let (_, tiles) = endless::map(seed, endless);
        let rows = Tile::rows(&tiles).join(" ");
        assert_eq!((tiles.width(), tiles.height()), endless.size());
        // The strictest level that could be made of it.
        let board = Board::read(&source(&level("Fixed", 4, &rows, &plain("fox", 1, 0))));
        assert!(board.is_ok(), "{rows}");
        let sites = rows.chars().filter(|sign| ".=%".contains(*sign)).count();
        assert!(2 * sites > tiles.iter().count(), "{rows}");
    }
}

#[test]
fn a_seed_makes_its_own_map_and_always_the_same() {
    for endless in densities() {
        let maps: Vec<_> = (0..20).map(|seed| endless::map(seed, endless)).collect();
        assert_eq!(maps[7], endless::map(7, endless));
        assert_eq!(maps.iter().map(|map| Tile::rows(&map.1)).collect::<BTreeSet<_>>().len(), 20);
        let caves =
            |tiles: &Grid<Tile>| tiles.iter().filter(|(_, tile)| **tile == Tile::Spawn).count();
        let forked = maps.iter().filter(|map| caves(&map.1) == 2).count();
        assert!(forked < 14 && (forked > 0) == (endless.density > 1), "{forked} with two caves");
        assert!(Look::ALL.iter().all(|look| maps.iter().any(|map| map.0 == *look)));
    }
}

#[test]
fn the_first_fifteen_waves_bring_every_enemy_and_a_boss_in_each_fifth() {
    for (seed, endless) in (0..).zip(densities()) {
        let mut seen = BTreeSet::new();
        for number in 1..=15 {
            let roster = endless::wave(seed, number, endless).roster();
            assert_eq!(roster.iter().any(|(kind, _)| kind.boss), number % 5 == 0);
            seen.extend(roster.iter().map(|(kind, _)| kind.id.clone()));
        }
        assert_eq!(seen.len(), Catalog::get().unwrap().enemies().count());
    }
}

#[test]
fn waves_grow_in_health_but_not_in_number_and_never_overflow() {
    for endless in densities() {
        let waves =
            [1, 11, 31, 61, 101, usize::MAX].map(|number| endless::wave(1, number, endless));
        assert!(waves.is_sorted_by(|a, b| total_health(a) < total_health(b)));
        for wave in waves {
            assert!(wave.groups.iter().map(|group| group.count).sum::<u32>() <= 150);
            assert!(
                wave.groups.iter().all(|group| group.enemy.health_at(2 * wave.health) < u32::MAX)
            );
        }
    }
}

#[test]
fn everybody_falls_and_the_better_player_later() {
    let level = &levels::endless("defense")[0];
    let waves = ["idle", "casual", "good"].map(|bot| {
        let run = &sim(&format!("defense --bot {bot} --level {}", level.name()))[0];
        assert!(run["outcome"] != "timeout" && run["stats"]["lives"] == 0, "{run}");
        run["stats"]["waves"].as_u64().unwrap()
    });
    assert!(waves.is_sorted_by(|a, b| a < b), "{waves:?}");
}
