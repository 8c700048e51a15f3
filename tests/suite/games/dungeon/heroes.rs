//! The picker, the creator and giving up, played by scripts.

use fivefold::{
    base::{progress::Progress, saves::Folder},
    client::Request,
    games::dungeon::{Dungeon, Public, sim::Stage},
};

use super::roster::{FIVE, camp, make, saved, saved_names};
use crate::support::{
    client::{Client, PHONE},
    scratch,
};

fn party(client: &mut Client) -> (Vec<String>, bool) {
    let table = client.play("wait 0.1").world().resource::<Public>();
    (table.heroes().map(|hero| hero.name().to_owned()).collect(), table.is_shared)
}

#[test]
fn a_newcomer_starts_in_two_taps() {
    let mut client = camp(&scratch());
    client.assert_controls_fit().play("tap dungeon.start; expect toast 0.1");
    assert_eq!(client.world().resource::<Public>().stage, Stage::Choosing);
    client.play("tap dungeon.hero.ranger; absent dungeon.delete-hero; tap dungeon.start; absent dungeon.start 0.1");
    assert_eq!(party(&mut client), (vec!["Sylwen".to_owned()], false));
}

#[test]
fn up_to_three_go_in_the_order_chosen_led_or_passed_around() {
    for (way, is_shared) in [("led", false), ("shared", true)] {
        let mut client = camp(&scratch());
        make(&mut client, "Ada");
        client.play("tap dungeon.hero.wizard; tap dungeon.hero.warrior; absent toast");
        client.play("tap dungeon.hero.ranger; expect toast 0.1").assert_controls_fit();
        client.play("tap dungeon.hero.wizard; tap dungeon.hero.ranger");
        client.play(&format!("tap dungeon.party.{way}; tap dungeon.start"));
        assert_eq!(
            party(&mut client),
            (["Ada", "Brann", "Sylwen"].map(String::from).into(), is_shared)
        );
    }
}

#[test]
fn a_hero_is_saved_only_with_a_name_of_their_own_and_five_abilities() {
    let data = scratch();
    let mut client = camp(&data);
    let refused =
        "absent toast 5; tap dungeon.creator.save; expect toast 0.1; expect dungeon.creator.save";
    client.play("tap dungeon.new-hero; wait 0.1").assert_controls_fit().play(refused);
    client.play("tap dungeon.creator.people.moon-elf; tap dungeon.creator.class.wizard");
    client.play(FIVE).play("tap dungeon.creator.ability.1").play(refused);
    client.play("tap dungeon.creator.ability.10; tap dungeon.creator.ability.9");
    client.play("tap dungeon.creator.name; wait 0.1").assert_controls_fit();
    client.play("tap keypad.space; tap keypad.done; wait 0.1").play(refused);
    client
        .play("tap dungeon.creator.name; wait 0.1; type BRANN; tap keypad.done; wait 0.1")
        .play(refused);
    assert!(saved(&mut client, &data).is_empty());

    client.play(
        "tap dungeon.creator.name; wait 0.1; tap keypad.j; tap keypad.o; tap keypad.done; wait 0.1",
    );
    client.play("tap dungeon.creator.class.ranger; tap dungeon.creator.class.wizard");
    client.play("tap dungeon.creator.save; expect dungeon.hero.1 0.1");
    let hero = saved(&mut client, &data).remove(0);
    assert_eq!((hero.name.as_str(), hero.model().as_str()), ("Jo", "hero-moon-elf-wizard"));
    assert_eq!(hero.abilities, [1, 2, 3, 4, 9].map(|index| hero.class.abilities[index]));
}

#[test]
fn a_toast_makes_way_for_a_keypad() {
    camp(&scratch())
        .play("tap dungeon.new-hero; wait 0.1; tap dungeon.creator.save; expect toast 0.1")
        .play("tap dungeon.creator.name; expect keypad 0.1; absent toast 0.3");
}

