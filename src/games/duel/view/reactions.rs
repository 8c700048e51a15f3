//! Answers each outcome: with bursts and sounds, and with the characters' faces and remarks.

use bevy::prelude::*;

use super::{
    acting::Feeling,
    puppet::{Ghost, Puppet},
    theme::Theme,
};
use crate::{
    client::{
        audio::Sound,
        camera::Eye,
        effects::{Caption, Effect, Flash},
        models::Models,
        ui::theme::AMBER,
    },
    games::duel::sim::{Fighter, Match, Outcome, Roster, Stage},
    t,
};

/// Each occasion has this many remarks in the text file.
const REMARKS: u32 = 4;
const YELLOW: LinearRgba = LinearRgba::rgb(1.0, 0.82, 0.2);
const ORANGE: LinearRgba = LinearRgba::rgb(1.0, 0.3, 0.03);
const SOOT: LinearRgba = LinearRgba::rgb(0.42, 0.4, 0.44);

pub(super) fn show_effects(
    mut outcomes: MessageReader<Outcome>,
    theme: Res<Theme>,
    mut eye: ResMut<Eye>,
    mut effects: MessageWriter<Effect>,
    mut sounds: MessageWriter<Sound>,
) {
    for outcome in outcomes.read() {
        let sound = match *outcome {
            Outcome::Burst { at, radius, in_ground } => {
                let at = at.extend(0.7);
                effects.write_batch([
                    Effect::Ring {
                        at,
                        color: LinearRgba::WHITE,
                        normal: Dir3::Z,
                        reach: radius * 1.3,
                    },
                    Effect::Fire {
                        at: at + Vec3::Z * 0.6,
                        color: YELLOW,
                        count: 12,
                        reach: radius * 0.7,
                    },
                    Effect::Fire { at, color: ORANGE, count: 20, reach: radius },
                    Effect::Smoke {
                        at: at - Vec3::Z,
                        color: SOOT,
                        count: 12,
                        reach: radius * 0.75,
                    },
                    Effect::Sparks { at, color: YELLOW, count: 22, reach: radius * 1.3 },
                ]);
                if in_ground {
                    let clods = [(theme.strata[0], 14), (theme.scorch, 8), (theme.turf, 8)];
                    effects.write_batch(clods.map(|(hue, count)| Effect::Debris {
                        at,
                        color: *hue,
                        count,
                        reach: radius * 0.9,
                    }));
                }
                eye.shake(0.35 * radius + 0.15);
                Sound::new("burst").pitch((2.0 / radius).sqrt()).felt(60)
            }
            Outcome::Splashed { at } | Outcome::Drowned { at, .. } => {
                let at = at.extend(0.8);
                effects.write_batch([
                    Effect::Debris { at, color: LinearRgba::WHITE, count: 22, reach: 1.4 },
                    Effect::Debris { at, color: *theme.sea[1], count: 16, reach: 1.9 },
                    Effect::Ring {
                        at: at + Vec3::Y * 0.3,
                        color: LinearRgba::WHITE,
                        normal: Dir3::Y,
                        reach: 2.0,
                    },
                ]);
                Sound::new("splash")
            }
            Outcome::Struck { from, to, hit, .. } => {
                let steps = (from.distance(to) * 3.0).min(120.0) as u32;
                let trail =
                    (2..steps).map(|step| from.lerp(to, step as f32 / steps as f32).extend(0.3));
                effects.write_batch(trail.map(|at| Effect::Fire {
                    at,
                    color: YELLOW,
                    count: 1,
                    reach: 0.17,
                }));
                effects.write(Effect::Sparks {
                    at: to.extend(0.6),
                    color: LinearRgba::WHITE,
                    count: if hit { 18 } else { 5 },
                    reach: 1.4,
                });
                eye.shake(if hit { 0.5 } else { 0.2 });
                Sound::new(if hit { "whack" } else { "bounce" })
            }
            Outcome::Bounced { at, speed } => {
                effects.write(Effect::Smoke {
                    at: at.extend(0.2),
                    color: LinearRgba::WHITE,
                    count: 2,
                    reach: 0.35,
                });
                Sound::new("bounce").volume((speed / 12.0).min(1.0))
            }
            Outcome::Fired { ref weapon, .. } => Sound::new(weapon).felt(20),
            Outcome::Jumped { .. } => Sound::new("jump"),
            Outcome::Landed { speed, .. } => Sound::new("land").volume((speed / 10.0).min(1.0)),
            Outcome::TurnBegan { .. } => Sound::new("turn"),
            Outcome::SaidFarewell { .. } => Sound::new("farewell"),
            Outcome::WaterRose => {
                eye.shake(0.45);
                Sound::new("flood")
            }
            _ => continue,
        };
        sounds.write(sound);
    }
}

