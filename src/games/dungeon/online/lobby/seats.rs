//! A room before its game: its code, the three seats, and the choice of a hero.

use bevy::prelude::KeyCode;

use super::{
    deeds::Deed,
    stay::{Gathering, Stay},
    wording,
};
use crate::{
    client::ui::{Button, Cut, Hud, Rect, Style, egui, icons, number_keys, theme, vec2},
    games::dungeon::{
        Roster,
        camp::sheet,
        online::{Coop, Place},
        sim::{Hero, Listed},
    },
    net::{
        link::Status,
        protocol::{Presence, Request, SEATS, SeatInfo},
    },
    t,
};

const DIGITS: [KeyCode; 9] = number_keys();

pub(super) fn paint(
    hud: &mut Hud,
    mut room: Rect,
    stay: &Stay,
    heroes: &[Hero],
    is_back: bool,
) -> Option<Deed> {
    let gathering = stay.room.as_ref()?;
    let is_closed = paint_heading(hud, room.cut_top(theme::TARGET, 6.0), stay, gathering);
    let mut deed = paint_bar(hud, room.cut_bottom(theme::TARGET, 2.0), gathering, heroes);
    let (hint, color) = match stay.link.status() {
        Status::Reconnecting { cause, .. } => {
            hud.announce("coop.reconnecting");
            (t!("coop-reconnecting", cause = cause.text_once_seated()), theme::AMBER)
        }
        _ => (wording::next_step(gathering, stay.ticket.place), theme::MUTED),
    };
    hud.text(room.cut_bottom(22.0, 2.0), &hint, Style::NOTE.color(color));
    for (index, place) in room.columns(SEATS).into_iter().enumerate() {
        match gathering.seats.get(index) {
            Some(seat) => {
                deed = paint_seat(hud, place, index, seat, gathering, stay.ticket.place).or(deed)
            }
            None => paint_free_seat(hud, place),
        }
    }
    (is_closed || is_back).then(|| Deed::AskToGiveUp(stay.ticket.clone())).or(deed)
}

/// Returns whether the player wants out.
fn paint_heading(hud: &mut Hud, mut strip: Rect, stay: &Stay, gathering: &Gathering) -> bool {
    let close = strip.cut_right(theme::TARGET, theme::GAP);
    let plate = strip.cut_left(196.0, 12.0);
    hud.plate(plate);
    let code = gathering.code.to_string();
    hud.announce(&format!("coop.code.{code}"));
    for (index, sign) in code.chars().enumerate() {
        let at = plate.center() + vec2(30.0 * (index as f32 - 2.5), 1.0);
        hud.text_at(at, &sign.to_string(), Style::HEADING.size(30.0).color(theme::AMBER));
    }
    hud.text(strip.cut_top(24.0, 0.0), &wording::setup(&gathering.setup), Style::LABEL.left());
    if let Some(address) = stay.addresses.iter().flatten().next() {
        hud.announce(&format!("coop.address.{address}"));
    }
    hud.text(strip, &wording::invitation(stay), Style::BODY.left());
    hud.button("close", close, Button::icon(icons::X_CIRCLE)).tapped
}

fn paint_seat(
    hud: &mut Hud,
    place: Rect,
    index: usize,
    seat: &SeatInfo<Coop>,
    gathering: &Gathering,
    kept_at: Place,
) -> Option<Deed> {
    let (name, is_mine) = (format!("coop.seat.{}", index + 1), seat.seat == gathering.seat);
    let (state, icon, color) = match seat.presence {
        Presence::Away => ("away", icons::MOON, theme::AMBER),
        Presence::Offline | Presence::Left => ("offline", icons::WIFI_SLASH, theme::CORAL),
        Presence::Expected => ("expected", icons::HOURGLASS, theme::MUTED),
        Presence::Present if seat.is_ready => ("ready", icons::CHECK_CIRCLE, theme::GREEN),
        Presence::Present => ("choosing", icons::HOURGLASS, theme::MUTED),
    };
    hud.announce(&name);
    hud.announce(&format!("{name}.{state}"));
    hud.plate(place);
    if is_mine || seat.is_ready {
        let rim = if seat.is_ready { theme::GREEN } else { theme::PURPLE };
        hud.painter().rect_stroke(place, theme::ROUNDING, (2.5, rim), egui::StrokeKind::Inside);
    }
    let mut room = place.shrink(7.0);
    let status = format!("{icon} {}", t!(&format!("coop-seat-{state}")));
    hud.text(room.cut_bottom(20.0, 0.0), &status, Style::LABEL.size(15.0).color(color));
    if let Some(hero) = &seat.hero {
        hud.text(
            room.cut_bottom(18.0, 0.0),
            &sheet::lineage(hero),
            Style::NOTE.color(theme::AMBER),
        );
        let name =
            if is_mine { t!("coop-you", name = hero.name.as_str()) } else { hero.name.clone() };
        hud.text(room.cut_bottom(20.0, 1.0), &name, Style::LABEL.size(17.0));
        if seat.presence == Presence::Present {
            paint_abilities(hud, room.cut_right(room.width() * 0.46, 4.0), hero);
        }
        sheet::paint_model(hud, room, hero);
    }
    if seat.is_host {
        let style = Style::LABEL.size(18.0).color(theme::AMBER);
        hud.text_at(place.left_top() + vec2(16.0, 16.0), icons::CROWN, style);
    }
    if is_mine || kept_at.is_app_of(seat) || seat.presence == Presence::Present {
        return None;
    }
    let corner = place.shrink(4.0).cut_top(theme::TARGET, 0.0).cut_right(theme::TARGET, 0.0);
    let button = Button::icon(icons::USER_MINUS).key(KeyCode::Delete);
    let is_removed = hud.button(&format!("{name}.remove"), corner, button).tapped;
    is_removed.then_some(Deed::Request(Request::Remove(seat.seat)))
}

