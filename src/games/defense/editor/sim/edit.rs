//! The changes that can be made to a level.

use super::{Figure, Refusal, resample::resample, sketch::Sketch};
use crate::{
    games::defense::sim::{
        Board, DENSITIES, EnemyKind, Group, Level, Look, MOST_GROUPS, MOST_WAVES, Style, Tile,
        TowerKind, Wave,
    },
    grid::Cell,
};

/// In percent: how much tougher a new wave is than the last.
const GROWTH: u32 = 20;

/// Waves, groups and densities are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// An unbroken line, which leaves the caves and the castle standing.
    Paint {
        tile: Tile,
        from: Cell,
        to: Cell,
        is_wide: bool,
    },
    AddCave(Cell),
    RemoveCave(Cell),
    /// Moves a cave or the castle.
    Move {
        from: Cell,
        to: Cell,
    },
    Density(usize),
    Look(Look),
    Style(Style),
    Directions(u32),
    Offer(TowerKind, bool),
    Set(Figure, u32),
    AddWave,
    CopyWave(usize),
    RemoveWave(usize),
    AddGroup {
        wave: usize,
        enemy: EnemyKind,
    },
    RemoveGroup {
        wave: usize,
        group: usize,
    },
    Enemy {
        wave: usize,
        group: usize,
        enemy: EnemyKind,
    },
    /// `cave` is counted from 1, as in the file. Without one the caves take turns.
    Cave {
        wave: usize,
        group: usize,
        cave: Option<usize>,
    },
}

impl Edit {
    pub(super) fn applied_to(self, board: Board) -> Result<Level, Refusal> {
        let mut sketch = Sketch::of(&board);
        let mut level = board.level.clone();
        match self {
            Self::Paint { tile, from, to, is_wide } => sketch.paint(tile, from, to, is_wide)?,
            Self::AddCave(cell) => sketch.add_cave(cell)?,
            Self::RemoveCave(cell) => sketch.remove_cave(cell)?,
            Self::Move { from, to } => sketch.shift(from, to)?,
            Self::Density(index) => {
                sketch = resample(&board, *DENSITIES.get(index).ok_or(Refusal::Missing)?)?;
            }
            Self::Look(look) => level.look = look,
            Self::Style(style) => level.style = style,
            Self::Directions(directions) => level.directions = directions,
            Self::Offer(tower, is_offered) => level.towers = offer(&board, tower, is_offered)?,
            Self::Set(figure, value) => figure.set(&mut level, value)?,
            Self::AddWave => {
                let (index, last) = (level.waves.len(), level.waves.last());
                let last = last.ok_or(Refusal::Missing)?;
                let most = *Figure::Health(0).range(&level).end();
                let wave = Wave {
                    health: (last.health + GROWTH).min(most),
                    groups: board.catalog.enemies().take(1).map(new_group).collect(),
                };
                insert(&mut level.waves, index, wave, MOST_WAVES, Refusal::MostWaves)?;
            }
            Self::CopyWave(index) => {
                let copy = wave_of(&mut level, index)?.clone();
                insert(&mut level.waves, index + 1, copy, MOST_WAVES, Refusal::MostWaves)?;
            }
            Self::RemoveWave(index) => remove(&mut level.waves, index, Refusal::LastWave)?,
            Self::AddGroup { wave, enemy } => {
                let groups = &mut wave_of(&mut level, wave)?.groups;
                insert(groups, groups.len(), new_group(enemy), MOST_GROUPS, Refusal::MostGroups)?;
            }
            Self::RemoveGroup { wave, group } => {
                remove(&mut wave_of(&mut level, wave)?.groups, group, Refusal::LastGroup)?;
            }
            Self::Enemy { wave, group, enemy } => group_of(&mut level, wave, group)?.enemy = enemy,
            Self::Cave { wave, group, cave } => {
                if cave.is_some_and(|cave| !(1..=board.spawns.len()).contains(&cave)) {
                    return Err(Refusal::Missing);
                }
                group_of(&mut level, wave, group)?.spawn = cave;
            }
        }
        Ok(sketch.written_into(level))
    }
}

pub(super) fn wave_of(level: &mut Level, wave: usize) -> Result<&mut Wave, Refusal> {
    level.waves.get_mut(wave).ok_or(Refusal::Missing)
}

pub(super) fn group_of(
    level: &mut Level,
    wave: usize,
    group: usize,
) -> Result<&mut Group, Refusal> {
    wave_of(level, wave)?.groups.get_mut(group).ok_or(Refusal::Missing)
}

fn new_group(enemy: EnemyKind) -> Group {
    Group { enemy, count: if enemy.boss { 1 } else { 8 }, gap: 1000, wait: 0, spawn: None }
}

fn insert<T>(
    list: &mut Vec<T>,
    index: usize,
    item: T,
    most: usize,
    full: fn(usize) -> Refusal,
) -> Result<(), Refusal> {
    if list.len() >= most {
        return Err(full(most));
    }
    list.insert(index, item);
    Ok(())
}

fn remove<T>(list: &mut Vec<T>, index: usize, last: Refusal) -> Result<(), Refusal> {
    match list.len() {
        length if index >= length => return Err(Refusal::Missing),
        1 => return Err(last),
        _ => list.remove(index),
    };
    Ok(())
}

fn offer(
    board: &Board,
    tower: TowerKind,
    is_offered: bool,
) -> Result<Option<Vec<TowerKind>>, Refusal> {
    let offered: Vec<TowerKind> = (board.catalog.towers())
        .filter(|&kind| if kind == tower { is_offered } else { board.level.offers(kind) })
        .collect();
    if !offered.iter().any(|kind| kind.fires()) {
        return Err(Refusal::LastTower);
    }
    Ok((offered.len() < board.catalog.towers().len()).then_some(offered))
}
