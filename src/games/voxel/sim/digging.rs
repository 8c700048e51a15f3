//! Digging: at once, or in gathering mode over a time that depends on the block and the pickaxe.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Block, Hit, Mode, Outcome, Pack, Refusal, Terrain, Tuning, dig_target, goals, hands::take,
};
use crate::base::clock::TICKS_PER_SECOND;

const STROKE_TICKS: u32 = TICKS_PER_SECOND / 4;
/// Nothing goes faster, or a held button would sweep away more than was meant.
const LEAST_TICKS: u32 = TICKS_PER_SECOND / 5;
/// Cracks outlast a pause this long, so that tapping digs too.
const PAUSE_TICKS: u32 = TICKS_PER_SECOND / 2;

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Digging {
    work: Option<Work>,
    /// What is left of the stroke that a tap began.
    stroke_ticks: u32,
    /// No finger is down when a world opens.
    #[serde(skip)]
    pub(super) is_held: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Work {
    cell: IVec3,
    ticks: u32,
    needed: u32,
    paused_ticks: u32,
}

impl Digging {
    /// The cell being dug, and how far along it is, from 0 to 1.
    pub fn cracks(&self) -> Option<(IVec3, f32)> {
        self.work.map(|work| (work.cell, (work.ticks as f32 / work.needed as f32).min(1.0)))
    }

    pub fn is_under_way(&self) -> bool {
        self.work.is_some()
    }

    pub(super) fn is_sound(&self, terrain: &Terrain) -> bool {
        let is_sound = |work: Work| {
            terrain.bounds().contains(work.cell)
                && work.ticks < work.needed
                && work.paused_ticks <= PAUSE_TICKS
        };
        self.stroke_ticks <= STROKE_TICKS && self.work.is_none_or(is_sound)
    }
}

/// How long a block takes in gathering mode, if the best pickaxe in the pack can dig it at all.
pub fn dig_ticks(
    terrain: &Terrain,
    tuning: &Tuning,
    pack: &Pack,
    block: Block,
) -> Result<u32, Refusal> {
    let (blocks, tier) = (terrain.blocks(), pack.tier());
    if tier < blocks[block].tier {
        let pickaxe = blocks.all().find(|&tool| blocks[tool].pickaxe == blocks[block].tier);
        return Err(pickaxe.map_or(Refusal::Unbreakable(block), Refusal::NeedsPickaxe));
    }
    let speed = tuning.dig_speeds.get(usize::from(tier)).copied().unwrap_or(1.0);
    let ticks = blocks[block].hardness / speed * TICKS_PER_SECOND as f32;
    Ok((ticks.round() as u32).max(LEAST_TICKS))
}

fn timed_target(world: &World) -> Result<(Hit, u32), Refusal> {
    let hit = dig_target(world.resource(), world.resource(), world.resource())?;
    Ok((hit, dig_ticks(world.resource(), world.resource(), world.resource(), hit.block)?))
}

pub(super) fn strike(world: &mut World) -> Result<(), Refusal> {
    if *world.resource::<Mode>() == Mode::Gathering {
        timed_target(world)?;
        world.resource_mut::<Digging>().stroke_ticks = STROKE_TICKS;
    } else {
        let hit = dig_target(world.resource(), world.resource(), world.resource())?;
        take(world, hit.cell);
    }
    Ok(())
}

pub(super) fn dig_on(world: &mut World) {
    if *world.resource::<Mode>() != Mode::Gathering {
        return;
    }
    let target = timed_target(world).ok();
    let mut digging = world.resource_mut::<Digging>();
    let is_digging = digging.is_held || digging.stroke_ticks > 0;
    digging.stroke_ticks = digging.stroke_ticks.saturating_sub(1);
    let Some((Hit { cell, block, .. }, needed)) = target.filter(|_| is_digging) else {
        let paused = digging.work.map(|work| Work { paused_ticks: work.paused_ticks + 1, ..work });
        digging.work = paused.filter(|work| work.paused_ticks <= PAUSE_TICKS);
        return;
    };
    let before = digging.work.filter(|work| work.cell == cell).map_or(0, |work| work.ticks);
    if before + 1 >= needed {
        (digging.work, digging.stroke_ticks) = (None, 0);
        take(world, cell);
        goals::review(world);
    } else {
        digging.work = Some(Work { cell, ticks: before + 1, needed, paused_ticks: 0 });
        if before.is_multiple_of(STROKE_TICKS) {
            world.write_message(Outcome::Struck { cell, block });
        }
    }
}
