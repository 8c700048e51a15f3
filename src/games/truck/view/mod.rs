//! What the player sees and hears of the road.

mod backdrop;
mod camera;
mod chunks;
mod daylight;
mod feedback;
mod guide;
mod hearing;
mod lamps;
mod loads;
mod looks;
mod paintshop;
mod roads;
mod running;
mod shadows;
mod signs;
mod terrain;
mod trucks;

use bevy::prelude::*;

pub use self::{camera::Viewpoint, looks::Looks};
use super::ID;
use crate::{
    base::session::OnOpen,
    client::{AddPlaySystems, Phase, models::Model},
};

/// Nothing further away than this shows through the haze.
const SIGHT: f32 = 460.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnOpen(ID),
        (
            daylight::open,
            looks::open,
            paintshop::open,
            backdrop::open,
            camera::open,
            chunks::open,
            hearing::open,
            guide::open,
        )
            .chain(),
    )
    .add_play_systems(
        ID,
        Phase::View,
        (
            daylight::pass,
            trucks::dress,
            camera::follow,
            (loads::show, trucks::simplify, trucks::move_parts, shadows::cast).chain(),
            (lamps::switch, lamps::throw_light).chain(),
            backdrop::follow,
            chunks::stream,
            chunks::turn_sails,
            guide::lay_arrows,
            guide::point_turn,
            guide::mark_yard,
            guide::hang_banner,
            feedback::answer,
            (hearing::rev, hearing::own_truck, hearing::traffic).chain(),
            running::puff,
        ),
    );
}

/// Adds a quad that shows from above, whichever way round its corners run.
fn lay(model: &mut Model, mut corners: [Vec3; 4], color: LinearRgba) {
    if (corners[2] - corners[0]).cross(corners[3] - corners[1]).y < 0.0 {
        corners.reverse();
    }
    model.quad(corners, color);
}
