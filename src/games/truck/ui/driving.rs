//! The wheel, the pedals and the gear lever, and the keys that stand for them.

use bevy::prelude::*;

use crate::{
    client::{
        display::{Hand, Layout},
        touch::{ControlKind, Finger, Touches},
        ui::{Button, Hud, Pos2, Style, egui, icons, theme, vec2},
    },
    games::truck::sim::{Command, Controls, Gear, Player, Truck},
    t,
};

const WHEEL: &str = "truck.wheel";
const THROTTLE: &str = "truck.throttle";
const BRAKE: &str = "truck.brake";
/// How far a thumb slides for full lock, in dp.
const FULL_LOCK: f32 = 62.0;
const WHEEL_RADIUS: f32 = 46.0;
const ARROW_RADIUS: f32 = theme::TARGET / 2.0;
/// The pedals reach this far up from the bottom of the safe area.
pub(super) const PEDALS_HEIGHT: f32 = 138.0;
/// Below this speed, the keys change gear instead of braking.
const WALKING_PACE: f32 = 0.7;

pub(super) fn read(
    keys: Res<ButtonInput<KeyCode>>,
    (touches, layout): (Res<Touches>, Res<Layout>),
    truck: Single<&Truck, With<Player>>,
    mut commands: MessageWriter<Command>,
) {
    let up = keys.any_pressed([KeyCode::KeyW, KeyCode::ArrowUp]);
    let down = keys.any_pressed([KeyCode::KeyS, KeyCode::ArrowDown]);
    let turn = f32::from(keys.any_pressed([KeyCode::KeyD, KeyCode::ArrowRight]))
        - f32::from(keys.any_pressed([KeyCode::KeyA, KeyCode::ArrowLeft]));
    let gear = match (up, down) {
        (true, false) if truck.speed > -WALKING_PACE => Gear::Forward,
        (false, true) if truck.speed < WALKING_PACE && !truck.handbrake => Gear::Reverse,
        _ => truck.gear,
    };
    if gear != truck.gear {
        commands.write(Command::Shift(gear));
    }
    let (go, stop) = if gear == Gear::Forward { (up, down) } else { (down, up) };

    let slide = touches
        .on(WHEEL)
        .filter(|finger| finger.is_down())
        .map_or(0.0, |finger| slide(finger, &layout) / FULL_LOCK);
    // Gentle near the middle, for small corrections.
    let slide = slide.clamp(-1.0, 1.0) * (0.5 + 0.5 * slide.abs().min(1.0));
    commands.write(Command::Drive(Controls {
        steer: (slide + turn).clamp(-1.0, 1.0),
        throttle: f32::from(go || touches.is_held(THROTTLE)),
        brake: f32::from(stop || touches.is_held(BRAKE) || keys.pressed(KeyCode::Space)),
    }));
}

fn hub(layout: &Layout) -> Pos2 {
    let size = egui::Vec2::splat(2.0 * WHEEL_RADIUS);
    layout.thumb(Hand::Off, vec2(theme::TARGET + 2.0, 4.0), size).center()
}

/// The middle of the arrow on the left, at -1, or on the right, at 1.
fn arrow(layout: &Layout, side: f32) -> Pos2 {
    hub(layout) + vec2(side * (WHEEL_RADIUS + 2.0 + ARROW_RADIUS), 0.0)
}

/// From where the thumb landed; but one that landed on an arrow has turned the wheel already.
fn slide(finger: &Finger, layout: &Layout) -> f32 {
    let is_on_arrow = [-1.0, 1.0]
        .iter()
        .any(|&side| arrow(layout, side).distance(finger.start) < ARROW_RADIUS + 4.0);
    finger.position.x - if is_on_arrow { hub(layout).x } else { finger.start.x }
}

pub(super) fn paint(
    mut hud: Hud,
    truck: Single<&Truck, With<Player>>,
    mut commands: MessageWriter<Command>,
) {
    if !hud.is_touch() {
        return;
    }
    let zone = hud.layout.thumb(Hand::Off, vec2(0.0, 0.0), vec2(250.0, 190.0));
    hud.claim(WHEEL, zone, ControlKind::Grip);
    paint_wheel(&hud, truck.steering);

    let throttle = hud.layout.thumb(Hand::Main, vec2(0.0, 58.0), vec2(92.0, PEDALS_HEIGHT - 58.0));
    let is_reversing = truck.gear == Gear::Reverse;
    let way = if is_reversing { icons::CARET_DOUBLE_DOWN } else { icons::CARET_DOUBLE_UP };
    hud.button(
        THROTTLE,
        throttle,
        Button::new(way, &t!("truck-throttle")).color(theme::GREEN).held(),
    );
    let brake = hud.layout.thumb(Hand::Main, vec2(0.0, 0.0), vec2(92.0, 52.0));
    hud.button(BRAKE, brake, Button::new("", &t!("truck-brake")).color(theme::CORAL).held());

    let lever = hud.layout.thumb(Hand::Main, vec2(100.0, 0.0), vec2(56.0, 52.0));
    let (label, color, other) = if is_reversing {
        ("truck-gear-reverse", theme::AMBER, Gear::Forward)
    } else {
        ("truck-gear-forward", theme::SLATE, Gear::Reverse)
    };
    if hud
        .button("truck.gear", lever, Button::new(icons::ARROWS_DOWN_UP, &t!(label)).color(color))
        .tapped
    {
        commands.write(Command::Shift(other));
    }
}

fn paint_wheel(hud: &Hud, steering: f32) {
    let centre = hub(&hud.layout);
    let toward = |angle: f32| egui::Vec2::angled(angle + 1.6 * steering);
    let rim = theme::lighten(theme::SLATE, if hud.touches.is_held(WHEEL) { 0.3 } else { 0.1 });
    let (painter, radius) = (hud.painter(), WHEEL_RADIUS - 12.0);
    painter.circle_filled(centre, radius, theme::INK.gamma_multiply(0.25));
    for (extra, color) in [(4.0, theme::INK), (0.0, rim)] {
        for spoke in [0.15, std::f32::consts::FRAC_PI_2, std::f32::consts::PI - 0.15] {
            painter.line_segment(
                [centre, centre + toward(spoke) * (radius + 3.0)],
                egui::Stroke::new(10.0 + extra, color),
            );
        }
        painter.circle_stroke(centre, radius - extra / 2.0, egui::Stroke::new(12.0 + extra, color));
        painter.circle_filled(centre, 16.0 + extra / 2.0, color);
    }
    painter.circle_filled(centre, 9.0, theme::AMBER);
    let top = toward(-std::f32::consts::FRAC_PI_2);
    painter.line_segment(
        [centre + top * radius, centre + top * WHEEL_RADIUS],
        egui::Stroke::new(9.0, theme::AMBER),
    );
    for (side, icon) in [(-1.0, icons::CARET_LEFT), (1.0, icons::CARET_RIGHT)] {
        let color = if steering * side > 0.1 { theme::AMBER } else { theme::PAPER };
        let at = arrow(&hud.layout, side);
        let edge = egui::Stroke::new(2.0, color.gamma_multiply(0.5));
        painter.circle(at, ARROW_RADIUS - 1.0, theme::INK.gamma_multiply(0.55), edge);
        hud.text_at(at, icon, Style::LABEL.size(26.0).color(color));
    }
}
