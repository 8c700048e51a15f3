//! A folder of pictures, shown like a video that never ends.

use std::{
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
};

use image::DynamicImage;

use super::{Camera, CameraFault, FRAMES_PER_SECOND, Frame};
use crate::{ar::boards::picture, base::fault::Fault, t};

pub struct Folder {
    files: Vec<PathBuf>,
    /// The clock at the first frame.
    began: Option<f64>,
    /// How many frames lay before the one given last.
    given: Option<usize>,
    /// The file read last, so that a folder of one picture reads it once.
    read: (usize, Frame),
}

impl Folder {
    pub fn open(folder: &Path) -> Result<Self, Fault> {
        let files = frames(folder)?;
        Ok(Self { read: (0, read(&files[0])?), files, began: None, given: None })
    }
}

impl Camera for Folder {
    fn next(&mut self, seconds: f64) -> Result<Option<Frame>, CameraFault> {
        let elapsed = seconds - *self.began.get_or_insert(seconds);
        // Two ticks must count as one frame, however their lengths were rounded.
        let due = (elapsed * f64::from(FRAMES_PER_SECOND) + 0.01) as usize;
        if self.given.replace(due) == Some(due) {
            return Ok(None);
        }
        let index = due % self.files.len();
        if self.read.0 != index {
            self.read = (index, read(&self.files[index]).map_err(CameraFault::Frames)?);
        }
        Ok(Some(self.read.1.clone()))
    }
}

fn read(file: &Path) -> Result<Frame, Fault> {
    Ok(Frame::uncalibrated(DynamicImage::from(picture::open(file)?.pixels).into_rgba8()))
}

/// The folder's pictures, at least one, with `2.png` before `10.png`.
pub fn frames(folder: &Path) -> Result<Vec<PathBuf>, Fault> {
    let entries = fs::read_dir(folder).map_err(|error| Fault::new(folder.display(), error))?;
    let mut files: Vec<_> =
        entries.flatten().map(|entry| entry.path()).filter(|path| is_frame(path)).collect();
    files.sort_by_cached_key(|file| (natural_key(&name(file)), file.clone()));
    match files.is_empty() {
        true => Err(Fault::new(folder.display(), t!("camera-source-empty"))),
        false => Ok(files),
    }
}

fn name(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// macOS leaves a hidden `._1.png`, which is no picture, beside `1.png`.
fn is_frame(path: &Path) -> bool {
    let is_picture =
        |ending: &OsStr| ["png", "jpg", "jpeg"].iter().any(|it| ending.eq_ignore_ascii_case(it));
    path.extension().is_some_and(is_picture) && !name(path).starts_with('.') && path.is_file()
}

/// Runs of digits compare as numbers: by their length without leading zeros, then by their text.
fn natural_key(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| match run[0].is_ascii_digit() {
        true => {
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            (digits.len(), digits.to_vec())
        }
        false => (usize::MAX, run.to_vec()),
    })
    .collect()
}
