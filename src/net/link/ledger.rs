//! Requests that have no answer yet.

use crate::net::protocol::{MOST_UNANSWERED, Request, Tabletop, ToServer};

pub struct Ledger<G: Tabletop> {
    open: Vec<Entry<G>>,
    last_number: u64,
}

struct Entry<G: Tabletop> {
    /// What the player knows it by. The seat's numbers are not known before a welcome.
    receipt: u64,
    number: Option<u64>,
    is_sent: bool,
    seen: u64,
    request: Request<G>,
}

impl<G: Tabletop> Ledger<G> {
    pub fn new() -> Self {
        Self { open: Vec::new(), last_number: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub fn is_leaving(&self) -> bool {
        self.open.iter().any(|entry| entry.request == Request::Leave)
    }

    pub fn add(&mut self, receipt: u64, seen: u64, request: Request<G>) {
        self.open.push(Entry { receipt, number: None, is_sent: false, seen, request });
    }

    /// On a new connection all is sent again: only its answer tells what became of a request.
    pub fn begin_anew(&mut self, last_settled: u64) {
        self.last_number = self.last_number.max(last_settled);
        self.open.iter_mut().for_each(|entry| entry.is_sent = false);
    }

    pub fn next_to_send(&mut self) -> Option<ToServer<G>> {
        let entry = self.open.iter_mut().take(MOST_UNANSWERED).find(|entry| !entry.is_sent)?;
        entry.is_sent = true;
        let number = *entry.number.get_or_insert_with(|| {
            self.last_number = self.last_number.saturating_add(1);
            self.last_number
        });
        Some(ToServer::Request { number, seen: entry.seen, request: entry.request.clone() })
    }

    /// The receipt and the request, unless this answer is a repeat.
    pub fn settle(&mut self, number: u64) -> Option<(u64, Request<G>)> {
        let place = self.open.iter().position(|entry| entry.number == Some(number))?;
        let entry = self.open.remove(place);
        Some((entry.receipt, entry.request))
    }
}
