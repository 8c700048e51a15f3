//! A save that a game keeps between its games, such as the player's heroes.

use serde::Serialize;

use super::Format;

/// It lives in `GAME/KIND.save`, and is its default until it is first saved.
pub trait Keepsake: Clone + Default + Serialize + Send + Sync + 'static {
    const GAME: &'static str;
    const FORMAT: Format;

    /// A body that fails here is damaged.
    fn decode(body: &str) -> Result<Self, ron::Error>;
    /// One line for `fivefold check`.
    fn describe(&self) -> String;
}

/// A [`Keepsake`] with its type erased, as `fivefold check` sees it.
#[derive(Clone, Copy)]
pub struct KeepsakeKind {
    pub format: Format,
    pub describe: fn(&str) -> Result<String, ron::Error>,
}

impl KeepsakeKind {
    pub const fn of<K: Keepsake>() -> Self {
        Self { format: K::FORMAT, describe: |body| K::decode(body).map(|kept| kept.describe()) }
    }
}
