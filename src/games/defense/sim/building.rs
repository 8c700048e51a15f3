//! Building, upgrading and selling towers.

use bevy::prelude::*;

use super::{Aim, Battle, Board, Enemy, Outcome, Refusal, Rubble, Survey, Tower, TowerKind};
use crate::{
    base::owned::Own,
    grid::{Cell, Footprint, Ground},
};

pub(super) fn build(world: &mut World, kind: TowerKind, cell: Cell) -> Result<Outcome, Refusal> {
    if !world.resource::<Board>().level.offers(kind) {
        return Err(Refusal::NotOnOffer);
    }
    if tower_at(world, cell).is_ok() {
        return Err(Refusal::Taken);
    }
    let survey = Survey::new(world.resource(), world.resource(), cell)?;
    let mut enemies = world.query::<&Enemy>();
    survey.check_enemies(enemies.iter(world))?;
    survey.check_shuttling(
        (world.resource(), world.resource(), world.resource()),
        enemies.iter(world),
    )?;
    pay(world, kind.first.price)?;
    let rubble = world.resource::<Ground>().occupant(cell);
    let covers = rubble.and_then(|rubble| world.get::<Rubble>(rubble).copied());
    if let Some(rubble) = rubble {
        world.despawn(rubble);
    }
    let id = world.resource_mut::<Battle>().next_id();
    world.spawn((Tower { covers, ..Tower::new(id, kind, cell) }, Footprint(cell)));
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
    let board = world.resource::<Board>();
    let (refund, was_wall) = (tower.refund(board), !tower.is_fresh && board.cost(cell).is_some());
    let mut battle = world.resource_mut::<Battle>();
    battle.earn(refund);
    // A tower that is taken back leaves its cell as it found it.
    let mut rubble = tower.covers.filter(|_| tower.is_fresh);
    if was_wall {
        battle.sold_walls.insert(cell);
        rubble = (!battle.is_quiet()).then_some(Rubble { cell, wave: battle.wave });
    }
    world.despawn(entity);
    if let Some(rubble) = rubble {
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

/// The field also follows the ground before each tick, but commands and bots come before that.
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
