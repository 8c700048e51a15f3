//! A target's features, shelved by likeness so that a search reads only a few shelves.

use fearless_simd::{Level, dispatch, prelude::*};
use nalgebra::{Matrix2, Vector2};

use super::{
    descriptor::{Descriptor, LENGTH, NORM, add_distances},
    features::Feature,
};

const SHELF_SIZE: usize = 56;
const SHELVES_READ: usize = 3;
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
        let mut distances = Vec::new();
        for feature in seen {
            let shelves = &self.0[usize::from(feature.is_dark())];
            let Some(found) = shelves.best_match(simd, feature, &mut distances) else { continue };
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
        let mut distances = Vec::new();
        for _ in 0..SORTING_ROUNDS {
            shelves = vec![Vec::new(); labels.len()];
            for feature in &features {
                distances.clear();
                add_distances(simd, &feature.descriptor, &labels, &mut distances);
                shelves[least(&distances).unwrap_or_default()].push(feature);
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

    /// `distances` is scratch space.
    #[inline(always)]
    fn best_match<S: Simd>(
        &self,
        simd: S,
        seen: &Feature,
        distances: &mut Vec<u32>,
    ) -> Option<Match> {
        distances.clear();
        add_distances(simd, &seen.descriptor, &self.labels, distances);
        let mut read = [const { 0..0 }; SHELVES_READ];
        for range in read.iter_mut().take(self.labels.len()) {
            let shelf = least(distances)?;
            distances[shelf] = u32::MAX;
            *range = self.starts[shelf]..self.starts[shelf + 1];
        }
        distances.clear();
        for range in read.clone() {
            add_distances(simd, &seen.descriptor, &self.descriptors[range], distances);
        }
        let mut take_nearest = || {
            let at = least(distances).filter(|&at| distances[at] < UNLIKE)?;
            let index = read.clone().into_iter().flatten().nth(at)?;
            Some((std::mem::replace(&mut distances[at], u32::MAX), self.shapes[index]))
        };
        let (distance, (place, axes)) = take_nearest()?;
        // The same spot in another view is no rival.
        let same_spot = 2.0 * axes.norm_squared();
        let rival = std::iter::from_fn(take_nearest)
            .find(|(_, (other, _))| (other - place).norm_squared() > same_spot)
            .map_or(UNLIKE, |(distance, _)| distance);
        let doubt = (distance + 1) as f32 / (rival + 1) as f32;
        (doubt < MOST_DOUBT).then_some(Match {
            in_target: place,
            in_frame: seen.place,
            stretch: seen.axes * axes.try_inverse()?,
            size: seen.size(),
            doubt,
        })
    }
}

/// Where the least value is. In two passes, of which the first is vectorised.
#[inline(always)]
fn least(values: &[u32]) -> Option<usize> {
    let least = values.iter().fold(u32::MAX, |least, &value| least.min(value));
    values.iter().position(|&value| value == least)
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
