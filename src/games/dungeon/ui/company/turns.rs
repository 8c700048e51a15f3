//! Whose turn it is, and how each of the others is there.

use bevy::prelude::*;

use crate::{
    client::{
        audio::Sound,
        display::Hand,
        play::{NextGame, Remote},
        touch::ControlKind,
        ui::{Button, Color32, Cut, Hud, Rect, Style, egui, icons, theme, vec2},
    },
    games::dungeon::{
        online::{Coop, play::Company},
        sim::{Figure, Outcome, Stage},
        ui::{BAR_HEIGHT, SIDE_WIDTH, SMALL, cards::Cards, sheet, status},
        view::Playback,
    },
    net::protocol::{Presence, SeatInfo},
    t,
};

/// Makes the turn known to a player who is looking away, or at the pause menu.
pub(super) fn herald(
    playback: Res<Playback>,
    company: Res<Company>,
    mut remote: ResMut<Remote>,
    mut sounds: MessageWriter<Sound>,
) {
    remote.headline = match playback.table.active() {
        _ if !company.is_connected() => t!("company-cut-off"),
        Some(hero) if !playback.is_own_turn() => t!("dungeon-turn-of", name = hero.name()),
        Some(_) => t!("company-your-turn"),
        None => t!("dungeon-title"),
    };
    if playback.is_own_turn() && matches!(playback.cue(), Some(Outcome::TurnBegan { .. })) {
        sounds.write(Sound::new("boon"));
    }
}

pub(super) fn paint(mut hud: Hud, playback: Res<Playback>, company: Res<Company>) {
    let is_over = playback.table.is_over() || company.next_game() == NextGame::Awaited;
    let Some(active) = playback.table.active().filter(|_| !is_over) else { return };
    for (figure, plate) in status::party(&hud.layout, &playback) {
        if figure.id == active.id {
            hud.beckon(plate, theme::ROUNDING);
        }
        if let Some(seat) = company.player_of(figure.id).filter(|_| figure.is_hero()) {
            paint_presence(&mut hud, plate, figure, seat);
        }
    }
    if !playback.is_own_turn() {
        if playback.table.stage == Stage::Acting {
            paint_their_turn(&mut hud, active);
        }
    } else if company.is_connected() {
        paint_own_turn(&mut hud, &playback);
    }
}

fn paint_presence(hud: &mut Hud, plate: Rect, hero: &Figure, seat: &SeatInfo<Coop>) {
    let (name, icon, color) = match seat.presence {
        _ if seat.is_bot_playing => ("bot", icons::ROBOT, theme::SKY),
        Presence::Present => return,
        Presence::Away => ("asleep", icons::MOON, theme::AMBER),
        Presence::Offline | Presence::Left | Presence::Expected => {
            ("away", icons::WIFI_SLASH, theme::CORAL)
        }
    };
    if !seat.is_bot_playing {
        hud.painter().rect_filled(plate.shrink(3.0), 9.0, theme::INK.gamma_multiply(0.5));
    }
    let badge = plate.left_top() + vec2(12.0, 12.0);
    hud.painter().circle(badge, 12.0, color, egui::Stroke::new(1.5, theme::INK));
    hud.text_at(badge, icon, SMALL.size(17.0).color(theme::INK));
    hud.announce(&format!("dungeon.{name}.{}", hero.id + 1));
}

/// The others would wait for a player who is still reading a card.
pub(super) fn call_from_card(mut hud: Hud, playback: Res<Playback>, mut cards: ResMut<Cards>) {
    if !cards.is_reading() || !playback.takes_orders() {
        return;
    }
    paint_rim(&mut hud);
    let width = ((hud.layout.safe.width() - sheet::WIDTH) / 2.0 - 4.0).min(SIDE_WIDTH);
    let place = hud.layout.thumb(Hand::Main, egui::Vec2::ZERO, vec2(width, BAR_HEIGHT));
    let label = t!("company-your-turn");
    if hud.button("dungeon.to-turn", place, Button::new("", &label).color(theme::GREEN)).tapped {
        cards.close();
    }
    hud.beckon(place, theme::ROUNDING);
}

/// Returns its colour.
fn paint_rim(hud: &mut Hud) -> Color32 {
    let green = theme::lighten(theme::GREEN, 0.2);
    let strength = hud.appear("dungeon.own-turn");
    for (width, opacity) in [(7.0, 0.3), (3.0, 0.9)] {
        let rim = egui::Stroke::new(width, green.gamma_multiply(opacity * strength));
        hud.painter().rect_stroke(hud.layout.screen, 0.0, rim, egui::StrokeKind::Inside);
    }
    green
}

/// A green rim round the screen, and round the hero's own plate.
fn paint_own_turn(hud: &mut Hud, playback: &Playback) {
    let (rim, plate) = (egui::Stroke::new(2.0, paint_rim(hud)), status::hero_plate(&hud.layout));
    hud.painter().rect_stroke(plate, theme::ROUNDING, rim, egui::StrokeKind::Inside);
    if playback.takes_orders() {
        hud.announce("dungeon.own-turn");
    }
}

/// Stands where End turn would.
fn paint_their_turn(hud: &mut Hud, hero: &Figure) {
    let plate = hud.layout.thumb(Hand::Main, egui::Vec2::ZERO, vec2(SIDE_WIDTH, BAR_HEIGHT));
    hud.plate(plate);
    hud.claim("dungeon.their-turn", plate, ControlKind::Panel);
    let mut room = plate.shrink(6.0);
    hud.portrait(room.cut_left(room.height(), 6.0), &hero.model(), Color32::WHITE);
    let words = t!("dungeon-turn-of", name = hero.name());
    hud.text(room, &words, Style::LABEL.size(18.0).color(theme::AMBER).left());
}
