//! The side panel for an enemy: its figures, its trait, and the towers that answer it.

use bevy::prelude::*;

use super::{Focus, LINE, SMALL, figures, frame::GAP, health::health_color, places};
use crate::{
    client::ui::{Align2, Button, Color32, Cut, Hud, Rect, Style, icons, theme, vec2},
    games::defense::sim::{Battle, Board, Enemy, EnemyKind, TowerKind, Wave},
    t,
};

const NOTE: Style = Style::NOTE.color(theme::PAPER).align(Align2::CENTER_TOP);
const MOST_ANSWERS: usize = 3;

/// Whom the card is about.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Subject {
    pub kind: EnemyKind,
    toughness: u32,
    /// The id of one that was tapped on the board.
    pub id: Option<u32>,
}

impl Subject {
    pub fn of(enemy: &Enemy) -> Self {
        Self { kind: enemy.kind, toughness: enemy.toughness, id: Some(enemy.id) }
    }

    pub fn in_wave(kind: EnemyKind, wave: &Wave) -> Self {
        Self { kind, toughness: wave.health, id: None }
    }

    /// The kind that follows it in the wave, or the wave's first.
    pub fn after(subject: Option<Self>, wave: &Wave) -> Option<Self> {
        let roster = wave.roster();
        let place = roster.iter().position(|&(kind, _)| subject == Some(Self::in_wave(kind, wave)));
        let (kind, _) = *roster.get(place.map_or(0, |place| (place + 1) % roster.len()))?;
        Some(Self::in_wave(kind, wave))
    }
}

pub(super) fn paint(
    mut hud: Hud,
    (board, battle): (Res<Board>, Res<Battle>),
    enemies: Query<&Enemy>,
    mut focus: ResMut<Focus>,
) {
    let Some(subject) = focus.subject else { return };
    let (kind, is_wide) = (subject.kind, places::is_wide(&hud.layout));
    let mut room = places::frame(&hud.layout).inside();

    let mut buttons = room.cut_bottom(theme::TARGET, GAP);
    let wave = battle.previewed().filter(|wave| subject.id.is_none() && wave.roster().len() > 1);
    if let Some(wave) = wave {
        let rect = buttons.cut_right(theme::TARGET, GAP);
        if hud.button("defense.next", rect, Button::icon(icons::CARET_RIGHT)).tapped {
            focus.subject = Subject::after(Some(subject), wave);
        }
    }
    let label = if wave.is_none() || is_wide { t!("defense-close") } else { String::new() };
    if hud.button("defense.close", buttons, Button::new(icons::X_CIRCLE, &label)).tapped {
        focus.clear();
    }

    let side = if is_wide { 52.0 } else { 40.0 };
    let mut head = room.cut_top(side, 2.0);
    hud.portrait(head.cut_left(side, 2.0), &kind.id, Color32::WHITE);
    if kind.boss {
        let badge = head.cut_bottom(side / 2.0, 0.0);
        hud.text(badge, &t!("defense-boss"), SMALL.color(theme::AMBER));
    }
    hud.text(head, &t!(&format!("defense-enemy-{}", kind.id)), Style::LABEL);

    let full = kind.health_at(subject.toughness);
    let health = subject.id.map_or(full, |id| {
        enemies.iter().find(|enemy| enemy.id == id).map_or(0, |enemy| enemy.health)
    });
    let (bar, share) = (room.cut_top(LINE, GAP), health as f32 / full as f32);
    hud.bar(bar, share, theme::shade(health_color(share), 0.3));
    hud.text_at(bar.center(), &format!("{} {health}", icons::HEART), SMALL.outlined());

    let answers = board.towers().filter(|tower| tower.good_against.contains(&kind.id));
    paint_answers(&mut hud, &mut room, kind, &answers.take(MOST_ANSWERS).collect::<Vec<_>>());
    let note = t!(&format!("defense-enemy-{}-note", kind.id));
    let height = hud.measure(&note, NOTE, room.width()).y.min(room.height() - 2.0 * LINE - GAP);
    hud.text(room.cut_top(height, GAP), &note, NOTE);
    figures::paint(&hud, room, figures::of_enemy(kind), None);
}

/// Takes the room that it needs from the bottom.
fn paint_answers(hud: &mut Hud, room: &mut Rect, kind: EnemyKind, towers: &[TowerKind]) {
    const SIDE: f32 = 33.0;
    let style = SMALL.color(theme::lighten(theme::GREEN, 0.35));
    let advice = t!(&format!("defense-enemy-{}-answer", kind.id));
    let words = hud.measure(&advice, style, room.width() - GAP).y + GAP;
    let mut plate = room.cut_bottom(words + if towers.is_empty() { 0.0 } else { SIDE + 2.0 }, 2.0);
    hud.plate(plate);
    hud.text(plate.cut_top(words, 0.0).shrink2(vec2(GAP / 2.0, 0.0)), &advice, style);
    let mut row = plate.centred(vec2(SIDE * towers.len() as f32, SIDE));
    for tower in towers {
        hud.portrait(row.cut_left(SIDE, 0.0).shrink(1.0), &tower.model(0), Color32::WHITE);
    }
}
