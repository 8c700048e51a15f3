mod arcore;
mod boards;
mod camera;
mod detector;
mod feed;
mod following;
#[cfg(feature = "client")]
mod studio;
#[cfg(feature = "client")]
mod table;
