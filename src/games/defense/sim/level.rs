//! A level as it is written in its file, and the limits on its numbers.

use serde::{Deserialize, Serialize};

use super::EnemyKind;
use crate::{
    base::{fault::Fault, source::Source},
    t,
};

const MOST_WAVES: usize = 200;
const MOST_GROUPS: usize = 16;
const MOST_IN_A_WAVE: u32 = 10_000;
/// In milliseconds, for a group's wait and for its march onto the board.
const LONGEST_TIME: u32 = 300_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename = "DefenseLevel", deny_unknown_fields)]
pub struct Level {
    pub style: Style,
    /// 4 or 8.
    pub directions: u32,
    pub gold: u32,
    pub lives: u32,
    pub rows: Vec<String>,
    pub waves: Vec<Wave>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    /// Enemies keep off the grass, and towers stand only there.
    Fixed,
    /// Enemies cross any open ground, and towers bend their route.
    Maze,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    /// Percent of each enemy's usual health.
    #[serde(default = "whole")]
    pub health: u32,
    pub groups: Vec<Group>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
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
    pub(super) fn check_numbers(&self, source: &Source, spawns: usize) -> Result<(), Fault> {
        source.within("gold", self.gold, 0..=1_000_000)?;
        source.within("lives", self.lives, 1..=9999)?;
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
        source.within(&format!("{path}.health"), self.health, 1..=100_000)?;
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
