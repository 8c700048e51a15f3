//! The sight around the fighter, the start of the shot's arc, and the power being gathered.

use bevy::prelude::*;

use super::{spot::Spot, turn::Turn};
use crate::{
    client::{
        camera::Eye,
        touch::ControlKind,
        ui::{Color32, Hud, Pos2, Rect, Style, egui, icons, theme},
    },
    games::duel::sim::{Delivery, Fighter, PIXEL, RADIUS, Shot, Stage, Weapon},
};

pub const NAME: &str = "duel.sight";

/// From what it turns about, in dp.
pub const DISTANCE: f32 = 88.0;
const GRIP: f32 = 60.0;
/// How much of its flight the arc shows, and in how many dots.
const PREVIEW_SECONDS: f32 = 0.42;
const DOTS: u32 = 10;
/// The arc's power before there is a charge or a last shot to go by.
const USUAL_POWER: f32 = 0.55;
/// How far a straight shot's line shows, in world units.
const LINE_PREVIEW: f32 = 7.0;

/// From yellow to red as the power grows.
pub fn heat(power: f32) -> Color32 {
    Color32::from_rgb(0xff, 0xe4, 0x5c).lerp_to_gamma(Color32::from_rgb(0xf0, 0x38, 0x28), power)
}

pub fn turns_a_girder(turn: &Turn) -> bool {
    turn.weapon().is_some_and(|weapon| matches!(weapon.delivery, Delivery::Girder { .. }))
}

/// What the sight turns about; `None` when there is nothing to aim.
pub fn pivot(turn: &Turn, spot: &Spot) -> Option<Vec2> {
    let fighter = turn.active().filter(|_| turn.game.stage == Stage::Acting)?;
    match turn.weapon()?.delivery {
        Delivery::Missile { .. } | Delivery::Line { .. } | Delivery::Walker { .. } => {
            Some(fighter.position)
        }
        Delivery::Girder { .. } => spot.shown(turn),
        Delivery::Teleport | Delivery::Airstrike { .. } | Delivery::Jetpack { .. } => None,
    }
}

pub(super) fn paint(mut hud: Hud, turn: Turn, eye: Res<Eye>, spot: Res<Spot>) {
    let Some(fighter) = turn.active().filter(|fighter| !fighter.is_airborne()) else { return };
    let centre = pivot(&turn, &spot).and_then(|pivot| eye.project(pivot.extend(0.0)));
    let Some((weapon, centre)) = turn.weapon().zip(centre) else { return };
    let power = turn.game.charge.map(|charge| turn.content.power(charge));
    let likely_power = power.or(turn.team().last_power).unwrap_or(USUAL_POWER);
    let dots = (2..=DOTS)
        .map(|dot| dot as f32 / DOTS as f32)
        .map_while(|share| Some((share, along(&turn, weapon, fighter, likely_power, share)?)))
        .take_while(|&(_, at)| !turn.ground.mask().is_ground(at));
    for (share, at) in dots.filter_map(|(share, at)| Some((share, eye.project(at.extend(0.0))?))) {
        hud.painter().circle(
            at,
            3.6 - 1.5 * share,
            theme::PAPER,
            egui::Stroke::new(1.2, theme::INK.gamma_multiply(0.7)),
        );
    }

    let way = egui::Vec2::angled(-fighter.aim);
    if let Some(power) = power {
        for step in 0..=(power * 28.0) as u32 {
            let share = step as f32 / 28.0;
            hud.painter().circle_filled(
                centre + way * (26.0 + (DISTANCE - 32.0) * share),
                2.5 + 8.0 * share,
                heat(share),
            );
        }
    }
    let is_held = hud.touches.is_held(NAME);
    if is_held {
        let ring = egui::Stroke::new(2.0, theme::PAPER.gamma_multiply(0.45));
        hud.painter().circle_stroke(centre, DISTANCE, ring);
    }
    let at = centre + way * DISTANCE * hud.appear(NAME);
    let (radius, color) =
        (if is_held { 16.0 } else { 12.0 + hud.pulse() }, turn.color(fighter.team));
    if turns_a_girder(&turn) {
        hud.painter().circle(at, radius + 2.0, color, egui::Stroke::new(2.0, theme::PAPER));
        hud.text_at(at, icons::ARROWS_CLOCKWISE, Style::LABEL.size(18.0));
    } else {
        paint_crosshair(&hud, at, radius, color);
    }
    if turn.may_fire() {
        offer_grip(&mut hud, NAME, at, GRIP);
    }
}

/// A point of the preview, which runs from a `share` of 0 to 1.
fn along(turn: &Turn, weapon: &Weapon, by: &Fighter, power: f32, share: f32) -> Option<Vec2> {
    match weapon.delivery {
        Delivery::Line { reach } => {
            let distance = RADIUS + share * (reach * PIXEL).min(LINE_PREVIEW);
            Some(by.position + Vec2::from_angle(by.aim) * distance)
        }
        Delivery::Missile { .. } => {
            let shot = Shot::leaving(weapon, by.id, by.position, by.aim, power);
            let pull =
                Vec2::new(turn.game.wind_on(weapon, &turn.content), -turn.content.tuning.gravity);
            let seconds = share * PREVIEW_SECONDS;
            Some(shot.position + (shot.velocity + pull * seconds / 2.0) * seconds)
        }
        _ => None,
    }
}

/// Lets a finger take hold of something in the world. It gives way to the buttons, which it could
/// otherwise slide under, and the spot gives way to the sight.
pub fn offer_grip(hud: &mut Hud, name: &str, at: Pos2, side: f32) {
    let is_clear = |grip: &Rect| {
        hud.layout.safe.contains_rect(*grip)
            && (hud.touches.controls().iter())
                .filter(|control| control.name != name && control.name != super::spot::NAME)
                .all(|control| {
                    control.kind == ControlKind::Panel || !control.rect.intersects(*grip)
                })
    };
    // Beside a button it moves over, for as long as it still covers what is held.
    let grip =
        [egui::Vec2::ZERO, egui::Vec2::DOWN, egui::Vec2::UP, egui::Vec2::LEFT, egui::Vec2::RIGHT]
            .into_iter()
            .map(|way| Rect::from_center_size(at + way * side / 3.0, egui::Vec2::splat(side)))
            .find(is_clear);
    if let Some(grip) = grip {
        hud.claim(name, grip, ControlKind::Grip);
    }
}

pub fn paint_crosshair(hud: &Hud, at: Pos2, radius: f32, color: Color32) {
    for stroke in [egui::Stroke::new(6.0, theme::PAPER), egui::Stroke::new(3.0, color)] {
        hud.painter().circle_stroke(at, radius - stroke.width / 2.0, stroke);
        for way in [egui::Vec2::UP, egui::Vec2::DOWN, egui::Vec2::LEFT, egui::Vec2::RIGHT] {
            let edge = stroke.width / 2.0;
            hud.painter().line_segment(
                [at + way * (radius - 3.0 - edge), at + way * (radius + 3.0 + edge)],
                stroke,
            );
        }
    }
}
