//! The numbers of a level: their limits, their steps, and how they are written and typed.

use std::ops::RangeInclusive;

use super::{
    Refusal,
    edit::{group_of, wave_of},
};
use crate::games::defense::sim::{
    Group, LONGEST_TIME, Level, MOST_GOLD, MOST_HEALTH, MOST_IN_A_WAVE, MOST_LIVES,
};

/// Those of a wave have its index, and those of a group the wave's and its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Gold,
    Lives,
    Health(usize),
    Count(usize, usize),
    Gap(usize, usize),
    Wait(usize, usize),
}

impl Figure {
    pub fn value(self, level: &Level) -> Option<u32> {
        Some(match self {
            Self::Gold => level.gold,
            Self::Lives => level.lives,
            Self::Health(wave) => level.waves.get(wave)?.health,
            Self::Count(wave, group) => groups(level, wave).get(group)?.count,
            Self::Gap(wave, group) => groups(level, wave).get(group)?.gap,
            Self::Wait(wave, group) => groups(level, wave).get(group)?.wait,
        })
    }

    pub fn range(self, level: &Level) -> RangeInclusive<u32> {
        match self {
            Self::Gold => 0..=MOST_GOLD,
            Self::Lives => 1..=MOST_LIVES,
            Self::Health(_) => 1..=MOST_HEALTH,
            Self::Count(wave, _) => {
                let all: u32 = groups(level, wave).iter().map(|group| group.count).sum();
                1..=MOST_IN_A_WAVE - all + self.value(level).unwrap_or(0)
            }
            Self::Gap(wave, group) => {
                0..=LONGEST_TIME / Self::Count(wave, group).value(level).unwrap_or(1)
            }
            Self::Wait(..) => 0..=LONGEST_TIME,
        }
    }

    /// The next round value above or below. Steps grow with the value.
    pub fn stepped(self, level: &Level, is_up: bool) -> Option<u32> {
        let value = self.value(level)?;
        let from = if is_up { value } else { value.saturating_sub(1) };
        let least = match self {
            Self::Lives | Self::Count(..) => 1,
            Self::Gold | Self::Health(_) => 10,
            Self::Gap(..) => 100,
            Self::Wait(..) => 500,
        };
        let step = least
            * match from / least {
                ..30 => 1,
                30..100 => 5,
                many => 10_u32.pow(many.ilog10() - 1),
            };
        let range = self.range(level);
        let next = (from / step + u32::from(is_up)) * step;
        Some(next.clamp(*range.start(), *range.end())).filter(|&next| next != value)
    }

    pub fn is_time(self) -> bool {
        matches!(self, Self::Gap(..) | Self::Wait(..))
    }

    /// Times are in seconds.
    pub fn write(self, value: u32) -> String {
        (f64::from(value) / self.unit()).to_string()
    }

    /// The value that typed text stands for, if the level allows it.
    pub fn read(self, text: &str, level: &Level) -> Result<u32, Refusal> {
        // "1,000" could be one or a thousand, so only a time may have a comma, or any fraction.
        let value = match self.is_time() {
            true => (text.trim().replace(',', ".").parse().ok())
                .filter(|seconds: &f64| *seconds >= 0.0)
                .map(|seconds| (seconds * self.unit()).round() as u32),
            false => text.trim().parse().ok(),
        };
        self.check(value, level)
    }

    pub(super) fn set(self, level: &mut Level, value: u32) -> Result<(), Refusal> {
        self.check(Some(value), level)?;
        match self {
            Self::Gold => level.gold = value,
            Self::Lives => level.lives = value,
            Self::Health(wave) => wave_of(level, wave)?.health = value,
            Self::Count(wave, group) => {
                // A longer column closes ranks, to be on the board in time.
                let group = group_of(level, wave, group)?;
                (group.count, group.gap) = (value, group.gap.min(LONGEST_TIME / value));
            }
            Self::Gap(wave, group) => group_of(level, wave, group)?.gap = value,
            Self::Wait(wave, group) => group_of(level, wave, group)?.wait = value,
        }
        Ok(())
    }

    fn check(self, value: Option<u32>, level: &Level) -> Result<u32, Refusal> {
        let range = self.range(level);
        value.filter(|value| range.contains(value)).ok_or_else(|| Refusal::OutOfRange {
            least: self.write(*range.start()),
            most: self.write(*range.end()),
        })
    }

    fn unit(self) -> f64 {
        if self.is_time() { 1000.0 } else { 1.0 }
    }
}

fn groups(level: &Level, wave: usize) -> &[Group] {
    level.waves.get(wave).map_or(&[], |wave| &wave.groups)
}
