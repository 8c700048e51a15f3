//! Pixels in, pose out. Nothing here knows the app.

mod detector;
mod rating;
mod target;

pub use detector::{Detector, Sighting};
pub use rating::{Rating, Weakness, rate};
pub use target::{Target, Unfit};
