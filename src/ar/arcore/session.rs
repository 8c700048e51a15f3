//! Sets a session up in the order that ARCore demands, and takes it down in the reverse.
#![allow(unsafe_code)]

use std::ptr::null;
use std::time::Duration;

use image::GrayImage;

use super::Failure;
use super::api::{Api, Handle, Owned, check, read, read_pair};
use super::host::Java;

const STILL_CHECKING: i32 = 1;
const INSTALLED: i32 = 203;
const THIRTY_FPS: u32 = 1;
const FACING_BACK: i32 = 0;
/// The one texture mode that needs no OpenGL context.
const EXPOSE_HARDWARE_BUFFER: i32 = 1;
const AUTOFOCUS: i32 = 1;
const DISABLED: i32 = 0;
const INSUFFICIENT_QUALITY: i32 = -17;

const WANTED_SIZE: [i32; 2] = [1280, 720];
/// Metres: a printed board. With a width ARCore gives a pose at first sight, and then corrects it.
const LIKELY_WIDTH: f32 = crate::ar::boards::PRINTED_METRES;

/// A session, with the objects that every frame fills anew. It cannot leave its thread.
pub(super) struct Session {
    pub(super) api: Api,
    pub(super) frame: Owned,
    pub(super) trackables: Owned,
    pub(super) pose: Owned,
    pub(super) intrinsics: Owned,
    /// Last, because fields drop in order and the others belong to it.
    pub(super) session: Owned,
    is_resumed: bool,
}

impl Session {
    /// A paused session that will look for `pictures`.
    pub fn new(api: Api, java: &Java, pictures: &[GrayImage]) -> Result<Self, Failure> {
        require_installed(&api, java)?;
        // SAFETY: `java` is this thread's. Each object is paired with its own destructor, and drops
        // before the session: as a later local here, and as an earlier field afterwards.
        unsafe {
            let session = Owned::new(api.ArSession_destroy, |out| {
                check("create", (api.ArSession_create)(java.env, java.context, out))
            })?;
            let raw = session.raw();
            choose_camera(&api, raw)?;
            configure(&api, raw, pictures)?;
            let frame = Owned::made(api.ArFrame_destroy, |out| (api.ArFrame_create)(raw, out))?;
            let trackables = Owned::made(api.ArTrackableList_destroy, |out| {
                (api.ArTrackableList_create)(raw, out);
            })?;
            let pose =
                Owned::made(api.ArPose_destroy, |out| (api.ArPose_create)(raw, null(), out))?;
            let intrinsics = Owned::made(api.ArCameraIntrinsics_destroy, |out| {
                (api.ArCameraIntrinsics_create)(raw, out);
            })?;
            Ok(Self { api, frame, trackables, pose, intrinsics, session, is_resumed: false })
        }
    }

    /// Tells how the display is turned. Its size only crops the texture, which is not used.
    pub fn turn_display(&mut self, quarter_turns: u8) {
        let [width, height] = WANTED_SIZE;
        let set = self.api.ArSession_setDisplayGeometry;
        // SAFETY: the session is alive.
        unsafe { set(self.session.raw(), quarter_turns.into(), width, height) }
    }

    /// Opens the camera.
    pub fn resume(&mut self) -> Result<(), Failure> {
        // SAFETY: the session is alive.
        check("resume", unsafe { (self.api.ArSession_resume)(self.session.raw()) })?;
        self.is_resumed = true;
        Ok(())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if self.is_resumed {
            // SAFETY: the session is alive. Should this fail, destroying it frees the camera.
            unsafe { (self.api.ArSession_pause)(self.session.raw()) };
        }
    }
}

/// A session made too early would fail until the app restarts, even after an installation.
fn require_installed(api: &Api, java: &Java) -> Result<(), Failure> {
    // SAFETY: `java` is this thread's.
    let ask =
        || read(|out| unsafe { (api.ArCoreApk_checkAvailability)(java.env, java.context, out) });
    let mut availability = ask();
    if availability == STILL_CHECKING {
        // Only once: our own tracker is ready, and the player is waiting.
        std::thread::sleep(Duration::from_millis(200));
        availability = ask();
    }
    if availability == INSTALLED { Ok(()) } else { Err(Failure::NotInstalled { availability }) }
}

