//! The rules. Maps and content count in map pixels; everything else in world units of 32 pixels.

mod blast;
mod commands;
mod content;
mod contour;
mod fighter;
pub mod footwork;
mod girder;
mod ground;
mod landscape;
mod level;
pub mod lineup;
mod mask;
mod motion;
mod outcome;
mod picture;
mod save;
mod scene;
mod shot;
mod starts;
mod state;
mod turn;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use self::motion::BuiltFor;
pub use self::{
    blast::Blow,
    commands::{Command, obey},
    content::{Content, Delivery, Fuse, Skill, Weapon},
    contour::Contour,
    fighter::{Fighter, Footing, RADIUS, Roster, Side},
    girder::Girder,
    ground::{CHUNK, Crater, Ground},
    level::{Level, Map},
    lineup::{Control, Entrant, Lineup, Options},
    mask::Mask,
    outcome::{Outcome, Refusal},
    save::Save,
    scene::Scene,
    shot::{SHOT_RADIUS, Shot},
    state::{Match, PLAYER, RIVAL, Stage},
    turn::FAREWELL_TICKS,
};
use crate::base::physics;

/// One map pixel, in world units.
pub const PIXEL: f32 = 1.0 / 32.0;

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    let moving = (motion::drive, shot::blow_along, physics::step, motion::land, shot::fly);
    (moving.chain().run_if(is_astir), motion::drown, turn::advance).chain()
}

/// Most of a turn is spent aiming, with nothing for the physics to do.
fn is_astir(
    game: Res<Match>,
    fighters: Query<(&Fighter, &BuiltFor)>,
    shots: Query<(), With<Shot>>,
) -> bool {
    let is_moving = |(fighter, built_for): (&Fighter, &BuiltFor)| {
        fighter.is_airborne() || fighter.footing != built_for.0
    };
    game.walk.is_some() || !shots.is_empty() || fighters.iter().any(is_moving)
}
