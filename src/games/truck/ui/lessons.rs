//! The prompts of the first minute: which are given, where, and when each has had its time.

use bevy::prelude::*;

use super::map;
use crate::{
    base::{
        clock::Clock,
        game::Pilot,
        settings::{Settings, Steering},
    },
    client::{
        Records,
        display::Layout,
        play::{Busy, Learnt, Syllabus},
        tilt::Tilt,
        ui::{Align2, Rect, theme, vec2},
    },
    games::truck::{
        TruckHaul,
        sim::{Player, Truck},
    },
};

const fn beginning_with(steering: &'static str) -> [&'static str; 6] {
    [
        steering,
        "truck-lesson-route",
        "truck-lesson-brake",
        "truck-lesson-rescue",
        "truck-lesson-services",
        "truck-lesson-market",
    ]
}

const BY_WHEEL: [&str; 6] = beginning_with("truck-lesson-drive");
const BY_BUTTONS: [&str; 6] = beginning_with("truck-lesson-buttons");
const BY_TILT: [&str; 6] = beginning_with("truck-lesson-tilt");
pub const LESSONS: &[&str] = &{
    let [wheel, route, brake, rescue, services, market] = BY_WHEEL;
    [wheel, BY_BUTTONS[0], BY_TILT[0], route, brake, rescue, services, market]
};
const SECONDS_EACH: f32 = 6.0;

#[derive(Resource, Default)]
pub(super) struct Tuition {
    /// Of driving with the present prompt in sight.
    seconds: f32,
    /// The player has yet to be told how to drive.
    is_beginning: bool,
}

pub(super) fn can_drive(tuition: Option<Res<Tuition>>, pilot: Option<Res<Pilot>>) -> bool {
    pilot.is_some() || tuition.is_some_and(|tuition| !tuition.is_beginning)
}

/// Between the directions and the map, and above the horizon.
pub fn prompt_room(layout: &Layout) -> Rect {
    let margin = map::near_side(layout).max(112.0) + 6.0;
    let width = (layout.safe.width() - 2.0 * margin).min(420.0);
    layout.anchor(Align2::CENTER_TOP, vec2(0.0, theme::TARGET + 4.0), vec2(width, 48.0))
}

/// A driver has no hand free to put a prompt away, so each goes by itself.
pub(super) fn teach(
    (time, clock, busy): (Res<Time>, Res<Clock>, Res<Busy>),
    (settings, tilt): (Res<Settings>, Res<Tilt>),
    truck: Single<&Truck, With<Player>>,
    (mut tuition, mut syllabus, mut records): (ResMut<Tuition>, ResMut<Syllabus>, ResMut<Records>),
    mut learnt: MessageWriter<Learnt>,
) {
    syllabus.0 = match super::steering::in_use(&settings, &tilt) {
        Steering::Wheel => &BY_WHEEL,
        Steering::Buttons => &BY_BUTTONS,
        Steering::Tilt => &BY_TILT,
    };
    let known = &records.progress(&TruckHaul).lessons;
    tuition.is_beginning = !known.contains(syllabus.0[0]);
    if clock.held {
        tuition.seconds = 0.0;
    } else if !busy.0 && truck.speed.abs() > 1.0 {
        tuition.seconds += time.delta_secs();
    }
    if tuition.seconds > SECONDS_EACH {
        tuition.seconds = 0.0;
        let shown = syllabus.0.iter().find(|key| !known.contains(**key));
        learnt.write_batch(shown.map(|key| Learnt(key)));
    }
}
