//! Copies what one update of a session holds into plain data.
#![allow(unsafe_code)]

use std::ptr::null;

use bevy::math::{Isometry3d, Vec2};
use image::RgbaImage;

use super::api::{Handle, Owned, check, read, read_pair};
use super::poses::{self, Placed};
use super::{Failure, Session};
use crate::ar::camera::yuv::{Plane, Yuv};
use crate::ar::vision::Intrinsics;

const DEADLINE_EXCEEDED: i32 = -10;
const NOT_YET_AVAILABLE: i32 = -12;
const YUV_420_888: i32 = 0x23;
const IMAGE_NORMALIZED: i32 = 3;
const VIEW_NORMALIZED: i32 = 8;
const AUGMENTED_IMAGE: i32 = 0x4152_0104;
const TRACKING: i32 = 0;
const FULL_TRACKING: i32 = 1;
const LAST_KNOWN_POSE: i32 = 2;

/// The session's current frame. ARCore's world shifts between frames, so none outlives an update.
pub(super) struct Frame<'a>(&'a Session);

/// An upright picture, with the camera that took it.
pub(super) struct Shot {
    pub picture: RgbaImage,
    pub intrinsics: Intrinsics,
    /// In ARCore's world, while ARCore knows where it is.
    pub camera: Option<Isometry3d>,
}

impl Session {
    pub(super) fn update(&mut self) -> Result<Frame<'_>, Failure> {
        // SAFETY: both objects are alive, and no image of the last frame is held.
        let status = unsafe { (self.api.ArSession_update)(self.session.raw(), self.frame.raw()) };
        check("update", status).map(|()| Frame(self))
    }
}

