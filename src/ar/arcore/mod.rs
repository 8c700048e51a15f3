//! The bridge to ARCore's Augmented Images.
