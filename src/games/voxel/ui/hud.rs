//! The crosshair, and the controls under the thumbs.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    controls::{DIG, FLY, JUMP, PLACE, SINK, STICK},
    hotbar::Bar,
    icons::BlockIcons,
};
use crate::{
    base::game::Pilot,
    client::{
        display::Hand,
        ui::{
            Button, Color32, Cut, Hud, Rect, Style,
            egui::{self, Stroke},
            icons, theme, vec2,
        },
    },
    games::voxel::sim::{Block, Digging, Mode, Pack, Player},
};

const RING_RADIUS: f32 = 17.0;
const RING_STEPS: usize = 32;

/// A ring closes around it while a block is being dug.
pub(super) fn crosshair(hud: Hud, digging: Res<Digging>) {
    let middle = hud.layout.screen.center();
    let shadow = theme::INK.gamma_multiply(0.6);
    for (grown, color) in [(1.0, shadow), (0.0, theme::PAPER)] {
        for size in [vec2(14.0, 2.0), vec2(2.0, 14.0)] {
            hud.painter().rect_filled(
                Rect::from_center_size(middle, size).expand(grown),
                1.0,
                color,
            );
        }
    }
    if let Some((_, progress)) = digging.cracks() {
        let arc = (0..=RING_STEPS).map(|step| {
            let turns = progress * step as f32 / RING_STEPS as f32 - 0.25;
            middle + egui::Vec2::angled(turns * TAU) * RING_RADIUS
        });
        hud.painter().circle_stroke(middle, RING_RADIUS - 2.5, Stroke::new(5.0, shadow));
        hud.painter().line(arc.collect(), Stroke::new(3.0, theme::PAPER));
    }
}

pub(super) fn thumbs(
    mut hud: Hud,
    (pack, mode, player): (Res<Pack>, Res<Mode>, Res<Player>),
    block_icons: Res<BlockIcons>,
    pilot: Option<Res<Pilot>>,
) {
    if !hud.is_touch() || pilot.is_some() {
        return;
    }
    let layout = hud.layout.clone();
    let zone = layout.thumb(Hand::Off, vec2(0.0, 0.0), layout.safe.size() * vec2(0.38, 0.72));
    let home = layout.thumb(Hand::Off, vec2(14.0, 22.0), vec2(108.0, 108.0)).center();
    let gait = match (player.is_flying, player.is_swimming) {
        (true, _) => icons::BIRD,
        (_, true) => icons::PERSON_SIMPLE_SWIM,
        _ => icons::PERSON_SIMPLE_WALK,
    };
    hud.stick(STICK, zone, home, gait);

    let spot = |inward, side| layout.thumb(Hand::Main, inward, vec2(side, side));
    let grip = |icon| Button::icon(icon).round().held();
    if player.is_flying {
        let half = |above| layout.thumb(Hand::Main, vec2(4.0, above), vec2(62.0, theme::TARGET));
        hud.button(JUMP, half(theme::TARGET), grip(icons::ARROW_FAT_UP));
        hud.button(SINK, half(0.0), grip(icons::ARROW_FAT_DOWN));
    } else {
        hud.button(JUMP, spot(vec2(4.0, 10.0), 62.0), grip(icons::ARROW_FAT_UP));
    }
    if *mode == Mode::Creative {
        let wings = grip(icons::BIRD).chosen(player.is_flying);
        hud.button(FLY, spot(vec2(11.0, 170.0), theme::TARGET), wings);
    }

    let (dig, place) = (spot(vec2(68.0, 54.0), 74.0), spot(vec2(4.0, 100.0), 62.0));
    let dig_button = match (*mode, pack.pickaxe()) {
        (Mode::Gathering, None) => grip(icons::HAND_FIST),
        (Mode::Gathering, Some(_)) => grip(""),
        _ => Button::portrait("pickaxe-icon", "").round().held(),
    };
    let is_dig_sunk = hud.button(DIG, dig, dig_button.color(theme::AMBER)).held;
    let is_empty_handed = pack.selected() == Block::AIR;
    let place_button = grip(if is_empty_handed { icons::CUBE } else { "" });
    let is_place_sunk = hud.button(PLACE, place, place_button.color(theme::SKY)).held;
    let face = |button: Rect, is_sunk| {
        button.translate(vec2(0.0, if is_sunk { 1.0 } else { -2.0 })).centred(button.size() * 0.62)
    };
    let strength = if pack.count(pack.selected()) > 0 { 1.0 } else { 0.7 };
    let tint = Color32::WHITE.gamma_multiply(strength);
    block_icons.paint(&hud, face(place, is_place_sunk), pack.selected(), tint);
    if let Some(pickaxe) = pack.pickaxe().filter(|_| *mode == Mode::Gathering) {
        block_icons.paint(&hud, face(dig, is_dig_sunk), pickaxe, Color32::WHITE);
    }
}

/// With no dig button to show it, the pickaxe in use stands beside the hotbar.
pub(super) fn pickaxe(hud: Hud, pack: Res<Pack>, mode: Res<Mode>, block_icons: Res<BlockIcons>) {
    if hud.is_touch() || *mode != Mode::Gathering {
        return;
    }
    let first = Bar::new(&hud.layout, &pack, *mode).key(0);
    let rect = first.translate(vec2(-theme::TARGET - theme::GAP, 0.0)).shrink(2.0);
    hud.plate(rect);
    match pack.pickaxe() {
        Some(pickaxe) => block_icons.paint(&hud, rect.shrink(6.0), pickaxe, Color32::WHITE),
        None => hud.text_at(rect.center(), icons::HAND_FIST, Style::HEADING.color(theme::MUTED)),
    }
}
