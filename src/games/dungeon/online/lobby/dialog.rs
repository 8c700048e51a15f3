//! What lies over a screen: a keypad, a question, a failure, or the wait for an answer.

use bevy::prelude::KeyCode;

use super::deeds::Deed;
use crate::{
    client::ui::{Button, Cut, Entry, Hud, Keypad, Keys, Rect, Style, icons, theme, vec2},
    games::dungeon::online::Ticket,
    net::{link::Address, protocol::Code},
    t,
};

const WIDTH: f32 = 460.0;
const LONGEST_ADDRESS: usize = 200;
/// Leaves room for the spaces and hyphens that people put in.
const LONGEST_CODE: usize = 12;

pub(super) enum Dialog {
    Keypad(Asked, Keypad),
    GiveUp(Ticket),
    /// With the ticket that can be tried again.
    Trouble {
        text: String,
        ticket: Option<Ticket>,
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
    pub fn keypad(self, server: Option<&Address>) -> Keypad {
        let address = |title, text| Keypad::new(Keys::Address, title, text, LONGEST_ADDRESS);
        match self {
            Self::Code => Keypad::new(Keys::Code, t!("coop-ask-code"), String::new(), LONGEST_CODE),
            Self::Address => address(t!("coop-ask-address"), String::new()),
            Self::ServerToJoin(code) => {
                address(t!("coop-ask-server-of", room = code.to_string()), String::new())
            }
            _ => address(t!("coop-ask-server"), server.map(Address::to_string).unwrap_or_default()),
        }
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
            Self::Trouble { text, ticket } => paint_trouble(hud, text, ticket.as_ref()),
        }
    }
}

fn paint_question(hud: &mut Hud, ticket: &Ticket) -> Option<Deed> {
    let whose = if ticket.is_hosted_here() { "host" } else { "guest" };
    let text = t!(&format!("coop-give-up-{whose}"), room = ticket.name());
    let places = message(hud, "coop.question", &text).columns(3);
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

fn paint_trouble(hud: &mut Hud, text: &str, ticket: Option<&Ticket>) -> Option<Deed> {
    let strip = message(hud, "coop.trouble", text);
    let (back, retry, give_up) = (t!("coop-back"), t!("coop-retry"), t!("coop-give-up"));
    let back = Button::new(icons::X_CIRCLE, &back);
    let back = if ticket.is_none() { back.key(KeyCode::Enter) } else { back };
    let mut buttons = vec![("back", back, Deed::Dismiss)];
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
    let place = message(hud, "coop.connecting", &text).centred(vec2(160.0, theme::TARGET));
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

/// Returns the strip for the buttons.
fn message(hud: &mut Hud, name: &str, text: &str) -> Rect {
    let dimming = hud.appear("coop.veil");
    hud.veil("veil", dimming);
    let height = hud.measure(text, Style::LABEL, WIDTH - 24.0).y + 108.0;
    let rect = hud.layout.safe.centred(vec2(WIDTH, height).min(hud.layout.safe.size()));
    hud.panel(name, rect);
    let mut room = rect.shrink(12.0);
    let buttons = room.cut_bottom(theme::TARGET, theme::GAP);
    hud.text(room, text, Style::LABEL);
    buttons
}
