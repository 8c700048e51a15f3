//! Play on the table: the camera's picture lies behind the stage, which stands on the board.

mod choice;
mod guide;
mod lens;
mod screens;
mod sought;
mod standing;

use bevy::prelude::*;

pub use self::{
    choice::Choosing,
    lens::{Lens, Want},
    screens::{paint, switch_look},
    standing::Footprint,
};
use crate::client::{
    Phase,
    camera::{Passthrough, aim_camera, is_stage_shown},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Lens>()
        .configure_sets(Update, Phase::Hud.run_if(is_stage_shown).run_if(is_not_choosing))
        .add_systems(PreUpdate, (lens::receive, watch, choice::follow_board).chain())
        .add_systems(
            Update,
            (
                (lay_or_clear, choice::leave_on_back).after(Phase::Open).before(Phase::Control),
                standing::aim_eye.after(Phase::Simulate).before(Phase::View),
                screens::paint_picture
                    .in_set(Phase::Stage)
                    .before(aim_camera)
                    .run_if(resource_exists::<Passthrough>),
            ),
        )
        .add_systems(Last, lens::start_or_stop);
}

/// Exists from the first use of AR until the player leaves the game, so it outlasts a restart and
/// the step to the next level.
#[derive(Resource, Default)]
pub struct Table {
    is_on: bool,
    is_board_in_view: bool,
    /// `None` until the open level has stood on a board.
    stance: Option<standing::Stance>,
    offer: Option<choice::Offer>,
}

impl Table {
    /// In AR, or else in the plain view with AR one tap away.
    pub fn new(is_on: bool) -> Self {
        Self { is_on, ..default() }
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    /// Whether play must wait for a board.
    pub fn is_waiting(&self) -> bool {
        self.is_on && !self.is_board_in_view
    }
}

fn is_not_choosing(choosing: Option<Res<Choosing>>) -> bool {
    choosing.is_none()
}

fn watch(lens: Res<Lens>, mut table: If<ResMut<Table>>) {
    table.is_board_in_view = lens.sighted().is_some();
}

/// Keeps the camera and the see-through stage in step with the table, and with the open game.
fn lay_or_clear(
    mut commands: Commands,
    (table, footprint): (Option<Res<Table>>, Option<Res<Footprint>>),
    passthrough: Option<Res<Passthrough>>,
    mut lens: ResMut<Lens>,
) {
    if table.is_some() && footprint.is_none() {
        commands.remove_resource::<Table>();
    }
    let is_on = footprint.is_some() && table.is_some_and(|table| table.is_on);
    if is_on {
        lens.want(Want::Boards);
        commands.init_resource::<Passthrough>();
    } else if passthrough.is_some() {
        commands.remove_resource::<Passthrough>();
    }
}
