//! A webcam on Linux, through Video4Linux.

use std::io::{self, ErrorKind};

use linuxvideo::{
    BufType, Device, Fract,
    format::{PixFormat, PixelFormat},
    stream::ReadStream,
};

use super::{Camera, CameraFault, FRAMES_PER_SECOND, Frame, WANTED_SIZE, packed::Packing};

/// MJPEG comes first, because USB 2 carries only 10 uncompressed frames of our size a second.
const FORMATS: [(PixelFormat, Packing); 4] = [
    (PixelFormat::MJPG, Packing::Mjpeg),
    (PixelFormat::JPEG, Packing::Mjpeg),
    (PixelFormat::YUYV, Packing::Yuyv),
    (PixelFormat::from_fourcc(*b"NV12"), Packing::Nv12),
];
const DEVICE_NUMBERS: std::ops::Range<u32> = 0..64;
/// `ENXIO` and `ENODEV`: the camera was unplugged.
const GONE: [i32; 2] = [6, 19];

pub struct Webcam {
    stream: ReadStream,
    packing: Packing,
    size: [u32; 2],
    row_stride: usize,
}

impl Webcam {
    /// Without a number, the first that opens. Most cameras have further devices for other data.
    pub fn open(number: Option<u32>) -> Result<Self, CameraFault> {
        if let Some(number) = number {
            return Self::open_numbered(number).map_err(fault);
        }
        let mut first_fault = CameraFault::NoCamera;
        for number in DEVICE_NUMBERS {
            match Self::open_numbered(number) {
                Ok(webcam) => return Ok(webcam),
                Err(error) if first_fault == CameraFault::NoCamera => first_fault = fault(error),
                Err(_) => {}
            }
        }
        Err(first_fault)
    }

    fn open_numbered(number: u32) -> io::Result<Self> {
        let device = Device::open(format!("/dev/video{number}"))?;
        let formats = device.formats(BufType::VIDEO_CAPTURE).map_while(Result::ok);
        let offered: Vec<_> = formats.map(|format| format.pixel_format()).collect();
        let wanted = FORMATS.iter().find(|(format, _)| offered.contains(format));
        let &(pixel_format, packing) = wanted.ok_or(ErrorKind::NotFound)?;
        // The driver takes the nearest size and rate that it has.
        let [width, height] = WANTED_SIZE;
        let capture = device.video_capture(PixFormat::new(width, height, pixel_format))?;
        capture.set_frame_interval(Fract::new(1, FRAMES_PER_SECOND)).ok();
        let format = capture.format();
        let (size, row_stride) = ([format.width(), format.height()], format.bytes_per_line());
        Ok(Self { stream: capture.into_stream()?, packing, size, row_stride: row_stride as usize })
    }

    fn newest(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut newest = None;
        // The stream has two buffers, and both may have filled while we were busy.
        for _ in 0..2 {
            if !self.stream.will_block()? {
                let bytes = self.stream.dequeue(|it| Ok((!it.is_error()).then(|| it.to_vec())))?;
                newest = bytes.or(newest);
            }
        }
        Ok(newest)
    }
}

impl Camera for Webcam {
    fn next(&mut self, _seconds: f64) -> Result<Option<Frame>, CameraFault> {
        let row_stride = Some(self.row_stride).filter(|&stride| stride > 0);
        let bytes = self.newest().map_err(fault)?;
        Ok(bytes.and_then(|bytes| self.packing.unpack(&bytes, self.size, row_stride)))
    }
}

fn fault(error: io::Error) -> CameraFault {
    match error.kind() {
        ErrorKind::NotFound => CameraFault::NoCamera,
        ErrorKind::ResourceBusy => CameraFault::InUse,
        ErrorKind::PermissionDenied => CameraFault::Blocked,
        _ if error.raw_os_error().is_some_and(|code| GONE.contains(&code)) => CameraFault::NoCamera,
        _ => CameraFault::Broken(error.to_string()),
    }
}
