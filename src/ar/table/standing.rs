//! Stands the level on the board, by putting the eye where the camera is.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{Lens, Table, lens::Sighted};
use crate::{
    ar::feed::View,
    client::{
        camera::{Eye, Passthrough},
        display::{Layout, Loading},
        ui::{Rect, vec2},
    },
};

/// The share of the board that the level may take: the paper shows all round it.
const COVER: f32 = 0.92;
/// The level lies across the board only if that makes it this much larger.
const WORTH_TURNING: f32 = 1.15;
const RISE_SECONDS: f32 = 0.55;
/// Its size as it begins to rise.
const SEED_SIZE: f32 = 0.45;
const FADE_SECONDS: f32 = 0.15;

/// What the open game's scene stands on, in its own units. A game that owns one can be played in AR.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Footprint {
    /// The middle of its underside.
    pub middle: Vec3,
    /// Along X and Z.
    pub size: Vec2,
}

impl Footprint {
    /// How many of its units span a board of this shape, when it lies along it and across it.
    fn spans(&self, shape: f32) -> [f32; 2] {
        [self.size, self.size.yx()].map(|size| size.x.max(size.y / shape) / COVER)
    }
}

/// How the level stands on one board.
pub(super) struct Stance {
    pub board: String,
    /// From the board's axes to the level's.
    turn: Quat,
    span: f32,
    seconds: f32,
}

impl Stance {
    fn new(board: String, shape: f32, footprint: &Footprint, camera: Isometry3d) -> Self {
        let [along, across] = footprint.spans(shape);
        let (angle, span) = match across * WORTH_TURNING < along {
            // Of the two ways across, the one that faces the player.
            true => (FRAC_PI_2.copysign((camera.rotation * Vec3::X).z), across),
            false => (0.0, along),
        };
        Self { board, turn: Quat::from_rotation_y(angle), span, seconds: 0.0 }
    }

    /// The level grows out of the paper as the eye comes nearer to its foot.
    fn eye(&self, footprint: &Footprint, camera: Isometry3d) -> Transform {
        let risen = EaseFunction::BackOut.sample_clamped(self.seconds / RISE_SECONDS);
        let from_foot = Vec3::from(camera.translation) * self.span / SEED_SIZE.lerp(1.0, risen);
        Transform::from_translation(footprint.middle + self.turn * from_foot)
            .with_rotation(self.turn * camera.rotation)
    }
}

/// Where the picture lies, and the focal length in dp. The picture covers the screen with square
/// pixels and its optical axis in the middle, so the stage's own projection fits it.
pub(super) fn lay_picture(view: &View, screen: Rect) -> (Rect, f32) {
    let lens = &view.intrinsics;
    let focal = vec2(lens.fx, lens.fy);
    let size = vec2(view.picture.width() as f32, view.picture.height() as f32) / focal;
    let before = vec2(lens.cx + 0.5, lens.cy + 0.5) / focal;
    let focal_length = (0.5 * screen.size() / before.min(size - before)).max_elem();
    let corner = screen.center() - before * focal_length;
    (Rect::from_min_size(corner, size * focal_length), focal_length)
}

pub(super) fn aim_eye(
    (time, layout, lens): (Res<Time>, Res<Layout>, Res<Lens>),
    (footprint, loading): (If<Res<Footprint>>, Option<Res<Loading>>),
    (mut table, mut passthrough): (If<ResMut<Table>>, If<ResMut<Passthrough>>),
    mut eye: ResMut<Eye>,
) {
    if loading.is_some() {
        table.stance = None;
    }
    let sighted = lens.sighted().filter(|_| loading.is_none());
    let Some(Sighted { board, shape, camera, view }) = sighted else {
        passthrough.opacity = None;
        return;
    };
    table.stance.take_if(|stance| stance.board != board.id);
    let stance = table
        .stance
        .get_or_insert_with(|| Stance::new(board.id.clone(), shape, &footprint, camera));
    stance.seconds += time.delta_secs();
    eye.transform = stance.eye(&footprint, camera);
    let (_, focal_length) = lay_picture(view, layout.screen);
    eye.field_of_view = 2.0 * (0.5 * layout.screen.height() / focal_length).atan();
    let opacity = passthrough.opacity.unwrap_or(0.0) + time.delta_secs() / FADE_SECONDS;
    passthrough.opacity = Some(opacity.min(1.0));
}
