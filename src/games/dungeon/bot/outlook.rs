//! What each square is worth to the active hero as the place to end a turn, in the unit of
//! [`worth`].

use std::collections::BTreeMap;

use super::{
    super::sim::{Attack, Board, Figure, ObjectiveKind, Power, Relic, SIDE, STAIRS, Table},
    worth::{self, VICTORY},
};
use crate::{grid::Cell, pathing::STRAIGHT};

/// A monster farther off than this is left to come or to stay.
const NEAR: u32 = 9;
/// The farthest that a chest is fetched from.
const DETOUR: u32 = 7;
/// Of exploring in the wrong place.
const MISSTEP: i32 = 400;
/// Of taking the relic or freeing the captive.
const ERRAND: i32 = 500;
const CHEST: i32 = 330;
/// Of each step by which the prey is too far for the next turn.
const CHASE: i32 = 26;

/// A square that the hero can reach this turn.
pub struct Place {
    pub cell: Cell,
    /// The actions that it takes to get there.
    pub moves: u32,
    /// What ending a move there gains at once.
    pub prize: i32,
    /// Of ending the turn there, with the burdens taken off.
    pub worth: i32,
    /// What each monster, in the table's order, costs there if it gets its turn.
    pub burdens: Vec<i32>,
}

/// The hero's own square comes first.
pub fn places(table: &Table, hero: &Figure) -> Option<Vec<Place>> {
    let outlook = Outlook::new(table, hero)?;
    let reached =
        table.walker_for(hero).reachable(hero.cell, hero.speed() * table.turn.actions_left);
    let mut reached: Vec<_> =
        reached.into_iter().map(|(cell, cost)| (cost / STRAIGHT, cell)).collect();
    reached.retain(|&(steps, cell)| steps == 0 || table.figure_at(cell).is_none());
    reached.sort();
    let place =
        |(steps, cell): (u64, Cell)| outlook.place(cell, (steps as u32).div_ceil(hero.speed()));
    Some(reached.into_iter().map(place).collect())
}

fn is_homeward(table: &Table) -> bool {
    matches!(table.quest.relic, Relic::Carried(_))
        || table.captive().is_some_and(|it| !it.is_bound())
}

/// The turns of torch that are left beyond what the objective is likely to take.
fn spare_turns(table: &Table, hero: &Figure) -> i32 {
    let (quest, party) = (&table.quest, table.heroes().count() as i32);
    let walk = |tiles: i32| party * tiles * SIDE * 3 / (5 * hero.speed() as i32);
    let rest = match quest.objective.kind {
        ObjectiveKind::Slay | ObjectiveKind::Band => 6,
        ObjectiveKind::Escape => 3 * party,
        _ if is_homeward(table) => walk(apart(Board::slot_of(hero.cell), Cell::default())) + 3,
        _ => walk(quest.objective.distance) + 5,
    };
    table.turns_left() as i32 - tiles_to_lair(table) * 16 / 10 - rest
}

/// What a turn of the torch is worth.
pub fn haste(table: &Table, hero: &Figure) -> i32 {
    30 + 750 / (2 + spare_turns(table, hero).max(-1))
}

/// What waiting would mend before the next fight, which counts double before the lair.
fn unreadiness(table: &Table, hero: &Figure) -> i32 {
    let heals = |power| matches!(power, Power::Utility(utility) if utility.heals > 1);
    let can_heal = hero.abilities().iter().any(|ability| heals(ability.power));
    let wounds = if can_heal { (hero.most_health - hero.health - 2).max(0) } else { 0 };
    let attacks = hero.abilities().iter().filter(|ability| ability.attack().is_some());
    let spent = attacks.filter(|ability| hero.wait_for(&ability.id) > 1).count() as i32;
    let fortune: i32 = hero.conditions.iter().map(|condition| condition.amount.signum()).sum();
    let unreadiness = 15 * wounds + 20 * spent - 30 * fortune;
    if tiles_to_lair(table) == 1 { 2 * unreadiness } else { unreadiness }
}

fn apart(slot: Cell, other: Cell) -> i32 {
    (slot.x - other.x).abs() + (slot.y - other.y).abs()
}

fn tiles_to_lair(table: &Table) -> i32 {
    table.board.tiles().map(|(slot, _)| apart(slot, table.quest.lair)).min().unwrap_or(0)
}

struct Outlook<'a> {
    table: &'a Table,
    hero: &'a Figure,
    menaces: Vec<Menace<'a>>,
    /// To where the hero is heading.
    steps: BTreeMap<Cell, u32>,
    /// What each of those steps costs.
    pull: i32,
    /// What it is worth to explore at their end, if that is what they are for.
    discovery: Option<i32>,
}

struct Menace<'a> {
    monster: &'a Figure,
    /// Its ready attacks in order, each with the squares that it can come from and its harm.
    strikes: Vec<(Attack, Vec<Cell>, i32)>,
    /// If the hero means to hunt it down: the steps to it beyond what the next turn can strike.
    chase: Option<BTreeMap<Cell, u32>>,
}

