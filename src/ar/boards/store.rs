//! The player's boards: one save each, `boards/board-N.save`, with the picture inside.

use std::{
    collections::BTreeSet,
    fs,
    io::{self, ErrorKind},
    path::Path,
    time::{SystemTime, UNIX_EPOCH},
};

use data_encoding::BASE64;
use image::RgbImage;
use serde::{Deserialize, Serialize};

use super::{Board, picture};
use crate::{
    base::{
        fault::Fault,
        saves::{Format, Loaded, Slot},
        worlds,
    },
    t,
};

pub const FORMAT: Format = Format { kind: "board", version: 1 };
/// The tracker looks for all of them at once.
pub const MOST_OWN: usize = 12;
const FOLDER: &str = "boards";
const PREFIX: &str = "board-";

#[derive(Serialize, Deserialize)]
struct Stored {
    name: String,
    level: String,
    /// In Base64.
    jpeg: String,
}

impl Stored {
    fn board(self, id: &str) -> Board {
        Board { id: id.to_owned(), name: self.name, level: self.level, is_printed: false }
    }

    fn picture(&self) -> Result<RgbImage, String> {
        let bytes = BASE64.decode(self.jpeg.as_bytes()).map_err(|_| t!("fault-save-damaged"))?;
        picture::decode(&bytes).map(|it| it.pixels)
    }

    fn write(&self, slot: &Slot) -> Result<(), Fault> {
        let body = ron::to_string(self).map_err(|error| fault(slot, error))?;
        slot.store(&body).map_err(|trouble| fault(slot, trouble.message()))
    }
}

fn fault(slot: &Slot, cause: impl std::fmt::Display) -> Fault {
    Fault::new(slot.path().display(), cause)
}

fn number(id: &str) -> Option<u64> {
    id.strip_prefix(PREFIX)?.parse().ok()
}

fn slot(data_dir: &Path, id: &str) -> Result<Slot, Fault> {
    number(id).ok_or_else(|| Fault::new(id, t!("fault-board-printed")))?;
    Ok(Slot::new(data_dir.join(FOLDER).join(format!("{id}.save")), FORMAT))
}

fn load(slot: &Slot) -> Loaded<Stored> {
    slot.load(|body| ron::from_str(body))
}

fn peek(slot: &Slot) -> Option<Stored> {
    slot.peek(|body| ron::from_str(body))
}

/// From the oldest on.
fn ids(data_dir: &Path) -> Result<Vec<String>, Fault> {
    let folder = data_dir.join(FOLDER);
    let entries = match fs::read_dir(&folder).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        entries => entries.map_err(|error| Fault::new(folder.display(), error))?,
    };
    let id = |entry: fs::DirEntry| {
        let file = entry.file_name().into_string().ok()?;
        let id = file.strip_suffix(".previous.save").or(file.strip_suffix(".save"))?;
        Some((number(id)?, id.to_owned()))
    };
    let sorted: BTreeSet<_> = entries.into_iter().filter_map(id).collect();
    Ok(sorted.into_iter().map(|(_, id)| id).collect())
}

pub(super) fn list(data_dir: &Path) -> (Vec<Board>, Vec<Fault>) {
    let (mut boards, mut faults) = (Vec::new(), Vec::new());
    for id in ids(data_dir).map_err(|fault| faults.push(fault)).unwrap_or_default() {
        let Ok(slot) = slot(data_dir, &id) else { continue };
        let Loaded { value, trouble } = load(&slot);
        boards.extend(value.map(|stored| stored.board(&id)));
        faults.extend(trouble.map(|trouble| fault(&slot, trouble.message())));
    }
    (boards, faults)
}

/// The player's boards that open. Damage is left for [`list`] to report.
fn readable(data_dir: &Path) -> Result<Vec<Board>, Fault> {
    let board = |id: &String| Some(peek(&slot(data_dir, id).ok()?)?.board(id));
    Ok(ids(data_dir)?.iter().filter_map(board).collect())
}

