//! The meadow diorama, and everything that moves on it.

mod camera;
mod enemies;
mod feedback;
mod guides;
mod patches;
mod shots;
mod surroundings;
mod terrain;
mod towers;

use bevy::prelude::*;

pub(super) use self::enemies::{Figure, top_of};
use super::ID;
use crate::{
    base::session::OnOpen,
    client::{AddPlaySystems, Phase},
};

pub(super) fn plugin(app: &mut App) {
    let set_up =
        (camera::set_up, terrain::set_up, surroundings::set_up, guides::set_up, shots::set_up);
    app.add_systems(OnOpen(ID), set_up.chain()).add_play_systems(
        ID,
        Phase::View,
        (
            camera::frame_board,
            (terrain::turn_sails, surroundings::flutter),
            (enemies::dress, enemies::flinch, enemies::animate),
            (towers::dress, towers::dress_rubble, towers::aim, towers::animate),
            (shots::dress, shots::fly, shots::strike_lightning, shots::fade_lightning),
            (
                guides::light_free_cells,
                guides::place_ghost,
                guides::place_range,
                guides::lay_routes,
                guides::march,
            ),
            (feedback::answer_building, feedback::answer_fighting, feedback::answer_waves),
        )
            .chain(),
    );
}

/// The turn that makes a model, whose front is +Z, face this way.
fn facing(direction: Vec3) -> Quat {
    Quat::from_rotation_y(direction.x.atan2(direction.z))
}

fn between(dice: &mut fastrand::Rng, least: f32, most: f32) -> f32 {
    least + (most - least) * dice.f32()
}

/// Stands scenery at a point, turned and sized by chance.
fn scattered(dice: &mut fastrand::Rng, at: Vec3, size: f32) -> Transform {
    let rotation = Quat::from_rotation_y(between(dice, 0.0, std::f32::consts::TAU));
    Transform { translation: at, rotation, scale: Vec3::splat(size * between(dice, 0.85, 1.15)) }
}

/// Brighter or darker, and just as opaque.
fn lit(color: LinearRgba, brightness: f32) -> LinearRgba {
    (color * brightness).with_alpha(color.alpha)
}