pub(super) fn stir_fighters(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    (game, roster, models): (Res<Match>, Res<Roster>, Res<Models>),
    fighters: Query<&Fighter>,
    mut puppets: Query<(Entity, &mut Puppet)>,
    (mut effects, mut captions, mut sounds): (
        MessageWriter<Effect>,
        MessageWriter<Caption>,
        MessageWriter<Sound>,
    ),
) {
    for outcome in outcomes.read() {
        for (entity, mut puppet) in &mut puppets {
            let Ok(me) = fighters.get(roster[puppet.fighter]) else { continue };
            let (kind, at) = (&game.teams[me.team].kind, me.position.extend(0.4));
            let mut say = |puppet: &mut Puppet, occasion: &str, pitch: f32| {
                puppet.remark = Some((
                    t!(&format!("duel-say-{kind}-{occasion}"), pick = fastrand::u32(..REMARKS)),
                    1.9,
                ));
                sounds.write(
                    Sound::new(format!("{kind}-voice")).pitch(pitch + 0.06 * (me.id % 4) as f32),
                );
            };
            match *outcome {
                Outcome::TurnBegan { fighter } if fighter == me.id => {
                    puppet.squash = 1.0;
                    say(&mut puppet, "ready", 1.0);
                }
                Outcome::Fired { fighter, .. } if fighter == me.id => {
                    (puppet.recoil, puppet.remark) = (1.0, None)
                }
                Outcome::Landed { fighter, speed } if fighter == me.id => {
                    puppet.squash = (speed / 9.0).min(1.3);
                    effects.write(Effect::Smoke {
                        at: at - Vec3::Y * 0.4,
                        color: LinearRgba::WHITE,
                        count: 4,
                        reach: 0.45,
                    });
                }
                Outcome::Hurt { fighter, damage } if fighter == me.id && damage > 0 => {
                    commands.entity(entity).insert(Flash::WHITE);
                    captions.write(
                        Caption::rising(
                            at + Vec3::new(-1.3 * me.velocity.x.signum(), 0.2, 0.0),
                            format!("-{damage}"),
                            AMBER,
                        )
                        .size(28.0)
                        .lasting(1.8),
                    );
                    puppet.outburst = Some((Feeling::Hurt, 1.4));
                    if damage >= 20 {
                        say(&mut puppet, "hurt", 1.3);
                    }
                }
                Outcome::Hurt { fighter, .. } | Outcome::Drowned { fighter, .. }
                    if me.id == game.active && game.stage != Stage::Flooding =>
                {
                    let is_foe =
                        fighters.get(roster[fighter]).is_ok_and(|victim| victim.team != me.team);
                    puppet.outburst = puppet
                        .outburst
                        .or(Some((if is_foe { Feeling::Glad } else { Feeling::Worried }, 2.4)));
                }
                Outcome::Missed { fighter } if fighter == me.id => {
                    puppet.outburst = Some((Feeling::Worried, 2.0));
                    say(&mut puppet, "missed", 0.8);
                }
                Outcome::SaidFarewell { fighter } if fighter == me.id => {
                    say(&mut puppet, "farewell", 0.7)
                }
                _ => {}
            }
            if matches!(*outcome, Outcome::Died { fighter } | Outcome::Drowned { fighter, .. } if fighter == me.id)
            {
                commands.spawn((
                    Ghost::default(),
                    models.solid("ghost"),
                    Transform::from_translation(at.with_z(1.2)).with_scale(Vec3::splat(0.01)),
                ));
            }
        }
    }
}
