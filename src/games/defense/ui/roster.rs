//! The side panel's account of the enemies in the next wave.

use bevy::prelude::*;

use super::{Focus, Frame, LINE, SMALL, frame::GAP};
use crate::{
    client::ui::{Align2, Button, Color32, Cut, Hud, Rect, Style, icons, theme},
    games::defense::sim::{Battle, Board, Wave},
    t,
};

pub(super) fn paint(
    mut hud: Hud,
    (board, battle): (Res<Board>, Res<Battle>),
    mut focus: ResMut<Focus>,
) {
    let Some(wave) = battle.next_wave(&board).filter(|_| focus.shows_wave) else { return };
    let mut room = Frame::new(&hud.layout).inside();
    let label = t!("defense-close");
    if hud
        .button("defense.close", room.cut_bottom(theme::TARGET, GAP), Button::new(icons::X, &label))
        .tapped
    {
        focus.clear();
    }
    list_enemies(&mut hud, room, wave);
}

/// A card for each kind of enemy, with as much about it as there is room for.
pub(super) fn list_enemies(hud: &mut Hud, mut room: Rect, wave: &Wave) {
    hud.text(room.cut_top(22.0, 0.0), &t!("defense-coming"), SMALL.color(theme::AMBER));
    let roster = wave.roster();
    let height = (room.height() / roster.len() as f32).clamp(36.0, 80.0);
    for (kind, _) in roster.into_iter().take(((room.height() + 1.0) / height) as usize) {
        let mut card = room.cut_top(height, 0.0);
        let mut head = card.cut_top(36.0, 0.0);
        hud.portrait(head.cut_left(36.0, GAP), &kind.id, Color32::WHITE);
        hud.text(head.cut_top(LINE, 0.0), &t!(&format!("defense-enemy-{}", kind.id)), SMALL.left());
        hud.text(
            head,
            &format!("{} {}", icons::HEART, kind.health_at(wave.health)),
            Style::NOTE.color(theme::PAPER).left(),
        );
        let (note, style) =
            (t!(&format!("defense-enemy-{}-note", kind.id)), Style::NOTE.align(Align2::LEFT_TOP));
        if hud.measure(&note, style, card.width()).y <= card.height() {
            hud.text(card, &note, style);
        }
    }
}
