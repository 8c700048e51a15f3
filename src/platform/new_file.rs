//! Writes a file that takes no other's place.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

/// Writes `STEM.ENDING`, or `STEM 2.ENDING` and so on if that exists. A failure leaves no file.
pub fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    if folder.is_file() {
        return Err(ErrorKind::NotADirectory.into());
    }
    fs::create_dir_all(folder)?;
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let (mut path, mut number) = (folder.join(name), 1);
    let mut file = loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            made => break made?,
        }
        path = folder.join(format!("{stem} {number}{ending}"));
    };
    if let Err(error) = file.write_all(bytes).and_then(|()| file.sync_all()) {
        fs::remove_file(&path).ok();
        return Err(error);
    }
    Ok(path)
}
