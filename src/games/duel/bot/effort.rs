//! Thinking is counted in steps, not in time, so that a match plays out alike on every device.
//! A step is the work of following a missile for one tick.

/// The work begun in one tick.
pub const PER_TICK: u32 = 7000;
/// Testing whether a fighter has room somewhere.
pub const CLEARANCE: u32 = 3;
/// One tick of walking.
pub const STRIDE: u32 = 16;
/// Following a straight line for one unit.
pub const SIGHT: f32 = 0.7;
/// Weighing a burst, or passing one place on a route.
pub const GLANCE: u32 = 6;
