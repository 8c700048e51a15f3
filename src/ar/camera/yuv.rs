//! Turns a camera's planes of brightness and colour into an upright picture.

use image::{RgbaImage, imageops};

use crate::ar::vision::Intrinsics;

/// One channel. Its last row may end with its last sample, without padding.
#[derive(Clone, Copy)]
pub struct Plane<'a> {
    pub bytes: &'a [u8],
    pub row_stride: usize,
    pub pixel_stride: usize,
}

impl<'a> Plane<'a> {
    /// From this sample on.
    fn from(self, x: usize, y: usize) -> Option<Self> {
        let start =
            y.checked_mul(self.row_stride)?.checked_add(x.checked_mul(self.pixel_stride)?)?;
        Some(Self { bytes: self.bytes.get(start..)?, ..self })
    }

    fn holds(self, columns: usize, rows: usize) -> bool {
        let is_sound = self.pixel_stride > 0 && self.row_stride > 0 && columns > 0 && rows > 0;
        is_sound && self.from(columns - 1, rows - 1).is_some_and(|last| !last.bytes.is_empty())
    }

    /// Packs a row's samples into `line`, where the compiler can take many at once.
    fn copy_row(self, row: usize, line: &mut [u8]) {
        let bytes = &self.bytes[row * self.row_stride..];
        match self.pixel_stride {
            1 => line.copy_from_slice(&bytes[..line.len()]),
            stride => line.iter_mut().zip(bytes.chunks(stride)).for_each(|(to, at)| *to = at[0]),
        }
    }
}

/// BT.601, in 1/1024.
#[derive(Clone, Copy)]
pub(super) struct Range {
    black: i32,
    gain: i32,
    /// Red from V, green from U, green from V, and blue from U.
    color: [i32; 4],
}

impl Range {
    /// A phone's: black is 0 and white 255.
    const FULL: Self = Self { black: 0, gain: 1024, color: [1436, -352, -731, 1815] };
    /// A webcam's: black is 16 and white 235.
    pub(super) const VIDEO: Self = Self { black: 16, gain: 1192, color: [1634, -401, -832, 2066] };
}

/// Android's `YUV_420_888`: one sample of `u` and of `v` for four of `y`.
#[derive(Clone, Copy)]
pub struct Yuv<'a> {
    pub width: u32,
    pub height: u32,
    pub y: Plane<'a>,
    pub u: Plane<'a>,
    pub v: Plane<'a>,
}

impl Yuv<'_> {
    /// The picture and the intrinsics, both turned clockwise. `None` if a plane is too short.
    pub fn upright(
        &self,
        quarter_turns: u8,
        intrinsics: Intrinsics,
    ) -> Option<(RgbaImage, Intrinsics)> {
        let picture = self.colors(Range::FULL, 2)?;
        let Intrinsics { fx, fy, cx, cy } = intrinsics;
        let (from_right, from_bottom) =
            ((self.width - 1) as f32 - cx, (self.height - 1) as f32 - cy);
        Some(match quarter_turns % 4 {
            0 => (picture, intrinsics),
            1 => (
                imageops::rotate90(&picture),
                Intrinsics { fx: fy, fy: fx, cx: from_bottom, cy: cx },
            ),
            2 => (half_turned(picture), Intrinsics { fx, fy, cx: from_right, cy: from_bottom }),
            _ => (
                imageops::rotate270(&picture),
                Intrinsics { fx: fy, fy: fx, cx: cy, cy: from_right },
            ),
        })
    }

    /// The part whose top left pixel is this one, which must be even in both directions.
    pub fn beyond(self, left: u32, top: u32) -> Option<Self> {
        let (x, y) = (left as usize, top as usize);
        Some(Self {
            width: self.width.checked_sub(left)?,
            height: self.height.checked_sub(top)?,
            y: self.y.from(x, y)?,
            u: self.u.from(x / 2, y / 2)?,
            v: self.v.from(x / 2, y / 2)?,
        })
    }

    /// `sharing_rows` rows of the picture take their colour from one row of `u` and `v`.
    pub(super) fn colors(&self, range: Range, sharing_rows: usize) -> Option<RgbaImage> {
        let (width, height) = (self.width as usize, self.height as usize);
        let pairs = width.div_ceil(2);
        let holds_color = |plane: Plane| plane.holds(pairs, height.div_ceil(sharing_rows));
        if !(self.y.holds(width, height) && holds_color(self.u) && holds_color(self.v)) {
            return None;
        }
        let mut picture = RgbaImage::new(self.width, self.height);
        let (mut ys, mut us, mut vs) = (vec![0; width], vec![0; pairs], vec![0; pairs]);
        let mut tints = [(); 3].map(|()| vec![0; pairs * 2]);
        let [red_v, green_u, green_v, blue_u] = range.color;
        for (row, pixels) in picture.chunks_exact_mut(width * 4).enumerate() {
            if row % sharing_rows == 0 {
                self.u.copy_row(row / sharing_rows, &mut us);
                self.v.copy_row(row / sharing_rows, &mut vs);
                let weights = [[0, red_v], [green_u, green_v], [blue_u, 0]];
                for (tint, [by_u, by_v]) in tints.iter_mut().zip(weights) {
                    for (pair, (&u, &v)) in
                        tint.as_chunks_mut().0.iter_mut().zip(us.iter().zip(&vs))
                    {
                        *pair = [by_u * (i32::from(u) - 128) + by_v * (i32::from(v) - 128); 2];
                    }
                }
            }
            self.y.copy_row(row, &mut ys);
            let [reds, greens, blues] = &tints;
            let tints = reds.iter().zip(greens).zip(blues);
            for ((pixel, &y), ((red, green), blue)) in
                pixels.as_chunks_mut().0.iter_mut().zip(&ys).zip(tints)
            {
                let light = (i32::from(y) - range.black) * range.gain + 512;
                let level = |tint: i32| ((light + tint) >> 10).clamp(0, 255) as u8;
                *pixel = [level(*red), level(*green), level(*blue), 255];
            }
        }
        Some(picture)
    }
}

/// Every frame of a phone held the other way round takes this turn, so it is done in place.
fn half_turned(mut picture: RgbaImage) -> RgbaImage {
    picture.as_chunks_mut::<4>().0.reverse();
    picture
}
