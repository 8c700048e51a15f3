//! The rules. Maps and content count in map pixels; everything else in world units of 32 pixels.

mod blast;
mod coast;
mod commands;
mod content;
mod contour;
mod crowd;
mod fighter;
mod firing;
mod flight;
pub mod footwork;
mod girder;
mod ground;
mod jet;
mod landscape;
mod level;
pub mod lineup;
mod mask;
mod mission;
mod motion;
mod object;
mod objects;
mod opening;
mod outcome;
mod picture;
pub(super) mod report;
mod save;
mod scatter;
mod scene;
mod shot;
mod silhouette;
mod spots;
mod starts;
mod state;
mod team;
mod turn;
pub(super) mod v1;
mod weapon;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use self::motion::BuiltFor;
pub use self::{
    blast::Blow,
    commands::{Command, obey},
    content::Content,
    contour::Contour,
    fighter::{Fighter, Footing, RADIUS, Roster, Side},
    girder::Girder,
    ground::{CHUNK, Crater, Ground},
    jet::{Jet, TAKE_OFF_SPEED},
    level::{Level, Map},
    lineup::{Control, Entrant, Lineup, Options},
    mask::Mask,
    mission::Mission,
    object::{Object, ObjectKind, Objects},
    objects::place,
    outcome::{Outcome, Refusal},
    save::{Brains, Save},
    scene::Scene,
    shot::{Gait, SHOT_RADIUS, Shot},
    spots::HEADROOM,
    state::{Match, PLAYER, RIVAL, Stage},
    team::{Tally, Team},
    turn::FAREWELL_TICKS,
    weapon::{Bore, Delivery, Fragments, Fuse, Homing, Payload, Supply, Weapon},
};
use crate::base::physics;

/// One map pixel, in world units.
pub const PIXEL: f32 = 1.0 / 32.0;

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    let driving = (motion::drive, flight::drive, objects::drive).chain();
    let moving = (driving, physics::step, motion::land, objects::land, flight::advance);
    let tending = (motion::drown, objects::tend, crowd::part).chain();
    (jet::fly, moving.chain().run_if(is_astir), tending, turn::advance).chain()
}

/// Most of a turn is spent aiming, with nothing for the physics to do.
fn is_astir(
    game: Res<Match>,
    fighters: Query<(&Fighter, &BuiltFor)>,
    shots: Query<(), With<Shot>>,
    objects: Query<&Object>,
) -> bool {
    let is_moving = |(fighter, built_for): (&Fighter, &BuiltFor)| {
        fighter.is_airborne() || fighter.is_shuffling || fighter.footing != built_for.0
    };
    game.walk.is_some()
        || !shots.is_empty()
        || fighters.iter().any(is_moving)
        || objects.iter().any(|object| !object.is_resting)
}
