//! Where a server is, read from what a person types or pastes.

use std::{
    fmt,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use crate::{
    net::{protocol::Code, server::PORT},
    t,
};

const LONGEST: usize = 400;

/// Stored and shown as text that reads back the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Address {
    pub(super) is_secure: bool,
    /// In small letters, and without the brackets of IPv6.
    pub(super) host: String,
    pub(super) port: u16,
    /// Empty, or a path with a slash before it and none behind.
    prefix: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadAddress {
    Empty,
    TooLong,
    Scheme,
    Host,
    Port,
    Path,
    Code,
}

impl BadAddress {
    pub fn text(self) -> String {
        match self {
            Self::Empty => t!("address-empty"),
            Self::TooLong => t!("address-too-long", most = LONGEST),
            Self::Scheme => t!("address-bad-scheme"),
            Self::Host => t!("address-bad-host"),
            Self::Port => t!("address-bad-port"),
            Self::Path => t!("address-bad-path"),
            Self::Code => t!("address-bad-code"),
        }
    }
}

impl fmt::Display for BadAddress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text())
    }
}

impl Address {
    /// The address, and the code too if the text is a room's URL.
    ///
    /// The port is 8081 unless the text gives one, or 443 for `wss://` and `https://`.
    pub fn with_code(text: &str) -> Result<(Self, Option<Code>), BadAddress> {
        if text.len() > 4 * LONGEST {
            return Err(BadAddress::TooLong);
        }
        let text = tidy(text);
        if text.is_empty() {
            return Err(BadAddress::Empty);
        } else if text.len() > LONGEST {
            return Err(BadAddress::TooLong);
        }
        let (scheme, rest) = text.split_once("://").unwrap_or(("ws", &text));
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "ws" | "http" => false,
            "wss" | "https" => true,
            _ => return Err(BadAddress::Scheme),
        };
        let rest = rest.split(['?', '#']).next().unwrap_or(rest);
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let (host, port) = host_and_port(&authority.to_ascii_lowercase())?;
        let (prefix, code) = prefix_and_code(path)?;
        let port = port.unwrap_or(if is_secure { 443 } else { PORT });
        Ok((Self { is_secure, host, port, prefix }, code))
    }

    /// The URL of a room, or without a code of the only one that an app hosts.
    pub fn url(&self, code: Option<Code>) -> String {
        let scheme = if self.is_secure { "wss" } else { "ws" };
        let code = code.map_or_else(String::new, |code| format!("/{code}"));
        format!("{scheme}://{}:{}{}/rooms{code}", self.bracketed(), self.port, self.prefix)
    }

    fn bracketed(&self) -> String {
        if self.host.contains(':') { format!("[{}]", self.host) } else { self.host.clone() }
    }
}

/// Undoes what keyboards and messengers add: spaces after dots, wide forms, quotes, a full stop.
fn tidy(text: &str) -> String {
    let narrowed: String = text
        .chars()
        .filter(|c| !matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}'))
        .map(|c| match c {
            '。' => '.',
            '！'..='～' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
            _ => c,
        })
        .collect();
    let is_wrapping = |c: char| c.is_whitespace() || "\"'<>“”‘’.,".contains(c);
    let mut tidied = String::new();
    for word in narrowed.trim_matches(is_wrapping).split_whitespace() {
        // Two words that nothing joins stay apart, so that they are refused and not guessed at.
        if tidied.ends_with(char::is_alphanumeric) && word.starts_with(char::is_alphanumeric) {
            tidied.push(' ');
        }
        tidied.push_str(word);
    }
    tidied
}

fn host_and_port(authority: &str) -> Result<(String, Option<u16>), BadAddress> {
    if let Ok(ip) = authority.parse::<Ipv6Addr>() {
        return Ok((ip.to_string(), None));
    }
    let (host, port) = if let Some(inner) = authority.strip_prefix('[') {
        let (ip, rest) = inner.split_once(']').ok_or(BadAddress::Host)?;
        let ip = ip.parse::<Ipv6Addr>().map_err(|_| BadAddress::Host)?;
        let port = (!rest.is_empty()).then(|| rest.strip_prefix(':').ok_or(BadAddress::Port));
        (ip.to_string(), port.transpose()?)
    } else {
        let (name, port) = match authority.rsplit_once([':', ' ']) {
            Some((_, word)) if authority.contains(' ') && word.parse::<u32>().is_err() => {
                return Err(BadAddress::Host);
            }
            Some((name, port)) => (name, Some(port)),
            None => (authority, None),
        };
        (host_name(name.strip_suffix('.').unwrap_or(name))?, port)
    };
    let number = |port: &str| port.parse().ok().filter(|&port| port > 0).ok_or(BadAddress::Port);
    Ok((host, port.map(number).transpose()?))
}

fn host_name(name: &str) -> Result<String, BadAddress> {
    // A resolver would read `010` as eight and fill in the rest of `192.168.5`.
    if name.bytes().all(|byte| byte.is_ascii_digit() || b".,".contains(&byte)) {
        let parts: Option<Vec<u8>> = name.split(['.', ',']).map(|part| part.parse().ok()).collect();
        let parts: Option<[u8; 4]> = parts.and_then(|parts| parts.try_into().ok());
        return parts.map(|parts| Ipv4Addr::from(parts).to_string()).ok_or(BadAddress::Host);
    }
    let is_label = |label: &str| {
        (1..64).contains(&label.len())
            && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    };
    name.split('.').all(is_label).then(|| name.to_owned()).ok_or(BadAddress::Host)
}

fn prefix_and_code(path: &str) -> Result<(String, Option<Code>), BadAddress> {
    let parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
    let is_rooms = |part: &str| part.eq_ignore_ascii_case("rooms");
    let (parts, code) = match parts.as_slice() {
        [before @ .., rooms] if is_rooms(rooms) => (before, None),
        [before @ .., rooms, code] if is_rooms(rooms) => {
            (before, Some(Code::parse(code).ok_or(BadAddress::Code)?))
        }
        all => (all, None),
    };
    let prefix: String = parts.iter().flat_map(|part| ["/", part]).collect();
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-._~%+@".contains(&byte);
    prefix.bytes().all(is_plain).then_some((prefix, code)).ok_or(BadAddress::Path)
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        Self::with_code(text).map(|(address, _)| address)
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        // A server that listens everywhere is reached from its own machine on loopback.
        let ip =
            if socket.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { socket.ip() };
        Self { is_secure: false, host: ip.to_string(), port: socket.port(), prefix: String::new() }
    }
}

/// As short as it can be typed.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (scheme, usual) = if self.is_secure { ("wss://", 443) } else { ("", PORT) };
        let port = if self.port == usual { String::new() } else { format!(":{}", self.port) };
        let is_misread =
            self.prefix.ends_with('.') || self.prefix.to_lowercase().contains("/rooms");
        let end = if is_misread { "/rooms" } else { "" };
        write!(f, "{scheme}{}{port}{}{end}", self.bracketed(), self.prefix)
    }
}

impl TryFrom<String> for Address {
    type Error = BadAddress;

    fn try_from(text: String) -> Result<Self, BadAddress> {
        text.parse()
    }
}

impl From<Address> for String {
    fn from(address: Address) -> Self {
        address.to_string()
    }
}
