//! Playing by touch and by keyboard.

use fivefold::{
    client::models::Models,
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

fn table(client: &mut Client) -> Table {
    Table::clone(client.world().resource::<Public>())
}

fn hero_cell(client: &mut Client) -> Cell {
    table(client).active().unwrap().cell
}

#[test]
fn a_turn_is_played_by_touch_on_a_small_phone() {
    let mut client = Client::with(&scratch(), SMALL_PHONE, true);
    client.begin(&Dungeon, 1).play("wait 1").assert_controls_fit();
    client.play("tap dungeon.hero.ranger; wait 3; tap 2 0 2; wait 1").assert_controls_fit();
    assert_eq!(hero_cell(&mut client), Cell::new(2, 2));
    client.play("tap dungeon.undo; wait 1");
    assert_eq!(hero_cell(&mut client), STAIRS);

    let monster = table(&mut client).monsters().next().unwrap().cell;
    client.play(&format!("tap {} 0 {}; wait 0.5; expect dungeon.details", monster.x, monster.y));
    client.play("tap dungeon.ability.2; wait 0.5").assert_controls_fit();
    client.play("tap dungeon.roll; absent dungeon.sum; expect dungeon.sum 2; wait 2");
    assert!(table(&mut client).active().unwrap().wait_for("snipe") > 0);

    client.play("tap dungeon.end; expect dungeon.accept 3; wait 1").assert_controls_fit();
    client.play("tap dungeon.cancel; expect toast 1; tap dungeon.accept; expect dungeon.end 10");
    assert_eq!(client.stats()["turns"], 2);
}

#[test]
fn a_turn_is_played_by_keyboard() {
    let mut client = Client::with(&scratch(), PHONE, false);
    client
        .begin(&Dungeon, 1)
        .play("wait 0.5; key 2; wait 2; key ArrowRight; key ArrowDown; key Space; wait 1");
    assert_eq!(hero_cell(&mut client), Cell::new(2, 2));
    client.play("key Z; wait 1; key Tab; wait 0.2; expect dungeon.details; key 2; key Space; expect dungeon.sum 2; wait 2");
    assert!(table(&mut client).turn.has_used_ability);
    client.play("key E; expect dungeon.accept 3; wait 0.2; key Space; expect dungeon.end 10");
    assert_eq!(client.stats()["turns"], 2);
}

#[test]
fn a_game_left_while_the_die_rolls_goes_on_after_the_roll() {
    let mut client = Client::start(&scratch());
    client.begin(&Dungeon, 1).play("wait 0.5; tap dungeon.hero.ranger; wait 2; tap dungeon.ability.4; wait 0.5; tap dungeon.roll; wait 0.1");
    let rolled = table(&mut client);
    client.play("back; wait 0.5; tap pause.leave; wait 0.5; tap menu.dungeon.continue; wait 1; tap pause.resume; wait 0.5; expect dungeon.end");
    assert!(rolled.turn.has_used_ability && rolled == table(&mut client));
    let models = client.world().resource::<Models>();
    assert!(Kind::list().unwrap().iter().all(|kind| models.contains(&kind.id)));
}

#[test]
fn a_turn_is_played_in_a_real_window() {
    let steps = "click dungeon.hero.warrior; wait 3; click dungeon.end; expect dungeon.accept 3; wait 0.5; click dungeon.accept; expect dungeon.end 12";
    let (before, after) = act_in("dungeon", steps);
    assert_eq!((before["turns"].as_u64(), after["turns"].as_u64()), (Some(0), Some(2)));
}
