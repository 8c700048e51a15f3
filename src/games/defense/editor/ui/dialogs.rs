//! What is asked over the whole screen: a name, a number, an enemy, or leave to replace a file.

use bevy::prelude::*;

use super::{
    desk::{self, Actions, Dialog},
    frame::{GAP, grid},
};
use crate::{
    client::ui::{Button, Cut, Entry, Hud, Style, icons, theme, vec2},
    games::defense::editor::sim::{Draft, Edit, check_name},
    t,
};

const ENEMIES_IN_A_ROW: usize = 6;

pub(super) fn paint(mut hud: Hud, draft: Res<Draft>, mut actions: Actions) {
    let Some(dialog) = actions.desk.dialog.take() else { return };
    actions.desk.dialog = match dialog {
        Dialog::Name(mut keypad) => match hud.keypad(&mut keypad) {
            None => Some(Dialog::Name(keypad)),
            Some(Entry::Cancelled) => None,
            Some(Entry::Done(name)) => match check_name(&name) {
                Err(refusal) if name != draft.file().name => {
                    keypad.complain(refusal.reason());
                    Some(Dialog::Name(keypad))
                }
                _ => {
                    actions.save_as(name, false);
                    None
                }
            },
        },
        Dialog::Number(figure, mut keypad) => match hud.keypad(&mut keypad) {
            None => Some(Dialog::Number(figure, keypad)),
            Some(Entry::Cancelled) => None,
            Some(Entry::Done(text)) => match figure.read(&text, draft.level()) {
                Err(refusal) => {
                    keypad.complain(refusal.reason());
                    Some(Dialog::Number(figure, keypad))
                }
                Ok(value) => {
                    actions.edit(Edit::Set(figure, value));
                    None
                }
            },
        },
        Dialog::Replace { name, question } => {
            ask_to_replace(&mut hud, &mut actions, name, question)
        }
        Dialog::Enemy(group) => choose_enemy(&mut hud, &mut actions, &draft, group),
    };
}

/// This and the next return the dialog that is open afterwards.
fn ask_to_replace(
    hud: &mut Hud,
    actions: &mut Actions,
    name: String,
    question: String,
) -> Option<Dialog> {
    let buttons = hud.message("editor.dialog", &question).columns(2);
    let (rename, replace) = (t!("defense-editor-rename"), t!("defense-editor-replace"));
    if hud.button("editor.rename", buttons[0], Button::new(icons::PENCIL_SIMPLE, &rename)).tapped {
        return Some(Dialog::Name(desk::keypad(&name)));
    }
    let replace = Button::new(icons::FLOPPY_DISK, &replace).color(theme::CORAL);
    if hud.button("editor.replace", buttons[1], replace).tapped {
        actions.save_as(name, true);
        return None;
    }
    Some(Dialog::Replace { name, question })
}

fn choose_enemy(
    hud: &mut Hud,
    actions: &mut Actions,
    draft: &Draft,
    group: Option<usize>,
) -> Option<Dialog> {
    let (wave, enemies) = (actions.desk.wave, || draft.board().catalog.enemies());
    let rows = enemies().count().div_ceil(ENEMIES_IN_A_ROW);
    let mut room = hud.dialog("editor.dialog", vec2(492.0, 72.0 + 86.0 * rows as f32));
    let mut top = room.cut_top(theme::TARGET, GAP);
    let close = top.cut_right(theme::TARGET, GAP);
    let title = t!("defense-editor-which-enemy", wave = wave + 1);
    hud.text(top.shrink2(vec2(4.0, 0.0)), &title, Style::HEADING.left());
    let mut is_done = hud.button("editor.close", close, Button::icon(icons::X_CIRCLE)).tapped;
    let now = group.and_then(|group| draft.level().waves[wave].groups.get(group));
    for (enemy, rect) in enemies().zip(grid(room, ENEMIES_IN_A_ROW, rows)) {
        let label = t!(&format!("defense-enemy-{}", enemy.id));
        let is_chosen = now.is_some_and(|group| group.enemy == enemy);
        let button = Button::portrait(&enemy.id, &label).chosen(is_chosen);
        if hud.button(&format!("editor.enemy.{}", enemy.id), rect, button).tapped {
            actions.edit(match group {
                Some(group) => Edit::Enemy { wave, group, enemy },
                None => Edit::AddGroup { wave, enemy },
            });
            is_done = true;
        }
    }
    (!is_done).then_some(Dialog::Enemy(group))
}
