//! The frame rate and the budget, when the settings ask for them.

use bevy::prelude::*;

use crate::{
    base::{session::Session, settings::Settings},
    client::{
        display::{Load, Pace},
        ui::{Align2, Cut, Hud, Style, icons, theme, vec2},
    },
    t,
};

const LINE_HEIGHT: f32 = 18.0;

pub(super) fn paint(
    hud: Hud,
    settings: Res<Settings>,
    (load, pace): (Res<Load>, Res<Pace>),
    _in_play: If<Res<Session>>,
) {
    if !settings.show_overlay {
        return;
    }
    let against =
        |key: &str, used: usize, most: usize| (t!(key, used = used, most = most), used > most);
    let lines = [
        (t!("overlay-frames", current = pace.current.round(), mean = pace.mean().round()), false),
        against("overlay-draw-calls", load.draw_calls, Load::MOST_DRAW_CALLS),
        against("overlay-triangles", load.triangles.div_ceil(1000), Load::MOST_TRIANGLES / 1000),
        match load.megabytes {
            Some(used) => against("overlay-memory", used, Load::MOST_MEGABYTES),
            None => (t!("overlay-resident", used = load.resident), false),
        },
    ];
    let size = vec2(190.0, LINE_HEIGHT * lines.len() as f32 + 12.0);
    let rect = hud.layout.anchor(Align2::LEFT_TOP, vec2(0.0, theme::TARGET + theme::GAP), size);
    hud.plate(rect);
    let mut room = rect.shrink2(vec2(10.0, 6.0));
    for (line, is_over) in lines {
        let (line, color) = if is_over {
            (format!("{} {line}", icons::WARNING), theme::CORAL)
        } else {
            (line, theme::PAPER)
        };
        hud.text(room.cut_top(LINE_HEIGHT, 0.0), &line, Style::NOTE.color(color).left());
    }
}
