//! The prompts that teach a game during play, one at a time.

use bevy::prelude::*;

use super::{Records, in_play::InPlay};
use crate::{
    base::clock::Clock,
    client::{
        play::{Busy, Learnt, PROMPT, Syllabus},
        ui::{Align2, Button, Cut, Hud, Style, egui, icons, theme, vec2},
    },
    t,
};

const TEXT_WIDTH: f32 = 300.0;

pub(super) fn learn(
    mut learnt: MessageReader<Learnt>,
    play: Res<InPlay>,
    mut records: ResMut<Records>,
) {
    for Learnt(key) in learnt.read().filter(|_| !play.by_bot()) {
        if !records.progress(play.card.game).lessons.contains(*key) {
            records.change_progress(play.card.game, |progress| {
                progress.lessons.extend([(*key).to_owned()])
            });
        }
    }
}

pub(super) fn paint(
    mut hud: Hud,
    play: Res<InPlay>,
    (busy, clock): (Res<Busy>, Res<Clock>),
    syllabus: Option<Res<Syllabus>>,
    mut records: ResMut<Records>,
) {
    if (play.slot.is_none() && !play.is_remote()) || busy.0 || clock.held {
        return;
    }
    let known = &records.progress(play.card.game).lessons;
    let lessons = syllabus.map_or(play.card.lessons, |syllabus| syllabus.0);
    let Some(&key) = lessons.iter().find(|key| !known.contains(**key)) else { return };
    let text = t!(key, device = if hud.is_touch() { "touch" } else { "desktop" });
    let style = Style::LABEL.size(theme::SMALLEST_TEXT).color(theme::INK).left();
    let strip = play.card.prompt_room.map(|room| room(&hud.layout));
    let words = hud.measure(&text, style, strip.map_or(TEXT_WIDTH, |strip| strip.width()));
    let size = vec2(words.x + 36.0 + theme::TARGET + 4.0, (words.y + 10.0).max(theme::TARGET));
    let slide = 12.0 * (1.0 - hud.appear(key));
    let mut rect = match strip {
        Some(strip) => strip.centred(size.min(strip.size())),
        None => hud.layout.anchor(Align2::CENTER_TOP, vec2(0.0, theme::TARGET + 4.0 - slide), size),
    };
    // Only its button takes a finger: the prompt may lie over the very thing that it points to.
    hud.painter().rect(
        rect,
        theme::ROUNDING,
        theme::PAPER.gamma_multiply(0.94),
        egui::Stroke::new(2.0, theme::AMBER),
        egui::StrokeKind::Outside,
    );
    hud.text_at(
        rect.cut_left(36.0, 0.0).center(),
        icons::LIGHTBULB,
        Style::HEADING.size(rect.height().min(26.0) - 4.0).color(theme::shade(theme::AMBER, 0.15)),
    );
    let skip = rect.cut_right(theme::TARGET, 0.0);
    hud.text(rect, &text, style);
    hud.announce(PROMPT);
    let link = theme::shade(theme::SKY, 0.45);
    let (label, button) = match hud.touches.is_captured() {
        true => (t!("lessons-skip-by-key"), Button::icon("").key(KeyCode::KeyX)),
        false => (t!("lessons-skip"), Button::icon("")),
    };
    hud.text(skip, &label, style.color(link).align(Align2::CENTER_CENTER));
    let target = skip.with_max_y(skip.bottom().max(skip.top() + theme::TARGET));
    if hud.press("lessons.skip", target, button).tapped {
        records.change_progress(play.card.game, |progress| {
            progress.lessons.extend(play.card.lessons.iter().map(|&key| key.to_owned()))
        });
    }
}
