//! The rules: the country, the trucks on it, and the career of the player's.

mod career;
mod catalog;
mod checks;
mod closures;
mod commands;
mod dispatch;
mod field;
mod forecourt;
mod grid;
mod ground;
mod job;
mod land;
mod level;
mod market;
mod network;
mod placing;
mod prices;
mod report;
mod rivals;
mod road;
mod roadside;
mod roadworks;
mod route;
mod save;
mod scenery;
mod services;
mod settlement;
mod traffic;
mod upkeep;
pub(super) mod v1;
mod vehicle;
mod vetting;

use bevy::prelude::*;

pub(super) use self::commands::apply;
pub use self::{
    career::{Career, Ending, Job, Load, Receipt},
    catalog::{Catalog, Fragility},
    commands::{Command, Outcome, Refusal},
    dispatch::{COUNTDOWN_SECONDS, LONGEST_JOB_SECONDS},
    field::CELL,
    forecourt::{FORECOURT, Service, ServiceKind},
    land::{Cover, Land, PAVING, WATER_LEVEL},
    level::{Level, RoadKind},
    market::Market,
    network::Network,
    prices::{Purchase, Quote},
    report::money_text,
    rivals::Rival,
    road::{Lane, Road, YARD_RADIUS},
    route::{Route, Turn},
    save::Save,
    scenery::{Prop, Scenery, Sign},
    traffic::{Motorist, NEAR, Traffic},
    upkeep::{Part, Upgrades},
    vehicle::{Controls, Gear, OwnTruck, Player, Side, Truck, TruckKind, TruckState, facing},
};
use crate::base::{clock::Tick, physics};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Tick(super::ID),
        (
            traffic::systems(),
            ground::follow_closures,
            (job::hold_at_depots, upkeep::tune).chain(),
            vehicle::drive,
            physics::step,
            vehicle::feel,
            route::follow,
            rivals::deliver.run_if(rivals::is_any_delivering),
            (job::keep_log, upkeep::burn_fuel, upkeep::suffer_knocks).chain(),
            (job::run, grid::release).chain(),
            (dispatch::find_depot, services::find).chain(),
        )
            .chain(),
    );
}
