//! Shields, healing, roars and banners.

use fivefold::games::defense::sim::{EnemyKind, Tower, ticks};

use super::*;

fn enemy(id: &str) -> EnemyKind {
    EnemyKind::find(id).unwrap()
}

fn tower_at(game: &mut Game, cell: Cell) -> Tower {
    game.all::<Tower>().into_iter().find(|tower| tower.cell == cell).unwrap()
}

/// How many of the outcomes of the coming ticks are such.
fn count(game: &mut Game, ticks: u32, is_such: impl Fn(&Outcome) -> bool) -> u32 {
    game.run(ticks).0.outcomes::<Outcome>().into_iter().filter(is_such).count() as u32
}

#[test]
fn a_shield_swallows_a_number_of_hits_whatever_they_carry() {
    let hits = enemy("knight").shield.unwrap().hits;
    for tower in ["archer", "ballista", "venom", "frost"] {
        let mut game = Game::lane(&tough("knight", 1, 0));
        for x in 0..12 {
            game.must(build(tower, x, 0)).must(build(tower, x, 2));
        }
        let (mut swallowed, mut broken) = (0, 0);
        game.start().run(1).until(|game| {
            for outcome in game.0.outcomes() {
                swallowed += u32::from(matches!(outcome, Outcome::ShieldHit { .. }));
                broken += u32::from(matches!(outcome, Outcome::ShieldBroken { .. }));
            }
            let knight = game.enemies().remove(0);
            let is_untouched = game.wounds() == [0] && knight.slow.or(knight.poison).is_none();
            assert!(knight.shield == 0 || is_untouched, "{tower}");
            !is_untouched
        });
        assert_eq!((swallowed + broken, broken), (hits, 1), "{tower}");
    }
}

#[test]
fn a_shield_comes_back_only_when_left_alone() {
    let shield = enemy("knight").shield.unwrap();
    let mut game = Game::lane(&tough("knight", 1, 0));
    game.must(build("spark", 1, 0)).start().run(1).must(Command::Sell { cell: at(1, 0) });
    assert_eq!(game.run(ticks(shield.back_after) - 1).enemies()[0].shield, shield.hits - 1);
    assert_eq!(count(&mut game, 1, |outcome| matches!(outcome, Outcome::ShieldBack { .. })), 1);
    assert_eq!(game.enemies()[0].shield, shield.hits);

    let mut game = Game::lane(&tough("knight", 1, 0));
    game.must(build("archer", 2, 0)).must(build("archer", 6, 0)).start();
    assert_eq!(count(&mut game, 500, |outcome| matches!(outcome, Outcome::ShieldBack { .. })), 0);
}

#[test]
fn shamans_heal_the_others_near_them_and_two_no_more_than_one() {
    let healing = enemy("shaman").heals.unwrap();
    let healed = |shamans: u32, wound: u32, goblin_at: i32| -> Vec<u32> {
        let groups = format!(
            "(enemy: \"goblin\", count: 1, gap: 0), (enemy: \"shaman\", count: {shamans}, gap: 0)"
        );
        let mut game = Game::lane(&format!("(health: 1000, groups: [{groups}])"));
        let world = game.start().run(1).0.world();
        for mut enemy in world.query::<&mut Enemy>().iter_mut(world) {
            enemy.health -= wound;
            if enemy.kind.heals.is_none() {
                enemy.head(at(goblin_at, 1), at(goblin_at + 1, 1));
            }
        }
        game.run(ticks(healing.every)).wounds().iter().map(|left| wound - left).collect()
    };
    assert_eq!(healed(1, 400, 0), [10 * healing.health, 0]);
    assert_eq!(healed(2, 400, 0), [10 * healing.health, 0, 0]);
    assert_eq!(healed(1, 5, 0), [5, 0]);
    assert_eq!(healed(1, 400, 5), [0, 0]);
}

#[test]
fn a_throng_of_shamans_heals_each_enemy_once_and_hides_nobody_from_the_towers() {
    let healing = enemy("shaman").heals.unwrap();
    let groups = r#"(enemy: "goblin", count: 300, gap: 0), (enemy: "shaman", count: 300, gap: 0)"#;
    let mut game = Game::lane(&format!("(health: 1000, groups: [{groups}])"));
    let world = game.start().run(1).0.world();
    world.query::<&mut Enemy>().iter_mut(world).for_each(|mut enemy| enemy.health -= 400);
    let wounds = game.run(ticks(healing.every) - 1).wounds();
    assert_eq!(wounds, [[400 - 10 * healing.health; 300], [400; 300]].concat());
    game.must(build("archer", 1, 0));
    assert_eq!(count(&mut game, 1, |outcome| matches!(outcome, Outcome::Fired { .. })), 1);
}

#[test]
fn a_roar_silences_the_towers_near_it_for_a_while() {
    let roar = enemy("yeti").roars.unwrap();
    let mut game = Game::lane(&tough("yeti", 1, 0));
    let column = game.start().run(ticks(roar.every) - 1).enemies()[0].position().cell().x;
    let (near, far) = (at(column, 0), at(11, 0));
    game.must(build("archer", near.x, near.y)).must(build("frost", far.x, far.y));
    assert_eq!(count(&mut game, 1, |outcome| matches!(outcome, Outcome::Roared { .. })), 1);
    assert!(tower_at(&mut game, near).stunned > 0 && tower_at(&mut game, far).stunned == 0);
    let is_shot = |outcome: &Outcome| matches!(outcome, Outcome::Fired { .. });
    game.must(Command::Upgrade { cell: near });
    assert_eq!(count(&mut game, ticks(roar.stuns) - 1, is_shot), 0);
    assert_eq!(count(&mut game, 1, is_shot), 1);
}

#[test]
fn frost_hurts_a_yeti_but_does_not_slow_it() {
    let mut game = Game::lane(&tough("yeti", 1, 0));
    game.must(build("frost", 1, 0)).start().first_wounds();
    assert!(game.enemies()[0].slow.is_none());
}

#[test]
fn a_banner_makes_towers_hit_harder_and_faster() {
    let fight = |has_banner: bool| {
        let mut game = Game::lane(&tough("goblin", 20, 1000));
        game.must(build("archer", 2, 0));
        if has_banner {
            game.must(build("banner", 3, 0));
        }
        let damage = game.start().first_wounds()[0];
        (damage, count(&mut game, 900, |outcome| matches!(outcome, Outcome::Fired { .. })))
    };
    let (plain, boosted) = (fight(false), fight(true));
    assert!(boosted.0 > plain.0 && boosted.1 > plain.1, "{plain:?}, {boosted:?}");
}

#[test]
fn only_the_best_banner_in_range_counts_from_the_moment_that_it_stands() {
    let (mut game, archer) = (Game::lane(&plain("fox", 1, 0)), at(2, 0));
    let given = |upgrades| kind("banner").tier(upgrades).boost;
    game.must(build("archer", 2, 0)).must(build("banner", 9, 0));
    assert_eq!(tower_at(&mut game, archer).boost, None);
    game.0.command(build("banner", 1, 0));
    assert_eq!(count(&mut game, 0, |outcome| matches!(outcome, Outcome::Boosted { .. })), 1);
    assert_eq!(tower_at(game.must(build("banner", 3, 0)), archer).boost, given(0));
    assert_eq!(tower_at(game.must(Command::Upgrade { cell: at(3, 0) }), archer).boost, given(1));
    assert_eq!(tower_at(game.must(Command::Undo), archer).boost, given(0));
    assert_eq!(tower_at(game.must(Command::Sell { cell: at(1, 0) }), archer).boost, None);
}
