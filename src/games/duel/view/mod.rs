//! The picture and the sound: a thick slice of seaside, and the characters on it.

mod acting;
mod backdrop;
mod billows;
mod camera;
mod effects;
mod ghosts;
mod kinds;
mod limbs;
mod missiles;
mod ornaments;
mod puppet;
mod reactions;
mod sea;
mod terrain;
mod theme;
mod weather;

use bevy::prelude::*;

pub use self::{
    camera::Director,
    kinds::{kind_color, team_color},
    puppet::Puppet,
};
use super::ID;
use crate::{
    base::session::OnOpen,
    client::{
        AddPlaySystems, Phase,
        ui::{
            Color32,
            theme::{CORAL, SKY},
        },
    },
};

/// By team.
pub(super) const TEAM_COLORS: [Color32; 2] = [CORAL, SKY];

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
            effects::show,
            reactions::stir_fighters,
            terrain::rebuild,
            sea::swell,
            backdrop::drift,
            weather::blow,
            acting::feel,
            limbs::pose,
            missiles::dress,
            missiles::animate,
            billows::roll,
            ghosts::summon,
            ghosts::raise,
            camera::direct,
        ),
    );
}

/// A number from 0 to 1 that looks random, but is the same whenever it is asked for.
fn scatter(a: i32, b: i32) -> f32 {
    fastrand::Rng::with_seed((a as u64) << 32 ^ b as u32 as u64).f32()
}
