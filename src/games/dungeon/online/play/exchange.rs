//! One frame's traffic: commands go out, and outcomes come in as if the rules ran here.

use bevy::prelude::*;

use super::{Company, Remark, forget_ticket, open_scene};
use crate::{
    client::{lifecycle, play::Remote, script::KeepRealTime},
    games::dungeon::{
        Public,
        online::Coop,
        sim::{Command, Outcome},
    },
    net::{
        link::Status,
        protocol::{Refusal, Request, ToClient, ToServer},
    },
};

/// Runs under menus too.
pub(super) fn run(world: &mut World) {
    world.write_message(KeepRealTime);
    send(world);
    receive(world);
    let company = world.resource::<Company>();
    let (status, next_game) = (company.status, company.next_game());
    world.resource_mut::<Remote>().next_game = next_game;
    let is_seat_gone = matches!(status, Status::Failed(failure) if failure.is_seat_gone());
    if is_seat_gone || world.resource::<Public>().is_over() {
        forget_ticket(world);
    }
}

fn send(world: &mut World) {
    let commands: Vec<_> = world.resource_mut::<Messages<Command>>().drain().collect();
    let is_asleep = world.resource::<lifecycle::Presence>().is_suspended();
    let mut company = world.resource_mut::<Company>();
    for command in commands {
        company.request(Request::Command(command));
    }
    if std::mem::replace(&mut company.is_asleep, is_asleep) != is_asleep {
        company.link.send(if is_asleep { ToServer::Away } else { ToServer::Back });
    }
}

fn receive(world: &mut World) {
    let mut company = world.resource_mut::<Company>();
    // Asked first, so that the `Welcome` of a new connection is among the messages.
    company.status = company.link.status();
    let mut messages = std::mem::take(&mut company.unread).into_iter().chain(company.link.poll());
    while let Some(message) = messages.next() {
        let ToClient::Welcome(welcome) = message else {
            hear(world, message);
            continue;
        };
        world.resource_mut::<Company>().seats = welcome.seats;
        if let Some(table) = welcome.view.filter(|table| *table != world.resource::<Public>().0) {
            let company = world.resource::<Company>().clone();
            let company = Company { unread: messages.collect(), ..company };
            return open_scene(world, company, table);
        }
    }
}

fn hear(world: &mut World, message: ToClient<Coop>) {
    let mut company = world.resource_mut::<Company>();
    if let ToClient::Ack { number } | ToClient::Refused { number, .. } = message {
        company.awaited.take_if(|awaited| *awaited == number);
    }
    match message {
        ToClient::Seats(seats) => company.seats = seats,
        ToClient::Outcomes { outcomes, .. } => {
            let mut public = world.resource_mut::<Public>();
            outcomes.iter().for_each(|outcome| public.0.observe(outcome));
            world.write_message_batch(outcomes);
        }
        ToClient::Refused { cause: Refusal::Rules(refusal), .. } => {
            world.write_message(Outcome::Refused(refusal));
        }
        ToClient::Pointed { seat, cell } => {
            let remark = company.hero_of(seat).map(|by| Remark::Pointed { by, cell });
            world.write_message_batch(remark);
        }
        ToClient::Said { seat, phrase } => {
            let remark = company.hero_of(seat).map(|by| Remark::Said { by, phrase });
            world.write_message_batch(remark);
        }
        // Any other refusal means that the table or the seats moved on, which the player sees.
        _ => {}
    }
}
