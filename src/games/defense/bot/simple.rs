//! The bots that plan nothing.

use super::Table;
use crate::{
    base::chance::Chance,
    games::defense::sim::{Aim, Command, Point, TowerKind},
    grid::Cell,
};

/// A newcomer builds this many towers before it thinks of upgrading.
const NEWCOMERS_TOWERS: usize = 6;
/// How many cells a newcomer looks at before it takes the best of them.
const GLANCES: usize = 4;

pub(super) fn idle(table: &Table, _: &mut Chance) -> Option<Command> {
    table.start()
}

pub(super) fn random(table: &Table, chance: &mut Chance) -> Option<Command> {
    let tower = chance.pick(&table.towers).copied();
    match chance.between(1, 20) {
        1 => Some(Command::Sell { cell: tower?.cell }),
        2 => Some(Command::Aim { cell: tower?.cell, aim: *chance.pick(&Aim::ALL)? }),
        3..=4 => table.battle.early_bonus(table.board).is_ok().then_some(Command::CallWave),
        5..=8 => upgrade(table, chance),
        _ => {
            let free: Vec<Cell> = table
                .board
                .tiles
                .iter()
                .map(|(cell, _)| cell)
                .filter(|&cell| table.is_free(cell))
                .collect();
            let cell = *chance.pick(&free)?;
            build(table, chance, cell, |_| true)
        }
    }
}

/// Buys whatever it can afford, and puts it somewhere that sees a fair part of the route.
pub(super) fn casual(table: &Table, chance: &mut Chance) -> Option<Command> {
    if table.towers.len() >= NEWCOMERS_TOWERS && table.battle.has_started() && chance.percent(70) {
        return upgrade(table, chance);
    }
    let (roadside, trails) = (table.roadside(1), table.trails.concat());
    let in_sight = |cell: &Cell| {
        trails
            .iter()
            .filter(|&&step| Point::centre(step).is_within(230, Point::centre(*cell)))
            .count()
    };
    let cell = (0..GLANCES).filter_map(|_| chance.pick(&roadside).copied()).max_by_key(in_sight);
    let is_sensible = |kind: TowerKind| is_sensible(table, kind);
    cell.and_then(|cell| build(table, chance, cell, is_sensible)).or_else(|| table.start())
}

/// A newcomer reads the shop and the preview: it builds nothing that would have nobody to shoot
/// at in the next wave, and no banner before there are towers to rally.
fn is_sensible(table: &Table, kind: TowerKind) -> bool {
    let wave = table.battle.next.as_ref().or(table.battle.current.as_ref());
    let mut groups = wave.into_iter().flat_map(|wave| &wave.groups);
    groups.any(|group| kind.can_hit(group.enemy.flies))
        || (!kind.fires() && table.towers.len() >= NEWCOMERS_TOWERS)
}

fn build(
    table: &Table,
    chance: &mut Chance,
    cell: Cell,
    is_wanted: impl Fn(TowerKind) -> bool,
) -> Option<Command> {
    let wanted = table.board.towers().filter(|&kind| is_wanted(kind));
    let affordable: Vec<TowerKind> =
        wanted.filter(|kind| kind.first.price <= table.battle.gold).collect();
    let kind = *chance.pick(&affordable)?;
    table.can_build(cell).then_some(Command::Build { kind, cell })
}

fn upgrade(table: &Table, chance: &mut Chance) -> Option<Command> {
    let affordable = table
        .towers
        .iter()
        .filter(|tower| tower.next_tier().is_some_and(|tier| tier.price <= table.battle.gold));
    let cells: Vec<Cell> = affordable.map(|tower| tower.cell).collect();
    Some(Command::Upgrade { cell: *chance.pick(&cells)? })
}
