//! What the HUD shows and offers, on the smallest phone.

use fivefold::{
    base::rules::Setup,
    client::{
        Request,
        camera::{Eye, Rig},
        display::Layout,
        touch::Touches,
        ui::icons,
    },
    games::dungeon::{
        Dungeon, log_line,
        sim::{Ability, Command, Ending, Hazard, Hero, Listed, Power, Stage, Table, Treasure},
    },
    grid::Cell,
};

use super::{
    HALLS, PLAYED, Step, hero,
    playing::{table, tap},
};
use crate::support::{
    client::{Client, SMALL_PHONE},
    scratch, source,
};

fn small_phone() -> Client {
    Client::with(&scratch(), SMALL_PHONE, true)
}

fn begin(client: &mut Client, level: &str, start: Command) {
    let (level, setup) = (source(level), Setup::seeded(1));
    client.request(Request::Begin { game: &Dungeon, level, setup, by_bot: false });
    client.world().write_message(start);
    client.play("expect dungeon.banner 3; absent dungeon.hurry 3; wait 0.8");
}

fn seated(start: Command) -> Client {
    let mut client = small_phone();
    begin(&mut client, HALLS, start);
    client
}

fn trio() -> Vec<Hero> {
    ["warrior", "ranger", "wizard"].map(hero).into()
}

fn shows(client: &mut Client, name: &str) -> bool {
    client.world().resource::<Touches>().controls().iter().any(|control| control.name == name)
}

/// Brings the square into view first, as a drag would.
fn tap_square(client: &mut Client, cell: Cell) {
    let mut rig = client.world().resource_mut::<Rig>();
    let by = cell.centre() - rig.focus;
    rig.pan(by);
    rig.cut();
    client.play("wait 0.1").play(&tap(cell));
}

fn waste_turn(client: &mut Client) {
    client.play("tap dungeon.end; tap dungeon.end; expect dungeon.accept 5; wait 0.6");
    client.assert_controls_fit().play("tap dungeon.accept; wait 0.1");
}

#[test]
fn every_ability_is_used_from_its_button_or_says_that_it_is_always_on() {
    let (mut client, mut tried) = (small_phone(), 0);
    for ready_made in trio() {
        for five in ready_made.class.abilities.chunks(5) {
            for (index, ability) in five.iter().enumerate() {
                let hero = Hero { abilities: five.into(), ..ready_made.clone() };
                begin(&mut client, HALLS, Command::Start(vec![hero]));
                client.play(&format!("tap dungeon.ability.{}; wait 0.5", index + 1));
                client.play("expect dungeon.details").assert_controls_fit();
                tried += 1;
                if matches!(ability.power, Power::Passive(_)) {
                    client.play("absent dungeon.roll");
                    continue;
                }
                client.play("tap dungeon.roll; wait 0.1");
                let table = table(&mut client);
                let is_resting = table.active().unwrap().wait_for(&ability.id) > 0;
                let turn = table.turn;
                assert!(turn.has_used_ability || turn.has_frenzied || is_resting, "{}", ability.id);
                if ability.attack().is_some() {
                    client.play("expect dungeon.sum 3");
                }
            }
        }
    }
    assert_eq!(tried, Ability::list().unwrap().len());
}

#[test]
fn a_spent_turn_prompts_its_end_and_a_grey_ability_says_why() {
    let mut client = seated(Command::Start(vec![hero("warrior")]));
    client
        .play("tap 2 0 2; wait 1; absent dungeon.prompt; tap 1 0 2; wait 1; expect dungeon.prompt");
    client.play("tap dungeon.ability.1; expect dungeon.reason 1; absent dungeon.roll");
    client.play("tap dungeon.undo; wait 1; absent dungeon.prompt");
}

