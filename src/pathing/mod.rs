//! Routes over cells, on the `pathfinding` crate: A*, reachable sets and flow fields.

mod flow;
mod walker;

pub use self::{
    flow::{FlowField, plugin},
    walker::{DIAGONAL, Moves, Route, STRAIGHT, Walker},
};
