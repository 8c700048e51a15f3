//! The player's files, and each game's progress in them.

use std::{collections::HashMap, path::PathBuf};

use bevy::prelude::*;

use super::panels::Panels;
use crate::{
    base::{
        game::Game,
        progress::Progress,
        saves::{Folder, Slot, Trouble, Writer, encoder},
    },
    client::{Options, Phase, ui::Toast},
    platform,
};

pub(super) fn plugin(app: &mut App) {
    let data_dir = app.world().resource::<Options>().data_dir.clone();
    app.insert_resource(Records {
        import_dir: platform::import_dir(&data_dir),
        folder: Folder::new(data_dir),
        progress: HashMap::new(),
        troubles: Vec::new(),
        writer: Writer::default(),
    })
    .add_systems(Update, tell_troubles.in_set(Phase::Stage));
}

#[derive(Resource)]
pub struct Records {
    pub folder: Folder,
    pub writer: Writer,
    /// Where the player puts levels of their own.
    pub import_dir: PathBuf,
    /// Read when first asked for.
    progress: HashMap<&'static str, Progress>,
    troubles: Vec<Trouble>,
}

impl Records {
    /// Loads a slot after all that is still being written. The player is told of any trouble.
    pub fn load<T, E>(&mut self, slot: &Slot, decode: impl Fn(&str) -> Result<T, E>) -> Option<T> {
        self.writer.flush();
        let loaded = slot.load(decode);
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
}

/// What was found on loading stays on screen until it is read. A failed write must not stop play
/// every few seconds, so it only shows for a moment.
fn tell_troubles(
    mut records: ResMut<Records>,
    mut panels: ResMut<Panels>,
    mut toasts: MessageWriter<Toast>,
    mut told: Local<Vec<Trouble>>,
) {
    for trouble in std::mem::take(&mut records.troubles) {
        // A newer save stays where it is, and is found again whenever the menu opens.
        if trouble != Trouble::Newer || !told.contains(&trouble) {
            panels.notify(trouble.message());
        }
        if !told.contains(&trouble) {
            told.push(trouble);
        }
    }
    toasts.write_batch(
        records.writer.troubles().iter().map(|trouble| Toast::refusal(trouble.message())),
    );
}