#[test]
fn any_figure_and_the_objective_open_a_card() {
    let mut client = seated(Command::Start(trio()));
    client.assert_controls_fit();
    let monster = tap(table(&mut client).monsters().next().unwrap().cell);
    for pick in [&monster, "tap dungeon.hero", "tap dungeon.ally.1", "tap dungeon.ally.2"] {
        client.play(pick).play("wait 0.6").assert_controls_fit();
        client.play("tap dungeon.inspect; wait 0.6; expect dungeon.sheet").assert_controls_fit();
        client
            .play("key E; back; wait 0.1; absent dungeon.sheet; absent toast; absent pause.resume");
    }
    client.play("tap dungeon.objective; wait 0.6; expect dungeon.quest").assert_controls_fit();
    client.play("tap dungeon.close; absent dungeon.quest 1");
}

#[test]
fn a_figure_picked_out_of_sight_is_brought_into_view() {
    let mut client = seated(Command::Start(trio()));
    let ally = table(&mut client).figure(1).unwrap().cell.centre();
    let is_seen = |client: &mut Client| {
        let screen = client.world().resource::<Layout>().screen;
        client.world().resource::<Eye>().project(ally).is_some_and(|at| screen.contains(at))
    };
    client.play("press D; wait 2; release D; wait 1");
    assert!(!is_seen(&mut client));
    assert!(is_seen(client.play("tap dungeon.ally.1; wait 1.5")));
}

#[test]
fn only_a_shared_party_passes_the_phone_before_each_turn() {
    let mut client = seated(Command::StartShared(trio()));
    for hero in 0..3 {
        client.play("expect dungeon.hand-over 15; wait 0.6").assert_controls_fit();
        client.play("key E; key E; wait 0.2; absent dungeon.end");
        let table = table(&mut client);
        assert_eq!((table.turn.hero, table.stage), (hero, Stage::Acting));
        client.play("tap dungeon.close; expect dungeon.end 1");
        waste_turn(&mut client);
    }
    begin(&mut client, HALLS, Command::Start(trio()));
    waste_turn(&mut client);
    client.play("expect dungeon.end 15; wait 0.5; absent dungeon.hand-over");
}

#[test]
fn faster_holds_for_later_turns_of_the_monsters() {
    let ticks_of_second_turn = |choice: &str| {
        let mut client = seated(Command::Start(vec![hero("warrior")]));
        waste_turn(&mut client);
        client.play(choice).play("expect dungeon.end 15; wait 0.5");
        waste_turn(&mut client);
        let before = client.tick();
        client.play("expect dungeon.end 15").tick() - before
    };
    assert!(3 * ticks_of_second_turn("tap dungeon.hurry") < 2 * ticks_of_second_turn("wait 0.1"));
}

#[test]
fn the_log_is_still_there_after_continue() {
    let mut client = small_phone();
    client.begin(&Dungeon, 1).world().write_message(Command::Start(vec![hero("warrior")]));
    waste_turn(client.play("wait 3"));
    let log = table(client.play("expect dungeon.end 15")).log;
    client.play("back; wait 0.5; tap pause.leave; wait 0.5; tap menu.dungeon.continue; wait 1");
    assert_eq!((log.len(), &log), (3, &table(&mut client).log));
}

#[test]
fn all_that_is_logged_has_words() {
    let moments = PLAYED.iter().flat_map(Step::moments);
    let newest: Vec<_> = moments.filter_map(|(table, ..)| table.log.into_iter().next()).collect();
    assert!(newest.len() > 1000);
    for entry in newest {
        let (line, _) = log_line(&entry).unwrap_or_else(|| panic!("no words for {entry:?}"));
        assert!(
            !line.contains("dungeon-") && !line.contains('{') && !line.starts_with(' '),
            "{line}"
        );
    }
}

#[test]
fn every_icon_that_the_content_names_exists() {
    let named = (Ability::list().unwrap().iter().map(|ability| &ability.icon))
        .chain(Hazard::list().unwrap().iter().map(|hazard| &hazard.icon))
        .chain(Treasure::list().unwrap().iter().map(|treasure| &treasure.icon));
    for icon in named {
        assert!(icons::ICONS.iter().any(|(known, _)| known == icon), "{icon}");
    }
}

