//! The floating origin. A 32-bit float is too coarse far from zero, so the scene travels along.

use bevy::{math::DVec3, prelude::*};

use super::lantern::Loose;
use crate::{
    base::owned::Own,
    games::voxel::sim::{CHUNK, Player},
};

/// The origin is a multiple of this, and moves when the player is further from it. A pattern that
/// repeats within it, such as that of the clouds, does not jump then.
pub(super) const STRIDE: i32 = 32 * CHUNK;

/// The cell of the world whose least corner is the zero of all transforms.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin(pub IVec3);

impl Origin {
    fn near(cell: IVec3) -> Self {
        Self(((cell + STRIDE / 2).div_euclid(IVec3::splat(STRIDE)) * STRIDE).with_y(0))
    }

    /// Where a point of the world is in the scene.
    pub fn place(self, point: DVec3) -> Vec3 {
        (point - self.0.as_dvec3()).as_vec3()
    }

    pub fn middle_of(self, cell: IVec3) -> Vec3 {
        (cell - self.0).as_vec3() + 0.5
    }

    /// The cell of the world at a place in the scene.
    pub fn cell_at(self, place: Vec3) -> IVec3 {
        place.floor().as_ivec3() + self.0
    }
}

/// Marks what stands still in the world, and so moves in the scene when the origin does.
#[derive(Component, Default)]
pub(super) struct Anchored;

pub(super) fn set_up(mut commands: Commands, player: Res<Player>) {
    commands.own(Origin::near(player.cell()));
}

pub(super) fn follow(
    player: Res<Player>,
    mut origin: ResMut<Origin>,
    mut placed: Query<&mut Transform, (Or<(With<Anchored>, With<Loose>)>, Without<ChildOf>)>,
) {
    if player.cell().xz().chebyshev_distance(origin.0.xz()) > STRIDE as u32 {
        let old = std::mem::replace(&mut *origin, Origin::near(player.cell()));
        for mut transform in &mut placed {
            transform.translation += (old.0 - origin.0).as_vec3();
        }
    }
}
