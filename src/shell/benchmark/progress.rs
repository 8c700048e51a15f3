//! What shows while the benchmark runs. It keeps every finger off the game.

use bevy::prelude::*;

use super::{Run, run::cancel};
use crate::{
    client::{
        touch::ControlKind,
        ui::{Align2, Button, Cut, Hud, Style, icons, theme, vec2},
    },
    shell::{loading, menu::Pictures, panels::Panels},
    t,
};

pub fn paint(
    (mut hud, mut commands): (Hud, Commands),
    (run, panels): (If<Res<Run>>, Res<Panels>),
    mut pictures: ResMut<Pictures>,
) {
    if panels.top().is_some() {
        return;
    }
    let card = run.card();
    if run.is_preparing() {
        loading::paint_card(&mut hud, card, 0.0, &mut pictures);
    }
    hud.veil("veil", 0.0);
    hud.claim("benchmark.running", hud.layout.screen, ControlKind::Panel);
    let button = Button::icon(icons::X_CIRCLE).color(theme::CORAL);
    if hud.button("benchmark.cancel", hud.layout.pause_button(), button).tapped {
        commands.queue(cancel);
    }
    let sign = hud.layout.anchor(Align2::CENTER_BOTTOM, vec2(0.0, 72.0), vec2(300.0, 38.0));
    hud.plate(sign);
    let mut room = sign.shrink2(vec2(12.0, 4.0));
    let ((number, count), game) = (run.place(), t!(&format!("{}-title", card.game.id())));
    let words = t!("benchmark-progress", number = number, count = count, game = game);
    hud.text(room.cut_top(20.0, 2.0), &words, Style::LABEL.size(theme::SMALLEST_TEXT));
    hud.bar(room.cut_top(5.0, 0.0), run.progress(), theme::SKY);
}
