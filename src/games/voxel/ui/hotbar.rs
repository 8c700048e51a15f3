//! The hotbar of materials, and the classic world's counts of treasures.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{controls::slot_name, icons::BlockIcons, pack::OpenPack};
use crate::{
    base::owned::Own,
    client::{
        display::Layout,
        effects::ViewTime,
        ui::{Align2, Button, Color32, Cut, Hud, Rect, Style, theme, vec2},
    },
    games::voxel::sim::{Block, Mode, Pack, Terrain, Yield},
};

const ICON: f32 = 32.0;
pub(super) const FIGURE: Style = Style::LABEL.size(theme::SMALLEST_TEXT).outlined();
const TREASURE_WIDTH: f32 = 64.0;
const BOUNCE_SECONDS: f32 = 0.3;
const NAME_SECONDS: f32 = 1.4;

/// What changed lately.
#[derive(Resource, Default)]
pub(super) struct Accents {
    carried: BTreeMap<Block, u32>,
    bouncing: Block,
    bounce_left: f32,
    in_hand: Block,
    name_left: f32,
}

impl Accents {
    /// The block that has just come to hand.
    pub(super) fn named(&self) -> Option<Block> {
        (self.name_left > 0.0 && self.in_hand != Block::AIR).then_some(self.in_hand)
    }

    pub(super) fn icon_side(&self, block: Block, at_rest: f32) -> f32 {
        let bounce = if block == self.bouncing {
            (self.bounce_left / BOUNCE_SECONDS * std::f32::consts::PI).sin()
        } else {
            0.0
        };
        at_rest * (1.0 + 0.3 * bounce)
    }
}

pub(super) fn set_up(mut commands: Commands, pack: Res<Pack>) {
    commands.own(Accents {
        carried: pack.contents().collect(),
        in_hand: pack.selected(),
        ..default()
    });
}

pub(super) fn notice_changes(time: ViewTime, pack: Res<Pack>, mut accents: ResMut<Accents>) {
    accents.bounce_left = (accents.bounce_left - time.delta()).max(0.0);
    accents.name_left = (accents.name_left - time.delta()).max(0.0);
    if !pack.is_changed() {
        return;
    }
    if accents.in_hand != pack.selected() {
        (accents.in_hand, accents.name_left) = (pack.selected(), NAME_SECONDS);
    }
    let before = std::mem::replace(&mut accents.carried, pack.contents().collect());
    let has_grown = |&(block, count): &(Block, u32)| count > *before.get(&block).unwrap_or(&0);
    if let Some((block, _)) = pack.contents().find(has_grown) {
        (accents.bouncing, accents.bounce_left) = (block, BOUNCE_SECONDS);
    }
}

/// The places of the slots, and after them that of the pack's button.
pub(super) struct Bar {
    first: Rect,
    pitch: f32,
}

impl Bar {
    pub(super) fn new(layout: &Layout, pack: &Pack, mode: Mode) -> Self {
        let is_narrow = layout.safe.width() < 700.0;
        let pitch = theme::TARGET + if is_narrow { 0.0 } else { 4.0 };
        let keys = pack.hotbar().len() + usize::from(mode != Mode::Classic);
        let size = vec2(pitch * (keys - 1) as f32 + theme::TARGET, theme::TARGET);
        // The stick needs more of a narrow screen's edge than the jump button does.
        let shift = if is_narrow && mode != Mode::Classic { 18.0 } else { 0.0 };
        let aside = vec2(if layout.left_handed { -shift } else { shift }, 0.0);
        let whole = layout.anchor(Align2::CENTER_BOTTOM, aside, size);
        Self { first: whole.with_max_x(whole.left() + theme::TARGET), pitch }
    }

    pub(super) fn key(&self, slot: usize) -> Rect {
        self.first.translate(vec2(self.pitch * slot as f32, 0.0))
    }
}

/// How many of a block there are, in the corner of its key.
pub(super) fn paint_count(hud: &Hud, key: Rect, pack: &Pack, block: Block) {
    if pack.count(block) > 0 && !pack.is_unlimited() {
        let corner = key.right_bottom() - vec2(5.0, 2.0);
        hud.text_at(corner, &pack.count(block).to_string(), FIGURE.align(Align2::RIGHT_BOTTOM));
    }
}

/// Keys, then pictures, then figures: each change of texture costs a draw call.
pub(super) fn paint(
    mut hud: Hud,
    (pack, mode): (Res<Pack>, Res<Mode>),
    terrain: Res<Terrain>,
    icons: Res<BlockIcons>,
    (accents, open_pack): (Res<Accents>, Option<Res<OpenPack>>),
) {
    let bar = Bar::new(&hud.layout, &pack, *mode);
    let key = |slot| bar.key(slot);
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
    for (slot, block) in slots() {
        let inside = key(slot).shrink2(vec2(5.0, 2.0));
        paint_count(&hud, key(slot), &pack, block);
        if !hud.is_touch() {
            hud.text_at(
                inside.left_top(),
                &(slot + 1).to_string(),
                FIGURE.color(theme::MUTED).align(Align2::LEFT_TOP),
            );
        }
    }
    // An open pack has the name for its heading.
    if let Some(block) = accents.named().filter(|_| open_pack.is_none()) {
        let style = Style::LABEL
            .color(theme::PAPER.gamma_multiply((3.0 * accents.name_left).min(1.0)))
            .outlined();
        hud.text_at(
            key(pack.slot()).center_top() - vec2(0.0, 13.0),
            &terrain.blocks().title(block),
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
    let blocks = terrain.blocks();
    let treasures: Vec<Block> =
        blocks.classic().filter(|&block| blocks[block].yields == Yield::Treasure).collect();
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
