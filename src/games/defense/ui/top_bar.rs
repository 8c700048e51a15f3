//! Along the top: lives and gold, the next wave and its button, pause and speed.

use bevy::prelude::*;

use super::{Focus, SMALL, enemy_card::Subject, places::TopBar};
use crate::{
    base::clock::Clock,
    client::ui::{Button, Color32, Cut, Hud, Rect, Style, egui, icons, theme, vec2},
    games::defense::sim::{Battle, Board, Command, ticks},
    t,
};

pub(super) const SPEEDS: [u32; 4] = [1, 2, 4, 8];
const PORTRAIT_WIDTH: f32 = 26.0;
/// The least width of one kind of enemy with its count.
const ENTRY_WIDTH: f32 = 44.0;

/// In the four signs that a chip has room for.
fn in_short(amount: u32) -> String {
    match amount {
        ..10_000 => amount.to_string(),
        10_000..1_000_000 => t!("number-thousands", thousands = amount / 1000),
        _ => t!("defense-millions", count = amount / 1_000_000),
    }
}

pub(super) fn paint_score(mut hud: Hud, battle: Res<Battle>) {
    let bar = TopBar::new(&hud.layout);
    let gold = hud.ease("defense.gold", battle.gold as f32).round();
    let hurt = (hud.ease("defense.lives", battle.lives as f32) - battle.lives as f32).min(1.0);
    hud.chip(
        bar.lives.expand(3.0 * hurt),
        icons::HEART,
        theme::lighten(theme::CORAL, hurt),
        &battle.lives.to_string(),
    );
    hud.chip(bar.gold, icons::COINS, theme::AMBER, &in_short(gold as u32));
}

/// The number of the wave, and the enemies of the next. A tap on one of them opens its card.
pub(super) fn paint_waves(
    mut hud: Hud,
    (board, battle): (Res<Board>, Res<Battle>),
    mut focus: ResMut<Focus>,
) {
    let Some(wave) = battle.previewed() else { return };
    let plate = TopBar::new(&hud.layout).waves;
    hud.plate(plate);
    let mut room = plate.shrink2(vec2(6.0, 2.0));
    let number = battle.wave.max(1);
    let count = match board.wave_count() {
        Some(waves) => t!("defense-wave-count", wave = number, waves = waves),
        None => t!("defense-wave", wave = number),
    };
    let (title, color) = match (battle.has_started(), &battle.next) {
        (false, _) => (count, theme::MUTED),
        (true, Some(_)) => (t!("defense-wave-then", count = count), theme::MUTED),
        (true, None) => (t!("defense-last-wave"), theme::AMBER),
    };
    hud.text(room.cut_top(17.0, 0.0), &title, Style::NOTE.color(color));

    let press = hud.press("defense.preview", plate, Button::icon("").key(KeyCode::KeyI));
    let finger = hud.touches.on("defense.preview").map(|finger| finger.position.x);
    let mut tapped = Subject::after(focus.subject, wave);
    // A boss must not be among those that there is no room for.
    let mut roster = wave.roster();
    roster.sort_by_key(|(kind, _)| !kind.boss);
    let most = roster.iter().map(|&(_, count)| count).max().unwrap_or_default();
    let digits = hud.measure(&most.to_string(), SMALL, f32::INFINITY).x;
    let width = ENTRY_WIDTH.max(PORTRAIT_WIDTH + digits);
    let shown = roster.len().min((room.width() / (width - 2.0)) as usize);
    if shown < roster.len() {
        hud.text_at(plate.right_top() + vec2(-12.0, 10.0), icons::DOTS_THREE_OUTLINE, Style::NOTE);
    }
    let mut row = room.centred(vec2(shown as f32 * width, room.height()));
    for (index, (kind, count)) in roster.into_iter().take(shown).enumerate() {
        let mut entry = row.cut_left(width, 0.0);
        if finger.is_some_and(|x| index == 0 || x >= entry.left()) {
            tapped = Some(Subject::in_wave(kind, wave));
        }
        hud.portrait(entry.cut_left(PORTRAIT_WIDTH, 0.0), &kind.id, Color32::WHITE);
        hud.text_at(entry.left_center(), &count.to_string(), SMALL.left());
    }
    if press.tapped {
        let subject = tapped.filter(|&subject| focus.subject != Some(subject));
        focus.explain(subject);
    }
}

pub(super) fn paint_call(
    mut hud: Hud,
    (board, battle): (Res<Board>, Res<Battle>),
    mut commands: MessageWriter<Command>,
) {
    let bar = TopBar::new(&hud.layout);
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
        bar.call,
        Button::new(icon, &label).color(color).key(KeyCode::Space).enabled(bonus.is_ok()),
    );
    if press.tapped || press.refused {
        commands.write(Command::CallWave);
    }
    if let Some(left) = battle.countdown {
        let fuse = Rect::from_min_size(
            bar.call.left_bottom() + vec2(10.0, -11.0),
            vec2(bar.call.width() - 20.0, 3.0),
        );
        hud.bar(fuse, left as f32 / ticks(board.catalog.rules.rest) as f32, theme::PAPER);
    }
}

pub(super) fn paint_speed(mut hud: Hud, mut clock: ResMut<Clock>, mut focus: ResMut<Focus>) {
    let bar = TopBar::new(&hud.layout);
    let mut is_paused = clock.speed == 0;
    if is_paused {
        let edge = egui::Stroke::new(3.0, theme::SKY.gamma_multiply(0.6 + 0.4 * hud.pulse()));
        hud.painter().rect_stroke(hud.layout.screen, 0.0, edge, egui::StrokeKind::Inside);
    }
    // The shell's own button already shows the usual sign for a pause.
    let hold = if is_paused {
        Button::icon(icons::PLAY).color(theme::SKY).selected(true)
    } else {
        Button::icon(icons::HOURGLASS_MEDIUM)
    };
    is_paused ^= hud.button("defense.hold", bar.hold, hold.key(KeyCode::KeyP)).tapped;
    let label = t!("defense-speed", speed = focus.speed);
    let color = if focus.speed > 1 { theme::PURPLE } else { theme::SLATE };
    if hud
        .button("defense.speed", bar.speed, Button::new("", &label).color(color).key(KeyCode::KeyF))
        .tapped
    {
        focus.speed = SPEEDS.into_iter().find(|&speed| speed > focus.speed).unwrap_or(SPEEDS[0]);
    }
    clock.speed = if is_paused { 0 } else { focus.speed };
}
