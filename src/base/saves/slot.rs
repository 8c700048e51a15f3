//! One save on disk, with its last good copy beside it.

use std::{
    cell::Cell,
    fs,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use atomic_write_file::AtomicWriteFile;

use super::{Envelope, Format, MAX_BYTES};
use crate::{base::source::read_at_most, t};

thread_local! {
    static BEING_READ: Cell<Option<PathBuf>> = const { Cell::new(None) };
}

/// `NAME.save` holds the save and `NAME.previous.save` the one before it.
/// A damaged file is renamed to end in `.damaged-N`, and is never written again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    path: PathBuf,
    format: Format,
}

/// Something about a save that the player must be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The save was damaged, and the last good copy was used.
    FellBack,
    /// The save was damaged, and there was no good copy.
    Damaged,
    Newer,
    DiskFull,
    CannotRead(String),
    CannotWrite(String),
}

impl Trouble {
    pub fn message(&self) -> String {
        match self {
            Self::FellBack => t!("save-fell-back"),
            Self::Damaged => t!("save-damaged"),
            Self::Newer => t!("save-newer"),
            Self::DiskFull => t!("save-disk-full"),
            Self::CannotRead(cause) => t!("save-cannot-read", cause = cause.as_str()),
            Self::CannotWrite(cause) => t!("save-cannot-write", cause = cause.as_str()),
        }
    }

    /// Whether the same write is worth trying again. One over a file that could not be read is
    /// not: it was made without knowing what that file holds.
    pub(super) fn may_pass(&self) -> bool {
        matches!(self, Self::DiskFull | Self::CannotWrite(_))
    }

    fn from_write(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::CannotWrite(error.to_string()),
        }
    }
}

/// Both are `None` when nothing was ever saved.
#[derive(Debug)]
pub struct Loaded<T> {
    pub value: Option<T>,
    pub trouble: Option<Trouble>,
}

enum Found<T> {
    Nothing,
    Good(T),
    SetAside,
}

impl Slot {
    pub fn new(path: PathBuf, format: Format) -> Self {
        Self { path, format }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn previous_path(&self) -> PathBuf {
        self.path.with_extension("previous.save")
    }

    /// The slot for the manual save that belongs to this game in play.
    pub fn manual(&self) -> Self {
        Self::new(self.path.with_extension("manual.save"), self.format)
    }

    /// When it was last written; `None` when there is neither a save nor a copy.
    pub fn written(&self) -> Option<SystemTime> {
        let file = fs::metadata(&self.path).or_else(|_| fs::metadata(self.previous_path()));
        file.ok()?.modified().ok()
    }

    /// Reads the save or, failing that, its last good copy.
    pub fn load<T, E>(&self, decode: impl Fn(&str) -> Result<T, E>) -> Loaded<T> {
        self.load_versioned(|_, body| decode(body))
    }

    /// The same, for a kind whose versions differ in how they are read.
    pub fn load_versioned<T, E>(&self, decode: impl Fn(u32, &str) -> Result<T, E>) -> Loaded<T> {
        let mut damaged = false;
        for path in [self.path.clone(), self.previous_path()] {
            let read = |_: &[u8], found: &Envelope| {
                BEING_READ.set(Some(path.clone()));
                let value = decode(found.version, found.body).ok();
                BEING_READ.set(None);
                value
            };
            match self.examine(&path, read) {
                Ok(Found::Nothing) => {}
                Ok(Found::SetAside) => damaged = true,
                Ok(Found::Good(value)) => {
                    return Loaded {
                        value: Some(value),
                        trouble: damaged.then_some(Trouble::FellBack),
                    };
                }
                Err(trouble) => return Loaded { value: None, trouble: Some(trouble) },
            }
        }
        Loaded { value: None, trouble: damaged.then_some(Trouble::Damaged) }
    }

    /// What [`Self::load`] would give, for a reader that cannot tell the player of damage. It sets
    /// nothing aside, so the next load still reports it.
    pub fn peek<T, E>(&self, decode: impl Fn(&str) -> Result<T, E>) -> Option<T> {
        [self.path.clone(), self.previous_path()].iter().find_map(|path| {
            let bytes = read_at_most(path, MAX_BYTES).ok()?;
            let found = Envelope::open(&bytes).filter(|found| found.kind == self.format.kind)?;
            let is_known = found.version <= self.format.version;
            // A newer save hides its copy.
            if is_known { decode(found.body).ok().map(Some) } else { Some(None) }
        })?
    }

    /// Replaces the save. Whenever this fails or is cut short, the old save is still whole.
    pub fn store(&self, body: &str) -> Result<(), Trouble> {
        let sealed = self.format.seal(body);
        if sealed.len() as u64 > MAX_BYTES {
            return Err(Trouble::CannotWrite(t!("fault-too-large", megabytes = MAX_BYTES >> 20)));
        }
        if let Found::Good(old) = self.examine(&self.path, |bytes, _| Some(bytes.to_vec()))? {
            if old == sealed {
                return Ok(());
            }
            self.examine(&self.previous_path(), |_, _| Some(()))?;
            replace(&self.previous_path(), &old).map_err(Trouble::from_write)?;
        }
        replace(&self.path, &sealed).map_err(Trouble::from_write)
    }

    /// Deletes the save and its copy. The copy goes first, so that it can never come back alone.
    pub fn delete(&self) -> Result<(), Trouble> {
        for path in [self.previous_path(), self.path.clone()] {
            if let Found::Good(()) = self.examine(&path, |_, _| Some(()))? {
                fs::remove_file(path).map_err(Trouble::from_write)?;
            }
        }
        Ok(())
    }

    /// Every access begins here, so nothing damaged, newer or unreadable is ever overwritten.
    fn examine<T>(
        &self,
        path: &Path,
        decode: impl FnOnce(&[u8], &Envelope) -> Option<T>,
    ) -> Result<Found<T>, Trouble> {
        let bytes = match read_at_most(path, MAX_BYTES) {
            Ok(bytes) => bytes,
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => return Ok(Found::Nothing),
                ErrorKind::FileTooLarge => Vec::new(),
                _ => return Err(Trouble::CannotRead(error.to_string())),
            },
        };
        if let Some(envelope) =
            Envelope::open(&bytes).filter(|found| found.kind == self.format.kind)
        {
            if envelope.version > self.format.version {
                return Err(Trouble::Newer);
            }
            if let Some(value) = decode(&bytes, &envelope) {
                return Ok(Found::Good(value));
            }
        }
        // Where even the rename fails the file stays in the way, and is found damaged again.
        match set_aside(path) {
            Err(error) if !is_read_only(&error) => Err(Trouble::from_write(error)),
            _ => Ok(Found::SetAside),
        }
    }
}

/// In a read-only folder a damaged file is safe where it is, and its copy can still be loaded.
fn is_read_only(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied)
}

/// For a panic's hook: a save that makes its reader panic is as good as damaged. Returns its path.
pub fn set_aside_the_one_being_read() -> Option<PathBuf> {
    BEING_READ.try_with(Cell::take).ok()?.filter(|path| set_aside(path).is_ok())
}

fn set_aside(path: &Path) -> io::Result<()> {
    let mut number = 1;
    while path.with_added_extension(format!("damaged-{number}")).exists() {
        number += 1;
    }
    fs::rename(path, path.with_added_extension(format!("damaged-{number}")))
}

/// Writes a file so that, whatever happens, it is either the old one or the new one.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
