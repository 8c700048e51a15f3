//! The rules: the country, the trucks on it, and the career of the player's.

mod career;
mod catalog;
mod checks;
mod commands;
mod dispatch;
mod driver;
mod field;
mod forecourt;
mod ground;
mod job;
mod land;
mod level;
mod network;
mod placing;
mod rivals;
mod roadside;
mod roadworks;
mod route;
mod save;
mod scenery;
mod settlement;
mod vehicle;

use bevy::prelude::*;

pub(super) use self::commands::apply;
pub use self::{
    career::{Career, Ending, Job, Load, Receipt, money_text},
    catalog::{Catalog, Fragility},
    commands::{Command, Outcome, Refusal},
    dispatch::{COUNTDOWN_SECONDS, LONGEST_JOB_SECONDS},
    driver::{Driver, Sighting, Temper},
    field::CELL,
    forecourt::{FORECOURT, Service, ServiceKind},
    land::{Cover, Land, PAVING, WATER_LEVEL},
    level::{Level, RoadKind},
    network::{Lane, Network, Road, YARD_RADIUS},
    rivals::Rival,
    route::{Route, Turn},
    save::Save,
    scenery::{Prop, Scenery, Sign},
    vehicle::{Controls, Gear, OwnTruck, Player, Side, Truck, TruckKind, TruckState, facing},
};
use crate::base::{clock::Tick, physics};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Tick(super::ID),
        (
            rivals::drive,
            job::hold_at_depots,
            ground::follow_closures,
            vehicle::drive,
            physics::step,
            vehicle::feel,
            route::follow,
            rivals::arrive,
            job::count_metres,
            job::suffer_knocks,
            job::run,
            dispatch::find_depot,
        )
            .chain(),
    );
}
