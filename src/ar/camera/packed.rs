//! The formats in which webcams deliver a frame as one run of bytes.

use image::ImageFormat;

use super::{
    Frame,
    yuv::{Plane, Range, Yuv},
};

/// Tells the decoder to use the standard Huffman tables if the frame has none, as is usual.
const MOTION_JPEG_MARK: &[u8] = b"\xff\xd8\xff\xe0\x00\x08AVI1\0\0";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    Mjpeg,
    Yuyv,
    Nv12,
}

impl Packing {
    /// `None` for a frame that was damaged on its way, as the first ones often are.
    ///
    /// Without a `row_stride`, the rows are taken to share the bytes evenly.
    pub fn unpack(
        self,
        bytes: &[u8],
        [width, height]: [u32; 2],
        row_stride: Option<usize>,
    ) -> Option<Frame> {
        let rows = height as usize;
        let planes = |row_stride: usize, starts: [usize; 3], [y_step, color_step]: [usize; 2]| {
            let plane = |start: usize, pixel_stride| {
                Some(Plane { bytes: bytes.get(start..)?, row_stride, pixel_stride })
            };
            let (u, v) = (plane(starts[1], color_step)?, plane(starts[2], color_step)?);
            let yuv = Yuv { width, height, y: plane(starts[0], y_step)?, u, v };
            (row_stride >= width as usize * y_step).then_some(yuv)
        };
        let picture = match self {
            Self::Mjpeg => {
                let marked = [MOTION_JPEG_MARK, bytes.strip_prefix(b"\xff\xd8")?].concat();
                image::load_from_memory_with_format(&marked, ImageFormat::Jpeg).ok()?.into_rgba8()
            }
            Self::Yuyv => {
                let stride = row_stride.or(bytes.len().checked_div(rows))?;
                planes(stride, [0, 1, 3], [2, 4])?.colors(Range::VIDEO, 1)?
            }
            Self::Nv12 => {
                let stride = row_stride.or(bytes.len().checked_div(rows + rows.div_ceil(2)))?;
                let color = stride * rows;
                planes(stride, [0, color, color + 1], [1, 2])?.colors(Range::VIDEO, 2)?
            }
        };
        Some(Frame::uncalibrated(picture))
    }
}
