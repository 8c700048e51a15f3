//! Saves: one versioned, checksummed file for each thing, replaced atomically.

mod envelope;
mod folder;
mod keepsake;
mod slot;
mod writer;

use serde::Serialize;

pub use self::{
    envelope::{Envelope, Format, MAX_BYTES},
    folder::Folder,
    keepsake::{Keepsake, KeepsakeKind},
    slot::{Loaded, Slot, Trouble, replace, set_aside_the_one_being_read},
    writer::{Waiter, Writer},
};

/// A copy of some state that can be turned into a save's body on any thread.
pub type Encoder = Box<dyn FnOnce() -> Result<String, ron::Error> + Send>;

pub fn encoder(value: impl Serialize + Send + 'static) -> Encoder {
    Box::new(move || ron::to_string(&value))
}
