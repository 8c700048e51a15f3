//! The crosshair, and the controls under the thumbs.

use bevy::prelude::*;

use super::{
    controls::{DIG, JUMP, PLACE, STICK},
    icons::BlockIcons,
};
use crate::{
    base::game::Pilot,
    client::{
        display::Hand,
        ui::{Button, Color32, Cut, Hud, Rect, icons, theme, vec2},
    },
    games::voxel::sim::Pack,
};

pub(super) fn crosshair(hud: Hud) {
    let middle = hud.layout.screen.center();
    for (grown, color) in [(1.0, theme::INK.gamma_multiply(0.6)), (0.0, theme::PAPER)] {
        for size in [vec2(14.0, 2.0), vec2(2.0, 14.0)] {
            hud.painter().rect_filled(
                Rect::from_center_size(middle, size).expand(grown),
                1.0,
                color,
            );
        }
    }
}

pub(super) fn thumbs(
    mut hud: Hud,
    pack: Res<Pack>,
    block_icons: Res<BlockIcons>,
    pilot: Option<Res<Pilot>>,
) {
    if !hud.is_touch() || pilot.is_some() {
        return;
    }
    let layout = hud.layout.clone();
    let zone = layout.thumb(Hand::Off, vec2(0.0, 0.0), layout.safe.size() * vec2(0.38, 0.72));
    let home = layout.thumb(Hand::Off, vec2(14.0, 22.0), vec2(108.0, 108.0)).center();
    hud.stick(STICK, zone, home, icons::PERSON_SIMPLE_WALK);

    let spot = |inward, side| layout.thumb(Hand::Main, inward, vec2(side, side));
    let (jump, dig, place) =
        (spot(vec2(4.0, 10.0), 62.0), spot(vec2(68.0, 54.0), 74.0), spot(vec2(4.0, 96.0), 62.0));
    hud.button(JUMP, jump, Button::icon(icons::ARROW_FAT_UP).round().held());
    hud.button(DIG, dig, Button::portrait("pickaxe-icon", "").color(theme::AMBER).round().held());
    let is_sunk = hud.button(PLACE, place, Button::icon("").color(theme::SKY).round().held()).held;
    let tint = if pack.count(pack.selected()) > 0 {
        Color32::WHITE
    } else {
        Color32::WHITE.gamma_multiply(0.7)
    };
    block_icons.paint(
        &hud,
        place.translate(vec2(0.0, if is_sunk { 1.0 } else { -2.0 })).centred(vec2(38.0, 38.0)),
        pack.selected(),
        tint,
    );
}
