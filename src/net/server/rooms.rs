//! All rooms of a server: in memory while they are used, and on disk until they expire.

use std::{
    collections::{BTreeMap, HashMap},
    fmt, mem,
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, SystemTime},
};

use tokio::sync::mpsc::UnboundedSender;
use tungstenite::Bytes;

use super::{Limits, Log, visitors::ConnectionId};
use crate::net::{
    journal::Journal,
    protocol::{Code, Denial, Hello, SeatId, Tabletop, ToClient, ToServer, Wish},
    room::{Effects, Room, Store},
};

/// How long an empty room stays in memory.
const KEPT_OPEN: Duration = Duration::from_secs(60);
/// So that a server which was off for long does not stall over its old rooms.
const EXPIRED_AT_ONCE: usize = 20;

/// A connection empties it at once into its bounded buffer, and closes when it is dropped.
pub type Outbox = UnboundedSender<Bytes>;

/// A seat, as one connection holds it.
#[derive(Clone, Copy)]
pub struct Place {
    pub code: Code,
    seat: SeatId,
    connection: ConnectionId,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "room {} seat {}", self.code, self.seat)
    }
}

struct Open<G: Tabletop> {
    room: Box<Room<G>>,
    players: BTreeMap<SeatId, (ConnectionId, Outbox)>,
}

struct Age {
    last_used: SystemTime,
    /// Found out only once it matters, since the room has to be read for it.
    is_under_way: bool,
}

pub struct Rooms<G: Tabletop> {
    journal: Journal,
    ages: HashMap<Code, Age>,
    open: HashMap<Code, Open<G>>,
    seed: Option<u64>,
    is_closed_for_good: bool,
    log: Log,
}

impl<G: Tabletop> Rooms<G> {
    pub fn new(journal: Journal, seed: Option<u64>, log: Log) -> Self {
        let age =
            |code| Some((code, Age { last_used: journal.written(code)?, is_under_way: false }));
        let ages = journal.codes().into_iter().filter_map(age).collect();
        Self { journal, ages, open: HashMap::new(), seed, is_closed_for_good: false, log }
    }

    pub fn count(&self) -> usize {
        self.ages.len()
    }

    pub fn last_used(&self) -> Option<Code> {
        self.ages.iter().max_by_key(|(_, age)| age.last_used).map(|(code, _)| *code)
    }

    pub fn get(&self, code: Code) -> Option<&Room<G>> {
        self.open.get(&code).map(|open| &*open.room)
    }

    /// Also tells whether the room is new.
    pub fn enter(
        &mut self,
        code: Code,
        connection: ConnectionId,
        hello: &Hello<G>,
        outbox: &Outbox,
    ) -> Result<(Place, bool), Denial> {
        if self.is_closed_for_good {
            return Err(Denial::Closed);
        }
        let (is_new, seed) = (!self.load(code)?, self.seed.unwrap_or_else(rand::random));
        if is_new {
            let Wish::Create(setup) = &hello.wish else { return Err(Denial::NoSuchRoom) };
            self.hold(Room::new(code, setup.clone(), seed)?);
        }
        let open = self.open.get_mut(&code).ok_or(Denial::NoSuchRoom)?;
        if let Some(effects) = open.room.gather_again(hello, seed) {
            let watchers = mem::take(&mut open.players);
            self.carry_out(code, effects)?;
            watchers.values().for_each(|(_, outbox)| deny::<G>(outbox, Denial::NextGame));
        }
        let open = self.open.get_mut(&code).ok_or(Denial::NoSuchRoom)?;
        let (seat, effects) = open.room.enter(hello)?;
        if let Some((_, earlier)) = open.players.insert(seat, (connection, outbox.clone())) {
            deny::<G>(&earlier, Denial::Replaced);
        }
        self.carry_out(code, effects)?;
        Ok((Place { code, seat, connection }, is_new))
    }

    pub fn handle(&mut self, place: Place, message: ToServer<G>) {
        if self.is_held(place) {
            self.change(place.code, |room| room.handle(place.seat, message));
        }
    }

    pub fn disconnect(&mut self, place: Place) {
        if self.is_held(place)
            && let Some(open) = self.open.get_mut(&place.code)
        {
            open.players.remove(&place.seat);
            self.change(place.code, |room| room.disconnect(place.seat));
        }
    }

    /// A panic in the rules costs one room its connections, and nothing that was stored.
    /// On Android, where a panic aborts, it ends the app, whose host then reopens the room.
    pub fn change(&mut self, code: Code, change: impl FnOnce(&mut Room<G>) -> Effects<G>) {
        let Some(open) = self.open.get_mut(&code) else { return };
        match catch_unwind(AssertUnwindSafe(|| change(&mut open.room))) {
            Ok(effects) => _ = self.carry_out(code, effects),
            Err(_) => {
                self.log.line(format_args!("room {code}: the rules failed"));
                self.close(code, Denial::RulesFailed);
            }
        }
    }

