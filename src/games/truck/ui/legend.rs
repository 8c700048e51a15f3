//! What the marks on the whole map stand for.

use bevy::prelude::*;

use super::chart;
use crate::{
    client::ui::{Color32, Cut, Hud, Pos2, Rect, Style, theme, vec2},
    games::truck::sim::ServiceKind,
    t,
};

const PITCH: f32 = 21.0;

/// Hangs from the top of `room`. `firm` is the colour of any rival.
pub(super) fn paint(hud: &Hud, room: Rect, firm: Color32) {
    let painter = hud.painter();
    let service = |kind, at| {
        let (icon, color) = chart::service(kind);
        hud.text_at(at, icon, Style::LABEL.color(color));
    };
    let lines: [(&str, &dyn Fn(Pos2)); 7] = [
        ("truck-legend-you", &|at| {
            _ = painter.add(chart::needle(at, Vec2::NEG_Y, 8.0, theme::CORAL))
        }),
        ("truck-legend-rival", &|at| _ = painter.add(chart::vehicle(at, firm, true))),
        ("truck-legend-truck", &|at| _ = painter.add(chart::vehicle(at, firm, false))),
        ("truck-legend-town", &|at| _ = painter.add(chart::town(at))),
        ("truck-legend-station", &|at| service(ServiceKind::Fuel, at)),
        ("truck-legend-shop", &|at| service(ServiceKind::Repair, at)),
        ("truck-legend-closed", &|at| chart::no_entry(painter, at)),
    ];
    let plate = Rect::from_min_size(room.min, vec2(room.width(), lines.len() as f32 * PITCH + 8.0));
    hud.plate(plate);
    let mut room = plate.shrink(4.0);
    for (words, paint_mark) in lines {
        let mut line = room.cut_top(PITCH, 0.0);
        paint_mark(line.cut_left(24.0, 2.0).center());
        hud.text(line, &t!(words), Style::NOTE.color(theme::PAPER).left());
    }
}
