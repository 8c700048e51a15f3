//! The pedals and the gear lever, and all that a driver does turned into commands.

use bevy::prelude::*;

use super::steering;
use crate::{
    base::settings::{Settings, Steering},
    client::{
        display::{Hand, Layout},
        tilt::Tilt,
        touch::Touches,
        ui::{Button, Hud, Toast, icons, theme, vec2},
    },
    games::truck::sim::{Career, Command, Controls, Gear, Player, Truck},
    t,
};

const THROTTLE: &str = "truck.throttle";
const BRAKE: &str = "truck.brake";
pub(super) const PEDAL_WIDTH: f32 = 92.0;
pub(super) const BRAKE_HEIGHT: f32 = 50.0;
/// The pedals reach this far up from the bottom of the safe area.
pub(super) const PEDALS_HEIGHT: f32 = 124.0;
/// Below this speed, the keys change gear instead of braking.
const WALKING_PACE: f32 = 0.7;

pub(super) fn read(
    keys: Res<ButtonInput<KeyCode>>,
    (touches, layout): (Res<Touches>, Res<Layout>),
    (settings, mut tilt): (Res<Settings>, ResMut<Tilt>),
    (career, truck): (Res<Career>, Single<&Truck, With<Player>>),
    (mut commands, mut toasts): (MessageWriter<Command>, MessageWriter<Toast>),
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

    let lean = if settings.steering == Steering::Tilt { tilt.steer() } else { 0.0 };
    // A key overrules a device that lies askew.
    let steer = if turn == 0.0 { steering::by_thumb(&touches, &layout) + lean } else { turn };
    let throttle = f32::from(go || touches.is_held(THROTTLE));
    let brake = f32::from(stop || touches.is_held(BRAKE) || keys.pressed(KeyCode::Space));
    commands.write(Command::Drive(Controls { steer: steer.clamp(-1.0, 1.0), throttle, brake }));
    if let Some(trouble) = career.trouble(&truck).filter(|_| throttle + brake > 0.0) {
        toasts.write(Toast::refusal(trouble.text()));
    }
}

pub(super) fn paint(
    mut hud: Hud,
    truck: Single<&Truck, With<Player>>,
    mut commands: MessageWriter<Command>,
) {
    if !hud.is_touch() {
        return;
    }
    let rise = BRAKE_HEIGHT + 5.0;
    let throttle =
        hud.layout.thumb(Hand::Main, vec2(0.0, rise), vec2(PEDAL_WIDTH, PEDALS_HEIGHT - rise));
    let is_reversing = truck.gear == Gear::Reverse;
    let way = if is_reversing { icons::CARET_DOUBLE_DOWN } else { icons::CARET_DOUBLE_UP };
    hud.button(
        THROTTLE,
        throttle,
        Button::new(way, &t!("truck-throttle")).color(theme::GREEN).held(),
    );
    let brake = hud.layout.thumb(Hand::Main, vec2(0.0, 0.0), vec2(PEDAL_WIDTH, BRAKE_HEIGHT));
    hud.button(BRAKE, brake, Button::new("", &t!("truck-brake")).color(theme::CORAL).held());

    let lever =
        hud.layout.thumb(Hand::Main, vec2(PEDAL_WIDTH + theme::GAP, 0.0), vec2(56.0, BRAKE_HEIGHT));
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
