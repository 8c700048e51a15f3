//! How long the route is, or why there is none, and the signs on the caves.

use bevy::prelude::*;

use super::{Desk, Page, SMALL, palette, places};
use crate::{
    client::{
        camera::Eye,
        ui::{Align2, Hud, Style, icons, theme, vec2},
    },
    games::defense::editor::sim::Draft,
    t,
};

pub(super) fn paint(hud: Hud, (draft, desk, eye): (Res<Draft>, Res<Desk>, Res<Eye>)) {
    if desk.page == Page::Waves {
        return;
    }
    for at in draft.stranded().filter_map(|cave| eye.project(cave.centre().with_y(0.9))) {
        let at = at - vec2(0.0, 4.0 * hud.pulse());
        hud.text_at(at, icons::WARNING, Style::HEADING.size(26.0).color(theme::AMBER).outlined());
    }
    // Groups name a cave by its number.
    let caves = &draft.board().spawns;
    for (cave, number) in caves.iter().zip(1_usize..).filter(|_| caves.len() > 1) {
        if let Some(at) = eye.project(cave.centre() + Vec3::Z * 0.3) {
            let at = at + vec2(0.0, 8.0);
            hud.painter().circle_filled(at, 9.0, theme::INK);
            hud.text_at(at, &number.to_string(), SMALL);
        }
    }
    let (text, style) = match draft.shortest_route() {
        Err(refusal) => {
            (format!("{} {}", icons::WARNING, refusal.reason()), SMALL.color(theme::AMBER))
        }
        Ok(steps) if desk.page == Page::Paint => {
            let note = t!(&format!("defense-editor-brush-{}-note", palette::word(desk.brush)));
            (t!("defense-editor-route-and-note", steps = steps, note = note), SMALL)
        }
        Ok(steps) => (t!("defense-editor-route", steps = steps), SMALL),
    };
    let room = places::status(&hud.layout, desk.page);
    let size = hud.measure(&text, style, room.width() - 20.0) + vec2(20.0, 6.0);
    let plate = Align2::CENTER_BOTTOM.anchor_size(room.center_bottom(), size);
    hud.plate(plate);
    hud.text(plate.shrink2(vec2(8.0, 0.0)), &text, style);
}
