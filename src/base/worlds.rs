//! Named worlds, and the files that carry one from player to player. Such a file is a save.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    fault::Fault,
    game::{Game, State},
    saves::{Envelope, MAX_BYTES},
    source::read_at_most,
};
use crate::{platform, t};

pub const ENDING: &str = "world";
/// In characters.
pub const LONGEST_NAME: usize = 24;

pub fn folder(import_dir: &Path, game: &str) -> PathBuf {
    import_dir.join("worlds").join(game)
}

/// Whether the file goes by the ending of an exported world or of a save.
fn is_named_as_world(path: &Path) -> bool {
    let has = |ending| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
    has(ENDING) || has("save")
}

/// What there is to import, by name.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = (fs::read_dir(folder).into_iter().flatten().flatten())
        // Other systems leave hidden companions beside a copied file.
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .filter(|path| is_named_as_world(path) && path.is_file())
        .collect();
    paths.sort();
    paths
}

/// One line without stray spaces, cut to the longest name.
pub fn tidy(name: &str) -> String {
    let words = name.split(|sign: char| sign.is_whitespace() || sign.is_control());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    cut(&line, LONGEST_NAME)
}

/// The name itself if no world has it yet, or else with the first number that is free.
pub fn unique(name: &str, taken: &[String]) -> String {
    let (mut free, mut number) = (name.to_owned(), 1);
    while taken.contains(&free) {
        number += 1;
        let tail = format!(" {number}");
        free = cut(name, LONGEST_NAME - tail.len()) + &tail;
    }
    free
}

fn cut(text: &str, most: usize) -> String {
    text.chars().take(most).collect::<String>().trim_end().to_owned()
}

/// As much of a name as every file system takes, with `kind` added where that is too little.
pub fn file_stem(name: &str, kind: &str) -> String {
    let fit = |sign: char| if sign.is_alphanumeric() || "-_'!".contains(sign) { sign } else { ' ' };
    let stem = tidy(&name.chars().map(fit).collect::<String>());
    let stem = stem.trim_start_matches(['-', ' ']);
    // Windows keeps these for devices, whatever their ending.
    let bare = stem.trim_end_matches(char::is_numeric).to_ascii_uppercase();
    let is_unusable = ["", "CON", "PRN", "AUX", "NUL", "COM", "LPT"].contains(&bare.as_str());
    if is_unusable { format!("{stem} {kind}").trim_start().to_owned() } else { stem.to_owned() }
}

/// Writes a save's body to a new file in `folder`, and never over one that is there.
pub fn export(game: &dyn Game, body: &str, name: &str, folder: &Path) -> Result<PathBuf, Fault> {
    let file = format!("{}.{ENDING}", file_stem(name, ENDING));
    platform::write_new(folder, &file, &game.save_format().seal(body))
        .map_err(|error| Fault::new(folder.display(), error))
}

/// A world from elsewhere that is known to open.
pub struct Arrival {
    pub game: &'static dyn Game,
    pub version: u32,
    pub body: String,
    pub state: State,
}

impl Arrival {
    /// Reads a world of one of `games`, and changes nothing.
    pub fn read(
        path: &Path,
        games: impl IntoIterator<Item = &'static dyn Game>,
    ) -> Result<Self, Fault> {
        let fault = |cause: String| Fault::new(path.display(), cause);
        // Opening a pipe would wait for ever.
        if path.exists() && !path.is_file() {
            return Err(fault(t!("fault-not-a-world")));
        }
        let bytes = read_at_most(path, MAX_BYTES).map_err(|error| fault(error.to_string()))?;
        // An editor or a mail program may have added a byte-order mark or a line ending.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii();
        let Some(Envelope { kind, version, body }) = Envelope::open(bytes) else {
            let is_ours = Envelope::is_meant_by(bytes);
            return Err(fault(t!(if is_ours {
                "fault-world-damaged"
            } else {
                "fault-not-a-world"
            })));
        };
        let game = (games.into_iter().find(|game| game.has_worlds() && game.id() == kind))
            .ok_or_else(|| fault(t!("fault-world-kind", kind = cut(kind, LONGEST_NAME))))?;
        let known = game.save_format().version;
        if version > known {
            return Err(fault(t!("fault-save-newer", version = version, known = known)));
        }
        let decode = || {
            let unreadable = |error: ron::Error| cut(&error.to_string(), 160);
            (game.decode_version(version, body))
                .map_err(|error| fault(t!("fault-world-unreadable", cause = unreadable(error))))
        };
        decode()?.rehearse().map_err(|refusal| fault(cut(&refusal.cause, 200)))?;
        Ok(Self { game, version, state: decode()?, body: body.to_owned() })
    }
}
