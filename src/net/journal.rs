//! Rooms on disk. Each has two files, which take its whole state in turn, so a torn write leaves
//! the state before it. They are overwritten in place, which costs far less than a rename.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard},
    time::SystemTime,
};

use super::{
    protocol::{Code, Tabletop},
    room::{Room, Store},
    syncer::Syncer,
};
use crate::base::{
    fault::Fault,
    lock,
    saves::{Envelope, MAX_BYTES},
};

/// Of a room's files.
pub const ENDING: &str = "room";

/// A folder of rooms. It keeps no file open.
pub struct Journal {
    folder: PathBuf,
    syncing: Syncing,
    /// Which of each room's files holds its newest state.
    newest: Mutex<BTreeMap<Code, usize>>,
}

enum Syncing {
    Never,
    AtOnce,
    Soon(Syncer),
}

impl Journal {
    /// What it stores survives the end of the process, though not a power cut.
    pub fn open(folder: &Path) -> Result<Self, Fault> {
        fs::create_dir_all(folder).map_err(|error| Fault::new(folder.display(), error))?;
        Ok(Self { folder: folder.to_owned(), syncing: Syncing::Never, newest: Default::default() })
    }

    /// Waits for the disk at every write, so that a flat battery loses nothing either.
    pub fn synced(self) -> Self {
        Self { syncing: Syncing::AtOnce, ..self }
    }

    /// Waits for the disk on another thread, a little later, so that no room waits with it.
    pub fn synced_soon(self) -> io::Result<Self> {
        Ok(Self { syncing: Syncing::Soon(Syncer::start(self.folder.clone())?), ..self })
    }

    /// Does what a room's effects ask.
    pub fn keep<G: Tabletop>(&self, room: &Room<G>, store: Store) -> Result<(), Fault> {
        match store {
            Store::Nothing => Ok(()),
            Store::Room => self.store(room),
            Store::Delete => self.delete(room.code()),
        }
    }

    /// Of all stored rooms, readable or not.
    pub fn codes(&self) -> BTreeSet<Code> {
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|it| it.path());
        let code_of = |path: PathBuf| {
            let code = Code::parse(path.file_name()?.to_str()?.split('.').next()?)?;
            self.paths(code).contains(&path).then_some(code)
        };
        paths.filter_map(code_of).collect()
    }

    /// When the room last changed.
    pub fn written(&self, code: Code) -> Option<SystemTime> {
        self.paths(code).iter().filter_map(|path| path.metadata().ok()?.modified().ok()).max()
    }

    /// `None` if the room was never stored whole. After a fault its files are best left alone.
    pub fn load<G: Tabletop>(&self, code: Code) -> Result<Option<Room<G>>, Fault> {
        let paths = self.paths(code);
        let copies = [read::<G>(&paths[0])?, read(&paths[1])?].into_iter().enumerate();
        let whole = copies.filter_map(|(side, room)| Some((side, room?)));
        match whole.max_by_key(|(_, room)| room.revision()) {
            Some((side, room)) if room.code() == code => {
                self.newest().insert(code, side);
                Ok(Some(room))
            }
            Some((side, _)) => Err(Fault::new(paths[side].display(), "holds another room")),
            // The second file is begun only once the first is whole.
            None if paths[1].exists() => Err(Fault::new(paths[1].display(), "is damaged")),
            None => Ok(None),
        }
    }

    pub fn delete(&self, code: Code) -> Result<(), Fault> {
        // The older goes first, so that being killed in between cannot turn the room back.
        let newest = self.newest().remove(&code).unwrap_or(0);
        let paths = self.paths(code);
        [&paths[1 - newest], &paths[newest]].into_iter().try_for_each(|path| match fs::remove_file(
            path,
        ) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(Fault::new(path.display(), error))
            }
            _ => Ok(()),
        })
    }

    fn store<G: Tabletop>(&self, room: &Room<G>) -> Result<(), Fault> {
        let (code, newest) = (room.code(), self.newest().get(&room.code()).copied());
        if newest.is_none() {
            // What an earlier room of this code left might pass for newer.
            self.delete(code)?;
        }
        let side = newest.map_or(0, |newest| 1 - newest);
        let path = &self.paths(code)[side];
        let body = ron::to_string(room).map_err(|error| Fault::new(path.display(), error))?;
        if let Err(error) = self.overwrite(path, G::FORMAT.seal(&body)) {
            if newest.is_none() {
                // No limit counts a room that was never made, so its stump must not stay.
                _ = self.delete(code);
            }
            return Err(Fault::new(path.display(), error));
        }
        self.newest().insert(code, side);
        Ok(())
    }

    /// The file never shrinks: only its first line counts.
    fn overwrite(&self, path: &Path, mut line: Vec<u8>) -> io::Result<()> {
        line.push(b'\n');
        let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
        file.write_all(&line)?;
        match &self.syncing {
            Syncing::Never => {}
            Syncing::AtOnce => file.sync_all()?,
            Syncing::Soon(syncer) => syncer.add(path),
        }
        Ok(())
    }

    fn paths(&self, code: Code) -> [PathBuf; 2] {
        ["a", "b"].map(|side| self.folder.join(format!("{code}.{side}.{ENDING}")))
    }

    fn newest(&self) -> MutexGuard<'_, BTreeMap<Code, usize>> {
        lock(&self.newest)
    }
}

/// What a room's file holds; `None` if it is torn.
pub fn envelope_of(file: &[u8]) -> Option<Envelope<'_>> {
    Envelope::open(file.split(|byte| *byte == b'\n').next()?)
}

/// `None` if the file is missing or torn.
fn read<G: Tabletop>(path: &Path) -> Result<Option<Room<G>>, Fault> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        result => result.map_err(|error| Fault::new(path.display(), error))?,
    };
    let Some(envelope) = envelope_of(&bytes) else { return Ok(None) };
    if envelope.kind != G::FORMAT.kind {
        return Err(Fault::new(path.display(), "is not a room of this game"));
    }
    if envelope.version > G::FORMAT.version {
        return Err(Fault::new(path.display(), "is from a newer version"));
    }
    ron::from_str(envelope.body).map(Some).map_err(|error| Fault::new(path.display(), error))
}