impl Frame<'_> {
    /// Zero before the first picture, and unchanged for a repeated one.
    pub fn stamp(&self) -> i64 {
        let Session { api, session, frame, .. } = self.0;
        // SAFETY: both objects are alive.
        read(|out| unsafe { (api.ArFrame_getTimestamp)(session.raw(), frame.raw(), out) })
    }

    /// `None` if this frame has no picture.
    pub fn shot(&self) -> Result<Option<Shot>, Failure> {
        let Session { api, session, frame, pose, .. } = self.0;
        let (session, frame) = (session.raw(), frame.raw());
        // SAFETY: the session's objects are alive. The image and the camera are paired with their
        // own releases, which come before this function returns.
        unsafe {
            let image = match Owned::new(api.ArImage_release, |out| {
                check("give a picture", (api.ArFrame_acquireCameraImage)(session, frame, out))
            }) {
                Err(Failure::Refused { status: DEADLINE_EXCEEDED | NOT_YET_AVAILABLE, .. }) => {
                    return Ok(None);
                }
                image => image?,
            };
            let camera = Owned::made(api.ArCamera_release, |out| {
                (api.ArFrame_acquireCamera)(session, frame, out);
            })?;
            let turns = self.turns_to_upright();
            let (picture, intrinsics) = (self.planes(&image).zip(self.intrinsics(&camera)))
                .and_then(|(planes, intrinsics)| planes.upright(turns, intrinsics))
                .ok_or(Failure::BadPicture)?;
            let state = read(|out| (api.ArCamera_getTrackingState)(session, camera.raw(), out));
            let camera = (state == TRACKING).then(|| {
                (api.ArCamera_getPose)(session, camera.raw(), pose.raw());
                poses::upright(self.pose(), turns)
            });
            Ok(Some(Shot { picture, intrinsics, camera }))
        }
    }

    /// Every board that has a pose.
    pub fn boards(&self) -> Result<Vec<Placed>, Failure> {
        let Session { api, session, trackables, pose, .. } = self.0;
        let (session, list) = (session.raw(), trackables.raw());
        let mut boards = Vec::new();
        // SAFETY: the session's objects are alive, and each item is released in its own turn. The
        // list holds only augmented images, whose pointers are their trackables'.
        unsafe {
            (api.ArSession_getAllTrackables)(session, AUGMENTED_IMAGE, list);
            for place in 0..read(|out| (api.ArTrackableList_getSize)(session, list, out)) {
                let owned = Owned::made(api.ArTrackable_release, |out| {
                    (api.ArTrackableList_acquireItem)(session, list, place, out);
                })?;
                let item = owned.raw();
                let state = read(|out| (api.ArTrackable_getTrackingState)(session, item, out));
                let how = read(|out| (api.ArAugmentedImage_getTrackingMethod)(session, item, out));
                if state != TRACKING || !matches!(how, FULL_TRACKING | LAST_KNOWN_POSE) {
                    continue;
                }
                (api.ArAugmentedImage_getCenterPose)(session, item, pose.raw());
                boards.push(Placed {
                    index: read(|out| (api.ArAugmentedImage_getIndex)(session, item, out)) as usize,
                    centre: self.pose(),
                    width: read(|out| (api.ArAugmentedImage_getExtentX)(session, item, out)),
                    is_seen: how == FULL_TRACKING,
                });
            }
        }
        Ok(boards)
    }

    /// The pose that was last written into the session's pose object.
    fn pose(&self) -> Isometry3d {
        let Session { api, session, pose, .. } = self.0;
        // SAFETY: both objects are alive, and a raw pose is seven floats.
        poses::from_raw(read(|out: *mut [f32; 7]| unsafe {
            (api.ArPose_getPoseRaw)(session.raw(), pose.raw(), out.cast());
        }))
    }

    /// Only ARCore knows how its sensor is mounted, so it maps the screen's top edge for us.
    fn turns_to_upright(&self) -> u8 {
        let Session { api, session, frame, .. } = self.0;
        let edge = [0.0, 0.0, 1.0, 0.0];
        // SAFETY: both objects are alive, and both arrays hold two points.
        let [left, right] = read(|out: *mut [[f32; 2]; 2]| unsafe {
            let (map, from, to) =
                (api.ArFrame_transformCoordinates2d, VIEW_NORMALIZED, IMAGE_NORMALIZED);
            map(session.raw(), frame.raw(), from, 2, edge.as_ptr(), to, out.cast());
        });
        poses::turns_to_upright(Vec2::from(right) - Vec2::from(left))
    }

    /// Those of the picture as the sensor reads it. Focusing changes them.
    fn intrinsics(&self, camera: &Owned) -> Option<Intrinsics> {
        let Session { api, session, intrinsics, .. } = self.0;
        let (session, lens) = (session.raw(), intrinsics.raw());
        // SAFETY: all three objects are alive.
        let [[fx, fy], [cx, cy]] = unsafe {
            (api.ArCamera_getImageIntrinsics)(session, camera.raw(), lens);
            [api.ArCameraIntrinsics_getFocalLength, api.ArCameraIntrinsics_getPrincipalPoint]
                .map(|get| read_pair(|x, y| get(session, lens, x, y)))
        };
        (fx > 0.0 && fy > 0.0).then_some(Intrinsics { fx, fy, cx, cy })
    }

    /// `None` for another format, or for the empty planes that some phones give.
    fn planes<'image>(&self, image: &'image Owned) -> Option<Yuv<'image>> {
        let (api, session, image) = (&self.0.api, self.0.session.raw(), image.raw());
        let ask = |get: unsafe extern "C" fn(Handle, Handle, *mut i32)| {
            // SAFETY: both objects are alive, and `get` is a getter of images.
            read(|out| unsafe { get(session, image, out) })
        };
        if ask(api.ArImage_getFormat) != YUV_420_888 {
            return None;
        }
        // SAFETY: this format has three planes. Each holds `length` bytes, which stay unchanged
        // until the image is released, and the result borrows the image.
        let plane = |index| unsafe {
            let (mut data, mut length) = (null(), 0);
            (api.ArImage_getPlaneData)(session, image, index, &mut data, &mut length);
            let length = usize::try_from(length).ok().filter(|_| !data.is_null())?;
            let [row, pixel] = [api.ArImage_getPlaneRowStride, api.ArImage_getPlanePixelStride]
                .map(|get| read(|out| get(session, image, index, out)));
            Some(Plane {
                bytes: std::slice::from_raw_parts(data, length),
                row_stride: row.try_into().ok()?,
                pixel_stride: pixel.try_into().ok()?,
            })
        };
        Some(Yuv {
            width: ask(api.ArImage_getWidth).try_into().ok()?,
            height: ask(api.ArImage_getHeight).try_into().ok()?,
            y: plane(0)?,
            u: plane(1)?,
            v: plane(2)?,
        })
    }
}
