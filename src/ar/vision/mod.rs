//! Pixels in, pose out. Nothing here knows the app.

mod align;
mod blobs;
mod catalogue;
mod consensus;
mod correction;
mod descriptor;
mod detector;
mod features;
mod grey;
mod outline;
mod patches;
mod placement;
mod pose;
mod rating;
mod refine;
mod scale_space;
mod target;
mod tracker;
mod views;

pub use detector::{Detector, Sighting};
pub use grey::{grey, luma};
pub use outline::project;
pub use pose::{Intrinsics, Poser};
pub use rating::{Rating, Weakness, rate};
pub use refine::{Refined, refine};
pub use target::{Target, Unfit};
pub use tracker::Tracker;
