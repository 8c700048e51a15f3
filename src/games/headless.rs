//! One game in a world of its own, with no window: for bots, benchmarks and tests.

use bevy::prelude::*;

use crate::{
    base::{
        self,
        clock::Clock,
        fault::Fault,
        game::{Game, Pilot, State},
        rules::{Checkpoint, Milestone, Setup, Verdict},
        session,
        source::Source,
    },
    grid, pathing,
};

pub struct Headless {
    game: &'static dyn Game,
    app: App,
}

impl Headless {
    pub fn begin(game: &'static dyn Game, level: &Source, setup: &Setup) -> Result<Self, Fault> {
        Self::open(game, game.begin(level, setup)?)
    }

    pub fn open(game: &'static dyn Game, state: State) -> Result<Self, Fault> {
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), base::plugin, grid::plugin, pathing::plugin));
        game.add_to(&mut app);
        session::open(app.world_mut(), game, state)?;
        Ok(Self { game, app })
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    /// Carries out one command at once.
    pub fn command(&mut self, command: impl Message) {
        self.world().write_message(command);
        self.game.apply_commands(self.app.world_mut());
    }

    /// Takes the outcomes that have gathered.
    pub fn outcomes<Outcome: Message>(&mut self) -> Vec<Outcome> {
        self.world().resource_mut::<Messages<Outcome>>().drain().collect()
    }

    pub fn tick(&mut self) {
        let world = self.app.world_mut();
        self.game.apply_commands(world);
        self.game.tick(world);
        world.clear_trackers();
    }

    /// Lets the bot decide, forgetting earlier outcomes. Returns whether it is done.
    pub fn consult(&mut self, pilot: &mut Pilot) -> bool {
        let world = self.app.world_mut();
        self.game.clear_messages(world);
        world.resource_mut::<Messages<Checkpoint>>().clear();
        world.resource_mut::<Messages<Milestone>>().clear();
        pilot.act(world)
    }

    pub fn ticks(&self) -> u64 {
        self.app.world().resource::<Clock>().tick
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.game.verdict(self.app.world())
    }

    /// Clears the verdict of a game that goes on after a result; false for one that ends.
    pub fn carry_on(&mut self) -> bool {
        self.game.carry_on(self.app.world_mut())
    }

    pub fn stats(&mut self) -> serde_json::Value {
        self.game.stats(self.app.world_mut())
    }

    /// The body of the save that the game would write now.
    pub fn save(&mut self) -> Result<String, Fault> {
        self.game.snapshot(self.app.world_mut())()
            .map_err(|error| Fault::new(self.game.id(), error))
    }

    /// The game as that save would open.
    pub fn state(&mut self) -> Result<State, Fault> {
        self.game.decode(&self.save()?).map_err(|error| Fault::new(self.game.id(), error))
    }

    /// The same game, gone through a save into a fresh world.
    pub fn reloaded(&mut self) -> Result<Self, Fault> {
        Self::open(self.game, self.state()?)
    }

    /// A digest of the whole state.
    pub fn hash(&mut self) -> Result<String, Fault> {
        Ok(blake3::hash(self.save()?.as_bytes()).to_hex()[..16].to_owned())
    }
}
