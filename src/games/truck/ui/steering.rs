//! The three ways to steer on a touch screen. Each lets go of the wheel when the thumb does.

use bevy::prelude::*;

use crate::{
    base::settings::{Settings, Steering},
    client::{
        display::{Hand, Layout},
        tilt::Tilt,
        touch::{ControlKind, Finger, Touches},
        ui::{Button, Cut, Hud, Pos2, Rect, Style, egui, icons, theme, vec2},
    },
    games::truck::sim::{Player, Truck},
};

const WHEEL: &str = "truck.wheel";
const BUTTONS: [&str; 2] = ["truck.left", "truck.right"];
/// How far a thumb slides for full lock, in dp.
const FULL_LOCK: f32 = 62.0;
const WHEEL_RADIUS: f32 = 46.0;
const ARROW_RADIUS: f32 = theme::TARGET / 2.0;
const BUTTON_SIDE: f32 = 92.0;
/// Wheel and buttons reach this far up from the bottom of the safe area.
pub(super) const HEIGHT: f32 = 2.0 * WHEEL_RADIUS + 4.0;

/// A device that cannot sense tilt keeps the wheel.
pub(super) fn in_use(settings: &Settings, tilt: &Tilt) -> Steering {
    match settings.steering {
        Steering::Tilt if !tilt.has_sensor() => Steering::Wheel,
        chosen => chosen,
    }
}

/// From -1, full left, to 1.
pub(super) fn by_thumb(touches: &Touches, layout: &Layout) -> f32 {
    let finger = |name: &str| touches.on(name).filter(|finger| finger.is_down());
    let slide = finger(WHEEL).map_or(0.0, |finger| slide(finger, layout) / FULL_LOCK);
    // Gentle near the middle, for small corrections.
    let slide = slide.clamp(-1.0, 1.0) * (0.5 + 0.5 * slide.abs().min(1.0));
    // A thumb may rock from one button to the other without lifting.
    let middle = buttons(layout).center().x;
    let pressed = BUTTONS.into_iter().filter_map(finger);
    slide + pressed.map(|finger| (finger.position.x - middle).signum()).sum::<f32>()
}

fn buttons(layout: &Layout) -> Rect {
    layout.thumb(Hand::Off, vec2(0.0, 0.0), vec2(2.0 * BUTTON_SIDE + theme::GAP, BUTTON_SIDE))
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
    (settings, tilt): (Res<Settings>, Res<Tilt>),
    truck: Single<&Truck, With<Player>>,
) {
    if !hud.is_touch() {
        return;
    }
    match in_use(&settings, &tilt) {
        Steering::Buttons => paint_buttons(&mut hud, truck.controls.steer),
        Steering::Wheel => {
            let zone = hud.layout.thumb(Hand::Off, vec2(0.0, 0.0), vec2(250.0, 190.0));
            hud.claim(WHEEL, zone, ControlKind::Grip);
            paint_wheel(&hud, truck.steering);
            paint_arrows(&hud, truck.steering);
        }
        Steering::Tilt => paint_wheel(&hud, truck.steering),
    }
}

fn paint_buttons(hud: &mut Hud, steer: f32) {
    let sides = [(-1.0, icons::ARROW_FAT_LEFT), (1.0, icons::ARROW_FAT_RIGHT)];
    let rects = buttons(&hud.layout).columns(2);
    for ((name, rect), (side, icon)) in BUTTONS.into_iter().zip(rects).zip(sides) {
        let color = if steer * side > 0.5 { theme::AMBER } else { theme::SLATE };
        hud.button(name, rect, Button::icon(icon).color(color).held());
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
}

fn paint_arrows(hud: &Hud, steering: f32) {
    for (side, icon) in [(-1.0, icons::CARET_LEFT), (1.0, icons::CARET_RIGHT)] {
        let color = if steering * side > 0.1 { theme::AMBER } else { theme::PAPER };
        let at = arrow(&hud.layout, side);
        let edge = egui::Stroke::new(2.0, color.gamma_multiply(0.5));
        hud.painter().circle(at, ARROW_RADIUS - 1.0, theme::INK.gamma_multiply(0.55), edge);
        hud.text_at(at, icon, Style::LABEL.size(26.0).color(color));
    }
}
