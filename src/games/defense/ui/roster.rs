//! The side panel's list of the enemies in a wave.

use super::{LINE, SMALL, enemy_card::Subject};
use crate::{
    client::ui::{Button, Color32, Cut, Hud, Rect, Style, icons, theme, vec2},
    games::defense::sim::Wave,
    t,
};

const HEADING: f32 = 20.0;
const PITCH: f32 = theme::TARGET + 2.0;

fn rows(room: Rect, wave: &Wave) -> usize {
    wave.roster().len().min(((room.height() - HEADING + 2.0) / PITCH) as usize)
}

/// How much of `room` the list takes.
pub(super) fn height(room: Rect, wave: &Wave) -> f32 {
    match rows(room, wave) {
        0 => 0.0,
        rows => HEADING + rows as f32 * PITCH - 2.0,
    }
}

/// A row for each kind of enemy that there is room for. Returns the one that was tapped.
pub(super) fn list(hud: &mut Hud, mut room: Rect, heading: &str, wave: &Wave) -> Option<Subject> {
    let rows = rows(room, wave);
    if rows == 0 {
        return None;
    }
    hud.text(room.cut_top(HEADING, 0.0), heading, SMALL.color(theme::AMBER));
    let mut tapped = None;
    for (kind, count) in wave.roster().into_iter().take(rows) {
        let plate = room.cut_top(theme::TARGET, 2.0);
        hud.plate(plate);
        if hud.press(&format!("defense.enemy.{}", kind.id), plate, Button::icon("")).tapped {
            tapped = Some(Subject::in_wave(kind, wave));
        }
        let mut row = plate.shrink2(vec2(4.0, 6.0));
        hud.portrait(row.cut_left(row.height(), 3.0), &kind.id, Color32::WHITE);
        if row.width() > 100.0 {
            hud.text(row.cut_right(22.0, 0.0), icons::INFO, Style::LABEL.color(theme::MUTED));
        }
        hud.text(row.cut_top(LINE, 0.0), &t!(&format!("defense-enemy-{}", kind.id)), SMALL.left());
        hud.text(row, &t!("defense-times", count = count), Style::NOTE.left());
    }
    tapped
}