fn paint_abilities(hud: &Hud, room: Rect, hero: &Hero) {
    let count = hero.abilities.len() as f32;
    let pitch = (room.height() / count).min(22.0);
    let mut lines = room.centred(vec2(room.width(), pitch * count));
    for ability in &hero.abilities {
        hud.text(lines.cut_top(pitch, 0.0), &ability.title(), Style::NOTE.left());
    }
}

fn paint_free_seat(hud: &Hud, place: Rect) {
    hud.painter().rect_stroke(
        place,
        theme::ROUNDING,
        (1.5, theme::SLATE),
        egui::StrokeKind::Inside,
    );
    let color = theme::SLATE.lerp_to_gamma(theme::MUTED, 0.4 * hud.pulse());
    hud.text_at(
        place.center() - vec2(0.0, 14.0),
        icons::USER_PLUS,
        Style::LABEL.size(44.0).color(color),
    );
    hud.text_at(place.center() + vec2(0.0, 26.0), &t!("coop-seat-free"), Style::NOTE);
}

fn paint_bar(hud: &mut Hud, mut bar: Rect, gathering: &Gathering, heroes: &[Hero]) -> Option<Deed> {
    let mine = gathering.mine()?;
    let mut deed = paint_go(hud, bar.cut_right(140.0, theme::GAP), gathering, mine);
    if heroes.len() < Hero::list().unwrap_or_default().len() + Roster::MOST {
        let is_roomy = bar.width() >= 110.0 * (heroes.len() + 1) as f32 + 40.0;
        let (width, label) =
            if is_roomy { (124.0, t!("camp-new")) } else { (theme::TARGET, String::new()) };
        let place = bar.cut_right(width, 4.0);
        let button = Button::new(icons::PLUS_CIRCLE, &label).key(KeyCode::KeyN);
        if hud.button("coop.new-hero", place, button).tapped {
            deed = Some(Deed::MakeHero);
        }
    }
    let width = ((bar.width() + 4.0) / heroes.len() as f32 - 4.0).min(136.0);
    for (index, (hero, key)) in heroes.iter().zip(DIGITS).enumerate() {
        let (model, is_chosen) = (hero.model(), mine.hero.as_ref() == Some(hero));
        let button = Button::portrait(&model, if width > 110.0 { &hero.name } else { "" });
        let name = format!("coop.hero.{}", index + 1);
        if hud.button(&name, bar.cut_left(width, 4.0), button.chosen(is_chosen).key(key)).tapped {
            deed = Some(Deed::Request(Request::SetHero(hero.clone())));
        }
    }
    deed
}

/// A host with one guest starts the game, and everyone else says whether they are ready.
fn paint_go(
    hud: &mut Hud,
    place: Rect,
    gathering: &Gathering,
    mine: &SeatInfo<Coop>,
) -> Option<Deed> {
    if gathering.can_start_early() {
        let label = t!("coop-start-two");
        let button = Button::new(icons::PLAY, &label).color(theme::GREEN).key(KeyCode::Enter);
        return hud
            .button("coop.start", place, button)
            .tapped
            .then_some(Deed::Request(Request::Start));
    }
    let (icon, label, color) = match mine.is_ready {
        true => (icons::X_CIRCLE, t!("coop-not-ready"), theme::SLATE),
        false => (icons::CHECK_CIRCLE, t!("coop-ready"), theme::GREEN),
    };
    let press =
        hud.button("coop.ready", place, Button::new(icon, &label).color(color).key(KeyCode::Enter));
    press.tapped.then_some(Deed::Request(Request::Ready(!mine.is_ready)))
}
