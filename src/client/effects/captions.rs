//! Words and icons that start at a point of the world and are painted on the screen.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Pos2, vec2};

use super::ViewTime;
use crate::{
    base::{owned::Owned, session::Session},
    client::{
        Phase,
        camera::{Eye, is_stage_shown},
        display::paint_stage,
        ui::{Hud, Style},
    },
};

const MOST_CAPTIONS: usize = 40;
const RISE: f32 = 34.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Caption>().add_systems(
        Update,
        (emit, paint_captions.run_if(is_stage_shown))
            .chain()
            .in_set(Phase::Stage)
            .after(paint_stage)
            .run_if(resource_exists::<Session>),
    );
}

#[derive(Message, Component, Clone, Debug)]
#[require(Owned)]
pub struct Caption {
    at: Vec3,
    text: String,
    style: Style,
    flies_to: Option<Pos2>,
    seconds: f32,
    /// From 0 to 1 over its life.
    age: f32,
}

impl Caption {
    /// Rises and fades, as the number of a hit does.
    pub fn rising(at: Vec3, text: impl Into<String>, color: Color32) -> Self {
        Self {
            at,
            text: text.into(),
            style: Style::LABEL.size(18.0).color(color).outlined(),
            flies_to: None,
            seconds: 1.0,
            age: 0.0,
        }
    }

    /// Flies to a point of the screen, as a coin does to its counter.
    pub fn flying(at: Vec3, icon: &str, color: Color32, to: Pos2) -> Self {
        Self { flies_to: Some(to), seconds: 0.7, ..Self::rising(at, icon, color) }
    }

    pub fn size(self, size: f32) -> Self {
        Self { style: self.style.size(size), ..self }
    }

    pub fn lasting(self, seconds: f32) -> Self {
        Self { seconds, ..self }
    }

    /// Where it is on the screen; `None` behind the camera.
    pub fn place(&self, eye: &Eye) -> Option<Pos2> {
        let rise = RISE * EaseFunction::CubicOut.sample_clamped(self.age);
        let risen = eye.project(self.at)? - vec2(0.0, rise);
        let flown = EaseFunction::CubicIn.sample_clamped(self.age);
        Some(self.flies_to.map_or(risen, |to| risen.lerp(to, flown)))
    }
}

fn emit(
    mut commands: Commands,
    mut captions: MessageReader<Caption>,
    alive: Query<(), With<Caption>>,
) {
    let room = MOST_CAPTIONS.saturating_sub(alive.count());
    commands.spawn_batch(captions.read().take(room).cloned().collect::<Vec<_>>());
    captions.clear();
}

pub fn paint_captions(
    mut commands: Commands,
    time: ViewTime,
    eye: Res<Eye>,
    mut captions: Query<(Entity, &mut Caption)>,
    hud: Hud,
) {
    for (entity, mut caption) in &mut captions {
        caption.age += time.delta() / caption.seconds;
        let Some(at) = caption.place(&eye).filter(|_| caption.age < 1.0) else {
            commands.entity(entity).despawn();
            continue;
        };
        let opacity =
            if caption.flies_to.is_some() { 1.0 } else { (4.0 - 4.0 * caption.age).min(1.0) };
        hud.text_at(
            at,
            &caption.text,
            caption.style.color(caption.style.color.gamma_multiply(opacity)),
        );
    }
}
