use fivefold::net::protocol::Presence;

use super::*;

fn gather_again(party: &mut Party, player: u8, wish: Wish<Coop>) -> Option<Store> {
    party.room.gather_again(&hello(player, wish), 7).map(|effects| effects.store)
}

fn lost() -> Party {
    let mut party = Party::playing();
    while !party.room.is_over() {
        let is_acting = party.table().stage == Stage::Acting;
        let command = if is_acting { Command::EndTurn } else { Command::AcceptHazard };
        party.accept(party.seat_to_act(), Request::Command(command));
    }
    party
}

#[test]
fn only_a_player_of_a_finished_game_who_wishes_so_begins_the_next() {
    for mut party in [Party::lobby(3), Party::playing()] {
        let before = stored(&party.room);
        assert_eq!(gather_again(&mut party, 0, Wish::PlayAgain), None);
        assert_eq!(party.enter(0, Wish::PlayAgain), Ok(0));
        assert_eq!(stored(&party.room), before);
    }
    let mut party = lost();
    party.accept(2, Request::Leave);
    for (player, wish) in [(0, Wish::Return), (2, Wish::PlayAgain), (3, Wish::PlayAgain)] {
        assert_eq!(gather_again(&mut party, player, wish), None);
    }
    assert_eq!(party.enter(3, Wish::PlayAgain), Err(Denial::NoSuchSeat));
    assert!(party.room.is_over());
}

#[test]
fn the_next_game_keeps_those_who_stayed_and_is_as_fresh_as_in_a_new_room() {
    let mut party = lost();
    party.accept(2, Request::Leave);
    party.disconnect(0);
    assert_eq!(gather_again(&mut party, 1, Wish::PlayAgain), Some(Store::Room));
    let seats = party.room.seats().into_iter();
    let seats: Vec<_> = seats.map(|it| (it.hero, it.is_ready, it.is_host, it.presence)).collect();
    let waiting = |player, presence| (Some(hero(player)), false, player == 0, presence);
    assert_eq!(seats, [waiting(0, Presence::Offline), waiting(1, Presence::Expected)]);

    for (player, wish) in [(1, Wish::PlayAgain), (0, Wish::Return), (2, Wish::Join)] {
        assert_eq!(party.enter(player, wish), Ok(player));
    }
    party.accept(2, Request::SetHero(hero(2)));
    let fresh = Party::gather(Room::new(code(), setup(), 7).unwrap(), 3).all_ready();
    let game = |party: &Party| stored(&party.room).split_once("],step:").unwrap().1.to_owned();
    assert_eq!(game(&party.all_ready()), game(&fresh));
}
