//! How the bots that try to win choose. Worth is counted in hundredths of a point of health.

use std::collections::BTreeMap;

use crate::{
    games::dungeon::sim::{
        Ability, Aspect, Attack, CANCEL_COST, Command, Deed, Event, Figure, Hazard, Known, Power,
        Relic, Table, Utility, chance_to_roll,
    },
    grid::Cell,
};

/// A newcomer: heals when badly hurt, uses the hardest attack that reaches, else walks straight on.
pub fn plainly(table: &Table) -> Option<Command> {
    let hero = table.active()?;
    let appeal = |command: &Command| match command {
        Command::Use { ability, .. } => match ability.power {
            Power::Attack(attack) => attack.damage,
            _ if 2 * hero.health <= hero.most_health => i32::MAX,
            _ => 0,
        },
        _ => 0,
    };
    if let Some(command) =
        table.uses().into_iter().filter(|command| appeal(command) > 0).max_by_key(appeal)
    {
        return Some(command);
    }
    let prey =
        table.monsters().map(|monster| monster.cell).min_by_key(|cell| cell.steps_to(hero.cell));
    if prey.is_some() && table.turn.has_used_ability {
        return None;
    }
    let steps = table.board.steps_from(prey.or_else(|| table.way())?);
    let nearest = table.moves().into_iter().min_by_key(|cell| steps.get(cell).copied())?;
    (steps.get(&nearest) < steps.get(&hero.cell)).then_some(Command::Move(nearest))
}

/// Weighs each order of an ability and a move, and gives the first command of the best.
pub fn carefully(table: &Table) -> Option<Command> {
    let hero = table.active()?;
    let outlook = Outlook::new(table, hero)?;
    let moves: Vec<(Cell, i32)> =
        table.moves().into_iter().map(|cell| (cell, outlook.worth_of_standing(cell))).collect();
    let staying = outlook.worth_of_standing(hero.cell);
    let has_two_actions = table.turn.actions_left >= 2;
    let best_place =
        moves.iter().map(|(_, worth)| *worth).filter(|_| has_two_actions).fold(staying, i32::max);

    let mut best = (staying, None);
    if let Some((worth, ability, command)) = outlook.best_use(hero.cell) {
        if table.is_free(ability) {
            return Some(command);
        }
        best = (worth + best_place, Some(command));
    }
    for (cell, standing) in moves {
        let afterwards =
            outlook.best_use(cell).filter(|_| has_two_actions).map_or(0, |(worth, ..)| worth);
        // With an action to spare after the ability, the hero need not stay there.
        let standing =
            if afterwards > 0 && table.turn.actions_left > 2 { best_place - 1 } else { standing };
        if standing + afterwards > best.0 {
            best = (standing + afterwards, Some(Command::Move(cell)));
        }
    }
    best.1
}

pub fn answer(table: &Table, hazard: &Hazard) -> Command {
    let is_grave = matches!(hazard.event, Event::Harm(2..) | Event::Ambush);
    let is_worth_it =
        !hazard.helps() && table.experience >= if is_grave { CANCEL_COST } else { 2 * CANCEL_COST };
    if is_worth_it { Command::CancelHazard } else { Command::AcceptHazard }
}

struct Outlook<'a> {
    table: &'a Table,
    hero: &'a Figure,
    /// To where the hero is heading.
    steps: BTreeMap<Cell, u32>,
    /// How near is near enough.
    near_enough: u32,
    is_hunting: bool,
}

impl<'a> Outlook<'a> {
    fn new(table: &'a Table, hero: &'a Figure) -> Option<Self> {
        let is_running = matches!(table.quest.relic, Relic::Lying(_) | Relic::Carried(_));
        let prey = table
            .monsters()
            .min_by_key(|monster| (!monster.is_marked(), monster.cell.steps_to(hero.cell)))
            .filter(|_| !is_running);
        let steps =
            table.board.steps_from(prey.map(|monster| monster.cell).or_else(|| table.way())?);
        let near_enough = prey
            .and_then(|_| hero.abilities().iter().find_map(|ability| ability.attack()))
            .map_or(0, |attack| (attack.range + hero.speed()).saturating_sub(2));
        Some(Self { table, hero, steps, near_enough, is_hunting: prey.is_some() })
    }

