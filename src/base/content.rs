//! The files under `assets/`, embedded so that the binary needs no folder beside it.

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

use super::{fault::Fault, source::Source};
use crate::t;

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// `path` is relative to `assets/`, such as `defense/towers.ron`.
pub fn file(path: &str) -> Result<Source, Fault> {
    let name = format!("assets/{path}");
    match ASSETS.get_file(path) {
        Some(file) => Ok(Source::new(name, file.contents())),
        None => Err(Fault::new(name, t!("fault-missing"))),
    }
}

pub fn load<T: DeserializeOwned>(path: &str) -> Result<T, Fault> {
    file(path)?.parse()
}

/// The files directly in a folder of `assets/`, by name.
pub fn folder(path: &str) -> Vec<Source> {
    files_in(&ASSETS, "assets", path)
}

pub(super) fn files_in(root: &'static Dir, root_name: &str, path: &str) -> Vec<Source> {
    let mut sources: Vec<Source> = (root.get_dir(path).into_iter())
        .flat_map(Dir::files)
        .map(|file| Source::new(format!("{root_name}/{}", file.path().display()), file.contents()))
        .collect();
    sources.sort_by(|a, b| a.name().cmp(b.name()));
    sources
}
