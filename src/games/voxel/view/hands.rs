//! The right hand with the best pickaxe, if any, and the selected block or torch in the left.
//!
//! They are tiny and close to the eye, inside the player's body, so that no wall can cut them.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{camera::Gait, lantern::Loose, looks::Looks};
use crate::{
    base::owned::Owned,
    client::{
        camera::Eye,
        display::Layout,
        effects::ViewTime,
        models::Models,
        paint::{Paint, shown_if},
        touch::{Device, Touches},
    },
    games::voxel::sim::{Block, Mode, Outcome, Pack, Refusal, Terrain},
};

const DISTANCE: f32 = 0.17;
/// Of the pickaxe and the arm, in half heights of the screen.
const SIZE: f32 = 0.88;
/// How much larger a hand is drawn when it is all there is to see.
const BARE: f32 = 1.3;
/// In dp. On a narrow screen the grip keeps this far from the edge, clear of the buttons.
const THUMB_ROOM: f32 = 205.0;
/// In dp above the bottom of the screen.
const HOTBAR_TOP: f32 = 60.0;
const SWING_SECONDS: f32 = 0.24;
/// The share of a swing after which the pick is furthest out.
const STRIKE: f32 = 0.3;

#[derive(Component, Default)]
pub(super) struct Fist {
    /// Falls from 1 to 0 over a swing.
    swing: f32,
    /// From 0, below the screen, to 1.
    raised: f32,
}

/// The name of the model in the fist, which is bare without one.
#[derive(Component, Default)]
pub struct Pickaxe(pub Option<String>);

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

