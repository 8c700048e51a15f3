//! The occlusion and the smooth light at the corners of a face.
//!
//! A cell's sample has its sky light, its torch light and a count of 1 in the fields of a
//! [`Corner`], or is 0 if it is opaque. So one sum adds up all three for the cells at a corner.

use super::{
    Corner, Face,
    volume::{Volume, stride},
};
use crate::games::voxel::light::Light;

const BRINK: u16 = 1 << 14;

/// By a cell's byte of light.
static SAMPLES: [u16; 256] = {
    let (mut samples, mut byte) = ([0; 256], 0);
    while byte < samples.len() {
        let Light { sky, torch } = Light::unpack(byte as u8);
        samples[byte] = sky as u16 | (torch as u16) << 6 | 1 << 12;
        byte += 1;
    }
    samples
};

/// By the sum of one to four samples, which saves two divisions.
static MEANS: [u16; 5 << 12] = {
    let (mut means, mut sum) = ([0; 5 << 12], 1 << 12);
    while sum < means.len() {
        let (sky, torch, open) = (sum & 63, sum >> 6 & 63, sum >> 12);
        means[sum] = ((sky * 4 / open) | (torch * 4 / open) << 6 | (4 - open) << 12) as u16;
        sum += 1;
    }
    means
};

// Left to itself the compiler makes calls of these, and the mesher takes twice as long.
#[inline(always)]
pub(super) fn of<const FACE: usize>(volume: &Volume, place: u16) -> [Corner; 4] {
    let (right, up) = const { (stride(Face::ALL[FACE].right), stride(Face::ALL[FACE].up)) };
    let (left, down) = (right.wrapping_neg(), up.wrapping_neg());
    [
        corner::<FACE>(volume, place, left, down),
        corner::<FACE>(volume, place, right, down),
        corner::<FACE>(volume, place, right, up),
        corner::<FACE>(volume, place, left, up),
    ]
}

#[inline(always)]
fn corner<const FACE: usize>(volume: &Volume, place: u16, across: u16, along: u16) -> Corner {
    let front = place.wrapping_add(const { stride(Face::ALL[FACE].normal) });
    let sample = |step: u16| {
        let place = front.wrapping_add(step);
        SAMPLES[usize::from(volume.light(place))] & volume.openness(place)
    };
    let beside = sample(across) + sample(along);
    // Light does not squeeze between two blocks that meet at an edge.
    let diagonal = sample(across.wrapping_add(along)) * u16::from(beside != 0);
    let sum = sample(0) + beside + diagonal;
    let mut corner = MEANS[usize::from(sum)];
    if Face::ALL[FACE].normal.y > 0 {
        let openness = |step: u16| volume.openness(place.wrapping_add(step));
        // The bit of a brink is also the one that says that all four cells are open.
        corner |= sum & (openness(across) | openness(along)) & !openness(0) & BRINK;
    }
    Corner(corner)
}
