//! A game with its types erased, as the shell and the command line see it.

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor},
    prelude::*,
};
use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, Error},
};

use super::{
    clock::{BeforeTick, Clock, Tick},
    fault::Fault,
    levels, owned,
    rules::{LineupReader, Report, Rules, Setup, Verdict},
    saves::{Encoder, Format, KeepsakeKind, encoder},
    session::{Origin, Session},
    source::Source,
    worlds,
};

/// Implemented for every [`Rules`]; see there for the contracts.
pub trait Game: Send + Sync {
    fn id(&self) -> &'static str;
    fn level_name(&self) -> &'static str;
    fn save_format(&self) -> Format;
    fn tick_limit(&self) -> u64;
    fn bots(&self) -> &'static [&'static str];
    fn rivals(&self) -> &'static [&'static str];
    fn difficulties(&self) -> &'static [&'static str];
    fn folder(&self) -> &'static str;
    fn editor(&self) -> Option<&'static dyn Game>;
    fn keepsakes(&self) -> &'static [KeepsakeKind];
    fn lineup_reader(&self) -> Option<LineupReader>;
    fn can_be_abandoned(&self) -> bool;
    fn has_worlds(&self) -> bool;
    fn is_editor(&self) -> bool {
        self.folder() != self.id()
    }

    fn add_to(&self, app: &mut App);
    /// Checks a level and says what it holds.
    fn describe_level(&self, source: &Source) -> Result<String, Fault>;
    fn begin(&self, level: &Source, setup: &Setup) -> Result<State, Fault>;
    /// Reads the body of a save of this release's version.
    fn decode(&self, body: &str) -> Result<State, ron::Error> {
        self.decode_version(self.save_format().version, body)
    }
    fn decode_version(&self, version: u32, body: &str) -> Result<State, ron::Error>;
    /// The same body in this release's version, and in a game with worlds under `name`, if given.
    fn rewrite(&self, version: u32, body: &str, name: Option<&str>) -> Result<String, ron::Error>;
    fn snapshot(&self, world: &mut World) -> Encoder;
    fn is_worth_keeping(&self, world: &World) -> bool;

    /// Carries out the commands that were sent since the last call, in their order.
    fn apply_commands(&self, world: &mut World);
    fn tick(&self, world: &mut World);
    /// Forgets the commands and outcomes that nobody has read.
    fn clear_messages(&self, world: &mut World);
    /// Whether it goes on after a result, as a career does.
    fn goes_on(&self) -> bool;
    /// Clears the verdict of a game that goes on after a result; false for one that ends.
    fn carry_on(&self, world: &mut World) -> bool;
    fn abandon(&self, world: &mut World);

    fn verdict(&self, world: &World) -> Option<Verdict>;
    fn score(&self, world: &World) -> Option<u32>;
    fn report(&self, world: &mut World) -> Report;
    fn stats(&self, world: &mut World) -> serde_json::Value;
    fn pilot(&self, bot: &str, seed: u64) -> Pilot;
}

/// A new or loaded game, ready to be opened.
pub struct State {
    pub origin: Origin,
    pub tick: u64,
    pub summary: String,
    name: String,
    kind: Option<String>,
    pub(super) restore: Box<dyn FnOnce(&mut World) -> Result<(), Fault> + Send>,
}

impl State {
    /// A game at its first tick.
    pub fn new<G: Rules>(level: &Source, setup: &Setup, state: G::Save) -> Self {
        let origin = Origin { level: levels::id(G::FOLDER, level), setup: setup.clone() };
        into_state::<G>(Saved { origin, tick: 0, state })
    }

    /// A game whose rules run on another machine: `restore` seats the player, and there is no save.
    pub fn remote(origin: Origin, restore: fn(&mut World) -> Result<(), Fault>) -> Self {
        let (summary, name) = (String::new(), String::new());
        Self { origin, tick: 0, summary, name, kind: None, restore: Box::new(restore) }
    }

    /// Its own name, or else that of its level.
    pub fn title(&self, game: &dyn Game) -> String {
        if self.name.is_empty() { self.level_title(game) } else { self.name.clone() }
    }

    /// What kind of world it is.
    pub fn kind(&self, game: &dyn Game) -> String {
        self.kind.clone().unwrap_or_else(|| self.level_title(game))
    }

    fn level_title(&self, game: &dyn Game) -> String {
        levels::title(game.id(), &self.origin.level)
    }

    /// Finds out whether a named world would open, without touching the game that is open.
    pub(super) fn rehearse(self) -> Result<(), Fault> {
        (self.restore)(&mut owned::scratch_world())
    }
}

/// A bot at the controls.
#[derive(Resource)]
pub struct Pilot(Box<dyn FnMut(&mut World) -> bool + Send + Sync>);

impl Pilot {
    /// One that is never done.
    pub fn new(mut act: impl FnMut(&mut World) + Send + Sync + 'static) -> Self {
        Self(Box::new(move |world| {
            act(world);
            false
        }))
    }

    /// Sends the bot's commands for the next tick, and returns whether it is done.
    pub fn act(&mut self, world: &mut World) -> bool {
        (self.0)(world)
    }
}

/// The body of a game's save file.
#[derive(Serialize, Deserialize)]
pub struct Saved<S> {
    origin: Origin,
    tick: u64,
    state: S,
}

