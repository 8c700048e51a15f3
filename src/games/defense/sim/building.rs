//! Building, upgrading and selling towers.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Aim, Battle, Board, Enemy, Outcome, Refusal, Survey, Tower, TowerKind};
use crate::{
    base::owned::Own,
    grid::{Cell, Footprint, Ground},
};

/// What a tower sold during a fight leaves in a maze. It blocks the cell for as long as anyone
/// of that fight lives, so that selling cannot send them back and forth. It can be built on.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rubble {
    pub cell: Cell,
    /// The last wave that had been sent.
    pub(super) wave: usize,
}

pub(super) fn build(world: &mut World, kind: TowerKind, cell: Cell) -> Result<Outcome, Refusal> {
    if !world.resource::<Board>().level.offers(kind) {
        return Err(Refusal::NotOnOffer);
    }
    if tower_at(world, cell).is_ok() {
        return Err(Refusal::Taken);
    }
    let survey = Survey::new(world.resource(), world.resource(), cell)?;
    survey.check_enemies(world.query::<&Enemy>().iter(world))?;
    pay(world, kind.first.price)?;
    let rubble = world.resource::<Ground>().occupant(cell);
    if let Some(rubble) = rubble {
        world.despawn(rubble);
    }
    let id = world.resource_mut::<Battle>().next_id();
    // Taking back a tower that stands on rubble would be a way to clear the rubble.
    let is_fresh = rubble.is_none();
    world.spawn((Tower { is_fresh, ..Tower::new(id, kind, cell) }, Footprint(cell)));
    if let Some(flow) = survey.flow {
        world.own(flow);
    }
    Ok(Outcome::Built { cell })
}

pub(super) fn upgrade(world: &mut World, cell: Cell) -> Result<Outcome, Refusal> {
    let (entity, tower) = tower_at(world, cell)?;
    let price = tower.next_tier().ok_or(Refusal::FullyUpgraded)?.price;
    pay(world, price)?;
    world.entity_mut(entity).insert(Tower {
        upgrades: tower.upgrades + 1,
        worth: tower.worth + price,
        ..tower
    });
    Ok(Outcome::Upgraded { cell })
}

pub(super) fn aim(world: &mut World, cell: Cell, aim: Aim) -> Result<Outcome, Refusal> {
    let (entity, tower) = tower_at(world, cell)?;
    world.entity_mut(entity).insert(Tower { aim, ..tower });
    Ok(Outcome::Aimed { cell })
}

pub(super) fn sell(world: &mut World, cell: Cell) -> Result<Outcome, Refusal> {
    let (entity, tower) = tower_at(world, cell)?;
    let (board, battle) = (world.resource::<Board>(), world.resource::<Battle>());
    let refund = tower.refund(board);
    let leaves_rubble = !tower.is_fresh && !battle.is_quiet() && board.cost(cell).is_some();
    let rubble = Rubble { cell, wave: battle.wave };
    world.resource_mut::<Battle>().earn(refund);
    world.despawn(entity);
    if leaves_rubble {
        world.spawn((rubble, Footprint(cell)));
    }
    reroute(world);
    Ok(Outcome::Sold { cell, refund })
}

pub(super) fn undo(world: &mut World) -> Result<Outcome, Refusal> {
    let mut towers = world.query::<&Tower>();
    let last = towers.iter(world).filter(|tower| tower.is_fresh).max_by_key(|tower| tower.id);
    let cell = last.ok_or(Refusal::NothingToUndo)?.cell;
    sell(world, cell)
}

/// The field also follows the ground before each tick, but a paused game has none.
pub(super) fn reroute(world: &mut World) {
    let flow = world.resource::<Board>().flow(world.resource());
    world.own(flow);
}

fn tower_at(world: &World, cell: Cell) -> Result<(Entity, Tower), Refusal> {
    let entity = world.resource::<Ground>().occupant(cell).ok_or(Refusal::NoTower)?;
    Ok((entity, world.get::<Tower>(entity).ok_or(Refusal::NoTower)?.clone()))
}

fn pay(world: &mut World, price: u32) -> Result<(), Refusal> {
    let mut battle = world.resource_mut::<Battle>();
    battle.check_price(price)?;
    battle.gold -= price;
    Ok(())
}
