//! Augmented reality: finds a board in the camera's picture, and stands the stage on it.

pub mod arcore;
pub mod boards;
pub mod camera;
pub mod feed;
#[cfg(feature = "client")]
pub mod table;
pub mod vision;
