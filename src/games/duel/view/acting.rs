//! What each puppet feels, looks at and is doing, eased from frame to frame.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{
    billows::{Billows, EXHAUST},
    feelings::Feeling,
    puppet::Puppet,
    remarks::Occasion,
};
use crate::{
    base::{angle, clock::Clock, pose::Pose},
    client::{
        audio::Sound,
        effects::{Caption, ViewTime},
        ui::theme::PAPER,
    },
    games::duel::sim::{Fighter, Footing, Match, Object, Roster, Shot, Stage},
    t,
};

/// A shot or a burning fuse this near is frightening.
const ALARM: f32 = 4.0;
/// One that is slower than this leaves time to say so.
const LINGERING: f32 = 4.0;

pub(super) fn feel(
    (time, clock, game, roster): (ViewTime, Res<Clock>, Res<Match>, Res<Roster>),
    fighters: Query<(&Fighter, &Pose)>,
    (shots, objects): (Query<&Shot>, Query<&Object>),
    mut puppets: Query<(&mut Puppet, &mut Transform, &mut Visibility)>,
    mut sounds: MessageWriter<Sound>,
) {
    let seconds = time.delta();
    let ease = |value: &mut f32, target: f32, rate: f32| value.smooth_nudge(&target, rate, seconds);
    let fuses = objects.iter().filter(|object| object.fuse.is_some());
    let dangers: Vec<(Vec2, bool)> =
        (shots.iter().map(|shot| (shot.position, shot.velocity.length() < LINGERING)))
            .chain(fuses.map(|object| (object.position, true)))
            .collect();
    let gift = objects.iter().find(|object| object.has_parachute).map(|object| object.position);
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

        let distance = |at: Vec2| at.distance(fighter.position);
        let danger = dangers.iter().min_by(|a, b| distance(a.0).total_cmp(&distance(b.0)));
        // Nobody fears their own shot as it leaves.
        let threat =
            danger.filter(|&&(at, lingers)| distance(at) < ALARM && (lingers || !is_active));
        let feeling = match (Feeling::of(fighter, &game, threat.is_some()), puppet.outburst) {
            (Feeling::Triumphant, _) => Feeling::Triumphant,
            (_, Some((feeling, _))) | (feeling, None) => feeling,
        };
        if fighter.is_present() && feeling == Feeling::Triumphant && puppet.feeling != feeling {
            puppet.prompt(Occasion::Won);
        }
        let is_cornered =
            fighter.is_present() && !is_active && threat.is_some_and(|&(_, lingers)| lingers);
        if is_cornered && puppet.scared_in != game.turn {
            puppet.scared_in = game.turn;
            puppet.prompt(Occasion::Fear);
        }
        puppet.feeling = feeling;
        puppet.face.approach(feeling.face(), seconds);

        let watched = danger.map(|&(at, _)| at).or(gift).unwrap_or(if is_active {
            fighter.position + Vec2::from_angle(fighter.aim)
        } else {
            active.position
        });
        let gaze = if feeling == Feeling::Ashamed {
            Vec2::NEG_Y
        } else {
            (watched - fighter.position).normalize_or_zero()
        };
        puppet.gaze.smooth_nudge(&gaze, 10.0, seconds);
        let facing = if feeling == Feeling::Triumphant {
            0.0
        } else if is_active {
            fighter.facing().sign()
        } else {
            (puppet.gaze.x * 2.0).clamp(-0.7, 0.7)
        };
        ease(&mut puppet.facing, facing, 14.0);
        let is_armed = is_active
            && (game.stage == Stage::Acting || puppet.recoil > 0.05)
            && !fighter.is_airborne()
            && !matches!(feeling, Feeling::Asleep | Feeling::Triumphant);
        if is_active
            && puppet.recoil <= 0.05
            && game.stage == Stage::Acting
            && puppet.weapon != game.teams[fighter.team].weapon
        {
            (puppet.weapon, puppet.armed) = (game.teams[fighter.team].weapon.clone(), 0.0);
        }
        puppet.absence = (puppet.absence - 2.2 * seconds).max(0.0);
        ease(&mut puppet.armed, f32::from(is_armed), 14.0);
        ease(&mut puppet.squash, 0.0, 9.0);
        ease(&mut puppet.recoil, 0.0, 6.0);

        let is_walking = (fighter.is_shuffling
            || is_active && game.walk.is_some() && game.charge.is_none())
            && !fighter.is_airborne();
        ease(&mut puppet.gait.1, f32::from(is_walking), 14.0);
        let phase = puppet.gait.0 + seconds * 17.0 * f32::from(is_walking);
        if (phase / PI) as u32 != (puppet.gait.0 / PI) as u32 {
            sounds.write(Sound::new("step"));
        }
        puppet.gait.0 = phase % TAU;

        if fighter.footing == Footing::Thrown {
            puppet.spin = angle::shortest(puppet.spin - fighter.velocity.x * 2.2 * seconds);
        } else {
            ease(&mut puppet.spin, 0.0, 12.0);
        }
        // Each has a depth of its own, so that two in one place do not flicker.
        let depth = if is_active { 0.08 } else { -0.02 * fighter.id as f32 };
        transform.translation = pose.blended(clock.blend()).0.with_z(depth);
        transform.rotation = Quat::from_rotation_z(puppet.spin);
    }
}

/// The snores of one that sleeps, and the roar and smoke of a jet pack.
pub(super) fn rumble(
    (time, game): (ViewTime, Res<Match>),
    mut puppets: Query<(&mut Puppet, &Transform)>,
    mut billows: Billows,
    (mut sounds, mut captions): (MessageWriter<Sound>, MessageWriter<Caption>),
) {
    let is_thrusting = game.jet.as_ref().is_some_and(|jet| jet.is_thrusting);
    for (mut puppet, transform) in &mut puppets {
        puppet.until_beat = (puppet.until_beat - time.delta()).max(0.0);
        if puppet.until_beat > 0.0 {
            continue;
        }
        if is_thrusting && puppet.fighter == game.active {
            puppet.until_beat = 0.07;
            for side in [-0.62, 0.62] {
                billows.puff(
                    transform.translation + Vec3::new(side, -1.2, -0.5),
                    Vec2::NEG_Y * 5.0,
                    0.2,
                    0.7,
                    EXHAUST,
                );
            }
            sounds.write(Sound::new("thrust"));
        } else if puppet.feeling == Feeling::Asleep {
            puppet.until_beat = 0.7;
            let at = transform.translation + Vec3::new(0.9 + 0.3 * fastrand::f32(), 0.3, 0.5);
            captions.write(Caption::rising(at, t!("duel-snore"), PAPER).lasting(1.5));
        }
    }
}

fn count_down<T>(timed: &mut Option<(T, f32)>, seconds: f32) {
    *timed =
        timed.take().map(|(what, left)| (what, left - seconds)).filter(|(_, left)| *left > 0.0);
}
