//! The hotbar of materials, and the counts of treasures.

use bevy::prelude::*;

use super::{controls::slot_name, icons::BlockIcons};
use crate::{
    base::owned::Own,
    client::{
        effects::ViewTime,
        ui::{Align2, Button, Color32, Cut, Hud, Rect, Style, theme, vec2},
    },
    games::voxel::sim::{Block, Outcome, Pack, Terrain, Yield},
};

const ICON: f32 = 32.0;
const TREASURE_WIDTH: f32 = 64.0;
const BOUNCE_SECONDS: f32 = 0.3;
const NAME_SECONDS: f32 = 1.4;

/// What changed lately.
#[derive(Resource, Default)]
pub(super) struct Accents {
    bouncing: Block,
    bounce_left: f32,
    named_slot: usize,
    name_left: f32,
}

impl Accents {
    fn icon_side(&self, block: Block, at_rest: f32) -> f32 {
        let bounce = if block == self.bouncing {
            (self.bounce_left / BOUNCE_SECONDS * std::f32::consts::PI).sin()
        } else {
            0.0
        };
        at_rest * (1.0 + 0.3 * bounce)
    }
}

pub(super) fn set_up(mut commands: Commands, pack: Res<Pack>) {
    commands.own(Accents { named_slot: pack.slot(), ..default() });
}

pub(super) fn notice_changes(
    mut outcomes: MessageReader<Outcome>,
    time: ViewTime,
    pack: Res<Pack>,
    mut accents: ResMut<Accents>,
) {
    accents.bounce_left = (accents.bounce_left - time.delta()).max(0.0);
    accents.name_left = (accents.name_left - time.delta()).max(0.0);
    if accents.named_slot != pack.slot() {
        (accents.named_slot, accents.name_left) = (pack.slot(), NAME_SECONDS);
    }
    for outcome in outcomes.read() {
        if let Outcome::Dug { block, .. } = *outcome {
            (accents.bouncing, accents.bounce_left) = (block, BOUNCE_SECONDS);
        }
    }
}

/// Keys, then pictures, then figures: each change of texture costs a draw call.
pub(super) fn paint(
    mut hud: Hud,
    pack: Res<Pack>,
    terrain: Res<Terrain>,
    icons: Res<BlockIcons>,
    accents: Res<Accents>,
) {
    let count = pack.hotbar().len() as f32;
    let pitch = if hud.layout.safe.width() < 700.0 { theme::TARGET } else { theme::TARGET + 4.0 };
    let bar = hud.layout.anchor(
        Align2::CENTER_BOTTOM,
        vec2(0.0, 0.0),
        vec2(pitch * count, theme::TARGET),
    );
    let key = |slot: usize| {
        Rect::from_center_size(
            bar.left_center() + vec2((slot as f32 + 0.5) * pitch, 0.0),
            vec2(theme::TARGET, theme::TARGET),
        )
    };
    let slots = || pack.hotbar().iter().copied().enumerate();

    for (slot, _) in slots().filter(|&(slot, _)| slot != pack.slot()) {
        hud.button(&slot_name(slot), key(slot), Button::icon("").color(theme::PANEL));
    }
    hud.button(
        &slot_name(pack.slot()),
        key(pack.slot()),
        Button::icon("").color(theme::SLATE).selected(true),
    );
    for (slot, block) in slots() {
        let side = accents.icon_side(block, ICON);
        let tint = if pack.count(block) > 0 {
            Color32::WHITE
        } else {
            Color32::WHITE.gamma_multiply(0.62)
        };
        icons.paint(
            &hud,
            key(slot).translate(vec2(0.0, -2.0)).centred(vec2(side, side)),
            block,
            tint,
        );
    }
    let figure = Style::LABEL.size(theme::SMALLEST_TEXT).outlined();
    for (slot, block) in slots() {
        let inside = key(slot).shrink2(vec2(5.0, 2.0));
        if pack.count(block) > 0 {
            hud.text_at(
                inside.right_bottom(),
                &pack.count(block).to_string(),
                figure.align(Align2::RIGHT_BOTTOM),
            );
        }
        if !hud.is_touch() {
            hud.text_at(
                inside.left_top(),
                &(slot + 1).to_string(),
                figure.color(theme::MUTED).align(Align2::LEFT_TOP),
            );
        }
    }
    if accents.name_left > 0.0 {
        let style = Style::LABEL
            .color(theme::PAPER.gamma_multiply((3.0 * accents.name_left).min(1.0)))
            .outlined();
        hud.text_at(
            key(pack.slot()).center_top() - vec2(0.0, 13.0),
            &terrain.blocks().title(pack.selected()),
            style,
        );
    }
}

pub(super) fn paint_treasures(
    hud: Hud,
    pack: Res<Pack>,
    terrain: Res<Terrain>,
    icons: Res<BlockIcons>,
    accents: Res<Accents>,
) {
    let treasures: Vec<Block> = terrain.blocks().yielding(Yield::Treasure).take(3).collect();
    let size = vec2(TREASURE_WIDTH * treasures.len() as f32 + theme::GAP, 34.0);
    let plate = hud.layout.anchor(
        Align2::LEFT_TOP,
        vec2(hud.layout.pause_button().width() + theme::GAP, 6.0),
        size,
    );
    hud.plate(plate);
    let places = || {
        treasures.iter().enumerate().map(|(index, &block)| {
            (plate.left_center() + vec2(20.0 + TREASURE_WIDTH * index as f32, 0.0), block)
        })
    };
    for (at, block) in places() {
        let side = accents.icon_side(block, 26.0);
        icons.paint(&hud, Rect::from_center_size(at, vec2(side, side)), block, Color32::WHITE);
    }
    for (at, block) in places() {
        let color = if pack.count(block) > 0 { theme::PAPER } else { theme::MUTED };
        hud.text_at(
            at + vec2(17.0, 0.0),
            &pack.count(block).to_string(),
            Style::LABEL.color(color).left(),
        );
    }
}
