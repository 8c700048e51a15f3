//! The phone's camera, through the NDK's Camera2. Every function used exists at API 24.
//!
//! All calls are made on the one thread that opened the camera: no type here is `Send`.

#![allow(unsafe_code)]

mod manager;
mod reader;
mod session;

use std::ptr::{self, NonNull};

use self::{manager::Manager, reader::Reader, session::Session};
use super::{
    Camera, CameraFault, Frame,
    traits::{self, Traits},
};
use crate::{ar::vision::Intrinsics, platform};

// ndk-sys declares the functions of both, and links neither.
#[link(name = "camera2ndk")]
#[link(name = "mediandk")]
unsafe extern "C" {}

/// The fields are dropped in this order, which is the one that the NDK needs.
pub struct Camera2 {
    session: Session,
    reader: Reader,
    _manager: Manager,
    traits: Traits,
    intrinsics: Intrinsics,
}

impl Camera2 {
    pub fn open() -> Result<Self, CameraFault> {
        // Each call gives the answer to the one before, so the first frame needs this one.
        platform::quarter_turns();
        let manager = Manager::new()?;
        let (ids, mut cameras): (Vec<_>, Vec<_>) = manager.cameras()?.into_iter().unzip();
        let (index, size) = traits::choose(&cameras).ok_or(CameraFault::NoCamera)?;
        let traits = cameras.swap_remove(index);
        let reader = Reader::new(size)?;
        // SAFETY: the session is dropped before the reader and the manager, as a field above them.
        let session = unsafe { Session::start(&manager, &ids[index], &traits, &reader)? };
        Ok(Self { session, reader, _manager: manager, intrinsics: traits.intrinsics(size), traits })
    }
}

impl Camera for Camera2 {
    fn next(&mut self, _seconds: f64) -> Result<Option<Frame>, CameraFault> {
        self.session.check()?;
        let Some(image) = self.reader.newest()? else { return Ok(None) };
        // Turning the phone right round resizes nothing, so no event would tell of it.
        let turns = self.traits.facing.turns(self.traits.sensor_degrees, platform::quarter_turns());
        Ok(image.planes().and_then(|(yuv, [left, top])| {
            let (cx, cy) = (self.intrinsics.cx - left as f32, self.intrinsics.cy - top as f32);
            let (picture, intrinsics) =
                yuv.beyond(left, top)?.upright(turns, Intrinsics { cx, cy, ..self.intrinsics })?;
            Some(Frame { picture, intrinsics })
        }))
    }
}

/// An object of the NDK, which is released exactly once.
struct Owned<T> {
    pointer: NonNull<T>,
    release: unsafe extern "C" fn(*mut T),
}

impl<T> Owned<T> {
    /// Takes the object that `make` writes, if the status that it returns is 0.
    ///
    /// # Safety
    /// That object must be the caller's own, and `release` the function that frees it.
    unsafe fn new(
        call: &str,
        release: unsafe extern "C" fn(*mut T),
        make: impl FnOnce(&mut *mut T) -> i32,
    ) -> Result<Self, CameraFault> {
        let mut pointer = ptr::null_mut();
        traits::check(call, make(&mut pointer))?;
        let nothing = || CameraFault::Broken(format!("{call} gave nothing"));
        Ok(Self { pointer: NonNull::new(pointer).ok_or_else(nothing)?, release })
    }

    fn get(&self) -> *mut T {
        self.pointer.as_ptr()
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: `new`'s caller vouched for this pair, and nothing else releases the object.
        unsafe { (self.release)(self.get()) }
    }
}

/// The items of an array that the NDK lends, or none for a null pointer.
///
/// # Safety
/// Any other pointer must be to `count` items that stay as they are for `'a`.
unsafe fn lent<'a, T>(first: *const T, count: impl TryInto<usize>) -> &'a [T] {
    match count.try_into() {
        // SAFETY: the caller's promise.
        Ok(count) if !first.is_null() => unsafe { std::slice::from_raw_parts(first, count) },
        _ => &[],
    }
}
