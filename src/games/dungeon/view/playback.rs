//! Plays outcomes one at a time. The rules are already done with them and never wait.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::acts::{Act, main_acts, side_acts};
use crate::{
    base::owned::Own,
    client::{effects::ViewTime, play::Busy},
    games::dungeon::{
        Public,
        online::play::Company,
        sim::{Figure, FigureId, Outcome, Stage, Table},
    },
    grid::Cell,
};

const FAST_PACE: f32 = 3.0;
/// A monster farther than this from every hero is not worth watching.
const OUT_OF_MIND: u32 = 10;

#[derive(Resource)]
pub struct Playback {
    /// With the outcome being played already in it.
    pub table: Table,
    /// Without it.
    pub before: Table,
    /// Rises whenever what is shown changes.
    pub revision: u32,
    /// The player has asked to hurry, until it is their turn to choose.
    pub is_hurried: bool,
    /// The monster whose turn is being played.
    pub monster: Option<FigureId>,
    /// Where to head for, as of the last time that it caught up: finding out takes a search.
    pub way: Option<Cell>,
    /// At a remote table, the one hero whom this player leads.
    pub own_hero: Option<FigureId>,
    /// The remote rules have yet to answer a command, or are out of reach.
    is_cut_off: bool,
    /// The name of the show of the ability or tactic that was used last; empty after a hazard.
    pub(super) cause: String,
    /// The shows of the outcome being played.
    acts: Vec<Act>,
    queue: VecDeque<Outcome>,
    playing: Option<Outcome>,
    ended: Option<Outcome>,
    is_new: bool,
    seconds: f32,
    elapsed: f32,
}

impl Playback {
    pub fn playing(&self) -> Option<&Outcome> {
        self.playing.as_ref()
    }

    /// The outcome that began in this frame.
    pub fn cue(&self) -> Option<&Outcome> {
        self.playing().filter(|_| self.is_new)
    }

    /// The outcome that ended in this frame.
    pub fn ended(&self) -> Option<&Outcome> {
        self.ended.as_ref()
    }

    /// From 0 to 1 over the outcome being played.
    pub fn progress(&self) -> f32 {
        if self.elapsed < self.seconds { self.elapsed / self.seconds } else { 1.0 }
    }

    /// Whether it has caught up with the rules.
    pub fn is_idle(&self) -> bool {
        self.playing.is_none()
    }

    pub fn is_own_turn(&self) -> bool {
        self.own_hero.is_none_or(|hero| hero == self.table.turn.hero)
    }

    /// The hero whose health and abilities the player sees.
    pub fn led(&self) -> Option<&Figure> {
        self.table.figure(self.own_hero.unwrap_or(self.table.turn.hero))
    }

    /// Whether a command would answer the table that is shown.
    pub fn takes_orders(&self) -> bool {
        self.is_idle() && self.is_own_turn() && !self.is_cut_off
    }

    /// Whether the player is looking at the hero's choices.
    pub fn awaits_action(&self) -> bool {
        self.takes_orders() && self.table.stage == Stage::Acting
    }

    pub fn is_near(&self, figure: FigureId) -> bool {
        self.table.figure(figure).is_some_and(|figure| {
            self.party().any(|friend| figure.cell.steps_to(friend.cell) <= OUT_OF_MIND)
        })
    }

    /// The heroes, and a captive who has been freed.
    pub(super) fn party(&self) -> impl Iterator<Item = &Figure> {
        self.table.figures.iter().filter(|figure| figure.is_hero() || figure.leader().is_some())
    }

    /// The shows that begin in this frame.
    pub(super) fn new_acts(&self) -> &[Act] {
        if self.is_new { &self.acts } else { &[] }
    }

    pub(super) fn pace(&self) -> f32 {
        // A bot does not wait for the picture, so a long queue hurries too.
        let least = if self.is_hurried || self.queue.len() > 40 { FAST_PACE } else { 1.0 };
        least.max(FAST_PACE * self.turns_behind() as f32)
    }

    /// How many turns still to be shown other people have already acted in.
    fn turns_behind(&self) -> usize {
        let but_last = self.queue.iter().rev().skip(1).filter(|_| self.own_hero.is_some());
        but_last.filter(|outcome| matches!(outcome, Outcome::TurnBegan { .. })).count()
    }

