//! Pixels in, pose out. Nothing here knows the app.

mod blobs;
mod catalogue;
mod consensus;
mod descriptor;
mod detector;
mod features;
mod rating;
mod scale_space;
mod target;
mod views;

pub use detector::{Detector, Sighting};
pub use rating::{Rating, Weakness, rate};
pub use target::{Target, Unfit};
