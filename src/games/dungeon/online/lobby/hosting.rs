//! The rooms that this app serves. They outlast the screens, so that the others can play on while
//! the host is in the menu.

use std::{
    fs,
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use bevy::prelude::*;

use super::scope;
use crate::{
    client::{Options, Records, ui::Toast},
    games::dungeon::{
        ID,
        online::{Coop, Place, Ticket, Tickets},
    },
    net::{
        link::{Address, DEFAULT_PORT},
        nearby::{Listing, Notice},
        protocol::Token,
        server::{Host, Limits},
    },
    t,
};

#[derive(Resource, Default)]
struct Hosting(Vec<Hosted>);

/// One server for each room, so that an address alone names it.
struct Hosted {
    /// Of the host's own seat.
    token: Token,
    host: Host,
    listing: Listed,
    /// No ticket is left to reopen the room with.
    is_last_run: bool,
}

impl Drop for Hosted {
    fn drop(&mut self) {
        if self.is_last_run {
            self.host.close();
        }
    }
}

enum Listed {
    Not,
    Up(Listing),
    Failed,
}

pub(super) fn own_address(port: u16) -> Address {
    SocketAddr::from((Ipv4Addr::LOCALHOST, port)).into()
}

/// Serves the ticket's room, and writes into the ticket where.
pub(super) fn open(world: &mut World, ticket: &mut Ticket) -> Result<(), String> {
    let running = hosted(world, ticket.token).map(|hosted| {
        hosted.is_last_run = false;
        hosted.host.address().port()
    });
    let port = running.map_or_else(|| start(world, ticket), Ok)?;
    (ticket.place, ticket.address) = (Place::Here { port }, own_address(port));
    Ok(())
}

fn start(world: &mut World, ticket: &Ticket) -> Result<u16, String> {
    clear_finished(world);
    let is_live = world.resource::<Options>().is_live();
    let ip = if is_live { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let port = match ticket.place {
        Place::Here { port: 0 } if is_live => DEFAULT_PORT,
        Place::Here { port } => port,
        _ => 0,
    };
    let folder = folder(world, ticket.token);
    let serve = |port| Host::start::<Coop>((ip, port).into(), &folder, Limits::in_app());
    let host = serve(port)
        .or_else(|error| if error.is_port_taken() { serve(0) } else { Err(error) })
        .map_err(|error| t!("coop-cannot-host", cause = error.to_string()))?;
    let port = host.address().port();
    let hosted = Hosted { token: ticket.token, host, listing: Listed::Not, is_last_run: false };
    world.get_resource_or_init::<Hosting>().0.push(hosted);
    Ok(port)
}

/// Shows the room to the network. Returns this device's addresses, which only a listing knows.
pub(super) fn list(world: &mut World, token: Token, notice: Notice) -> Option<Vec<Address>> {
    let scope = scope(world);
    let hosted = hosted(world, token)?;
    match &mut hosted.listing {
        Listed::Up(listing) => {
            listing.update(notice);
            return Some(listing.addresses());
        }
        Listed::Not => match Listing::start(&scope, notice) {
            Ok(listing) => {
                let addresses = listing.addresses();
                hosted.listing = Listed::Up(listing);
                return Some(addresses);
            }
            Err(error) => {
                hosted.listing = Listed::Failed;
                let text = t!("coop-cannot-list", cause = error.to_string());
                world.write_message(Toast::refusal(text));
            }
        },
        Listed::Failed => {}
    }
    None
}

/// The server stays, since the others may still be playing, or receiving the end.
pub(super) fn unlist(world: &mut World, token: Token) {
    if let Some(hosted) = hosted(world, token) {
        (hosted.listing, hosted.is_last_run) = (Listed::Not, true);
    }
}

/// Deletes the room of this ticket, if it is here. The server stays, to tell guests who come back.
pub(super) fn close(world: &mut World, token: Token) {
    unlist(world, token);
    if let Some(hosted) = hosted(world, token) {
        hosted.host.close();
    }
    fs::remove_dir_all(folder(world, token)).ok();
}

/// Closes the rooms whose tickets are gone.
fn clear_finished(world: &mut World) {
    let Ok(tickets) = world.resource_mut::<Records>().keepsake::<Tickets>() else { return };
    let tokens: Vec<Token> = tickets.seats.iter().map(|ticket| ticket.token).collect();
    world.get_resource_or_init::<Hosting>().0.retain(|hosted| tokens.contains(&hosted.token));
    for entry in fs::read_dir(all_folders(world)).into_iter().flatten().flatten() {
        if tokens.iter().all(|token| folder(world, *token) != entry.path()) {
            fs::remove_dir_all(entry.path()).ok();
        }
    }
}

fn hosted(world: &mut World, token: Token) -> Option<&mut Hosted> {
    let hosting = world.get_resource_mut::<Hosting>()?.into_inner();
    hosting.0.iter_mut().find(|hosted| hosted.token == token)
}

fn all_folders(world: &World) -> PathBuf {
    world.resource::<Records>().folder.root().join(ID).join("hosted")
}

fn folder(world: &World, token: Token) -> PathBuf {
    all_folders(world).join(&blake3::hash(&token.0).to_hex()[..12])
}
