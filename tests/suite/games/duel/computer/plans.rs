//! Whom the computer attacks, and with what.

use fivefold::games::duel::sim::Content;

use super::*;

const SIX: [&str; 6] = ["rocket", "grenade", "sniper", "bat", "dynamite", "teleport"];
/// Too wide to jump, between the player at 20 and the rival at 30.
const CHASM: (&str, f32, f32, f32, f32) = ("Air", 23.0, -4.0, 28.0, 12.0);

/// One turn of a steady hand that keeps to the three plans. Returns the weapon, and the aim.
fn by_the_book(table: &mut Headless) -> (String, f32) {
    let mut content = table.world().resource_mut::<Content>();
    let skill = content.skills.get_mut("normal").unwrap();
    (skill.error, skill.ingenuity) = (0.0, 0.0);
    hire(table, "normal", 1);
    let before = Scene::of(table.world()).health(RIVAL);
    let outcomes = rivals_turn(table);
    assert_eq!(Scene::of(table.world()).health(RIVAL), before, "it hurt its own team");
    assert!(fighter(table, ME).health < 100, "it missed");
    (weapons_fired(&outcomes).concat(), fighter(table, FOE).aim)
}

#[test]
fn within_a_walk_it_drops_dynamite_and_retreats_or_swings_the_bat_to_spare_a_friend() {
    let mut table = terrain(&[]);
    only(&mut table, &[(ME, 20.0, FLOOR), (FOE, 30.0, FLOOR)]);
    assert_eq!(by_the_book(&mut table).0, "dynamite");

    let mut table = terrain(&[]);
    only(&mut table, &[(ME, 20.0, FLOOR), (FOE, 30.0, FLOOR), (MATE, 18.0, FLOOR)]);
    assert_eq!(by_the_book(&mut table).0, "bat");
}

#[test]
fn with_a_clear_line_it_fires_the_rocket_or_the_sniper_to_spare_a_friend() {
    let mut table = terrain(&[CHASM]);
    only(&mut table, &[(ME, 20.0, FLOOR), (FOE, 30.0, FLOOR)]);
    let (weapon, aim) = by_the_book(&mut table);
    assert!(weapon == "rocket" && aim.sin() < 0.5, "{weapon} at {aim}");

    // The line is clear only from the top of a step.
    let mut table = terrain(&[CHASM, ("Land", 28.5, 9.0, 31.0, 11.2)]);
    only(&mut table, &[(ME, 8.0, FLOOR), (FOE, 33.0, FLOOR), (MATE, 6.5, FLOOR)]);
    assert_eq!(by_the_book(&mut table).0, "sniper");
    assert!(fighter(&mut table, FOE).position.y > 11.0);
}

#[test]
fn behind_cover_it_lobs_no_higher_than_the_cover_needs() {
    let rises = [13.0, 17.0].map(|top| {
        let mut table = terrain(&[("Land", 27.0, 9.0, 28.0, top)]);
        only(&mut table, &[(ME, 17.0, FLOOR), (FOE, 38.0, FLOOR)]);
        let (weapon, aim) = by_the_book(&mut table);
        assert_eq!(weapon, "rocket");
        aim.sin().asin().to_degrees()
    });
    assert!(rises[0] < 45.0 && rises[1] > rises[0] + 10.0, "{rises:?}");
}

#[test]
fn each_taste_picks_its_own_target() {
    let tastes = [Taste::Nearest, Taste::Farthest, Taste::Strongest, Taste::Weakest];
    for (wanted, taste) in tastes.into_iter().enumerate() {
        let mut table = terrain(&[]);
        let places = [(0, 25.0), (1, 54.0), (2, 42.0), (3, 12.0), (FOE, 32.0)];
        only(&mut table, &places.map(|(id, x)| (id, x, FLOOR)));
        let healths = [90, 90, 100, 80];
        for (id, health) in healths.into_iter().enumerate() {
            change(&mut table, id, |fighter| fighter.health = health);
        }
        let mut content = table.world().resource_mut::<Content>();
        let skill = content.skills.get_mut("easy").unwrap();
        skill.error = 0.0;
        hire(&mut table, "easy", 1);
        *brain(&mut table).taste(FOE) = taste;
        rivals_turn(&mut table);
        let hurt =
            Vec::from_iter((0..4).filter(|&id| fighter(&mut table, id).health < healths[id]));
        assert_eq!(hurt, [wanted], "{taste:?}");
    }
}

#[test]
fn a_fighter_keeps_its_taste_and_its_teammates_have_others() {
    let mut table = terrain(&[]);
    let tastes = |table: &mut Headless| [4, 5, 6, 7].map(|id| *brain(table).taste(id));
    let first = tastes(&mut table);
    assert!((1..4).all(|index| !first[..index].contains(&first[index])), "{first:?}");
    rivals_turn(&mut table);
    assert_eq!(tastes(&mut table.reloaded().unwrap()), first);
}