/// Picks the back camera's size nearest to the wanted one. With none listed the default stays.
///
/// # Safety
/// `session` must be alive.
unsafe fn choose_camera(api: &Api, session: Handle) -> Result<(), Failure> {
    // SAFETY: the objects are made here with their own destructors, and indices are in the list.
    unsafe {
        let filter = Owned::made(api.ArCameraConfigFilter_destroy, |out| {
            (api.ArCameraConfigFilter_create)(session, out);
        })?;
        let list = Owned::made(api.ArCameraConfigList_destroy, |out| {
            (api.ArCameraConfigList_create)(session, out);
        })?;
        let config = Owned::made(api.ArCameraConfig_destroy, |out| {
            (api.ArCameraConfig_create)(session, out);
        })?;
        let (filter, list, config) = (filter.raw(), list.raw(), config.raw());
        (api.ArCameraConfigFilter_setTargetFps)(session, filter, THIRTY_FPS);
        (api.ArSession_getSupportedCameraConfigsWithFilter)(session, filter, list);
        let count = read(|out| (api.ArCameraConfigList_getSize)(session, list, out));
        let misfits = (0..count).filter_map(|index| {
            (api.ArCameraConfigList_getItem)(session, list, index, config);
            let facing = read(|out| (api.ArCameraConfig_getFacingDirection)(session, config, out));
            let [width, height] = read_pair(|width, height| {
                (api.ArCameraConfig_getImageDimensions)(session, config, width, height);
            });
            let misfit = width.abs_diff(WANTED_SIZE[0]) + height.abs_diff(WANTED_SIZE[1]);
            (facing == FACING_BACK).then_some((misfit, index))
        });
        let Some((_, best)) = misfits.min() else {
            return Ok(());
        };
        (api.ArCameraConfigList_getItem)(session, list, best, config);
        check("choose the camera", (api.ArSession_setCameraConfig)(session, config))
    }
}

/// # Safety
/// `session` must be alive.
unsafe fn configure(api: &Api, session: Handle, pictures: &[GrayImage]) -> Result<(), Failure> {
    // SAFETY: the objects are made here with their own destructors. A `GrayImage` holds width times
    // height bytes without padding, and ARCore copies what it keeps.
    unsafe {
        let database = Owned::made(api.ArAugmentedImageDatabase_destroy, |out| {
            (api.ArAugmentedImageDatabase_create)(session, out);
        })?;
        // ARCore numbers the pictures in this order.
        for (board, picture) in pictures.iter().enumerate() {
            let (width, height) = (picture.width() as i32, picture.height() as i32);
            let status = (api.ArAugmentedImageDatabase_addImageWithPhysicalSize)(
                session,
                database.raw(),
                c"board".as_ptr(),
                picture.as_ptr(),
                width,
                height,
                width,
                LIKELY_WIDTH,
                &mut 0,
            );
            if status == INSUFFICIENT_QUALITY {
                return Err(Failure::PoorPicture { board });
            }
            check("add a picture", status)?;
        }
        let config = Owned::made(api.ArConfig_destroy, |out| (api.ArConfig_create)(session, out))?;
        (api.ArConfig_setAugmentedImageDatabase)(session, config.raw(), database.raw());
        (api.ArConfig_setTextureUpdateMode)(session, config.raw(), EXPOSE_HARDWARE_BUFFER);
        (api.ArConfig_setFocusMode)(session, config.raw(), AUTOFOCUS);
        (api.ArConfig_setPlaneFindingMode)(session, config.raw(), DISABLED);
        (api.ArConfig_setLightEstimationMode)(session, config.raw(), DISABLED);
        check("configure", (api.ArSession_configure)(session, config.raw()))
    }
}
