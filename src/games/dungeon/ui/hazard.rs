//! The hazard's card: accept it, or cancel it for experience.

use bevy::prelude::*;

use super::{BAR_HEIGHT, SIDE_WIDTH, orders::Orders, wording};
use crate::{
    client::{
        display::Hand,
        ui::{Button, Cut, Hud, Rect, Style, egui, icons, theme, vec2},
    },
    games::dungeon::sim::{CANCEL_COST, Command, Figure, Stage},
    t,
};

pub(super) fn paint(mut hud: Hud, mut orders: Orders) {
    let Stage::Hazard(hazard) = orders.playback.table.stage else { return };
    let color = if hazard.helps() { theme::GREEN } else { theme::CORAL };
    let effect = hazard.details();
    let words = hud.measure(&effect, Style::BODY, SIDE_WIDTH - 16.0).y;
    let presence = hud.appear("dungeon.hazard");
    // Accept lies where End turn was, so a double tap must not answer a card that is still unread.
    let has_arrived = presence == 1.0;
    let slide = 220.0 * (presence - 1.0);
    let is_own = orders.playback.is_own_turn();
    // Nobody means to pay for being rid of good luck.
    let offers_cancel = is_own && !hazard.helps();
    let height = words + if offers_cancel { 190.0 } else { 138.0 };
    let card = hud.layout.thumb(Hand::Main, vec2(slide, 0.0), vec2(SIDE_WIDTH, height));
    hud.panel("dungeon.hazard", card);
    hud.painter().rect_stroke(
        card,
        theme::ROUNDING + 4.0,
        egui::Stroke::new(2.5, color),
        egui::StrokeKind::Inside,
    );
    let mut room = card.shrink(8.0);
    let accept = room.cut_bottom(BAR_HEIGHT - 10.0, 5.0);
    let cancel = offers_cancel.then(|| room.cut_bottom(theme::TARGET, 4.0));
    let mut header = room.cut_top(54.0, 2.0);
    let emblem = header.cut_left(48.0, 6.0).center();
    hud.painter().circle(emblem, 23.0, theme::shade(color, 0.6), egui::Stroke::new(2.0, color));
    let ink = theme::lighten(color, 0.4);
    hud.text_at(emblem, wording::icon(&hazard.icon), Style::HEADING.size(28.0).color(ink));
    hud.text(header, &hazard.title(), Style::HEADING.size(20.0).color(ink).left());
    hud.text(room, &effect, Style::BODY);
    if !is_own {
        let name = orders.playback.table.active().map_or("", Figure::name);
        hud.plate(accept);
        return hud.text(accept, &t!("company-decides", name = name), Style::LABEL);
    }
    if let Some(place) = cancel {
        paint_cancel(&mut hud, &mut orders, place, has_arrived);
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

fn paint_cancel(hud: &mut Hud, orders: &mut Orders, place: Rect, has_arrived: bool) {
    let verdict = orders.playback.table.check(&Command::CancelHazard);
    let label = format!("{} {}", t!("dungeon-cancel", cost = CANCEL_COST), icons::STAR);
    let press = hud.button(
        "dungeon.cancel",
        place,
        Button::new("", &label).key(KeyCode::KeyX).enabled(verdict.is_ok()),
    );
    match verdict {
        Ok(()) if press.tapped && has_arrived => orders.send(Command::CancelHazard),
        Err(refusal) if press.refused => orders.refuse(refusal),
        _ => {}
    }
}
