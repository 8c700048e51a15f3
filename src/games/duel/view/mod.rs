//! The picture and the sound: a thick slice of land in the sea, and the characters on it.

mod acting;
mod backdrop;
mod billows;
mod camera;
mod effects;
mod feelings;
mod ghosts;
mod girders;
mod kinds;
mod limbs;
mod missiles;
mod objects;
mod ornaments;
mod plane;
mod puppet;
mod reactions;
mod remarks;
mod rim;
mod sea;
mod terrain;
mod theme;
mod weather;

use bevy::prelude::*;

pub use self::{
    camera::Director,
    feelings::Feeling,
    kinds::{kind_color, team_color},
    puppet::Puppet,
    remarks::Occasion,
    terrain::ChunkView,
};
use super::ID;
use crate::{
    base::session::OnOpen,
    client::{AddPlaySystems, Phase, camera::aim_camera},
};

pub(super) fn plugin(app: &mut App) {
    let scenery =
        (backdrop::set_up, weather::set_up, sea::set_up, ornaments::set_up, terrain::set_up);
    app.add_systems(
        OnOpen(ID),
        (theme::set_up, scenery, puppet::set_up, billows::set_up, camera::set_up).chain(),
    )
    .add_play_systems(
        ID,
        Phase::View,
        (
            (effects::show, sea::swell, backdrop::drift, weather::blow),
            (
                reactions::stir_fighters,
                reactions::show_wounds,
                acting::feel,
                acting::rumble,
                remarks::speak,
                limbs::pose,
            )
                .chain(),
            (plane::call, plane::fly, missiles::dress, missiles::animate, missiles::wind_up)
                .chain(),
            (objects::dress, objects::animate).chain(),
            (billows::roll, ghosts::summon, ghosts::raise, camera::direct),
        ),
    )
    .add_play_systems(ID, Phase::Stage, terrain::rebuild.after(aim_camera));
}

/// A number from 0 to 1 that looks random, but is the same whenever it is asked for.
fn scatter(a: i32, b: i32) -> f32 {
    // Neighbouring seeds begin alike, so the first number only seeds the second.
    fastrand::Rng::with_seed((a as u64) << 32 ^ b as u32 as u64).fork().f32()
}
