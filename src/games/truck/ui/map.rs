//! The map: the roads near the truck with its heading up, or the whole country with north up.

use bevy::prelude::*;

use super::{
    chart::Chart,
    driving::PEDALS_HEIGHT,
    firm_color,
    panel::{self, SidePanel},
    steering, top_bar,
};
use crate::{
    base::pose::Pose,
    client::{
        display::Layout,
        models::Palette,
        ui::{
            Align2, Color32, Hud, Rect, Style,
            egui::{self, Stroke, StrokeKind},
            icons, theme, vec2,
        },
    },
    games::truck::sim::{
        Career, Catalog, Level, Network, Player, Rival, Route, ServiceKind, Truck,
    },
};

/// The metres across the near map.
const NEAR_METRES: f32 = 620.0;
/// The dp around the roads of the whole map.
const MARGIN: f32 = 9.0;
const LAND: Color32 = Color32::from_rgb(0x3c, 0x6e, 0x4e);
const NAME: Style = Style::LABEL.size(theme::SMALLEST_TEXT).outlined();

#[derive(Resource, Clone, Copy, PartialEq, Eq)]
pub(super) enum MapMode {
    Near,
    Whole,
    Off,
}

impl MapMode {
    pub fn next(self) -> Self {
        match self {
            Self::Near => Self::Whole,
            Self::Whole => Self::Off,
            Self::Off => Self::Near,
        }
    }
}

pub(super) fn near_side(layout: &Layout) -> f32 {
    (0.32 * layout.safe.height()).max(104.0)
}

fn frame(hud: &Hud, mode: MapMode, side: &SidePanel) -> Option<Rect> {
    let safe = hud.layout.safe;
    let between =
        |top: f32, thumb: f32| safe.height() - top - if hud.is_touch() { thumb + 3.0 } else { 0.0 };
    let (below_bar, below_buttons) = (top_bar::HEIGHT + 3.0, theme::TARGET + 4.0);
    let (corner, top, length) = match (mode, side.page) {
        (MapMode::Near, None) => (Align2::RIGHT_TOP, below_bar, near_side(&hud.layout)),
        (MapMode::Whole, None) => {
            let length = between(below_bar, PEDALS_HEIGHT).min(0.36 * safe.width());
            (Align2::RIGHT_TOP, below_bar, length)
        }
        (MapMode::Whole, Some(_)) => {
            let beside = safe.width() - panel::width(hud) - theme::GAP;
            (
                side.free_corner(hud),
                below_buttons,
                between(below_buttons, steering::HEIGHT).min(beside),
            )
        }
        (MapMode::Near | MapMode::Off, _) => return None,
    };
    Some(hud.layout.anchor(corner, vec2(0.0, top), egui::Vec2::splat(length)))
}

/// The middle and the side of the square that holds all roads and the truck.
fn extent(network: &Network, truck: Vec2) -> (Vec2, f32) {
    let points = network.roads.iter().flat_map(|road| &road.points);
    let (low, high) = points.fold((truck, truck), |(low, high), &at| (low.min(at), high.max(at)));
    (low.midpoint(high), (high - low).max_element())
}

