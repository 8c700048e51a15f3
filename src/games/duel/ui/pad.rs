//! The buttons under the thumbs.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{sight, spot::Spot, turn::Turn};
use crate::{
    client::{
        display::Hand,
        ui::{Button, Hud, Pos2, Rect, egui, icons, theme, vec2},
    },
    games::duel::sim::{Delivery, Stage},
    t,
};

pub const LEFT: &str = "duel.left";
pub const RIGHT: &str = "duel.right";
/// With the jet pack on, it flies.
pub const JUMP: &str = "duel.jump";
pub const FIRE: &str = "duel.fire";
pub const HURRY: &str = "duel.hurry";
pub const WEAPONS: &str = "duel.weapons";

pub const KEY: f32 = 60.0;
const FIRE_SIZE: f32 = 84.0;
/// Room for the ring of power around the fire button.
const FIRE_INSET: f32 = 7.0;
/// The side of the corner that the fire button takes.
pub const FIRE_CORNER: f32 = FIRE_SIZE + 2.0 * FIRE_INSET + 6.0;

pub(super) fn paint(mut hud: Hud, turn: Turn, spot: Res<Spot>) {
    if turn.is_watched() || turn.is_over() {
        return;
    }
    if turn.game.person().is_none() {
        let rect = hud.layout.thumb(Hand::Main, vec2(0.0, 0.0), vec2(KEY, theme::TARGET));
        hud.button(HURRY, rect, Button::icon(icons::FAST_FORWARD).held());
    }
    if turn.may_move() || (turn.is_ours() && turn.game.stage == Stage::Greeting) {
        paint_moves(&mut hud, &turn);
    }
    if turn.may_fire() || turn.may_set_off() {
        paint_fire(&mut hud, &turn, spot.refusal(&turn).is_none());
    }
}

pub(super) fn covers(hud: &Hud, point: Pos2) -> bool {
    let buttons = [LEFT, RIGHT, JUMP, FIRE, WEAPONS];
    hud.touches.control_at(point).is_some_and(|control| buttons.contains(&control.name.as_str()))
}

fn paint_moves(hud: &mut Hud, turn: &Turn) {
    let slot = |index: f32| {
        hud.layout.thumb(Hand::Off, vec2((KEY + 6.0) * index + 4.0, 0.0), vec2(KEY, KEY))
    };
    let (left, right) =
        if hud.layout.left_handed { (slot(2.0), slot(1.0)) } else { (slot(1.0), slot(2.0)) };
    hud.button(LEFT, left, Button::icon(icons::ARROW_FAT_LEFT).held());
    hud.button(RIGHT, right, Button::icon(icons::ARROW_FAT_RIGHT).held());

    let rect = hud.layout.thumb(Hand::Main, vec2(FIRE_CORNER, 0.0), vec2(KEY + 4.0, KEY));
    if turn.game.jet.is_none() {
        hud.button(JUMP, rect, Button::new(icons::ARROW_FAT_LINES_UP, &t!("duel-jump")).held());
        return;
    }
    let label = t!("duel-fly");
    if !hud.button(JUMP, rect, Button::new(icons::ROCKET, &label).color(theme::SKY).held()).held {
        hud.beckon(rect, theme::ROUNDING);
    }
}

/// What the fire button will do.
fn fire_face(turn: &Turn) -> (&'static str, String) {
    match turn.weapon().map(|weapon| &weapon.delivery) {
        _ if turn.may_set_off() => (icons::BOMB, t!("duel-set-off")),
        _ if turn.game.rounds_left > 0 => (icons::FIRE, t!("duel-fire-again")),
        Some(Delivery::Teleport) => (icons::SPARKLE, t!("duel-teleport")),
        Some(Delivery::Girder { .. }) => (icons::HAMMER, t!("duel-build")),
        Some(Delivery::Jetpack { .. }) => (icons::BACKPACK, t!("duel-put-on")),
        _ => (icons::FIRE, t!("duel-fire")),
    }
}

/// Without a spot that it may use it is grey, but still takes a finger, to say why.
fn paint_fire(hud: &mut Hud, turn: &Turn, is_ready: bool) {
    let rect =
        hud.layout.thumb(Hand::Main, egui::Vec2::splat(FIRE_INSET), egui::Vec2::splat(FIRE_SIZE));
    if turn.may_fire() && turn.weapon().is_some_and(|weapon| weapon.takes_power()) {
        paint_power(hud, turn, rect);
    }
    let (icon, label) = fire_face(turn);
    let button = Button::new(icon, &label).color(theme::CORAL).round().held().enabled(is_ready);
    hud.button(FIRE, rect, button);
    if turn.may_set_off() {
        hud.beckon(rect.expand(4.0), FIRE_SIZE);
    }
}

fn paint_power(hud: &Hud, turn: &Turn, button: Rect) {
    let on_ring = |share: f32, radius: f32| {
        button.center() + egui::Vec2::angled((share - 0.25) * TAU) * radius
    };
    let radius = FIRE_SIZE / 2.0 + 4.0;
    hud.painter().circle_filled(button.center(), radius + 5.0, theme::INK.gamma_multiply(0.8));
    if let Some(power) = turn.game.charge.map(|charge| turn.content.power(charge)) {
        let arc: Vec<Pos2> =
            (0..=40).map(|step| on_ring(power * step as f32 / 40.0, radius)).collect();
        hud.painter().line(arc, egui::Stroke::new(7.0, sight::heat(power)));
    }
    // The last shot's power, to correct the next one by.
    if let Some(last) = turn.team().last_power {
        hud.painter().line_segment(
            [on_ring(last, radius - 4.0), on_ring(last, radius + 5.0)],
            egui::Stroke::new(3.0, theme::PAPER),
        );
    }
}