pub(super) fn picture(data_dir: &Path, id: &str) -> Result<RgbImage, Fault> {
    let slot = slot(data_dir, id)?;
    let cause = || match slot.written() {
        Some(_) => t!("fault-save-damaged"),
        None => t!("fault-missing"),
    };
    let picture = peek(&slot).ok_or_else(cause).and_then(|stored| stored.picture());
    picture.map_err(|cause| fault(&slot, cause))
}

/// The name tidied, and numbered if a printed board or one of the `others` has it.
pub fn free_name<'a>(name: &str, others: impl IntoIterator<Item = &'a Board>) -> String {
    let name = Some(worlds::tidy(name)).filter(|name| !name.is_empty());
    let printed = super::printed().into_iter().map(|board| board.name);
    let taken: Vec<String> =
        printed.chain(others.into_iter().map(|board| board.name.clone())).collect();
    worlds::unique(&name.unwrap_or_else(|| t!("board-unnamed")), &taken)
}

/// Stores a new board. A tiny or blank picture is refused, and so is one board too many.
pub fn keep(data_dir: &Path, name: &str, image: &RgbImage, level: &str) -> Result<Board, Fault> {
    let boards = readable(data_dir)?;
    // By the clock, so that the id of a deleted board never comes back.
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros() as u64;
    let newest = ids(data_dir)?.last().and_then(|id| number(id)).unwrap_or_default();
    let id = format!("{PREFIX}{}", now.max(newest.saturating_add(1)));
    let name = free_name(name, &boards);
    let refuse = |cause: String| Fault::new(&name, cause);
    if boards.len() >= MOST_OWN {
        return Err(refuse(t!("fault-board-count", most = MOST_OWN)));
    }
    let image = picture::shrunk(image.clone(), picture::LONGEST_KEPT);
    picture::require_usable(&image, image.dimensions()).map_err(refuse)?;
    let bytes = picture::jpeg(&image).map_err(|error| refuse(error.to_string()))?;
    let stored = Stored { name, level: level.to_owned(), jpeg: BASE64.encode(&bytes) };
    stored.write(&slot(data_dir, &id)?)?;
    Ok(stored.board(&id))
}

pub fn pair(data_dir: &Path, id: &str, level: &str) -> Result<Board, Fault> {
    change(data_dir, id, |stored| stored.level = level.to_owned())
}

pub fn rename(data_dir: &Path, id: &str, name: &str) -> Result<Board, Fault> {
    let name = free_name(name, readable(data_dir)?.iter().filter(|board| board.id != id));
    change(data_dir, id, |stored| stored.name = name)
}

fn change(data_dir: &Path, id: &str, edit: impl FnOnce(&mut Stored)) -> Result<Board, Fault> {
    let slot = slot(data_dir, id)?;
    let mut stored = match load(&slot) {
        Loaded { value: Some(stored), trouble: None } => stored,
        // Even with a good copy at hand: this is the only time that the player can be told.
        Loaded { trouble: Some(trouble), .. } => return Err(fault(&slot, trouble.message())),
        Loaded { .. } => return Err(fault(&slot, t!("fault-missing"))),
    };
    edit(&mut stored);
    stored.write(&slot)?;
    Ok(stored.board(id))
}

pub fn remove(data_dir: &Path, id: &str) -> Result<(), Fault> {
    let slot = slot(data_dir, id)?;
    slot.delete().map_err(|trouble| fault(&slot, trouble.message()))
}

/// One line for `fivefold check`; `None` if the body is damaged.
pub fn describe(body: &str) -> Option<String> {
    let stored: Stored = ron::from_str(body).ok()?;
    let (width, height) = stored.picture().ok()?.dimensions();
    Some(t!(
        "check-board",
        name = stored.name,
        level = stored.level,
        width = width.to_string(),
        height = height.to_string()
    ))
}
