//! The `good` bot: it weighs every order of moves and an ability, and begins the best.

use super::{
    super::sim::{CANCEL_COST, Command, Figure, Hazard, Power, Table},
    outlook::{self, Place},
    worth,
};
use crate::grid::Cell;

/// A free utility is kept until it is worth this.
const WORTH_A_REST: i32 = 60;
/// The cost of a hazard that the last of the experience is spent on.
const GRAVE: i32 = 170;
/// Of each turn for which an ability is spent.
const RESTING: i32 = 8;

/// `None` where the turn is best ended.
pub fn act(table: &Table) -> Option<Command> {
    let (hero, actions) = (table.active()?, table.turn.actions_left);
    let places = outlook::places(table, hero)?;
    let here = places.first()?;
    let mut best = (here.worth, None);
    let mut consider = |worth: i32, command: &dyn Fn() -> Option<Command>| {
        if let Some(command) = (worth > best.0).then(command).flatten() {
            best = (worth, Some(command));
        }
    };

    let free = table.uses().into_iter().find(|command| match command {
        Command::Use { ability, .. } if table.is_free(*ability) => {
            matches!(ability.power, Power::Utility(it) if worth::of_utility(table, hero, it) > WORTH_A_REST)
        }
        _ => false,
    });
    if free.is_some() {
        return free;
    }
    // Each move costs a trifle, so that the hero never paces between equal squares.
    for from in places.iter().filter(|place| place.moves <= 1 && place.moves < actions) {
        let (trifle, left) = (from.moves as i32, actions - from.moves);
        let after = Prospect::new(&places, hero, from, left - 1);
        if let Some((worth, command)) = best_use(table, hero, from.cell, &after) {
            let first = if from.moves == 0 { command } else { Command::Move(from.cell) };
            consider(from.prize + worth + after.worth - trifle, &|| Some(first.clone()));
        }
        if from.prize > 0 {
            let onward = Prospect::new(&places, hero, from, left).worth;
            consider(from.prize + onward - trifle, &|| Some(Command::Move(from.cell)));
        }
    }
    for to in &places[1..] {
        let first = || match to.moves {
            1 => Some(to.cell),
            _ => table.stops_toward(to.cell).ok()?.first().copied(),
        };
        consider(to.prize + to.worth - to.moves as i32, &|| first().map(Command::Move));
    }
    best.1
}

/// Experience is kept for grave hazards, the more so the less there is of it.
pub fn answer(table: &Table, hazard: &Hazard) -> Option<Command> {
    let cost = worth::cost_of(table, table.active()?, hazard.event);
    let cancels = table.experience / CANCEL_COST;
    let is_near_the_end = table.board.has_tile(table.quest.lair);
    let is_worth_it = cancels > 0 && cost * (cancels + i32::from(is_near_the_end)) >= GRAVE;
    Some(if is_worth_it { Command::CancelHazard } else { Command::AcceptHazard })
}

/// The best end to a turn that has some moves left.
struct Prospect {
    worth: i32,
    /// How much better it is without each monster.
    reliefs: Vec<i32>,
}

impl Prospect {
    fn new(places: &[Place], hero: &Figure, from: &Place, moves: u32) -> Self {
        let mut worth = from.worth;
        let mut without: Vec<i32> = from.burdens.iter().map(|burden| worth + burden).collect();
        let is_in_reach = |to: &&Place| {
            to.moves <= from.moves + moves
                && (1..=moves * hero.speed()).contains(&to.cell.steps_to(from.cell))
        };
        for to in places.iter().filter(is_in_reach) {
            let there = to.worth + to.prize - 1;
            worth = worth.max(there);
            for (best, burden) in without.iter_mut().zip(&to.burdens) {
                *best = (*best).max(there + burden);
            }
        }
        Self { worth, reliefs: without.into_iter().map(|best| best - worth).collect() }
    }
}

fn best_use(table: &Table, hero: &Figure, from: Cell, after: &Prospect) -> Option<(i32, Command)> {
    let relief = |victim: &Figure| {
        table.monsters().position(|it| it.id == victim.id).map_or(0, |index| after.reliefs[index])
    };
    let mut uses = Vec::new();
    for &ability in hero.abilities().iter().filter(|it| table.check_ability(**it).is_ok()) {
        let mut weigh = |worth: i32, target| {
            uses.push((worth - RESTING * ability.every as i32, Command::Use { ability, target }))
        };
        match ability.power {
            Power::Attack(attack) => {
                let is_in_reach = |it: &&Figure| table.check_aim(from, attack, it.cell).is_ok();
                for target in table.monsters().filter(is_in_reach) {
                    let victims = table.victims(from, attack, target).into_iter();
                    let each =
                        victims.map(|it| worth::of_attack(table, hero, attack, it, relief(it)));
                    weigh(each.sum(), Some(target.id));
                }
            }
            Power::Utility(utility) => weigh(worth::of_utility(table, hero, utility), None),
            Power::Passive(_) => {}
        }
    }
    uses.into_iter().filter(|(worth, _)| *worth > 0).max_by_key(|(worth, _)| *worth)
}
