//! The draft of a level: what can be done to it, undone, and written to a file.

mod draft;
mod edit;
mod figure;
mod file;
mod history;
mod orders;
mod resample;
mod sketch;

pub(super) use self::orders::apply;
pub use self::{
    draft::{Draft, Save},
    edit::Edit,
    figure::Figure,
    file::{File, LONGEST_NAME, check_name},
    orders::{Command, Outcome, Refusal},
};
