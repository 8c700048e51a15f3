//! Whole games against the real process, with cuts, repeats and kills.

use std::{
    env,
    io::{BufRead, BufReader},
    net::SocketAddr,
    path::Path,
    process::{Child, Stdio},
    thread,
    time::Duration,
};

use fivefold::{
    base::chance::Chance,
    games::dungeon::online::{Coop, bot_hero},
    net::{
        journal::Journal,
        link::Bot,
        protocol::{Code, Wish},
        room::{Room, Store},
    },
};

use super::{create, next_move, open, relay::Relay, wait_for};
use crate::support::{fivefold, scratch};

/// Dropping it sends SIGKILL.
struct Server(Child);

impl Server {
    fn start(folder: &Path) -> (Self, SocketAddr) {
        let mut command = fivefold();
        command.args(["serve", "--listen", "127.0.0.1:0", "--data-dir"]).arg(folder);
        let mut server =
            Self(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let mut line = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        (server, line.trim().strip_prefix("listening on ").unwrap().parse().unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// `FIVEFOLD_ROUGH_GAMES` sets how many games are played.
#[test]
fn three_bots_agree_and_lose_nothing_through_cuts_repeats_and_kills() {
    let games = env::var("FIVEFOLD_ROUGH_GAMES").map_or(1, |games| games.parse().unwrap());
    let folder = scratch();
    let (server, address) = Server::start(&folder);
    let (mut server, relay) = (Some(server), Relay::start(address, 1));
    let (mut kills, mut commands) = (0, 0);
    for seed in 0..games {
        let mut chance = Chance::new(seed, "kills");
        let mut bots = sit_down(&relay, lay_out_room(&folder, seed), seed);
        relay.weather().cut = 2;
        relay.weather().repeat = 25;
        let mut commands_to_kill = chance.between(1, 8);
        while !bots.iter().all(Bot::is_done) {
            commands_to_kill -= i32::from(next_move(&mut bots));
            if commands_to_kill == 0 {
                // Before the command arrives, while it is stored, or after its answer.
                thread::sleep(Duration::from_micros(1 << chance.between(5, 13)));
                relay.weather().server = None;
                drop(server.take());
                let (restarted, address) = Server::start(&folder);
                (server, relay.weather().server) = (Some(restarted), Some(address));
                (kills, commands_to_kill) = (kills + 1, chance.between(1, 40));
            }
        }

        let code = bots[0].link().destination().code.unwrap();
        let journal = Journal::open(&folder.join("rooms")).unwrap();
        let stored = journal.load::<Coop>(code).unwrap().unwrap();
        assert!(stored.is_over());
        for bot in &bots {
            assert_eq!(bot.view(), stored.view(), "game {seed}");
        }
        // Each step after the start is one acknowledged command: none lost, none applied twice.
        let mut steps: Vec<u64> = bots.iter().flat_map(Bot::steps_made).copied().collect();
        steps.sort_unstable();
        assert_eq!(steps, (2..=bots[0].step()).collect::<Vec<_>>(), "game {seed}");
        commands += steps.len();
    }
    let weather = relay.weather();
    let (cuts, repeats) = (weather.cuts, weather.repeats);
    println!("{games} games, {commands} commands, {kills} kills, {cuts} cuts, {repeats} repeats");
    assert!(kills > 0 && cuts > 0 && repeats > 0);
}

/// No option seeds a server's dice, but it finds an empty room that is stored in its folder.
fn lay_out_room(folder: &Path, seed: u64) -> Code {
    let Wish::Create(setup) = create() else { unreachable!() };
    let room = Room::<Coop>::new(Code::random(), setup, seed).unwrap();
    Journal::open(&folder.join("rooms")).unwrap().keep(&room, Store::Room).unwrap();
    room.code()
}

fn sit_down(relay: &Relay, code: Code, seed: u64) -> Vec<Bot<Coop>> {
    let seat = |hero| {
        let link = open(relay.address, Some(code), Wish::Join);
        let mut bot = Bot::new(link, bot_hero(hero).unwrap(), 3);
        wait_for(|| bot.listen().map(|()| bot.seat()).unwrap());
        bot
    };
    (seed..seed + 3).map(seat).collect()
}
