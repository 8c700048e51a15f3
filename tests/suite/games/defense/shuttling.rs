//! Selling and rebuilding to send enemies back and forth does not pay.

use std::collections::BTreeMap;

use fivefold::{games::defense::sim::Rubble, grid::Ground, pathing::FlowField};
use proptest::prelude::*;

use super::*;
use crate::support::seeded;

/// A wall with a door at each end.
const DOORS: &str = ".....S..... .#########. ....G......";
const NEAR: Cell = Cell::new(0, 1);
const FAR: Cell = Cell::new(10, 1);

fn two_doors(waves: usize) -> Game {
    Game::maze(DOORS, &tough("fox", 1, 0).repeat(waves))
}

/// With a banner, which leaves the fox unhurt.
fn shut(door: Cell) -> Command {
    build("banner", door.x, door.y)
}

fn is_open(game: &mut Game, door: Cell) -> bool {
    game.0.world().resource::<Ground>().cost(door).is_some()
}

/// The ticks that the next wave's fox walks. `cheat` is given each door that it comes up to.
fn walk(game: &mut Game, mut cheat: impl FnMut(&mut Game, Cell, Cell)) -> u64 {
    let start = game.start().0.ticks();
    game.run(1).until(|game| {
        let Some(fox) = game.enemies().pop() else { return true };
        match (fox.leg.from.x, fox.leg.to) {
            (2, Cell { x: 1, y: 0 }) => cheat(game, NEAR, FAR),
            (8, Cell { x: 9, y: 0 }) => cheat(game, FAR, NEAR),
            _ => {}
        }
        false
    });
    game.0.ticks() - start
}

/// The walk in the longest maze that simply stands.
fn honest_walk() -> u64 {
    walk(two_doors(1).must(shut(NEAR)), |_, _, _| {})
}

fn swap_doors(game: &mut Game, ahead: Cell, behind: Cell) {
    game.0.command(Command::Sell { cell: behind });
    game.0.command(shut(ahead));
}

#[test]
fn swapping_doors_in_a_fight_wins_no_time_and_loses_gold() {
    let mut game = two_doors(1);
    assert_eq!(walk(game.must(shut(NEAR)), swap_doors), honest_walk());
    assert!(game.battle().gold < GOLD);
}

#[test]
fn a_door_turns_enemies_back_once_and_never_again_after_its_sale() {
    let mut game = two_doors(3);
    assert!(walk(&mut game, swap_doors) > honest_walk() * 3 / 2, "a first tower may turn them");
    for _ in 0..2 {
        game.0.command(Command::Sell { cell: NEAR });
        game.0 = game.0.reloaded().unwrap();
        assert!(is_open(&mut game, NEAR) && is_open(&mut game, FAR));
        let ticks = walk(&mut game, |game, ahead, _| {
            assert_eq!(game.ask(shut(ahead)), Err(Refusal::Shuttles));
            assert_eq!(game.ask(shut(at(0, 2))), Err(Refusal::Shuttles), "nor behind the door");
        });
        assert!(ticks < honest_walk());
        if game.0.verdict().is_none() {
            game.must(shut(NEAR)).run(1);
        }
    }
}

#[test]
fn a_tower_that_is_taken_back_while_paused_has_turned_nobody() {
    let flicker = |game: &mut Game, ahead: Cell, _| {
        game.must(shut(ahead)).must(Command::Undo);
        game.must(shut(ahead)).must(Command::Upgrade { cell: ahead });
        game.must(Command::Sell { cell: ahead });
    };
    let mut game = two_doors(1);
    assert_eq!(walk(&mut game, flicker), walk(&mut two_doors(1), |_, _, _| {}));
    assert_eq!(game.battle().gold, GOLD);
}

#[test]
fn taking_back_a_tower_on_rubble_puts_the_rubble_back() {
    let mut game = two_doors(2);
    game.must(shut(NEAR)).start().run(30).must(Command::Sell { cell: NEAR });
    let gold = game.battle().gold;
    game.0 = game.must(shut(NEAR)).0.reloaded().unwrap();
    game.must(Command::Undo);
    assert_eq!((game.battle().gold, game.all::<Rubble>().len()), (gold, 1));
    assert_eq!(game.ask(shut(FAR)), Err(Refusal::SealsSpawn));
    game.until(|game| is_open(game, NEAR));
    assert_eq!(game.battle().lives, 19, "the rubble goes with the last who saw it fall");
    let way_through = game.0.world().resource::<FlowField>().cost_from(NEAR);
    assert!(way_through.is_some(), "the field follows within the tick, as it does after a reload");
}

#[test]
fn a_sold_place_can_be_built_on_again_where_enemies_only_step_round_it() {
    let mut game = Game::maze("......... S=======G", &tough("fox", 1, 0).repeat(2));
    game.start().until(|game| game.battle().lives == 19);
    game.must(shut(at(6, 1))).run(1).must(Command::Sell { cell: at(6, 1) });
    game.start().run(60).must(shut(at(6, 1)));
}

proptest! {
    #![proptest_config(seeded(16))]

    /// With waves that overlap, so that rubble clears while later ones walk.
    #[test]
    fn once_a_door_was_sold_no_play_makes_an_enemy_walk_longer(
        moves in prop::collection::vec((0..7_usize, 0..90_u32), 60),
    ) {
        let mut game = two_doors(19);
        walk(game.must(shut(NEAR)), swap_doors);
        let (sell, upgrade) = (|cell| Command::Sell { cell }, Command::Upgrade { cell: NEAR });
        let commands =
            [shut(NEAR), shut(FAR), sell(NEAR), sell(FAR), upgrade, Command::Undo, Command::CallWave];
        let mut ages: BTreeMap<u32, u64> = BTreeMap::new();
        for (choice, ticks) in moves {
            game.0.command(commands[choice]);
            for _ in 0..ticks {
                game.run(1).enemies().iter().for_each(|fox| *ages.entry(fox.id).or_default() += 1);
            }
        }
        // A fox that has only just left its cave may still be sent the other way.
        prop_assert!(ages.into_values().max() <= Some(honest_walk() * 5 / 4));
    }
}
