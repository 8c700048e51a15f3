//! Answers each outcome with the characters' faces and remarks.

use bevy::prelude::*;

use super::{acting::Feeling, puppet::Puppet, team_color};
use crate::{
    client::{
        audio::Sound,
        effects::{Caption, Effect, Flash},
    },
    games::duel::sim::{Fighter, Match, Outcome, Roster, Stage},
    t,
};

pub(super) fn stir_fighters(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    (game, roster): (Res<Match>, Res<Roster>),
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
                    fastrand::choice(
                        t!(&format!("duel-say-{kind}-{occasion}")).lines().collect::<Vec<_>>(),
                    )
                    .unwrap_or_default()
                    .to_owned(),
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
                            team_color(&game, me.team),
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
        }
    }
}
