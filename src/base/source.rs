//! A level or content file: read within a size limit, parsed, and blamed by line.

use std::{
    borrow::Cow,
    fmt::Display,
    fs::File,
    io::{self, Read},
    ops::RangeInclusive,
    path::Path,
};

use ron::{Options, extensions::Extensions};
use serde::de::DeserializeOwned;

use super::{fault::Fault, locate};
use crate::t;

/// The most that a level or a script may hold.
pub const MAX_BYTES: u64 = 1 << 20;
pub const MAX_PICTURE_BYTES: u64 = 16 << 20;

#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    bytes: Cow<'static, [u8]>,
}

impl Source {
    pub fn new(name: impl Into<String>, bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }

    pub fn read(path: &Path) -> Result<Self, Fault> {
        let limit = if is_named_as_picture(path) { MAX_PICTURE_BYTES } else { MAX_BYTES };
        let bytes = read_at_most(path, limit).map_err(|error| Fault::new(path.display(), error))?;
        Ok(Self::new(path.display().to_string(), bytes))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file's name without folder or ending.
    pub fn stem(&self) -> &str {
        Path::new(&self.name).file_stem().and_then(|stem| stem.to_str()).unwrap_or(&self.name)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// By its ending or by its first bytes.
    pub fn is_picture(&self) -> bool {
        is_named_as_picture(Path::new(&self.name)) || image::guess_format(&self.bytes).is_ok()
    }

    /// The text without its byte-order mark, every line ending in `\n`.
    pub fn text(&self) -> Result<String, Fault> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&self.bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        match text.lines().position(|line| malformed && line.contains(char::REPLACEMENT_CHARACTER))
        {
            Some(index) => Err(Fault::new(&self.name, t!("fault-encoding")).at_line(index + 1)),
            None => Ok(text),
        }
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        if self.is_picture() {
            return Err(Fault::new(&self.name, t!("fault-picture")));
        }
        Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME)
            .from_str(&self.text()?)
            .map_err(|error| Fault::new(&self.name, error.code).at_line(error.span.end.line))
    }

    /// The name in front of the outermost bracket, which says what the file holds.
    pub fn declared_name(&self) -> Result<Option<String>, Fault> {
        Ok(locate::leading_name(&self.text()?))
    }

    /// Blames the value at `path`: field names, map keys and list indices joined by dots,
    /// such as `waves.2.enemy`.
    pub fn fault(&self, path: &str, cause: impl Display) -> Fault {
        let text = if self.is_picture() { None } else { self.text().ok() };
        let line = text.and_then(|text| locate::line_of(&text, path));
        Fault { line, ..Fault::new(&self.name, cause) }
    }

    /// Refuses the value at `path` unless it lies in `range`. NaN lies in none.
    pub fn within<T: PartialOrd + Display>(
        &self,
        path: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<(), Fault> {
        if range.contains(&value) {
            return Ok(());
        }
        let cause = t!(
            "fault-range",
            field = path,
            value = value.to_string(),
            least = range.start().to_string(),
            most = range.end().to_string(),
        );
        Err(self.fault(path, cause))
    }
}

/// Whether it ends as any kind of picture does, so that a GIF is told that it is no PNG.
pub(super) fn is_named_as_picture(path: &Path) -> bool {
    image::ImageFormat::from_path(path).is_ok()
}

/// Reads a whole file, giving up as soon as it passes `limit` bytes.
pub fn read_at_most(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let cause = t!("fault-too-large", megabytes = limit >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    Ok(bytes)
}
