//! The state of the app: either one game is open, or none is.

use std::time::Duration;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    clock::Clock,
    fault::Fault,
    game::{Game, Pilot, State},
    owned::{self, Own},
    rules::{Checkpoint, Milestone, Setup},
};

/// Exists exactly while a game is open.
#[derive(Resource, Clone)]
pub struct Session {
    pub game: &'static dyn Game,
    pub origin: Origin,
}

/// What a game began from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Origin {
    /// See [`super::levels::id`].
    pub level: String,
    pub setup: Setup,
}

/// Runs once the simulation of the game with this id is in the world, new or loaded alike.
/// The view and the controls set themselves up here.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct OnOpen(pub &'static str);

/// A run condition: the game with this id is open.
pub fn is_open(game: &'static str) -> impl Fn(Option<Res<Session>>) -> bool {
    move |session| session.is_some_and(|session| session.game.id() == game)
}

/// Closes whatever is open and puts `state` in the world. On failure nothing is open.
pub fn open(world: &mut World, game: &'static dyn Game, state: State) -> Result<(), Fault> {
    close(world);
    world.insert_resource(Clock::at(state.tick));
    world.own(Session { game, origin: state.origin });
    (state.restore)(world).inspect_err(|_| close(world))?;
    world.flush();
    Ok(())
}

/// Removes everything that the open game owns.
pub fn close(world: &mut World) {
    let Some(game) = world.get_resource::<Session>().map(|session| session.game) else {
        return;
    };
    owned::release_all(world);
    game.clear_messages(world);
    world.resource_mut::<Messages<Checkpoint>>().clear();
    world.resource_mut::<Messages<Milestone>>().clear();
    world.insert_resource(Clock::default());
}

/// Plays one frame: the commands sent so far, then the ticks that `frame` is worth.
pub fn advance(world: &mut World, frame: Duration) {
    let game = world.resource::<Session>().game;
    game.apply_commands(world);
    for _ in 0..world.resource_mut::<Clock>().ticks_due(frame) {
        if game.verdict(world).is_some() {
            break;
        }
        world.try_resource_scope(|world, mut pilot: Mut<Pilot>| pilot.act(world));
        game.apply_commands(world);
        game.tick(world);
    }
}
