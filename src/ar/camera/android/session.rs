//! An open camera that sends frames to a reader until it is dropped or taken away.

use std::{
    ffi::{CStr, c_int, c_void},
    ptr,
    sync::atomic::{AtomicI32, Ordering},
};

use ndk_sys::{acamera_metadata_tag as Tag, *};

use super::{Owned, manager::Manager, reader::Reader};
use crate::ar::camera::{
    CameraFault,
    traits::{Traits, check, device_fault},
};

/// `ERROR_CAMERA_IN_USE`, which is what a disconnection nearly always means.
const TAKEN_AWAY: i32 = 1;

/// Newer systems have more callbacks than ndk-sys knows, and copy them all from here.
#[repr(C)]
struct DeviceCallbacks {
    known: ACameraDevice_StateCallbacks,
    spare: [usize; 8],
}

#[repr(C)]
struct SessionCallbacks {
    known: ACameraCaptureSession_stateCallbacks,
    spare: [usize; 8],
}

/// The fields are dropped in this order, which is the one that the NDK needs.
pub struct Session {
    capture: Owned<ACameraCaptureSession>,
    _device: Owned<ACameraDevice>,
    request: Owned<ACaptureRequest>,
    _target: Owned<ACameraOutputTarget>,
    _outputs: Owned<ACaptureSessionOutputContainer>,
    _output: Owned<ACaptureSessionOutput>,
    error: &'static AtomicI32,
}

impl Session {
    /// # Safety
    /// The manager and the reader must outlive the session.
    pub unsafe fn start(
        manager: &Manager,
        id: &CStr,
        traits: &Traits,
        reader: &Reader,
    ) -> Result<Self, CameraFault> {
        let window = reader.window()?;
        let error = fresh_error();
        let mut on_device = DeviceCallbacks {
            known: ACameraDevice_StateCallbacks {
                context: ptr::from_ref(error).cast_mut().cast(),
                onDisconnected: Some(on_disconnected),
                onError: Some(on_error),
            },
            spare: [0; 8],
        };
        let on_session = SessionCallbacks {
            known: ACameraCaptureSession_stateCallbacks {
                context: ptr::null_mut(),
                onClosed: Some(ignore),
                onReady: Some(ignore),
                onActive: Some(ignore),
            },
            spare: [0; 8],
        };
        // SAFETY: each object is new, paired with its release, and alive wherever it is passed.
        // The NDK copies the callbacks. After a failure the locals are dropped in reverse, so here
        // too the device closes before its outputs are freed.
        unsafe {
            let output = Owned::new("Output_create", ACaptureSessionOutput_free, |out| {
                ACaptureSessionOutput_create(window, out).0
            })?;
            let outputs =
                Owned::new("Container_create", ACaptureSessionOutputContainer_free, |out| {
                    ACaptureSessionOutputContainer_create(out).0
                })?;
            check(
                "Container_add",
                ACaptureSessionOutputContainer_add(outputs.get(), output.get()).0,
            )?;
            let target = Owned::new("Target_create", ACameraOutputTarget_free, |out| {
                ACameraOutputTarget_create(window, out).0
            })?;
            let device = Owned::new("openCamera", close_device, |out| {
                let callbacks = (&raw mut on_device).cast();
                ACameraManager_openCamera(manager.0.get(), id.as_ptr(), callbacks, out).0
            })?;
            let request = Owned::new("createCaptureRequest", ACaptureRequest_free, |out| {
                let template = ACameraDevice_request_template::TEMPLATE_PREVIEW;
                ACameraDevice_createCaptureRequest(device.get(), template, out).0
            })?;
            check("addTarget", ACaptureRequest_addTarget(request.get(), target.get()).0)?;
            adjust(&request, traits);
            let capture = Owned::new("createCaptureSession", ACameraCaptureSession_close, |out| {
                let callbacks = (&raw const on_session).cast();
                ACameraDevice_createCaptureSession(device.get(), outputs.get(), callbacks, out).0
            })?;
            let session = Self {
                capture,
                _device: device,
                request,
                _target: target,
                _outputs: outputs,
                _output: output,
                error,
            };
            let status = ACameraCaptureSession_setRepeatingRequest(
                session.capture.get(),
                ptr::null_mut(),
                1,
                &mut session.request.get(),
                ptr::null_mut(),
            );
            check("setRepeatingRequest", status.0).map(|()| session)
        }
    }

    /// Fails once the camera is lost, even if frames still come.
    pub fn check(&self) -> Result<(), CameraFault> {
        match self.error.load(Ordering::Relaxed) {
            0 => Ok(()),
            code => Err(device_fault(code)),
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // SAFETY: the session is freed only by its close, which follows. If the camera is lost,
        // this call merely fails.
        unsafe { ACameraCaptureSession_stopRepeating(self.capture.get()) };
    }
}

/// Where a device's callbacks leave their code. They may run late on the NDK's thread, so the
/// places are static, and taken in turn so that a closed device does not blame the next.
fn fresh_error() -> &'static AtomicI32 {
    static ERRORS: [AtomicI32; 8] = [const { AtomicI32::new(0) }; 8];
    static OPENED: AtomicI32 = AtomicI32::new(0);
    let error = &ERRORS[OPENED.fetch_add(1, Ordering::Relaxed) as usize % ERRORS.len()];
    error.store(0, Ordering::Relaxed);
    error
}

/// A setting that the camera refuses keeps its default.
fn adjust(request: &Owned<ACaptureRequest>, traits: &Traits) {
    let request = request.get();
    // Each of these would move or turn the picture behind the intrinsics' back. Those that the
    // template lacks, this camera does not have.
    let unwanted = [
        Tag::ACAMERA_CONTROL_VIDEO_STABILIZATION_MODE,
        Tag::ACAMERA_LENS_OPTICAL_STABILIZATION_MODE,
        Tag::ACAMERA_SCALER_ROTATE_AND_CROP,
    ];
    // SAFETY: the request is alive, zeros are a valid entry, and each value has its tag's type
    // and count and is copied.
    unsafe {
        for tag in unwanted {
            if ACaptureRequest_getConstEntry(request, tag.0, &mut std::mem::zeroed()).0 == 0 {
                ACaptureRequest_setEntry_u8(request, tag.0, 1, &0);
            }
        }
        if let Some(mode) = traits.focus_mode() {
            ACaptureRequest_setEntry_u8(request, Tag::ACAMERA_CONTROL_AF_MODE.0, 1, &mode);
        }
        if let Some(rate) = traits.rate() {
            let tag = Tag::ACAMERA_CONTROL_AE_TARGET_FPS_RANGE;
            ACaptureRequest_setEntry_i32(request, tag.0, 2, rate.as_ptr());
        }
    }
}

unsafe extern "C" fn close_device(device: *mut ACameraDevice) {
    // SAFETY: `Owned` calls this once, with an open device.
    unsafe { ACameraDevice_close(device) };
}

unsafe extern "C" fn on_disconnected(context: *mut c_void, device: *mut ACameraDevice) {
    // SAFETY: both callbacks get the same context.
    unsafe { on_error(context, device, TAKEN_AWAY) }
}

unsafe extern "C" fn on_error(context: *mut c_void, _: *mut ACameraDevice, code: c_int) {
    // SAFETY: the context is a static from `fresh_error`.
    unsafe { &*context.cast::<AtomicI32>() }.store(code, Ordering::Relaxed);
}

extern "C" fn ignore(_: *mut c_void, _: *mut ACameraCaptureSession) {}
