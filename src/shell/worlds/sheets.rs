//! The panels that open from the list of worlds: one world, a name, and the files to import.

use std::path::PathBuf;

use bevy::prelude::*;

use super::NextNames;
use crate::{
    base::{game::Game, saves::Slot, worlds},
    client::{
        Records, Request,
        ui::{Align2, Button, Cut, Entry, Hud, Keypad, Keys, Style, icons, theme, vec2},
    },
    shell::{
        game_panel::{ROW_HEIGHT, ROW_PITCH, age, row},
        menu::GameInPlay,
        panels::{Panel, Panels, heading},
    },
    t,
};

/// A name being typed.
#[derive(Clone)]
pub struct Naming {
    game: &'static dyn Game,
    /// `None` for the next new world.
    slot: Option<Slot>,
    keypad: Keypad,
}

impl Naming {
    pub fn panel(game: &'static dyn Game, slot: Option<Slot>, name: &str) -> Panel {
        let title = t!("worlds-name-title");
        let keypad = Keypad::new(Keys::Words, title, name.to_owned(), worlds::LONGEST_NAME);
        Panel::WorldName(Self { game, slot, keypad })
    }
}

pub(in crate::shell) fn paint_naming(
    mut hud: Hud,
    (mut panels, mut names): (ResMut<Panels>, ResMut<NextNames>),
    mut requests: MessageWriter<Request>,
) {
    let Some(Panel::WorldName(Naming { game, slot, keypad })) = panels.top_mut() else { return };
    match hud.keypad(keypad) {
        None => return,
        Some(Entry::Cancelled) => {}
        Some(Entry::Done(text)) => match (worlds::tidy(&text), slot.clone()) {
            (name, _) if name.is_empty() => return keypad.complain(t!("worlds-name-empty")),
            (name, None) => drop(names.insert(game.id(), name)),
            (name, Some(slot)) => {
                requests.write(Request::RenameWorld { game: *game, slot, name });
            }
        },
    }
    panels.close();
}

pub(in crate::shell) fn paint_world(
    In((game, saved)): In<(&'static dyn Game, GameInPlay)>,
    mut hud: Hud,
    (mut panels, records): (ResMut<Panels>, Res<Records>),
    mut requests: MessageWriter<Request>,
) {
    let mut room = hud.dialog("world", vec2(500.0, 256.0));
    heading(&mut hud, &mut room, &saved.title, &mut panels);
    for line in [saved.kind_and_seed(), format!("{} · {}", saved.summary, age(saved.written))] {
        hud.text(room.cut_top(22.0, 0.0).shrink2(vec2(4.0, 0.0)), &line, Style::BODY.left());
    }
    room.cut_top(theme::GAP, 0.0);
    let places = room.cut_top(theme::TARGET, theme::GAP).columns(3);
    let folder = worlds::folder(&records.import_dir, game.id()).display().to_string();
    let note = t!("worlds-export-note", folder = folder);
    hud.text(room.shrink2(vec2(4.0, 0.0)), &note, Style::NOTE.left());

    let mut tapped = |index: usize, name: &str, icon: &str, color| {
        let label = t!(&format!("worlds-{name}"));
        let button = Button::new(icon, &label).color(color);
        hud.button(&format!("world.{name}"), places[index], button).tapped
    };
    let slot = saved.slot;
    if tapped(0, "play", icons::PLAY, theme::GREEN) {
        requests.write(Request::Continue { game, slot: slot.clone() });
    }
    if tapped(1, "rename", icons::PENCIL_SIMPLE, theme::SLATE) {
        panels.close();
        panels.open(Naming::panel(game, Some(slot.clone()), &saved.title));
    }
    if tapped(2, "export", icons::EXPORT, theme::SLATE) {
        panels.close();
        requests.write(Request::ExportWorld { game, slot });
    }
}

/// The folder to import from, and what was in it when it was last looked at.
#[derive(Clone)]
pub struct Inbox {
    folder: PathBuf,
    /// Each with its size and age.
    files: Vec<(PathBuf, String)>,
}

impl Inbox {
    pub fn panel(folder: PathBuf) -> Panel {
        // The player must find the folder that the panel names.
        std::fs::create_dir_all(&folder).ok();
        let describe = |path: PathBuf| {
            let file = path.metadata().ok()?;
            let (kilobytes, age) = (file.len().div_ceil(1024), age(file.modified().ok()));
            Some((path, t!("worlds-file", kilobytes = kilobytes, age = age)))
        };
        let files = worlds::files_in(&folder).into_iter().filter_map(describe).collect();
        Panel::Import(Self { folder, files })
    }
}

pub(in crate::shell) fn paint_import(
    In(Inbox { folder, files }): In<Inbox>,
    mut hud: Hud,
    mut panels: ResMut<Panels>,
    mut requests: MessageWriter<Request>,
) {
    let mut room = hud.dialog("import", vec2(560.0, 400.0));
    let mut strip = room.with_max_y(room.top() + theme::TARGET);
    strip.cut_right(theme::TARGET, theme::GAP);
    heading(&mut hud, &mut room, &t!("worlds-import-title"), &mut panels);
    let note = t!(
        if crate::platform::IS_PHONE { "worlds-import-note" } else { "worlds-import-note-desktop" },
        folder = folder.display().to_string()
    );
    let height = hud.measure(&note, Style::NOTE, room.width() - 8.0).y.min(90.0);
    let place = room.cut_top(height, theme::GAP).shrink2(vec2(4.0, 0.0));
    hud.text(place, &note, Style::NOTE.align(Align2::LEFT_TOP));
    if files.is_empty() {
        hud.plate(room);
        hud.text(room.shrink(16.0), &t!("worlds-no-files"), Style::NOTE);
    }
    let mut chosen = None;
    hud.list("import.files", room, ROW_PITCH * files.len() as f32, |hud, mut content| {
        for (index, (path, detail)) in files.iter().enumerate() {
            let (name, rect) =
                (format!("import.file.{}", index + 1), content.cut_top(ROW_HEIGHT, theme::GAP));
            let title = path.file_name().unwrap_or_default().to_string_lossy();
            if row(hud, &name, rect, theme::SLATE, &title, detail) {
                chosen = Some(path.clone());
            }
        }
    });
    let label = t!("worlds-look-again");
    let again = Button::new(icons::ARROWS_CLOCKWISE, &label);
    if hud.button("import.again", strip.cut_right(150.0, 0.0), again).tapped {
        panels.close();
        panels.open(Inbox::panel(folder));
    } else if let Some(path) = chosen {
        panels.close();
        requests.write(Request::ImportWorld(path));
    }
}
