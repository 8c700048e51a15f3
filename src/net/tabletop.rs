//! What a room needs to know of the game that is played in it.

use std::{fmt::Debug, time::Duration};

use serde::{Serialize, de::DeserializeOwned};

use crate::{base::saves::Format, grid::Cell};

/// A value that crosses the network.
pub trait Payload:
    Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

impl<T> Payload for T where
    T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

/// A game in turns, with one hero for each player. It is implemented by a marker without fields.
pub trait Tabletop: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// Of a stored room.
    const FORMAT: Format;
    /// How many preset phrases there are.
    const PHRASES: u8;

    /// What the creator of a room chooses.
    type Setup: Payload;
    type Hero: Payload;
    type Command: Payload;
    type Outcome: Payload;
    /// Why the rules refuse a command. It is stored too.
    type Objection: Payload;
    /// All that players may know.
    type View: Payload;
    /// The game with its secrets. It is stored, and never sent.
    type State: Clone + Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Differs between builds that would not agree on a game.
    fn fingerprint() -> [u8; 8];
    /// A game that waits for its heroes; `None` if there is no such setup.
    fn prepare(setup: &Self::Setup, seed: u64) -> Option<Self::State>;
    fn is_possible(hero: &Self::Hero) -> bool;
    /// The heroes come in the order of their turns. An objection changes nothing.
    fn start(
        state: &mut Self::State,
        party: Vec<Self::Hero>,
    ) -> Result<Vec<Self::Outcome>, Self::Objection>;
    /// Carries out a command of the player whose turn it is. An objection changes nothing.
    fn apply(
        state: &mut Self::State,
        command: Self::Command,
    ) -> Result<Vec<Self::Outcome>, Self::Objection>;
    fn view(state: &Self::State) -> &Self::View;
    /// How a player keeps their own view up to date.
    fn observe(view: &mut Self::View, outcome: &Self::Outcome);
    /// The place in the party of the hero who is to act.
    fn whose_turn(view: &Self::View) -> Option<usize>;
    fn is_over(view: &Self::View) -> bool;
    fn can_point_at(view: &Self::View, cell: Cell) -> bool;
    /// What a bot does for the hero who is to act.
    fn choose(view: &Self::View) -> Option<Self::Command>;
    /// About how long it takes to see these happen.
    fn time_to_watch(outcomes: &[Self::Outcome]) -> Duration;
}