    fn begin(&mut self, outcome: Outcome) {
        self.before = self.table.clone();
        self.table.observe(&outcome);
        match outcome {
            Outcome::TacticUsed { monster, ref tactic } => {
                (self.monster, self.cause) = (Some(monster), format!("tactic-{tactic}"))
            }
            Outcome::AbilityUsed(ability) => self.cause.clone_from(&ability.id),
            Outcome::HazardAccepted => self.cause.clear(),
            Outcome::LostTurn(monster) => self.monster = Some(monster),
            Outcome::Finished(_) | Outcome::TurnBegan { .. } => self.monster = None,
            _ => {}
        }
        (self.seconds, self.elapsed, self.is_new) = (0.0, 0.0, true);
        self.acts.clear();
        let is_unseen = |id: FigureId| self.table.figure(id).is_some() && !self.is_near(id);
        if !self.monster.is_some_and(is_unseen) {
            self.acts = main_acts(self, &outcome);
            let main = self.acts.first();
            self.seconds = main.map_or_else(|| self.seconds_for(&outcome), |act| act.show.seconds);
            self.acts.extend(side_acts(self, &outcome));
        }
        self.playing = Some(outcome);
    }

    fn seconds_for(&self, outcome: &Outcome) -> f32 {
        match *outcome {
            // A hazard may befall every monster, which is shown as one wave.
            Outcome::Affected { figure, .. } | Outcome::Healed { figure, .. }
                if self.cause.is_empty() && figure != self.table.turn.hero =>
            {
                0.08
            }
            Outcome::TileLaid { .. } => 0.65,
            Outcome::Appeared(ref figure) if figure.kind().is_some_and(|kind| kind.is_boss) => 1.3,
            Outcome::Appeared(_) | Outcome::LostTurn(_) | Outcome::RelicFound(_) => 0.55,
            Outcome::Moved { ref path, .. } => 0.02 + 0.11 * path.len() as f32,
            Outcome::Rolled(_) if self.monster.is_some() => 0.6,
            Outcome::Rolled(_) => 1.05,
            Outcome::Pushed { .. } | Outcome::MoveUndone => 0.24,
            Outcome::TurnBegan { .. } if self.table.heroes().count() > 1 => 0.35,
            Outcome::TacticUsed { .. }
            | Outcome::Hurt { .. }
            | Outcome::Missed { .. }
            | Outcome::Slain(_) => 0.3,
            Outcome::Healed { .. }
            | Outcome::Affected { .. }
            | Outcome::Recharged(_)
            | Outcome::Cleansed(_)
            | Outcome::Fortified { .. }
            | Outcome::TorchChanged(_)
            | Outcome::ChestFound(_)
            | Outcome::Frenzied => 0.35,
            Outcome::Fell(_)
            | Outcome::Surged { .. }
            | Outcome::RelicTaken(_)
            | Outcome::Ended(_) => 0.9,
            _ => 0.0,
        }
    }
}

pub(super) fn open(mut commands: Commands, public: Res<Public>, company: Option<Res<Company>>) {
    let table: &Table = &public;
    commands.own(Playback {
        table: table.clone(),
        before: table.clone(),
        revision: 0,
        is_hurried: false,
        monster: None,
        way: way_or_arrow(table),
        own_hero: company.map(|company| company.own_hero),
        is_cut_off: false,
        cause: String::new(),
        acts: Vec::new(),
        queue: VecDeque::new(),
        playing: None,
        ended: None,
        is_new: false,
        seconds: 0.0,
        elapsed: 0.0,
    });
}

pub(super) fn advance(
    mut outcomes: MessageReader<Outcome>,
    time: ViewTime,
    company: Option<Res<Company>>,
    mut playback: ResMut<Playback>,
    mut busy: ResMut<Busy>,
) {
    playback.is_cut_off = company.is_some_and(|company| !company.takes_commands());
    playback.queue.extend(outcomes.read().cloned());
    playback.elapsed += time.delta() * playback.pace();
    (playback.is_new, playback.ended) = (false, None);
    if playback.progress() >= 1.0 {
        playback.ended = playback.playing.take();
        match playback.queue.pop_front() {
            Some(outcome) => playback.begin(outcome),
            None if playback.ended.is_some() => {
                (playback.is_hurried, playback.way) = (false, way_or_arrow(&playback.table))
            }
            None => playback.is_hurried = false,
        }
        playback.revision += u32::from(playback.is_new || playback.ended.is_some());
    }
    busy.0 = !(playback.awaits_action() || (playback.is_idle() && playback.table.is_over()));
}

/// An opening's arrow lies beyond the edge, and it is the arrow that the player taps.
fn way_or_arrow(table: &Table) -> Option<Cell> {
    let opening = table.best_opening(table.active()?.cell);
    opening.map(|opening| opening.cell + opening.side).or_else(|| table.way())
}
