//! Dungeon Tactics.

mod abilities;
mod bots;
mod cards;
mod combat;
mod conditions;
mod exploring;
#[cfg(feature = "client")]
mod heroes;
#[cfg(feature = "client")]
mod hud;
mod levels;
#[cfg(feature = "client")]
mod lobby;
mod monsters;
#[cfg(feature = "client")]
mod next_game;
mod objectives;
#[cfg(feature = "client")]
mod playing;
mod properties;
#[cfg(feature = "client")]
mod remote;
#[cfg(feature = "client")]
mod roster;
mod scene;
mod shortcuts;
mod turns;
#[cfg(feature = "client")]
mod view;

use std::sync::LazyLock;

use fivefold::{
    base::{game::Game, levels::shipped, rules::Setup},
    games::{
        Headless,
        dungeon::{
            Dungeon, Public,
            sim::{Command, Hero, Known, Listed, Outcome, Table},
        },
    },
};

use crate::support::source;

/// Open halls, with slimes that are slow to arrive.
const HALLS: &str = r#"DungeonLevel(
    turns: 40,
    tiles: [["....", ".s..", "....", "...."]],
    monsters: ["slime"],
    objectives: [(kind: Slay, distance: 3, foes: ["rat"])],
)"#;

fn hero(class: &str) -> Hero {
    Hero::list().unwrap().iter().find(|hero| hero.class.id == class).unwrap().clone()
}

fn start(level: &str, classes: &[&str]) -> Headless {
    let mut game = Headless::begin(&Dungeon, &source(level), &Setup::seeded(1)).unwrap();
    send(&mut game, Command::Start(classes.iter().map(|class| hero(class)).collect()));
    game
}

fn send(game: &mut Headless, command: Command) -> Vec<Outcome> {
    game.command(command);
    game.outcomes()
}

fn table(game: &mut Headless) -> Table {
    Table::clone(game.world().resource::<Public>())
}

fn ability(id: &str, target: Option<u32>) -> Command {
    Command::Use { ability: Known::find(id).unwrap(), target }
}

/// One command of a played game: the table before it, and its outcomes.
struct Step {
    before: Table,
    outcomes: Vec<Outcome>,
}

impl Step {
    /// For each outcome: the table before it, itself, and those after it.
    fn moments(&self) -> Vec<(Table, &Outcome, &[Outcome])> {
        let mut table = self.before.clone();
        let mut moments = Vec::new();
        for (index, outcome) in self.outcomes.iter().enumerate() {
            moments.push((table.clone(), outcome, &self.outcomes[index + 1..]));
            table.observe(outcome);
        }
        moments
    }
}

fn play_out(game: &mut Headless, bot: &str, seed: u64) -> Vec<Step> {
    let (mut pilot, mut steps) = (Dungeon.pilot(bot, seed), Vec::new());
    let mut before = table(game);
    while game.verdict().is_none() {
        pilot.act(game.world());
        Dungeon.apply_commands(game.world());
        let outcomes = game.outcomes();
        if !outcomes.is_empty() {
            assert!(!matches!(outcomes[0], Outcome::Refused(_)), "{bot} was refused: {outcomes:?}");
            steps.push(Step { before: std::mem::replace(&mut before, table(game)), outcomes });
        }
    }
    steps
}

/// Every step of whole games on every shipped level, for rules to be held against.
static PLAYED: LazyLock<Vec<Step>> = LazyLock::new(|| {
    let mut steps = Vec::new();
    for level in shipped("dungeon") {
        for (seed, bot) in
            (0..).zip(["good", "good", "good", "casual", "casual", "casual", "random", "random"])
        {
            let mut game = Headless::begin(&Dungeon, &level, &Setup::seeded(seed)).unwrap();
            let heroes = Hero::list().unwrap().iter().cycle().skip(seed as usize);
            let size = if seed % 4 == 1 { 3 } else { 1 };
            send(&mut game, Command::Start(heroes.take(size).cloned().collect()));
            steps.extend(play_out(&mut game, bot, seed));
        }
    }
    steps
});

/// Runs `check` on every moment of the played games. It returns whether its rule applied there,
/// which must happen at least once.
#[track_caller]
fn whenever(check: impl Fn(&Table, &Outcome, &[Outcome]) -> bool) {
    let applied = PLAYED
        .iter()
        .flat_map(Step::moments)
        .filter(|(table, outcome, after)| check(table, outcome, after))
        .count();
    assert!(applied > 0, "the rule never came up");
}
