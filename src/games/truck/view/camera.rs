//! The chase camera and the view from the cab.

use bevy::prelude::*;

use super::looks::{Looks, rear_frame};
use crate::{
    base::owned::Own,
    client::{
        camera::Eye,
        display::Layout,
        effects::ViewTime,
        touch::{Device, Touches},
    },
    games::truck::sim::{Career, Land, Outcome, Player, Truck, WATER_LEVEL},
};

/// How far round the truck the camera swings to show it off in a yard, in radians.
const POSING_ANGLE: f32 = 2.45;

#[derive(Resource, Default)]
pub struct Viewpoint {
    pub is_in_cab: bool,
    /// The dp by which the road keeps right of the middle, or left if negative, to stay in sight.
    pub sidestep: f32,
    /// Until the player drives off.
    is_posing: bool,
    /// `None` cuts to the truck in the next frame.
    chase: Option<Chase>,
}

/// Each trails the truck a little.
#[derive(Clone, Copy)]
struct Chase {
    heading: Vec2,
    height: f32,
    slope: f32,
    speed: f32,
    posing: f32,
    /// How far behind and above.
    boom: Vec2,
}

pub(super) fn open(mut commands: Commands, career: Res<Career>) {
    commands.own(Viewpoint { is_posing: career.depot.is_some(), ..default() });
}

/// The metres by which a posing truck stands left of the middle, to be clear of the side panel.
fn aside(layout: &Layout, touches: &Touches) -> f32 {
    let metres = 1.5 + (800.0 - layout.screen.width()).max(0.0) / 80.0;
    if layout.left_handed && touches.device == Device::Touch { -metres } else { metres }
}

pub(super) fn follow(
    time: ViewTime,
    (land, looks): (Res<Land>, Res<Looks>),
    (layout, touches): (Res<Layout>, Res<Touches>),
    player: Single<(&Truck, &Transform), With<Player>>,
    others: Query<&Transform, (With<Truck>, Without<Player>)>,
    mut outcomes: MessageReader<Outcome>,
    (mut viewpoint, mut eye): (ResMut<Viewpoint>, ResMut<Eye>),
) {
    let (truck, place) = *player;
    let Some(cab) = looks.cab(truck) else { return };
    viewpoint.is_posing &= truck.handbrake || truck.controls.throttle == 0.0;
    for outcome in outcomes.read() {
        match outcome {
            Outcome::Loaded | Outcome::Rescued { .. } => {
                (viewpoint.chase, viewpoint.is_posing) = (None, false)
            }
            Outcome::Arrived => viewpoint.is_posing = true,
            _ => {}
        }
    }
    // Halfway to a trailer's heading, which keeps both in the picture.
    let forward = (*place.back() + *rear_frame(truck, place).back()).normalize_or(Vec3::Z);
    let wanted = Chase {
        heading: forward.xz().normalize_or(Vec2::Y),
        height: place.translation.y,
        slope: forward.y.clamp(-0.3, 0.3),
        speed: truck.speed.abs() / truck.kind.top_speed,
        posing: f32::from(viewpoint.is_posing),
        boom: cab.chase,
    };
    let chase = viewpoint.chase.get_or_insert(wanted);
    let seconds = time.delta();
    chase.heading =
        Vec2::from_angle(chase.heading.angle_to(wanted.heading) * (1.0 - (-3.6 * seconds).exp()))
            .rotate(chase.heading)
            .normalize();
    chase.height.smooth_nudge(&wanted.height, 8.0, seconds);
    chase.slope.smooth_nudge(&wanted.slope, 2.0, seconds);
    chase.speed.smooth_nudge(&wanted.speed, 2.0, seconds);
    chase.posing.smooth_nudge(&wanted.posing, if wanted.posing > 0.0 { 1.3 } else { 3.0 }, seconds);
    chase.boom.smooth_nudge(&wanted.boom, 3.0, seconds);
    let chase = *chase;

    if viewpoint.is_in_cab {
        let gaze = Quat::from_rotation_y(-0.1 * truck.steering) * Vec3::new(0.0, -0.13, 1.0);
        eye.transform = Transform::from_translation(place.transform_point(cab.seat))
            .looking_to(place.rotation * gaze, Vec3::Y.lerp(*place.up(), 0.6));
        eye.field_of_view = 0.9 + 0.06 * chase.speed;
        return eye.sidestep(viewpoint.sidestep);
    }
    let way = Vec2::from_angle(-POSING_ANGLE * chase.posing).rotate(chase.heading);
    let way = Vec3::new(way.x, chase.slope * (1.0 - chase.posing), way.y);
    let truck_at = place.translation.with_y(chase.height)
        + forward * chase.posing * (truck.kind.nose() - truck.kind.length() / 2.0);
    let (behind, above) = (chase.boom.x, chase.boom.y);
    let mut at = truck_at - way * (behind - chase.speed).lerp(0.82 * behind, chase.posing)
        + Vec3::Y * above.lerp(0.26 * behind, chase.posing);
    // Others may park where the posing camera would stand, so it looks over them.
    let foreground = at.xz().lerp(truck_at.xz(), 0.2);
    let room = others.iter().map(|other| other.translation.xz().distance(foreground));
    at.y += chase.posing * (11.0 - room.fold(11.0, f32::min)).min(5.0);
    at.y = at.y.max(land.ground.at(at.xz()).max(WATER_LEVEL) + 1.5);
    let target = truck_at
        + way * 9.0.lerp(0.0, chase.posing)
        + way.cross(Vec3::Y) * aside(&layout, &touches) * chase.posing
        + Vec3::Y * (0.19 * behind).min(3.0) * 1.0.lerp(0.8, chase.posing);
    eye.transform = Transform::from_translation(at).looking_at(target, Vec3::Y);
    eye.field_of_view = 0.8 + 0.14 * chase.speed;
    eye.sidestep(viewpoint.sidestep);
}
