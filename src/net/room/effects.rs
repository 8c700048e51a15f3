//! What a room asks of whoever runs it.

use crate::net::protocol::{SeatId, Tabletop, ToClient};

/// To be done in the order of the fields. If storing fails nothing may be sent, and the room must
/// be read again from its journal.
#[derive(Debug, PartialEq)]
#[must_use]
pub struct Effects<G: Tabletop> {
    pub store: Store,
    pub sends: Vec<(To, ToClient<G>)>,
    /// This seat is given up, so its connection is to be closed.
    pub freed: Option<SeatId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    Nothing,
    Room,
    /// Everybody has left, and the room is no more.
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum To {
    Seat(SeatId),
    All,
}

impl To {
    pub fn includes(self, seat: SeatId) -> bool {
        self == Self::All || self == Self::Seat(seat)
    }
}

impl<G: Tabletop> Default for Effects<G> {
    fn default() -> Self {
        Self { store: Store::Nothing, sends: Vec::new(), freed: None }
    }
}

impl<G: Tabletop> Effects<G> {
    pub(super) fn tell_all(&mut self, message: ToClient<G>) {
        self.sends.push((To::All, message));
    }
}
