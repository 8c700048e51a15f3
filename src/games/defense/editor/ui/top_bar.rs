//! Along the top: undo and redo, the level's name, Test and Save, and the pages.

use bevy::prelude::*;

use super::{
    Page, SMALL,
    desk::Actions,
    frame::{GAP, across},
    places,
    widgets::Key,
};
use crate::{
    client::ui::{Button, Cut, Hud, Rect, icons, theme, vec2},
    games::defense::editor::sim::{Command, Draft},
};

const WIDEST_NAME: f32 = 260.0;

pub(super) fn paint(mut hud: Hud, draft: Res<Draft>, mut actions: Actions) {
    let mut bar = places::frame(&hud.layout, actions.desk.page).bar;
    let width = (bar.width() / 11.0).clamp(theme::TARGET + 2.0, 68.0);
    for (name, icon, is_ready, command) in [
        ("undo", icons::ARROW_U_UP_LEFT, draft.can_undo(), Command::Undo),
        ("redo", icons::ARROW_U_UP_RIGHT, draft.can_redo(), Command::Redo),
    ] {
        if (Key { is_ready, ..Key::new(name, icon) }).tapped(&mut hud, bar.cut_left(width, GAP)) {
            actions.send(command);
        }
    }

    let tabs = bar.cut_right(4.0 * (width + 2.0 + GAP) - GAP, 2.0 * GAP);
    hud.plate(tabs);
    for (page, rect) in Page::ALL.into_iter().zip(across(tabs, Page::ALL.len())) {
        let key = match page {
            Page::Paint => Key::new("paint", icons::PAINT_BRUSH),
            Page::Board => Key::new("board", icons::MAP_TRIFOLD),
            Page::Rules => Key::new("rules", icons::COINS),
            Page::Waves => Key::new("waves", icons::SKULL),
        };
        if key.tapped_as_tab(&mut hud, rect, actions.desk.page == page) {
            actions.desk.page = page;
        }
    }

    let is_ready = draft.shortest_route().is_ok();
    let test = Key { is_ready, color: theme::GREEN, ..Key::new("test", icons::PLAY) };
    if test.tapped(&mut hud, bar.cut_right(width, GAP)) {
        actions.test();
    }
    let color = if draft.is_unsaved() { theme::AMBER } else { theme::SLATE };
    let save = Key { is_ready, color, ..Key::new("save", icons::FLOPPY_DISK) };
    if save.tapped(&mut hud, bar.cut_right(width, GAP)) {
        actions.save();
    }
    if paint_name(&mut hud, bar.cut_right(bar.width().min(WIDEST_NAME), 0.0), &draft) {
        actions.ask_name();
    }
}

/// Returns whether it was tapped.
fn paint_name(hud: &mut Hud, rect: Rect, draft: &Draft) -> bool {
    hud.plate(rect);
    let mut room = rect.shrink2(vec2(5.0, 2.0));
    if room.width() > 120.0 {
        let pencil = room.cut_right(22.0, 0.0).center();
        hud.text_at(pencil, icons::PENCIL_SIMPLE, SMALL.size(16.0).color(theme::MUTED));
    }
    hud.text(room, &draft.file().name, if room.width() > 120.0 { SMALL.size(16.0) } else { SMALL });
    hud.press("editor.name", rect, Button::icon("")).tapped
}