pub(super) fn spawn(mut commands: Commands, models: Res<Models>, looks: Looks) {
    commands.spawn((Owned, Loose, Fist::default(), models.solid("fist")));
    commands.spawn((Owned, Loose, Pickaxe::default(), models.solid("haft"), Visibility::Hidden));
    commands.spawn((Owned, Loose, Arm, models.solid("arm")));
    commands.spawn((Owned, Loose, HeldBlock::default(), looks.of(Block::AIR)));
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

/// How far from the middle of the screen a hand rests.
fn across(layout: &Layout) -> f32 {
    (1.0 - 2.0 * THUMB_ROOM / layout.screen.width()).min(0.5)
}

/// One pickaxe sinks out of sight before a better one is brought up.
pub(super) fn choose_pickaxe(
    (pack, mode, terrain): (Res<Pack>, Res<Mode>, Res<Terrain>),
    (time, models): (ViewTime, Res<Models>),
    mut fist: Single<&mut Fist>,
    pickaxe: Single<(&mut Pickaxe, &mut Mesh3d, &mut Visibility)>,
) {
    let wanted = match *mode {
        Mode::Classic => Some("iron-pickaxe"),
        Mode::Creative => Some("diamond-pickaxe"),
        Mode::Gathering => pack.pickaxe().map(|best| terrain.blocks()[best].id.as_str()),
    };
    let (mut pickaxe, mut mesh, mut visibility) = pickaxe.into_inner();
    let is_new = fist.is_added();
    if pickaxe.0.as_deref() != wanted && fist.raised == 0.0 {
        pickaxe.0 = wanted.map(str::to_owned);
        *mesh = models.mesh(wanted.unwrap_or("haft"));
        *visibility = shown_if(wanted.is_some());
    }
    let rise = time.delta() * if pickaxe.0.as_deref() == wanted { 4.0 } else { -6.0 };
    fist.raised = if is_new { 1.0 } else { (fist.raised + rise).clamp(0.0, 1.0) };
}

pub(super) fn swing(
    mut outcomes: MessageReader<Outcome>,
    time: ViewTime,
    (eye, layout, gait): (Res<Eye>, Res<Layout>, Res<Gait>),
    fist: Single<(&mut Fist, &mut Transform)>,
    pickaxe: Single<(&Pickaxe, &mut Transform), Without<Fist>>,
    mut arm: Single<&mut Transform, (With<Arm>, Without<Pickaxe>, Without<Fist>)>,
) {
    let ((mut fist, mut transform), (pickaxe, mut tool)) =
        (fist.into_inner(), pickaxe.into_inner());
    fist.swing = (fist.swing - time.delta() / SWING_SECONDS).max(0.0);
    for outcome in outcomes.read() {
        let is_stroke = matches!(
            outcome,
            Outcome::Dug { .. }
                | Outcome::Struck { .. }
                | Outcome::Refused(
                    Refusal::NothingToDig | Refusal::Unbreakable(_) | Refusal::NeedsPickaxe(_)
                )
        );
        // A stroke that is still on its way out is not begun again.
        if is_stroke && fist.swing < 1.0 - STRIKE {
            fist.swing = 1.0;
        }
    }
    let out = match 1.0 - fist.swing {
        age if age < STRIKE => EaseFunction::QuadraticOut.sample_clamped(age / STRIKE),
        age => 1.0 - EaseFunction::SmoothStep.sample_clamped((age - STRIKE) / (1.0 - STRIKE)),
    };
    let breath = 0.012 * (1.6 * time.elapsed()).sin();
    // A bare fist is held higher, and has to go all the way itself.
    let (height, struck) = match pickaxe.0 {
        Some(_) => (-0.86, Vec2::new(0.25, -0.56)),
        None => (-0.56, Vec2::new(0.1, -0.24)),
    };
    let sunk = Vec2::Y * (1.0 - EaseFunction::QuadraticOut.sample_clamped(fist.raised));
    let grip = Vec2::new(across(&layout), height + breath).lerp(struck, out) + jolt(&gait) - sunk;
    let lean = Quat::from_euler(EulerRot::YXZ, 0.3 * out, -0.25 - 0.6 * out, 0.06 + 0.2 * out);
    *transform = before_eye(&eye, &layout, grip, lean * Quat::from_rotation_y(1.95), SIZE);
    *tool = *transform;
    **arm = before_eye(&eye, &layout, grip, Quat::from_euler(EulerRot::XYZ, -0.6, 0.0, 0.45), SIZE);
    if pickaxe.0.is_none() {
        transform.rotation = arm.rotation;
        (transform.scale, arm.scale) = (BARE * transform.scale, BARE * arm.scale);
    }
}

pub(super) fn hold_block(
    mut outcomes: MessageReader<Outcome>,
    time: ViewTime,
    (eye, layout, gait): (Res<Eye>, Res<Layout>, Res<Gait>),
    (pack, looks, touches): (Res<Pack>, Looks, Res<Touches>),
    held: Single<(
        &mut HeldBlock,
        (&mut Mesh3d, &mut MeshMaterial3d<Paint>),
        &mut Transform,
        &mut Visibility,
    )>,
) {
    let (mut held, (mut mesh, mut paint), mut transform, mut visibility) = held.into_inner();
    held.thrust = (held.thrust - time.delta() / SWING_SECONDS).max(0.0);
    if outcomes.read().filter(|outcome| matches!(outcome, Outcome::Placed { .. })).count() > 0 {
        held.thrust = 1.0;
    }
    // One block sinks out of sight before the next is brought up.
    if held.raised == 0.0 && held.block != pack.selected() {
        held.block = pack.selected();
        (*mesh, *paint) = looks.of(held.block);
    }
    let is_wanted =
        held.block == pack.selected() && held.block != Block::AIR && pack.count(held.block) > 0;
    held.raised =
        (held.raised + time.delta() * if is_wanted { 6.0 } else { -10.0 }).clamp(0.0, 1.0);
    visibility.set_if_neq(if held.raised > 0.0 {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });

    let (out, raised) =
        ((PI * held.thrust.powi(2)).sin(), EaseFunction::QuadraticOut.sample_clamped(held.raised));
    let (rest, size) = match touches.device {
        Device::Desktop => (Vec2::new(-0.68, -0.8), 0.44),
        // Clear of the thumb, and looking out over the hotbar.
        _ => {
            let height = 2.0 * HOTBAR_TOP / layout.screen.height() - 1.0;
            (Vec2::new(-across(&layout).min(0.32), height), 0.27)
        }
    };
    let size = if looks.is_torch(held.block) { 0.46 } else { size };
    let place = rest - Vec2::Y * 0.8 * (1.0 - raised)
        + Vec2::new(0.14, 0.12) * out
        + jolt(&gait) * Vec2::new(-1.0, 1.0);
    let turn = Quat::from_euler(EulerRot::XYZ, 0.05 - 0.5 * out, -0.1, 0.0);
    *transform = before_eye(&eye, &layout, place, turn, size);
}
