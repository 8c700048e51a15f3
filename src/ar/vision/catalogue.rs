//! A target's features, shelved by likeness so that a search reads only a few shelves.

use fearless_simd::{Level, dispatch, prelude::*};
use nalgebra::{Matrix2, Vector2};

use super::{
    descriptor::{Descriptor, LENGTH, NORM, distance},
    features::Feature,
};

const SHELF_SIZE: usize = 80;
const SHELVES_READ: usize = 4;
const SORTING_ROUNDS: usize = 3;
/// Squared distances from which two descriptors have nothing in common.
const UNLIKE: u32 = (0.3 * NORM * NORM) as u32;
/// The most that a match's squared distance may be of its best rival's.
const MOST_DOUBT: f32 = 0.85;

/// A feature of the frame and the one of a target that it looks like.
#[derive(Clone, Copy)]
pub struct Match {
    pub in_target: Vector2<f32>,
    pub in_frame: Vector2<f32>,
    /// How the target's surroundings are turned and stretched in the frame.
    pub stretch: Matrix2<f32>,
    /// In the frame's pixels. Larger blobs are placed less exactly.
    pub size: f32,
    /// From 0 to 1: how nearly another place of the target would have done as well.
    pub doubt: f32,
}

/// Light blobs and dark ones, which never match each other.
pub struct Catalogue([Shelves; 2]);

impl Catalogue {
    pub fn new(features: Vec<Feature>) -> Self {
        let (dark, light) = features.into_iter().partition(Feature::is_dark);
        Self([light, dark].map(|kind| dispatch!(Level::new(), simd => Shelves::new(simd, kind))))
    }

    pub fn add_matches(&self, seen: &[Feature], matches: &mut Vec<Match>) {
        dispatch!(Level::new(), simd => self.search(simd, seen, matches));
    }

    #[inline(always)]
    fn search<S: Simd>(&self, simd: S, seen: &[Feature], matches: &mut Vec<Match>) {
        let mut ranks = Vec::new();
        for feature in seen {
            let shelves = &self.0[usize::from(feature.is_dark())];
            let Some(found) = shelves.best_match(simd, feature, &mut ranks) else { continue };
            // A blob with two headings is still one witness.
            match matches.last_mut().filter(|last| last.in_frame == found.in_frame) {
                Some(twin) if twin.doubt > found.doubt => *twin = found,
                Some(_) => {}
                None => matches.push(found),
            }
        }
    }
}

struct Shelves {
    /// The mean descriptor of each shelf.
    labels: Vec<Descriptor>,
    /// Where each shelf begins, and the last one ends.
    starts: Vec<usize>,
    descriptors: Vec<Descriptor>,
    /// Place and axes.
    shapes: Vec<(Vector2<f32>, Matrix2<f32>)>,
}

impl Shelves {
    /// Sorts by k-means.
    #[inline(always)]
    fn new<S: Simd>(simd: S, features: Vec<Feature>) -> Self {
        let mut labels: Vec<_> =
            features.iter().step_by(SHELF_SIZE).map(|f| f.descriptor).collect();
        let mut shelves: Vec<Vec<&Feature>> = Vec::new();
        for _ in 0..SORTING_ROUNDS {
            shelves = vec![Vec::new(); labels.len()];
            for feature in &features {
                let mut nearest = (u32::MAX, 0);
                for (shelf, label) in labels.iter().enumerate() {
                    nearest = nearest.min((distance(simd, &feature.descriptor, label), shelf));
                }
                shelves[nearest.1].push(feature);
            }
            shelves.retain(|shelf| !shelf.is_empty());
            labels = shelves.iter().map(|shelf| mean_descriptor(shelf)).collect();
        }
        let mut starts = vec![0];
        for shelf in &shelves {
            starts.push(starts[starts.len() - 1] + shelf.len());
        }
        let shelved = shelves.concat();
        Self {
            labels,
            starts,
            descriptors: shelved.iter().map(|feature| feature.descriptor).collect(),
            shapes: shelved.iter().map(|feature| (feature.place, feature.axes)).collect(),
        }
    }

    /// `ranks` is scratch space, for pairs of a distance and an index.
    #[inline(always)]
    fn best_match<S: Simd>(
        &self,
        simd: S,
        seen: &Feature,
        ranks: &mut Vec<(u32, usize)>,
    ) -> Option<Match> {
        let mut nearest = [(u32::MAX, 0); SHELVES_READ];
        for (shelf, label) in self.labels.iter().enumerate() {
            let entry = (distance(simd, &seen.descriptor, label), shelf);
            if entry.0 < nearest[SHELVES_READ - 1].0 {
                nearest[SHELVES_READ - 1] = entry;
                nearest.sort_unstable();
            }
        }
        ranks.clear();
        let mut best = (UNLIKE, None);
        for &(_, shelf) in nearest.iter().take(self.labels.len()) {
            let (start, end) = (self.starts[shelf], self.starts[shelf + 1]);
            for (descriptor, index) in self.descriptors[start..end].iter().zip(start..) {
                let distance = distance(simd, &seen.descriptor, descriptor);
                ranks.push((distance, index));
                if distance < best.0 {
                    best = (distance, Some(index));
                }
            }
        }
        let (place, axes) = self.shapes[best.1?];
        // The same spot in another view is no rival.
        let same_spot = 2.0 * axes.norm_squared();
        let mut rival = UNLIKE;
        for &(distance, index) in ranks.iter() {
            if distance < rival && (self.shapes[index].0 - place).norm_squared() > same_spot {
                rival = distance;
            }
        }
        let doubt = (best.0 + 1) as f32 / (rival + 1) as f32;
        (doubt < MOST_DOUBT).then_some(Match {
            in_target: place,
            in_frame: seen.place,
            stretch: seen.axes * axes.try_inverse()?,
            size: seen.size(),
            doubt,
        })
    }
}

fn mean_descriptor(features: &[&Feature]) -> Descriptor {
    let mut sums = [0; LENGTH];
    for feature in features {
        for (sum, &value) in sums.iter_mut().zip(&feature.descriptor) {
            *sum += u32::from(value);
        }
    }
    sums.map(|sum| (sum / features.len() as u32) as u8)
}
