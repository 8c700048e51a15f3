//! The countdown of a race. It stands beside the road, to leave the truck and the grid in sight.

use bevy::prelude::*;

use super::{driving::PEDAL_WIDTH, steering};
use crate::{
    client::{
        effects::ViewTime,
        touch::ControlKind,
        ui::{
            Align2, Cut, Hud, Style,
            egui::{self, Stroke},
            theme, vec2,
        },
    },
    games::truck::{
        sim::{COUNTDOWN_SECONDS, Outcome},
        view::Viewpoint,
    },
    t,
};

const LAMP: f32 = 27.0;
const FIGURE: f32 = 31.0;
const WIDTH: f32 = 50.0;
/// From the middle of the screen's top to the middle of its own, under a prompt.
const PLACE: egui::Vec2 = vec2(-130.0, 104.0);
const PADDING: f32 = 5.0;
/// A count shows until the next, and "Go!" for as long.
const SHOWN_SECONDS: f32 = 1.1;

#[derive(Resource)]
pub(super) struct StartLights {
    seconds_left: u32,
    /// Seconds since that was counted.
    age: f32,
}

impl StartLights {
    pub const OFF: Self = Self { seconds_left: 0, age: SHOWN_SECONDS };
}

pub(super) fn paint(
    mut hud: Hud,
    (time, viewpoint): (ViewTime, Res<Viewpoint>),
    mut outcomes: MessageReader<Outcome>,
    mut lights: ResMut<StartLights>,
) {
    lights.age += time.delta();
    for outcome in outcomes.read() {
        let seconds_left = match *outcome {
            Outcome::Loaded => COUNTDOWN_SECONDS,
            Outcome::Counted { seconds_left } => seconds_left,
            _ => continue,
        };
        *lights = StartLights { seconds_left, age: 0.0 };
    }
    let StartLights { seconds_left, age } = *lights;
    if age >= SHOWN_SECONDS {
        return;
    }
    let (color, words) = match seconds_left {
        0 => (theme::GREEN, t!("truck-go")),
        _ => (theme::CORAL, seconds_left.to_string()),
    };
    let size = vec2(WIDTH, COUNTDOWN_SECONDS as f32 * LAMP + FIGURE + 2.0 * PADDING);
    let shift = vec2(viewpoint.sidestep, 24.0 * (hud.appear("truck.start-lights") - 1.0));
    // On the smallest screens it keeps off the pedals and the steering, on either side.
    let far = hud.layout.safe.size() - size;
    let (leftmost, lowest) = (PEDAL_WIDTH + 2.0 - far.x / 2.0, far.y - steering::HEIGHT - 1.0);
    let place = vec2((PLACE.x + shift.x).max(leftmost), PLACE.y.min(lowest) + shift.y);
    let plate = hud.layout.anchor(Align2::CENTER_TOP, place, size);
    hud.plate(plate);
    let mut room = plate.shrink2(vec2(0.0, PADDING));
    for lamp in (1..=COUNTDOWN_SECONDS).rev() {
        let glass = theme::shade(color, if lamp >= seconds_left { 0.0 } else { 0.8 });
        let at = room.cut_top(LAMP, 0.0).center();
        hud.painter().circle(at, LAMP / 2.0 - 2.0, glass, Stroke::new(2.0, theme::SLATE));
    }
    let drop = 8.0 * (1.0 - EaseFunction::BackOut.sample_clamped(5.0 * age));
    hud.text_at(room.center() - vec2(0.0, drop), &words, Style::HEADING.size(24.0));
    hud.claim("truck.start-lights", plate, ControlKind::Panel);
}
