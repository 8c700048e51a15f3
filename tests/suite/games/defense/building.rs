//! Building, upgrading, selling and taking back.

use fivefold::{
    games::defense::sim::{Aim, Rubble, Tower},
    grid::Ground,
};

use super::*;

fn goblin() -> String {
    tough("goblin", 1, 0)
}

#[test]
fn only_free_firm_ground_takes_a_tower() {
    let mut game = Game::on(&level("Fixed", 4, ".#TW. S=%~G", &goblin()));
    game.must(build("archer", 0, 0));
    assert_eq!(game.battle().gold, GOLD - kind("archer").first.price);
    let refusals = [
        (Refusal::Taken, vec![(0, 0)]),
        (Refusal::Blocked, vec![(1, 0), (2, 0), (0, 1), (4, 1), (-1, 0), (i32::MAX, i32::MIN)]),
        (Refusal::InWater, vec![(3, 0), (3, 1)]),
        (Refusal::OnRoute, vec![(1, 1), (2, 1)]),
    ];
    for (refusal, cells) in refusals {
        for (x, y) in cells {
            assert_eq!(game.ask(build("archer", x, y)), Err(refusal));
        }
    }
    for command in [
        Command::Upgrade { cell: at(4, 0) },
        Command::Sell { cell: at(4, 0) },
        Command::Aim { cell: at(99, 0), aim: Aim::Last },
    ] {
        assert_eq!(game.ask(command), Err(Refusal::NoTower));
    }
}

#[test]
fn a_refusal_names_the_missing_gold() {
    let archer = kind("archer");
    let gold = format!("gold: {}", archer.first.price + 3);
    let mut game =
        Game::on(&level("Fixed", 4, LANE, &goblin()).replace(&format!("gold: {GOLD}"), &gold));
    game.must(build("archer", 0, 0));
    assert_eq!(game.ask(build("archer", 1, 0)), Err(Refusal::NeedsGold(archer.first.price - 3)));
    assert_eq!(
        game.ask(Command::Upgrade { cell: at(0, 0) }),
        Err(Refusal::NeedsGold(archer.tier(1).price - 3))
    );
    assert_eq!(Refusal::NeedsGold(40).reason(), "Needs 40 more gold");
}

#[test]
fn no_spawn_can_be_sealed_off() {
    let mut game = Game::on(&level("Maze", 8, "S... ...G S...", &goblin()));
    game.must(build("archer", 1, 2));
    assert_eq!(game.ask(build("archer", 0, 1)), Err(Refusal::SealsSpawn));
}

#[test]
fn no_enemy_can_be_built_on_or_walled_in() {
    let mut game = Game::maze("S=====G .#####. .......", &goblin());
    game.start().until(|game| game.enemies().iter().any(|enemy| enemy.leg.from == at(2, 0)));
    assert_eq!(game.ask(build("archer", 3, 0)), Err(Refusal::EnemyInTheWay));
    game.must(build("archer", 1, 0));
    assert_eq!(game.ask(build("archer", 5, 0)), Err(Refusal::TrapsEnemy));
}

#[test]
fn a_tower_has_three_levels_and_sells_for_most_of_all_it_cost() {
    let (mut game, cell) = (Game::lane(&goblin()), at(3, 0));
    game.must(build("cannon", 3, 0))
        .must(Command::Upgrade { cell })
        .must(Command::Upgrade { cell });
    assert_eq!(game.ask(Command::Upgrade { cell }), Err(Refusal::FullyUpgraded));
    let spent: u32 = (0..3).map(|upgrades| kind("cannon").tier(upgrades).price).sum();
    assert_eq!(game.start().first_wounds(), [kind("cannon").tier(2).damage]);
    game.must(Command::Sell { cell });
    assert_eq!(game.battle().gold, GOLD - spent + spent * 70 / 100);
    assert!(game.all::<Tower>().is_empty() && game.all::<Rubble>().is_empty());
}

#[test]
fn the_last_build_can_be_taken_back_until_enemies_move() {
    let mut game = Game::maze("...... S....G ......", &goblin());
    game.start().run(5).must(build("archer", 3, 0)).must(build("spark", 3, 1)).must(Command::Undo);
    assert_eq!(game.battle().gold, GOLD - kind("archer").first.price);
    assert!(game.0.world().resource::<Ground>().cost(at(3, 1)).is_some());
    assert_eq!(game.run(1).ask(Command::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_tower_that_is_not_on_offer_cannot_be_built() {
    let text = level("Fixed", 4, LANE, &goblin()).replace("rows:", "towers: [\"frost\"], rows:");
    let mut game = Game::on(&text);
    assert_eq!(game.ask(build("archer", 0, 0)), Err(Refusal::NotOnOffer));
    game.must(build("frost", 0, 0));
}
