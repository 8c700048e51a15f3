//! The hazard's card: accept it, or cancel it for experience.

use bevy::prelude::*;

use super::{BAR_HEIGHT, SIDE_WIDTH, orders::Orders, wording};
use crate::{
    client::{
        display::Hand,
        ui::{Button, Cut, Hud, Style, egui, icons, theme, vec2},
    },
    games::dungeon::sim::{CANCEL_COST, Command, Stage},
    t,
};

pub(super) fn paint(mut hud: Hud, mut orders: Orders) {
    let Stage::Hazard(hazard) = orders.playback.table.stage else { return };
    let ((icon, effect), color) =
        (wording::hazard_effect(&hazard), if hazard.helps() { theme::GREEN } else { theme::CORAL });
    let presence = hud.appear("dungeon.hazard");
    // Accept lies where End turn was, so a double tap must not answer a card that is still unread.
    let has_arrived = presence == 1.0;
    let slide = 220.0 * (presence - 1.0);
    let card = hud.layout.thumb(Hand::Main, vec2(slide, 0.0), vec2(SIDE_WIDTH, 246.0));
    hud.panel("dungeon.hazard", card);
    hud.painter().rect_stroke(
        card,
        theme::ROUNDING + 4.0,
        egui::Stroke::new(2.5, color),
        egui::StrokeKind::Inside,
    );
    let mut room = card.shrink(8.0);
    let (accept, cancel) =
        (room.cut_bottom(BAR_HEIGHT - 10.0, 5.0), room.cut_bottom(theme::TARGET, 4.0));
    let emblem = room.cut_top(54.0, 2.0).center();
    hud.painter().circle(emblem, 25.0, theme::shade(color, 0.6), egui::Stroke::new(2.0, color));
    hud.text_at(emblem, icon, Style::HEADING.size(30.0).color(theme::lighten(color, 0.45)));
    hud.text(
        room.cut_top(26.0, 0.0),
        &wording::hazard_title(&hazard),
        Style::HEADING.size(20.0).color(theme::lighten(color, 0.35)),
    );
    hud.text(room, &effect, Style::BODY);

    let verdict = orders.playback.table.check(&Command::CancelHazard);
    let label = format!("{} {}", t!("dungeon-cancel", cost = CANCEL_COST), icons::STAR);
    let press = hud.button(
        "dungeon.cancel",
        cancel,
        Button::new("", &label).key(KeyCode::KeyX).enabled(verdict.is_ok()),
    );
    match verdict {
        Ok(()) if press.tapped && has_arrived => return orders.send(Command::CancelHazard),
        Err(refusal) if press.refused => orders.explain(refusal),
        _ => {}
    }
    let label = t!("dungeon-accept");
    let is_tapped = hud
        .button(
            "dungeon.accept",
            accept,
            Button::new(icons::CHECK_FAT, &label).color(color).key(KeyCode::Space),
        )
        .tapped;
    if has_arrived && (is_tapped || hud.key(KeyCode::Enter)) {
        orders.send(Command::AcceptHazard);
    }
}
