//! The pickaxe in the right hand and, where no thumb covers it, the selected block in the left.
//!
//! They are tiny and close to the eye, inside the player's body, so that no wall can cut them.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    camera::Gait,
    lantern::Loose,
    surface::{Cubes, Surface},
};
use crate::{
    base::owned::Owned,
    client::{
        camera::Eye,
        display::Layout,
        effects::ViewTime,
        models::Models,
        touch::{Device, Touches},
    },
    games::voxel::sim::{Block, Outcome, Pack, Refusal},
};

const DISTANCE: f32 = 0.17;
/// Of the pickaxe and the arm, in half heights of the screen.
const SIZE: f32 = 0.88;
/// In dp. On a narrow screen the grip keeps this far from the edge, clear of the buttons.
const THUMB_ROOM: f32 = 205.0;
const SWING_SECONDS: f32 = 0.24;
/// The share of a swing after which the pick is furthest out.
const STRIKE: f32 = 0.3;

#[derive(Component, Default)]
pub(super) struct Pickaxe {
    /// Falls from 1 to 0 over a swing.
    swing: f32,
}

#[derive(Component)]
pub(super) struct Arm;

#[derive(Component, Default)]
pub(super) struct HeldBlock {
    block: Block,
    /// From 0, below the screen, to 1.
    raised: f32,
    /// Falls from 1 to 0 after placing.
    thrust: f32,
}

pub(super) fn spawn(
    mut commands: Commands,
    models: Res<Models>,
    cubes: Res<Cubes>,
    surface: Res<Surface>,
) {
    commands.spawn((Owned, Loose, Pickaxe::default(), models.solid("pickaxe-in-hand")));
    commands.spawn((Owned, Loose, Arm, models.solid("arm")));
    commands.spawn((
        Owned,
        Loose,
        HeldBlock::default(),
        cubes.of(Block::AIR),
        surface.paint.clone(),
    ));
}

/// A place before the eye. `on_screen` runs from -1 to 1, and `size` is in half heights of the screen.
fn before_eye(eye: &Eye, layout: &Layout, on_screen: Vec2, rotation: Quat, size: f32) -> Transform {
    let half_height = DISTANCE * (eye.field_of_view / 2.0).tan();
    let translation =
        (on_screen * Vec2::new(layout.screen.aspect_ratio(), 1.0) * half_height).extend(-DISTANCE);
    eye.transform * Transform { translation, rotation, scale: Vec3::splat(size * half_height) }
}

fn jolt(gait: &Gait) -> Vec2 {
    gait.sway() * Vec2::new(0.02, 0.06) - Vec2::Y * gait.dip
}

pub(super) fn swing(
    mut outcomes: MessageReader<Outcome>,
    time: ViewTime,
    (eye, layout, gait): (Res<Eye>, Res<Layout>, Res<Gait>),
    pickaxe: Single<(&mut Pickaxe, &mut Transform)>,
    mut arm: Single<&mut Transform, (With<Arm>, Without<Pickaxe>)>,
) {
    let (mut pickaxe, mut transform) = pickaxe.into_inner();
    pickaxe.swing = (pickaxe.swing - time.delta() / SWING_SECONDS).max(0.0);
    for outcome in outcomes.read() {
        if matches!(
            outcome,
            Outcome::Dug { .. } | Outcome::Refused(Refusal::NothingToDig | Refusal::Unbreakable(_))
        ) {
            pickaxe.swing = 1.0;
        }
    }
    let out = match 1.0 - pickaxe.swing {
        age if age < STRIKE => EaseFunction::QuadraticOut.sample_clamped(age / STRIKE),
        age => 1.0 - EaseFunction::SmoothStep.sample_clamped((age - STRIKE) / (1.0 - STRIKE)),
    };
    let breath = 0.012 * (1.6 * time.elapsed()).sin();
    let across = (1.0 - 2.0 * THUMB_ROOM / layout.screen.width()).min(0.5);
    let grip = Vec2::new(across, -0.86 + breath).lerp(Vec2::new(0.25, -0.56), out) + jolt(&gait);
    let lean = Quat::from_euler(EulerRot::YXZ, 0.3 * out, -0.25 - 0.6 * out, 0.06 + 0.2 * out);
    *transform = before_eye(&eye, &layout, grip, lean * Quat::from_rotation_y(1.95), SIZE);
    **arm = before_eye(&eye, &layout, grip, Quat::from_euler(EulerRot::XYZ, -0.6, 0.0, 0.45), SIZE);
}

pub(super) fn hold_block(
    mut outcomes: MessageReader<Outcome>,
    time: ViewTime,
    (eye, layout, gait): (Res<Eye>, Res<Layout>, Res<Gait>),
    (pack, cubes, touches): (Res<Pack>, Res<Cubes>, Res<Touches>),
    held: Single<(&mut HeldBlock, &mut Mesh3d, &mut Transform, &mut Visibility)>,
) {
    let (mut held, mut mesh, mut transform, mut visibility) = held.into_inner();
    held.thrust = (held.thrust - time.delta() / SWING_SECONDS).max(0.0);
    if outcomes.read().filter(|outcome| matches!(outcome, Outcome::Placed { .. })).count() > 0 {
        held.thrust = 1.0;
    }
    // One block sinks out of sight before the next is brought up.
    if held.raised == 0.0 && held.block != pack.selected() {
        (held.block, *mesh) = (pack.selected(), cubes.of(pack.selected()));
    }
    let is_wanted = held.block == pack.selected()
        && pack.count(held.block) > 0
        && touches.device == Device::Desktop;
    held.raised =
        (held.raised + time.delta() * if is_wanted { 6.0 } else { -10.0 }).clamp(0.0, 1.0);
    visibility.set_if_neq(if held.raised > 0.0 {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });

    let (out, raised) =
        ((PI * held.thrust.powi(2)).sin(), EaseFunction::QuadraticOut.sample_clamped(held.raised));
    let place = Vec2::new(-0.68, -1.6 + 0.8 * raised)
        + Vec2::new(0.14, 0.12) * out
        + jolt(&gait) * Vec2::new(-1.0, 1.0);
    let turn = Quat::from_euler(EulerRot::XYZ, 0.05 - 0.5 * out, -0.1, 0.0);
    *transform = before_eye(&eye, &layout, place, turn, 0.44);
}