#[test]
fn it_picks_each_other_weapon_and_tool_where_that_is_best() {
    let well = [("Land", 14.0, 9.0, 26.0, 14.0), ("Air", 19.3, FLOOR, 20.7, 15.0)];
    let pit = [("Land", 14.0, 9.0, 26.0, 18.0), ("Air", 18.0, FLOOR, 22.0, 19.0)];
    let crowd = [(ME, 20.0, FLOOR), (1, 18.6, FLOOR), (2, 21.4, FLOOR), (FOE, 32.0, FLOOR)];
    let towers = [("Land", 40.0, 9.0, 42.0, 20.0), ("Land", 57.0, 9.0, 58.0, 14.0)];
    let parapet = [("Land", 57.0, 9.0, 58.0, 12.8)];
    let bunker = [("Land", 14.0, 9.0, 24.0, 14.5), ("Air", 19.0, FLOOR, 21.0, 11.5)];
    // A shaft too deep to jump down, with a gallery at its foot.
    let mine = [
        ("Land", 8.0, 9.0, 34.0, 19.0),
        ("Air", 22.0, FLOOR, 25.0, 20.0),
        ("Air", 13.0, FLOOR, 24.0, 11.4),
    ];
    // Beyond a chasm, a gallery with a hump that no line or arc gets past.
    let gallery = [
        ("Land", 8.0, 9.0, 26.0, 17.0),
        ("Air", 11.0, FLOOR, 27.0, 11.3),
        ("Air", 19.0, FLOOR, 24.5, 13.2),
        ("Land", 21.2, 9.0, 22.2, 11.2),
        ("Air", 28.0, -4.0, 33.0, 12.0),
    ];
    // A cave high in the side of a canyon.
    let eyrie = [
        ("Land", 8.0, 9.0, 27.0, 17.0),
        ("Land", 8.0, 16.0, 23.0, 31.0),
        ("Air", 10.0, 17.0, 24.0, 18.4),
        ("Land", 34.0, 9.0, 36.0, 31.0),
    ];
    let cases: [(&str, &[_], &[_]); 9] = [
        ("grenade", &well, &[(ME, 20.0, FLOOR), (FOE, 32.0, FLOOR)]),
        ("cluster", &pit, &crowd),
        ("shotgun", &[CHASM], &[(ME, 21.0, FLOOR), (FOE, 29.5, FLOOR), (MATE, 19.5, FLOOR)]),
        ("airstrike", &towers, &[(ME, 8.0, FLOOR), (FOE, 61.0, FLOOR)]),
        ("homing", &parapet, &[(ME, 8.0, FLOOR), (FOE, 62.0, FLOOR)]),
        ("walker", &mine, &[(ME, 14.0, FLOOR), (FOE, 30.0, 19.0)]),
        ("drill", &bunker, &[(ME, 20.0, FLOOR), (FOE, 32.0, FLOOR)]),
        ("girder", &gallery, &[(ME, 14.0, FLOOR), (FOE, 35.0, FLOOR)]),
        ("jetpack", &eyrie, &[(ME, 12.0, 17.0), (FOE, 31.0, FLOOR)]),
    ];
    for (weapon, blocks, fighters) in cases {
        let mut table = terrain(blocks);
        only(&mut table, fighters);
        arm(&mut table, &[&SIX[..], &[weapon]].concat());
        hire(&mut table, "hard", 1);
        let outcomes = rivals_turn(&mut table);
        assert_eq!(weapons_fired(&outcomes).first(), Some(&weapon));
        assert!(fighter(&mut table, ME).health < 100, "{weapon} did nothing");
        assert_eq!(fighter(&mut table, FOE).health, 100, "{weapon} backfired");
    }
}

#[test]
fn after_more_than_two_fruitless_turns_it_teleports_to_a_better_place() {
    let mut table = terrain(&[("Land", 40.0, 9.0, 64.0, 30.0), ("Air", 57.0, FLOOR, 61.0, 12.0)]);
    only(&mut table, &[(ME, 20.0, FLOOR), (FOE, 59.0, FLOOR)]);
    arm(&mut table, &["sniper", "teleport"]);
    hire(&mut table, "good", 1);
    let fired = [(); 5].map(|()| weapons_fired(&rivals_turn(&mut table)).concat());
    assert_eq!(fired, ["sniper", "sniper", "sniper", "teleport", "sniper"]);
    assert!(fighter(&mut table, ME).health < 100);
}

#[test]
fn easy_misses_often_but_by_little() {
    let misses = (1..=8).map(|seed| {
        let mut table = terrain(&[CHASM]);
        only(&mut table, &[(ME, 14.0, FLOOR), (FOE, 30.0, FLOOR)]);
        hire(&mut table, "easy", seed);
        rivals_turn(&mut table).iter().find_map(|outcome| match outcome {
            Outcome::Burst { at, .. } | Outcome::Splashed { at } => Some((at.x - 14.0).abs()),
            _ => None,
        })
    });
    let mut misses: Vec<f32> = misses.map(Option::unwrap).collect();
    misses.sort_by(f32::total_cmp);
    assert!(misses[5] > 2.0 && misses[4] < 7.0, "{misses:?}");
}

#[test]
fn it_passes_rather_than_shoot_a_friend() {
    let mut table = terrain(&[CHASM, ("Air", 32.0, -4.0, 40.0, 12.0)]);
    only(&mut table, &[(ME, 20.0, FLOOR), (FOE, 30.0, FLOOR), (MATE, 21.0, FLOOR)]);
    arm(&mut table, &["sniper"]);
    hire(&mut table, "good", 1);
    rivals_turn(&mut table);
    assert_eq!(fighter(&mut table, MATE).health, 100);
}
