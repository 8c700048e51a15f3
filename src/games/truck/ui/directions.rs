//! The plate under the buttons, which says where to turn, or whose depot this is.

use bevy::prelude::*;

use super::distance_text;
use crate::{
    base::clock::TICKS_PER_SECOND,
    client::ui::{Align2, Cut, Hud, Style, icons, theme, vec2},
    games::truck::sim::{Career, Level, Player, Route, Turn},
    t,
};

/// Further from a fork than this, the arrow only says to follow the road.
const WARNING_METRES: f32 = 260.0;
const HURRY_SECONDS: u32 = 60;

pub(super) fn paint(
    hud: Hud,
    (career, level): (Res<Career>, Res<Level>),
    player: Single<(&Route, &Transform), With<Player>>,
) {
    let (route, place) = *player;
    let town = &level.towns[route.town].name;
    let corner = vec2(0.0, theme::TARGET + 6.0);
    if career.depot.is_some() {
        let mut plate = hud.layout.anchor(Align2::LEFT_TOP, corner, vec2(204.0, 52.0));
        hud.plate(plate);
        hud.text_at(
            plate.cut_left(48.0, 0.0).center(),
            icons::WAREHOUSE,
            Style::LABEL.size(30.0).color(theme::AMBER),
        );
        hud.text(plate.cut_top(30.0, -4.0), town, Style::LABEL.size(18.0).left());
        hud.text(plate.cut_top(20.0, 0.0), &t!("truck-pick-a-load"), Style::NOTE.left());
        return;
    }
    let toward = route.at(route.along + 18.0).0 - place.translation.xz();
    let is_wrong_way = route.metres_left() > 30.0
        && (place.rotation * Vec3::Z).xz().dot(toward.normalize_or_zero()) < -0.2;
    let (icon, color, metres) =
        match route.next_turn().filter(|(_, metres)| *metres < WARNING_METRES) {
            _ if is_wrong_way => (icons::ARROW_U_DOWN_LEFT, theme::CORAL, route.metres_left()),
            Some((Turn::Left, metres)) => (icons::ARROW_BEND_UP_LEFT, theme::AMBER, metres),
            Some((Turn::Right, metres)) => (icons::ARROW_BEND_UP_RIGHT, theme::AMBER, metres),
            Some((Turn::Straight, metres)) => (icons::ARROW_FAT_UP, theme::AMBER, metres),
            None => (icons::FLAG_CHECKERED, theme::PAPER, route.metres_left()),
        };
    let plate = hud.layout.anchor(Align2::LEFT_TOP, corner, vec2(104.0, 58.0));
    hud.plate(plate);
    let mut room = plate.shrink2(vec2(5.0, 3.0));
    hud.text(room.cut_bottom(20.0, 0.0), town, Style::NOTE);
    hud.text_at(room.cut_left(34.0, 0.0).center(), icon, Style::LABEL.size(30.0).color(color));
    hud.text(room, &distance_text(metres), Style::LABEL);

    let seconds_left =
        career.job.as_ref().map(|job| job.deadline.saturating_sub(job.ticks) / TICKS_PER_SECOND);
    if let Some(seconds) = seconds_left.filter(|&seconds| seconds <= HURRY_SECONDS) {
        let chip = hud.layout.anchor(Align2::CENTER_BOTTOM, vec2(0.0, 0.0), vec2(96.0, 36.0));
        hud.chip(
            chip,
            icons::TIMER,
            theme::lighten(theme::CORAL, 0.5 * hud.pulse()),
            &t!("truck-seconds", seconds = seconds),
        );
    }
}
