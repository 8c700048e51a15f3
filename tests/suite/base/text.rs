//! The Fluent files and the code agree.

use std::{fs, path::Path};

use fivefold::{base::text, t};

fn sources(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| match path.is_dir() {
        true => sources(path),
        false => vec![fs::read_to_string(path).unwrap()],
    };
    paths.flat_map(|path| read(&path)).collect()
}

#[test]
fn the_text_files_are_sound() {
    assert_eq!(text::problems(), Vec::<String>::new());
}

#[test]
fn every_key_that_the_code_spells_out_has_text() {
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).concat();
    let keys: Vec<&str> = (code.match_indices("t!("))
        .filter(|(place, _)| !code[..*place].ends_with(char::is_alphabetic))
        .filter_map(|(place, _)| {
            code[place + 3..].trim_start().strip_prefix('"')?.split('"').next()
        })
        .collect();
    assert!(keys.len() > 200, "found only {} keys", keys.len());
    let missing: Vec<_> = keys.into_iter().filter(|key| !text::exists(key)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn a_players_words_stay_words() {
    let cause = "{ $cause } { app-name } %s";
    assert_eq!(t!("save-cannot-read", cause = cause), format!("Could not read a save: {cause}"));
}
