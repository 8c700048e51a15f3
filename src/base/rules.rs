//! What a game's simulation provides to be played, saved, checked and run by bots.

use bevy::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    chance::fresh_seed,
    fault::Fault,
    game::{Game, Saved},
    saves::KeepsakeKind,
    source::Source,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Checkpoint>().add_message::<Milestone>();
}

pub trait Rules: Send + Sync + 'static {
    /// Names the game on the command line, in folders and in text keys.
    const ID: &'static str;
    /// The name that its level files begin with, such as `DefenseLevel`.
    const LEVEL_NAME: &'static str;
    /// Rises whenever `Save` changes in a way that an older release could not read whole.
    const SAVE_VERSION: u32;
    /// A bot's game that has no verdict after this many ticks has timed out.
    const TICK_LIMIT: u64;
    const BOTS: &'static [&'static str] = &["idle", "random", "casual", "good"];
    /// The computer opponents to choose from; none in a game without one. `play` takes the first.
    const RIVALS: &'static [&'static str] = &[];
    /// From the easiest to the hardest, with [`NORMAL`] among them; none in a game without a choice.
    const DIFFICULTIES: &'static [&'static str] = &[];
    /// The folder under `assets/` and `levels/` that it uses. An editor shares its game's.
    const FOLDER: &'static str = Self::ID;
    /// Opens this game's levels to change them. Its games in play are the player's drafts.
    const EDITOR: Option<&'static dyn Game> = None;
    /// In a game that goes on after a result, the command that clears the verdict.
    const CARRY_ON: Option<Self::Command> = None;
    /// In a game that can be given up from the pause menu, the command that loses it.
    const ABANDON: Option<Self::Command> = None;
    /// What it keeps between games, beside its progress.
    const KEEPSAKES: &'static [KeepsakeKind] = &[];
    /// In a game that takes `--lineup`.
    const LINEUP: Option<LineupReader> = None;
    /// In a game whose saves are named worlds, which can be renamed, exported and imported.
    const NAMING: Option<Naming<Self::Save>> = None;

    type Level;
    /// The whole state, with the level in it: a save outlives the file that it began from.
    type Save: Serialize + DeserializeOwned + Send + 'static;
    type Command: Message;
    type Outcome: Message;

    /// Adds the game's systems to `Tick(Self::ID)`.
    fn plugin(app: &mut App);

    /// Parses a level and checks every rule that playing it relies on.
    fn read_level(source: &Source) -> Result<Self::Level, Fault>;
    /// One line for the level list and `fivefold check`.
    fn describe_level(level: &Self::Level) -> String;

    /// The state at the start of a new game.
    fn begin(level: Self::Level, setup: &Setup) -> Result<Self::Save, Fault>;
    /// Fills the world from a state, with `Owned` entities and owned resources only.
    fn restore(world: &mut World, save: Self::Save) -> Result<(), Fault>;
    /// Runs within a frame, so it only copies; encoding happens on another thread.
    fn snapshot(world: &mut World) -> Self::Save;
    /// Reads the body of a save from before [`Self::SAVE_VERSION`], with [`Saved::convert`]. The
    /// default serves while a save has only gained fields that have defaults.
    fn upgrade(_version: u32, body: &str) -> Result<Saved<Self::Save>, ron::Error> {
        Saved::convert(body, Ok)
    }
    /// A few words for the menu, such as "Wave 3 of 8".
    fn describe_save(save: &Self::Save) -> String;

    /// False while leaving would lose nothing, as in an editor without changes: no save is kept.
    fn is_worth_keeping(_: &World) -> bool {
        true
    }

    /// Checks a command and carries it out, or changes nothing and says why in an outcome.
    fn apply(world: &mut World, command: Self::Command);

    /// Asked after every tick. Once it is `Some`, no further tick runs.
    fn verdict(world: &World) -> Option<Verdict>;
    /// The score so far, in a game that is played for a best score.
    fn score(_: &World) -> Option<u32> {
        None
    }
    /// What the results screen shows.
    fn report(world: &mut World) -> Report;
    /// The `stats` object of `fivefold sim`.
    fn stats(world: &mut World) -> serde_json::Value;

    /// `name` is one of [`Self::BOTS`].
    fn bot(name: &str, seed: u64) -> Box<dyn Bot<Self::Command>>;
}

pub struct Naming<Save> {
    /// Empty in a world that was never named.
    pub name: fn(&mut Save) -> &mut String,
    /// A word for how the world is played, where its level's title does not say.
    pub kind: fn(&Save) -> Option<String>,
}

/// Checks a file of choices, and returns them as [`Setup::lineup`] holds them.
pub type LineupReader = fn(&Source) -> Result<String, Fault>;

/// The choices made before a game begins.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    /// One of [`Rules::RIVALS`], or `None` for the game's default.
    pub rival: Option<String>,
    /// One of [`Rules::DIFFICULTIES`], or `None` for [`NORMAL`].
    pub difficulty: Option<String>,
    /// What the game's own set-up screen or `--lineup` chose, as RON text that only it reads.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lineup: Option<String>,
}

pub const NORMAL: &str = "normal";

impl Setup {
    pub fn seeded(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    pub fn reseeded(&self) -> Self {
        Self { seed: fresh_seed(), ..self.clone() }
    }

    pub fn difficulty(&self) -> &str {
        self.difficulty.as_deref().unwrap_or(NORMAL)
    }
}

/// A player that uses the same commands as a person.
pub trait Bot<Command>: Send + Sync {
    /// Called before each tick. The world is mutable only so that queries can be made.
    /// A bot outlives reloads, so it remembers no `Entity`.
    fn act(&mut self, world: &mut World) -> Vec<Command>;

    /// In a game with nothing to win, whether the bot has done all that it came for.
    fn is_done(&self) -> bool {
        false
    }
}

/// How a game ended for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Won,
    Lost,
    Draw,
    Done,
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub headline: String,
    /// Out of three, in a game that gives stars.
    pub stars: Option<u8>,
    /// In a game that is played for a best score.
    pub score: Option<u32>,
    /// Up to four figures, each a label and a value; three beside a score, whose best is added.
    pub figures: Vec<(String, String)>,
}

/// Sent by a simulation at each turn or wave: the game is saved before the next frame.
#[derive(Message)]
pub struct Checkpoint;

/// Sent by a simulation when the player has gained something to come back to, such as a delivery:
/// the game becomes the manual save, which Load restores.
#[derive(Message)]
pub struct Milestone;
