//! The depot's side panel of loads. It ends above the pedals, which stay usable.

use bevy::prelude::*;

use super::{distance_text, driving::PEDALS_HEIGHT};
use crate::{
    client::{
        card::Busy,
        ui::{Align2, Button, Color32, Cut, Hud, Rect, Style, icons, theme, vec2},
    },
    games::truck::sim::{Career, Catalog, Command, Fragility, Level, Load},
    t,
};

pub(super) const WIDTH: f32 = 298.0;
const PADDING: f32 = 5.0;
const TALLEST_ROW: f32 = 68.0;
const KEYS: [KeyCode; 3] = [KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3];

pub(super) fn paint(
    mut hud: Hud,
    (career, catalog, level): (Res<Career>, Res<Catalog>, Res<Level>),
    mut busy: ResMut<Busy>,
    mut commands: MessageWriter<Command>,
) {
    let offers = career.offers();
    // The prompts would lie over the panel.
    busy.0 = !offers.is_empty();
    if offers.is_empty() {
        return;
    }
    let count = offers.len() as f32;
    let pitch =
        ((hud.layout.safe.height() - PEDALS_HEIGHT - 2.0 * PADDING) / count).min(TALLEST_ROW);
    let slide = (hud.appear("truck.offers") - 1.0) * WIDTH;
    let panel = hud.layout.anchor(
        Align2::RIGHT_TOP,
        vec2(slide, 0.0),
        vec2(WIDTH, count * pitch + 2.0 * PADDING - 3.0),
    );
    hud.panel("truck.offers", panel);
    let mut room = panel.shrink(PADDING);
    for (index, (load, key)) in offers.iter().zip(KEYS).enumerate() {
        let row = room.cut_top(pitch - 3.0, 3.0);
        let press = hud.button(
            &format!("truck.offer.{}", index + 1),
            row,
            Button::icon("").color(theme::shade(theme::SLATE, 0.15)).key(key),
        );
        let face = row
            .with_max_y(row.bottom() - 4.0)
            .translate(vec2(0.0, if press.held { 3.0 } else { 0.0 }));
        describe(
            &mut hud,
            face,
            load,
            level.town_name(&load.destination),
            catalog.fragility(&load.cargo),
        );
        if !hud.is_touch() {
            hud.text_at(
                face.left_top() + vec2(10.0, 11.0),
                &(index + 1).to_string(),
                Style::NOTE.outlined(),
            );
        }
        if press.tapped {
            commands.write(Command::Take(index));
        }
    }
}

fn describe(hud: &mut Hud, face: Rect, load: &Load, town: &str, fragility: Fragility) {
    let mut room = face.shrink2(vec2(6.0, 0.0));
    hud.portrait(
        room.cut_left(50.0, 6.0).centred(vec2(50.0, 50.0)),
        &format!("cargo-{}", load.cargo),
        Color32::WHITE,
    );
    let leading = room.height() / 3.0 - 1.5;
    let line = |index: f32| room.translate(vec2(0.0, (index - 1.0) * leading));
    let plain = Style::BODY.size(theme::SMALLEST_TEXT);
    hud.text_at(
        line(0.0).left_center(),
        &t!(&format!("truck-cargo-{}", load.cargo)),
        Style::LABEL.left(),
    );
    hud.text_at(
        line(0.0).right_center(),
        &format!("{} {}", icons::COINS, load.reward),
        Style::LABEL.color(theme::AMBER).right(),
    );
    hud.text_at(
        line(1.0).left_center(),
        &format!("{} {town}", icons::FLAG_CHECKERED),
        plain.left(),
    );
    hud.text_at(line(1.0).right_center(), &distance_text(load.metres as f32), plain.right());
    let tonnes = format!("{:.1}", load.kilograms as f32 / 1000.0);
    hud.text_at(
        line(2.0).left_center(),
        &t!("truck-bulk", tonnes = tonnes, volume = load.cubic_metres),
        Style::NOTE.left(),
    );
    let (icon, word, color) = match fragility {
        Fragility::Sturdy => (icons::CUBE, "truck-sturdy", theme::GREEN),
        Fragility::Delicate => (icons::EGG, "truck-delicate", theme::AMBER),
        Fragility::Fragile => (icons::WINE, "truck-fragile", theme::CORAL),
    };
    hud.text_at(
        line(2.0).right_center(),
        &format!("{icon} {}", t!(word)),
        plain.color(theme::lighten(color, 0.35)).right(),
    );
}
