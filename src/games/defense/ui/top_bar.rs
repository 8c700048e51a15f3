//! Along the top: lives and gold, the next wave and its button, pause and speed.

use bevy::prelude::*;

use super::{Focus, Frame, SMALL};
use crate::{
    base::clock::Clock,
    client::ui::{Button, Color32, Cut, Hud, Rect, Style, egui, icons, theme, vec2},
    games::defense::sim::{Battle, Board, Command, ticks},
    t,
};

pub(super) const SPEEDS: [u32; 4] = [1, 2, 4, 8];
/// The width of one kind of enemy with its count.
const ENTRY_WIDTH: f32 = 44.0;

pub(super) fn paint_score(mut hud: Hud, battle: Res<Battle>) {
    let frame = Frame::new(&hud.layout);
    let gold = hud.ease("defense.gold", battle.gold as f32).round();
    let hurt = (hud.ease("defense.lives", battle.lives as f32) - battle.lives as f32).min(1.0);
    hud.chip(
        frame.lives.expand(3.0 * hurt),
        icons::HEART,
        theme::lighten(theme::CORAL, hurt),
        &battle.lives.to_string(),
    );
    hud.chip(frame.gold, icons::COIN, theme::AMBER, &gold.to_string());
}

pub(super) fn paint_waves(
    mut hud: Hud,
    (board, battle): (Res<Board>, Res<Battle>),
    mut focus: ResMut<Focus>,
    mut commands: MessageWriter<Command>,
) {
    let frame = Frame::new(&hud.layout);
    hud.plate(frame.waves);
    let mut room = frame.waves.shrink2(vec2(6.0, 2.0));
    let (wave, waves) = (battle.wave, board.level.waves.len());
    let title = if battle.has_started() {
        t!("defense-wave-then", wave = wave, waves = waves)
    } else {
        t!("defense-first-of", waves = waves)
    };
    match battle.next.as_ref() {
        Some(next) => {
            hud.text(room.cut_top(17.0, 0.0), &title, Style::NOTE);
            let roster = next.roster();
            let count = roster.len().min((room.width() / (ENTRY_WIDTH - 2.0)) as usize);
            let mut row = room.centred(vec2(count as f32 * ENTRY_WIDTH, room.height()));
            for (kind, count) in roster.into_iter().take(count) {
                let mut entry = row.cut_left(ENTRY_WIDTH, 0.0);
                hud.portrait(entry.cut_left(26.0, 0.0), &kind.id, Color32::WHITE);
                hud.text_at(entry.left_center(), &count.to_string(), SMALL.left());
            }
            if hud.press("defense.preview", frame.waves, Button::icon("").key(KeyCode::KeyI)).tapped
            {
                let shows_wave = !focus.shows_wave;
                focus.clear();
                focus.shows_wave = shows_wave;
            }
        }
        None => {
            focus.shows_wave = false;
            hud.text(room.cut_top(20.0, 0.0), &t!("defense-last-wave"), SMALL.color(theme::AMBER));
            hud.text(room, &t!("defense-on-board", count = battle.enemies), Style::NOTE);
        }
    }

    let bonus = battle.early_bonus(&board);
    let (icon, label, color) = match bonus {
        _ if !battle.has_started() => {
            (icons::PLAY, t!("defense-start"), theme::lighten(theme::GREEN, 0.08 * hud.pulse()))
        }
        Ok(gold) => (icons::MEGAPHONE, t!("defense-gain", gold = gold), theme::AMBER),
        Err(_) => (icons::MEGAPHONE, t!("defense-call"), theme::AMBER),
    };
    let press = hud.button(
        "defense.call",
        frame.call,
        Button::new(icon, &label).color(color).key(KeyCode::Space).enabled(bonus.is_ok()),
    );
    if press.tapped || press.refused {
        commands.write(Command::CallWave);
    }
    if let Some(left) = battle.countdown {
        let fuse = Rect::from_min_size(
            frame.call.left_bottom() + vec2(10.0, -11.0),
            vec2(frame.call.width() - 20.0, 3.0),
        );
        hud.bar(fuse, left as f32 / ticks(board.catalog.rules.rest) as f32, theme::PAPER);
    }
}

pub(super) fn paint_speed(mut hud: Hud, mut clock: ResMut<Clock>, mut focus: ResMut<Focus>) {
    let frame = Frame::new(&hud.layout);
    let mut is_paused = clock.speed == 0;
    if is_paused {
        let edge = egui::Stroke::new(3.0, theme::SKY.gamma_multiply(0.6 + 0.4 * hud.pulse()));
        hud.painter().rect_stroke(hud.layout.screen, 0.0, edge, egui::StrokeKind::Inside);
        let foot = frame.board.center_bottom() - vec2(0.0, 6.0);
        hud.text_at(foot, &t!("defense-stopped"), Style::LABEL.outlined());
    }
    // The shell's own button already shows the usual sign for a pause.
    let hold = if is_paused {
        Button::icon(icons::PLAY).color(theme::SKY).selected(true)
    } else {
        Button::icon(icons::HOURGLASS_MEDIUM)
    };
    is_paused ^= hud.button("defense.hold", frame.hold, hold.key(KeyCode::KeyP)).tapped;
    let label = t!("defense-speed", speed = focus.speed);
    let color = if focus.speed > 1 { theme::PURPLE } else { theme::SLATE };
    if hud
        .button(
            "defense.speed",
            frame.speed,
            Button::new("", &label).color(color).key(KeyCode::KeyF),
        )
        .tapped
    {
        focus.speed = SPEEDS.into_iter().find(|&speed| speed > focus.speed).unwrap_or(SPEEDS[0]);
    }
    clock.speed = if is_paused { 0 } else { focus.speed };
}
