//! Draws the country and what is on it from above.

use bevy::prelude::*;

use crate::{
    client::ui::{
        Color32, Pos2, Rect,
        egui::{
            Painter, Shape, Stroke, StrokeKind,
            epaint::{CircleShape, RectShape},
        },
        icons, theme, vec2,
    },
    games::truck::sim::{Level, Network, RoadKind, Route, ServiceKind, Turn},
};

const FOREST: Color32 = Color32::from_rgb(0x30, 0x5e, 0x48);
const WATER: Color32 = Color32::from_rgb(0x35, 0x84, 0xba);

/// The dp between two arrowheads on the route.
const ARROW_SPACING: f32 = 26.0;

/// A triangle that points this way on the screen.
pub(super) fn needle(at: Pos2, way: Vec2, length: f32, color: Color32) -> Shape {
    let way = way.normalize_or(Vec2::NEG_Y) * length;
    let (way, across) = (vec2(way.x, way.y), vec2(way.y, -way.x) * 0.62);
    let corners = vec![at + way, at - way * 0.7 - across, at - way * 0.7 + across];
    Shape::convex_polygon(corners, color, Stroke::new(1.2, theme::INK))
}

pub(super) fn no_entry(painter: &Painter, at: Pos2) {
    painter.circle(at, 6.0, theme::CORAL, Stroke::new(1.0, theme::INK));
    painter.rect_filled(Rect::from_center_size(at, vec2(8.0, 2.5)), 0.0, theme::PAPER);
}

pub(super) fn town(at: Pos2) -> Shape {
    let square = Rect::from_center_size(at, vec2(9.0, 9.0));
    RectShape::new(square, 1.5, theme::PAPER, Stroke::new(1.5, theme::INK), StrokeKind::Middle)
        .into()
}

pub(super) fn vehicle(at: Pos2, color: Color32, is_racing: bool) -> Shape {
    let (radius, edge) = if is_racing { (4.4, theme::PAPER) } else { (2.8, theme::INK) };
    CircleShape { center: at, radius, fill: color, stroke: Stroke::new(1.2, edge) }.into()
}

pub(super) fn service(kind: ServiceKind) -> (&'static str, Color32) {
    match kind {
        ServiceKind::Fuel => (icons::GAS_PUMP, theme::lighten(theme::GREEN, 0.45)),
        ServiceKind::Repair => (icons::WRENCH, theme::lighten(theme::SKY, 0.45)),
    }
}

pub(super) struct Chart {
    pub painter: Painter,
    /// This place of the world shows at this point of the screen.
    pub anchor: (Vec2, Pos2),
    /// Turns and scales, as a complex number.
    pub lens: Vec2,
}

impl Chart {
    pub fn point(&self, at: Vec2) -> Pos2 {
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

    pub fn country(&self, level: &Level, network: &Network, road_width: f32) {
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
            let (share, color) = if road.is_closed {
                (1.0, theme::CORAL)
            } else if road.kind == RoadKind::Highway {
                (1.0, theme::PAPER)
            } else {
                (0.7, theme::MUTED)
            };
            self.line(&road.points, 4, road_width * share, color);
        }
        for road in network.roads.iter().filter(|road| road.is_closed) {
            no_entry(&self.painter, self.point(road.points[road.points.len() / 2]));
        }
    }

    pub fn pointer(&self, at: Vec2, heading: Vec2, length: f32, color: Color32) {
        self.painter.add(needle(self.point(at), self.lens.rotate(heading), length, color));
    }

    /// With arrowheads along it, and a bent arrow through the next turn.
    pub fn route(&self, route: &Route, width: f32) {
        self.line(route.points_ahead(), 3, width, theme::AMBER);
        let metres_per_dp = self.lens.length_recip();
        let (end, spacing) = (route.along + route.metres_left(), ARROW_SPACING * metres_per_dp);
        for index in 1..(route.metres_left() / spacing) as u32 + 1 {
            let (at, heading) = route.at(end - index as f32 * spacing);
            if self.painter.clip_rect().contains(self.point(at)) {
                self.pointer(at, heading, 5.0, theme::AMBER);
            }
        }
        if let Some((Turn::Left | Turn::Right, metres)) = route.next_turn() {
            let at = |dp: f32| route.at(route.along + metres + dp * metres_per_dp);
            let bend = [-12.0, -6.0, 0.0, 6.0, 12.0].map(|dp| at(dp).0);
            self.line(&bend, 1, 6.4, theme::INK);
            self.line(&bend, 1, 4.0, Color32::WHITE);
            self.pointer(at(15.0).0, at(12.0).1, 8.0, Color32::WHITE);
        }
    }
}
