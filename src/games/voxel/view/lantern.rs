//! The light where the player is. It lights the hands, and underground a lantern comes up.

use bevy::prelude::*;

use super::ChunkViews;
use crate::{
    base::owned::Own,
    client::{effects::ViewTime, paint::Tint},
    games::voxel::{
        light::BRIGHTEST,
        sim::{Mode, Pack, Player, Shape, Terrain},
    },
};

/// A classic world has no torches, so its lantern is all the light that a mine gets.
const CLASSIC_COLOR: Vec3 = Vec3::new(1.05, 0.74, 0.4);
/// Enough to dig by, and little enough that torches are worth making.
const ENDLESS_COLOR: Vec3 = Vec3::new(0.2, 0.19, 0.18);
/// What a torch in the hand adds.
const TORCH_COLOR: Vec3 = Vec3::new(0.85, 0.52, 0.22);
/// The dark begins below this much sky light. A roof or a tree is not enough.
const DUSK: f32 = 0.55;
/// The most that the light at the eye changes in a second.
const ADAPTING: f32 = 1.2;

/// The light at the eye, each part from 0 to 1. It follows a little behind.
#[derive(Resource, Default)]
pub(super) struct Exposure {
    pub sky: f32,
    pub torch: f32,
    torch_in_hand: f32,
    is_known: bool,
}

impl Exposure {
    /// From 0 in the open to 1 deep down.
    pub(super) fn darkness(&self) -> f32 {
        (1.0 - self.sky / DUSK).max(0.0)
    }

    pub(super) fn lantern(&self, mode: Mode) -> Vec3 {
        let color = if mode == Mode::Classic { CLASSIC_COLOR } else { ENDLESS_COLOR };
        self.darkness() * color + self.torch_in_hand * TORCH_COLOR
    }
}

/// Marks what is no part of a chunk, and so is lit by the light at the eye.
#[derive(Component, Default)]
#[require(Tint)]
pub(super) struct Loose;

pub(super) fn set_up(mut commands: Commands) {
    commands.own(Exposure { sky: 1.0, ..default() });
}

pub(super) fn adapt(
    (player, views, time): (Res<Player>, Res<ChunkViews>, ViewTime),
    (pack, terrain): (Res<Pack>, Res<Terrain>),
    mut exposure: ResMut<Exposure>,
) {
    let Some(light) = views.light_at(player.eye().floor().as_ivec3()) else { return };
    let step = if exposure.is_known { ADAPTING * time.delta() } else { 1.0 };
    let follow = |now: f32, level: u8| {
        (f32::from(level) / f32::from(BRIGHTEST)).clamp(now - step, now + step)
    };
    let (sky, torch) = (follow(exposure.sky, light.sky), follow(exposure.torch, light.torch));
    let is_torch_held = terrain.blocks()[pack.selected()].shape == Shape::Torch;
    let torch_in_hand = follow(exposure.torch_in_hand, u8::from(is_torch_held) * BRIGHTEST);
    *exposure = Exposure { sky, torch, torch_in_hand, is_known: true };
}
