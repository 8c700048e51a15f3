use fivefold::{
    base::levels::shipped,
    games::dungeon::sim::{self, Adventure, Known, Level},
    grid::Cell,
    net::tabletop::Tabletop,
};

use super::*;

#[test]
fn only_the_seat_whose_turn_it_is_commands() {
    let mut party = Party::playing();
    for turn in [0, 1, 2, 0] {
        assert_eq!(party.seat_to_act(), turn);
        let step = Command::Move(party.table().moves()[0]);
        for seat in (0..3).filter(|seat| *seat != turn) {
            for command in [step.clone(), Command::EndTurn, Command::AcceptHazard] {
                assert_eq!(party.refuse(seat, Request::Command(command)), Refusal::NotYourTurn);
            }
        }
        party.pass_turn();
    }
    let message = party.numbered(Request::Command(Command::EndTurn));
    assert_eq!(party.send(3, message), Effects::default(), "there is no such seat");
}

#[test]
fn no_seat_ends_the_game_for_all_or_uses_what_is_another_heros() {
    let mut party = Party::playing();
    let heroes = vec![hero(0)];
    for command in [Command::Abandon, Command::Start(heroes.clone()), Command::StartShared(heroes)]
    {
        let cause = party.refuse(0, Request::Command(command));
        assert_eq!(cause, Refusal::Rules(sim::Refusal::NotNow));
    }
    let command = Command::Use { ability: hero(1).abilities[0], target: None };
    assert_eq!(party.refuse(0, Request::Command(command)), Refusal::Rules(sim::Refusal::NotUsable));
}

#[test]
fn wild_numbers_are_refused() {
    let mut party = Party::playing();
    let wild = [i32::MIN, i32::MIN + 1, -1000, i32::MAX];
    for cell in wild.into_iter().flat_map(|x| wild.map(|y| Cell::new(x, y))) {
        let cause = party.refuse(0, Request::Command(Command::Move(cell)));
        assert_eq!(cause, Refusal::Rules(sim::Refusal::OutOfReach));
        assert_eq!(party.send(1, ToServer::Point(cell)), Effects::default());
    }
    for ability in Known::all().unwrap() {
        let command = Command::Use { ability, target: Some(sim::FigureId::MAX) };
        assert!(matches!(party.refuse(0, Request::Command(command)), Refusal::Rules(_)));
    }
    party.number = u64::MAX - 1;
    party.accept(0, Request::Command(Command::EndTurn));
}

#[test]
fn a_repeat_gets_the_same_answer_and_changes_nothing() {
    let mut party = Party::playing();
    let early = party.numbered(Request::Command(Command::EndTurn));
    let refusal = party.send(1, early.clone());
    let step = party.numbered(Request::Command(Command::Move(party.table().moves()[0])));
    let ack = party.send(0, step.clone()).sends.pop().unwrap();
    party.accept(0, Request::Command(Command::UndoMove));

    let before = stored(&party.room);
    assert_eq!(party.send(0, step), Effects { sends: vec![ack], ..Effects::default() });
    assert_eq!(stored(&party.room), before);

    party.pass_turn();
    assert_eq!(party.send(1, early), refusal, "though by now it is that seat's turn");
}

#[test]
fn anybody_points_and_speaks_and_none_of_it_is_stored() {
    let mut party = Party::playing();
    let to_all = |message| Effects { sends: vec![(To::All, message)], ..Effects::default() };
    let cell = sim::STAIRS;
    assert_eq!(party.send(2, ToServer::Point(cell)), to_all(ToClient::Pointed { seat: 2, cell }));
    assert_eq!(party.send(1, ToServer::Phrase(0)), to_all(ToClient::Said { seat: 1, phrase: 0 }));
    assert_eq!(party.send(1, ToServer::Phrase(Coop::PHRASES)), Effects::default());
}

#[test]
fn whole_games_are_those_of_solo_play_and_reach_the_players_whole() {
    for (seed, source) in (1..).zip(shipped("dungeon")) {
        let setup = CoopSetup { level: source.stem().into(), difficulty: "hard".into() };
        let mut party = Party::gather(Room::new(code(), setup, seed).unwrap(), 3).all_ready();
        let mut solo = Adventure::new(Level::read(&source).unwrap(), seed, "hard").unwrap();
        solo.apply(Command::Start([0, 1, 2].map(hero).into()));
        let mut chance = Chance::new(seed, "players");
        while !party.room.is_over() {
            let command = any_command(party.table(), &mut chance);
            solo.apply(command.clone());
            party.accept(party.seat_to_act(), Request::Command(command));
        }
        assert_eq!(party.table(), solo.table());
        assert_eq!(party.refuse(0, Request::Command(Command::EndTurn)), Refusal::NotNow);
        assert_eq!(party.enter(1, Wish::Return), Ok(1), "a latecomer still sees the end");

        let (mut table, mut last_step) = (None, 0);
        for (_, message) in party.sent.iter().filter(|(to, _)| to.includes(1)) {
            let received = ToClient::<Coop>::decode(&message.encode()).unwrap();
            assert_eq!(received, *message);
            let (step, outcomes) = match received {
                ToClient::Began { view, outcomes } => {
                    table = Some(*view);
                    (1, outcomes)
                }
                ToClient::Outcomes { step, outcomes } => (step, outcomes),
                _ => continue,
            };
            assert_eq!(step, last_step + 1);
            last_step = step;
            outcomes.iter().for_each(|outcome| Coop::observe(table.as_mut().unwrap(), outcome));
        }
        assert_eq!(table.as_ref(), Some(solo.table()));
    }
}
