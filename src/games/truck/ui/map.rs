//! The map: the roads near the truck with its heading up, or the whole country with north up.

use bevy::prelude::*;

use super::{
    chart::{self, Chart},
    driving::{BRAKE_HEIGHT, PEDAL_WIDTH},
    firm_color, legend,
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
    games::truck::{
        sim::{Career, Catalog, Level, Network, Player, Rival, Route, Truck},
        view::Viewpoint,
    },
};

/// The metres across the near map.
const NEAR_METRES: f32 = 620.0;
/// The dp around the roads of the whole map.
const MARGIN: f32 = 12.0;
/// The legend stands over the pedals, so that the whole map can reach down beside them.
const LEGEND_WIDTH: f32 = PEDAL_WIDTH;
/// The dp on either side of the truck that a driver must see.
const HALF_ROAD: f32 = 80.0;
/// Any further, and the truck would be under the steering.
const MOST_SIDESTEP: f32 = 66.0;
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

/// `haste` is 0 for a truck that stands, and 1 for one that drives.
fn frame(hud: &Hud, mode: MapMode, side: &SidePanel, haste: f32) -> Option<Rect> {
    let safe = hud.layout.safe;
    let between =
        |top: f32, thumb: f32| safe.height() - top - if hud.is_touch() { thumb + 3.0 } else { 0.0 };
    let (below_bar, below_buttons) = (top_bar::HEIGHT + 3.0, theme::TARGET + 4.0);
    let (corner, inward, length) = match (mode, side.page) {
        (MapMode::Near, None) => (Align2::RIGHT_TOP, vec2(0.0, below_bar), near_side(&hud.layout)),
        (MapMode::Whole, None) => {
            let thumb = if hud.layout.left_handed { steering::HEIGHT } else { BRAKE_HEIGHT };
            let aside = LEGEND_WIDTH + 4.0;
            // On the move it stops short of the middle, where the road is.
            let reach = 0.7.lerp(if hud.is_touch() { 0.48 } else { 0.45 }, haste) * safe.width();
            let length = between(below_bar, thumb).min(reach - aside);
            (Align2::RIGHT_TOP, vec2(aside, below_bar), length)
        }
        (MapMode::Whole, Some(_)) => {
            let beside = safe.width() - panel::width(hud) - theme::GAP;
            (
                side.free_corner(hud),
                vec2(0.0, below_buttons),
                between(below_buttons, steering::HEIGHT).min(beside),
            )
        }
        (MapMode::Near | MapMode::Off, _) => return None,
    };
    Some(hud.layout.anchor(corner, inward, egui::Vec2::splat(length)))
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
    player: Single<(&Truck, &Route, &Transform), With<Player>>,
    (catalog, palette, mut viewpoint): (Res<Catalog>, Res<Palette>, ResMut<Viewpoint>),
    others: Query<(&Pose, Option<&Rival>), (Without<Player>, Or<(With<Truck>, With<Rival>)>)>,
) {
    let (truck, route, place) = *player;
    let haste = hud.ease("truck.map", f32::from(truck.speed.abs() > 1.0 || career.is_held()));
    let frame = frame(&hud, *mode, &side, haste);
    let road_edge = hud.layout.screen.center().x + HALF_ROAD;
    let covering = frame.filter(|_| *mode == MapMode::Whole && side.page.is_none());
    let covered =
        covering.map_or(0.0, |frame| (road_edge - frame.left()).clamp(0.0, MOST_SIDESTEP));
    viewpoint.sidestep = hud.ease("truck.sidestep", -covered);
    let Some(frame) = frame else { return };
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
    let road_width = if is_whole { 2.4 } else { 3.5 };
    chart.country(&level, &network, road_width);
    let route = career.depot.is_none().then_some(route);
    if let Some(route) = route {
        chart.route(route, road_width + 1.5);
    }
    let mut taken = paint_services(&hud, &chart, &network, is_whole);
    for town in &level.towns {
        chart.painter.add(chart::town(chart.point(town.at)));
        taken.push(Rect::from_center_size(chart.point(town.at), vec2(9.0, 9.0)));
    }
    if let Some(via) = route.and_then(|route| route.via) {
        let ring = Stroke::new(2.5, theme::AMBER);
        chart.painter.circle_stroke(chart.point(network.nodes[via].at), 8.0 + hud.pulse(), ring);
    }
    let flag = route.map(|route| {
        frame.shrink(12.0).clamp(chart.point(network.nodes[route.town].at) + vec2(7.0, -9.0))
    });
    let marks = flag.into_iter().chain([chart.point(at)]);
    taken.extend(marks.map(|at| Rect::from_center_size(at, vec2(15.0, 15.0))));
    let paint_vehicles = |are_racing: bool| {
        for (pose, rival) in &others {
            let color = match rival {
                _ if rival.is_some_and(|rival| rival.is_racing) != are_racing => continue,
                Some(rival) => firm_color(&rival.firm, &catalog, &palette),
                None if is_whole => continue,
                None => theme::MUTED,
            };
            chart.painter.add(chart::vehicle(chart.point(pose.position.xz()), color, are_racing));
        }
    };
    // Only those in the race may cover a name.
    paint_vehicles(false);
    let stops: Vec<usize> =
        route.iter().flat_map(|it| it.via.into_iter().chain([it.town])).collect();
    paint_names(&hud, &chart, &level, &stops, taken);
    paint_vehicles(true);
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
    if is_whole && side.page.is_none() {
        let room = hud.layout.safe.with_min_x(frame.right() + 4.0).with_min_y(frame.top());
        let firm = catalog.terms.firms.first().map_or("", |firm| &firm.id);
        legend::paint(&hud, room, firm_color(firm, &catalog, &palette));
    }
    hud.announce(if is_whole { "truck.map.whole" } else { "truck.map.near" });
}

