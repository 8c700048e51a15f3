//! What each puppet feels, looks at and is doing, eased from frame to frame.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::puppet::Puppet;
use crate::{
    base::{clock::Clock, pose::Pose},
    client::{audio::Sound, effects::ViewTime},
    games::duel::sim::{Fighter, Footing, Match, Roster, Shot, Stage},
};

/// A shot this near is frightening.
const ALARM: f32 = 4.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Feeling {
    Calm,
    Determined,
    Worried,
    Afraid,
    Hurt,
    Glad,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Face {
    /// 1 is as usual.
    pub eyes: f32,
    /// Positive is cross, negative is sorry.
    pub brows: f32,
    /// How far the mouth is open, the hands are up and the feet dance, each from 0 to 1.
    pub mouth: f32,
    pub hands: f32,
    pub dance: f32,
}

impl Feeling {
    pub(super) fn face(self) -> Face {
        let (eyes, brows, mouth, hands, dance) = match self {
            Self::Calm => (1.0, -0.16, 0.0, 0.0, 0.0),
            Self::Determined => (0.85, 0.45, 0.0, 0.0, 0.0),
            Self::Worried => (0.75, -0.45, 0.0, -0.3, 0.0),
            Self::Afraid => (1.3, -0.4, 1.0, 1.0, 0.0),
            Self::Hurt => (0.2, -0.5, 0.8, 0.7, 0.0),
            Self::Glad => (0.9, -0.2, 0.7, 1.0, 1.0),
        };
        Face { eyes, brows, mouth, hands, dance }
    }
}

fn feeling_of(fighter: &Fighter, game: &Match, shot: Option<Vec2>) -> Feeling {
    match game.stage {
        Stage::Over { .. } => Feeling::Glad,
        Stage::Farewell { fighter: id } if id == fighter.id => Feeling::Afraid,
        _ if matches!(fighter.footing, Footing::Thrown | Footing::Falling) => Feeling::Afraid,
        _ if !fighter.is_alive() => Feeling::Hurt,
        Stage::Greeting | Stage::Acting if fighter.id == game.active => Feeling::Determined,
        _ if shot.is_some_and(|shot| shot.distance(fighter.position) < ALARM)
            && fighter.id != game.active =>
        {
            Feeling::Afraid
        }
        Stage::Flooding => Feeling::Worried,
        _ if fighter.health <= 30 => Feeling::Worried,
        _ => Feeling::Calm,
    }
}

pub(super) fn feel(
    (time, clock, game, roster): (ViewTime, Res<Clock>, Res<Match>, Res<Roster>),
    fighters: Query<(&Fighter, &Pose)>,
    shots: Query<&Shot>,
    mut puppets: Query<(&mut Puppet, &mut Transform, &mut Visibility)>,
    mut sounds: MessageWriter<Sound>,
) {
    let seconds = time.delta();
    let ease = |value: &mut f32, target: f32, rate: f32| value.smooth_nudge(&target, rate, seconds);
    let shot = shots.iter().next().map(|shot| shot.position);
    let Ok((active, _)) = fighters.get(roster[game.active]) else { return };
    for (puppet, mut transform, mut visibility) in &mut puppets {
        let puppet = puppet.into_inner();
        let Ok((fighter, pose)) = fighters.get(roster[puppet.fighter]) else { continue };
        visibility.set_if_neq(if fighter.is_present() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        let is_active = fighter.id == game.active;
        count_down(&mut puppet.remark, seconds);
        count_down(&mut puppet.outburst, seconds);

        let target = puppet
            .outburst
            .map_or_else(|| feeling_of(fighter, &game, shot), |(feeling, _)| feeling)
            .face();
        ease(&mut puppet.face.eyes, target.eyes, 16.0);
        ease(&mut puppet.face.brows, target.brows, 12.0);
        ease(&mut puppet.face.mouth, target.mouth, 18.0);
        ease(&mut puppet.face.hands, target.hands, 12.0);
        ease(&mut puppet.face.dance, target.dance, 8.0);

        let watched = shot.unwrap_or(if is_active {
            fighter.position + Vec2::from_angle(fighter.aim)
        } else {
            active.position
        });
        puppet.gaze.smooth_nudge(&(watched - fighter.position).normalize_or_zero(), 10.0, seconds);
        let facing = if is_active {
            fighter.facing().sign()
        } else {
            (puppet.gaze.x * 2.0).clamp(-0.7, 0.7)
        };
        ease(&mut puppet.facing, facing, 14.0);
        let is_armed = is_active
            && (game.stage == Stage::Acting || puppet.recoil > 0.05)
            && !fighter.is_airborne();
        ease(&mut puppet.armed, f32::from(is_armed), 14.0);
        ease(&mut puppet.squash, 0.0, 9.0);
        ease(&mut puppet.recoil, 0.0, 6.0);

        let is_walking =
            is_active && game.walk.is_some() && game.charge.is_none() && !fighter.is_airborne();
        ease(&mut puppet.gait.1, f32::from(is_walking), 14.0);
        let phase = puppet.gait.0 + seconds * 17.0 * f32::from(is_walking);
        if (phase / PI) as u32 != (puppet.gait.0 / PI) as u32 {
            sounds.write(Sound::new("step"));
        }
        puppet.gait.0 = phase % TAU;

        if fighter.footing == Footing::Thrown {
            puppet.spin =
                (puppet.spin - fighter.velocity.x * 2.2 * seconds + PI).rem_euclid(TAU) - PI;
        } else {
            ease(&mut puppet.spin, 0.0, 12.0);
        }
        // Each has a depth of its own, so that two in one place do not flicker.
        let depth = if is_active { 0.08 } else { -0.02 * fighter.id as f32 };
        transform.translation = pose.blended(clock.blend()).0.with_z(depth);
        transform.rotation = Quat::from_rotation_z(puppet.spin);
    }
}

fn count_down<T>(timed: &mut Option<(T, f32)>, seconds: f32) {
    *timed =
        timed.take().map(|(what, left)| (what, left - seconds)).filter(|(_, left)| *left > 0.0);
}
