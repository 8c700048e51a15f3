//! `fivefold bot`: the `good` bot takes seats in a dungeon room, over the network.

use std::{
    num::NonZeroU64,
    thread,
    time::{Duration, Instant},
};

use clap::Args;
use serde_json::json;

use super::{print, refuse_usage};
use crate::{
    base::{fault::Fault, levels},
    games::dungeon::online::{Coop, CoopSetup, bot_hero},
    net::{
        link::{Address, BadAddress, Bot, Destination, Link},
        protocol::{Code, Hello, Token, Wish},
    },
};

const GLANCE_EVERY: Duration = Duration::from_millis(2);

#[derive(Args)]
pub struct Bots {
    /// A server, an app that hosts, or a room's URL
    #[arg(value_parser = |text: &str| Address::with_code(text).map_err(BadAddress::text))]
    address: (Address, Option<Code>),
    /// The room [default: the one that an app hosts; with --create, a new code]
    #[arg(long, value_parser = |text: &str| Code::try_from(text.to_owned()))]
    code: Option<Code>,
    /// Create the room, and print its code on standard error
    #[arg(long)]
    create: bool,
    /// How many seats to fill
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u8).range(1..=3))]
    bots: u8,
    /// With how many players a bot that is the host starts
    #[arg(long, value_name = "N", default_value = "3", value_parser = clap::value_parser!(u8).range(2..=3))]
    players: u8,
    /// How many rooms to create and play, one after the other
    #[arg(
        long,
        value_name = "K",
        default_value = "1",
        requires = "create",
        conflicts_with = "code"
    )]
    games: NonZeroU64,
    /// Chooses the heroes; the server rolls the dice
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,
    /// The least time between two commands
    #[arg(long, value_name = "MILLISECONDS", default_value = "0")]
    pause: u32,
}

impl Bots {
    pub fn run(self) -> Result<(), Fault> {
        if self.code.zip(self.address.1).is_some_and(|(given, pasted)| given != pasted) {
            refuse_usage("the address and '--code' name different rooms".to_owned());
        }
        (0..self.games.get()).try_for_each(|game| self.play(self.seed.wrapping_add(game)))
    }

    fn play(&self, seed: u64) -> Result<(), Fault> {
        let mut bots = self.sit_down(seed)?;
        let (pause, mut acted) = (Duration::from_millis(self.pause.into()), Instant::now());
        while !bots.iter().all(Bot::is_done) {
            for bot in &mut bots {
                bot.listen().map_err(|cause| self.fault(cause))?;
                if acted.elapsed() >= pause && bot.act() {
                    acted = Instant::now();
                }
            }
            thread::sleep(GLANCE_EVERY);
        }
        for bot in &bots {
            let table = postcard::to_stdvec(&bot.view()).map_err(|cause| self.fault(cause))?;
            print(json!({
                "code": bot.link().destination().code,
                "seat": bot.seat(),
                "stage": bot.view().map(|table| table.stage),
                "steps": bot.step(),
                "commands": bot.steps_made().len(),
                "connections": bot.connections(),
                "hash": blake3::hash(&table).to_hex()[..16],
            }))?;
        }
        let do_agree = bots.iter().all(|bot| bot.view() == bots[0].view());
        do_agree.then_some(()).ok_or_else(|| self.fault("the bots' final tables differ"))
    }

    /// One by one, so that the first has made the room and the seats are in order.
    fn sit_down(&self, seed: u64) -> Result<Vec<Bot<Coop>>, Fault> {
        let (address, code) = self.address.clone();
        let mut destination = Destination { address, code: self.code.or(code), nearby: None };
        let mut bots = Vec::new();
        for place in 0..self.bots {
            let creates = self.create && place == 0;
            let wish = if creates { Wish::Create(first_setup()?) } else { Wish::Join };
            let hero = bot_hero(seed.wrapping_add(place.into()));
            let hero = hero.ok_or_else(|| self.fault("there is no hero for a bot"))?;
            let link = Link::open(destination, Hello { token: Token::random(), wish });
            let mut bot = Bot::new(link, hero, self.players.into());
            while bot.seat().is_none() {
                thread::sleep(GLANCE_EVERY);
                bot.listen().map_err(|cause| self.fault(cause))?;
            }
            destination = bot.link().destination();
            if let Some(code) = destination.code.filter(|_| creates) {
                eprintln!("room {code}");
            }
            bots.push(bot);
        }
        Ok(bots)
    }

    fn fault(&self, cause: impl std::fmt::Display) -> Fault {
        Fault::new(&self.address.0, cause)
    }
}

fn first_setup() -> Result<CoopSetup, Fault> {
    let level = levels::first("dungeon")?.stem().to_owned();
    Ok(CoopSetup { level, difficulty: "normal".to_owned() })
}