impl<Old: DeserializeOwned> Saved<Old> {
    /// Reads a body that holds an `Old` state, and converts that.
    pub fn convert<New>(
        body: &str,
        convert: impl FnOnce(Old) -> Result<New, Fault>,
    ) -> Result<Saved<New>, ron::Error> {
        let Self { origin, tick, state } = ron::from_str(body)?;
        Ok(Saved { origin, tick, state: convert(state).map_err(ron::Error::custom)? })
    }
}

fn read<G: Rules>(version: u32, body: &str) -> Result<Saved<G::Save>, ron::Error> {
    if version < G::SAVE_VERSION { G::upgrade(version, body) } else { Ok(ron::from_str(body)?) }
}

fn into_state<G: Rules>(mut saved: Saved<G::Save>) -> State {
    State {
        name: G::NAMING
            .map_or_else(String::new, |naming| worlds::tidy((naming.name)(&mut saved.state))),
        kind: G::NAMING.and_then(|naming| (naming.kind)(&saved.state)),
        origin: saved.origin,
        tick: saved.tick,
        summary: G::describe_save(&saved.state),
        restore: Box::new(|world| G::restore(world, saved.state)),
    }
}

impl<G: Rules> Game for G {
    fn id(&self) -> &'static str {
        G::ID
    }

    fn level_name(&self) -> &'static str {
        G::LEVEL_NAME
    }

    fn save_format(&self) -> Format {
        Format { kind: G::ID, version: G::SAVE_VERSION }
    }

    fn tick_limit(&self) -> u64 {
        G::TICK_LIMIT
    }

    fn bots(&self) -> &'static [&'static str] {
        G::BOTS
    }

    fn rivals(&self) -> &'static [&'static str] {
        G::RIVALS
    }

    fn difficulties(&self) -> &'static [&'static str] {
        G::DIFFICULTIES
    }

    fn folder(&self) -> &'static str {
        G::FOLDER
    }

    fn editor(&self) -> Option<&'static dyn Game> {
        G::EDITOR
    }

    fn keepsakes(&self) -> &'static [KeepsakeKind] {
        G::KEEPSAKES
    }

    fn lineup_reader(&self) -> Option<LineupReader> {
        G::LINEUP
    }

    fn can_be_abandoned(&self) -> bool {
        G::ABANDON.is_some()
    }

    fn has_worlds(&self) -> bool {
        G::NAMING.is_some()
    }

    fn add_to(&self, app: &mut App) {
        app.add_message::<G::Command>().add_message::<G::Outcome>();
        app.edit_schedule(Tick(G::ID), |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
            schedule.set_build_settings(ScheduleBuildSettings {
                ambiguity_detection: LogLevel::Error,
                ..default()
            });
        });
        G::plugin(app);
    }

    fn describe_level(&self, source: &Source) -> Result<String, Fault> {
        G::read_level(source).map(|level| G::describe_level(&level))
    }

    fn begin(&self, level: &Source, setup: &Setup) -> Result<State, Fault> {
        Ok(State::new::<G>(level, setup, G::begin(G::read_level(level)?, setup)?))
    }

    fn decode_version(&self, version: u32, body: &str) -> Result<State, ron::Error> {
        read::<G>(version, body).map(into_state::<G>)
    }

    fn rewrite(&self, version: u32, body: &str, name: Option<&str>) -> Result<String, ron::Error> {
        let mut saved = read::<G>(version, body)?;
        if let (Some(naming), Some(name)) = (G::NAMING, name) {
            name.clone_into((naming.name)(&mut saved.state));
        }
        ron::to_string(&saved)
    }

    fn snapshot(&self, world: &mut World) -> Encoder {
        encoder(Saved {
            origin: world.resource::<Session>().origin.clone(),
            tick: world.resource::<Clock>().tick,
            state: G::snapshot(world),
        })
    }

    fn is_worth_keeping(&self, world: &World) -> bool {
        G::is_worth_keeping(world)
    }

    fn apply_commands(&self, world: &mut World) {
        let commands: Vec<_> = world.resource_mut::<Messages<G::Command>>().drain().collect();
        for command in commands {
            G::apply(world, command);
            world.flush();
        }
    }

    fn tick(&self, world: &mut World) {
        world.run_schedule(BeforeTick);
        world.run_schedule(Tick(G::ID));
        world.resource_mut::<Clock>().tick += 1;
    }

    fn clear_messages(&self, world: &mut World) {
        world.resource_mut::<Messages<G::Command>>().clear();
        world.resource_mut::<Messages<G::Outcome>>().clear();
    }

    fn goes_on(&self) -> bool {
        G::CARRY_ON.is_some()
    }

    fn carry_on(&self, world: &mut World) -> bool {
        G::CARRY_ON.map(|command| G::apply(world, command)).is_some()
    }

    fn abandon(&self, world: &mut World) {
        world.write_message_batch(G::ABANDON);
    }

    fn verdict(&self, world: &World) -> Option<Verdict> {
        G::verdict(world)
    }

    fn score(&self, world: &World) -> Option<u32> {
        G::score(world)
    }

    fn report(&self, world: &mut World) -> Report {
        G::report(world)
    }

    fn stats(&self, world: &mut World) -> serde_json::Value {
        G::stats(world)
    }

    fn pilot(&self, bot: &str, seed: u64) -> Pilot {
        let mut bot = G::bot(bot, seed);
        Pilot(Box::new(move |world| {
            let commands = bot.act(world);
            world.write_message_batch(commands);
            bot.is_done()
        }))
    }
}
