//! How a match begins: who stands where, and with what.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    Content, Control, Fighter, Level, Lineup, Match, Object, Options, Save, Stage, Team,
    ground::SavedGround, level::Map, scatter, turn::GREETING_TICKS,
};
use crate::{
    base::{chance::Chance, fault::Fault},
    games::duel::bot::Brain,
};

/// Radians above the level.
const FIRST_AIM: f32 = 0.7;

/// All that sets one match apart from another at its start.
pub(super) struct Opening {
    pub map: Map,
    /// `None` lets the seed pick.
    pub theme: Option<String>,
    pub seed: u64,
    pub options: Options,
    pub teams: Vec<Team>,
    /// By id.
    pub fighters: Vec<Fighter>,
    pub objects: Vec<Object>,
}

impl Save {
    pub fn begin(level: &Level, seed: u64, lineup: &Lineup) -> Result<Self, Fault> {
        if let Some(mission) = level.mission() {
            return mission;
        }
        let (content, options) = (Content::load()?, lineup.options);
        let (count, each) = (lineup.teams.len(), options.fighters as usize);
        let map = level.map(seed, count * each)?;
        let mut chance = Chance::new(seed, "duel places");
        // The teams take turns along the map, in pairs if they can, so that everyone has a friend
        // and a foe nearby.
        let (leftmost, abreast) = (chance.between(0, count as i32 - 1) as usize, 2 - each % 2);
        let mut fighters = Vec::new();
        for (team, entrant) in lineup.teams.iter().enumerate() {
            let mut places: Vec<Vec2> = (map.starts.iter().enumerate())
                .filter(|(place, _)| (place / abreast + leftmost) % count == team)
                .map(|(_, &position)| position)
                .collect();
            chance.shuffle(&mut places);
            let names = content.squad(&entrant.kind).into_iter().flat_map(|squad| &squad.names);
            for (name, position) in names.zip(places) {
                fighters.push(Fighter::new(fighters.len(), team, name, options.health, position));
            }
        }
        let arm = |entrant| Team::new(entrant, content.arsenal(options.extras));
        Self::assemble(Opening {
            objects: scatter::hazards(&map, &options),
            teams: lineup.teams.iter().map(arm).collect(),
            theme: level.theme().cloned(),
            map,
            seed,
            options,
            fighters,
        })
    }

    /// The first team that takes turns begins, and every fighter faces its nearest foe.
    pub(super) fn assemble(opening: Opening) -> Result<Self, Fault> {
        let Opening { map, theme, seed, options, mut teams, mut fighters, objects } = opening;
        let (content, mut chance) = (Content::load()?, Chance::new(seed, "duel match"));
        let theme = theme.or_else(|| chance.pick(&content.tuning.random_themes).cloned());
        let places: Vec<_> = fighters.iter().map(|it| (it.team, it.position)).collect();
        for fighter in &mut fighters {
            let at = fighter.position;
            let foe = (places.iter().filter(|(team, _)| *team != fighter.team))
                .min_by(|a, b| a.1.distance(at).total_cmp(&b.1.distance(at)));
            let is_left = foe.is_some_and(|(_, foe)| foe.x < at.x);
            fighter.aim = if is_left { PI - FIRST_AIM } else { FIRST_AIM };
        }
        teams.iter_mut().for_each(|team| team.rearm(&content));
        let team = teams.iter().position(|team| !team.is_passive).unwrap_or(0);
        let active = fighters.iter().position(|fighter| fighter.team == team).unwrap_or(0);
        teams[team].last_fighter = Some(active);
        let brain = |(index, team): (usize, &Team)| match &team.control {
            Control::Computer(skill) if !team.is_passive => Some(Brain::new(skill, index, seed)),
            _ => None,
        };
        let brains = teams.iter().enumerate().filter_map(brain).collect();
        let breeze = options.wind.min(1) as i32;
        let game = Match {
            turn: 1,
            team,
            active,
            stage: Stage::Greeting,
            ticks_left: GREETING_TICKS,
            walk: None,
            charge: None,
            mark: None,
            jet: None,
            rounds_left: 0,
            volley: None,
            wind: chance.between(-breeze, breeze),
            water: map.water,
            theme: theme.unwrap_or_default(),
            teams,
            options,
            mission: None,
            chance,
            luck: seed,
            last_id: objects.iter().map(|object| object.id).max().unwrap_or(0),
        };
        let ground = SavedGround::new(&map.mask);
        Ok(Self { game, ground, fighters, shots: Vec::new(), objects, brains })
    }
}
