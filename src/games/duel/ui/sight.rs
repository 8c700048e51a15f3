//! The sight around the fighter, the start of the shot's arc, and the power being gathered.

use bevy::prelude::*;

use super::{TEAM_COLORS, turn::Turn};
use crate::{
    client::{
        camera::Eye,
        touch::ControlKind,
        ui::{Color32, Hud, Pos2, Rect, egui, theme},
    },
    games::duel::sim::{Content, Delivery, Ground, PIXEL, RADIUS, Shot, Stage},
};

pub const NAME: &str = "duel.sight";

/// From the fighter, in dp.
const DISTANCE: f32 = 88.0;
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

pub(super) fn paint(
    mut hud: Hud,
    turn: Turn,
    eye: Res<Eye>,
    content: Res<Content>,
    ground: Res<Ground>,
) {
    let game = &turn.game;
    let Some(fighter) =
        turn.active().filter(|fighter| game.stage == Stage::Acting && !fighter.is_airborne())
    else {
        return;
    };
    let (Some(weapon), Some(centre)) =
        (game.weapon(&content), eye.project(fighter.position.extend(0.0)))
    else {
        return;
    };
    let toward = Vec2::from_angle(fighter.aim);
    let power = game.charge.map(|charge| content.power(charge));

    let shot = Shot::leaving(
        weapon,
        fighter.id,
        fighter.position,
        fighter.aim,
        power.or(game.teams[game.team].last_power).unwrap_or(USUAL_POWER),
    );
    let wind = game.wind_on(weapon, &content);
    let along = |share: f32| match weapon.delivery {
        Delivery::Line { reach } => {
            fighter.position + toward * (RADIUS + share * (reach * PIXEL).min(LINE_PREVIEW))
        }
        _ => {
            let seconds = share * PREVIEW_SECONDS;
            shot.position
                + (shot.velocity + Vec2::new(wind, -content.tuning.gravity) * seconds / 2.0)
                    * seconds
        }
    };
    let dots = (2..=DOTS)
        .map(|dot| dot as f32 / DOTS as f32)
        .take_while(|&share| !ground.mask().is_ground(along(share)));
    for (share, at) in
        dots.filter_map(|share| Some((share, eye.project(along(share).extend(0.0))?)))
    {
        hud.painter().circle(
            at,
            3.6 - 1.5 * share,
            theme::PAPER,
            egui::Stroke::new(1.2, theme::INK.gamma_multiply(0.7)),
        );
    }

    let way = egui::vec2(toward.x, -toward.y);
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
        hud.painter().circle_stroke(
            centre,
            DISTANCE,
            egui::Stroke::new(2.0, theme::PAPER.gamma_multiply(0.45)),
        );
    }
    let at = centre + way * DISTANCE * hud.appear(NAME);
    paint_crosshair(
        &hud,
        at,
        if is_held { 16.0 } else { 12.0 + hud.pulse() },
        TEAM_COLORS[game.team],
    );

    // It gives way to the buttons, which it could otherwise slide under.
    let grip = Rect::from_center_size(at, egui::Vec2::splat(GRIP));
    let is_clear = hud
        .touches
        .controls()
        .iter()
        .all(|control| control.name == NAME || !control.rect.intersects(grip));
    if turn.player_may_fire() && is_clear && hud.layout.safe.contains_rect(grip) {
        hud.claim(NAME, grip, ControlKind::Grip);
    }
}

fn paint_crosshair(hud: &Hud, at: Pos2, radius: f32, color: Color32) {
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
