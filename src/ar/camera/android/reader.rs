//! The queue into which the camera puts its frames.

use std::{marker::PhantomData, ptr};

use ndk_sys::*;

use super::{Owned, lent};
use crate::ar::camera::{
    CameraFault,
    traits::{YUV_FORMAT, check},
    yuv::{Plane, Yuv},
};

/// One that we hold, and two more for the NDK to skip stale ones with.
const MOST_IMAGES: i32 = 3;

pub struct Reader(Owned<AImageReader>);

/// Its planes would dangle if it outlived the reader.
pub struct Image<'reader>(Owned<AImage>, PhantomData<&'reader Reader>);

impl Reader {
    pub fn new([width, height]: [u32; 2]) -> Result<Self, CameraFault> {
        // SAFETY: a new reader is ours, and this is its release.
        let reader = unsafe {
            Owned::new("AImageReader_new", AImageReader_delete, |out| {
                AImageReader_new(width as i32, height as i32, YUV_FORMAT, MOST_IMAGES, out).0
            })
        };
        reader.map(Self)
    }

    /// The reader owns the window, which must not be released.
    pub fn window(&self) -> Result<*mut ANativeWindow, CameraFault> {
        let mut window = ptr::null_mut();
        // SAFETY: the reader is alive.
        check("getWindow", unsafe { AImageReader_getWindow(self.0.get(), &mut window).0 })?;
        Ok(window)
    }

    /// The newest image, if one came since the last call. Older ones are dropped.
    pub fn newest(&mut self) -> Result<Option<Image<'_>>, CameraFault> {
        let mut status = media_status_t::AMEDIA_OK;
        // SAFETY: the reader is alive, and an acquired image is ours to delete.
        let image = unsafe {
            Owned::new("acquireLatestImage", AImage_delete, |out| {
                status = AImageReader_acquireLatestImage(self.0.get(), out);
                status.0
            })
        };
        match status {
            media_status_t::AMEDIA_IMGREADER_NO_BUFFER_AVAILABLE => Ok(None),
            _ => Ok(Some(Image(image?, PhantomData))),
        }
    }
}

impl Image<'_> {
    /// The planes as far as the valid pixels reach, and the even corner at which those begin.
    pub fn planes(&self) -> Option<(Yuv<'_>, [u32; 2])> {
        let mut crop = AImageCropRect { left: 0, top: 0, right: 0, bottom: 0 };
        // SAFETY: the image is alive.
        check("getCropRect", unsafe { AImage_getCropRect(self.0.get(), &mut crop).0 }).ok()?;
        let [left, top, width, height] =
            [crop.left, crop.top, crop.right, crop.bottom].map(|edge| edge.max(0) as u32);
        let yuv = Yuv { width, height, y: self.plane(0)?, u: self.plane(1)?, v: self.plane(2)? };
        Some((yuv, [left, top].map(|edge| edge.next_multiple_of(2))))
    }

    fn plane(&self, index: i32) -> Option<Plane<'_>> {
        let image = self.0.get();
        let (mut first, mut length, mut row_stride, mut pixel_stride) = (ptr::null_mut(), 0, 0, 0);
        // SAFETY: the image is alive, and its bytes stay as they are until it is deleted, which
        // the borrow forbids. U and V may overlap, but both are only read.
        let bytes = unsafe {
            let is_told = AImage_getPlaneData(image, index, &mut first, &mut length).0 == 0
                && AImage_getPlaneRowStride(image, index, &mut row_stride).0 == 0
                && AImage_getPlanePixelStride(image, index, &mut pixel_stride).0 == 0;
            is_told.then(|| lent(first, length))?
        };
        let (row_stride, pixel_stride) =
            (row_stride.try_into().ok()?, pixel_stride.try_into().ok()?);
        Some(Plane { bytes, row_stride, pixel_stride })
    }
}
