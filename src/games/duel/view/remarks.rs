//! What the characters say, and in which tone of voice.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{puppet::Puppet, team_color};
use crate::{
    client::{audio::Sound, effects::Caption},
    games::duel::sim::{Fighter, Match, Roster},
    t,
};

const SECONDS: f32 = 2.2;
/// Two remarks nearer than this would cover each other.
const EARSHOT: f32 = 5.0;

/// From the least pressing to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Occasion {
    Fear,
    Glee,
    Hurt,
    Missed,
    Betrayed,
    Shame,
    Found,
    Ready,
    Weary,
    Rest,
    Drowned,
    Farewell,
    Won,
}

impl Occasion {
    pub const ALL: [Self; 13] = [
        Self::Fear,
        Self::Glee,
        Self::Hurt,
        Self::Missed,
        Self::Betrayed,
        Self::Shame,
        Self::Found,
        Self::Ready,
        Self::Weary,
        Self::Rest,
        Self::Drowned,
        Self::Farewell,
        Self::Won,
    ];

    /// One remark a line.
    pub fn remarks(self, kind: &str) -> String {
        t!(&format!("duel-say-{kind}-{self:?}").to_lowercase())
    }

    pub fn sound(self, kind: &str) -> String {
        let tone = match self {
            Self::Ready | Self::Betrayed => "voice",
            Self::Fear | Self::Hurt | Self::Drowned => "cry",
            Self::Glee | Self::Found | Self::Won => "cheer",
            Self::Missed | Self::Shame | Self::Weary | Self::Rest | Self::Farewell => "sigh",
        };
        format!("{kind}-{tone}")
    }
}

/// `said` counts each team's remarks, so that none comes again before all others have.
pub(super) fn speak(
    (game, roster): (Res<Match>, Res<Roster>),
    fighters: Query<&Fighter>,
    mut puppets: Query<&mut Puppet>,
    (mut sounds, mut captions): (MessageWriter<Sound>, MessageWriter<Caption>),
    mut said: Local<HashMap<(usize, Occasion), u16>>,
) {
    let mut cues: Vec<_> = puppets
        .iter_mut()
        .filter_map(|mut puppet| Some((puppet.cue.take()?, puppet.fighter)))
        .collect();
    cues.sort();
    let mut speakers: Vec<Vec2> = Vec::new();
    for (occasion, id) in cues.into_iter().rev() {
        let Ok(me) = fighters.get(roster[id]) else { continue };
        if speakers.len() == 2 || speakers.iter().any(|at| at.distance(me.position) < EARSHOT) {
            continue;
        }
        speakers.push(me.position);
        let kind = &game.teams[me.team].kind;
        let count = said.entry((me.team, occasion)).or_insert_with(|| fastrand::u16(..));
        *count = count.wrapping_add(1);
        let remarks = occasion.remarks(kind);
        let pick = usize::from(*count) % remarks.lines().count().max(1);
        let remark = remarks.lines().nth(pick).unwrap_or_default();
        sounds.write(Sound::new(occasion.sound(kind)).pitch(0.9 + 0.08 * (id % 4) as f32));
        if !me.is_present() {
            let at = Vec3::new(me.position.x, game.water + 0.8, 1.0);
            captions
                .write(Caption::rising(at, remark, team_color(&game, me.team)).lasting(SECONDS));
            continue;
        }
        for mut puppet in &mut puppets {
            let is_near = |other: &Fighter| other.position.distance(me.position) < EARSHOT;
            if puppet.fighter == id {
                puppet.remark = Some((remark.to_owned(), SECONDS));
            } else if fighters.get(roster[puppet.fighter]).is_ok_and(is_near) {
                puppet.remark = None;
            }
        }
    }
}
