//! The main menu: one card for each game.

mod backdrop;
mod pictures;
mod shelf;

use bevy::prelude::*;

pub(super) use self::{
    backdrop::paint_backdrop,
    pictures::Pictures,
    shelf::{GameInPlay, Level, Levels, Shelf, Shelves},
};
use super::{
    Request,
    panels::{Panel, Panels, ask_to_exit},
};
use crate::{
    client::{
        card::{Card, Cards, Errand},
        ui::{Align2, Button, Cut, Hud, Rect, Style, egui, icons, theme, vec2},
    },
    t,
};

const CARD_ROUNDING: u8 = 16;
const LARGEST_CARD: egui::Vec2 = vec2(220.0, 380.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pictures>().add_plugins(shelf::plugin);
}

pub(super) fn paint(
    mut hud: Hud,
    (cards, shelves): (Res<Cards>, Res<Shelves>),
    mut pictures: ResMut<Pictures>,
    mut panels: ResMut<Panels>,
    mut requests: MessageWriter<Request>,
) {
    paint_backdrop(&hud);
    let cards = cards.listed();
    let count = cards.len();
    let largest = vec2((LARGEST_CARD.x + theme::GAP) * count as f32, LARGEST_CARD.y + 60.0);
    let mut room = hud.layout.safe.centred(hud.layout.safe.size().min(largest));
    paint_heading(&mut hud, room.cut_top(theme::TARGET, 10.0), &cards, &mut panels);
    let arrival = hud.appear("menu");
    for (index, (&card, rect)) in cards.iter().zip(room.columns(count)).enumerate() {
        let Some(shelf) = shelves.get(card.game.id()) else { continue };
        let rect = rect.translate(vec2(0.0, (1.0 - arrival) * 24.0 * (index + 1) as f32));
        let (is_opened, is_played) = paint_card(&mut hud, rect, card, shelf, &mut pictures);
        match is_played.then(|| shelf.quickest_start(card)).flatten() {
            _ if is_played && shelf.is_seat_latest => {
                panels.open(Panel::Together { card, errand: Some(Errand::Continue) });
            }
            Some(request) => drop(requests.write(request)),
            None if is_opened || is_played => panels.open(Panel::Game(card)),
            None => {}
        }
    }
}

fn paint_heading(hud: &mut Hud, mut strip: Rect, cards: &[Card], panels: &mut Panels) {
    let buttons: [(&str, &str, fn() -> Panel); 3] = [
        ("menu.exit", icons::POWER, ask_to_exit),
        ("menu.about", icons::INFO, || Panel::About),
        ("menu.settings", icons::GEAR_SIX, || Panel::Settings),
    ];
    for (name, icon, panel) in buttons {
        if hud.button(name, strip.cut_right(theme::TARGET, theme::GAP), Button::icon(icon)).tapped {
            panels.open(panel());
        }
    }
    let emblem = strip.cut_left(theme::TARGET, theme::GAP).center();
    for (index, card) in cards.iter().enumerate() {
        let angle = (index as f32 / cards.len() as f32 - 0.25) * std::f32::consts::TAU;
        let petal = emblem + 13.0 * egui::Vec2::angled(angle);
        hud.painter().circle_filled(petal + vec2(0.0, 2.0), 8.0, theme::shade(card.color, 0.45));
        hud.painter().circle_filled(petal, 8.0, card.color);
    }
    let (name, style) = (t!("app-name"), Style::HEADING.size(32.0).left());
    let width = hud.measure(&name, style, f32::INFINITY).x;
    hud.text(strip.cut_left(width + 2.0, 14.0), &name, style);
    hud.text(strip.translate(vec2(0.0, 4.0)), &t!("app-tagline"), Style::NOTE.left());
}

/// Returns whether the card itself was tapped, and whether its button was.
fn paint_card(
    hud: &mut Hud,
    rect: Rect,
    card: Card,
    shelf: &Shelf,
    pictures: &mut Pictures,
) -> (bool, bool) {
    let game = card.game.id();
    let mut room = rect;
    let strip = room.cut_bottom(theme::TARGET + 10.0, 0.0);
    let press = hud.press(&format!("menu.{game}"), room, Button::icon(""));
    let body = if press.held { theme::SLATE } else { theme::PANEL };
    let shadow = egui::Shadow {
        offset: [0, 5],
        blur: 14,
        spread: 0,
        color: egui::Color32::from_black_alpha(120),
    };
    hud.painter().add(shadow.as_shape(rect, CARD_ROUNDING));
    hud.painter().rect_filled(rect, CARD_ROUNDING, body);

    hud.text(room.cut_bottom(40.0, 0.0).shrink2(vec2(5.0, 0.0)), &shelf.status, Style::NOTE);
    let band = room.cut_bottom(if rect.width() < 170.0 { 46.0 } else { 38.0 }, 0.0);
    pictures.paint(
        hud,
        &format!("{game}/card.jpg"),
        room,
        egui::CornerRadius { nw: CARD_ROUNDING, ne: CARD_ROUNDING, sw: 0, se: 0 },
    );
    hud.painter().rect_filled(band, 0.0, theme::shade(card.color, 0.3));
    hud.text(band.shrink2(vec2(5.0, 0.0)), &t!(&format!("{game}-title")), Style::LABEL.size(17.0));
    let badge = Align2::RIGHT_TOP.align_size_within_rect(vec2(30.0, 30.0), room.shrink(6.0));
    hud.plate(badge);
    hud.text_at(badge.center(), icons::SQUARES_FOUR, Style::LABEL.size(18.0));
    hud.painter().rect_stroke(
        rect,
        CARD_ROUNDING,
        egui::Stroke::new(2.0, card.color),
        egui::StrokeKind::Inside,
    );

    let is_new = shelf.games.is_empty() && !shelf.has_seat;
    let (action, label) =
        if is_new { ("play", t!("menu-play")) } else { ("continue", t!("menu-continue")) };
    let place =
        Rect::from_min_size(strip.min + vec2(7.0, 2.0), vec2(strip.width() - 14.0, theme::TARGET));
    let icon = if place.width() < 116.0 && !is_new { "" } else { icons::PLAY };
    (
        press.tapped,
        hud.button(
            &format!("menu.{game}.{action}"),
            place,
            Button::new(icon, &label).color(card.color),
        )
        .tapped,
    )
}
