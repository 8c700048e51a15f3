//! What a server allows. `docs/server.md` states the defaults.

use std::{
    net::IpAddr,
    time::{Duration, Instant},
};

pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Debug)]
pub struct Limits {
    /// Of seated players. One who returns to a seat is let in regardless.
    pub connections: usize,
    pub connections_per_address: usize,
    /// Of connections that have no seat yet. One more pushes the oldest out.
    pub strangers: usize,
    pub strangers_per_address: usize,
    pub rooms: usize,
    pub rooms_made_per_address: Rate,
    pub wrong_codes_per_address: Rate,
    /// The wait for an answer at an address that many may share, once its wrong codes are used up.
    pub guessing_delay: Duration,
    /// On one connection.
    pub messages: Rate,
    /// In bytes, of what waits to be sent on one connection.
    pub outgoing: usize,
    /// From connecting to the Hello.
    pub greeting: Duration,
    pub ping: Duration,
    pub silence: Duration,
    /// How long a game under way is kept with nobody connected.
    pub idle_game: Duration,
    /// The same for a lobby or a finished game.
    pub idle_lobby: Duration,
    /// Multiplies the bot's pauses.
    pub bot_pace: f32,
    /// Gives every room this seed, so that a test repeats. No option sets it.
    pub seed: Option<u64>,
    /// Whose `X-Forwarded-For` is believed, besides loopback's.
    pub proxies: Vec<IpAddr>,
    /// Only this device makes rooms, its present room needs no code, and writes wait for the disk.
    pub is_personal: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 10_000,
            connections_per_address: 100,
            strangers: 4096,
            strangers_per_address: 32,
            rooms: 5000,
            rooms_made_per_address: Rate { burst: 20, every: Duration::from_secs(60 * 60) },
            wrong_codes_per_address: Rate { burst: 10, every: Duration::from_secs(10) },
            guessing_delay: Duration::from_secs(1),
            messages: Rate { burst: 100, every: Duration::from_millis(20) },
            outgoing: 128 * 1024,
            greeting: Duration::from_secs(10),
            ping: Duration::from_secs(5),
            silence: Duration::from_secs(20),
            idle_game: 30 * DAY,
            idle_lobby: DAY,
            bot_pace: 1.0,
            seed: None,
            proxies: Vec::new(),
            is_personal: false,
        }
    }
}

impl Limits {
    /// For the host in the app.
    pub fn in_app() -> Self {
        Self {
            connections: 32,
            strangers: 32,
            strangers_per_address: 8,
            idle_game: 365 * DAY,
            is_personal: true,
            ..Self::default()
        }
    }
}

/// So many at once, and then one more `every` so often.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub every: Duration,
}

/// What has been used of a [`Rate`], as the time at which all of it is back.
pub(super) struct Allowance(Instant);

impl Default for Allowance {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl Allowance {
    /// How long until one more is allowed.
    pub fn wait(&self, rate: Rate) -> Duration {
        let owed = self.0.saturating_duration_since(Instant::now());
        owed.saturating_sub(rate.every * rate.burst.saturating_sub(1))
    }

    pub fn is_spent(&self, rate: Rate) -> bool {
        !self.wait(rate).is_zero()
    }

    pub fn is_whole(&self) -> bool {
        self.0 <= Instant::now()
    }

    pub fn spend(&mut self, rate: Rate) {
        self.0 = self.0.max(Instant::now()) + rate.every;
    }
}