    /// Closes every connection, with no word that would keep a player from trying again.
    pub fn close_all(&mut self) {
        self.open.clear();
    }

    /// Tells those who are here, and all who come later.
    pub fn close_for_good(&mut self) {
        self.is_closed_for_good = true;
        self.ages.clear();
        for code in self.open.keys().copied().collect::<Vec<_>>() {
            self.close(code, Denial::Closed);
        }
    }

    pub fn expire(&mut self, limits: &Limits) {
        let now = SystemTime::now();
        let idle = |age: &Age| now.duration_since(age.last_used).unwrap_or_default();
        let kept = |age: &Age| if age.is_under_way { limits.idle_game } else { limits.idle_lobby };
        self.open.retain(|code, open| {
            !open.players.is_empty() || self.ages.get(code).is_some_and(|age| idle(age) < KEPT_OPEN)
        });
        let is_empty = |code| self.open.get(code).is_none_or(|open| open.players.is_empty());
        let due = self.ages.iter().filter(|(code, age)| idle(age) >= kept(age) && is_empty(*code));
        for code in due.map(|(code, _)| *code).take(EXPIRED_AT_ONCE).collect::<Vec<_>>() {
            let is_readable = self.load(code).is_ok();
            let is_under_way = self.get(code).is_some_and(|it| it.has_begun() && !it.is_over());
            self.open.remove(&code);
            // The files of an unreadable room stay, for whoever can mend them.
            let Some(age) = self.ages.remove(&code).filter(|_| is_readable) else { continue };
            let age = Age { is_under_way, ..age };
            if idle(&age) < kept(&age) {
                self.ages.insert(code, age);
            } else if let Err(fault) = self.journal.delete(code) {
                self.log.line(format_args!("room {code}: cannot be deleted: {fault}"));
            } else {
                self.log.line(format_args!("room {code}: expired"));
            }
        }
    }

    fn is_held(&self, place: Place) -> bool {
        let player = self.open.get(&place.code).and_then(|open| open.players.get(&place.seat));
        player.is_some_and(|(connection, _)| *connection == place.connection)
    }

    /// Tells whether there is such a room.
    fn load(&mut self, code: Code) -> Result<bool, Denial> {
        if self.open.contains_key(&code) {
            return Ok(true);
        }
        let stored = self.journal.load(code).map_err(|fault| {
            self.log.line(format_args!("room {code}: cannot be read: {fault}"));
            Denial::Unreadable
        })?;
        if stored.is_none() && self.ages.contains_key(&code) && self.journal.written(code).is_none()
        {
            // Its disk may come back, and "no such room" would make the players forget their seats.
            self.log.line(format_args!("room {code}: its files are gone"));
            return Err(Denial::Unreadable);
        }
        Ok(stored.map(|room| self.hold(room)).is_some())
    }

    fn hold(&mut self, room: Room<G>) {
        self.open.insert(room.code(), Open { room: Box::new(room), players: BTreeMap::new() });
    }

    fn carry_out(&mut self, code: Code, effects: Effects<G>) -> Result<(), Denial> {
        let open = self.open.get_mut(&code).ok_or(Denial::NoSuchRoom)?;
        if let Err(fault) = self.journal.keep(&open.room, effects.store) {
            self.log.line(format_args!("room {code}: cannot be stored: {fault}"));
            self.close(code, Denial::Storage);
            return Err(Denial::Storage);
        }
        self.ages.insert(code, Age { last_used: SystemTime::now(), is_under_way: false });
        for (to, message) in effects.sends {
            let frame = Bytes::from(message.encode());
            for (_, (_, outbox)) in open.players.iter().filter(|(seat, _)| to.includes(**seat)) {
                _ = outbox.send(frame.clone());
            }
        }
        if let Some((_, outbox)) = effects.freed.and_then(|seat| open.players.remove(&seat)) {
            deny::<G>(&outbox, Denial::NoSuchSeat);
        }
        if effects.store == Store::Delete {
            self.close(code, Denial::NoSuchRoom);
            self.ages.remove(&code);
            self.log.line(format_args!("room {code}: everybody has left"));
        }
        Ok(())
    }

    /// Whoever comes next finds the room as it was last stored.
    fn close(&mut self, code: Code, denial: Denial) {
        for (_, outbox) in self.open.remove(&code).iter().flat_map(|open| open.players.values()) {
            deny::<G>(outbox, denial);
        }
    }
}

fn deny<G: Tabletop>(outbox: &Outbox, denial: Denial) {
    _ = outbox.send(ToClient::<G>::Denied(denial).encode().into());
}
