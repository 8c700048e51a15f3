//! One game, and the order of a turn: the hero, exploration, a hazard, the monsters.

use serde::{Deserialize, Serialize};

use super::{
    Aspect, Board, Command, Difficulty, Ending, Figure, FigureId, Hazard, Hero, Kind, Known,
    Layout, Level, Opening, Outcome, Relic, Role, SIDE, STAIRS, Stage, Table, Treasure, deck::Deck,
    table::Quest,
};
use crate::{
    base::{chance::Chance, fault::Fault},
    grid::Cell,
    t,
};

/// The table, and all that players must not see.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Adventure {
    pub(super) table: Table,
    pub(super) tiles: Deck<Layout>,
    pub(super) monsters: Deck<Known<Kind>>,
    pub(super) hazards: Deck<Known<Hazard>>,
    pub(super) treasures: Deck<Known<Treasure>>,
    pub(super) dice: Chance,
    /// All chance but the dice.
    pub(super) fate: Chance,
    pub(super) next_figure: FigureId,
    /// Those of the command being applied.
    #[serde(skip)]
    outcomes: Vec<Outcome>,
}

impl Adventure {
    /// Two tiles and an objective, waiting for a party.
    pub fn new(level: Level, seed: u64, difficulty: &str) -> Result<Self, Fault> {
        let difficulty = Known::<Difficulty>::find(difficulty)
            .ok_or_else(|| Fault::new(difficulty, t!("fault-missing")))?;
        let mut fate = Chance::new(seed, "fate");
        let objective = fate
            .pick(&level.objectives)
            .cloned()
            .ok_or_else(|| Fault::new("objectives", t!("fault-missing")))?;
        // Mostly east or west, which suits a wide screen.
        let (ahead, aside) = (
            if fate.percent(50) { 1 } else { -1 },
            fate.between(-objective.distance / 3, objective.distance / 3),
        );
        let lair = Cell::new(ahead * (objective.distance - aside.abs()), aside);
        let last_turn = objective.turns.unwrap_or(level.turns) * difficulty.torch / 100;
        let mut adventure = Self {
            table: Table::new(
                level.setting,
                difficulty,
                Quest { objective, lair, last_turn, relic: Relic::Unseen, gate: None },
            ),
            tiles: Deck::new(level.tiles),
            monsters: Deck::new(level.monsters),
            hazards: Deck::new(Known::all()?),
            treasures: Deck::new(Known::all()?),
            dice: Chance::new(seed, "dice"),
            fate,
            next_figure: 0,
            outcomes: Vec::new(),
        };
        adventure.emit(Outcome::TileLaid { slot: Cell::default(), layout: Layout::ENTRANCE });
        adventure.lay_tile(Opening {
            cell: Cell::new(if ahead > 0 { SIDE - 1 } else { 0 }, STAIRS.y),
            side: Cell::new(ahead, 0),
        });
        adventure.outcomes.clear();
        Ok(adventure)
    }

    /// What a player who sits down now is told.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Carries out a command and all that follows, up to the next choice of a player. A command
    /// that is refused changes nothing.
    pub fn apply(&mut self, command: Command) -> Vec<Outcome> {
        if let Err(refusal) = self.table.check(&command) {
            return vec![Outcome::Refused(refusal)];
        }
        match command {
            Command::Start(party) => self.start(party),
            Command::StartShared(party) => {
                self.emit(Outcome::Shared);
                self.start(party);
            }
            Command::Move(to) => self.walk(self.table.turn.hero, to),
            Command::UndoMove => self.emit(Outcome::MoveUndone),
            Command::Use { ability, target } => self.use_ability(ability, target),
            Command::EndTurn => {
                self.lead_captive();
                self.finish(self.table.turn.hero);
                self.explore();
                self.draw_hazard();
            }
            Command::Abandon => self.emit(Outcome::Ended(Ending::Abandoned)),
            Command::AcceptHazard => self.accept_hazard(),
            Command::CancelHazard => self.emit(Outcome::HazardCancelled),
        }
        if self.table.stage == Stage::Resolving {
            self.play_monsters();
            self.pass_turn();
        }
        std::mem::take(&mut self.outcomes)
    }

    /// The only way in which the table changes. Nothing follows the end.
    pub(super) fn emit(&mut self, outcome: Outcome) {
        if !self.table.is_over() {
            self.table.observe(&outcome);
            self.outcomes.push(outcome);
        }
    }

    /// Puts a new figure on the free square nearest to `near`.
    pub(super) fn place(&mut self, role: Role, health: i32, near: Cell) {
        let free = self
            .table
            .board
            .steps_from(near)
            .into_iter()
            .filter(|(cell, _)| self.table.figure_at(*cell).is_none());
        if let Some((cell, _)) =
            free.min_by_key(|&(cell, steps)| (steps, Board::slot_of(cell) != Board::slot_of(near)))
        {
            self.emit(Outcome::Appeared(Figure::new(self.next_figure, role, cell, health)));
            self.next_figure += 1;
        }
    }

    fn start(&mut self, party: Vec<Hero>) {
        for hero in party {
            let health = hero.attributes().health;
            self.place(Role::Hero(hero), health, STAIRS);
        }
        self.emit(Outcome::Started);
        let second = self.table.board.tiles().find(|(slot, _)| *slot != Cell::default());
        if let Some((slot, layout)) = second {
            self.draw_monster(Board::corner_of(slot) + layout.spawn());
        }
        self.emit(Outcome::TurnBegan { hero: 0 });
    }

    pub(super) fn walk(&mut self, id: FigureId, to: Cell) {
        if let Some(figure) = self.table.figure(id).filter(|figure| figure.cell != to) {
            self.emit(Outcome::Moved { figure: id, path: self.table.path(figure, to) });
            self.arrive(id);
        }
    }

    /// Ends a figure's actions: poison bites, wounds close, and its conditions run down.
    pub(super) fn finish(&mut self, id: FigureId) {
        match self.table.figure(id).map_or(0, |figure| figure.change_to(Aspect::Health)) {
            change @ ..0 => self.hurt(id, -change, None),
            change => self.heal(id, change),
        }
        self.emit(Outcome::Finished(id));
    }

    fn pass_turn(&mut self) {
        if self.table.turn.number >= self.table.quest.last_turn {
            return self.emit(Outcome::Ended(Ending::TorchOut));
        }
        let next = self.table.heroes().map(|hero| hero.id).find(|id| *id > self.table.turn.hero);
        self.emit(Outcome::TurnBegan { hero: next.unwrap_or(0) });
    }
}