pub(super) fn paint(
    mut hud: Hud,
    (mode, side, career): (Res<MapMode>, Res<SidePanel>, Res<Career>),
    (level, network): (Res<Level>, Res<Network>),
    player: Single<(&Route, &Transform), With<Player>>,
    (catalog, palette): (Res<Catalog>, Res<Palette>),
    others: Query<(&Pose, Option<&Rival>), (Without<Player>, Or<(With<Truck>, With<Rival>)>)>,
) {
    let Some(frame) = frame(&hud, *mode, &side) else { return };
    let (route, place) = *player;
    let (at, heading) =
        (place.translation.xz(), (place.rotation * Vec3::Z).xz().normalize_or(Vec2::Y));
    let is_whole = *mode == MapMode::Whole;
    let (anchor, lens) = match is_whole {
        true => {
            let (middle, metres) = extent(&network, at);
            ((middle, frame.center()), Vec2::X * (frame.width() - 2.0 * MARGIN) / metres)
        }
        false => (
            (at, frame.center() + vec2(0.0, 0.22 * frame.height())),
            Vec2::from_angle(heading.angle_to(Vec2::NEG_Y)) * frame.width() / NEAR_METRES,
        ),
    };
    hud.painter().rect_filled(frame, theme::ROUNDING, LAND);
    let chart = Chart { painter: hud.painter().with_clip_rect(frame.shrink(3.5)), anchor, lens };
    let road_width = if is_whole { 2.0 } else { 3.5 };
    chart.country(&level, &network, road_width);
    let route = career.depot.is_none().then_some(route);
    if let Some(route) = route {
        chart.route(route, road_width + 1.5);
    }
    paint_services(&hud, &chart, &network, is_whole);
    for town in &level.towns {
        chart.painter.circle(chart.point(town.at), 4.0, theme::PAPER, Stroke::new(1.5, theme::INK));
    }
    let flag = route.map(|route| {
        frame.shrink(12.0).clamp(chart.point(network.nodes[route.town].at) + vec2(5.0, -8.0))
    });
    let marks = flag.into_iter().chain([chart.point(at)]);
    let marks = marks.map(|at| Rect::from_center_size(at, vec2(13.0, 13.0))).collect();
    paint_names(&hud, &chart, &level, route.map(|route| route.town), marks);
    for (pose, rival) in &others {
        let (radius, color, edge) = match rival {
            Some(rival) => {
                let color = firm_color(&rival.firm, &catalog, &palette);
                if rival.is_racing { (4.0, color, theme::PAPER) } else { (2.6, color, theme::INK) }
            }
            None if is_whole => continue,
            None => (2.0, theme::MUTED, theme::INK),
        };
        chart.painter.circle(
            chart.point(pose.position.xz()),
            radius,
            color,
            Stroke::new(1.2, edge),
        );
    }
    chart.pointer(at, heading, 9.5, theme::CORAL);
    hud.painter().rect_stroke(
        frame,
        theme::ROUNDING,
        Stroke::new(4.0, theme::INK),
        StrokeKind::Inside,
    );
    if let Some(flag) = flag {
        hud.text_at(flag, icons::FLAG_CHECKERED, NAME.size(17.0));
    }
    hud.announce(if is_whole { "truck.map.whole" } else { "truck.map.near" });
}

fn paint_services(hud: &Hud, chart: &Chart, network: &Network, is_whole: bool) {
    // Every town has both, and at the scale of the whole map they would hide it.
    for service in network.services.iter().filter(|service| !is_whole || service.town.is_none()) {
        let (icon, color) = match service.kind {
            ServiceKind::Fuel => (icons::GAS_PUMP, theme::lighten(theme::GREEN, 0.45)),
            ServiceKind::Repair => (icons::WRENCH, theme::lighten(theme::SKY, 0.45)),
        };
        let aside = chart.lens.rotate(service.heading.perp()).normalize_or_zero() * 7.0;
        let at = chart.point(service.at) + vec2(aside.x, aside.y);
        if chart.painter.clip_rect().shrink(5.0).contains(at) {
            hud.text_at(at, icon, NAME.color(color));
        }
    }
}

/// As many as have room beside what is `taken`, the destination first.
fn paint_names(
    hud: &Hud,
    chart: &Chart,
    level: &Level,
    destination: Option<usize>,
    mut taken: Vec<Rect>,
) {
    let frame = chart.painter.clip_rect();
    let rest = (0..level.towns.len()).filter(|&town| Some(town) != destination);
    for town in destination.into_iter().chain(rest).filter_map(|town| level.towns.get(town)) {
        let (at, width) = (chart.point(town.at), hud.measure(&town.name, NAME, f32::INFINITY).x);
        if !frame.contains(at) || width + 4.0 >= frame.width() {
            continue;
        }
        let size = vec2(width + 2.0, 14.0);
        let inside = frame.shrink2(size / 2.0);
        let free = [12.0, -12.0, 18.0, -18.0]
            .map(|drop| Rect::from_center_size(inside.clamp(at + vec2(0.0, drop)), size))
            .into_iter()
            .find(|rect| !taken.iter().any(|other| other.intersects(*rect)));
        if let Some(rect) = free {
            hud.text_at(rect.center(), &town.name, NAME);
            taken.push(rect);
        }
    }
}
