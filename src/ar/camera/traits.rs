//! What an Android camera says of itself, and all that follows from it.

use super::{CameraFault, FRAMES_PER_SECOND, WANTED_SIZE};
use crate::ar::vision::Intrinsics;

/// `AIMAGE_FORMAT_YUV_420_888`
pub const YUV_FORMAT: i32 = 0x23;
const FOCUS_CONTINUOUS_VIDEO: u8 = 3;
const FOCUS_CONTINUOUS_PICTURE: u8 = 4;

/// From the most wanted to the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Facing {
    #[default]
    Back,
    External,
    Front,
}

impl Facing {
    /// The clockwise quarter turns that make a frame upright, given `Display.getRotation`.
    pub fn turns(self, sensor_degrees: i32, display_turns: u8) -> u8 {
        let display = match self {
            Self::Back => -i32::from(display_turns),
            Self::External => 0,
            Self::Front => i32::from(display_turns),
        };
        (sensor_degrees / 90 + display).rem_euclid(4) as u8
    }
}

/// Each list is as the camera gives it, and empty where it gives none.
#[derive(Clone, Debug, Default)]
pub struct Traits {
    pub facing: Facing,
    pub sensor_degrees: i32,
    /// Format, width, height and whether it is an input, for each stream.
    pub streams: Vec<i32>,
    /// fx, fy, cx, cy and skew in the uncorrected array, with pixel centres at a half.
    pub calibration: Vec<f32>,
    pub focal_millimetres: Vec<f32>,
    /// The width and height of the whole sensor.
    pub sensor_millimetres: Vec<f32>,
    pub sensor_pixels: Vec<i32>,
    /// Left, top, width and height of the part in use.
    pub active_array: Vec<i32>,
    pub uncorrected_array: Vec<i32>,
    pub focus_modes: Vec<u8>,
    /// The least and the most frames a second, for each range.
    pub rates: Vec<i32>,
}

/// The camera to open and its stream's size. Of equals the first wins, which is the main lens.
pub fn choose(cameras: &[Traits]) -> Option<(usize, [u32; 2])> {
    let usable = cameras.iter().enumerate().filter_map(|(index, it)| Some((index, it.size()?)));
    usable.min_by_key(|&(index, _)| cameras[index].facing)
}

impl Traits {
    fn size(&self) -> Option<[u32; 2]> {
        let streams = self.streams.as_chunks().0.iter();
        let sizes = streams.filter_map(|&[format, width, height, is_input]| {
            let is_usable = format == YUV_FORMAT && is_input == 0 && width > 0 && height > 0;
            is_usable.then_some([width as u32, height as u32])
        });
        let [width, height] = WANTED_SIZE;
        sizes.min_by_key(|size| size[0].abs_diff(width) + size[1].abs_diff(height))
    }

    /// The video mode is preferred: it moves the lens gently.
    pub fn focus_mode(&self) -> Option<u8> {
        [FOCUS_CONTINUOUS_VIDEO, FOCUS_CONTINUOUS_PICTURE]
            .into_iter()
            .find(|mode| self.focus_modes.contains(mode))
    }

    /// Of the ranges that end nearest our rate, the one that slows least, and so blurs least.
    pub fn rate(&self) -> Option<[i32; 2]> {
        let ranges = self.rates.as_chunks().0.iter().copied();
        ranges.min_by_key(|&[least, most]| {
            (most.abs_diff(FRAMES_PER_SECOND as i32), most.abs_diff(least))
        })
    }

    /// For a stream of this size, as the sensor reads it: a centred crop of the array, scaled.
    pub fn intrinsics(&self, [width, height]: [u32; 2]) -> Intrinsics {
        let (w, h) = (width as f32, height as f32);
        let in_stream = |([fx, fy, cx, cy], [array_w, array_h]): ([f32; 4], [f32; 2])| {
            let scale = (w / array_w).max(h / array_h);
            Intrinsics {
                fx: scale * fx,
                fy: scale * fy,
                cx: scale * (cx - array_w / 2.0) + (w - 1.0) / 2.0,
                cy: scale * (cy - array_h / 2.0) + (h - 1.0) / 2.0,
            }
        };
        // Phones are known to give zeros, or figures in other units.
        let is_believable = |lens: &Intrinsics| {
            (0.3..3.0).contains(&(lens.fx / w.max(h)))
                && (0.9..1.1).contains(&(lens.fy / lens.fx))
                && (0.35..0.65).contains(&(lens.cx / w))
                && (0.35..0.65).contains(&(lens.cy / h))
        };
        ([self.calibrated(), self.nominal()].into_iter().flatten().map(in_stream))
            .find(is_believable)
            .unwrap_or_else(|| Intrinsics::guess(width, height))
    }

    fn calibrated(&self) -> Option<([f32; 4], [f32; 2])> {
        let array = array_size(&self.uncorrected_array).or(array_size(&self.active_array))?;
        Some((*self.calibration.first_chunk()?, array))
    }

    fn nominal(&self) -> Option<([f32; 4], [f32; 2])> {
        let focal = *self.focal_millimetres.first()?;
        let millimetres = self.sensor_millimetres.first_chunk::<2>()?;
        let pixels = self.sensor_pixels.first_chunk::<2>()?.map(|side| side as f32);
        let [fx, fy] = [0, 1].map(|axis| focal * pixels[axis] / millimetres[axis]);
        let array = array_size(&self.active_array).unwrap_or(pixels);
        Some(([fx, fy, array[0] / 2.0, array[1] / 2.0], array))
    }
}

fn array_size(array: &[i32]) -> Option<[f32; 2]> {
    let &[_, _, width, height] = array.first_chunk()?;
    Some([width, height].map(|side| side as f32))
}

/// What a `camera_status_t` from this call means for the player.
pub fn check(call: &str, status: i32) -> Result<(), CameraFault> {
    Err(match status {
        0 => return Ok(()),
        // Disconnected, which is how a camera lost to another app shows; in use; too many in use.
        -10002 | -10010 | -10011 => CameraFault::InUse,
        -10012 => CameraFault::Blocked,
        -10013 => CameraFault::Refused,
        _ => CameraFault::Broken(format!("{call} gave {status}")),
    })
}

/// What a code given to a device's `onError` means for the player.
pub fn device_fault(code: i32) -> CameraFault {
    match code {
        1 | 2 => CameraFault::InUse,
        3 => CameraFault::Blocked,
        _ => CameraFault::Broken(format!("the camera reported error {code}")),
    }
}
