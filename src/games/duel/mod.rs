//! Artillery Duel: two teams take turns to shell each other on ground that breaks.

pub mod bot;
mod choices;
#[cfg(feature = "client")]
mod lobby;
pub mod sim;
#[cfg(feature = "client")]
mod ui;
#[cfg(feature = "client")]
pub mod view;

use bevy::prelude::*;
use serde_json::json;

pub use self::choices::Choices;
use self::sim::{Command, Level, Match, Outcome, PLAYER, RIVAL, Save, Scene, Stage};
use super::Entry;
use crate::{
    base::{
        clock::Tick,
        fault::Fault,
        rules::{Bot, LineupReader, Report, Rules, Setup, Verdict},
        saves::KeepsakeKind,
        source::Source,
    },
    t,
};

const ID: &str = "duel";

pub const ENTRY: Entry = Entry {
    rules: &Duel,
    #[cfg(feature = "client")]
    client: |app| {
        app.add_plugins((view::plugin, ui::plugin));
    },
};

pub struct Duel;

impl Rules for Duel {
    const ID: &'static str = ID;
    const LEVEL_NAME: &'static str = "DuelLevel";
    const SAVE_VERSION: u32 = 1;
    /// Enough for the water to cover the tallest map when every turn takes its longest.
    const TICK_LIMIT: u64 = 300_000;
    const BOTS: &'static [&'static str] =
        &["idle", "random", "casual", "good", "easy", "normal", "hard", "adaptive"];
    const RIVALS: &'static [&'static str] = &sim::lineup::SKILLS;
    const KEEPSAKE: Option<KeepsakeKind> = Some(KeepsakeKind::of::<Choices>());
    const LINEUP: Option<LineupReader> = Some(|source| Ok(sim::Lineup::read(source)?.text()));

    type Level = Level;
    type Save = Save;
    type Command = Command;
    type Outcome = Outcome;

    fn plugin(app: &mut App) {
        app.add_systems(Tick(ID), (bot::play_rival, sim::systems()).chain());
    }

    fn read_level(source: &Source) -> Result<Level, Fault> {
        Level::read(source)
    }

    fn describe_level(level: &Level) -> String {
        level.describe()
    }

    fn begin(level: Level, setup: &Setup) -> Result<Save, Fault> {
        Save::begin(&level, setup.seed, setup.rival.as_deref().unwrap_or("normal"))
    }

    fn restore(world: &mut World, save: Save) -> Result<(), Fault> {
        save.restore(world)
    }

    fn snapshot(world: &mut World) -> Save {
        Save::of(world)
    }

    fn describe_save(save: &Save) -> String {
        let left = |team| {
            save.fighters
                .iter()
                .filter(|fighter| fighter.team == team && fighter.is_alive())
                .count()
        };
        t!("duel-save", turn = save.game.turn, ours = left(PLAYER), theirs = left(RIVAL))
    }

    fn apply(world: &mut World, command: Command) {
        sim::obey(world, PLAYER, command);
    }

    fn verdict(world: &World) -> Option<Verdict> {
        match world.resource::<Match>().stage {
            Stage::Over { winner: Some(PLAYER) } => Some(Verdict::Won),
            Stage::Over { winner: Some(_) } => Some(Verdict::Lost),
            Stage::Over { winner: None } => Some(Verdict::Draw),
            _ => None,
        }
    }

    fn report(world: &mut World) -> Report {
        let scene = Scene::of(world);
        let (tally, survivors) = (&scene.game.teams[PLAYER].tally, scene.living(PLAYER).count());
        let (headline, stars) = match Self::verdict(world) {
            Some(Verdict::Won) => ("duel-won", survivors.min(3) as u8),
            Some(Verdict::Lost) => ("duel-lost", 0),
            _ => ("duel-draw", 0),
        };
        let figures = vec![
            (t!("duel-figure-turns"), scene.game.turn.to_string()),
            (t!("duel-figure-hits"), t!("duel-hits", hits = tally.hits, shots = tally.shots)),
            (t!("duel-figure-damage"), tally.damage.to_string()),
            (t!("duel-figure-survivors"), survivors.to_string()),
        ];
        Report { score: None, headline: t!(headline), stars: Some(stars), figures }
    }

    fn stats(world: &mut World) -> serde_json::Value {
        let scene = Scene::of(world);
        let [ours, theirs] = scene.game.teams.each_ref().map(|team| &team.tally);
        json!({
            "turns": scene.game.turn,
            "shots": ours.shots,
            "hits": ours.hits,
            "self_hits": ours.self_hits,
            "damage": ours.damage,
            "health": scene.health(PLAYER),
            "rival_shots": theirs.shots,
            "rival_hits": theirs.hits,
            "rival_health": scene.health(RIVAL),
            "craters": scene.ground.craters().len(),
        })
    }

    fn bot(name: &str, seed: u64) -> Box<dyn Bot<Command>> {
        bot::named(name, seed)
    }
}
