//! The upgrade from version 1 of the save. All that a save has gained since has a default, so the
//! current types read it; this puts true values in place of those that mean nothing.

use super::{Catalog, Market, Save};
use crate::base::fault::Fault;

/// The career goes on as it stood, in a whole truck with a full tank, in the morning.
pub fn upgraded(mut save: Save) -> Result<Save, Fault> {
    let (catalog, career) = (Catalog::load()?, &mut save.career);
    career.fuel = catalog.trucks.get(&career.truck).map_or(0.0, |kind| kind.tank);
    career.health = 1.0;
    career.market = Market::new(&catalog.terms);
    // Its money is the only record of what it has earned. The goal is left to be won in play.
    let leader = career.market.firms.values().copied().fold(0.0, f32::max);
    let earned = career.money.saturating_sub(catalog.terms.first_money) as f32;
    career.market.own = (career.market.own + earned).min(leader);
    Ok(save)
}
