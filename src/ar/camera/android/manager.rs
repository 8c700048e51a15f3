//! Lists the cameras, and copies what each says of itself.

use std::{
    ffi::{CStr, CString},
    mem,
};

use ndk_sys::{acamera_metadata_tag as Tag, *};

use super::{Owned, lent};
use crate::ar::camera::{
    CameraFault,
    traits::{Facing, Traits},
};

pub struct Manager(pub(super) Owned<ACameraManager>);

impl Manager {
    pub fn new() -> Result<Self, CameraFault> {
        // SAFETY: a new manager is ours, and this is its release.
        let manager = unsafe {
            Owned::new("ACameraManager_create", ACameraManager_delete, |out| {
                *out = ACameraManager_create();
                0
            })
        };
        manager.map(Self)
    }

    /// Each camera's id and traits. One that tells nothing of itself is left out.
    pub fn cameras(&self) -> Result<Vec<(CString, Traits)>, CameraFault> {
        // SAFETY: the manager is alive, the list is ours, and its strings are copied while it lives.
        let ids: Vec<CString> = unsafe {
            let list = Owned::new("getCameraIdList", ACameraManager_deleteCameraIdList, |out| {
                ACameraManager_getCameraIdList(self.0.get(), out).0
            })?;
            let ACameraIdList { numCameras, cameraIds } = *list.get();
            let ids = lent(cameraIds, numCameras).iter().filter(|id| !id.is_null());
            ids.map(|&id| CStr::from_ptr(id).to_owned()).collect()
        };
        Ok(ids.into_iter().filter_map(|id| self.traits(&id).map(|traits| (id, traits))).collect())
    }

    fn traits(&self, id: &CStr) -> Option<Traits> {
        // SAFETY: the manager and the id are alive, and the metadata is ours to free.
        let metadata = unsafe {
            Owned::new("getCameraCharacteristics", ACameraMetadata_free, |out| {
                ACameraManager_getCameraCharacteristics(self.0.get(), id.as_ptr(), out).0
            })
        };
        let data = &metadata.ok()?;
        Some(Traits {
            facing: match entry::<u8>(data, Tag::ACAMERA_LENS_FACING).first() {
                Some(0) => Facing::Front,
                Some(1) => Facing::Back,
                _ => Facing::External,
            },
            sensor_degrees: entry(data, Tag::ACAMERA_SENSOR_ORIENTATION).pop().unwrap_or(0),
            streams: entry(data, Tag::ACAMERA_SCALER_AVAILABLE_STREAM_CONFIGURATIONS),
            calibration: entry(data, Tag::ACAMERA_LENS_INTRINSIC_CALIBRATION),
            focal_millimetres: entry(data, Tag::ACAMERA_LENS_INFO_AVAILABLE_FOCAL_LENGTHS),
            sensor_millimetres: entry(data, Tag::ACAMERA_SENSOR_INFO_PHYSICAL_SIZE),
            sensor_pixels: entry(data, Tag::ACAMERA_SENSOR_INFO_PIXEL_ARRAY_SIZE),
            active_array: entry(data, Tag::ACAMERA_SENSOR_INFO_ACTIVE_ARRAY_SIZE),
            uncorrected_array: entry(
                data,
                Tag::ACAMERA_SENSOR_INFO_PRE_CORRECTION_ACTIVE_ARRAY_SIZE,
            ),
            focus_modes: entry(data, Tag::ACAMERA_CONTROL_AF_AVAILABLE_MODES),
            rates: entry(data, Tag::ACAMERA_CONTROL_AE_AVAILABLE_TARGET_FPS_RANGES),
        })
    }
}

/// A type of the items in an entry, with the NDK's number for it.
trait Item: Copy {
    const TYPE: u8;
}

impl Item for u8 {
    const TYPE: u8 = 0;
}

impl Item for i32 {
    const TYPE: u8 = 1;
}

impl Item for f32 {
    const TYPE: u8 = 2;
}

/// Empty if the entry is missing, or of another type.
fn entry<T: Item>(metadata: &Owned<ACameraMetadata>, tag: Tag) -> Vec<T> {
    // SAFETY: zeros are a valid entry. The NDK fills it with `count` items of the type that it
    // names, which live as long as the metadata and are copied here.
    unsafe {
        let mut entry: ACameraMetadata_const_entry = mem::zeroed();
        let status = ACameraMetadata_getConstEntry(metadata.get(), tag.0, &mut entry);
        match status.0 == 0 && entry.type_ == T::TYPE {
            true => lent(entry.data.u8_.cast::<T>(), entry.count).to_vec(),
            false => Vec::new(),
        }
    }
}
