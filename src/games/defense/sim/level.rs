//! A level as it is written in its file, and the limits on its numbers.

use serde::{Deserialize, Serialize};

use super::{EnemyKind, TowerKind};
use crate::{
    base::{fault::Fault, source::Source},
    t,
};

/// Columns and rows of the same board on screen, from coarse to fine.
pub const DENSITIES: [(i32, i32); 5] = [(9, 6), (12, 8), (18, 12), (24, 16), (36, 24)];

pub const MOST_GOLD: u32 = 1_000_000;
pub const MOST_LIVES: u32 = 9999;
/// In percent.
pub const MOST_HEALTH: u32 = 100_000;
pub const MOST_WAVES: usize = 200;
pub const MOST_GROUPS: usize = 16;
pub const MOST_IN_A_WAVE: u32 = 10_000;
/// In milliseconds, for a group's wait and for its march onto the board.
pub const LONGEST_TIME: u32 = 300_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "DefenseLevel", deny_unknown_fields)]
pub struct Level {
    #[serde(default)]
    pub look: Look,
    pub style: Style,
    /// 4 or 8.
    pub directions: u32,
    pub gold: u32,
    pub lives: u32,
    /// Those on offer; all of them if left out.
    #[serde(default)]
    pub towers: Option<Vec<TowerKind>>,
    /// Stands in place of the rows and the waves, which then come from the seed.
    #[serde(default)]
    pub endless: Option<Endless>,
    #[serde(default)]
    pub rows: Vec<String>,
    #[serde(default)]
    pub waves: Vec<Wave>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Look {
    #[default]
    Meadow,
    Canyon,
    Tundra,
}

impl Look {
    pub const ALL: [Self; 3] = [Self::Meadow, Self::Canyon, Self::Tundra];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Endless {
    /// One of [`DENSITIES`], counted from 1.
    pub density: usize,
}

impl Endless {
    /// Columns and rows.
    pub fn size(self) -> (i32, i32) {
        DENSITIES[self.density.clamp(1, DENSITIES.len()) - 1]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    /// Enemies keep off the grass, and towers stand only there.
    Fixed,
    /// Enemies cross any open ground, and towers bend their route.
    Maze,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    /// Percent of each enemy's usual health.
    #[serde(default = "whole")]
    pub health: u32,
    pub groups: Vec<Group>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    pub enemy: EnemyKind,
    pub count: u32,
    /// Milliseconds between two of them.
    pub gap: u32,
    /// Milliseconds from the start of the wave to the first.
    #[serde(default)]
    pub wait: u32,
    /// Counted from 1 in reading order. Without it they take the spawns in turn.
    #[serde(default)]
    pub spawn: Option<usize>,
}

fn whole() -> u32 {
    100
}

impl Level {
    pub fn offers(&self, kind: TowerKind) -> bool {
        self.towers.as_ref().is_none_or(|towers| towers.contains(&kind))
    }

    pub(super) fn check_numbers(&self, source: &Source, spawns: usize) -> Result<(), Fault> {
        source.within("gold", self.gold, 0..=MOST_GOLD)?;
        source.within("lives", self.lives, 1..=MOST_LIVES)?;
        let can_fight = |towers: &Vec<TowerKind>| towers.iter().any(|kind| kind.fires());
        if !self.towers.as_ref().is_none_or(can_fight) {
            return Err(source.fault("towers", t!("defense-fault-no-towers")));
        }
        if self.endless.is_some() {
            return Ok(());
        }
        if !(1..=MOST_WAVES).contains(&self.waves.len()) {
            return Err(source.fault(
                "waves",
                t!("defense-fault-waves", count = self.waves.len(), most = MOST_WAVES),
            ));
        }
        self.waves
            .iter()
            .enumerate()
            .try_for_each(|(index, wave)| wave.check(source, &format!("waves.{index}"), spawns))
    }
}

impl Wave {
    /// How many of each kind it holds, in their order of writing.
    pub fn roster(&self) -> Vec<(EnemyKind, u32)> {
        let mut roster: Vec<(EnemyKind, u32)> = Vec::new();
        for group in &self.groups {
            match roster.iter_mut().find(|(kind, _)| *kind == group.enemy) {
                Some((_, count)) => *count += group.count,
                None => roster.push((group.enemy, group.count)),
            }
        }
        roster
    }

    fn check(&self, source: &Source, path: &str, spawns: usize) -> Result<(), Fault> {
        source.within(&format!("{path}.health"), self.health, 1..=MOST_HEALTH)?;
        if !(1..=MOST_GROUPS).contains(&self.groups.len()) {
            return Err(source.fault(
                path,
                t!("defense-fault-groups", count = self.groups.len(), most = MOST_GROUPS),
            ));
        }
        for (index, group) in self.groups.iter().enumerate() {
            let field = |name: &str| format!("{path}.groups.{index}.{name}");
            source.within(&field("count"), group.count, 1..=MOST_IN_A_WAVE)?;
            source.within(&field("gap"), group.gap, 0..=LONGEST_TIME / group.count)?;
            source.within(&field("wait"), group.wait, 0..=LONGEST_TIME)?;
            source.within(&field("spawn"), group.spawn.unwrap_or(1), 1..=spawns)?;
        }
        let count: u32 = self.groups.iter().map(|group| group.count).sum();
        if count > MOST_IN_A_WAVE {
            return Err(
                source.fault(path, t!("defense-fault-crowd", count = count, most = MOST_IN_A_WAVE))
            );
        }
        Ok(())
    }
}
