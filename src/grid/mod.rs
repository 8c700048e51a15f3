//! Boards of square cells, and what it costs to walk on them.

mod cell;
mod cells;
mod ground;

pub use self::{
    cell::Cell,
    cells::Grid,
    ground::{Footprint, Ground, plugin},
};
