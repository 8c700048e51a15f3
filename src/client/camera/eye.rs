//! Where the camera is, and the way between the screen and the world.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Rect};

use super::Passthrough;
use crate::client::display::{Layout, StageCamera};

const NEAR: f32 = 0.08;
/// Beyond the sky.
const FAR: f32 = 5000.0;

#[derive(Resource, Clone, Debug)]
pub struct Eye {
    pub transform: Transform,
    /// From the top of the screen to the bottom, in radians.
    pub field_of_view: f32,
    screen: Rect,
    shake: f32,
}

impl Default for Eye {
    fn default() -> Self {
        Self {
            transform: Transform::IDENTITY,
            field_of_view: 0.7,
            screen: Layout::default().screen,
            shake: 0.0,
        }
    }
}

impl Eye {
    /// The ray through a point of the screen, in dp.
    pub fn ray(&self, point: Pos2) -> Ray3d {
        let offset = (point - self.screen.center()) / self.focal_length();
        let direction = self.transform.rotation * Vec3::new(offset.x, -offset.y, -1.0);
        Ray3d::new(self.transform.translation, Dir3::new(direction).unwrap_or(Dir3::NEG_Z))
    }

    /// Where a point of the screen lies on a plane; `None` beyond its horizon.
    pub fn on_plane(&self, point: Pos2, origin: Vec3, normal: Dir3) -> Option<Vec3> {
        self.ray(point).plane_intersection_point(origin, InfinitePlane3d { normal })
    }

    /// Where a point of the world shows, in dp; `None` behind the camera.
    pub fn project(&self, point: Vec3) -> Option<Pos2> {
        let seen = self.transform.rotation.inverse() * (point - self.transform.translation);
        (seen.z < -NEAR).then(|| {
            self.screen.center() + egui::vec2(seen.x, -seen.y) * self.focal_length() / -seen.z
        })
    }

    /// Where a point of the world shows, and how many dp a unit spans there.
    pub fn project_with_size(&self, point: Vec3) -> Option<(Pos2, f32)> {
        let at = self.project(point)?;
        Some((at, self.project(point + *self.transform.right())?.x - at.x))
    }

    /// The level direction that leads up the screen.
    pub fn ahead(&self) -> Vec3 {
        Vec3::Y.cross(*self.transform.right()).normalize_or(Vec3::NEG_Z)
    }

    /// Turns so that what was in the middle shows this many dp to the right of it.
    pub fn sidestep(&mut self, dp: f32) {
        self.transform.rotate_y((dp / self.focal_length()).atan());
    }

    /// `strength` runs from 0 to 1, which is a large blast close by.
    pub fn shake(&mut self, strength: f32) {
        self.shake = self.shake.max(strength.min(1.0));
    }

    fn focal_length(&self) -> f32 {
        0.5 * self.screen.height() / (0.5 * self.field_of_view).tan()
    }
}

pub fn aim_camera(
    time: Res<Time>,
    (layout, passthrough): (Res<Layout>, Option<Res<Passthrough>>),
    mut eye: ResMut<Eye>,
    camera: Single<(&mut Transform, &mut Projection), With<StageCamera>>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    eye.screen = layout.screen;
    eye.shake = (eye.shake - 2.2 * time.delta_secs()).max(0.0);
    if passthrough.is_some() {
        eye.shake = 0.0;
    }
    let wobble = |rate: f32| {
        (time.elapsed_secs_wrapped() * rate).sin() * eye.shake.powi(2) * 0.025 * eye.field_of_view
    };
    *transform = eye.transform;
    transform.rotate_local(Quat::from_euler(
        EulerRot::YXZ,
        wobble(47.0),
        wobble(61.0),
        wobble(37.0),
    ));
    let aspect_ratio = layout.screen.aspect_ratio();
    *projection = PerspectiveProjection {
        fov: eye.field_of_view,
        aspect_ratio,
        near: NEAR,
        far: FAR,
        near_clip_plane: Vec4::new(0.0, 0.0, -1.0, -NEAR),
    }
    .into();
}
