//! Tower Defense.

mod bots;
mod building;
mod campaign;
#[cfg(feature = "client")]
mod controls;
mod editor;
mod endless;
mod fighting;
#[cfg(feature = "client")]
mod hud;
mod levels;
#[cfg(feature = "client")]
mod menu;
mod powers;
mod routes;
mod sameness;
mod shuttling;
#[cfg(feature = "client")]
mod view;
mod waves;

use bevy::prelude::*;
use fivefold::{
    base::rules::Setup,
    games::{
        Headless,
        defense::{
            Defense,
            sim::{Battle, Command, Enemy, Outcome, Refusal, TowerKind},
        },
    },
    grid::Cell,
};

use crate::support::source;

const GOLD: u32 = 5000;
/// A straight road with grass on both sides.
const LANE: &str = "............ S==========G ............";

/// The rows are separated by spaces, and each stands on its own line from line 3 on.
fn level(style: &str, directions: u32, rows: &str, waves: &str) -> String {
    let rows: String = rows.split(' ').map(|row| format!("\"{row}\",\n")).collect();
    format!(
        "DefenseLevel(style: {style}, directions: {directions}, gold: {GOLD}, lives: 20,\nrows: [\n{rows}],\nwaves: [\n{waves}\n])"
    )
}

/// A wave of one group, too tough to die soon.
fn tough(enemy: &str, count: u32, gap: u32) -> String {
    format!("(health: 10000, groups: [(enemy: \"{enemy}\", count: {count}, gap: {gap})]),")
}

fn plain(enemy: &str, count: u32, gap: u32) -> String {
    tough(enemy, count, gap).replace("10000", "100")
}

fn at(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}

fn kind(id: &str) -> TowerKind {
    TowerKind::find(id).unwrap()
}

fn build(id: &str, x: i32, y: i32) -> Command {
    Command::Build { kind: kind(id), cell: at(x, y) }
}

struct Game(Headless);

impl Game {
    fn on(level: &str) -> Self {
        Self(Headless::begin(&Defense, &source(level), &Setup::default()).unwrap())
    }

    fn set_up(level: &str, seed: u64, difficulty: &str) -> Self {
        let setup = Setup { difficulty: Some(difficulty.to_owned()), ..Setup::seeded(seed) };
        Self(Headless::begin(&Defense, &source(level), &setup).unwrap())
    }

    fn lane(waves: &str) -> Self {
        Self::on(&level("Fixed", 4, LANE, waves))
    }

    fn maze(rows: &str, waves: &str) -> Self {
        Self::on(&level("Maze", 4, rows, waves))
    }

    /// A refusal must leave the whole state as it was.
    fn ask(&mut self, command: Command) -> Result<(), Refusal> {
        let before = self.0.hash().unwrap();
        self.0.command(command);
        let Some(Outcome::Refused(refusal)) = self.0.outcomes().pop() else { return Ok(()) };
        assert_eq!(self.0.hash().unwrap(), before, "{refusal:?} changed the game");
        Err(refusal)
    }

    #[track_caller]
    fn must(&mut self, command: Command) -> &mut Self {
        self.ask(command).unwrap();
        self
    }

    #[track_caller]
    fn start(&mut self) -> &mut Self {
        self.must(Command::CallWave)
    }

    fn run(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.0.tick());
        self
    }

    #[track_caller]
    fn until(&mut self, mut is_reached: impl FnMut(&mut Self) -> bool) -> &mut Self {
        for _ in 0..20_000 {
            if is_reached(self) {
                return self;
            }
            self.0.tick();
        }
        panic!("it never came to pass");
    }

    #[track_caller]
    fn finish(&mut self) -> &mut Self {
        self.until(|game| game.0.verdict().is_some())
    }

    fn battle(&mut self) -> &Battle {
        self.0.world().resource()
    }

    fn all<C: Component + Clone>(&mut self) -> Vec<C> {
        let world = self.0.world();
        world.query::<&C>().iter(world).cloned().collect()
    }

    /// Oldest first.
    fn enemies(&mut self) -> Vec<Enemy> {
        let mut enemies = self.all::<Enemy>();
        enemies.sort_by_key(|enemy| enemy.id);
        enemies
    }

    fn wounds(&mut self) -> Vec<u32> {
        self.enemies().iter().map(|enemy| enemy.full_health() - enemy.health).collect()
    }

    /// The wounds once there are any.
    #[track_caller]
    fn first_wounds(&mut self) -> Vec<u32> {
        self.until(|game| game.wounds().iter().any(|&wound| wound > 0)).wounds()
    }
}
