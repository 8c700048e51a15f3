//! Frame sources, as far as they can be tried without a device.

mod folder;
mod permission;
mod pixels;
#[cfg(feature = "client")]
mod source;
mod traits;
