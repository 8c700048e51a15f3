//! How a room, a seat and a player are known.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Without 0, O, 1, I and L, which are taken for each other.
const SIGNS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";

/// The name of a room, which is fit for a URL, a file and a log.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; Self::LENGTH]);

impl Code {
    pub const LENGTH: usize = 6;

    pub fn random() -> Self {
        Self(std::array::from_fn(|_| SIGNS[rand::random_range(0..SIGNS.len())]))
    }

    /// Reads it as people type it: in any case, with any spaces and hyphens.
    pub fn parse(text: &str) -> Option<Self> {
        let signs = text.chars().filter(|sign| !sign.is_whitespace() && *sign != '-').map(|sign| {
            u8::try_from(sign.to_ascii_uppercase()).ok().filter(|sign| SIGNS.contains(sign))
        });
        let signs: Option<Vec<u8>> = signs.take(Self::LENGTH + 1).collect();
        signs?.try_into().ok().map(Self)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&String::from_utf8_lossy(&self.0))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a room's code")
    }
}

/// The secret that a seat belongs to. The client makes it, and keeps it before it connects.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub [u8; 16]);

impl Token {
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// What a server keeps in its place.
    pub(super) fn digest(self) -> String {
        blake3::hash(&self.0).to_hex().to_string()
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Token(..)")
    }
}

/// A control, a line break or an override of direction, which no player's name may hold.
pub fn steers_text(sign: char) -> bool {
    sign.is_control() || matches!(sign, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
