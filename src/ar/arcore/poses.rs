//! From ARCore's world, in metres and as the sensor lies, to the upright camera in board space.

use std::f32::consts::FRAC_PI_2;

use bevy::math::{Isometry3d, Quat, Vec2, Vec3, Vec3A, Vec3Swizzles};

/// How far from its centre, in widths, the camera may aim at a board that ARCore only remembers.
const REMEMBERED_REACH: f32 = 1.0;

/// A board that ARCore has placed in its world. Its axes are already those of board space.
pub(super) struct Placed {
    pub index: usize,
    pub centre: Isometry3d,
    pub width: f32,
    /// Recognised in this very picture, and not only assumed to lie where it did.
    pub is_seen: bool,
}

pub(super) fn from_raw([qx, qy, qz, qw, x, y, z]: [f32; 7]) -> Isometry3d {
    Isometry3d::new(Vec3::new(x, y, z), Quat::from_xyzw(qx, qy, qz, qw))
}

/// The clockwise quarter turns that set a picture upright, from where the screen's right is in it.
pub(super) fn turns_to_upright(right: Vec2) -> u8 {
    match (right.x.abs() >= right.y.abs(), right.x >= 0.0, right.y < 0.0) {
        (true, true, _) => 0,
        (false, _, true) => 1,
        (true, false, _) => 2,
        (false, _, false) => 3,
    }
}

/// The camera that goes with the sensor's picture once that is turned clockwise.
pub(super) fn upright(sensor: Isometry3d, turns: u8) -> Isometry3d {
    sensor * Isometry3d::from_rotation(Quat::from_rotation_z(f32::from(turns) * FRAC_PI_2))
}

/// The board to play on, and the camera in its space.
///
/// A board in sight beats a remembered one, and the followed one beats the rest. Only that one is
/// remembered, and only while the camera aims at it: play goes on under a hand or from close by,
/// and pauses when the player looks away.
pub(super) fn choose(
    camera: Isometry3d,
    boards: &[Placed],
    followed: Option<usize>,
) -> Option<(usize, Isometry3d)> {
    let usable = boards.iter().filter_map(|board| {
        let mut pose = board.centre.inverse_mul(camera);
        pose.translation /= board.width;
        let is_sound = board.width > 0.0 && pose.translation.is_finite();
        let is_followed = followed == Some(board.index);
        (is_sound && (board.is_seen || is_followed && aims_at_board(pose)))
            .then_some(((board.is_seen, is_followed), (board.index, pose)))
    });
    usable.max_by_key(|(rank, _)| *rank).map(|(_, choice)| choice)
}

fn aims_at_board(camera: Isometry3d) -> bool {
    let (from, along) = (camera.translation, camera.rotation * Vec3A::NEG_Z);
    let aim = from - along * (from.y / along.y);
    from.y > 0.0 && along.y < 0.0 && aim.xz().length() <= REMEMBERED_REACH
}
