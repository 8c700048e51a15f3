//! A webcam on macOS and Windows, through nokhwa.

use std::sync::Once;

use nokhwa::{
    NokhwaError,
    utils::{
        ApiBackend, CameraFormat, CameraIndex, FrameFormat, RequestedFormat, RequestedFormatType,
    },
};

use super::{Camera, CameraFault, FRAMES_PER_SECOND, Frame, WANTED_SIZE, packed::Packing};

/// macOS converts any camera's frames to YUYV, and nokhwa asks for the others wrongly there.
const FORMATS: &[FrameFormat] = match cfg!(target_os = "macos") {
    true => &[FrameFormat::YUYV],
    false => &[FrameFormat::MJPEG, FrameFormat::YUYV, FrameFormat::NV12],
};
const SIZES: [[u32; 2]; 3] = [WANTED_SIZE, [1920, 1080], [640, 480]];

pub struct Webcam(nokhwa::Camera);

impl Webcam {
    pub fn open(number: Option<u32>) -> Result<Self, CameraFault> {
        static ASK: Once = Once::new();
        ASK.call_once(|| nokhwa::nokhwa_initialize(|_| ()));
        if !nokhwa::nokhwa_check() {
            return Err(CameraFault::Blocked);
        }
        let number = number.unwrap_or(0);
        if nokhwa::query(ApiBackend::Auto).map_err(broken)?.len() <= number as usize {
            return Err(CameraFault::NoCamera);
        }
        let open = |kind: RequestedFormatType| {
            let format = RequestedFormat::with_formats(kind, FORMATS);
            nokhwa::Camera::new(CameraIndex::Index(number), format).map_err(broken)
        };
        // nokhwa lists a Mac's formats wrongly, so the usual ones are tried instead.
        let usual = SIZES.iter().flat_map(|&[width, height]| {
            let format = move |it: &FrameFormat| {
                CameraFormat::new_from(width, height, *it, FRAMES_PER_SECOND)
            };
            FORMATS.iter().map(format).map(RequestedFormatType::Exact)
        });
        let found = usual.map(&open).find_map(Result::ok);
        let mut camera = found.map_or_else(|| open(RequestedFormatType::None), Ok)?;
        camera.open_stream().map_err(broken)?;
        Ok(Self(camera))
    }
}

impl Camera for Webcam {
    /// Waits for the frame, as nokhwa cannot tell whether one has come.
    fn next(&mut self, _seconds: f64) -> Result<Option<Frame>, CameraFault> {
        let frame = self.0.frame().map_err(broken)?;
        let packing = match frame.source_frame_format() {
            FrameFormat::MJPEG => Packing::Mjpeg,
            FrameFormat::NV12 => Packing::Nv12,
            _ => Packing::Yuyv,
        };
        let size = frame.resolution();
        Ok(packing.unpack(frame.buffer(), [size.width(), size.height()], None))
    }
}

/// nokhwa gives only text, which on Windows holds the system's code.
fn broken(error: NokhwaError) -> CameraFault {
    let text = error.to_string();
    let has = |code: &str| text.to_uppercase().contains(code);
    match (has("C00D3704") || has("C00D3EA3"), has("80070005")) {
        (true, _) => CameraFault::InUse,
        (_, true) => CameraFault::Blocked,
        _ => CameraFault::Broken(text),
    }
}
