//! Why there is no connection.

use std::fmt;

use crate::{net::protocol::Denial, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Denied(Denial),
    /// No answer, or none any more.
    Unreachable,
    /// A proxy answers in its place.
    ServerDown,
    /// What answers speaks something else.
    NotAServer,
    Certificate,
    /// `SSL_CERT_FILE` cannot be used.
    TrustFile,
    /// It lacks the instructions that encryption needs.
    OldProcessor,
}

impl Failure {
    pub fn text(self) -> String {
        match self {
            Self::Unreachable => t!("link-unreachable"),
            Self::ServerDown => t!("link-server-down"),
            Self::NotAServer => t!("link-not-a-server"),
            Self::Certificate => t!("link-certificate"),
            Self::TrustFile => t!("link-trust-file"),
            Self::OldProcessor => t!("link-old-processor"),
            Self::Denied(Denial::OtherVersion) => t!("link-other-version"),
            Self::Denied(Denial::NoSuchRoom) => t!("link-no-such-room"),
            Self::Denied(Denial::Full) => t!("link-full"),
            Self::Denied(Denial::AlreadyBegun) => t!("link-already-begun"),
            Self::Denied(Denial::CodeTaken) => t!("link-code-taken"),
            Self::Denied(Denial::NoSuchSeat) => t!("link-no-such-seat"),
            Self::Denied(Denial::BadSetup) => t!("link-bad-setup"),
            Self::Denied(Denial::TooManyTries) => t!("link-too-many-tries"),
            Self::Denied(Denial::ServerFull) => t!("link-server-full"),
            Self::Denied(Denial::Malformed) => t!("link-malformed"),
            Self::Denied(Denial::Replaced) => t!("link-replaced"),
            Self::Denied(Denial::Storage) => t!("link-storage"),
            Self::Denied(Denial::Unreadable) => t!("link-unreadable"),
            Self::Denied(Denial::RulesFailed) => t!("link-rules-failed"),
            Self::Denied(Denial::Closed) => t!("link-closed"),
            Self::Denied(Denial::NextGame) => t!("link-next-game"),
        }
    }

    /// For a place that has answered before, whose address is thus not in doubt.
    pub fn text_once_seated(self) -> String {
        if self == Self::Unreachable { t!("link-lost") } else { self.text() }
    }

    /// Whether the server says that there is no seat to return to.
    pub fn is_seat_gone(self) -> bool {
        matches!(self, Self::Denied(Denial::NoSuchRoom | Denial::NoSuchSeat | Denial::Closed))
    }

    /// Whether a seat may still be there. A hotel's login page answers in any server's place, so
    /// only the server's own word ends a game.
    pub(super) fn may_pass(self) -> bool {
        match self {
            Self::Denied(Denial::TooManyTries | Denial::ServerFull | Denial::Storage) => true,
            // The operator may yet bring the room's files back.
            Self::Denied(Denial::Unreadable) => true,
            Self::Denied(_) => false,
            _ => true,
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text())
    }
}
