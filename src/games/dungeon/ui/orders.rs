//! The player's way to the rules, and what comes back: refusals, and lessons learnt.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::wording;
use crate::{
    base::game::Pilot,
    client::{audio::Sound, card::Learnt, ui::Toast},
    games::dungeon::{
        sim::{Ability, Command, Known, Outcome, Refusal},
        view::{Playback, Selection},
    },
};

const MOVE: &str = "dungeon-lesson-move";
const ATTACK: &str = "dungeon-lesson-attack";
const END: &str = "dungeon-lesson-end";
const EXPLORE: &str = "dungeon-lesson-explore";
const ABILITY: &str = "dungeon-lesson-ability";
pub(super) const LESSONS: [&str; 5] = [MOVE, ATTACK, END, EXPLORE, ABILITY];

#[derive(SystemParam)]
pub(super) struct Orders<'w> {
    pub playback: ResMut<'w, Playback>,
    pub selection: ResMut<'w, Selection>,
    pilot: Option<Res<'w, Pilot>>,
    commands: MessageWriter<'w, Command>,
    toasts: MessageWriter<'w, Toast>,
    learnt: MessageWriter<'w, Learnt>,
}

impl Orders<'_> {
    /// While outcomes are still playing, the player would be answering a table that is gone.
    pub fn send(&mut self, command: Command) {
        if self.playback.is_idle() && self.pilot.is_none() {
            self.commands.write(command);
        }
    }

    pub fn confirm(&mut self) {
        if let Some(command) = self.selection.command(&self.playback.table) {
            self.send(command);
        }
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.toasts.write(Toast::refusal(wording::refusal(refusal)));
    }

    /// Picks an ability with its nearest target, or puts it back if it was picked.
    pub fn pick(&mut self, ability: Known<Ability>) {
        let targets: Vec<_> =
            self.playback.table.targets(ability).iter().map(|target| target.id).collect();
        let figure =
            self.selection.figure.filter(|id| targets.contains(id)).or(targets.first().copied());
        let is_picked = self.selection.ability == Some(ability);
        *self.selection = if is_picked {
            Selection::default()
        } else {
            Selection { ability: Some(ability), figure, cursor: None }
        };
        self.learnt.write(Learnt(ABILITY));
    }
}

pub(super) fn hear_back(mut orders: Orders, mut sounds: MessageWriter<Sound>) {
    let hero = orders.playback.table.turn.hero;
    let lesson = match orders.playback.cue() {
        Some(&Outcome::Refused(refusal)) => {
            sounds.write(Sound::new("refuse"));
            return orders.refuse(refusal);
        }
        Some(Outcome::Moved { figure, .. }) if *figure == hero => MOVE,
        Some(Outcome::Attacked { figure, .. }) if *figure == hero => ATTACK,
        Some(Outcome::HazardDrawn(_)) => END,
        Some(Outcome::TileLaid { .. }) => EXPLORE,
        _ => return,
    };
    orders.learnt.write(Learnt(lesson));
}