/// A chest within a move, or else the way, if that is somewhere else and a move leads there.
fn lit_square(table: &Table) -> Option<Cell> {
    let chest = table.moves().into_iter().find(|cell| table.chests.contains(cell));
    let stop = || table.stops_toward(table.way()?).ok()?.first().copied();
    chest.or_else(stop)
}

#[test]
fn every_objective_is_won_by_tapping_only_what_is_lit() {
    let (mut client, mut treasures) = (small_phone(), 0);
    for kind in ["Slay", "Band", "Relic", "Rescue", "Escape"] {
        let level = HALLS
            .replace("slime", "rat")
            .replace("Slay", kind)
            .replace("distance: 3", "distance: 2");
        // A mimic always holds a treasure.
        let level =
            if kind == "Escape" { level.replace("foes: [\"rat", "foes: [\"mimic") } else { level };
        begin(&mut client, &level, Command::Start(vec![hero("ranger")]));
        loop {
            assert!(client.tick() < 8000, "the taps lead nowhere in {kind}");
            if shows(&mut client, "dungeon.treasure") {
                client.play("wait 0.5").assert_controls_fit().play("tap dungeon.close; wait 0.1");
                treasures += 1;
                continue;
            }
            let table = table(&mut client);
            let target = table.targets(table.active().unwrap().abilities()[0]).first().copied();
            let bound = table.captive().filter(|captive| captive.is_bound());
            match (table.stage, target, lit_square(&table)) {
                (Stage::Over(ending), ..) => break assert_eq!(ending, Ending::Won, "{kind}"),
                (Stage::Hazard(_), ..) if shows(&mut client, "dungeon.accept") => {
                    client.play("wait 0.5").assert_controls_fit();
                    client.play("tap dungeon.accept; wait 0.2; absent dungeon.hurry 20; wait 1");
                }
                _ if !shows(&mut client, "dungeon.end") => _ = client.play("wait 0.3"),
                (_, Some(_), _) => {
                    client.play("tap dungeon.ability.1; wait 0.3; tap dungeon.roll; wait 4");
                }
                _ if table.turn.actions_left > 0 && bound.is_some() => {
                    tap_square(&mut client, bound.unwrap().cell);
                    client.play("wait 0.5").assert_controls_fit().play("tap dungeon.free; wait 3");
                }
                (_, None, Some(square)) => {
                    tap_square(&mut client, square);
                    client.play("wait 2.5");
                }
                (_, None, None) => _ = client.play("tap dungeon.end; wait 0.1"),
            }
        }
        client.play("expect results.leave 8");
    }
    assert!(treasures > 0, "no treasure came up");
}

#[test]
fn only_heroes_who_look_alike_wear_numbers() {
    let double = Hero { name: "Double".to_owned(), ..hero("warrior") };
    let mut client = seated(Command::Start(vec![hero("warrior"), hero("wizard"), double]));
    client.play("expect dungeon.twin.1; absent dungeon.twin.2; expect dungeon.twin.3");
}

#[test]
fn only_a_harmful_hazard_offers_to_be_cancelled() {
    let (mut client, mut seen) = (small_phone(), [false; 2]);
    for seed in 1..20 {
        let (level, setup) = (source(HALLS), Setup::seeded(seed));
        client.request(Request::Begin { game: &Dungeon, level, setup, by_bot: false });
        client
            .world()
            .write_message_batch([Command::Start(vec![hero("ranger")]), Command::EndTurn]);
        client.play("tap 320 180; expect dungeon.accept 8");
        let Stage::Hazard(hazard) = table(&mut client).stage else { panic!("no hazard") };
        assert_eq!(shows(&mut client, "dungeon.cancel"), !hazard.helps(), "{}", hazard.id);
        if !hazard.helps() {
            client.play("wait 0.6; tap dungeon.cancel; expect toast 1; expect dungeon.accept");
        }
        seen[usize::from(hazard.helps())] = true;
        if seen == [true; 2] {
            return;
        }
    }
    panic!("one kind of hazard never came");
}
