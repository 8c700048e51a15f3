//! Tower Defense: towers on a grid stop waves of enemies, and in a maze they also bend the route.

mod bot;
#[cfg(feature = "client")]
mod busiest;
pub mod editor;
pub mod endless;
#[cfg(feature = "client")]
mod frame;
pub mod sim;
#[cfg(feature = "client")]
mod ui;
#[cfg(feature = "client")]
pub mod view;

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde_json::json;

use self::sim::{Battle, Board, Command, Outcome, Save, Style, Tower};
use super::Entry;
use crate::{
    base::{
        fault::Fault,
        game::Game,
        rules::{Bot, NORMAL, Report, Rules, Setup, Verdict},
        source::Source,
    },
    t,
};

const ID: &str = "defense";

pub const ENTRY: Entry = Entry {
    rules: &Defense,
    #[cfg(feature = "client")]
    client,
};

#[cfg(feature = "client")]
fn client(app: &mut App) {
    use crate::client::{card::Card, ui::theme};

    let lessons = &ui::LESSONS;
    Card {
        chapter_length: Some(4),
        has_ar: true,
        busiest: Some(busiest::SCENE),
        prompt_room: Some(ui::places::strip),
        ..Card::new(&Defense, theme::GREEN, lessons)
    }
    .register(app);
    app.add_plugins((ui::plugin, view::plugin, editor::client));
}

pub struct Defense;

impl Rules for Defense {
    const ID: &'static str = ID;
    const LEVEL_NAME: &'static str = "DefenseLevel";
    const SAVE_VERSION: u32 = 1;
    /// The longest waves that a level may have, then the slowest walk through the largest maze.
    const TICK_LIMIT: u64 = 60_000_000;
    const BOTS: &'static [&'static str] = bot::NAMES;
    const DIFFICULTIES: &'static [&'static str] = &["easy", NORMAL, "hard"];
    const EDITOR: Option<&'static dyn Game> = Some(&editor::Editor);

    type Level = Board;
    type Save = Save;
    type Command = Command;
    type Outcome = Outcome;

    fn plugin(app: &mut App) {
        sim::plugin(app);
    }

    fn read_level(source: &Source) -> Result<Board, Fault> {
        Board::read(source)
    }

    fn describe_level(board: &Board) -> String {
        let key = match board.level.style {
            _ if board.level.endless.is_some() => "defense-describe-endless",
            Style::Fixed => "defense-describe-fixed",
            Style::Maze => "defense-describe-maze",
        };
        t!(
            key,
            width = board.tiles.width(),
            height = board.tiles.height(),
            waves = board.level.waves.len()
        )
    }

    fn begin(board: Board, setup: &Setup) -> Result<Save, Fault> {
        Ok(Save::opening(board.set_up(setup)?))
    }

    fn restore(world: &mut World, save: Save) -> Result<(), Fault> {
        save.restore(world)
    }

    fn snapshot(world: &mut World) -> Save {
        Save::of(world)
    }

    fn describe_save(save: &Save) -> String {
        let key =
            if save.level.endless.is_some() { "defense-wave-endless" } else { "defense-wave-of" };
        t!(key, wave = save.battle.wave.max(1), waves = save.level.waves.len())
    }

    fn apply(world: &mut World, command: Command) {
        sim::apply(world, command);
    }

    fn verdict(world: &World) -> Option<Verdict> {
        world.resource::<Battle>().verdict()
    }

    fn score(world: &World) -> Option<u32> {
        let is_endless = world.resource::<Board>().wave_count().is_none();
        is_endless.then(|| world.resource::<Battle>().survived as u32)
    }

    fn report(world: &mut World) -> Report {
        let towers = world.query::<&Tower>().iter(world).count();
        let (battle, board) = (world.resource::<Battle>(), world.resource::<Board>());
        let share = |part: usize, whole: usize| t!("defense-share", part = part, whole = whole);
        let tally = [
            (t!("defense-figure-kills"), battle.kills.to_string()),
            (t!("defense-figure-towers"), towers.to_string()),
        ];
        let Some(waves) = board.wave_count() else {
            return Report {
                headline: t!("defense-held", waves = battle.survived),
                stars: None,
                score: <Self as Rules>::score(world),
                figures: tally.into(),
            };
        };
        let lives = share(battle.lives as usize, board.level.lives as usize);
        let progress = [
            (t!("defense-figure-waves"), share(battle.wave, waves)),
            (t!("defense-figure-lives"), lives),
        ];
        Report {
            score: None,
            headline: t!(if battle.lives > 0 { "defense-won" } else { "defense-lost" }),
            stars: Some(battle.stars(board)),
            figures: [progress, tally].concat(),
        }
    }

    fn stats(world: &mut World) -> serde_json::Value {
        let towers: Vec<Tower> = world.query::<&Tower>().iter(world).cloned().collect();
        let mut kinds: BTreeMap<&str, u32> = BTreeMap::new();
        for tower in &towers {
            *kinds.entry(&tower.kind.id).or_default() += 1;
        }
        let battle = world.resource::<Battle>();
        json!({
            "waves": battle.wave,
            "survived": battle.survived,
            "kills": battle.kills,
            "lives": battle.lives,
            "peak_enemies": battle.peak_enemies,
            "gold": battle.gold,
            "towers": towers.len(),
            "upgrades": towers.iter().map(|tower| tower.upgrades).sum::<usize>(),
            "kinds": kinds,
        })
    }

    fn bot(name: &str, seed: u64) -> Box<dyn Bot<Command>> {
        bot::named(name, seed)
    }
}
