//! What the fingers and the mouse did in this frame, by control and on the world.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Rect};

use super::{Finger, Lift};

/// How far a thumb travels for a stick's full deflection, in dp.
pub const STICK_RADIUS: f32 = 48.0;

/// What the player last used, which decides the controls shown and the wording of prompts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Touch,
    Desktop,
}

/// A part of the screen that takes fingers.
#[derive(Clone, Debug)]
pub struct Control {
    /// Unique on its screen. Scripts find it by this.
    pub name: String,
    pub rect: Rect,
    pub kind: ControlKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlKind {
    /// Gives its finger up to the list around it when that finger drags.
    Button,
    /// Keeps its finger wherever it goes: a pedal, a stick, a slider.
    Grip,
    List,
    /// Only keeps fingers off what lies beneath.
    Panel,
}

#[derive(Resource, Debug)]
pub struct Touches {
    pub device: Device,
    pub(super) fingers: Vec<Finger>,
    /// The controls painted in the last frame, the topmost last.
    pub(super) controls: Vec<Control>,
    pub(super) mouse: Option<Pos2>,
    pub(super) wheel: f32,
    pub(super) look: Vec2,
    pub(super) is_captured: bool,
}

impl Touches {
    pub(super) fn new(device: Device) -> Self {
        Self {
            device,
            fingers: Vec::new(),
            controls: Vec::new(),
            mouse: None,
            wheel: 0.0,
            look: Vec2::ZERO,
            is_captured: false,
        }
    }

    pub fn controls(&self) -> &[Control] {
        &self.controls
    }

    pub fn is_shown(&self, name: &str) -> bool {
        self.controls.iter().any(|control| control.name == name)
    }

    pub fn control_at(&self, point: Pos2) -> Option<&Control> {
        self.controls.iter().rev().find(|control| control.rect.contains(point))
    }

    /// The finger that belongs to a control.
    pub fn on(&self, control: &str) -> Option<&Finger> {
        self.fingers.iter().find(|finger| finger.owner.as_deref() == Some(control))
    }

    pub fn is_held(&self, control: &str) -> bool {
        self.on(control).is_some_and(Finger::is_down)
    }

    /// A stick's deflection from where the thumb landed: at most 1 long, with up positive.
    pub fn stick(&self, control: &str) -> Vec2 {
        let reach = |finger: &Finger| (finger.position - finger.start) / STICK_RADIUS;
        let reach =
            self.on(control).filter(|finger| finger.is_down()).map_or(egui::Vec2::ZERO, reach);
        Vec2::new(reach.x, -reach.y).clamp_length_max(1.0)
    }

    /// The fingers that landed on no control.
    pub fn on_world(&self) -> impl Iterator<Item = &Finger> {
        self.fingers
            .iter()
            .filter(|finger| finger.owner.is_none() && finger.lift != Some(Lift::Cancelled))
    }

    /// Where the world was tapped or clicked.
    pub fn tap(&self) -> Option<Pos2> {
        self.on_world().find(|finger| finger.tapped()).map(|finger| finger.position)
    }

    /// Where the middle of the fingers that drag the world was, and is now.
    pub fn drag(&self) -> Option<(Pos2, Pos2)> {
        let dragging: Vec<&Finger> = self.on_world().filter(|finger| finger.has_strayed).collect();
        let mean = |of: fn(&Finger) -> egui::Vec2| {
            dragging.iter().fold(egui::Vec2::ZERO, |sum, finger| sum + of(finger))
                / dragging.len() as f32
        };
        let now = mean(|finger| finger.position.to_vec2()).to_pos2();
        (!dragging.is_empty()).then(|| (now - mean(|finger| finger.delta), now))
    }

    /// How much larger a pinch or the wheel wants the world; 1 for no change.
    pub fn zoom(&self) -> f32 {
        let mut fingers = self.on_world();
        let (Some(a), Some(b)) = (fingers.next(), fingers.next()) else {
            return 1.15_f32.powf(self.wheel_over(None));
        };
        let before = (a.position - a.delta).distance(b.position - b.delta);
        a.position.distance(b.position).max(1.0) / before.max(1.0)
    }

    /// Where the mouse points, on a desktop.
    pub fn mouse(&self) -> Option<Pos2> {
        self.mouse.filter(|_| self.device == Device::Desktop && !self.is_captured)
    }

    /// Where the mouse points at the world, clear of every control.
    pub fn hover(&self) -> Option<Pos2> {
        self.mouse().filter(|&point| self.control_at(point).is_none())
    }

    /// Notches of the wheel, up positive, turned over a rectangle or, for `None`, over the world.
    pub fn wheel_over(&self, area: Option<Rect>) -> f32 {
        let is_over = match (area, self.mouse.filter(|_| !self.is_captured)) {
            (Some(area), point) => point.is_some_and(|point| area.contains(point)),
            (None, point) => point.is_none_or(|point| self.control_at(point).is_none()),
        };
        if is_over { self.wheel } else { 0.0 }
    }

    /// Whether the mouse only turns the view, so that nothing can be clicked.
    pub fn is_captured(&self) -> bool {
        self.is_captured
    }

    /// How far a captured mouse moved, with right and down positive.
    pub fn look(&self) -> Vec2 {
        self.look
    }

    /// Lets go of every finger, as when a menu opens over the controls that they hold.
    pub fn cancel_all(&mut self) {
        for finger in &mut self.fingers {
            finger.lift = Some(Lift::Cancelled);
        }
    }
}
