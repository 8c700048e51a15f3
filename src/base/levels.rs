//! Finds a game's levels: the shipped ones and the player's own.

use std::{
    fs,
    path::{Path, PathBuf},
};

use include_dir::{Dir, include_dir};

use super::{
    content,
    fault::Fault,
    saves,
    source::{Source, is_named_as_picture},
    text,
};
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

/// The levels under `levels/GAME/missions/`, each with a goal of its own.
pub fn missions(game: &str) -> Vec<Source> {
    content::files_in(&SHIPPED, "levels", &format!("{game}/missions"))
}

fn built_in(game: &str) -> impl Iterator<Item = Source> + use<> {
    shipped(game).into_iter().chain(endless(game)).chain(missions(game))
}

/// The shipped level or the mission that comes after this one.
pub fn following(game: &str, id: &str) -> Option<Source> {
    let next = |list: Vec<Source>| list.into_iter().skip_while(|level| level.stem() != id).nth(1);
    next(shipped(game)).or_else(|| next(missions(game)))
}

/// Whether a picture is a level of this game, as it is of any game that ships one.
pub fn takes_pictures(game: &str) -> bool {
    shipped(game).iter().any(Source::is_picture)
}

pub fn first(game: &str) -> Result<Source, Fault> {
    let missing = || Fault::new(format!("levels/{game}"), t!("fault-missing"));
    shipped(game).into_iter().next().ok_or_else(missing)
}

/// The built-in level with this [`id`].
pub fn named(game: &str, id: &str) -> Result<Source, Fault> {
    let missing = || Fault::new(format!("levels/{game}/{id}"), t!("fault-missing"));
    built_in(game).find(|level| level.stem() == id).ok_or_else(missing)
}

pub fn own_folder(import_dir: &Path, game: &str) -> PathBuf {
    import_dir.join("levels").join(game)
}

/// The player's levels, by file name. One that cannot be read does not hide the others.
pub fn own(import_dir: &Path, game: &str) -> Vec<Result<Source, Fault>> {
    let entries = fs::read_dir(own_folder(import_dir, game)).into_iter().flatten().flatten();
    let takes_pictures = takes_pictures(game);
    let is_level = |path: &PathBuf| {
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"))
            || takes_pictures && is_named_as_picture(path)
    };
    let mut paths: Vec<PathBuf> = entries
        // Other systems leave hidden companions such as `._meadow.ron` beside a copied file.
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .filter(is_level)
        .collect();
    paths.sort();
    paths.iter().map(|path| Source::read(path)).collect()
}

/// Every level that can be read.
pub fn all(import_dir: &Path, game: &str) -> impl Iterator<Item = Source> + use<> {
    let own = own(import_dir, game).into_iter().flatten();
    built_in(game).chain(own)
}

/// Writes one of the player's levels, atomically. `name` must be fit for a file.
pub fn keep(import_dir: &Path, game: &str, name: &str, text: &str) -> Result<(), Fault> {
    let path = own_folder(import_dir, game).join(format!("{name}.ron"));
    saves::replace(&path, text.as_bytes()).map_err(|error| Fault::new(path.display(), error))
}

/// What saves and progress know a level by: its file name without the ending, marked unless it
/// is a shipped level, so that an edited copy never passes for one. The player's pictures keep
/// their endings, as `bay.png` and `bay.jpg` often lie side by side.
pub fn id(game: &str, level: &Source) -> String {
    let words = |level: &Source| match level.text() {
        Ok(text) if !level.is_picture() => text.trim_end().as_bytes().to_vec(),
        _ => level.bytes().to_vec(),
    };
    if built_in(game).any(|other| other.stem() == level.stem() && words(&other) == words(level)) {
        return level.stem().to_owned();
    }
    match Path::new(level.name()).file_name().filter(|_| level.is_picture()) {
        Some(name) => format!("{OWN_MARK}{}", name.display()),
        None => format!("{OWN_MARK}{}", level.stem()),
    }
}

/// A shipped level has its title in the text files; any other goes by its file name.
pub fn title(game: &str, id: &str) -> String {
    let key = format!("{game}-level-{id}");
    if text::exists(&key) { t!(&key) } else { id.strip_prefix(OWN_MARK).unwrap_or(id).to_owned() }
}
