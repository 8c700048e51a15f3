//! A camera that looks at a point from a distance: it follows, and pans and pinches.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::Eye;
use crate::{base::angle, client::touch::Touches};

/// The fields are the aim, which the camera eases toward.
#[derive(Resource, Clone, Debug)]
pub struct Rig {
    pub focus: Vec3,
    pub distance: f32,
    /// At 0 the camera looks along -Z; it turns left as this grows. In radians.
    pub yaw: f32,
    /// How far it looks down, in radians.
    pub pitch: f32,
    pub field_of_view: f32,
    /// How fast the camera closes on its aim: 3 is lazy, 12 is tight.
    pub agility: f32,
    /// How the player may move it; `None` for not at all.
    pub freedom: Option<Freedom>,
    /// How many fingers it takes to drag the world: 2 where one finger draws.
    pub fingers_to_pan: usize,
    /// The player has panned, so [`Rig::follow`] does nothing until [`Rig::look_at`].
    is_panned: bool,
    eased: Option<Eased>,
}

#[derive(Clone, Debug)]
pub struct Freedom {
    /// The normal of the plane that fingers drag: Y for a board, Z for a side view.
    pub plane: Dir3,
    /// The corners of the box that the focus stays in.
    pub least: Vec3,
    pub most: Vec3,
    pub distances: RangeInclusive<f32>,
}

#[derive(Clone, Copy, Debug)]
struct Eased {
    focus: Vec3,
    distance: f32,
    yaw: f32,
    pitch: f32,
}

impl Rig {
    pub fn new(focus: Vec3, distance: f32, pitch: f32) -> Self {
        Self {
            focus,
            distance,
            yaw: 0.0,
            pitch,
            field_of_view: 0.6,
            agility: 6.0,
            freedom: None,
            fingers_to_pan: 1,
            is_panned: false,
            eased: None,
        }
    }

    /// Keeps something in view, unless the player has panned away from it.
    pub fn follow(&mut self, point: Vec3) {
        if !self.is_panned {
            self.focus = point;
        }
    }

    /// Takes the camera back from the player.
    pub fn look_at(&mut self, point: Vec3) {
        (self.focus, self.is_panned) = (point, false);
    }

    /// Moves the focus as the player's own act, such as by a key.
    pub fn pan(&mut self, by: Vec3) {
        (self.focus, self.is_panned) = (self.focus + by, true);
    }

    /// Zooms out as far as the player may.
    pub fn draw_back(&mut self) {
        if let Some(freedom) = &self.freedom {
            self.distance = *freedom.distances.end();
        }
    }

    /// Jumps to the aim without easing.
    pub fn cut(&mut self) {
        self.eased = None;
    }

    /// The distance from which something this large, facing the camera, just fills the screen.
    pub fn distance_to_fit(&self, size: Vec2, aspect_ratio: f32) -> f32 {
        0.5 * size.y.max(size.x / aspect_ratio) / (0.5 * self.field_of_view).tan()
    }
}

pub(super) fn handle(touches: Res<Touches>, eye: Res<Eye>, mut rig: ResMut<Rig>) {
    let (Some(freedom), Some(mut eased)) = (rig.freedom.clone(), rig.eased) else { return };
    let on_plane = |point| eye.on_plane(point, eased.focus, freedom.plane);
    let drag = touches.drag().filter(|_| touches.on_world().count() >= rig.fingers_to_pan);
    if let Some((from, to)) = drag.and_then(|(from, to)| on_plane(from).zip(on_plane(to))) {
        // The world sticks to the finger, so a drag is not eased.
        eased.focus = (eased.focus + from - to).clamp(freedom.least, freedom.most);
        (rig.focus, rig.is_panned, rig.eased) = (eased.focus, true, Some(eased));
    }
    if touches.zoom() != 1.0 {
        rig.distance = (rig.distance / touches.zoom())
            .clamp(*freedom.distances.start(), *freedom.distances.end());
    }
}

pub(super) fn ease(time: Res<Time>, mut rig: ResMut<Rig>, mut eye: ResMut<Eye>) {
    if let Some(Freedom { least, most, .. }) = rig.freedom {
        rig.focus = rig.focus.clamp(least, most);
    }
    let Rig { focus, distance, yaw, pitch, agility, .. } = *rig;
    let share = 1.0 - (-agility * time.delta_secs()).exp();
    eye.field_of_view = rig.field_of_view;
    let eased = rig.eased.get_or_insert(Eased { focus, distance, yaw, pitch });
    eased.focus = eased.focus.lerp(focus, share);
    eased.distance += (distance - eased.distance) * (2.0 * share).min(1.0);
    eased.pitch += (pitch - eased.pitch) * share;
    eased.yaw += angle::shortest(yaw - eased.yaw) * share;
    let rotation = Quat::from_euler(EulerRot::YXZ, eased.yaw, -eased.pitch, 0.0);
    eye.transform = Transform::from_translation(eased.focus + rotation * Vec3::Z * eased.distance)
        .with_rotation(rotation);
}
