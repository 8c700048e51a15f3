//! The screen that covers a game until it is ready.

use bevy::prelude::*;

use super::{
    in_play::InPlay,
    menu::{Pictures, paint_backdrop},
};
use crate::{
    client::{
        card::Card,
        display::Loading,
        touch::ControlKind,
        ui::{Cut, Hud, Style, theme, vec2},
    },
    t,
};

pub(super) fn paint(
    mut hud: Hud,
    loading: Res<Loading>,
    play: Res<InPlay>,
    mut pictures: ResMut<Pictures>,
) {
    paint_card(&mut hud, play.card, loading.progress(), &mut pictures);
}

pub(super) fn paint_card(hud: &mut Hud, card: Card, progress: f32, pictures: &mut Pictures) {
    paint_backdrop(hud);
    hud.claim("loading", hud.layout.screen, ControlKind::Panel);
    let game = card.game.folder();
    let mut room = hud.layout.safe.centred(vec2(360.0, 270.0));
    pictures.paint(
        hud,
        &format!("{game}/card.jpg"),
        room.cut_top(150.0, theme::GAP).centred(vec2(240.0, 150.0)),
        theme::ROUNDING.into(),
    );
    hud.text(room.cut_top(36.0, 0.0), &t!(&format!("{game}-title")), Style::HEADING.size(28.0));
    hud.text(
        room.cut_top(40.0, theme::GAP),
        &t!(&format!("{game}-tagline")),
        Style::BODY.color(theme::MUTED),
    );
    hud.bar(room.cut_top(12.0, 0.0).shrink2(vec2(40.0, 0.0)), progress, card.color);
}
