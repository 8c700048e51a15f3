//! A draft's file among the player's own levels: its name, its text, and writing it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::{
    base::{fault::Fault, levels, rules::Rules, source::Source},
    games::defense::{Defense, sim::Level},
};

/// In characters, each of up to 4 bytes. A file's name may have 255.
pub const LONGEST_NAME: usize = 40;
/// What a name may hold beside letters and digits. Every system's storage takes these.
const SIGNS: &str = " -_'’.,!&+#()";

#[derive(Clone, Serialize, Deserialize)]
pub struct File {
    /// Without the ending.
    pub name: String,
    /// The comment that it opens with.
    heading: String,
    /// Of its bytes as they were read or last written. A file that holds others is not ours.
    digest: Option<String>,
}

impl File {
    pub(super) fn unwritten(name: String) -> Self {
        Self { name, heading: String::new(), digest: None }
    }

    pub(super) fn opened(source: &Source) -> Result<Self, Fault> {
        let heading = (source.text()?.trim_start().lines())
            .take_while(|line| line.trim_start().starts_with("//"))
            .flat_map(|line| [line, "\n"])
            .collect();
        Ok(Self { name: source.stem().to_owned(), heading, digest: Some(digest(source.bytes())) })
    }

    pub fn was_written(&self) -> bool {
        self.digest.is_some()
    }

    pub(super) fn text(&self, level: &Level) -> String {
        self.heading.clone() + &level.to_ron()
    }

    pub(super) fn write(
        &mut self,
        level: &Level,
        import_dir: &Path,
        name: &str,
        may_replace: bool,
    ) -> Result<(), Refusal> {
        let folder = levels::own_folder(import_dir, Defense::ID);
        // A file that the player has named by other means may keep its name.
        let is_known = name == self.name && namesake(&folder, name).is_some();
        let name = if is_known { name } else { check_name(name)? };
        let text = self.text(level);
        // What is written must open again.
        Defense::read_level(&Source::new(name, text.clone().into_bytes()))?;
        if let Some(taken) = namesake(&folder, name) {
            if !may_replace {
                self.check_is_ours(&taken, name)?;
            }
            let path = folder.join(format!("{name}.ron"));
            if taken != path {
                fs::rename(taken, path).map_err(|error| Refusal::CannotWrite(error.to_string()))?;
            }
        }
        levels::keep(import_dir, Defense::ID, name, &text)
            .map_err(|fault| Refusal::CannotWrite(fault.cause))?;
        (self.name, self.digest) = (name.to_owned(), Some(digest(text.as_bytes())));
        Ok(())
    }

    /// Whether all that the file holds is known to the draft.
    fn check_is_ours(&self, path: &Path, name: &str) -> Result<(), Refusal> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let is_ours = |there: &Source| {
            is_same(name, &self.name) && Some(digest(there.bytes())) == self.digest
        };
        let Some(there) = Source::read(path).ok().filter(is_ours) else {
            return Err(Refusal::WouldReplace(stem));
        };
        // In a level, only a comment can hold a slash.
        match there.text()?.matches('/').count() > self.heading.matches('/').count() {
            true => Err(Refusal::WouldDropComments(stem)),
            false => Ok(()),
        }
    }
}

/// Returns the name without the space around it, if a file can have it on any system.
pub fn check_name(name: &str) -> Result<&str, Refusal> {
    let name = name.trim();
    let is_unfit = |sign: &char| !sign.is_alphanumeric() && !SIGNS.contains(*sign);
    let first_word = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
    let is_device = matches!(
        first_word.as_bytes(),
        b"CON"
            | b"PRN"
            | b"AUX"
            | b"NUL"
            | [b'C', b'O', b'M', b'0'..=b'9']
            | [b'L', b'P', b'T', b'0'..=b'9']
    );
    match name.chars().find(is_unfit) {
        Some(sign) => Err(Refusal::SignInName(sign)),
        None if name.is_empty() => Err(Refusal::NoName),
        None if name.chars().count() > LONGEST_NAME => Err(Refusal::LongName),
        None if name.starts_with('.') => Err(Refusal::DotInName),
        None if is_device => Err(Refusal::ReservedName),
        None => Ok(name),
    }
}

/// The file that goes by this name. Android's shared storage tells no capitals apart, so nor do we.
fn namesake(folder: &Path, name: &str) -> Option<PathBuf> {
    let wanted = format!("{name}.ron");
    (fs::read_dir(folder).into_iter().flatten().flatten())
        .filter(|entry| is_same(&entry.file_name().to_string_lossy(), &wanted))
        .max_by_key(|entry| entry.file_name() == *wanted)
        .map(|entry| entry.path())
}

fn is_same(name: &str, other: &str) -> bool {
    name.to_lowercase() == other.to_lowercase()
}

fn digest(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex().to_string()
}
