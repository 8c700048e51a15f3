//! The first screen: the ways to start a game, and the games to join or return to.

use bevy::prelude::KeyCode;

use super::{Lobby, deeds::Deed, dialog::Asked, wording};
use crate::{
    base::levels,
    client::ui::{Button, Cut, Hud, Rect, Style, icons, number_keys, theme, vec2},
    games::dungeon::{
        ID,
        online::{Coop, Place, Ticket},
    },
    net::{
        nearby::{Found, Notice},
        protocol::SEATS,
    },
    t,
};

const ROW_HEIGHT: f32 = 54.0;
const DIGITS: [KeyCode; 9] = number_keys();

pub(super) fn paint(hud: &mut Hud, mut room: Rect, lobby: &Lobby, is_back: bool) -> Option<Deed> {
    let of_heading = paint_heading(hud, room.cut_top(theme::TARGET, 4.0), lobby);
    let mut columns = room.columns(2);
    for (column, key) in columns.iter_mut().zip(["coop-start-one", "coop-join-one"]) {
        let strip = column.cut_top(20.0, 4.0).shrink2(vec2(4.0, 0.0));
        hud.text(strip, &t!(key), Style::LABEL.color(theme::MUTED).left());
    }
    let of_starting = paint_starting(hud, columns[0], lobby);
    let of_joining = paint_joining(hud, columns[1], lobby);
    is_back.then_some(Deed::Close).or(of_heading).or(of_starting).or(of_joining)
}

fn paint_heading(hud: &mut Hud, mut strip: Rect, lobby: &Lobby) -> Option<Deed> {
    let close = strip.cut_right(theme::TARGET, 2.0 * theme::GAP);
    let is_closed = hud.button("close", close, Button::icon(icons::X_CIRCLE)).tapped;
    let label =
        lobby.tickets.server.as_ref().map_or_else(|| t!("coop-no-server"), ToString::to_string);
    let button = Button::new(icons::GLOBE, &label).key(KeyCode::KeyS);
    let is_asked = hud.button("coop.server", strip.cut_right(220.0, theme::GAP), button).tapped;
    hud.text(strip.shrink2(vec2(4.0, 0.0)), &t!("coop-entry"), Style::HEADING.left());
    is_closed.then_some(Deed::Close).or(is_asked.then_some(Deed::Ask(Asked::Server)))
}

fn paint_starting(hud: &mut Hud, mut room: Rect, lobby: &Lobby) -> Option<Deed> {
    let setup = lobby.setup();
    let mut choices = room.cut_top(theme::TARGET, theme::GAP);
    let turning = |label: String| format!("{label} {}", icons::CARET_RIGHT);
    let difficulty = turning(t!(&format!("difficulty-{}", setup.difficulty)));
    let level = turning(levels::title(ID, &setup.level));
    let place = choices.cut_right(104.0, theme::GAP);
    let difficulty =
        hud.button("coop.difficulty", place, Button::new("", &difficulty).key(KeyCode::KeyD));
    let level = hud.button("coop.level", choices, Button::new("", &level).key(KeyCode::KeyL));
    let mut deed = difficulty
        .tapped
        .then_some(Deed::NextDifficulty)
        .or(level.tapped.then_some(Deed::NextLevel));
    let doors = [
        ("host", icons::WIFI_HIGH, theme::GREEN, KeyCode::KeyH, Deed::Host),
        ("create", icons::GLOBE, theme::PURPLE, KeyCode::KeyC, Deed::Create),
    ];
    for ((name, icon, color, key, does), place) in doors.into_iter().zip(room.rows(2)) {
        let button = Button::icon("").color(color).key(key);
        if hud.button(&format!("coop.{name}"), place, button).tapped {
            deed = Some(does);
        }
        let (title, note) = (t!(&format!("coop-{name}")), t!(&format!("coop-{name}-note")));
        paint_face(hud, place, icon, &title, &note);
    }
    deed
}

fn paint_joining(hud: &mut Hud, mut room: Rect, lobby: &Lobby) -> Option<Deed> {
    let places = room.cut_bottom(theme::TARGET, theme::GAP).columns(2);
    let mut deed = paint_list(hud, room, lobby);
    let ways = [
        ("by-address", icons::KEYBOARD, KeyCode::KeyA, Asked::Address),
        ("by-code", icons::HASH, KeyCode::KeyJ, Asked::Code),
    ];
    for ((name, icon, key, asked), place) in ways.into_iter().zip(places) {
        let label = t!(&format!("coop-{name}"));
        if hud.button(&format!("coop.{name}"), place, Button::new(icon, &label).key(key)).tapped {
            deed = Some(Deed::Ask(asked));
        }
    }
    deed
}

