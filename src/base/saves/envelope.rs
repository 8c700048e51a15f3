//! The wrapping of every save: `fivefold-save CHECKSUM KIND VERSION BODY`, on one line.
//!
//! The checksum covers the kind and the version too, so damage cannot pass for a newer save.

/// The most that a save may hold.
pub const MAX_BYTES: u64 = 64 << 20;

const MAGIC: &str = "fivefold-save ";

/// What a save holds, and the version that this release writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub kind: &'static str,
    pub version: u32,
}

impl Format {
    pub fn seal(self, body: &str) -> Vec<u8> {
        let sealed = format!("{} {} {body}", self.kind, self.version);
        format!("{MAGIC}{} {sealed}", blake3::hash(sealed.as_bytes())).into_bytes()
    }
}

#[derive(Debug)]
pub struct Envelope<'a> {
    pub kind: &'a str,
    pub version: u32,
    /// RON text.
    pub body: &'a str,
}

impl<'a> Envelope<'a> {
    /// Whether the bytes begin as a save does, whole or not.
    pub fn is_meant_by(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC.as_bytes())
    }

    /// `None` when the bytes are not exactly those that were sealed.
    pub fn open(bytes: &'a [u8]) -> Option<Self> {
        let (checksum, sealed) =
            str::from_utf8(bytes).ok()?.strip_prefix(MAGIC)?.split_once(' ')?;
        if blake3::hash(sealed.as_bytes()).to_hex().as_str() != checksum {
            return None;
        }
        let (kind, rest) = sealed.split_once(' ')?;
        let (version, body) = rest.split_once(' ')?;
        Some(Self { kind, version: version.parse().ok()?, body })
    }
}
