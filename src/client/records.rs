//! The player's files, and each game's progress in them.

use std::{any::Any, collections::HashMap, path::PathBuf};

use bevy::prelude::*;

use super::Options;
use crate::{
    base::{
        game::{Game, State},
        progress::Progress,
        saves::{Folder, Keepsake, Loaded, Slot, Trouble, Writer, encoder},
    },
    platform,
};

pub(super) fn plugin(app: &mut App) {
    let data_dir = app.world().resource::<Options>().data_dir.clone();
    app.insert_resource(Records {
        import_dir: platform::import_dir(&data_dir),
        folder: Folder::new(data_dir),
        progress: HashMap::new(),
        keepsakes: HashMap::new(),
        troubles: Vec::new(),
        writer: Writer::default(),
    });
}

#[derive(Resource)]
pub struct Records {
    pub folder: Folder,
    pub writer: Writer,
    /// Where the player puts levels of their own.
    pub import_dir: PathBuf,
    /// Read when first asked for.
    progress: HashMap<&'static str, Progress>,
    /// Those that were changed, by kind: a full disk may not have them yet.
    keepsakes: HashMap<&'static str, Box<dyn Any + Send + Sync>>,
    troubles: Vec<Trouble>,
}

impl Records {
    /// Loads a slot after all that is still being written. The player is told of any trouble.
    pub fn load<T, E>(&mut self, slot: &Slot, decode: impl Fn(&str) -> Result<T, E>) -> Option<T> {
        self.writer.flush();
        self.accept(slot.load(decode))
    }

    pub fn load_game(&mut self, game: &dyn Game, slot: &Slot) -> Option<State> {
        self.load_versioned(slot, |version, body| game.decode_version(version, body))
    }

    pub fn load_versioned<T, E>(
        &mut self,
        slot: &Slot,
        decode: impl Fn(u32, &str) -> Result<T, E>,
    ) -> Option<T> {
        self.writer.flush();
        self.accept(slot.load_versioned(decode))
    }

    fn accept<T>(&mut self, loaded: Loaded<T>) -> Option<T> {
        self.troubles.extend(loaded.trouble);
        loaded.value
    }

    pub fn games_in_play(&self, game: &dyn Game) -> Vec<Slot> {
        self.writer.flush();
        self.folder.games_in_play(game)
    }

    /// Deletes a game in play together with its manual save.
    pub fn discard(&self, slot: &Slot) {
        self.writer.delete(slot.manual());
        self.writer.delete(slot.clone());
    }

    /// The same, but not before its result or its successor is safely stored.
    pub fn retire(&self, slot: &Slot) {
        self.writer.retire(slot.manual());
        self.writer.retire(slot.clone());
    }

    pub fn progress(&mut self, game: &dyn Game) -> &Progress {
        if !self.progress.contains_key(game.id()) {
            let progress = self
                .load(&self.folder.progress(game), |body| ron::from_str(body))
                .unwrap_or_default();
            self.progress.insert(game.id(), progress);
        }
        &self.progress[game.id()]
    }

    pub fn change_progress(&mut self, game: &dyn Game, change: impl FnOnce(&mut Progress)) {
        // A blank may stand for a file that could not be read, and must not replace it.
        if self.progress.get(game.id()) == Some(&Progress::default()) {
            self.progress.remove(game.id());
        }
        let mut progress = self.progress(game).clone();
        change(&mut progress);
        let is_unread = matches!(self.troubles.last(), Some(Trouble::CannotRead(_)));
        if !is_unread
            && self.progress.insert(game.id(), progress.clone()).as_ref() != Some(&progress)
        {
            self.writer.store(self.folder.progress(game), encoder(progress));
        }
    }

    /// What the game keeps between games. Fails while its file is newer or cannot be read.
    pub fn keepsake<K: Keepsake>(&mut self) -> Result<K, Trouble> {
        if let Some(known) = self.keepsakes.get(K::FORMAT.kind).and_then(|any| any.downcast_ref()) {
            return Ok(K::clone(known));
        }
        self.writer.flush();
        let Loaded { value, trouble } = self.folder.keepsake::<K>().load(K::decode);
        self.troubles.extend(trouble.clone());
        match trouble {
            None | Some(Trouble::FellBack | Trouble::Damaged) => Ok(value.unwrap_or_default()),
            Some(trouble) => Err(trouble),
        }
    }

    /// Changes and saves it, and returns it as it is now. A file that was not read is left alone.
    pub fn change_keepsake<K: Keepsake>(
        &mut self,
        change: impl FnOnce(&mut K),
    ) -> Result<K, Trouble> {
        let mut keepsake = self.keepsake::<K>()?;
        change(&mut keepsake);
        self.keepsakes.insert(K::FORMAT.kind, Box::new(keepsake.clone()));
        self.writer.store(self.folder.keepsake::<K>(), encoder(keepsake.clone()));
        Ok(keepsake)
    }

    /// What loading has met with since the last call.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }
}
