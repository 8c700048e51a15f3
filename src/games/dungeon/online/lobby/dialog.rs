//! What lies over a screen: a keypad, a question, a failure, or the wait for an answer.

use bevy::prelude::KeyCode;

use super::deeds::Deed;
use crate::{
    client::ui::{Button, Cut, Entry, Hud, Keypad, Keys, Rect, icons, theme, vec2},
    games::dungeon::online::{Place, Ticket},
    net::{
        link::Failure,
        protocol::{Code, Denial},
    },
    t,
};

const LONGEST_ADDRESS: usize = 200;
/// Leaves room for the spaces and hyphens that people put in.
const LONGEST_CODE: usize = 12;

pub(super) enum Dialog {
    Keypad(Asked, Keypad),
    GiveUp(Ticket),
    Trouble {
        text: String,
        /// It can be tried again.
        ticket: Option<Ticket>,
        /// The answer that may have been mistyped.
        suspect: Option<(Asked, String)>,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Asked {
    Address,
    Code,
    Server,
    ServerToCreate,
    ServerToJoin(Code),
}

impl Asked {
    pub fn keypad(self, text: String) -> Keypad {
        let title = match self {
            Self::Code => return Keypad::new(Keys::Code, t!("coop-ask-code"), text, LONGEST_CODE),
            Self::Address => t!("coop-ask-address"),
            Self::ServerToJoin(code) => t!("coop-ask-server-of", room = code.to_string()),
            Self::Server | Self::ServerToCreate => t!("coop-ask-server"),
        };
        Keypad::new(Keys::Address, title, text, LONGEST_ADDRESS)
    }

    /// Which typed answer could have caused the failure, and what it was.
    pub fn suspect(ticket: &Ticket, failure: Failure) -> Option<(Self, String)> {
        let asked = match (failure, ticket.place, ticket.code) {
            _ if ticket.is_seated => return None,
            (Failure::Denied(Denial::NoSuchRoom), Place::Server, Some(code)) => {
                return Some((Self::Code, code.to_string()));
            }
            (Failure::Denied(_), ..) => return None,
            (_, Place::Server, _) if ticket.setup.is_some() => Self::ServerToCreate,
            (_, Place::Server, Some(code)) => Self::ServerToJoin(code),
            (_, Place::Nearby, None) => Self::Address,
            _ => return None,
        };
        Some((asked, ticket.address.to_string()))
    }
}

impl Dialog {
    pub fn paint(&mut self, hud: &mut Hud) -> Option<Deed> {
        match self {
            Self::Keypad(asked, keypad) => Some(match hud.keypad(keypad)? {
                Entry::Done(text) => Deed::Answer(*asked, text),
                Entry::Cancelled => Deed::Dismiss,
            }),
            Self::GiveUp(ticket) => paint_question(hud, ticket),
            Self::Trouble { text, ticket, suspect } => {
                paint_trouble(hud, text, ticket.as_ref(), suspect.as_ref())
            }
        }
    }
}

fn paint_question(hud: &mut Hud, ticket: &Ticket) -> Option<Deed> {
    let whose = if ticket.is_hosted_here() { "host" } else { "guest" };
    let text = t!(&format!("coop-give-up-{whose}"), room = ticket.name());
    let places = hud.message("coop.question", &text).columns(3);
    let (cancel, keep) = (t!("dialog-cancel"), t!("coop-keep"));
    let give_up = t!(&format!("coop-give-up-{whose}-action"));
    let buttons = [
        ("cancel", Button::new(icons::X_CIRCLE, &cancel), Deed::Dismiss),
        ("keep", Button::new(icons::ARMCHAIR, &keep).key(KeyCode::KeyK), Deed::StepOut),
        (
            "yes",
            Button::new(icons::SIGN_OUT, &give_up).color(theme::CORAL).key(KeyCode::KeyY),
            Deed::GiveUp(ticket.clone()),
        ),
    ];
    choose(hud, "coop.question", places, buttons)
}

fn paint_trouble(
    hud: &mut Hud,
    text: &str,
    ticket: Option<&Ticket>,
    suspect: Option<&(Asked, String)>,
) -> Option<Deed> {
    let strip = hud.message("coop.trouble", text);
    let (back, retry, give_up) = (t!("coop-back"), t!("coop-retry"), t!("coop-give-up"));
    let back = Button::new(icons::X_CIRCLE, &back);
    let back = if ticket.is_none() { back.key(KeyCode::Enter) } else { back };
    let mut buttons = vec![("back", back, Deed::Dismiss)];
    let correct = t!("coop-correct");
    if let Some((asked, answer)) = suspect {
        let button = Button::new(icons::PENCIL_SIMPLE, &correct).key(KeyCode::KeyE);
        buttons.push(("correct", button, Deed::Correct(*asked, answer.clone())));
    }
    if let Some(ticket) = ticket {
        if ticket.is_seated {
            let button = Button::new(icons::TRASH, &give_up).key(KeyCode::Delete);
            buttons.push(("give-up", button, Deed::AskToGiveUp(ticket.clone())));
        }
        let button = Button::new(icons::ARROW_CLOCKWISE, &retry).color(theme::GREEN);
        buttons.push(("retry", button.key(KeyCode::Enter), Deed::Enter(ticket.clone())));
    }
    choose(hud, "coop.trouble", strip.columns(buttons.len()), buttons)
}

/// Returns whether the player stops waiting.
pub(super) fn paint_connecting(hud: &mut Hud, ticket: &Ticket) -> bool {
    let text = match ticket.is_hosted_here() {
        true => t!("coop-opening"),
        false => t!("coop-connecting", address = ticket.address.to_string()),
    };
    let place = hud.message("coop.connecting", &text).centred(vec2(160.0, theme::TARGET));
    hud.button("coop.cancel", place, Button::new(icons::X_CIRCLE, &t!("dialog-cancel"))).tapped
}

fn choose<'a>(
    hud: &mut Hud,
    dialog: &str,
    places: Vec<Rect>,
    buttons: impl IntoIterator<Item = (&'a str, Button<'a>, Deed)>,
) -> Option<Deed> {
    let mut chosen = None;
    for ((name, button, deed), place) in buttons.into_iter().zip(places) {
        if hud.button(&format!("{dialog}.{name}"), place, button).tapped {
            chosen = chosen.or(Some(deed));
        }
    }
    chosen
}
