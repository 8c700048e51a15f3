//! What a host says of its game, as the keys and values of a TXT record.

use crate::net::{
    identity::steers_text,
    protocol::{Code, Tabletop, VERSION},
};

const LONGEST_NAME: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// The host's.
    pub name: String,
    pub code: Code,
    pub port: u16,
    pub seats_taken: u8,
    /// The host's [`Notice::version`].
    pub version: u64,
}

impl Notice {
    /// Of this build's protocol and rules. Only a game that shows the same can be joined.
    pub fn version<G: Tabletop>() -> u64 {
        u64::from_le_bytes(G::fingerprint()).wrapping_add(VERSION.into())
    }

    pub(super) fn properties(&self) -> [(&'static str, String); 5] {
        [
            ("name", plain(&self.name)),
            ("code", self.code.to_string()),
            ("port", self.port.to_string()),
            ("seats", self.seats_taken.to_string()),
            ("version", self.version.to_string()),
        ]
    }

    /// Anybody on the network may have written these.
    pub(super) fn read<'a>(property: impl Fn(&str) -> Option<&'a str>) -> Option<Self> {
        Some(Self {
            name: plain(property("name")?),
            code: Code::parse(property("code")?)?,
            port: property("port")?.parse().ok().filter(|&port| port > 0)?,
            seats_taken: property("seats")?.parse().ok()?,
            version: property("version")?.parse().ok()?,
        })
    }
}

fn plain(name: &str) -> String {
    name.chars().filter(|c| !steers_text(*c)).take(LONGEST_NAME).collect()
}
