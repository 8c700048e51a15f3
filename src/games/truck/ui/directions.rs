//! The plate under the buttons, which says where to turn, or where the truck stands.

use bevy::prelude::*;

use super::{
    chart, distance_text,
    map::MapMode,
    panel::{Page, SidePanel},
    top_bar,
};
use crate::{
    base::clock::TICKS_PER_SECOND,
    client::ui::{Align2, Cut, Hud, Rect, Style, icons, theme, vec2},
    games::truck::sim::{Career, Catalog, Level, Network, Player, Route, ServiceKind, Truck, Turn},
    t,
};

/// Further from a fork than this, the arrow only says to follow the road.
const WARNING_METRES: f32 = 260.0;
const AT_TURN_METRES: f32 = 15.0;
const HURRY_SECONDS: u32 = 60;

pub(super) fn paint(
    mut hud: Hud,
    (career, level): (Res<Career>, Res<Level>),
    (side, map): (Res<SidePanel>, Res<MapMode>),
    player: Single<(&Truck, &Route, &Transform), With<Player>>,
) {
    let (truck, route, place) = *player;
    let town = match route.via {
        Some(via) => t!("truck-via", town = level.towns[via].name.as_str()),
        None => level.towns[route.town].name.clone(),
    };
    let corner = vec2(0.0, theme::TARGET + 6.0);
    if let Some(page) = side.page {
        // The whole map has its place.
        if *map != MapMode::Whole {
            let size = vec2(top_bar::BUTTONS_WIDTH, 52.0);
            let depot = career.depot.as_ref().filter(|_| page == Page::Loads);
            let title =
                depot.map_or_else(|| page.words("title"), |id| level.town_name(id).to_owned());
            paint_heading(
                &hud,
                hud.layout.anchor(side.free_corner(&hud), corner, size),
                page,
                &title,
            );
        }
        return;
    }
    let toward = route.at(route.along + 18.0).0 - place.translation.xz();
    let is_wrong_way = route.metres_left() > 30.0
        && (place.rotation * Vec3::Z).xz().dot(toward.normalize_or_zero()) < -0.2;
    let turn = route.next_turn().filter(|(_, metres)| *metres < WARNING_METRES && !is_wrong_way);
    let (icon, color, metres) = match turn {
        _ if is_wrong_way => (icons::ARROW_U_DOWN_LEFT, theme::CORAL, route.metres_left()),
        Some((Turn::Left, metres)) => (icons::ARROW_BEND_UP_LEFT, theme::AMBER, metres),
        Some((Turn::Right, metres)) => (icons::ARROW_BEND_UP_RIGHT, theme::AMBER, metres),
        Some((Turn::Straight, metres)) => (icons::ARROW_FAT_UP, theme::AMBER, metres),
        None => (icons::FLAG_CHECKERED, theme::PAPER, route.metres_left()),
    };
    let plate = hud.layout.anchor(Align2::LEFT_TOP, corner, vec2(112.0, 58.0));
    hud.plate(plate);
    let mut room = plate.shrink2(vec2(5.0, 3.0));
    let caption = room.cut_bottom(20.0, 0.0);
    // An empty truck may go where it likes, and a stranded one has worse news.
    if is_wrong_way && career.job.is_some() && career.trouble(truck).is_none() {
        let color = theme::lighten(theme::CORAL, 0.3 + 0.4 * hud.pulse());
        hud.text(caption, &t!("truck-wrong-way"), Style::NOTE.color(color));
        hud.announce("truck.wrong-way");
    } else {
        // The distance is that to whatever is named.
        let words = turn.map_or(town, |(turn, _)| match turn {
            Turn::Left => t!("truck-turn-left"),
            Turn::Right => t!("truck-turn-right"),
            Turn::Straight => t!("truck-turn-straight"),
        });
        hud.text(caption, &words, Style::NOTE);
    }
    hud.text_at(room.cut_left(34.0, 0.0).center(), icon, Style::LABEL.size(30.0).color(color));
    let is_at_turn = turn.is_some() && metres < AT_TURN_METRES;
    let distance = if is_at_turn { t!("truck-turn-now") } else { distance_text(metres) };
    hud.text(room, &distance, Style::LABEL);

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

fn paint_heading(hud: &Hud, mut plate: Rect, page: Page, title: &str) {
    hud.plate(plate);
    let style = Style::LABEL.size(30.0).color(theme::AMBER);
    hud.text_at(plate.cut_left(48.0, 0.0).center(), page.icon(), style);
    hud.text(plate.cut_top(30.0, -4.0), title, Style::LABEL.size(18.0).left());
    hud.text(plate.cut_top(20.0, 0.0), &page.words("hint"), Style::NOTE.left());
}

/// A needle that points at the nearest station while fuel is low.
pub(super) fn paint_way_to_fuel(
    mut hud: Hud,
    (career, catalog, network): (Res<Career>, Res<Catalog>, Res<Network>),
    side: Res<SidePanel>,
    place: Single<&Transform, With<Player>>,
) {
    if side.page.is_some() || !career.is_low_on_fuel(&catalog) {
        return;
    }
    let at = place.translation.xz();
    let Some(station) = network.nearest_service(ServiceKind::Fuel, at) else { return };
    let heading = (place.rotation * Vec3::Z).xz().normalize_or(Vec2::Y);
    let way = Vec2::NEG_Y.rotate(Vec2::from_angle(heading.angle_to(station.at - at)));
    let mut plate = hud.layout.anchor(Align2::LEFT_TOP, vec2(0.0, 116.0), vec2(132.0, 34.0));
    hud.plate(plate);
    let color = theme::lighten(theme::CORAL, 0.6 * hud.pulse());
    let style = Style::LABEL.size(20.0).color(color);
    hud.text_at(plate.cut_left(34.0, -4.0).center(), icons::GAS_PUMP, style);
    hud.painter().add(chart::needle(plate.cut_right(32.0, 0.0).center(), way, 11.0, color));
    hud.text(plate, &distance_text(at.distance(station.at)), Style::LABEL);
    hud.announce("truck.way-to-fuel");
}
