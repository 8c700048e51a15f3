//! The diorama, and everything that moves on it.

mod camera;
mod castle;
mod cliffs;
mod detail;
mod diorama;
mod enemies;
mod feedback;
mod free_cells;
mod gait;
mod life;
mod looks;
mod patches;
mod powers;
mod routes;
mod shadows;
mod shots;
mod show;
mod site;
mod surroundings;
mod terrain;
mod towers;
mod tray;
mod water;

use bevy::prelude::*;

pub(super) use self::enemies::{Figure, top_of};
pub use self::{camera::frame_board, diorama::Diorama, looks::Looks, routes::Routes};
use super::{ID, sim::Board};
use crate::{
    base::{owned::Own, session::OnOpen},
    client::{AddPlaySystems, Phase},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Looks::load().unwrap_or_else(|fault| {
        error!("{fault}");
        Looks::default()
    }));
    add_diorama(app, ID);
    let set_up = (
        copy_board,
        detail::set_up,
        shadows::set_up,
        free_cells::set_up,
        site::set_up,
        shots::set_up,
    );
    app.add_systems(OnOpen(ID), set_up.chain()).add_play_systems(
        ID,
        Phase::View,
        (
            camera::frame_battle,
            routes::follow_battle,
            (castle::animate, castle::show_losses, castle::puff),
            (enemies::enter, detail::choose, enemies::dress, enemies::react, enemies::animate)
                .chain(),
            (
                shadows::follow_towers,
                towers::dress,
                towers::dress_rubble,
                towers::aim,
                towers::animate,
                towers::spin,
            ),
            (shots::dress, shots::fly, shots::strike_lightning, shots::fade_lightning),
            (free_cells::light, site::place_ghost, site::place_range),
            (feedback::answer_building, feedback::answer_fighting, feedback::answer_waves),
            (powers::answer, powers::announce_bosses, powers::raise_remedies),
        )
            .chain(),
    );
}

/// Shows the [`Diorama`] that this game owns, with arrows along its [`Routes`].
pub(super) fn add_diorama(app: &mut App, game: &'static str) {
    let own_routes = |mut commands: Commands| commands.own(Routes::default());
    app.add_systems(OnOpen(game), (camera::set_up, own_routes)).add_play_systems(
        game,
        Phase::View,
        (
            diorama::build.run_if(diorama::is_outdated),
            routes::lay,
            (routes::march, terrain::turn_sails, life::roam, water::shimmer),
        ),
    );
}

fn copy_board(mut commands: Commands, board: Res<Board>) {
    let (look, style) = (board.level.look, board.level.style);
    let diorama = Diorama { look, style, tiles: board.tiles.clone() };
    commands.own(tray::footprint(&diorama));
    commands.own(diorama);
}

/// The turn that makes a model, whose front is +Z, face this way.
fn facing(direction: Vec3) -> Quat {
    Quat::from_rotation_y(direction.x.atan2(direction.z))
}

fn between(dice: &mut fastrand::Rng, least: f32, most: f32) -> f32 {
    least.lerp(most, dice.f32())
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
