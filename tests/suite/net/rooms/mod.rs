//! A room as a plain value, its messages and its storage.

mod absence;
mod journal;
mod lobby;
mod messages;
mod next_game;
mod play;

use fivefold::{
    base::chance::Chance,
    games::dungeon::{
        online::{Coop, CoopSetup},
        sim::{Command, Hero, Listed, Stage, Table},
    },
    net::{
        protocol::{
            Code, Denial, Hello, Refusal, Request, SeatId, ToClient, ToServer, Token, Wish,
        },
        room::{Effects, Room, Store, To},
    },
};

/// No run of its bytes is likely in a message by accident.
const SEED: u64 = 0x9e37_79b9_7f4a_7c15;

fn code() -> Code {
    Code::parse("K7M2QX").unwrap()
}

fn setup() -> CoopSetup {
    CoopSetup { level: "01-crypt".into(), difficulty: "normal".into() }
}

fn hero(index: u8) -> Hero {
    Hero::list().unwrap()[usize::from(index)].clone()
}

fn hello(player: u8, wish: Wish<Coop>) -> Hello<Coop> {
    Hello { token: Token([player + 1; 16]), wish }
}

/// All that a room stores.
fn stored(room: &Room<Coop>) -> String {
    ron::to_string(room).unwrap()
}

/// Any legal command.
fn any_command(table: &Table, chance: &mut Chance) -> Command {
    if table.stage != Stage::Acting {
        return Command::AcceptHazard;
    }
    let hero = table.active().unwrap();
    let step = table.way().map(|goal| Command::Move(table.nearest_to(hero, hero.speed(), goal)));
    let step = step.filter(|step| table.check(step).is_ok());
    chance.pick(&table.uses()).cloned().or(step).unwrap_or(Command::EndTurn)
}

/// A room, and all that it has sent.
struct Party {
    room: Room<Coop>,
    number: u64,
    sent: Vec<(To, ToClient<Coop>)>,
}

impl Party {
    fn around(room: Room<Coop>) -> Self {
        Self { room, number: 1000, sent: Vec::new() }
    }

    /// Each player has a hero, and none is ready.
    fn lobby(players: u8) -> Self {
        Self::gather(Room::new(code(), setup(), SEED).unwrap(), players)
    }

    fn gather(room: Room<Coop>, players: u8) -> Self {
        let mut party = Self::around(room);
        for player in 0..players {
            let wish = if player == 0 { Wish::Create(setup()) } else { Wish::Join };
            assert_eq!(party.enter(player, wish), Ok(player));
            party.accept(player, Request::SetHero(hero(player)));
        }
        party
    }

    fn playing() -> Self {
        Self::lobby(3).all_ready()
    }

    fn all_ready(mut self) -> Self {
        for seat in self.room.seats() {
            self.accept(seat.seat, Request::Ready(true));
        }
        self
    }

    fn table(&self) -> &Table {
        self.room.view().unwrap()
    }

    fn enter(&mut self, player: u8, wish: Wish<Coop>) -> Result<SeatId, Denial> {
        let (seat, effects) = self.room.enter(&hello(player, wish))?;
        self.sent.extend(effects.sends);
        Ok(seat)
    }

    fn disconnect(&mut self, seat: SeatId) {
        self.sent.extend(self.room.disconnect(seat).sends);
    }

    fn numbered(&mut self, request: Request<Coop>) -> ToServer<Coop> {
        self.number += 1;
        ToServer::Request { number: self.number, seen: u64::MAX, request }
    }

    fn send(&mut self, seat: SeatId, message: ToServer<Coop>) -> Effects<Coop> {
        let effects = self.room.handle(seat, ToServer::decode(&message.encode()).unwrap());
        self.sent.extend(effects.sends.clone());
        effects
    }

    #[track_caller]
    fn accept(&mut self, seat: SeatId, request: Request<Coop>) -> (Store, Option<SeatId>) {
        let message = self.numbered(request);
        let effects = self.send(seat, message);
        let ack = (To::Seat(seat), ToClient::Ack { number: self.number });
        assert_eq!(effects.sends.last(), Some(&ack));
        assert_ne!(effects.store, Store::Nothing, "what is acknowledged is stored");
        (effects.store, effects.freed)
    }

    /// Also checks that nobody else hears of it, and that nothing changes but the seat's number.
    #[track_caller]
    fn refuse(&mut self, seat: SeatId, request: Request<Coop>) -> Refusal<Coop> {
        let state = |room: &Room<Coop>| {
            let secrets = stored(room).split_once("],step:").unwrap().1.to_owned();
            (room.revision(), room.seats(), secrets)
        };
        let (before, message) = (state(&self.room), self.numbered(request));
        let effects = self.send(seat, message);
        assert_eq!((effects.store, effects.freed), (Store::Nothing, None));
        assert_eq!(state(&self.room), before);
        match &effects.sends[..] {
            [(To::Seat(to), ToClient::Refused { cause, .. })] if *to == seat => cause.clone(),
            other => panic!("not a refusal: {other:?}"),
        }
    }

    fn seat_to_act(&self) -> SeatId {
        self.room.seats()[self.table().turn.hero as usize].seat
    }

    fn play_one(&mut self, chance: &mut Chance) {
        let command = any_command(self.table(), chance);
        self.accept(self.seat_to_act(), Request::Command(command));
    }

    fn pass_turn(&mut self) {
        let seat = self.seat_to_act();
        self.accept(seat, Request::Command(Command::EndTurn));
        if matches!(self.table().stage, Stage::Hazard(_)) {
            self.accept(seat, Request::Command(Command::AcceptHazard));
        }
    }
}
