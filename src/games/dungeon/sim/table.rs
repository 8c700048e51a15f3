//! What every player can see, and how each outcome changes it.

use serde::{Deserialize, Serialize};

use super::{
    Board, Boon, CANCEL_COST, Difficulty, Figure, FigureId, Hazard, Known, LogEntry, Objective,
    Outcome, Passive, Role, Setting,
};
use crate::grid::Cell;

/// The square at the foot of the stairs.
pub const STAIRS: Cell = Cell::new(1, 1);
const SURGES: u32 = 2;
const ACTIONS: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub setting: Setting,
    pub difficulty: Known<Difficulty>,
    /// Each hero has a player of their own, and they pass the phone.
    pub is_shared: bool,
    pub stage: Stage,
    pub quest: Quest,
    pub turn: Turn,
    pub board: Board,
    /// In order of appearance.
    pub figures: Vec<Figure>,
    pub chests: Vec<Cell>,
    pub surges: u32,
    pub experience: i32,
    pub kills: u32,
    /// The newest first.
    pub log: Vec<LogEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Choosing,
    Acting,
    Hazard(Known<Hazard>),
    /// Exploration or the monsters: only ever seen between the outcomes of one command.
    Resolving,
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Won,
    Fallen,
    TorchOut,
    CaptiveSlain,
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quest {
    pub objective: Objective,
    /// The slot of the objective's tile.
    pub lair: Cell,
    pub last_turn: u32,
    pub relic: Relic,
    /// The way out of an escape, once it is found.
    pub gate: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Relic {
    Unseen,
    Lying(Cell),
    Carried(FigureId),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub number: u32,
    pub hero: FigureId,
    pub actions_left: u32,
    pub has_used_ability: bool,
    pub has_frenzied: bool,
    /// Where the moves that can still be undone began.
    pub trail: Vec<Cell>,
}

impl Table {
    pub(super) fn new(setting: Setting, difficulty: Known<Difficulty>, quest: Quest) -> Self {
        Self {
            setting,
            difficulty,
            is_shared: false,
            chests: Vec::new(),
            stage: Stage::Choosing,
            quest,
            turn: Turn::default(),
            board: Board::default(),
            figures: Vec::new(),
            surges: SURGES,
            experience: difficulty.experience,
            kills: 0,
            log: Vec::new(),
        }
    }

    pub fn figure(&self, id: FigureId) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.id == id)
    }

    pub fn figure_at(&self, cell: Cell) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.cell == cell)
    }

    /// The hero whose turn it is; `None` until the party is chosen.
    pub fn active(&self) -> Option<&Figure> {
        self.figure(self.turn.hero)
    }

    pub fn heroes(&self) -> impl Iterator<Item = &Figure> {
        self.figures.iter().filter(|figure| figure.is_hero())
    }

    pub fn monsters(&self) -> impl Iterator<Item = &Figure> {
        self.figures.iter().filter(|figure| figure.is_monster())
    }

    pub fn captive(&self) -> Option<&Figure> {
        self.figures.iter().find(|figure| matches!(figure.role, Role::Captive { .. }))
    }

    pub fn actions_a_turn(&self) -> u32 {
        ACTIONS + u32::from(self.active().is_some_and(|hero| hero.has(Passive::ThirdAction)))
    }

    /// Until the torch burns out, this one included.
    pub fn turns_left(&self) -> u32 {
        (self.quest.last_turn + 1).saturating_sub(self.turn.number)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over(_))
    }

    pub fn observe(&mut self, outcome: &Outcome) {
        self.note(outcome);
        match *outcome {
            Outcome::TileLaid { slot, layout } => self.board.lay(slot, layout),
            Outcome::Appeared(ref figure) => self.figures.push(figure.clone()),
            Outcome::TurnBegan { hero } => {
                self.turn = Turn { number: self.turn.number + 1, hero, ..Turn::default() };
                (self.stage, self.turn.actions_left) = (Stage::Acting, self.actions_a_turn());
            }
            Outcome::Moved { figure, ref path } => {
                if figure == self.turn.hero {
                    self.turn.actions_left = self.turn.actions_left.saturating_sub(1);
                    self.turn.trail.extend(path.first());
                }
                self.change(figure, |figure| {
                    figure.cell = path.last().copied().unwrap_or(figure.cell)
                });
            }
            Outcome::Pushed { figure, ref path } => self
                .change(figure, |figure| figure.cell = path.last().copied().unwrap_or(figure.cell)),
            Outcome::MoveUndone => {
                let from = self.turn.trail.pop();
                self.turn.actions_left += 1;
                self.change(self.turn.hero, |hero| hero.cell = from.unwrap_or(hero.cell));
            }
            Outcome::AbilityUsed(ability) => {
                if !self.is_free(ability) {
                    self.turn.actions_left = self.turn.actions_left.saturating_sub(1);
                    self.turn.has_used_ability = true;
                }
                self.change(self.turn.hero, |hero| {
                    let haste =
                        hero.passives().filter(|it| *it == Passive::Quickened).count() as u32;
                    hero.rest(&ability.id, ability.every.saturating_sub(haste))
                });
            }
            Outcome::Rolled(_) => self.turn.trail.clear(),
            Outcome::TacticUsed { monster, ref tactic } => self.change(monster, |monster| {
                let known = monster
                    .kind()
                    .and_then(|kind| kind.get().tactics.iter().find(|known| known.id == *tactic));
                monster.rest(tactic, known.map_or(0, |known| known.every));
            }),
            Outcome::Hurt { figure, amount, .. } => {
                self.change(figure, |figure| figure.health = (figure.health - amount).max(0))
            }
            Outcome::Healed { figure, amount } => {
                self.change(figure, |figure| figure.health += amount)
            }
            Outcome::Affected { figure, condition } => {
                self.change(figure, |figure| figure.take_on(condition))
            }
            Outcome::Cleansed(figure) => self.change(figure, Figure::cleanse),
            Outcome::Fortified { hero, amount } => self.change(hero, |hero| {
                hero.most_health += amount;
                hero.health += amount;
            }),
            Outcome::Recharged(hero) => self.change(hero, Figure::recharge),
            Outcome::Slain(monster) => {
                self.figures.retain(|figure| figure.id != monster);
                self.kills += 1;
            }
            Outcome::Frenzied => {
                self.turn.actions_left += 1;
                (self.turn.has_used_ability, self.turn.has_frenzied) = (false, true);
            }
            Outcome::ExperienceGained(amount) => self.experience += amount,
            Outcome::Surged { hero, health } => {
                self.surges = self.surges.saturating_sub(1);
                self.change(hero, |hero| hero.health = health);
            }
            Outcome::TorchChanged(turns) => {
                self.quest.last_turn =
                    self.quest.last_turn.saturating_add_signed(turns).max(self.turn.number)
            }
            Outcome::ChestFound(cell) => self.chests.push(cell),
            Outcome::ChestOpened(cell) => {
                self.chests.retain(|chest| *chest != cell);
                self.turn.trail.clear();
            }
            Outcome::TreasureGained { hero, treasure } => {
                if matches!(treasure.boon, Boon::Lasting(_)) {
                    self.change(hero, |hero| hero.treasures.push(treasure));
                }
            }
            Outcome::CaptiveFreed { captive, by } => {
                self.turn.trail.clear();
                self.change(captive, |captive| {
                    if let Role::Captive { follows, .. } = &mut captive.role {
                        *follows = Some(by);
                    }
                });
            }
            Outcome::GateFound(cell) => self.quest.gate = Some(cell),
            Outcome::RelicFound(cell) => self.quest.relic = Relic::Lying(cell),
            Outcome::RelicTaken(hero) => {
                self.quest.relic = Relic::Carried(hero);
                self.turn.trail.clear();
            }
            Outcome::Finished(figure) => {
                self.stage = Stage::Resolving;
                self.change(figure, Figure::count_down);
            }
            Outcome::HazardDrawn(hazard) => self.stage = Stage::Hazard(hazard),
            Outcome::HazardAccepted => self.stage = Stage::Resolving,
            Outcome::HazardCancelled => {
                (self.stage, self.experience) = (Stage::Resolving, self.experience - CANCEL_COST)
            }
            Outcome::Shared => self.is_shared = true,
            Outcome::Started => {
                // Every hero's turn burns the torch, so each companion brings half as much again.
                self.quest.last_turn =
                    self.quest.last_turn * (1 + self.heroes().count() as u32) / 2;
                self.stage = Stage::Resolving;
            }
            Outcome::Ended(ending) => self.stage = Stage::Over(ending),
            Outcome::Refused(_)
            | Outcome::LostTurn(_)
            | Outcome::Attacked { .. }
            | Outcome::Missed { .. }
            | Outcome::Fell(_) => {}
        }
    }

    fn change(&mut self, id: FigureId, change: impl FnOnce(&mut Figure)) {
        if let Some(figure) = self.figures.iter_mut().find(|figure| figure.id == id) {
            change(figure);
        }
    }
}
