//! A bug in the rules.

use fivefold::{
    base::saves::Format,
    games::dungeon::sim::{Adventure, Command, Outcome, Refusal, Table},
    grid::Cell,
};

use super::*;

/// The dungeon, but it panics after it has ended a turn.
#[derive(Clone, Debug, PartialEq)]
struct Brittle;

impl Tabletop for Brittle {
    const FORMAT: Format = Coop::FORMAT;
    const PHRASES: u8 = Coop::PHRASES;

    type Setup = CoopSetup;
    type Hero = Hero;
    type Command = Command;
    type Outcome = Outcome;
    type Objection = Refusal;
    type View = Table;
    type State = Adventure;

    fn apply(state: &mut Adventure, command: Command) -> Result<Vec<Outcome>, Refusal> {
        let outcomes = Coop::apply(state, command.clone());
        assert!(command != Command::EndTurn, "the bug that this test is about");
        outcomes
    }

    fn fingerprint() -> [u8; 8] {
        Coop::fingerprint()
    }
    fn prepare(setup: &CoopSetup, seed: u64) -> Option<Adventure> {
        Coop::prepare(setup, seed)
    }
    fn is_possible(hero: &Hero) -> bool {
        Coop::is_possible(hero)
    }
    fn start(state: &mut Adventure, party: Vec<Hero>) -> Result<Vec<Outcome>, Refusal> {
        Coop::start(state, party)
    }
    fn view(state: &Adventure) -> &Table {
        Coop::view(state)
    }
    fn observe(view: &mut Table, outcome: &Outcome) {
        Coop::observe(view, outcome);
    }
    fn whose_turn(view: &Table) -> Option<usize> {
        Coop::whose_turn(view)
    }
    fn is_over(view: &Table) -> bool {
        Coop::is_over(view)
    }
    fn can_point_at(view: &Table, cell: Cell) -> bool {
        Coop::can_point_at(view, cell)
    }
    fn choose(view: &Table) -> Option<Command> {
        Coop::choose(view)
    }
    fn time_to_watch(outcomes: &[Outcome]) -> Duration {
        Coop::time_to_watch(outcomes)
    }
}

#[test]
fn a_panic_stops_no_other_room_and_leaves_its_own_as_it_was() {
    let served = Served::with_rules::<Brittle>(&scratch(), Limits::default());
    let mut other = served.door().sit(OTHER_ROOM, 3, create());
    served.door().begin(ROOM);
    let (mut client, before) = served.door().enter(ROOM, 1, Wish::Return).unwrap();
    assert_eq!(
        client.ask(Request::Command(Command::EndTurn)),
        ToClient::Denied(Denial::RulesFailed)
    );
    served.await_line("room AAAAAA: the rules failed");
    other.is_served();
    let after = served.door().enter(ROOM, 1, Wish::Return).unwrap().1;
    assert_eq!((after.view, after.last_number), (before.view, before.last_number));
}
