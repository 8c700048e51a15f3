//! The order of a frame.

use bevy::{ecs::system::ScheduleSystem, prelude::*};

use crate::base::{
    clock::Clock,
    game::Pilot,
    pose::Pose,
    session::{self, Session, is_open},
};

/// The steps of `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The shell opens and closes games and panels.
    Open,
    /// A game turns fingers and keys into commands. Skipped under a menu and while a bot plays.
    Control,
    /// Commands apply and ticks run.
    Simulate,
    /// A game reads its state and outcomes, and moves models and the camera's aim.
    View,
    /// Cameras and effects move, and the 3D picture is laid down.
    Stage,
    /// A game paints its interface. Its buttons' commands apply in the next frame.
    Hud,
    /// The shell paints over it.
    Shell,
}

pub(super) fn plugin(app: &mut App) {
    use Phase::*;
    app.configure_sets(Update, (Open, Control, Simulate, View, Stage, Hud, Shell).chain())
        .configure_sets(Update, Control.run_if(player_has_control))
        .add_systems(
            Update,
            (simulate, follow_poses).chain().in_set(Simulate).run_if(resource_exists::<Session>),
        );
}

pub trait AddPlaySystems {
    /// Adds systems that run in their given order, and only while the game with this id is open.
    /// A nested tuple needs a `chain` of its own.
    fn add_play_systems<M>(
        &mut self,
        game: &'static str,
        phase: Phase,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddPlaySystems for App {
    fn add_play_systems<M>(
        &mut self,
        game: &'static str,
        phase: Phase,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_systems(Update, systems.chain().in_set(phase).run_if(is_open(game)))
    }
}

fn player_has_control(clock: Res<Clock>, pilot: Option<Res<Pilot>>) -> bool {
    !clock.held && pilot.is_none()
}

fn simulate(world: &mut World) {
    session::advance(world, world.resource::<Time>().delta());
}

/// Leaves the scale to the view.
fn follow_poses(clock: Res<Clock>, mut posed: Query<(&Pose, &mut Transform)>) {
    for (pose, mut transform) in &mut posed {
        let (translation, rotation) = pose.blended(clock.blend());
        transform.set_if_neq(Transform { translation, rotation, scale: transform.scale });
    }
}
