//! ARCore's C functions, looked up at run time, and the ownership of what they hand out.
#![allow(unsafe_code, non_snake_case)]

use std::ffi::{c_char, c_void};
use std::path::Path;
use std::ptr::null_mut;

use libloading::Library;

use super::Failure;

/// Any of ARCore's opaque objects.
pub type Handle = *mut c_void;
type GiveBack = unsafe extern "C" fn(Handle);

macro_rules! functions {
    ($($name:ident($($parameter:ty),*) $(-> $result:ty)?;)*) => {
        pub struct Api {
            $(pub $name: unsafe extern "C" fn($($parameter),*) $(-> $result)?,)*
        }

        impl Api {
            pub fn load(path: &Path) -> Result<Self, Failure> {
                // SAFETY: the host names ARCore's library, whose initialisers ask nothing of us.
                let library = unsafe { Library::new(path) }.map_err(Failure::Absent)?;
                let api = Self {
                    // SAFETY: each signature is that of ARCore's C header.
                    $($name: *unsafe { library.get(concat!(stringify!($name), "\0").as_bytes()) }
                        .map_err(Failure::Absent)?,)*
                };
                // The pointers must stay valid, and ARCore's own threads outlive a session.
                std::mem::forget(library);
                Ok(api)
            }
        }
    };
}

// Every enum and status is an `i32`.
functions! {
    ArCoreApk_checkAvailability(Handle, Handle, *mut i32);
    ArSession_create(Handle, Handle, *mut Handle) -> i32;
    ArSession_destroy(Handle);
    ArSession_configure(Handle, Handle) -> i32;
    ArSession_resume(Handle) -> i32;
    ArSession_pause(Handle) -> i32;
    ArSession_update(Handle, Handle) -> i32;
    ArSession_setDisplayGeometry(Handle, i32, i32, i32);
    ArSession_getAllTrackables(Handle, i32, Handle);
    ArSession_getSupportedCameraConfigsWithFilter(Handle, Handle, Handle);
    ArSession_setCameraConfig(Handle, Handle) -> i32;
    ArCameraConfigFilter_create(Handle, *mut Handle);
    ArCameraConfigFilter_destroy(Handle);
    ArCameraConfigFilter_setTargetFps(Handle, Handle, u32);
    ArCameraConfigList_create(Handle, *mut Handle);
    ArCameraConfigList_destroy(Handle);
    ArCameraConfigList_getSize(Handle, Handle, *mut i32);
    ArCameraConfigList_getItem(Handle, Handle, i32, Handle);
    ArCameraConfig_create(Handle, *mut Handle);
    ArCameraConfig_destroy(Handle);
    ArCameraConfig_getImageDimensions(Handle, Handle, *mut i32, *mut i32);
    ArCameraConfig_getFacingDirection(Handle, Handle, *mut i32);
    ArAugmentedImageDatabase_create(Handle, *mut Handle);
    ArAugmentedImageDatabase_destroy(Handle);
    ArAugmentedImageDatabase_addImageWithPhysicalSize(
        Handle, Handle, *const c_char, *const u8, i32, i32, i32, f32, *mut i32
    ) -> i32;
    ArConfig_create(Handle, *mut Handle);
    ArConfig_destroy(Handle);
    ArConfig_setAugmentedImageDatabase(Handle, Handle, Handle);
    ArConfig_setTextureUpdateMode(Handle, Handle, i32);
    ArConfig_setFocusMode(Handle, Handle, i32);
    ArConfig_setPlaneFindingMode(Handle, Handle, i32);
    ArConfig_setLightEstimationMode(Handle, Handle, i32);
    ArFrame_create(Handle, *mut Handle);
    ArFrame_destroy(Handle);
    ArFrame_getTimestamp(Handle, Handle, *mut i64);
    ArFrame_acquireCamera(Handle, Handle, *mut Handle);
    ArFrame_acquireCameraImage(Handle, Handle, *mut Handle) -> i32;
    ArFrame_transformCoordinates2d(Handle, Handle, i32, i32, *const f32, i32, *mut f32);
    ArCamera_getTrackingState(Handle, Handle, *mut i32);
    ArCamera_getPose(Handle, Handle, Handle);
    ArCamera_getImageIntrinsics(Handle, Handle, Handle);
    ArCamera_release(Handle);
    ArCameraIntrinsics_create(Handle, *mut Handle);
    ArCameraIntrinsics_destroy(Handle);
    ArCameraIntrinsics_getFocalLength(Handle, Handle, *mut f32, *mut f32);
    ArCameraIntrinsics_getPrincipalPoint(Handle, Handle, *mut f32, *mut f32);
    ArImage_getWidth(Handle, Handle, *mut i32);
    ArImage_getHeight(Handle, Handle, *mut i32);
    ArImage_getFormat(Handle, Handle, *mut i32);
    ArImage_getPlanePixelStride(Handle, Handle, i32, *mut i32);
    ArImage_getPlaneRowStride(Handle, Handle, i32, *mut i32);
    ArImage_getPlaneData(Handle, Handle, i32, *mut *const u8, *mut i32);
    ArImage_release(Handle);
    ArPose_create(Handle, *const f32, *mut Handle);
    ArPose_destroy(Handle);
    ArPose_getPoseRaw(Handle, Handle, *mut f32);
    ArTrackableList_create(Handle, *mut Handle);
    ArTrackableList_destroy(Handle);
    ArTrackableList_getSize(Handle, Handle, *mut i32);
    ArTrackableList_acquireItem(Handle, Handle, i32, *mut Handle);
    ArTrackable_getTrackingState(Handle, Handle, *mut i32);
    ArTrackable_release(Handle);
    ArAugmentedImage_getCenterPose(Handle, Handle, Handle);
    ArAugmentedImage_getExtentX(Handle, Handle, *mut f32);
    ArAugmentedImage_getIndex(Handle, Handle, *mut i32);
    ArAugmentedImage_getTrackingMethod(Handle, Handle, *mut i32);
}

