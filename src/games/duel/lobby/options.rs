//! The options of a match, as steppers.

use super::desk::Desk;
use crate::{
    client::ui::{Button, Cut, Hud, Rect, Style, icons, theme, vec2},
    games::duel::sim::{Options, lineup::Dial},
    t,
};

const IN_A_ROW: usize = 3;
const LABEL_HEIGHT: f32 = 22.0;

pub(super) fn paint(hud: &mut Hud, room: Rect, reset: Rect, desk: &mut Desk) {
    let label = t!("duel-lobby-reset");
    let button = Button::new(icons::ARROW_COUNTER_CLOCKWISE, &label)
        .enabled(desk.lineup().options != Options::default());
    if hud.button("lobby.reset", reset, button).tapped {
        desk.change(|lineup| lineup.options = Options::default());
    }
    let rows = room.rows(Options::DIALS.len().div_ceil(IN_A_ROW));
    let places = rows.into_iter().flat_map(|row| row.columns(IN_A_ROW));
    for (dial, rect) in Options::DIALS.iter().zip(places) {
        paint_stepper(hud, rect, dial, desk);
    }
}

fn paint_stepper(hud: &mut Hud, rect: Rect, dial: &Dial, desk: &mut Desk) {
    let read = |mut options: Options| *(dial.value)(&mut options);
    let (value, name) = (read(desk.lineup().options), dial.name.replace('_', "-"));
    hud.plate(rect);
    let margin = ((rect.height() - LABEL_HEIGHT - theme::TARGET) / 3.0).clamp(0.0, 8.0);
    let mut room = rect.shrink2(vec2(margin.max(4.0), margin));
    let label = t!(&format!("duel-option-{name}"));
    hud.text(room.cut_top(LABEL_HEIGHT, 0.0), &label, Style::BODY.color(theme::MUTED));

    let side = room.height().min(room.width() / 4.0).max(theme::TARGET);
    let mut row = room.centred(vec2(room.width(), side));
    let ends = [
        ("less", "–", row.cut_left(side, 0.0), value.saturating_sub(dial.step)),
        ("more", "+", row.cut_right(side, 0.0), value + dial.step),
    ];
    for (end, sign, rect, next) in ends {
        let next = next.clamp(*dial.range.start(), *dial.range.end());
        let button = Button::icon(sign).enabled(next != value);
        if hud.button(&format!("lobby.{name}.{end}"), rect, button).tapped {
            desk.change(|lineup| *(dial.value)(&mut lineup.options) = next);
        }
    }
    let color = if value == read(Options::default()) { theme::PAPER } else { theme::AMBER };
    let written = t!(&format!("duel-option-{name}-value"), value = value);
    hud.text(row.shrink2(vec2(2.0, 10.0)), &written, Style::HEADING.size(20.0).color(color));
}
