#[cfg(feature = "client")]
mod arcore;
mod boards;
mod camera;
mod detector;
mod feed;
mod following;
mod table;
