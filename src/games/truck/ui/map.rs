//! The map: the roads near the truck with its heading up, or the whole country with north up.

use bevy::prelude::*;

use super::{driving::PEDALS_HEIGHT, offers, top_bar};
use crate::{
    client::{
        models::Palette,
        ui::{
            Align2, Color32, Hud, Pos2, Rect, Style,
            egui::{self, Painter, Shape, Stroke, StrokeKind},
            icons, theme, vec2,
        },
    },
    games::truck::sim::{Career, Catalog, Level, Network, Player, Rival, RoadKind, Route},
};

/// The metres across the near map.
const NEAR_METRES: f32 = 620.0;
const LAND: Color32 = Color32::from_rgb(0x3c, 0x6e, 0x4e);
const FOREST: Color32 = Color32::from_rgb(0x30, 0x5e, 0x48);
const WATER: Color32 = Color32::from_rgb(0x35, 0x84, 0xba);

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

struct Chart {
    painter: Painter,
    /// This place of the world shows at this point of the screen.
    anchor: (Vec2, Pos2),
    /// Turns and scales, as a complex number.
    lens: Vec2,
}

impl Chart {
    fn point(&self, at: Vec2) -> Pos2 {
        let offset = self.lens.rotate(at - self.anchor.0);
        self.anchor.1 + vec2(offset.x, offset.y)
    }

    fn line(&self, points: &[Vec2], every: usize, width: f32, color: Color32) {
        let points: Vec<Pos2> =
            points.iter().step_by(every).chain(points.last()).map(|&at| self.point(at)).collect();
        if Rect::from_points(&points).intersects(self.painter.clip_rect()) {
            self.painter.line(points, Stroke::new(width, color));
        }
    }

    fn country(&self, level: &Level, network: &Network, road_width: f32) {
        for (areas, color) in [(&level.forests, FOREST), (&level.lakes, WATER)] {
            for area in areas {
                self.painter.circle_filled(
                    self.point(area.at),
                    area.radius * self.lens.length(),
                    color,
                );
            }
        }
        for river in &level.rivers {
            self.line(&river.via, 1, river.width * self.lens.length(), WATER);
        }
        for road in &network.roads {
            let (share, color) = if road.kind == RoadKind::Highway {
                (1.0, theme::PAPER)
            } else {
                (0.7, theme::MUTED)
            };
            self.line(&road.points, 4, road_width * share, color);
        }
    }

    fn player(&self, at: Vec2, heading: Vec2) {
        let way = self.lens.rotate(heading).normalize_or(Vec2::NEG_Y);
        let (at, way) = (self.point(at), vec2(way.x, way.y));
        let corners = vec![
            at + way * 9.0,
            at - way * 6.0 - way.rot90() * 6.0,
            at - way * 6.0 + way.rot90() * 6.0,
        ];
        self.painter.add(Shape::convex_polygon(
            corners,
            theme::CORAL,
            Stroke::new(1.5, theme::PAPER),
        ));
    }
}

pub(super) fn paint(
    hud: Hud,
    (mode, career): (Res<MapMode>, Res<Career>),
    (level, network): (Res<Level>, Res<Network>),
    player: Single<(&Route, &Transform), With<Player>>,
    (catalog, palette): (Res<Catalog>, Res<Palette>),
    rivals: Query<(&Rival, &Transform)>,
) {
    let (route, place) = *player;
    let (at, heading) =
        (place.translation.xz(), (place.rotation * Vec3::Z).xz().normalize_or(Vec2::Y));
    let (below_bar, safe) = (top_bar::HEIGHT + 6.0, hud.layout.safe);
    let above_pedals =
        safe.height() - below_bar - if hud.is_touch() { PEDALS_HEIGHT + 6.0 } else { 0.0 };
    let (corner, inward, side) = match (*mode, career.depot.is_some()) {
        (MapMode::Near, false) => {
            (Align2::RIGHT_TOP, vec2(0.0, below_bar), (0.3 * safe.height()).max(104.0))
        }
        (MapMode::Whole, false) => {
            (Align2::RIGHT_TOP, vec2(0.0, below_bar), above_pedals.min(0.3 * safe.width()))
        }
        // The depot's panel has the corner.
        (MapMode::Whole, true) => {
            (Align2::RIGHT_BOTTOM, vec2(offers::WIDTH + 6.0, 0.0), 0.5 * safe.height())
        }
        (MapMode::Near | MapMode::Off, _) => return,
    };
    let frame = hud.layout.anchor(corner, inward, egui::Vec2::splat(side));
    let is_whole = *mode == MapMode::Whole;
    let (anchor, lens) = match is_whole {
        true => ((Vec2::ZERO, frame.center()), Vec2::X * frame.width() / level.size),
        false => (
            (at, frame.center() + vec2(0.0, 0.22 * frame.height())),
            Vec2::from_angle(heading.angle_to(Vec2::NEG_Y)) * frame.width() / NEAR_METRES,
        ),
    };
    hud.painter().rect_filled(frame, theme::ROUNDING, LAND);
    let chart = Chart { painter: hud.painter().with_clip_rect(frame.shrink(3.5)), anchor, lens };
    let road_width = if is_whole { 2.0 } else { 3.5 };
    chart.country(&level, &network, road_width);
    if career.depot.is_none() {
        chart.line(route.points_ahead(), 3, road_width + 1.5, theme::AMBER);
    }
    for town in &level.towns {
        chart.painter.circle(chart.point(town.at), 4.5, theme::PAPER, Stroke::new(1.5, theme::INK));
    }
    for (rival, place) in &rivals {
        let Some(firm) = catalog.terms.firms.iter().find(|firm| firm.id == rival.firm) else {
            continue;
        };
        let color = theme::from_scene(palette.color(&firm.color));
        chart.painter.circle(
            chart.point(place.translation.xz()),
            3.6,
            color,
            Stroke::new(1.2, theme::PAPER),
        );
    }
    chart.player(at, heading);
    hud.painter().rect_stroke(
        frame,
        theme::ROUNDING,
        Stroke::new(4.0, theme::INK),
        StrokeKind::Inside,
    );

    let label = Style::LABEL.size(theme::SMALLEST_TEXT).outlined();
    for town in level.towns.iter().filter(|_| is_whole) {
        let inside =
            frame.shrink2(vec2(hud.measure(&town.name, label, f32::INFINITY).x / 2.0 + 5.0, 12.0));
        hud.text_at(inside.clamp(chart.point(town.at) + vec2(0.0, 14.0)), &town.name, label);
    }
    if career.depot.is_none() {
        let flag = chart.point(network.nodes[route.town].at) + vec2(5.0, -8.0);
        hud.text_at(frame.shrink(12.0).clamp(flag), icons::FLAG_CHECKERED, label.size(17.0));
    }
}
