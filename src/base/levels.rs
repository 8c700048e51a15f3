//! Finds a game's levels: the shipped ones and the player's own.

use std::{
    fs,
    path::{Path, PathBuf},
};

use include_dir::{Dir, include_dir};

use super::{content, fault::Fault, saves, source::Source, text};
use crate::t;

const OWN_MARK: &str = "own/";

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The levels under `levels/GAME/`, by file name. The first is the game's default.
pub fn shipped(game: &str) -> Vec<Source> {
    content::files_in(&SHIPPED, "levels", game)
}

/// The levels under `levels/GAME/endless/`, which are played for a best score.
pub fn endless(game: &str) -> Vec<Source> {
    content::files_in(&SHIPPED, "levels", &format!("{game}/endless"))
}

pub fn first(game: &str) -> Result<Source, Fault> {
    let missing = || Fault::new(format!("levels/{game}"), t!("fault-missing"));
    shipped(game).into_iter().next().ok_or_else(missing)
}

pub fn own_folder(import_dir: &Path, game: &str) -> PathBuf {
    import_dir.join("levels").join(game)
}

/// The player's levels, by file name. One that cannot be read does not hide the others.
pub fn own(import_dir: &Path, game: &str) -> Vec<Result<Source, Fault>> {
    let entries = fs::read_dir(own_folder(import_dir, game)).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries
        // Other systems leave hidden companions such as `._meadow.ron` beside a copied file.
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron")))
        .collect();
    paths.sort();
    paths.iter().map(|path| Source::read(path)).collect()
}

/// Every level that can be read.
pub fn all(import_dir: &Path, game: &str) -> impl Iterator<Item = Source> + use<> {
    let own = own(import_dir, game).into_iter().flatten();
    shipped(game).into_iter().chain(endless(game)).chain(own)
}

/// Writes one of the player's levels, atomically. `name` must be fit for a file.
pub fn keep(import_dir: &Path, game: &str, name: &str, text: &str) -> Result<(), Fault> {
    let path = own_folder(import_dir, game).join(format!("{name}.ron"));
    saves::replace(&path, text.as_bytes()).map_err(|error| Fault::new(path.display(), error))
}

/// What saves and progress know a level by: its file name without the ending, marked unless it
/// is a shipped level, so that an edited copy never passes for one.
pub fn id(game: &str, level: &Source) -> String {
    let words = |level: &Source| level.text().map(|text| text.trim_end().to_owned());
    let is_same = |other: &Source| other.stem() == level.stem() && words(other) == words(level);
    let mark = if shipped(game).iter().chain(&endless(game)).any(is_same) { "" } else { OWN_MARK };
    format!("{mark}{}", level.stem())
}

/// A shipped level has its title in the text files; any other goes by its file name.
pub fn title(game: &str, id: &str) -> String {
    let key = format!("{game}-level-{id}");
    if text::exists(&key) { t!(&key) } else { id.strip_prefix(OWN_MARK).unwrap_or(id).to_owned() }
}
