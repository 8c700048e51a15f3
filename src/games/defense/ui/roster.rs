//! The side panel's account of the enemies in a wave.

use bevy::prelude::*;

use super::{Focus, Frame, LINE, SMALL, frame::GAP};
use crate::{
    client::ui::{Align2, Button, Color32, Cut, Hud, Rect, Style, icons, theme, vec2},
    games::defense::sim::{Battle, EnemyKind, Wave},
    t,
};

pub(super) fn paint(mut hud: Hud, battle: Res<Battle>, mut focus: ResMut<Focus>) {
    let Some(wave) = battle.next.as_ref().filter(|_| focus.shows_wave) else { return };
    let mut room = Frame::new(&hud.layout).inside();
    let label = t!("defense-close");
    if hud
        .button("defense.close", room.cut_bottom(theme::TARGET, GAP), Button::new(icons::X, &label))
        .tapped
    {
        focus.clear();
    }
    list_enemies(&mut hud, room, &t!("defense-coming"), wave);
}

/// A card for each kind of enemy. The cards have their notes if there is room for them all.
pub(super) fn list_enemies(hud: &mut Hud, mut room: Rect, heading: &str, wave: &Wave) {
    const HEAD: f32 = 36.0;
    const MARGIN: f32 = 5.0;
    const NOTE: Style = Style::NOTE.align(Align2::LEFT_TOP);
    hud.text(room.cut_top(20.0, 0.0), heading, SMALL.color(theme::AMBER));
    let card = |(kind, _): (EnemyKind, u32)| {
        let note = t!(&format!("defense-enemy-{}-note", kind.id));
        (kind, hud.measure(&note, NOTE, room.width() - 2.0 * MARGIN).y + 2.0, note)
    };
    let cards: Vec<_> = wave.roster().into_iter().map(card).collect();
    let needed: f32 = cards.iter().map(|(_, height, _)| HEAD + height + 2.0).sum();
    let has_notes = needed <= room.height() + 2.0;
    for (kind, note_height, note) in cards {
        if room.height() < HEAD {
            break;
        }
        let plate = room.cut_top(HEAD + if has_notes { note_height } else { 0.0 }, 2.0);
        hud.plate(plate);
        let mut card = plate.shrink2(vec2(MARGIN, 0.0));
        let mut head = card.cut_top(HEAD, 0.0);
        hud.portrait(
            head.cut_left(HEAD - 4.0, 3.0).shrink2(vec2(0.0, 2.0)),
            &kind.id,
            Color32::WHITE,
        );
        hud.text(head.cut_top(LINE, 0.0), &t!(&format!("defense-enemy-{}", kind.id)), SMALL.left());
        let health = format!("{} {}", icons::HEART, kind.health_at(wave.health));
        hud.text(head, &health, Style::NOTE.color(theme::PAPER).left());
        if has_notes {
            hud.text(card, &note, NOTE);
        }
    }
}