impl<'a> Outlook<'a> {
    fn new(table: &'a Table, hero: &'a Figure) -> Option<Self> {
        let (haste, is_lair_found) = (haste(table, hero), table.board.has_tile(table.quest.lair));
        let is_duel = table.monsters().any(Figure::is_marked);
        let has_time = spare_turns(table, hero) > 5;
        let distance = |cell: Cell| cell.steps_to(hero.cell);
        let prey = (table.monsters())
            .filter(|it| it.is_marked() || has_time && !is_lair_found && distance(it.cell) <= NEAR)
            .min_by_key(|monster| (!monster.is_marked(), distance(monster.cell)));
        let chest = (table.chests.iter().copied())
            .filter(|chest| distance(*chest) <= DETOUR && table.figure_at(*chest).is_none())
            .min_by_key(|chest| distance(*chest))
            .filter(|_| !is_lair_found && spare_turns(table, hero) > 2);
        let is_hunted = |monster: &Figure| prey.is_some_and(|prey| prey.id == monster.id);
        Some(Self {
            table,
            hero,
            menaces: table
                .monsters()
                .map(|it| Menace::new(table, hero, it, is_hunted(it)))
                .collect(),
            steps: match is_duel {
                true => BTreeMap::new(),
                false => table.board.steps_from(chest.or_else(|| table.way())?),
            },
            pull: if is_lair_found { 18 + haste * 7 / 100 } else { haste * 7 / 100 },
            discovery: (!is_lair_found && chest.is_none())
                .then(|| haste - unreadiness(table, hero)),
        })
    }

    fn place(&self, cell: Cell, moves: u32) -> Place {
        let steps = self.steps.get(&cell).map_or(0, |steps| *steps as i32);
        let explores = self.table.board.is_on_open_edge(cell);
        let discovery = match self.discovery {
            _ if !explores => 0,
            Some(worth) if steps == 0 => worth,
            _ => -MISSTEP,
        };
        let burden = |menace: &Menace| {
            // Whatever is still alive fights beside the next tile's monster.
            let is_company = explores && menace.monster.cell.steps_to(cell) <= NEAR;
            let crowding = if is_company { 60 + 35 * menace.monster.health } else { 0 };
            crowding + menace.burden(self.table, cell)
        };
        let burdens: Vec<i32> = self.menaces.iter().map(burden).collect();
        let leads = self.table.captive().is_some_and(|it| it.leader() == Some(self.hero.id));
        let is_home = Board::slot_of(cell) == Board::slot_of(STAIRS);
        let rescue = if leads && is_home { VICTORY } else { 0 };
        let worth = discovery + rescue - self.pull * steps - burdens.iter().sum::<i32>();
        Place { cell, moves, prize: if moves == 0 { 0 } else { self.prize(cell) }, worth, burdens }
    }

    fn prize(&self, cell: Cell) -> i32 {
        let (table, hero, quest) = (self.table, self.hero, &self.table.quest);
        let others = || table.heroes().filter(|other| other.id != hero.id).map(|other| other.cell);
        let party = || others().chain([cell]);
        let escapes = quest.gate.is_some_and(|gate| party().any(|cell| cell == gate))
            && party().all(|cell| Board::slot_of(cell) == quest.lair);
        let frees = table.captive().is_some_and(|it| it.is_bound() && it.cell.steps_to(cell) <= 1);
        let delivers = quest.relic == Relic::Carried(hero.id)
            && cell.steps_to(STAIRS) <= 1
            && party().any(|cell| cell == STAIRS);
        if escapes || delivers {
            VICTORY
        } else if frees || quest.relic == Relic::Lying(cell) {
            ERRAND + self.pull * SIDE
        } else if table.chests.contains(&cell) {
            CHEST
        } else {
            0
        }
    }
}

impl<'a> Menace<'a> {
    fn new(table: &Table, hero: &Figure, monster: &'a Figure, is_hunted: bool) -> Self {
        let tactics = monster.kind().into_iter().flat_map(|kind| &kind.get().tactics);
        let ready = tactics.filter(|it| !monster.is_stunned() && monster.wait_for(&it.id) == 0);
        let farthest_end = hero.speed() * table.turn.actions_left;
        let strikes = ready.filter_map(|tactic| {
            let (advance, attack) = tactic.deed.strike()?;
            let stride = if advance == 0 { 0 } else { monster.stride(advance) };
            (monster.cell.steps_to(hero.cell) <= stride + attack.range + farthest_end).then(|| {
                let cells = table.board.walker().reachable(monster.cell, stride);
                let cells = cells.into_iter().map(|(cell, _)| cell).collect();
                (attack, cells, worth::harm(monster, attack, hero))
            })
        });
        let chase = is_hunted.then(|| {
            let attacks = hero.abilities().iter().filter_map(|ability| ability.attack());
            let range = attacks.map(|attack| attack.range).min().unwrap_or(1);
            let near_enough = (range + hero.speed()).saturating_sub(2);
            let mut steps = table.board.steps_from(monster.cell);
            steps.values_mut().for_each(|steps| *steps = steps.saturating_sub(near_enough));
            steps
        });
        Self { monster, strikes: strikes.collect(), chase }
    }

    fn burden(&self, table: &Table, cell: Cell) -> i32 {
        let strike = self.strikes.iter().find(|(attack, cells, _)| {
            cells.iter().any(|from| table.check_aim(*from, *attack, cell).is_ok())
        });
        let chase = self.chase.as_ref().and_then(|steps| steps.get(&cell));
        strike.map_or(0, |(.., harm)| *harm) + CHASE * chase.map_or(0, |steps| *steps as i32)
    }
}
