//! An adventure's file: its tiles, monsters and objectives.

use serde::{Deserialize, Serialize};

use super::{Kind, Known, Layout, SIDE, Square};
use crate::{
    base::{fault::Fault, source::Source},
    grid::{Cell, Grid},
    t,
};

pub struct Level {
    pub setting: Setting,
    /// The torch burns out, and the game is lost, when this many turns of a lone hero have passed.
    pub turns: u32,
    pub tiles: Vec<Layout>,
    pub monsters: Vec<Known<Kind>>,
    pub objectives: Vec<Objective>,
}

/// How the dungeon looks; no rule reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    #[default]
    Crypt,
    Warren,
    Forge,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    pub kind: ObjectiveKind,
    /// In tiles, from the entrance to the lair.
    pub distance: i32,
    /// They wait in the lair.
    pub foes: Vec<Known<Kind>>,
    /// In place of the level's.
    #[serde(default)]
    pub turns: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ObjectiveKind {
    /// Kill the first of the foes.
    Slay,
    /// Kill them all.
    Band,
    /// Carry the lair's relic to the stairs, where as many foes again will be waiting.
    Relic,
    /// Free the lair's captive, and lead them to the entrance alive.
    Rescue,
    /// Get every hero to the lair, and one of them onto its gate.
    Escape,
}

impl ObjectiveKind {
    pub fn id(self) -> &'static str {
        match self {
            Self::Slay => "slay",
            Self::Band => "band",
            Self::Relic => "relic",
            Self::Rescue => "rescue",
            Self::Escape => "escape",
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DungeonLevel {
    #[serde(default)]
    setting: Setting,
    turns: u32,
    tiles: Vec<Vec<String>>,
    monsters: Vec<Known<Kind>>,
    objectives: Vec<Objective>,
}

impl Level {
    pub fn read(source: &Source) -> Result<Self, Fault> {
        let DungeonLevel { setting, turns, tiles, monsters, objectives } = source.parse()?;
        let count = |path: &str, count: usize, most: usize| match (1..=most).contains(&count) {
            true => Ok(()),
            false => Err(source
                .fault(path, t!("dungeon-fault-count", field = path, count = count, most = most))),
        };
        source.within("turns", turns, 10..=200)?;
        count("tiles", tiles.len(), 64)?;
        count("monsters", monsters.len(), 64)?;
        count("objectives", objectives.len(), 16)?;
        for (index, objective) in objectives.iter().enumerate() {
            let turns = objective.turns.unwrap_or(turns);
            source.within(&format!("objectives.{index}.turns"), turns, 10..=200)?;
            // Each tile takes a turn to reveal, and as long again is left for the rest.
            source.within(
                &format!("objectives.{index}.distance"),
                objective.distance,
                2..=(turns as i32 / 2).min(20),
            )?;
            count(&format!("objectives.{index}.foes"), objective.foes.len(), 6)?;
        }
        let tiles = tiles
            .iter()
            .enumerate()
            .map(|(index, rows)| read_tile(source, &format!("tiles.{index}"), rows));
        Ok(Self { setting, turns, tiles: tiles.collect::<Result<_, _>>()?, monsters, objectives })
    }
}

fn read_tile(source: &Source, path: &str, rows: &[String]) -> Result<Layout, Fault> {
    let grid = Grid::from_rows(source, path, rows, |sign| match sign {
        '.' => Some(Square::Floor),
        '#' => Some(Square::Wall),
        's' => Some(Square::Spawn),
        _ => None,
    })?;
    let square = |x: usize, y: usize| {
        grid.get(Cell::new(x as i32, y as i32)).copied().unwrap_or(Square::Wall)
    };
    let layout = Layout(std::array::from_fn(|y| std::array::from_fn(|x| square(x, y))));
    let is_on_edge = |at: Cell| [at.x, at.y].iter().any(|line| [0, SIDE - 1].contains(line));
    let cause = if (grid.width(), grid.height()) != (SIDE, SIDE) {
        t!("dungeon-fault-tile-size")
    } else if layout.squares().filter(|(_, square)| *square == Square::Spawn).count() != 1 {
        t!("dungeon-fault-tile-spawn")
    } else if !layout.is_connected() {
        t!("dungeon-fault-tile-split")
    } else if !layout.floor().any(is_on_edge) {
        t!("dungeon-fault-tile-closed")
    } else {
        return Ok(layout);
    };
    Err(source.fault(path, cause))
}
