//! The `casual` bot, which follows the hint and never looks ahead.

use super::super::sim::{Command, Figure, Hazard, Power, Table};

/// A newcomer pays no heed to a monster farther off than this.
const NOTICED_WITHIN: u32 = 6;

/// Heals when badly hurt, uses the hardest attack that reaches, else walks straight on.
pub fn act(table: &Table) -> Option<Command> {
    let hero = table.active()?;
    let appeal = |command: &Command| match command {
        Command::Use { ability, .. } => match ability.power {
            Power::Attack(attack) => attack.damage,
            Power::Utility(utility) if utility.heals > 0 && hero.is_bloodied() => i32::MAX,
            _ => 0,
        },
        _ => 0,
    };
    let uses = table.uses().into_iter().filter(|command| appeal(command) > 0);
    if let Some(command) = uses.max_by_key(appeal) {
        return Some(command);
    }
    let distance = |monster: &&Figure| monster.cell.steps_to(hero.cell);
    let prey = table.monsters().min_by_key(distance).filter(|it| distance(it) <= NOTICED_WITHIN);
    if prey.is_some() && table.turn.has_used_ability {
        return None;
    }
    let moves = table.moves();
    let chest = table.chests.iter().copied().find(|chest| moves.contains(chest));
    let goal = prey.map(|monster| monster.cell).or(chest).or_else(|| table.way())?;
    let steps = table.board.steps_from(goal);
    let far = |cell| steps.get(&cell).copied().unwrap_or(u32::MAX);
    let nearest = moves.into_iter().min_by_key(|cell| far(*cell))?;
    // Only a move frees a captive, even one who is a neighbour already.
    let frees = table.captive().is_some_and(|it| it.cell == goal && far(nearest) == 1);
    (frees || far(nearest) < far(hero.cell)).then_some(Command::Move(nearest))
}

/// Cancels whatever looks bad, while the experience lasts.
pub fn answer(table: &Table, hazard: &Hazard) -> Command {
    let cancels = !hazard.helps() && table.check(&Command::CancelHazard).is_ok();
    if cancels { Command::CancelHazard } else { Command::AcceptHazard }
}
