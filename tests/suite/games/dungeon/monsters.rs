//! How monsters are made for a party, and their tactics.

use fivefold::games::dungeon::sim::{Aspect, Class, Command, Deed, Figure, Kind, Listed, Outcome};

use super::{
    HALLS, hero,
    scene::{FOE, MIDDLE, Scene, at, is_plain_hit, rolling},
};

fn first_monster(level: &str, classes: &[&str], seed: u64, difficulty: &str) -> Figure {
    let party = classes.iter().map(|class| hero(class)).collect();
    Scene::begin(level, party, seed, difficulty).table().monsters().next().unwrap().clone()
}

fn aim(monster: &Figure) -> i32 {
    let (_, attack) = monster.kind().unwrap().tactics[0].deed.strike().unwrap();
    monster.bonus_with(attack)
}

fn tactic_of_foe(outcomes: &[Outcome]) -> Option<&str> {
    outcomes.iter().find_map(|outcome| match outcome {
        Outcome::TacticUsed { monster: FOE, tactic } => Some(tactic.as_str()),
        _ => None,
    })
}

#[test]
fn there_are_twelve_monsters_and_three_bosses_with_their_own_tactics() {
    let kinds = Kind::list().unwrap();
    assert_eq!((kinds.len(), kinds.iter().filter(|kind| kind.is_boss).count()), (15, 3));
    let tactics = |kind: &Kind| kind.tactics.iter().map(|it| it.id.clone()).collect::<Vec<_>>();
    for kind in kinds {
        assert_eq!(kinds.iter().filter(|other| tactics(other) == tactics(kind)).count(), 1);
    }
}

#[test]
fn a_smaller_party_meets_weaker_monsters_worth_less() {
    let golems = HALLS.replace("slime", "golem");
    let met = [1, 2, 3].map(|size| first_monster(&golems, &["ranger"; 3][..size], 1, "normal"));
    for pair in met.windows(2) {
        assert!(pair[0].health < pair[1].health && pair[0].experience() < pair[1].experience());
        assert!(aim(&pair[0]) < aim(&pair[1]));
    }
}

#[test]
fn a_wounded_party_meets_weaker_monsters() {
    let met = |wounds: i32| {
        let golems = HALLS.replace("slime", "golem");
        let mut scene = Scene::begin(&golems, vec![hero("ranger")], 1, "normal");
        scene.edit(|table| {
            table.figures[0].health -= wounds;
            table.figures[0].cell = fivefold::grid::Cell::new(1, 3);
        });
        scene.send(Command::EndTurn);
        scene.figure(2).most_health
    };
    assert!(met(10) < met(0));
}

#[test]
fn a_lone_hero_meets_more_of_the_opposing_type_than_a_mixed_party() {
    let level = HALLS.replace(r#""slime""#, r#""slime", "rat", "cultist""#);
    for class in Class::list().unwrap() {
        let opposing = |party: &[&str]| {
            let opposes = |seed: &u64| {
                first_monster(&level, party, *seed, "normal").kind().unwrap().breed.opposes(class)
            };
            (0..200).filter(opposes).count()
        };
        let (alone, mixed) = (opposing(&[&class.id]), opposing(&["warrior", "ranger", "wizard"]));
        assert!(alone > 90 && mixed < 85, "{}: {alone} and {mixed} of 200", class.id);
    }
}

#[test]
fn each_difficulty_has_stronger_monsters_than_the_last() {
    let golems = HALLS.replace("slime", "golem");
    let met = ["easy", "normal", "hard"].map(|it| first_monster(&golems, &["ranger"], 1, it));
    assert!(
        met.windows(2)
            .all(|pair| pair[0].health < pair[1].health && aim(&pair[0]) <= aim(&pair[1]))
    );
}

#[test]
fn every_tactic_is_used_when_it_is_the_first_that_is_ready_and_applies() {
    for kind in Kind::list().unwrap() {
        for (index, tactic) in kind.tactics.iter().enumerate() {
            let away = if matches!(tactic.deed, Deed::Approach { .. }) { 6 } else { 1 };
            let mut scene = Scene::new(&["strike"], &[(&kind.id, away, 0), ("mimic", 4, 4)], 1);
            scene.edit(|table| {
                table.figures[1..].iter_mut().for_each(|monster| monster.health -= 1);
                table.figures[1].resting =
                    kind.tactics[..index].iter().map(|it| (it.id.clone(), 2)).collect();
            });
            assert_eq!(tactic_of_foe(&scene.pass()), Some(tactic.id.as_str()), "{}", kind.id);
        }
    }
}

#[test]
fn a_tactic_that_does_not_apply_is_passed_over_and_none_may() {
    for (kind, away, tactic) in [
        ("skeleton", 1, Some("slash")),
        ("skeleton", 3, Some("charge")),
        ("skeleton", 8, Some("advance")),
        ("orc", 1, Some("ram")),
        ("cultist", 1, Some("hex")),
        ("mimic", 8, None),
    ] {
        assert_eq!(tactic_of_foe(&Scene::new(&["strike"], &[(kind, away, 0)], 1).pass()), tactic);
    }
}

#[test]
fn raiders_and_skirmishers_keep_their_distance() {
    for kind in ["bat", "goblin"] {
        let (scene, _) = rolling(
            is_plain_hit,
            |seed| Scene::new(&["strike"], &[(kind, 1, 0)], seed),
            Scene::pass,
        );
        assert!(scene.wounds(0) > 0 && scene.figure(FOE).cell.steps_to(MIDDLE) > 2, "{kind}");
    }
}

#[test]
fn an_orc_rams_a_hero_back_at_no_cost_in_actions_and_roars_when_wounded() {
    let (mut scene, _) =
        rolling(is_plain_hit, |seed| Scene::new(&["strike"], &[("orc", 1, 0)], seed), Scene::pass);
    assert_eq!((scene.figure(0).cell, scene.table().turn.actions_left), (at(-2, 0), 2));
    scene.edit(|table| table.figures[1].health -= 1);
    scene.pass();
    assert!(scene.figure(FOE).change_to(Aspect::Might) > 0);
}

#[test]
fn a_cultist_mends_and_a_boss_calls_one_helper_at_a_time() {
    let mut scene = Scene::new(&["strike"], &[("cultist", 6, 0), ("mimic", 7, 0)], 1);
    scene.edit(|table| table.figures[2].health -= 1);
    scene.pass();
    assert_eq!(scene.wounds(FOE + 1), 0);

    let mut scene = Scene::new(&["strike"], &[("brood-queen", 6, 0)], 1);
    for _ in 0..2 {
        scene.pass();
        scene.edit(|table| table.figures[1].resting.clear());
        assert_eq!(scene.table().monsters().filter(|it| it.kind_id() == "spider").count(), 1);
    }
}
