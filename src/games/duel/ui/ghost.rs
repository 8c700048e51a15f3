//! What a weapon would do at the picked spot, or why it may not be used there.

use bevy::prelude::*;

use super::{
    refusals, sight,
    spot::{self, Spot},
    tags,
    turn::{Turn, face_of},
};
use crate::{
    client::{
        camera::Eye,
        ui::{Color32, Hud, Pos2, Rect, Style, egui, icons, theme, vec2},
    },
    games::duel::sim::{Delivery, Girder, PIXEL, RADIUS, Shot},
    t,
};

const ALLOWED: Color32 = Color32::from_rgb(0x8c, 0xf0, 0x6e);
const REFUSED: Color32 = Color32::from_rgb(0xff, 0x4d, 0x45);
/// Bombs that land this far above the spot, in world units, do nothing to it.
const COVER: f32 = 2.5;

/// Paints lines of the world: whole and green where the spot is allowed, broken and red where not.
struct Pen<'a> {
    eye: &'a Eye,
    is_refused: bool,
}

impl Pen<'_> {
    fn color(&self) -> Color32 {
        if self.is_refused { REFUSED } else { ALLOWED }
    }

    fn project(&self, points: impl IntoIterator<Item = Vec2>) -> Vec<Pos2> {
        points.into_iter().filter_map(|point| self.eye.project(point.extend(0.0))).collect()
    }

    fn shape(&self, hud: &Hud, corners: impl IntoIterator<Item = Vec2>) {
        let mut path = self.project(corners);
        let (fill, edge) = (self.color().gamma_multiply(0.35), egui::Stroke::new(5.0, theme::INK));
        hud.painter().add(egui::Shape::convex_polygon(path.clone(), fill, edge));
        let stroke = egui::Stroke::new(2.5, self.color());
        if self.is_refused {
            path.extend(path.first().copied());
            hud.painter().extend(egui::Shape::dashed_line(&path, stroke, 6.0, 5.0));
        } else {
            hud.painter().add(egui::Shape::closed_line(path, stroke));
        }
    }

    fn dots(&self, hud: &Hud, points: impl IntoIterator<Item = Vec2>, color: Color32) {
        let path = self.project(points);
        hud.painter().extend(egui::Shape::dotted_line(&path, theme::INK, 11.0, 3.0));
        hud.painter().extend(egui::Shape::dotted_line(&path, color, 11.0, 2.0));
    }
}

fn circle(centre: Vec2, radius: f32) -> impl Iterator<Item = Vec2> {
    (0..40).map(move |step| centre + Vec2::from_angle(-9.0 * (step as f32).to_radians()) * radius)
}

/// Where something dropped from here meets the ground; `None` for the sea.
fn landing(turn: &Turn, from: Vec2) -> Option<Vec2> {
    turn.ground.mask().cast(from, from.with_y(turn.game.water))
}

pub(super) fn paint(mut hud: Hud, turn: Turn, eye: Res<Eye>, spot: Res<Spot>) {
    let Some((weapon, fighter)) = turn.weapon().zip(turn.active()) else { return };
    let refusal = spot.refusal(&turn);
    let pen = Pen { eye: &eye, is_refused: refusal.is_some() };
    if let (Delivery::Girder { reach, .. }, true) = (&weapon.delivery, turn.may_fire()) {
        let ring = || circle(fighter.position, *reach * PIXEL);
        pen.dots(&hud, ring().chain(ring().take(1)), theme::PAPER);
    }
    let Some(at) = spot.shown(&turn) else { return };
    let Some(centre) = eye.project(at.extend(0.0)) else { return };
    let sea = |at: Vec2| at.with_y(turn.game.water);
    let mut warning = None;

    match weapon.delivery {
        Delivery::Teleport => {
            if refusal.is_none() {
                let floor = landing(&turn, at);
                warning = warn_of_fall(&turn, floor.map(|floor| at.y - RADIUS - floor.y));
                let color = if warning.is_some() { theme::AMBER } else { ALLOWED };
                pen.dots(&hud, [at, floor.unwrap_or(sea(at))], color);
            }
            pen.shape(&hud, circle(at, 1.5 * RADIUS));
            let body = Rect::from_points(&pen.project([at - 1.1 * RADIUS, at + 1.1 * RADIUS]));
            hud.portrait(body, &face_of(turn.team()), Color32::from_white_alpha(200));
        }
        Delivery::Girder { .. } => {
            let half = IVec2::new(Girder::LENGTH, Girder::THICKNESS).as_vec2() * PIXEL / 2.0;
            let corners = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
            let way = Vec2::from_angle(fighter.aim);
            pen.shape(&hud, corners.map(|corner| at + way.rotate(half * Vec2::from(corner))));
        }
        Delivery::Airstrike { .. } => {
            for bomb in Shot::raid(weapon, fighter.id, at, &turn.scene()) {
                let end = landing(&turn, bomb.position).unwrap_or(sea(bomb.position));
                pen.dots(&hud, [end, end + Vec2::Y * 4.0], pen.color());
                let tip = [Vec2::new(-0.22, 0.4), Vec2::new(0.22, 0.4), Vec2::ZERO];
                pen.shape(&hud, tip.map(|corner| end + corner));
            }
            let roof = landing(&turn, at.with_y(turn.ground.size().y));
            warning = roof.filter(|roof| roof.y > at.y + COVER).map(|_| t!("duel-warning-cover"));
            sight::paint_crosshair(&hud, centre, 13.0, pen.color());
        }
        _ => {
            pen.shape(&hud, circle(at, 0.8 + 0.08 * hud.pulse()));
            hud.text_at(centre, icons::CROSSHAIR, Style::HEADING.outlined());
        }
    }

    // Clear of the girder's handle.
    let is_below = sight::turns_a_girder(&turn) && fighter.aim.sin() > 0.1;
    let beside = centre + vec2(0.0, if is_below { 36.0 } else { -40.0 });
    if let Some(reason) = refusal.and_then(refusals::reason) {
        hud.text_at(centre, icons::PROHIBIT, Style::HEADING.size(26.0).color(REFUSED).outlined());
        tags::paint_label(&mut hud, "duel.spot.refused", beside, &reason, REFUSED);
    } else if let Some(warning) = warning.filter(|_| turn.is_ours()) {
        let text = format!("{} {warning}", icons::WARNING);
        tags::paint_label(
            &mut hud,
            "duel.spot.warning",
            beside,
            &text,
            theme::shade(theme::AMBER, 0.2),
        );
    }
    if turn.may_fire() {
        sight::offer_grip(&mut hud, spot::NAME, centre, theme::TARGET);
    }
}

/// `height` is `None` over the sea.
fn warn_of_fall(turn: &Turn, height: Option<f32>) -> Option<String> {
    let tuning = &turn.content.tuning;
    match height {
        None => Some(t!("duel-warning-sea")),
        Some(height) if 2.0 * tuning.gravity * height > tuning.safe_fall_speed.powi(2) => {
            Some(t!("duel-warning-fall"))
        }
        Some(_) => None,
    }
}