    fn worth_of_standing(&self, cell: Cell) -> i32 {
        let steps = self.steps.get(&cell).copied().unwrap_or(999);
        let threat: i32 = self.table.monsters().map(|monster| self.threat(monster, cell)).sum();
        let is_arrival = !self.is_hunting && steps == 0;
        let explores_by_mistake = !is_arrival && self.table.board.is_on_open_edge(cell);
        let pull = if self.is_hunting { 25 } else { 45 };
        400 * i32::from(is_arrival)
            - 300 * i32::from(explores_by_mistake)
            - pull * steps.saturating_sub(self.near_enough) as i32
            - threat
    }

    /// The harm to expect from a monster's next turn, were the hero on `cell`.
    fn threat(&self, monster: &Figure, cell: Cell) -> i32 {
        let tactics = monster
            .kind()
            .filter(|_| !monster.is_stunned())
            .into_iter()
            .flat_map(|kind| &kind.get().tactics);
        let harm = tactics.filter(|tactic| monster.wait_for(&tactic.id) == 0).find_map(|tactic| {
            match tactic.deed {
                Deed::Charge { advance, attack } | Deed::Skirmish { advance, attack }
                    if monster.cell.steps_to(cell) <= advance + attack.range =>
                {
                    Some(attack.damage * monster.chance_to_hit(attack, self.hero))
                }
                _ => None,
            }
        });
        harm.unwrap_or(0)
    }

    fn best_use(&self, from: Cell) -> Option<(i32, Known<Ability>, Command)> {
        let mut uses = Vec::new();
        for &ability in self
            .hero
            .abilities()
            .iter()
            .filter(|ability| self.table.check_ability(**ability).is_ok())
        {
            let mut weigh = |worth: i32, target| {
                uses.push((
                    worth - 8 * ability.every as i32,
                    ability,
                    Command::Use { ability, target },
                ))
            };
            match ability.power {
                Power::Attack(attack) => {
                    for target in self
                        .table
                        .monsters()
                        .filter(|monster| self.table.check_aim(from, attack, monster.cell).is_ok())
                    {
                        weigh(
                            self.table
                                .victims(from, attack, target)
                                .iter()
                                .map(|victim| self.worth_of_attack(attack, victim))
                                .sum(),
                            Some(target.id),
                        );
                    }
                }
                Power::Utility(utility) => weigh(self.worth_of_utility(utility), None),
                Power::Passive(_) => {}
            }
        }
        uses.into_iter().filter(|(worth, ..)| *worth > 0).max_by_key(|(worth, ..)| *worth)
    }

    fn worth_of_attack(&self, attack: Attack, victim: &Figure) -> i32 {
        let stuns = attack.inflicts.is_some_and(|condition| condition.on == Aspect::Stun);
        let relief = if attack.damage >= victim.health {
            300
        } else {
            i32::from(stuns) * self.threat(victim, victim.cell)
        };
        let worth =
            attack.damage.min(victim.health) * if victim.is_marked() { 130 } else { 100 } + relief;
        worth * self.hero.chance_to_hit(attack, victim) / 100
    }

    fn worth_of_utility(&self, utility: Utility) -> i32 {
        let wounds = self.hero.most_health - self.hero.health;
        let healing = if wounds + 1 >= utility.heals { 80 * utility.heals.min(wounds) } else { 0 };
        let shelter = if utility.grants.is_some() && self.is_hunting { 100 } else { 0 };
        (healing + shelter) * utility.roll.map_or(100, chance_to_roll) / 100
    }
}