/// Returns the room that they take.
fn paint_services(hud: &Hud, chart: &Chart, network: &Network, is_whole: bool) -> Vec<Rect> {
    let mut taken = Vec::new();
    // Every town has both, and at the scale of the whole map they would hide it.
    for service in network.services.iter().filter(|service| !is_whole || service.town.is_none()) {
        let (icon, color) = chart::service(service.kind);
        let aside = chart.lens.rotate(service.heading.perp()).normalize_or_zero() * 8.0;
        let at = chart.point(service.at) + vec2(aside.x, aside.y);
        if chart.painter.clip_rect().shrink(5.0).contains(at) {
            hud.text_at(at, icon, NAME.color(color));
            taken.push(Rect::from_center_size(at, vec2(11.0, 11.0)));
        }
    }
    taken
}

/// As many as have room beside what is `taken`, and the `stops` of the route in any case.
fn paint_names(hud: &Hud, chart: &Chart, level: &Level, stops: &[usize], mut taken: Vec<Rect>) {
    let frame = chart.painter.clip_rect();
    let rest = (0..level.towns.len()).filter(|town| !stops.contains(town));
    for index in stops.iter().copied().chain(rest) {
        let town = &level.towns[index];
        let (at, width) = (chart.point(town.at), hud.measure(&town.name, NAME, f32::INFINITY).x);
        if !frame.contains(at) || width + 4.0 >= frame.width() {
            continue;
        }
        let size = vec2(width + 2.0, 14.0);
        let (inside, aside) = (frame.shrink2(size / 2.0), size.x / 2.0 + 7.0);
        let places =
            [(0.0, 13.0), (0.0, -13.0), (-aside, 0.0), (aside, 0.0), (0.0, 20.0), (0.0, -24.0)];
        let places =
            places.map(|(x, y)| Rect::from_center_size(inside.clamp(at + vec2(x, y)), size));
        let clashes = |rect: &Rect| taken.iter().filter(|other| other.intersects(*rect)).count();
        let is_stop = stops.contains(&index);
        let best = places.into_iter().min_by_key(clashes);
        if let Some(rect) = best.filter(|rect| is_stop || clashes(rect) == 0) {
            let color = if is_stop { theme::AMBER } else { theme::PAPER };
            hud.text_at(rect.center(), &town.name, NAME.color(color));
            taken.push(rect);
        }
    }
}
