//! From a co-op game's results to the next game, with whole clients on loopback.

use std::path::Path;

use fivefold::{
    client::{
        Records,
        play::{NextGame, Remote},
    },
    games::dungeon::sim::{Command, Stage, Table},
};

use super::lobby::{at_the_doors, on_disk, party, shown, table};
use crate::support::{
    client::{Client, SMALL_PHONE},
    scratch,
};

/// The first one hosts. Each has the data folder of its number.
fn at_a_table<const N: usize>(root: &Path) -> [Client; N] {
    let mut clients: [Client; N] =
        std::array::from_fn(|it| at_the_doors(&root.join(it.to_string())));
    clients[0].play("key D; key H; expect coop.seat.1 20");
    for guest in 1..N {
        let seat = guest + 1;
        clients[guest].play(&format!(
            "expect coop.nearby.1 20; key 1; expect coop.seat.{seat} 20; key Enter"
        ));
        clients[0].play(&format!("expect coop.seat.{seat}.ready 20"));
    }
    clients[0].play("key Enter");
    clients.iter_mut().for_each(|client| client.play("expect dungeon.hero 20").hurry());
    clients
}

/// The party stands still until it is lost, far faster than can be shown.
fn at_the_results<const N: usize>(root: &Path) -> [Client; N] {
    let (mut clients, mut answered) = (at_a_table(root), None);
    for _ in 0..100_000 {
        let tables = clients.each_mut().map(|client| table(client.play("wait 0")));
        if tables.iter().all(Table::is_over) {
            break;
        }
        let (now, moment) = (&tables[0], (tables[0].turn.number, tables[0].stage));
        if !now.is_over() && answered.replace(moment) != Some(moment) {
            let is_acting = now.stage == Stage::Acting;
            let command = if is_acting { Command::EndTurn } else { Command::AcceptHazard };
            clients[now.turn.hero as usize].world().write_message(command);
        }
    }
    for client in &mut clients {
        client.play("expect results.again 600; wait 0.5");
    }
    clients
}

fn has_a_ticket(client: &mut Client, data: &Path) -> bool {
    client.world().resource::<Records>().writer.flush();
    !on_disk(data).seats.is_empty()
}

#[test]
fn a_guest_asks_for_another_game_and_all_meet_again_in_the_same_room() {
    let root = scratch();
    let [mut host, mut keen, mut slow] = at_the_results(&root);
    let (heroes, code) = (party(&mut host), host.view().resource::<Remote>().code.clone());
    keen.play("tap results.again; expect coop.seat.1.expected 600; wait 0.5");
    keen.play("absent coop.seat.1.remove; tap coop.seat.3.remove; absent coop.seat.3 600");
    for client in [&mut host, &mut slow] {
        client.play("expect results.awaited 600").assert_controls_fit();
        client.play("tap results.again; expect coop.ready 600");
        assert_eq!(shown(client, "coop.code."), code);
    }
    slow.play("key Enter");
    keen.play("expect coop.seat.3.ready 600; key Enter");
    host.play("expect coop.seat.2.ready 600; key Enter; expect dungeon.hero 600");
    for guest in [&mut keen, &mut slow] {
        assert_eq!(party(guest.play("expect dungeon.hero 600")), heroes);
    }

    // The second game is kept as the first was.
    drop(host);
    let mut host = Client::with(&root.join("0"), SMALL_PHONE, true);
    host.play("tap menu.dungeon.continue; expect dungeon.hero 20");
    assert_eq!(table(&mut host), table(&mut slow));
}

#[test]
fn guests_who_go_to_the_menu_before_or_after_the_call_leave_no_seat_behind() {
    let [mut host, mut early, mut late] = at_the_results(&scratch());
    early.play("back; expect menu.dungeon.play 1");
    host.play("tap results.again; expect coop.seat.2 600; absent coop.seat.3 600");
    late.play("expect results.awaited 600; tap results.leave; expect menu.dungeon.play 1");
    host.play("absent coop.seat.2 600; expect coop.seat.1");
}

#[test]
fn a_host_who_goes_to_the_menu_leaves_no_guest_waiting() {
    let root = scratch();
    let [mut host, mut guest] = at_the_results(&root);
    guest.play("tap results.again; expect coop.seat.1.expected 600");
    host.play("expect results.awaited 600; tap results.leave; expect menu.dungeon.play 1");
    guest.play("expect coop.trouble 600; absent coop.trouble.retry");
    assert!(!has_a_ticket(&mut guest, &root.join("1")));

    let [mut host, mut guest] = at_the_results(&scratch());
    host.play("tap results.leave; expect menu.dungeon.play 1");
    let next_game = |_| guest.play("wait 0.1").view().resource::<Remote>().next_game;
    assert!((0..6000).map(next_game).any(|next| next == NextGame::Impossible));
    guest.play("tap results.again; expect coop.host 1; absent coop.connecting; absent coop.kept.1");
}
