//! The player's way to the rules, and what comes back: refusals, and lessons learnt.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::wording;
use crate::{
    base::game::Pilot,
    client::{audio::Sound, play::Learnt, ui::Toast},
    games::dungeon::{
        sim::{Ability, Command, Figure, FigureId, Known, Outcome, Refusal},
        view::{Playback, Selection},
    },
    grid::Cell,
    t,
};

const MOVE: &str = "dungeon-lesson-move";
const ATTACK: &str = "dungeon-lesson-attack";
const END: &str = "dungeon-lesson-end";
const EXPLORE: &str = "dungeon-lesson-explore";
const ABILITY: &str = "dungeon-lesson-ability";
pub(super) const LESSONS: [&str; 5] = [MOVE, ATTACK, END, EXPLORE, ABILITY];

/// More steps than any way through a dungeon.
const FARTHEST_WALK: u32 = 500;

#[derive(SystemParam)]
pub(super) struct Orders<'w> {
    pub playback: ResMut<'w, Playback>,
    pub selection: ResMut<'w, Selection>,
    pilot: Option<Res<'w, Pilot>>,
    commands: MessageWriter<'w, Command>,
    toasts: MessageWriter<'w, Toast>,
    learnt: MessageWriter<'w, Learnt>,
    sounds: MessageWriter<'w, Sound>,
}

impl Orders<'_> {
    /// While outcomes are still playing, the player would be answering a table that is gone.
    pub fn send(&mut self, command: Command) {
        if self.playback.takes_orders() && self.pilot.is_none() {
            self.commands.write(command);
        }
    }

    /// Uses what is picked, stepping into range first if need be.
    pub fn confirm(&mut self) {
        let Some(command) = self.selection.command(&self.playback.table) else { return };
        if let Ok(Some(cell)) = self.playback.table.step_before(&command) {
            self.send(Command::Move(cell));
        }
        self.send(command);
    }

    pub fn walk(&mut self, to: Cell) {
        match self.playback.table.stops_toward(to) {
            Ok(stops) => stops.into_iter().for_each(|stop| self.send(Command::Move(stop))),
            Err(refusal) => self.refuse(refusal),
        }
    }

    /// Walks up beside the captive, which frees them.
    pub fn free_captive(&mut self) {
        let table = &self.playback.table;
        let (Some(hero), Some(captive)) = (table.active(), table.captive()) else { return };
        let is_beside = |cell: &Cell| *cell != hero.cell && cell.steps_to(captive.cell) == 1;
        let beside = table.reach(hero, FARTHEST_WALK).find(is_beside);
        match beside {
            Some(cell) => self.walk(cell),
            None => self.refuse(Refusal::Blocked),
        }
    }

    /// Asks first if that throws an attack or the whole turn away.
    pub fn end_turn(&mut self) {
        let table = &self.playback.table;
        let Some(hero) = table.active().filter(|_| self.playback.awaits_action()) else { return };
        let warning = if hero.abilities().iter().any(|ability| !table.targets(*ability).is_empty())
        {
            Some(t!("dungeon-warning-attack"))
        } else {
            (table.turn.actions_left == table.actions_a_turn())
                .then(|| t!("dungeon-warning-actions"))
        };
        match warning.filter(|_| !self.selection.is_ending) {
            Some(warning) => {
                *self.selection = Selection { is_ending: true, ..default() };
                self.toasts.write(Toast::refusal(warning));
            }
            None => self.send(Command::EndTurn),
        }
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.toasts.write(Toast::refusal(wording::refusal(refusal)));
    }

    /// Says why a control does nothing on another player's turn.
    pub fn ask_for_patience(&mut self) {
        let name = self.playback.table.active().map_or("", Figure::name);
        self.toasts.write(Toast::refusal(t!("company-not-your-turn", name = name)));
    }

    /// Picks a figure, and keeps the attack that was picked if it is a monster.
    pub fn inspect(&mut self, figure: FigureId) {
        let is_monster = self.playback.table.monsters().any(|monster| monster.id == figure);
        let ability =
            self.selection.ability.filter(|ability| is_monster && ability.attack().is_some());
        *self.selection = Selection { ability, figure: Some(figure), ..default() };
        self.sounds.write(Sound::new("click"));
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
            Selection { ability: Some(ability), figure, ..default() }
        };
        self.learnt.write(Learnt(ABILITY));
    }
}

pub(super) fn hear_back(mut orders: Orders) {
    let hero = orders.playback.table.turn.hero;
    let lesson = match orders.playback.cue() {
        // A first move may win the game before what was sent with it.
        Some(&Outcome::Refused(refusal)) if !orders.playback.table.is_over() => {
            return orders.refuse(refusal);
        }
        _ if !orders.playback.is_own_turn() => return,
        Some(Outcome::Moved { figure, .. }) if *figure == hero => MOVE,
        Some(Outcome::Attacked { figure, .. }) if *figure == hero => ATTACK,
        Some(Outcome::HazardDrawn(_)) => END,
        Some(Outcome::TileLaid { .. }) => EXPLORE,
        _ => return,
    };
    orders.learnt.write(Learnt(lesson));
}
