//! Places each part of a puppet, to show what it feels and does.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{
    feelings::{Feeling, is_weak},
    kinds::eye_socket,
    puppet::{Limb, Puppet},
    scatter,
};
use crate::{
    client::{effects::ViewTime, models::Models},
    games::duel::sim::{
        Content, Delivery, FAREWELL_TICKS, Fighter, Footing, Ground, Match, RADIUS, Roster, Stage,
        Weapon, footwork,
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
        let weapon = &puppet.weapon;
        let jet = game.jet.as_ref().filter(|_| fighter.id == game.active);
        let stance = Stance {
            puppet,
            fighter,
            seconds: time.elapsed() + 9.0 * scatter(fighter.id as i32, 30),
            strain,
            socket: eye_socket(&game.teams[fighter.team].kind),
            grip: content.weapon(weapon).map_or(Grip::Aimed, Grip::of),
            jet: jet.map(|jet| jet.is_thrusting),
            is_weak: is_weak(fighter, &game),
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Grip {
    Aimed,
    Swung,
    Upright,
    Worn,
}

impl Grip {
    fn of(weapon: &Weapon) -> Self {
        match weapon.delivery {
            Delivery::Teleport | Delivery::Airstrike { .. } | Delivery::Walker { .. } => {
                Self::Upright
            }
            Delivery::Jetpack { .. } => Self::Worn,
            _ if weapon.is_swung() => Self::Swung,
            _ => Self::Aimed,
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
    grip: Grip,
    /// With a jet pack on, whether it thrusts.
    jet: Option<bool>,
    is_weak: bool,
    slope: Option<Vec2>,
}

impl Stance<'_> {
    /// The frame that the feet stand in, leaning with the ground.
    fn footing(&self) -> Transform {
        let lean = Quat::from_rotation_z(self.slope.map_or(0.0, |normal| -0.45 * normal.x));
        // A winner twirls on every fourth hop.
        let beats = if self.puppet.feeling == Feeling::Triumphant {
            self.seconds * 8.0 / PI % 4.0
        } else {
            0.0
        };
        let turn = lean * Quat::from_rotation_y(0.5 * self.puppet.facing + TAU * beats.min(1.0));
        let absence = self.puppet.absence.min(1.0);
        let girth = (1.0 - absence).max(0.001);
        Transform {
            translation: lean * Vec3::NEG_Y * RADIUS,
            rotation: turn,
            scale: SIZE * Vec3::new(girth, 1.0 + 1.5 * absence, girth),
        }
    }

    fn body(&self) -> Transform {
        let Puppet { face, gait, squash, recoil, facing, .. } = *self.puppet;
        let leap = if self.fighter.footing == Footing::Leaping {
            0.02 * self.fighter.velocity.y.abs()
        } else {
            0.0
        };
        let stretch = 0.025 * (self.seconds * 2.6).sin() - 0.3 * squash + leap
            - 0.08 * self.strain.min(1.0)
            - face.slump * (0.12 + 0.03 * (self.seconds * 5.0).sin());
        let hop = 0.07 * gait.1 * gait.0.sin().abs()
            + 0.28 * face.dance * (self.seconds * 8.0).sin().abs();
        let fright = f32::from(self.puppet.feeling == Feeling::Afraid);
        let tremble = 0.02 * (self.strain + fright) * (self.seconds * 70.0).sin();
        let swell = 1.0 + 0.2 * (self.strain - 1.0).max(0.0);
        self.footing()
            * Transform {
                translation: Vec3::new(tremble, hop, 0.0),
                rotation: Quat::from_rotation_z(
                    0.1 * gait.1 * gait.0.cos()
                        + 0.35 * recoil * facing
                        + 0.16 * face.dance * (self.seconds * 8.0).sin()
                        - self.jet.map_or(0.0, |_| 0.07 * self.fighter.velocity.x),
                ),
                scale: Vec3::new(1.0 - 0.6 * stretch, 1.0 + stretch, 1.0) * swell,
            }
    }

    fn weapon(&self) -> Transform {
        let Puppet { recoil, armed, .. } = *self.puppet;
        let side = self.fighter.facing().sign();
        let toward = if self.grip == Grip::Upright {
            Vec2::X * side
        } else {
            Vec2::from_angle(self.fighter.aim)
        };
        let (swing, kick) = if self.grip == Grip::Swung {
            (1.1 - 2.4 * recoil, 0.0)
        } else {
            (0.3 * recoil, 0.35 * recoil)
        };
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
        let Puppet { face, gaze, gait, feeling, .. } = *self.puppet;
        let is_worn = self.grip == Grip::Worn;
        let armed = if is_worn || self.puppet.absence > 0.0 { 0.0 } else { self.puppet.armed };
        // It chatters as a remark begins.
        let is_talking = self.puppet.remark.as_ref().is_some_and(|(_, left)| *left > 1.4);
        let mouth = if is_talking { (self.seconds * 11.0).sin().abs() } else { face.mouth };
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
            Limb::Mouth => (mouth < 0.3).then_some(body * at(0.0, 0.47, 0.38))?,
            Limb::Gape => (mouth >= 0.3).then(|| {
                body * at(0.0, 0.47, 0.38).with_scale(Vec3::new(1.0, 0.4 + 0.7 * mouth, 1.0))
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
                let hop = Transform::from_xyz(
                    0.0,
                    0.24 * face.dance * (self.seconds * 8.0).sin().abs(),
                    0.0,
                );
                self.footing()
                    * hop
                    * at(0.17 * side - 0.09 * reach * gait.1, 0.11 * lift.max(0.0) * gait.1, 0.04)
                        .with_rotation(turn)
            }
            Limb::Weapon => (armed > 0.05).then(|| self.weapon())?,
            Limb::Jetpack => (self.jet.is_some() || is_worn && self.puppet.armed > 0.5)
                .then(|| body * at(0.0, 0.62, -0.1))?,
            Limb::Flame => (self.jet == Some(true)).then(|| {
                body * at(0.0, 0.28, -0.1).with_scale(Vec3::new(
                    1.0,
                    1.0 + 0.3 * (self.seconds * 50.0).sin(),
                    1.0,
                ))
            })?,
            Limb::Blush => (feeling == Feeling::Ashamed).then(|| body * at(0.0, 0.55, 0.36))?,
            Limb::Sweat => {
                matches!(feeling, Feeling::Afraid | Feeling::Ashamed | Feeling::Weary)
                    .then(|| body * at(0.43, 0.98 - 0.25 * (self.seconds * 1.2).fract(), 0.3))?
            }
            Limb::Plaster => self.is_weak.then(|| body * at(-0.25, 0.38, 0.41))?,
            Limb::Shadow => self.slope.map(|normal| Transform {
                translation: (-normal * (RADIUS - 0.05)).extend(0.0),
                rotation: Quat::from_rotation_arc(Vec3::Y, normal.extend(0.0)),
                scale: Vec3::splat(0.55),
            })?,
        })
    }
}
