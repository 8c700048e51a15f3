//! The text files in `crashes/`. They are for whoever mends the bug, so they are not translated.

use std::{
    cmp::Reverse,
    env::consts::{ARCH, OS},
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use crate::{
    base::{saves::Slot, session::Origin},
    platform,
};

/// The folder, among the player's own files.
pub const REPORTS: &str = "crashes";
const MOST_REPORTS: usize = 10;
const PREFIX: &str = "crash-";
const ENDING: &str = ".txt";

/// The open game as of the last whole frame.
pub(super) struct Scene {
    pub game: &'static str,
    pub origin: Origin,
    pub tick: u64,
    pub slot: Option<Slot>,
    /// False from its opening until it first runs.
    pub has_played: bool,
}

/// Begins a report, in place of the oldest. `None` where the disk will not take it.
pub(super) fn begin(data_dir: &Path, scene: Option<&Scene>) -> Option<PathBuf> {
    let folder = platform::import_dir(data_dir).join(REPORTS);
    make_room(&folder);
    let mut text = format!("Fivefold {}\nplatform: {OS} {ARCH}\n", env!("CARGO_PKG_VERSION"));
    text += &match scene {
        Some(Scene { game, origin: Origin { level, setup }, tick, .. }) => {
            format!("game: {game}\nlevel: {level}\nseed: {}\ntick: {tick}\n", setup.seed)
        }
        None => "game: none\n".to_owned(),
    };
    let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    platform::write_new(&folder, &format!("{PREFIX}{now}{ENDING}"), text.as_bytes()).ok()
}

pub(super) fn add(report: &Path, paragraph: &str) {
    if let Ok(mut file) = File::options().append(true).open(report) {
        writeln!(file, "\n{}", paragraph.trim_end()).ok();
    }
}

fn make_room(folder: &Path) {
    let is_report = |name: &str| name.starts_with(PREFIX) && name.ends_with(ENDING);
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut reports: Vec<_> =
        entries.filter(|entry| is_report(&entry.file_name().to_string_lossy())).collect();
    reports.sort_by_cached_key(|entry| Reverse(entry.metadata().and_then(|it| it.modified()).ok()));
    for old in reports.iter().skip(MOST_REPORTS - 1) {
        fs::remove_file(old.path()).ok();
    }
}
