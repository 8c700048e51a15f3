//! The pictures that a level can stand on: three printed maps, and the player's own.

mod art;
mod export;
pub mod picture;
mod store;

use std::path::Path;

use image::RgbImage;

pub use self::{
    export::{PRINTED_METRES, Paper, Print, download},
    store::{FORMAT, MOST_OWN, describe, free_name, keep, pair, remove, rename},
};
use crate::{base::fault::Fault, t};

/// The width in pixels at which a printed board is tracked.
const TRACKED_WIDTH: u32 = 1280;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub id: String,
    pub name: String,
    /// As `base::levels::id` gives it.
    pub level: String,
    pub is_printed: bool,
}

impl Board {
    /// The picture at the size for tracking. It is drawn or decoded anew, so keep it, and call
    /// this off the main thread.
    pub fn picture(&self, data_dir: &Path) -> Result<RgbImage, Fault> {
        match self.map() {
            Some(map) => Ok(map.draw(TRACKED_WIDTH)),
            None => store::picture(data_dir, &self.id),
        }
    }

    /// A printed board's picture at any width up to 8192.
    pub fn drawn(&self, width: u32) -> Option<RgbImage> {
        self.map().map(|map| map.draw(width))
    }

    fn map(&self) -> Option<&'static art::Map> {
        art::MAPS.iter().find(|map| map.id == self.id)
    }
}

pub fn printed() -> Vec<Board> {
    let board = |map: &art::Map| Board {
        id: map.id.to_owned(),
        name: t!(&format!("board-{}", map.id)),
        level: map.level.to_owned(),
        is_printed: true,
    };
    art::MAPS.iter().map(board).collect()
}

/// The printed boards, then the player's from the oldest on; and what the player must be told of
/// damaged ones. Damage is set aside, and so is reported only once: show the faults.
pub fn all(data_dir: &Path) -> (Vec<Board>, Vec<Fault>) {
    let (own, faults) = store::list(data_dir);
    ([printed(), own].concat(), faults)
}
