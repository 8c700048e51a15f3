//! The meadow diorama, and everything that moves on it.

mod butterflies;
mod camera;
mod castle;
mod cliffs;
mod enemies;
mod feedback;
mod free_cells;
mod patches;
mod routes;
mod shadows;
mod shots;
mod show;
mod site;
mod surroundings;
mod terrain;
mod towers;
mod water;

use bevy::prelude::*;

pub(super) use self::enemies::{Figure, top_of};
use super::ID;
use crate::{
    base::session::OnOpen,
    client::{AddPlaySystems, Phase},
};

pub(super) fn plugin(app: &mut App) {
    let set_up = (
        camera::set_up,
        terrain::set_up,
        surroundings::set_up,
        butterflies::set_up,
        castle::set_up,
        shadows::set_up,
        water::set_up,
        free_cells::set_up,
        site::set_up,
        routes::set_up,
        shots::set_up,
    );
    app.add_systems(OnOpen(ID), set_up.chain()).add_play_systems(
        ID,
        Phase::View,
        (
            camera::frame_board,
            (terrain::turn_sails, butterflies::flutter, water::shimmer),
            (castle::animate, castle::puff),
            (enemies::dress, enemies::flinch, enemies::animate),
            (
                shadows::follow_towers,
                towers::dress,
                towers::dress_rubble,
                towers::aim,
                towers::animate,
            ),
            (shots::dress, shots::fly, shots::strike_lightning, shots::fade_lightning),
            (free_cells::light, site::place_ghost, site::place_range, routes::lay, routes::march),
            (feedback::answer_building, feedback::answer_fighting, feedback::answer_waves),
        )
            .chain(),
    );
}

/// The turn that makes a model, whose front is +Z, face this way.
fn facing(direction: Vec3) -> Quat {
    Quat::from_rotation_y(direction.x.atan2(direction.z))
}

fn shown(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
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
