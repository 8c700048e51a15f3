//! Which save lives where in the data folder.

use std::{
    cmp::Reverse,
    collections::BTreeSet,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

use super::{Format, Keepsake, Slot};
use crate::{
    base::{fault::Fault, game::Game, progress::Progress},
    t,
};

const GAME_PREFIX: &str = "game-";

#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self(root.into())
    }

    pub fn root(&self) -> &Path {
        &self.0
    }

    /// Keeps other processes out for as long as the file stays open, since two would overwrite
    /// each other's saves. `None` where the folder cannot be written, and so needs no lock.
    /// Whoever gets the lock also sweeps.
    pub fn lock(&self) -> Result<Option<File>, Fault> {
        let opened = fs::create_dir_all(&self.0).and_then(|()| File::create(self.0.join("lock")));
        let Ok(file) = opened else { return Ok(None) };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Fault::new(self.0.display(), t!("fault-in-use"))),
            _ => {
                self.sweep();
                Ok(Some(file))
            }
        }
    }

    /// Deletes what writes that were cut short have left: `.NAME.save.XXXXXX`, here and one
    /// folder down. Only the folder's one user may, and before it writes.
    pub fn sweep(&self) {
        let list = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
        let is_stump = |name: &str| {
            let is_random = |end: &str| end.len() == 6 && end.chars().all(char::is_alphanumeric);
            name.starts_with('.')
                && name.rsplit_once(".save.").is_some_and(|(_, end)| is_random(end))
        };
        for entry in list(&self.0).flat_map(|entry| list(&entry.path())).chain(list(&self.0)) {
            if is_stump(&entry.file_name().to_string_lossy()) {
                fs::remove_file(entry.path()).ok();
            }
        }
    }

    /// The slot of something that the whole app has one of, named for its kind.
    pub fn single(&self, format: Format) -> Slot {
        Slot::new(self.0.join(format!("{}.save", format.kind)), format)
    }

    pub fn progress(&self, game: &dyn Game) -> Slot {
        Slot::new(self.0.join(game.id()).join("progress.save"), Progress::FORMAT)
    }

    pub fn keepsake<K: Keepsake>(&self) -> Slot {
        Slot::new(self.0.join(K::GAME).join(format!("{}.save", K::FORMAT.kind)), K::FORMAT)
    }

    /// Every new game or world gets a slot of its own, so that beginning one never costs another.
    pub fn new_game(&self, game: &dyn Game) -> Slot {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        self.game(game, &format!("{GAME_PREFIX}{}", now.as_micros()))
    }

    /// The games in play, the one played last first.
    pub fn games_in_play(&self, game: &dyn Game) -> Vec<Slot> {
        let entries = fs::read_dir(self.0.join(game.id())).into_iter().flatten().flatten();
        let names: BTreeSet<String> = entries
            .filter_map(|entry| {
                let file = entry.file_name().into_string().ok()?;
                let name = file.strip_suffix(".previous.save").or(file.strip_suffix(".save"))?;
                (name.starts_with(GAME_PREFIX) && !name.contains('.')).then(|| name.to_owned())
            })
            .collect();
        let mut slots: Vec<Slot> = names.iter().map(|name| self.game(game, name)).collect();
        slots.sort_by_cached_key(|slot| Reverse(slot.written()));
        slots
    }

    fn game(&self, game: &dyn Game, name: &str) -> Slot {
        Slot::new(self.0.join(game.id()).join(format!("{name}.save")), game.save_format())
    }
}