/// One object of ARCore's, never null, which is given back on drop.
pub struct Owned {
    handle: Handle,
    give_back: GiveBack,
}

impl Owned {
    /// Takes over the object that `obtain` writes.
    ///
    /// # Safety
    /// `give_back` must be the function that frees it, and its session must outlive the result.
    pub unsafe fn new(
        give_back: GiveBack,
        obtain: impl FnOnce(*mut Handle) -> Result<(), Failure>,
    ) -> Result<Self, Failure> {
        let mut handle = null_mut();
        obtain(&raw mut handle)?;
        if handle.is_null() { Err(Failure::NoObject) } else { Ok(Self { handle, give_back }) }
    }

    /// The same for a function that has no status.
    ///
    /// # Safety
    /// As for [`Self::new`].
    pub unsafe fn made(
        give_back: GiveBack,
        make: impl FnOnce(*mut Handle),
    ) -> Result<Self, Failure> {
        let obtain = |out| {
            make(out);
            Ok(())
        };
        // SAFETY: the caller's promise is the same.
        unsafe { Self::new(give_back, obtain) }
    }

    pub fn raw(&self) -> Handle {
        self.handle
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        // SAFETY: this is the only owner, and `new` was promised the right function.
        unsafe { (self.give_back)(self.handle) }
    }
}

/// The value that a getter writes.
pub fn read<T: Default>(getter: impl FnOnce(*mut T)) -> T {
    let mut value = T::default();
    getter(&raw mut value);
    value
}

/// The two values that a getter writes.
pub fn read_pair<T: Default>(getter: impl FnOnce(*mut T, *mut T)) -> [T; 2] {
    let [mut first, mut second] = [T::default(), T::default()];
    getter(&raw mut first, &raw mut second);
    [first, second]
}

pub fn check(step: &'static str, status: i32) -> Result<(), Failure> {
    if status == 0 { Ok(()) } else { Err(Failure::Refused { step, status }) }
}