#[test]
fn five_heroes_with_suggested_names_are_kept_and_deleting_asks_first() {
    let data = scratch();
    let mut client = camp(&data);
    for _ in 0..5 {
        client.play("tap dungeon.new-hero; wait 0.1; tap dungeon.creator.suggest").play(FIVE);
        client.play("tap dungeon.creator.save; wait 0.1").assert_controls_fit();
    }
    client.play("tap dungeon.new-hero; expect toast 0.1; absent dungeon.creator.save");
    client.play("insets 60 0 0 30; wait 0.1").assert_controls_fit();
    let mut names = saved_names(&mut client, &data);
    assert_eq!(names.len(), 5);
    drop(client);

    let mut client = camp(&data);
    let ask = "wait 0.1; tap dungeon.delete-hero; wait 0.1";
    client.play("tap dungeon.hero.2").play(ask).assert_controls_fit();
    client.play("key Enter; key 1; tap dungeon.question.no").play(ask).play("back; wait 0.1");
    assert_eq!(saved_names(&mut client, &data), names);
    client.play(ask).play("tap dungeon.question.yes; absent dungeon.hero.5 0.1");
    names.remove(1);
    assert_eq!(saved_names(&mut client, &data), names);
    client.play("tap dungeon.hero.2; tap dungeon.start");
    assert_eq!(party(&mut client).0, names[1..2]);
}

#[test]
fn a_half_made_hero_is_never_lost_without_asking() {
    let data = scratch();
    let mut client = camp(&data);
    client.play("tap dungeon.new-hero; wait 0.1; back; expect dungeon.start 0.1");
    client.play("tap dungeon.new-hero; wait 0.1").play(FIVE);
    client.play("tap dungeon.creator.name; wait 0.1; back; wait 0.1; absent keypad; absent dungeon.question");
    client.play("back; expect dungeon.question 0.1; back; absent dungeon.question 0.1");
    client.play("tap dungeon.creator.cancel; expect dungeon.question 0.1; tap dungeon.question.no; wait 0.1");
    client.play("tap pause; wait 0.3; back; wait 0.1; absent dungeon.question");
    client.request(Request::Leave).begin(&Dungeon, 2);
    client.play("wait 0.5; tap dungeon.new-hero; wait 0.1; tap dungeon.creator.save; wait 0.1");
    assert_eq!(saved(&mut client, &data).len(), 1);

    client.play("tap dungeon.new-hero; wait 0.1").play(FIVE);
    client.play("back; wait 0.1; tap dungeon.question.yes; expect dungeon.start 0.1");
    client.play("tap dungeon.new-hero; wait 0.1; tap dungeon.creator.save; expect toast 0.1");
    assert_eq!(saved(&mut client, &data).len(), 1);
}

#[test]
fn keys_do_it_all_and_a_name_stays_plain_text() {
    let data = scratch();
    let mut client = Client::with(&data, PHONE, false);
    client
        .begin(&Dungeon, 1)
        .play("wait 0.5; key N; wait 0.1; key P; key C; key 1; key 3; key 5; key 7; key 0");
    client.play("key N; wait 0.1; type { $pc } \"Zoë\" 1\\ and more; key Enter; wait 0.1; key Enter; wait 0.1");
    let name = "{ $pc } \"Zoë\" 1\\";
    assert_eq!(saved_names(&mut client, &data), [name]);
    client.play("click dungeon.hero.wizard; key P; key Enter");
    assert_eq!(party(&mut client), (vec![name.to_owned(), "Orrin".to_owned()], true));
}

#[test]
fn abandoning_asks_first_and_loses_the_game() {
    let data = scratch();
    let mut client = camp(&data);
    client
        .play("tap dungeon.hero.warrior; tap dungeon.start; wait 3; tap pause; wait 0.5")
        .assert_controls_fit();
    client.play("tap pause.abandon; wait 0.5; tap confirm.no; wait 0.5");
    assert!(!client.world().resource::<Public>().is_over());
    client.play("tap pause.abandon; wait 0.5; tap confirm.yes; expect results.again 10");
    drop(client);
    let folder = Folder::new(data);
    let progress: Progress =
        folder.progress(&Dungeon).load(|body| ron::from_str(body)).value.unwrap();
    assert_eq!((progress.finished, progress.won, folder.games_in_play(&Dungeon).len()), (1, 0, 0));
}

#[test]
fn a_game_can_be_abandoned_before_it_starts_and_under_a_card() {
    let mut client = camp(&scratch());
    let abandon = "tap pause; wait 0.5; tap pause.abandon; wait 0.5; tap confirm.yes; \
        expect results.again 10; wait 0.5; tap results.again; wait 0.5";
    client.play(abandon).play("key 1; key 2; key P; key Enter; wait 3").play(abandon);
    client.play("key 1; key Enter; wait 3; key E; wait 0.1; key E; expect dungeon.accept 5");
    client.play(abandon).play("expect dungeon.start");
}
