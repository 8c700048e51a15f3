//! Answers each outcome with the characters' faces, and cues their remarks.

use bevy::prelude::*;

use super::{
    feelings::{Feeling, is_weak},
    puppet::Puppet,
    remarks::Occasion,
    team_color,
};
use crate::{
    client::{
        effects::{Caption, Effect, Flash, ViewTime},
        ui::theme::GREEN,
    },
    games::duel::sim::{Fighter, Match, Outcome, Roster, Stage},
};

/// Less damage than this is not worth a word.
const SORE: u32 = 12;
/// Blows that follow each other within this many seconds show as one number.
const TALLY_SECONDS: f32 = 0.25;

pub(super) fn stir_fighters(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    (game, roster): (Res<Match>, Res<Roster>),
    fighters: Query<&Fighter>,
    mut puppets: Query<(Entity, &mut Puppet)>,
    (mut effects, mut captions): (MessageWriter<Effect>, MessageWriter<Caption>),
) {
    let outcomes: Vec<_> = outcomes.read().collect();
    // The tide, and the last burst of a beaten fighter, are nobody's doing.
    let has_culprit = game.stage != Stage::Flooding
        && !outcomes.iter().any(|outcome| matches!(outcome, Outcome::Died { .. }));
    let is_friend = |id: usize| fighters.get(roster[id]).is_ok_and(|other| other.team == game.team);
    for outcome in outcomes {
        for (entity, mut puppet) in &mut puppets {
            let Ok(me) = fighters.get(roster[puppet.fighter]) else { continue };
            let at = me.position.extend(0.4);
            match *outcome {
                Outcome::TurnBegan { fighter } if fighter == me.id => {
                    (puppet.squash, puppet.outburst) = (1.0, None);
                    puppet.prompt(if is_weak(me, &game) {
                        Occasion::Weary
                    } else {
                        Occasion::Ready
                    });
                }
                Outcome::Fired { fighter, ref weapon } if fighter == me.id => {
                    (puppet.recoil, puppet.remark) = (1.0, None);
                    puppet.weapon.clone_from(weapon);
                }
                Outcome::Teleported { fighter, .. } if fighter == me.id => puppet.absence = 1.6,
                Outcome::Landed { fighter, speed } if fighter == me.id => {
                    puppet.squash = (speed / 9.0).min(1.3);
                    let at = at - Vec3::Y * 0.4;
                    effects.write(Effect::Smoke {
                        at,
                        color: LinearRgba::WHITE,
                        count: 4,
                        reach: 0.45,
                    });
                }
                Outcome::Hurt { fighter, damage } if fighter == me.id && damage > 0 => {
                    commands.entity(entity).try_insert(Flash::WHITE);
                    puppet.wounds =
                        Some((damage + puppet.wounds.map_or(0, |(sum, _)| sum), TALLY_SECONDS));
                    match (has_culprit && is_friend(me.id), me.id == game.active) {
                        (true, true) => puppet.react(Feeling::Ashamed, Occasion::Shame),
                        (true, false) => puppet.react(Feeling::Cross, Occasion::Betrayed),
                        _ if damage >= SORE => puppet.react(Feeling::Hurt, Occasion::Hurt),
                        _ => puppet.outburst = Some((Feeling::Hurt, 1.0)),
                    }
                }
                Outcome::Drowned { fighter, .. } if fighter == me.id => {
                    puppet.prompt(Occasion::Drowned)
                }
                Outcome::Hurt { fighter, damage: 1.. } | Outcome::Drowned { fighter, .. }
                    if me.id == game.active && has_culprit && me.is_present() =>
                {
                    match puppet.outburst {
                        Some((Feeling::Ashamed, _)) => {}
                        _ if is_friend(fighter) => puppet.react(Feeling::Ashamed, Occasion::Shame),
                        Some((Feeling::Glad, _)) => {}
                        _ => puppet.react(Feeling::Glad, Occasion::Glee),
                    }
                }
                Outcome::Healed { fighter, health } if fighter == me.id => {
                    let number = Caption::rising(at + Vec3::X * 1.2, format!("+{health}"), GREEN);
                    captions.write(number.size(28.0).lasting(1.8));
                    let color = LinearRgba::rgb(0.2, 1.0, 0.35);
                    effects.write(Effect::Sparks { at, color, count: 24, reach: 1.5 });
                    commands.entity(entity).try_insert(Flash::new(color));
                    puppet.react(Feeling::Glad, Occasion::Found);
                }
                Outcome::Found { fighter, .. } if fighter == me.id => {
                    puppet.react(Feeling::Glad, Occasion::Found)
                }
                Outcome::Missed { fighter }
                    if fighter == me.id && puppet.outburst.is_none() && me.is_present() =>
                {
                    puppet.react(Feeling::Worried, Occasion::Missed);
                }
                Outcome::GaveUpTurn { fighter } if fighter == me.id => {
                    puppet.prompt(Occasion::Rest);
                    puppet.outburst = Some((Feeling::Asleep, 8.0));
                }
                Outcome::SaidFarewell { fighter } if fighter == me.id => {
                    puppet.outburst = None;
                    puppet.prompt(Occasion::Farewell);
                }
                _ => {}
            }
        }
    }
}

pub(super) fn show_wounds(
    (time, game, roster): (ViewTime, Res<Match>, Res<Roster>),
    fighters: Query<&Fighter>,
    mut puppets: Query<&mut Puppet>,
    mut captions: MessageWriter<Caption>,
) {
    for mut puppet in &mut puppets {
        let Some((damage, left)) = puppet.wounds.take() else { continue };
        if left > 0.0 {
            puppet.wounds = Some((damage, left - time.delta()));
        } else if let Ok(me) = fighters.get(roster[puppet.fighter]) {
            let beside = (me.position - Vec2::X * 1.3 * me.velocity.x.signum()).extend(0.4);
            let number = Caption::rising(beside, format!("-{damage}"), team_color(&game, me.team));
            captions.write(number.size(28.0).lasting(1.6));
        }
    }
}
