//! The whole state of a match: how it begins, and how it goes into and out of the world.

use std::f32::consts::PI;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Content, Fighter, Footing, Ground, Level, Match, PLAYER, RIVAL, Roster, Scene, Shot, Stage,
    content::Squad, ground::SavedGround, motion::BuiltFor, starts, state::Team,
    turn::GREETING_TICKS,
};
use crate::{
    base::{
        chance::Chance,
        fault::Fault,
        owned::Own,
        physics::{Body, Physics},
        pose::Pose,
    },
    games::duel::{ID, bot::Brain},
    t,
};

/// Radians above the level.
const FIRST_AIM: f32 = 0.7;
/// Nothing gets this far from the origin, or this fast.
const FARTHEST: f32 = 1000.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    pub game: Match,
    pub ground: SavedGround,
    /// By id.
    pub fighters: Vec<Fighter>,
    pub shots: Vec<Shot>,
    pub rival: Brain,
}

impl Save {
    pub fn begin(level: &Level, seed: u64, rival: &str) -> Result<Self, Fault> {
        let (content, map) = (Content::load()?, level.map(seed, starts::COUNT)?);
        let mut chance = Chance::new(seed, "duel match");
        let theme = level.theme().or(chance.pick(&content.themes)).cloned().unwrap_or_default();
        // The teams stand in alternating pairs, so that everyone has a friend and a foe nearby.
        let leftmost = chance.between(0, 1) as usize;
        let team_at = |place: usize| (place / 2 + leftmost) % 2;
        let mut fighters = Vec::new();
        for (team, squad) in content.tuning.teams.iter().enumerate() {
            let of_team = |team| {
                (0..starts::COUNT)
                    .filter(move |&place| team_at(place) == team)
                    .map(|place| map.starts[place])
            };
            let mut places: Vec<Vec2> = of_team(team).collect();
            chance.shuffle(&mut places);
            for (name, position) in squad.names.iter().zip(places) {
                let foe = of_team(1 - team)
                    .min_by(|a, b| a.distance(position).total_cmp(&b.distance(position)));
                fighters.push(Fighter {
                    id: fighters.len(),
                    team,
                    name: name.clone(),
                    health: content.tuning.health,
                    position,
                    velocity: Vec2::ZERO,
                    footing: Footing::Standing,
                    aim: if foe.is_some_and(|foe| foe.x < position.x) {
                        PI - FIRST_AIM
                    } else {
                        FIRST_AIM
                    },
                    still_ticks: 0,
                });
            }
        }
        let team = |team: usize| Team {
            kind: content.tuning.teams[team].kind.clone(),
            weapon: content.tuning.first_weapon.clone(),
            last_fighter: (team == PLAYER).then_some(0),
            last_power: None,
            tally: default(),
        };
        let game = Match {
            turn: 1,
            team: PLAYER,
            active: 0,
            stage: Stage::Greeting,
            ticks_left: GREETING_TICKS,
            walk: None,
            charge: None,
            volley: None,
            wind: chance.between(-1, 1),
            water: map.water,
            theme,
            teams: [team(PLAYER), team(RIVAL)],
            chance,
        };
        Ok(Self {
            game,
            ground: SavedGround::new(&map.mask),
            fighters,
            shots: Vec::new(),
            rival: Brain::new(rival, RIVAL, seed),
        })
    }

    pub fn of(world: &mut World) -> Self {
        let shots = world.query::<&Shot>().iter(world).cloned().collect();
        let Scene { game, ground, fighters, .. } = Scene::of(world);
        let fighters = fighters.into_iter().cloned().collect();
        Self {
            game: game.clone(),
            ground: ground.saved(),
            fighters,
            shots,
            rival: world.resource::<Brain>().clone(),
        }
    }

    pub fn restore(self, world: &mut World) -> Result<(), Fault> {
        let content = Content::load()?;
        let mut physics = Physics::new(Vec3::NEG_Y * content.tuning.gravity);
        let is_sound = self.fits(&content);
        let ground = Ground::restore(self.ground, &mut physics).filter(|_| is_sound);
        world.own(ground.ok_or_else(|| Fault::new(ID, t!("duel-fault-save")))?);
        let spawn = |fighter: Fighter| {
            let body = Body(fighter.add_body(&mut physics));
            world
                .spawn((
                    body,
                    Pose::at(fighter.position.extend(0.0)),
                    BuiltFor(fighter.footing),
                    fighter,
                ))
                .id()
        };
        let roster = Roster(self.fighters.into_iter().map(spawn).collect());
        world.own(roster);
        world.own(physics);
        for shot in self.shots {
            if let Some(weapon) = content.weapon(&shot.weapon) {
                shot.spawn(world, weapon);
            }
        }
        world.own(self.game);
        world.own(self.rival);
        world.own(content);
        Ok(())
    }

    /// Whether every id in it names something, and every number is one that play could reach.
    fn fits(&self, content: &Content) -> bool {
        let (game, count, squads) = (&self.game, self.fighters.len(), &content.tuning.teams);
        let is_near = |vector: Vec2| vector.length() < FARTHEST;
        let fighter_fits = |(id, fighter): (usize, &Fighter)| {
            fighter.id == id
                && squads.get(fighter.team).is_some_and(|squad| squad.names.contains(&fighter.name))
                && fighter.aim.is_finite()
                && is_near(fighter.position)
                && is_near(fighter.velocity)
        };
        let shot_fits = |shot: &Shot| {
            shot.owner < count
                && shot.age <= Shot::LIFE
                && content.weapon(&shot.weapon).is_some()
                && is_near(shot.position)
                && is_near(shot.velocity)
        };
        let team_fits = |(team, squad): (&Team, &Squad)| {
            team.kind == squad.kind && content.weapon(&team.weapon).is_some()
        };
        count == starts::COUNT
            && self.fighters.iter().enumerate().all(fighter_fits)
            && self.shots.iter().all(shot_fits)
            && game.teams.iter().zip(squads).all(team_fits)
            && self.fighters.get(game.active).is_some_and(|active| active.team == game.team)
            && !matches!(game.stage, Stage::Farewell { fighter } if fighter >= count)
            && (0.0..FARTHEST).contains(&game.water)
            && content.themes.contains(&game.theme)
            && content.skills.contains_key(self.rival.skill())
    }
}
