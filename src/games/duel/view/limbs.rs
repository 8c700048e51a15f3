//! Places each part of a puppet, to show what it feels and does.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    kinds::eye_socket,
    puppet::{Limb, Puppet},
    scatter,
};
use crate::{
    client::{effects::ViewTime, models::Models},
    games::duel::sim::{
        Content, FAREWELL_TICKS, Fighter, Footing, Ground, Match, RADIUS, Roster, Stage, Weapon,
        footwork,
    },
};

/// Characters are drawn a little larger than the ball that stands for them.
const SIZE: f32 = 1.15;

pub(super) fn pose(
    (time, game, content, roster): (ViewTime, Res<Match>, Res<Content>, Res<Roster>),
    (ground, models): (Res<Ground>, Res<Models>),
    fighters: Query<&Fighter>,
    puppets: Query<(&Puppet, &Children)>,
    mut limbs: Query<(&Limb, &mut Transform, &mut Visibility, &mut Mesh3d)>,
) {
    for (puppet, children) in &puppets {
        let Ok(fighter) = fighters.get(roster[puppet.fighter]) else { continue };
        let strain = match game.stage {
            Stage::Farewell { fighter: id } if id == fighter.id => {
                2.5 * (1.0 - game.ticks_left as f32 / FAREWELL_TICKS as f32)
            }
            _ => game
                .charge
                .filter(|_| fighter.id == game.active)
                .map_or(0.0, |charge| content.power(charge)),
        };
        let weapon = &game.teams[fighter.team].weapon;
        let stance = Stance {
            puppet,
            fighter,
            seconds: time.elapsed() + 9.0 * scatter(fighter.id as i32, 30),
            strain,
            socket: eye_socket(&game.teams[fighter.team].kind),
            swings: content.weapon(weapon).is_some_and(Weapon::is_swung),
            slope: footwork::support(ground.mask(), fighter.position)
                .filter(|_| !fighter.is_airborne()),
        };
        let body = stance.body();
        let mut parts = limbs.iter_many_mut(children);
        while let Some((&limb, mut transform, mut visibility, mut mesh)) = parts.fetch_next() {
            let place = stance.place(limb, body);
            visibility.set_if_neq(if place.is_some() {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
            *transform = place.unwrap_or(*transform);
            if matches!(limb, Limb::Weapon) && place.is_some() {
                mesh.set_if_neq(models.mesh(weapon));
            }
        }
    }
}

struct Stance<'a> {
    puppet: &'a Puppet,
    fighter: &'a Fighter,
    /// A clock of its own, so that no two breathe or blink together.
    seconds: f32,
    /// How hard it trembles.
    strain: f32,
    socket: Vec3,
    swings: bool,
    slope: Option<Vec2>,
}

impl Stance<'_> {
    /// The frame that the feet stand in, leaning with the ground.
    fn footing(&self) -> Transform {
        let lean = Quat::from_rotation_z(self.slope.map_or(0.0, |normal| -0.45 * normal.x));
        let turn = lean * Quat::from_rotation_y(0.5 * self.puppet.facing);
        Transform {
            translation: lean * Vec3::NEG_Y * RADIUS,
            rotation: turn,
            scale: Vec3::splat(SIZE),
        }
    }

    fn body(&self) -> Transform {
        let Puppet { face, gait, squash, recoil, facing, .. } = *self.puppet;
        let leap = if self.fighter.footing == Footing::Leaping {
            0.02 * self.fighter.velocity.y.abs()
        } else {
            0.0
        };
        let stretch =
            0.025 * (self.seconds * 2.6).sin() - 0.3 * squash + leap - 0.08 * self.strain.min(1.0);
        let hop = 0.07 * gait.1 * gait.0.sin().abs()
            + 0.28 * face.dance * (self.seconds * 8.0).sin().abs();
        let tremble = 0.02 * self.strain * (self.seconds * 70.0).sin();
        let swell = 1.0 + 0.2 * (self.strain - 1.0).max(0.0);
        self.footing()
            * Transform {
                translation: Vec3::new(tremble, hop, 0.0),
                rotation: Quat::from_rotation_z(
                    0.1 * gait.1 * gait.0.cos() + 0.35 * recoil * facing,
                ),
                scale: Vec3::new(1.0 - 0.6 * stretch, 1.0 + stretch, 1.0) * swell,
            }
    }

    fn weapon(&self) -> Transform {
        let Puppet { recoil, armed, .. } = *self.puppet;
        let side = self.fighter.facing().sign();
        let toward = Vec2::from_angle(self.fighter.aim);
        let (swing, kick) =
            if self.swings { (1.1 - 2.4 * recoil, 0.0) } else { (0.3 * recoil, 0.35 * recoil) };
        let turn = Quat::from_rotation_y(if side < 0.0 { PI } else { 0.0 })
            * Quat::from_rotation_z(toward.y.asin() + swing);
        let grip = Vec2::new(0.2 * side, -0.08) + toward * (0.16 - kick - 0.12 * self.strain);
        Transform {
            translation: grip.extend(0.5),
            rotation: turn,
            scale: Vec3::splat(armed.max(0.01)),
        }
    }

    /// `None` for a part that does not show.
    fn place(&self, limb: Limb, body: Transform) -> Option<Transform> {
        let Puppet { face, gaze, gait, armed, .. } = *self.puppet;
        let is_blinking = self.seconds % 3.7 < 0.12;
        let open = if is_blinking { 0.12 } else { face.eyes };
        let wide = face.eyes.max(1.0);
        let (at, eye) = (Transform::from_xyz, self.socket);
        Some(match limb {
            Limb::Body => body,
            Limb::Eye(side) => {
                body * at(eye.x * side, eye.y, eye.z).with_scale(Vec3::new(wide, open, 1.0))
            }
            Limb::Pupil(side) => {
                let shape = if open < 0.4 {
                    Vec3::new(1.9, 0.3, 1.0)
                } else {
                    Vec3::new(1.0, open.min(1.0), 1.0) / wide
                };
                body * at(
                    (eye.x - 0.01) * side + 0.045 * gaze.x,
                    eye.y + 0.06 * gaze.y * open,
                    eye.z + 0.11,
                )
                .with_scale(shape)
            }
            Limb::Brow(side) => {
                body * at(
                    (eye.x + 0.01) * side,
                    eye.y + 0.04 + 0.17 * face.eyes.max(0.6) - 0.09 * face.brows.max(0.0),
                    eye.z + 0.09,
                )
                .with_rotation(Quat::from_rotation_z(face.brows * side))
            }
            Limb::Mouth => (face.mouth < 0.3).then_some(body * at(0.0, 0.47, 0.38))?,
            Limb::Gape => (face.mouth >= 0.3).then(|| {
                body * at(0.0, 0.47, 0.38).with_scale(Vec3::new(1.0, 0.4 + 0.7 * face.mouth, 1.0))
            })?,
            Limb::Hand(side) => {
                let wave = 0.06 * (self.seconds * 2.6 + side).sin()
                    + 0.3 * face.hands.max(0.0) * (self.seconds * 19.0 + side).sin();
                let raise = 1.3 * face.hands + wave + 0.4 * gait.1 * (gait.0 + side).sin();
                let turn = Quat::from_rotation_y(if side < 0.0 { PI } else { 0.0 })
                    * Quat::from_rotation_z(raise);
                let mut hand = body * at(0.36 * side, 0.46, 0.08).with_rotation(turn);
                if side != self.fighter.facing().sign() {
                    // The hand nearer the camera holds the weapon.
                    let grip = self.weapon();
                    hand.translation = hand
                        .translation
                        .lerp(grip.translation + Vec3::new(0.42 * side, -0.1, 0.08), armed);
                    hand.rotation = hand
                        .rotation
                        .slerp(Quat::from_rotation_y(if side > 0.0 { PI } else { 0.0 }), armed);
                }
                hand
            }
            Limb::Foot(side) => {
                let (lift, reach) = (gait.0 + side * PI / 2.0).sin_cos();
                let turn = Quat::from_rotation_y(if side < 0.0 { PI } else { 0.0 });
                self.footing()
                    * at(0.17 * side - 0.09 * reach * gait.1, 0.11 * lift.max(0.0) * gait.1, 0.04)
                        .with_rotation(turn)
            }
            Limb::Weapon => (armed > 0.05).then(|| self.weapon())?,
            Limb::Shadow => self.slope.map(|normal| Transform {
                translation: (-normal * (RADIUS - 0.05)).extend(0.0),
                rotation: Quat::from_rotation_arc(Vec3::Y, normal.extend(0.0)),
                scale: Vec3::splat(0.55),
            })?,
        })
    }
}
