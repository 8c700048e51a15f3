//! How rooms and their state are put into words.

use super::stay::{Gathering, Stay};
use crate::{
    base::{levels, text},
    games::dungeon::{
        ID,
        online::{Coop, CoopSetup, Place, Ticket},
    },
    net::protocol::{Presence, Refusal, SEATS},
    t,
};

pub(super) fn setup(setup: &CoopSetup) -> String {
    let key = format!("difficulty-{}", setup.difficulty);
    let difficulty = if text::exists(&key) { t!(&key) } else { setup.difficulty.clone() };
    t!("coop-setup", level = levels::title(ID, &setup.level), difficulty = difficulty)
}

pub(super) fn whereabouts(ticket: &Ticket) -> String {
    if ticket.is_hosted_here() { t!("coop-hosted-here") } else { ticket.address.to_string() }
}

/// What the others need in order to join.
pub(super) fn invitation(stay: &Stay) -> String {
    match (stay.ticket.place, stay.addresses.iter().flatten().next()) {
        (Place::Here { port }, _) if stay.addresses.is_none() => {
            t!("coop-at-port", port = port.to_string())
        }
        (_, None) => t!("coop-no-network"),
        (Place::Server, Some(address)) => t!("coop-on-server", address = address.to_string()),
        (_, Some(address)) => t!("coop-at-address", address = address.to_string()),
    }
}

pub(super) fn next_step(gathering: &Gathering, kept_at: Place) -> String {
    let is_ready = gathering.mine().is_some_and(|mine| mine.is_ready);
    let is_host = gathering.mine().is_some_and(|mine| mine.is_host);
    let missing =
        gathering.seats.iter().find(|it| !it.is_ready && it.presence != Presence::Present);
    t!(match gathering.seats.len() {
        _ if gathering.can_start_early() => "coop-hint-start",
        1 => "coop-hint-alone",
        _ if !is_ready => "coop-hint-choose",
        _ if missing.is_some_and(|seat| kept_at.is_app_of(seat)) => "coop-hint-host-missing",
        _ if missing.is_some() => "coop-hint-missing",
        SEATS => "coop-hint-others",
        _ if is_host => "coop-hint-others",
        _ => "coop-hint-host",
    })
}

pub(super) fn refusal(cause: &Refusal<Coop>) -> String {
    t!(match cause {
        Refusal::ImpossibleHero => "coop-refused-hero",
        Refusal::NoHero => "camp-needs-hero",
        Refusal::TooFew => "coop-refused-too-few",
        Refusal::NotAllReady => "coop-refused-not-ready",
        Refusal::NotHost => "coop-refused-not-host",
        Refusal::NotAbsent => "coop-refused-present",
        _ => "coop-refused-begun",
    })
}
