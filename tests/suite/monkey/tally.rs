//! What a run came by.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

#[derive(Default)]
pub struct Tally {
    pub events: u64,
    /// Those sent while the game, or its editor, was open.
    pub events_in_game: u64,
    /// Those of them with no menu over it.
    pub events_in_play: u64,
    pub frames: u64,
    pub ticks: u64,
    pub ways_out: u64,
    pub longest_way_out: usize,
    pub screens_measured: u64,
    /// The first case of each kind, with the details.
    pub misfits: BTreeMap<String, String>,
    /// By [`family`].
    pub seen: BTreeSet<String>,
    pub tapped: BTreeMap<String, u32>,
}

/// One name for all the rows of a list, and one for all the keys of the keypad.
pub fn family(name: &str) -> String {
    let is_member = |part: &str| part.len() == 1 || part.parse::<u64>().is_ok();
    let parts: Vec<_> = name.split('.').map(|it| if is_member(it) { "#" } else { it }).collect();
    parts.join(".")
}

impl Tally {
    pub fn has_seen(&self, name: &str) -> bool {
        self.seen.contains(name)
    }

    pub fn taps_on(&self, name: &str) -> u32 {
        self.tapped.get(&family(name)).copied().unwrap_or(0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { events, frames, ticks, ways_out, longest_way_out, screens_measured, .. } = self;
        let [in_game, in_play] =
            [self.events_in_game, self.events_in_play].map(|n| 100 * n / events);
        writeln!(
            out,
            "{events} events, {in_game}% in the game and {in_play}% in play; {frames} frames, \
             {ticks} ticks; {ways_out} ways out of at most {longest_way_out} steps; \
             {screens_measured} screens measured; {} controls and panels seen, {} tapped",
            self.seen.len(),
            self.tapped.len()
        )?;
        self.seen.iter().try_for_each(|name| match self.tapped.get(name) {
            Some(taps) => write!(out, " {name}×{taps}"),
            None => write!(out, " {name}"),
        })
    }
}
