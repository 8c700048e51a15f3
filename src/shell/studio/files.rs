//! On a desktop, where a new board's picture comes from: a file, or the camera.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{
    Place, Screen, Step,
    corners::Photo,
    parts::{SIDE_WIDTH, Sheet, Textures},
    work::{Done, Job},
};
use crate::{
    ar::boards::picture,
    client::ui::{Align2, Button, Cut, Hud, Style, icons, theme, vec2},
    platform,
    shell::game_panel::{ROW_HEIGHT, ROW_PITCH, age, row},
    t,
};

const ENDINGS: [&str; 4] = ["png", "jpg", "jpeg", "jfif"];

/// The pictures in the folders that were looked at, the newest first.
pub struct Listing(Vec<(PathBuf, Option<SystemTime>)>);

impl Listing {
    fn of(folders: &[PathBuf]) -> Self {
        let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut files: Vec<_> = (entries.map(|entry| entry.path()))
            .filter(|path| is_named_as_picture(path))
            .filter_map(|path| {
                let file = path.metadata().ok().filter(fs::Metadata::is_file)?;
                Some((path, file.modified().ok()))
            })
            .collect();
        files.sort_by_cached_key(|(path, written)| (Reverse(*written), path.clone()));
        files.dedup();
        Self(files)
    }
}

fn is_named_as_picture(path: &Path) -> bool {
    // Other systems leave hidden companions beside a copied file.
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let ending = path.extension().unwrap_or_default();
    !is_hidden && ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
}

pub fn list(place: &Place) -> Step {
    look(place, Done::Open)
}

fn look(place: &Place, done: fn(Screen) -> Done) -> Step {
    let mut folders = vec![place.import_dir.clone()];
    if !place.is_scripted {
        folders.extend(platform::picture_dirs());
    }
    Job::read(t!("studio-looking"), move || Ok(done(Screen::Files(Listing::of(&folders)))))
}

pub fn open(hud: &Hud, path: PathBuf) -> Step {
    let textures = Textures::of(hud);
    Job::read(t!("studio-opening"), move || {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Done::Open(Screen::Corners(Photo::opened(picture::read(&path)?, name, &textures))))
    })
}

pub fn paint(hud: &mut Hud, place: &Place, Listing(files): &Listing) -> Option<Step> {
    let Sheet { mut strip, mut room, back } = Sheet::open(hud, "studio.files", &t!("studio-new"));
    let mut step = back;
    let label = t!("worlds-look-again");
    let again = Button::new(icons::ARROWS_CLOCKWISE, &label);
    if hud.button("studio.again", strip.cut_right(150.0, 0.0), again).tapped {
        step = Some(look(place, Done::Replace));
    }
    let mut side = room.cut_left(SIDE_WIDTH, 1.5 * theme::GAP);
    let label = t!("studio-use-camera");
    let camera = Button::new(icons::CAMERA, &label).color(theme::PURPLE);
    if hud.button("studio.photograph", side.cut_top(ROW_HEIGHT, theme::GAP), camera).tapped {
        step = Some(Step::Open(Screen::Camera));
    }
    let note = t!("studio-files-note", folder = place.import_dir.display().to_string());
    hud.text(side.shrink2(vec2(4.0, 0.0)), &note, Style::NOTE.align(Align2::LEFT_TOP));
    if files.is_empty() {
        hud.plate(room);
        hud.text(room.shrink(16.0), &t!("studio-no-files"), Style::NOTE);
    }
    hud.list("studio.file-list", room, ROW_PITCH * files.len() as f32, |hud, mut content| {
        for ((path, written), number) in files.iter().zip(1..) {
            let rect = content.cut_top(ROW_HEIGHT, theme::GAP);
            if !rect.intersects(room) {
                continue;
            }
            let [title, folder] = [Some(path.as_path()), path.parent()]
                .map(|path| path.and_then(Path::file_name).unwrap_or_default().to_string_lossy());
            let detail = format!("{folder} · {}", age(*written));
            if row(hud, &format!("studio.file.{number}"), rect, theme::SLATE, &title, &detail) {
                step = Some(open(hud, path.clone()));
            }
        }
    });
    step
}