fn paint_list(hud: &mut Hud, room: Rect, lobby: &Lobby) -> Option<Deed> {
    // A first attempt has a ticket too, but no seat to return to yet.
    let is_busy = lobby.stay.is_some() || lobby.dialog.is_some();
    let seats: Vec<_> = lobby.tickets.seats.iter().filter(|it| it.is_seated || !is_busy).collect();
    let mut games = lobby.browser.as_ref().map(|browser| browser.games()).unwrap_or_default();
    games.retain(|found| seats.iter().all(|kept| kept.code != Some(found.notice.code)));
    hud.plate(room);
    let rows = seats.len() + games.len();
    let height = rows as f32 * (ROW_HEIGHT + 4.0);
    let rest = room.with_min_y(room.top() + height).shrink(8.0);
    if games.is_empty() && rest.height() > 34.0 {
        let note = match &lobby.browser {
            Ok(_) => t!("coop-none-nearby"),
            Err(cause) => t!("coop-cannot-browse", cause = cause),
        };
        hud.text(rest, &note, Style::NOTE);
    }
    let mut deed = None;
    hud.list("coop.games", room.shrink(4.0), height, |hud, mut list| {
        for index in 0..rows {
            let place = list.cut_top(ROW_HEIGHT, 4.0);
            let button = Button::icon("");
            let button = DIGITS.get(index).map_or(button, |key| button.key(*key));
            let of_row = match index.checked_sub(seats.len()) {
                None => paint_seat(hud, place, button, index, seats[index]),
                Some(index) => paint_found(hud, place, button, index, &games[index]),
            };
            deed = deed.take().or(of_row);
        }
    });
    deed
}

fn paint_seat(
    hud: &mut Hud,
    mut place: Rect,
    button: Button,
    index: usize,
    ticket: &Ticket,
) -> Option<Deed> {
    let name = format!("coop.kept.{}", index + 1);
    let bin = Button::icon(icons::TRASH);
    let bin = if index == 0 { bin.key(KeyCode::Delete) } else { bin };
    let is_binned =
        hud.button(&format!("{name}.delete"), place.cut_right(theme::TARGET, 4.0), bin).tapped;
    let is_tapped = hud.button(&name, place, button.color(theme::PURPLE)).tapped;
    let title = t!("coop-return", room = ticket.name());
    paint_face(hud, place, icons::ARMCHAIR, &title, &wording::whereabouts(ticket));
    let entered = is_tapped.then(|| Deed::Enter(ticket.clone()));
    entered.or(is_binned.then(|| Deed::AskToGiveUp(ticket.clone())))
}

fn paint_found(
    hud: &mut Hud,
    place: Rect,
    button: Button,
    index: usize,
    found: &Found,
) -> Option<Deed> {
    let free = SEATS.saturating_sub(found.notice.seats_taken as usize);
    let is_same_version = found.notice.version == Notice::version::<Coop>();
    let button = button.color(if free > 0 && is_same_version { theme::SKY } else { theme::SLATE });
    let is_tapped = hud.button(&format!("coop.nearby.{}", index + 1), place, button).tapped;
    let key = if is_same_version { "coop-found" } else { "coop-found-other-version" };
    let note = t!(key, room = found.notice.code.to_string(), free = free);
    paint_face(hud, place, icons::WIFI_HIGH, &found.notice.name, &note);
    let address = found.addresses.first().filter(|_| is_tapped)?;
    Some(Deed::Join(Place::Nearby, address.clone(), Some(found.notice.code)))
}

/// An icon, a title and a note on a button.
fn paint_face(hud: &Hud, button: Rect, icon: &str, title: &str, note: &str) {
    let is_tall = button.height() > 70.0;
    let mut face = button.with_max_y(button.bottom() - 4.0).shrink2(vec2(8.0, 2.0));
    let side = if is_tall { 36.0 } else { 24.0 };
    hud.text_at(face.cut_left(side, 8.0).center(), icon, Style::LABEL.size(side));
    let style = Style::NOTE.color(theme::PAPER).left();
    let note_height =
        hud.measure(note, style, face.width()).y.min(if is_tall { 36.0 } else { 18.0 });
    let mut words = face.centred(vec2(face.width(), 23.0 + note_height));
    let size = if is_tall { 18.0 } else { 16.0 };
    hud.text(words.cut_top(23.0, 0.0), title, Style::LABEL.size(size).left());
    hud.text(words, note, style);
}
