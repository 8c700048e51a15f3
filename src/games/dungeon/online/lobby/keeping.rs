//! Keeping the tickets of seats on the disk, and giving them up.

use std::time::{SystemTime, UNIX_EPOCH};

use bevy::prelude::*;

use super::{Lobby, hosting, stay};
use crate::{
    client::Records,
    games::dungeon::online::{Ticket, Tickets},
    net::protocol::Request,
};

impl Lobby {
    /// Returns once the ticket is on the disk.
    pub(super) fn keep(&mut self, world: &mut World, ticket: &mut Ticket) -> Result<(), String> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        ticket.used = now.as_millis() as u64;
        self.change_tickets(world, |tickets| tickets.keep(ticket.clone()))?;
        let writer = &world.resource::<Records>().writer;
        writer.flush();
        writer.troubles().first().map_or(Ok(()), |trouble| Err(trouble.message()))
    }

    /// A mistyped code or address leaves nothing behind, nor does a Play again that went unanswered.
    pub(super) fn drop_if_unused(
        &mut self,
        world: &mut World,
        ticket: &Ticket,
    ) -> Result<(), String> {
        if ticket.is_seated && !ticket.wants_next_game {
            Ok(())
        } else {
            self.forget(world, ticket)
        }
    }

    pub(super) fn give_up(&mut self, world: &mut World, ticket: &Ticket) -> Result<(), String> {
        self.dialog = None;
        match self.end_stay(world) {
            _ if ticket.is_hosted_here() => {}
            Some(stay) => stay.request(Request::Leave),
            None => {
                let link = stay::connect(world, &Ticket { is_seated: true, ..ticket.clone() });
                link.request(Request::Leave);
                self.farewells.push(link);
            }
        }
        self.forget(world, ticket)
    }

    pub(super) fn forget(&mut self, world: &mut World, ticket: &Ticket) -> Result<(), String> {
        let changed = self.change_tickets(world, |tickets| tickets.forget(ticket.token));
        hosting::close(world, ticket.token);
        changed
    }

    pub(super) fn change_tickets(
        &mut self,
        world: &mut World,
        change: impl FnOnce(&mut Tickets),
    ) -> Result<(), String> {
        let changed = world.resource_mut::<Records>().change_keepsake(change);
        self.tickets = changed.map_err(|trouble| trouble.message())?;
        Ok(())
    }
}
