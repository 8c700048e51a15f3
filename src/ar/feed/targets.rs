//! Prepares the boards for the tracker, beside the feed, so that the picture need not wait.

use std::{
    sync::{Arc, LazyLock, Mutex, Once, OnceLock},
    thread,
};

use bevy::log::warn;
use image::GrayImage;

use super::{Pictures, lock};
use crate::ar::vision::{Target, grey};

/// The targets of the last feed that was given this, by their pictures' digests, so that the next
/// one need not prepare them again.
#[derive(Clone, Default)]
pub struct Recent(Arc<Mutex<Vec<(blake3::Hash, Arc<Target>)>>>);

/// Things made from the boards, each with its board's index. A bad board has none.
type ByBoard<T> = (Vec<usize>, Vec<T>);

pub struct Targets {
    pub is_empty: bool,
    pictures: LazyLock<ByBoard<GrayImage>, Box<dyn FnOnce() -> ByBoard<GrayImage> + Send>>,
    recent: Recent,
    begun: Once,
    prepared: OnceLock<ByBoard<Arc<Target>>>,
}

impl Targets {
    pub fn new(pictures: impl Pictures, recent: Recent) -> Self {
        let is_empty = pictures.len() == 0;
        let read = move || {
            let grey = pictures.enumerate().filter_map(|(board, picture)| {
                let picture = picture.inspect_err(|fault| warn!("{fault}")).ok()?;
                Some((board, grey(&picture)))
            });
            grey.unzip()
        };
        let pictures = LazyLock::new(Box::new(read) as Box<_>);
        Self { is_empty, pictures, recent, begun: Once::new(), prepared: OnceLock::new() }
    }

    pub fn pictures(&self) -> &ByBoard<GrayImage> {
        &self.pictures
    }

    pub fn shape(&self, board: usize) -> Option<f32> {
        let (boards, pictures) = LazyLock::get(&self.pictures)?;
        let picture = &pictures[boards.binary_search(&board).ok()?];
        Some(picture.height() as f32 / picture.width() as f32)
    }

    /// Begins the work at the first call, which never comes while ARCore does the looking.
    pub fn if_ready(self: &Arc<Self>) -> Option<&ByBoard<Arc<Target>>> {
        self.begun.call_once(|| {
            let targets = Arc::clone(self);
            thread::spawn(move || targets.prepare());
        });
        self.prepared.get()
    }

    pub fn are_in_preparation(&self) -> bool {
        !self.is_empty && self.begun.is_completed() && self.prepared.get().is_none()
    }

    /// Returns when they are ready.
    pub fn prepare(&self) {
        self.prepared.get_or_init(|| {
            if self.is_empty {
                return ByBoard::default();
            }
            let (boards, pictures) = self.pictures();
            // Held throughout, so that a feed started meanwhile does not do the same work.
            let mut recent = lock(&self.recent.0);
            let prepared = boards.iter().zip(pictures).filter_map(|(&board, picture)| {
                let mut hasher = blake3::Hasher::new();
                let digest =
                    hasher.update(&picture.width().to_le_bytes()).update(picture).finalize();
                let target = match recent.iter().find(|(known, _)| *known == digest) {
                    Some((_, target)) => Arc::clone(target),
                    None => Arc::new(
                        (Target::new(picture))
                            .inspect_err(|unfit| warn!("Board {board} is unfit: {unfit:?}"))
                            .ok()?,
                    ),
                };
                Some((board, (digest, target)))
            });
            let (boards, targets): ByBoard<_> = prepared.unzip();
            *recent = targets;
            (boards, recent.iter().map(|(_, target)| Arc::clone(target)).collect())
        });
    }
}
