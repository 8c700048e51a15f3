//! What may be done. The rules, the bots and the interface all ask here.

use super::{
    Ability, Aspect, Attack, Command, Figure, Hero, Known, Passive, Power, Refusal, Role, Stage,
    Table,
};
use crate::{
    grid::Cell,
    pathing::{Moves, Walker},
};

/// The experience that it takes to cancel a hazard.
pub const CANCEL_COST: i32 = 5;
pub const LARGEST_PARTY: usize = 3;

/// The chance that a d20 shows at least this, in percent.
pub fn chance_to_roll(least: i32) -> i32 {
    5 * (21 - least).clamp(0, 20)
}

/// Whether `cell` is within half a square of the ray from `from` through `through`.
fn is_in_line(from: Cell, through: Cell, cell: Cell) -> bool {
    let (ray_x, ray_y, x, y) =
        (through.x - from.x, through.y - from.y, cell.x - from.x, cell.y - from.y);
    ray_x * x + ray_y * y > 0
        && 2 * (ray_x * y - ray_y * x).unsigned_abs() <= from.steps_to(through)
}

pub(super) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    holds.then_some(()).ok_or(otherwise)
}

impl Table {
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        match (command, self.stage) {
            (Command::Start(party) | Command::StartShared(party), Stage::Choosing) => require(
                (1..=LARGEST_PARTY).contains(&party.len()) && party.iter().all(Hero::is_possible),
                Refusal::ImpossibleParty,
            ),
            (Command::Move(to), Stage::Acting) => {
                require(self.turn.actions_left > 0, Refusal::NoActionLeft)?;
                require(self.moves().contains(to), Refusal::OutOfReach)
            }
            (Command::UndoMove, Stage::Acting) => {
                require(!self.turn.trail.is_empty(), Refusal::NothingToUndo)
            }
            (&Command::Use { ability, target }, Stage::Acting) => {
                let hero = self.check_ability(ability)?;
                let Power::Attack(attack) = ability.power else {
                    return require(target.is_none(), Refusal::NotUsable);
                };
                let target = self
                    .monsters()
                    .find(|monster| Some(monster.id) == target)
                    .ok_or(Refusal::NoTarget)?;
                self.check_aim(hero.cell, attack, target.cell)
            }
            (Command::EndTurn, Stage::Acting) | (Command::AcceptHazard, Stage::Hazard(_)) => Ok(()),
            (Command::CancelHazard, Stage::Hazard(_)) => require(
                self.experience >= CANCEL_COST,
                Refusal::NeedsExperience { more: CANCEL_COST - self.experience },
            ),
            (Command::Abandon, _) => require(!self.is_over(), Refusal::NotNow),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Whether the active hero, who is returned, could use the ability given a target.
    pub fn check_ability(&self, ability: Known<Ability>) -> Result<&Figure, Refusal> {
        let hero = self.active().filter(|_| self.stage == Stage::Acting).ok_or(Refusal::NotNow)?;
        require(
            hero.abilities().contains(&ability) && !matches!(ability.power, Power::Passive(_)),
            Refusal::NotUsable,
        )?;
        let turns = hero.wait_for(&ability.id);
        require(turns == 0, Refusal::NotReady { turns })?;
        if !self.is_free(ability) {
            require(!self.turn.has_used_ability, Refusal::OneAbilityATurn)?;
            require(self.turn.actions_left > 0, Refusal::NoActionLeft)?;
        }
        Ok(hero)
    }

    pub fn check_aim(&self, from: Cell, attack: Attack, at: Cell) -> Result<(), Refusal> {
        require(from.steps_to(at) <= attack.range, Refusal::OutOfRange)?;
        require(self.board.is_in_sight(from, at), Refusal::OutOfSight)
    }

    /// Whether the ability costs the active hero no action.
    pub fn is_free(&self, ability: Known<Ability>) -> bool {
        matches!(ability.power, Power::Utility(_))
            && self.active().is_some_and(|hero| hero.has(Passive::FreeUtilities))
    }

    /// The squares that the active hero may move to now.
    pub fn moves(&self) -> Vec<Cell> {
        let hero =
            self.active().filter(|_| self.stage == Stage::Acting && self.turn.actions_left > 0);
        hero.map_or_else(Vec::new, |hero| {
            self.reach(hero, hero.speed()).filter(|cell| *cell != hero.cell).collect()
        })
    }

    /// Every `Use` that would be accepted now.
    pub fn uses(&self) -> Vec<Command> {
        let abilities = self.active().map_or(&[][..], Figure::abilities);
        let targets = || self.monsters().map(|monster| Some(monster.id)).chain([None]);
        let all = abilities
            .iter()
            .flat_map(|&ability| targets().map(move |target| Command::Use { ability, target }));
        all.filter(|command| self.check(command).is_ok()).collect()
    }

    /// Whom an attack from `from` on `target` strikes.
    pub fn victims(&self, from: Cell, attack: Attack, target: &Figure) -> Vec<&Figure> {
        let is_reached = |cell: Cell| self.check_aim(from, attack, cell).is_ok();
        let is_struck = |cell: Cell| match attack {
            Attack { sweeps: true, .. } => is_reached(cell),
            Attack { pierces: true, .. } => is_in_line(from, target.cell, cell) && is_reached(cell),
            _ => cell.steps_to(target.cell) <= attack.radius,
        };
        let is_foe =
            |other: &Figure| other.is_monster() == target.is_monster() && !other.is_bound();
        self.figures.iter().filter(|figure| is_foe(figure) && is_struck(figure.cell)).collect()
    }

    /// Where within so many steps a figure comes nearest to `goal`.
    pub fn nearest_to(&self, figure: &Figure, steps: u32, goal: Cell) -> Cell {
        let from_goal = self.board.steps_from(goal);
        self.reach(figure, steps)
            .min_by_key(|cell| from_goal.get(cell).copied().unwrap_or(u32::MAX))
            .unwrap_or(figure.cell)
    }

    /// A figure passes its friends, but not its enemies.
    pub fn walker_for(&self, figure: &Figure) -> Walker<impl Fn(Cell) -> Option<u32>> {
        let is_open = move |cell: Cell| {
            self.board.is_floor(cell)
                && self
                    .figure_at(cell)
                    .is_none_or(|other| other.is_monster() == figure.is_monster())
        };
        Walker { moves: Moves::King, cost: move |cell: Cell| is_open(cell).then_some(1) }
    }

    /// Where a figure can stop within so many steps: its own square, then ever farther ones.
    pub fn reach(&self, figure: &Figure, steps: u32) -> impl Iterator<Item = Cell> {
        let mut cells = self.walker_for(figure).reachable(figure.cell, steps);
        cells.sort_by_key(|&(cell, cost)| (cost, cell));
        cells
            .into_iter()
            .map(|(cell, _)| cell)
            .filter(|cell| *cell == figure.cell || self.figure_at(*cell).is_none())
    }

    /// The squares that a figure crosses on its way, with its own first.
    pub fn path(&self, figure: &Figure, to: Cell) -> Vec<Cell> {
        let open = self.walker_for(figure);
        let shortest = open.route(figure.cell, to).map(|route| route.cells).unwrap_or_default();
        // Diagonals are free, so the shortest way may zigzag for nothing. One without is nicer to see.
        let straightest = Walker { moves: Moves::Eight, cost: open.cost }
            .route(figure.cell, to)
            .map(|route| route.cells);
        straightest.filter(|cells| cells.len() == shortest.len()).unwrap_or(shortest)
    }
}

impl Figure {
    pub fn bonus_with(&self, attack: Attack) -> i32 {
        let own = if let Role::Monster { aim, .. } = self.role { aim } else { 0 };
        attack.bonus + own + self.change_to(Aspect::Aim)
    }

    /// Of a hit that is not critical.
    pub fn damage_with(&self, attack: Attack, target: &Figure) -> i32 {
        let desperation = self.sum_of(|passive| match passive {
            Passive::Desperate(amount) if self.is_bloodied() => amount,
            _ => 0,
        });
        let finish = if target.is_bloodied() { attack.finishes } else { 0 };
        (attack.damage + self.change_to(Aspect::Might) + desperation + finish).max(1)
    }

    /// In percent.
    pub fn chance_to_hit(&self, attack: Attack, target: &Figure) -> i32 {
        chance_to_roll(target.armour() - self.bonus_with(attack))
    }
}
