//! Which way enemies go, and how fast.

use fivefold::{games::defense::sim::Board, grid::Ground, pathing::FlowField};
use proptest::prelude::*;

use super::*;
use crate::support::seeded;

/// The cells that the only enemy heads for, one after another.
fn walk(game: &mut Game) -> Vec<Cell> {
    let mut cells = Vec::new();
    game.start().until(|game| {
        cells.extend(game.enemies().first().map(|enemy| enemy.leg.to));
        game.0.verdict().is_some()
    });
    cells.dedup();
    cells
}

fn fox() -> String {
    tough("fox", 1, 0)
}

#[test]
fn enemies_go_round_mud_when_that_is_cheaper() {
    assert!(walk(&mut Game::maze("S%%%%G ======", &fox())).contains(&at(3, 1)));
    assert!(!walk(&mut Game::maze("S=%==G ======", &fox())).contains(&at(2, 1)));
}

#[test]
fn road_is_quickest_then_grass_then_shallows_then_mud() {
    let ticks = ["S===G", "S...G", "S~~~G", "S%%%G"]
        .map(|row| Game::maze(row, &fox()).start().finish().0.ticks());
    assert!(ticks.is_sorted_by(|a, b| a < b), "{ticks:?}");
}

#[test]
fn in_a_fixed_level_enemies_keep_to_the_road() {
    let cells = walk(&mut Game::on(&level("Fixed", 4, "S.G =.= ===", &fox())));
    assert_eq!(cells, [at(0, 1), at(0, 2), at(1, 2), at(2, 2), at(2, 1), at(2, 0)]);
}

#[test]
fn diagonals_are_taken_only_where_the_level_allows_and_cut_no_corner() {
    let steps =
        |directions, rows| walk(&mut Game::on(&level("Maze", directions, rows, &fox()))).len();
    assert_eq!(steps(4, "S.. ... ..G"), 4);
    assert_eq!(steps(8, "S.. ... ..G"), 2);
    assert_eq!(steps(8, "S#. ... ..G"), 3);
}

#[test]
fn flyers_go_straight_over_everything() {
    assert_eq!(walk(&mut Game::maze("S#G ...", &tough("wasp", 1, 0))), [at(2, 0)]);
}

#[test]
fn a_tower_bends_the_route_at_once_and_enemies_walk_the_one_shown() {
    let mut game = Game::maze("...... S....G ......", &fox());
    game.must(build("archer", 2, 1));
    let world = game.0.world();
    let shown = world.resource::<Board>().trails(world.resource()).concat();
    assert!(!shown.contains(&at(2, 1)));
    assert_eq!(walk(&mut game), shown[1..]);
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn no_accepted_placement_strands_an_enemy(
        directions in prop::sample::select(vec![4, 8]),
        moves in prop::collection::vec((0..7, 0..4, 0..24_u32, 0..8), 60),
    ) {
        // Slimes split where the towers fell them, and their young must find a way too.
        let waves = [tough("goblin", 4, 1200), plain("slime", 4, 900), tough("fox", 6, 900)].concat();
        let mut game = Game::on(&level("Maze", directions, "S...... ....%.. ..#.... S.....G", &waves));
        game.start();
        for (x, y, ticks, roll) in moves {
            game.0.command(match roll {
                0 => Command::Sell { cell: at(x, y) },
                1 => Command::Undo,
                2 => Command::CallWave,
                _ => build("archer", x, y),
            });
            let enemies = game.run(ticks).enemies();
            let world = game.0.world();
            let (board, ground, flow) = (world.resource::<Board>(), world.resource::<Ground>(), world.resource::<FlowField>());
            for cell in enemies.iter().map(|enemy| enemy.position().cell()).chain(board.spawns.clone()) {
                prop_assert!(ground.cost(cell).is_some(), "an enemy stands in a tower");
                let route = board.route(ground, cell, None);
                prop_assert!(route.is_some());
                prop_assert_eq!(route.map(|route| route.cost), flow.cost_from(cell));
            }
        }
    }
}
