//! Playing by touch and by keyboard.

use fivefold::{
    client::{camera::Eye, models::Models, touch::Touches},
    games::dungeon::{
        Dungeon, Public,
        sim::{Kind, Listed, STAIRS, Table},
    },
    grid::Cell,
};

use crate::support::{
    client::{Client, PHONE, SMALL_PHONE},
    scratch,
    window::act_in,
};

pub(super) fn table(client: &mut Client) -> Table {
    Table::clone(client.world().resource::<Public>())
}

fn hero_cell(client: &mut Client) -> Cell {
    table(client).active().unwrap().cell
}

#[track_caller]
fn assert_figures_are_clear(client: &mut Client) {
    for figure in table(client).figures {
        let feet = client.world().resource::<Eye>().project(figure.cell.centre()).unwrap();
        let cover = client.world().resource::<Touches>().control_at(feet);
        assert_eq!(cover.map(|control| control.name.as_str()), None, "over {}", figure.name());
    }
}

#[test]
fn a_turn_is_played_by_touch_on_a_small_phone() {
    let mut client = Client::with(&scratch(), SMALL_PHONE, true);
    client.begin(&Dungeon, 1).play("wait 1").assert_controls_fit();
    client
        .play("tap dungeon.hero.ranger; tap dungeon.start; wait 3; tap 2 0 2; wait 1")
        .assert_controls_fit();
    assert_eq!(hero_cell(&mut client), Cell::new(2, 2));
    client.play("tap dungeon.undo; wait 1");
    assert_eq!(hero_cell(&mut client), STAIRS);

    let monster = table(&mut client).monsters().next().unwrap().cell;
    client.play(&tap(monster)).play("wait 0.5; expect dungeon.details");
    client.play("tap dungeon.ability.2; wait 0.5").assert_controls_fit();
    assert_figures_are_clear(&mut client);
    client.play("tap dungeon.roll; absent dungeon.sum; expect dungeon.sum 2; wait 2");
    assert!(table(&mut client).active().unwrap().wait_for("snipe") > 0);

    client.play("tap dungeon.end; expect dungeon.accept 3; wait 1").assert_controls_fit();
    assert_figures_are_clear(&mut client);
    client.play("tap dungeon.accept; expect dungeon.end 10");
    assert_eq!(client.stats()["turns"], 2);
}

#[test]
fn a_turn_is_played_by_keyboard() {
    let mut client = Client::with(&scratch(), PHONE, false);
    client.begin(&Dungeon, 1).play(
        "wait 0.5; key 2; key Enter; wait 2; key ArrowRight; key ArrowDown; key Space; wait 1",
    );
    assert_eq!(hero_cell(&mut client), Cell::new(2, 2));
    client.play("key Z; wait 1; key Tab; wait 0.2; expect dungeon.details; key 2; key Space; expect dungeon.sum 2; wait 2");
    assert!(table(&mut client).turn.has_used_ability);
    client.play("key E; expect dungeon.accept 3; wait 0.5; key Space; expect dungeon.end 10");
    assert_eq!(client.stats()["turns"], 2);
}

#[test]
fn a_game_left_while_the_die_rolls_goes_on_after_the_roll() {
    let mut client = Client::start(&scratch());
    client.begin(&Dungeon, 1).play("wait 0.5; tap dungeon.hero.ranger; tap dungeon.start; wait 2; tap dungeon.ability.4; wait 0.5; tap dungeon.roll; wait 0.1");
    let rolled = table(&mut client);
    client.play("back; wait 0.5; tap pause.leave; wait 0.5; tap menu.dungeon.continue; wait 1; tap pause.resume; wait 0.5; expect dungeon.end");
    assert!(rolled.turn.has_used_ability && rolled == table(&mut client));
}

fn as_warrior() -> Client {
    let mut client = Client::start(&scratch());
    client.begin(&Dungeon, 1).play("wait 0.3; tap dungeon.hero.warrior; tap dungeon.start; wait 2");
    client
}

pub(super) fn tap(cell: Cell) -> String {
    format!("tap {} 0 {}", cell.x, cell.y)
}

#[test]
fn a_warrior_walks_up_and_strikes_in_one_go() {
    let mut client = as_warrior();
    let monster = table(&mut client).monsters().next().unwrap().cell;
    client.play(&tap(monster)).play("wait 0.5; tap dungeon.roll; expect dungeon.sum 3");
    assert_eq!(hero_cell(&mut client).steps_to(monster), 1);
}

#[test]
fn a_tap_beyond_an_edge_walks_there_and_then_explores() {
    let mut client = as_warrior();
    let south = tap(Cell::new(1, 4));
    client.play("tap 1 0 2; wait 2").play(&south).play("wait 2");
    assert_eq!(hero_cell(&mut client), Cell::new(1, 3));
    client.play(&south).play("expect dungeon.accept 3");
    assert!(table(&mut client).board.has_tile(Cell::new(0, 1)));
}

#[test]
fn a_stray_tap_costs_neither_a_turn_nor_the_choice_of_a_hazard() {
    let mut client = as_warrior();
    client.play("tap dungeon.end; expect toast 1; wait 1; absent dungeon.accept");
    client.play("tap dungeon.end; wait 0.2; tap dungeon.accept; wait 1; expect dungeon.accept");
}

#[test]
fn back_closes_the_details_before_it_pauses() {
    let mut client = as_warrior();
    client.play("tap dungeon.ability.2; expect dungeon.details 1; back; wait 0.3");
    client.play("absent dungeon.details; absent pause.resume; back; expect pause.resume 1");
}

#[test]
fn every_monster_has_a_model() {
    let mut client = Client::start(&scratch());
    client.begin(&Dungeon, 1);
    let models = client.world().resource::<Models>();
    assert!(Kind::list().unwrap().iter().all(|kind| models.contains(&kind.id)));
}

#[test]
fn a_turn_is_played_in_a_real_window() {
    let steps = "click dungeon.hero.warrior; click dungeon.start; wait 3; click dungeon.end; click dungeon.end; expect dungeon.accept 3; wait 0.5; click dungeon.accept; expect dungeon.end 12";
    let (before, after) = act_in("dungeon", steps);
    assert_eq!((before["turns"].as_u64(), after["turns"].as_u64()), (Some(0), Some(2)));
}
