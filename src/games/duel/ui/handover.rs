//! Passing the phone: a card names whose turn it is, and the match waits for their tap.

use bevy::prelude::*;

use super::turn::{Turn, face_of, fighter_name};
use crate::{
    client::ui::{Button, Cut, Hud, Style, egui, icons, theme, vec2},
    t,
};

const CARD: egui::Vec2 = vec2(420.0, 176.0);

/// The team of the person who last took the phone.
#[derive(Resource, Default)]
pub(super) struct Holder(pub Option<usize>);

pub(super) fn paint(mut commands: Commands, mut hud: Hud, turn: Turn) {
    let Some(fighter) = turn.active().filter(|_| turn.awaits_handover()) else { return };
    let (presence, color) = (hud.appear("duel.handover"), turn.color(fighter.team));
    hud.veil("duel.handover", 0.7 * presence);
    let card = hud.layout.safe.centred(CARD).translate(vec2(0.0, 24.0 * (1.0 - presence)));
    hud.panel("duel.handover.card", card);

    let mut inside = card.shrink(14.0);
    let picture = inside.cut_left(124.0, 14.0);
    hud.painter().rect_filled(picture, theme::ROUNDING, theme::shade(color, 0.3));
    hud.portrait(picture.centred(vec2(112.0, 112.0)), &face_of(turn.team()), egui::Color32::WHITE);

    let device = super::guide::device(&hud);
    hud.text(inside.cut_top(20.0, 0.0), &t!("duel-handover", device = device), Style::NOTE.left());
    let name = Style::HEADING.size(28.0).color(theme::lighten(color, 0.25)).left();
    hud.text(inside.cut_top(40.0, 0.0), &turn.team().title(), name);
    let next = t!("duel-handover-fighter", name = fighter_name(fighter));
    hud.text(inside.cut_top(22.0, 0.0), &next, Style::BODY.left());

    let label = t!("duel-ready");
    let button = Button::new(icons::PLAY, &label).color(theme::GREEN).key(KeyCode::Enter);
    if hud.button("duel.ready", inside.cut_bottom(54.0, 0.0), button).tapped
        || hud.key(KeyCode::Space)
    {
        commands.insert_resource(Holder(Some(fighter.team)));
    }
}
