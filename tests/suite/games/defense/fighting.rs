//! What each tower does to each kind of enemy.

use fivefold::games::defense::sim::{Aim, Catalog, EnemyKind, Point, Shot};

use super::*;

fn fight(tower: &str, waves: &str) -> Game {
    let mut game = Game::lane(waves);
    game.must(build(tower, 6, 0)).start();
    game
}

#[test]
fn a_tower_fires_only_in_range_and_its_shot_hurts_on_landing() {
    let mut game = fight("archer", &tough("goblin", 1, 0));
    game.until(|game| !game.all::<Shot>().is_empty());
    let (place, tier) = (game.enemies()[0].position(), kind("archer").get().tier(0));
    assert!(
        place.is_within(tier.range, Point::centre(at(6, 0)))
            && !place.is_within(tier.range - 5, Point::centre(at(6, 0)))
    );
    assert_eq!(game.wounds(), [0]);
    assert_eq!(game.first_wounds(), [tier.damage]);
}

#[test]
fn armour_blunts_hits_but_not_poison() {
    let armour = EnemyKind::find("beetle").unwrap().armour;
    assert_eq!(
        fight("archer", &tough("beetle", 1, 0)).first_wounds(),
        [kind("archer").first.damage - armour]
    );
    let mut game = fight("venom", &tough("beetle", 1, 0));
    assert_eq!(game.first_wounds(), [1]);
    game.must(Command::Sell { cell: at(6, 0) }).until(|game| game.enemies()[0].poison.is_none());
    let dose = kind("venom").first.poison.unwrap();
    assert_eq!(
        game.wounds(),
        [1 + dose.strength * dose.lasts / Catalog::get().unwrap().rules.poison_period]
    );
}

#[test]
fn a_blast_hits_a_whole_group() {
    assert_eq!(
        fight("cannon", &tough("goblin", 4, 50)).first_wounds(),
        [kind("cannon").first.damage; 4]
    );
}

#[test]
fn lightning_jumps_on_and_weakens() {
    let wounds = fight("spark", &tough("goblin", 4, 600)).first_wounds();
    assert!(wounds.is_sorted_by(|a, b| a > b) && wounds[3] == 0, "{wounds:?}");
}

#[test]
fn frost_delays_an_enemy() {
    let ticks = |tower| fight(tower, &tough("goblin", 1, 0)).finish().0.ticks();
    assert!(ticks("frost") > ticks("archer") + 60);
}

#[test]
fn flyers_and_walkers_are_hit_only_by_the_towers_that_say_so() {
    for tower in Catalog::get().unwrap().towers() {
        let groups = "(enemy: \"wasp\", count: 2, gap: 0), (enemy: \"goblin\", count: 1, gap: 0)";
        let mut game = fight(&tower.id, &format!("(health: 10000, groups: [{groups}])"));
        game.must(Command::Aim { cell: at(6, 0), aim: Aim::Weakest });
        let wounds = game.run(450).wounds();
        assert_eq!(wounds[0] > 0, tower.hits_air, "{tower:?}");
        assert!(tower.hits_ground || wounds[2] == 0, "{tower:?}");
        assert!(tower.id != "flak" || wounds[1] > 0, "flak bursts");
        let wounds = fight(&tower.id, &tough("goblin", 1, 0)).run(450).wounds();
        assert_eq!(wounds[0] > 0, tower.hits_ground, "{tower:?}");
    }
}

#[test]
fn a_slime_pays_its_bounty_and_splits() {
    let mut game = fight("ballista", &plain("slime", 1, 0));
    let gold = game.battle().gold;
    game.until(|game| game.battle().kills == 1);
    assert_eq!(game.battle().gold, gold + EnemyKind::find("slime").unwrap().bounty);
    assert_eq!(
        game.enemies().iter().map(|enemy| enemy.kind.id.clone()).collect::<Vec<_>>(),
        ["droplet"; 3]
    );
    assert_eq!(game.0.verdict(), None);
}

#[test]
fn whatever_splits_does_so_into_a_known_kind_that_splits_no_further() {
    for (young, _) in Catalog::get().unwrap().enemies().filter_map(|kind| kind.splits.clone()) {
        assert!(EnemyKind::find(&young).is_some_and(|kind| kind.splits.is_none()), "{young}");
    }
}

#[test]
fn a_tower_aims_as_it_is_told() {
    let group = |(enemy, wait)| format!("(enemy: \"{enemy}\", count: 1, gap: 0, wait: {wait}),");
    let groups = [("goblin", 0), ("wasp", 800), ("troll", 900), ("beetle", 2500), ("goblin", 4200)]
        .map(group)
        .concat();
    for (aim, victim) in
        [(Aim::First, 0), (Aim::Weakest, 1), (Aim::Strongest, 2), (Aim::Nearest, 3), (Aim::Last, 4)]
    {
        let mut game = Game::lane(&format!("(health: 1000, groups: [{groups}])"));
        game.start()
            .run(260)
            .must(build("ballista", 1, 0))
            .must(Command::Upgrade { cell: at(1, 0) });
        let wounds = game.must(Command::Aim { cell: at(1, 0), aim }).first_wounds();
        assert!(wounds[victim] > 0, "{aim:?} gave {wounds:?}");
    }
}

#[test]
fn every_enemy_is_answered_by_towers_that_can_hit_it() {
    let catalog = Catalog::get().unwrap();
    for tower in catalog.towers() {
        for id in &tower.good_against {
            assert!(
                EnemyKind::find(id).is_some_and(|it| tower.can_hit(it.flies)),
                "{tower:?}: {id}"
            );
        }
    }
    for enemy in catalog.enemies() {
        assert!(catalog.towers().any(|tower| tower.good_against.contains(&enemy.id)), "{enemy:?}");
    }
}
