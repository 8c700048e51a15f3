//! Version 1 of the save, and its upgrade. Types that have since only gained variants are shared
//! with the current version.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    self as now, Content, Control, Crater, Entrant, Footing, Options, Side, Stage,
    ground::SavedGround, state::Volley,
};
use crate::{base::chance::Chance, games::duel::bot};

#[derive(Deserialize)]
pub struct Save {
    game: Match,
    ground: Ground,
    fighters: Vec<Fighter>,
    shots: Vec<Shot>,
    rival: Brain,
}

#[derive(Deserialize)]
struct Match {
    turn: u32,
    team: usize,
    active: usize,
    stage: Stage,
    ticks_left: u32,
    walk: Option<Side>,
    charge: Option<u32>,
    volley: Option<Volley>,
    wind: i32,
    water: f32,
    theme: String,
    teams: [Team; 2],
    chance: Chance,
}

#[derive(Deserialize)]
struct Team {
    kind: String,
    weapon: String,
    last_fighter: Option<usize>,
    last_power: Option<f32>,
    tally: Tally,
}

#[derive(Deserialize)]
struct Tally {
    shots: u32,
    hits: u32,
    self_hits: u32,
    damage: u32,
}

#[derive(Deserialize)]
struct Ground {
    size: IVec2,
    runs: Vec<u32>,
    craters: Vec<Crater>,
}

#[derive(Deserialize)]
struct Fighter {
    id: usize,
    team: usize,
    name: String,
    health: u32,
    position: Vec2,
    velocity: Vec2,
    footing: Footing,
    aim: f32,
    still_ticks: u32,
}

#[derive(Deserialize)]
struct Shot {
    weapon: String,
    owner: usize,
    position: Vec2,
    velocity: Vec2,
    age: u32,
}

#[derive(Serialize, Deserialize)]
struct Brain {
    skill: String,
    team: usize,
    chance: Chance,
    turn: u32,
    task: Task,
    ticks: u32,
}

#[derive(Serialize, Deserialize)]
enum Task {
    Thinking { search: Search, may_walk: bool },
    Walking { plan: Plan, side: Side },
    Aiming(Plan),
    Firing(Plan),
    Waiting,
}

#[derive(Serialize, Deserialize)]
struct Search {
    scouts: Vec<(Vec2, Side, u32)>,
    spots: Vec<Vec2>,
    untried: Vec<Plan>,
    refinements_left: u32,
    best: Option<(Plan, f32)>,
}

#[derive(Serialize, Deserialize)]
struct Plan {
    spot: Vec2,
    weapon: String,
    aim: f32,
    charge: u32,
    retreat: Option<Side>,
}

/// The rules that every match had.
const OPTIONS: Options = Options {
    fighters: 4,
    health: 100,
    turn_seconds: 40,
    wind: 5,
    mines: 0,
    barrels: 0,
    crates: 0,
    sudden_death_turn: 24,
    extras: 1,
};

impl Save {
    /// The match goes on as it stood, and both teams gain the weapons that are new.
    pub fn upgraded(self, content: &Content) -> now::Save {
        let Self { mut game, ground, fighters, shots, rival } = self;
        let luck = game.chance.clone().between(0, i32::MAX) as u64;
        // A plan that today's computer cannot read is dropped, and it thinks again.
        let kept = ron::to_string(&rival).ok().and_then(|text| ron::from_str(&text).ok());
        if kept.is_none() && game.team == rival.team {
            (game.walk, game.charge) = (None, None);
        }
        let brain = kept.unwrap_or_else(|| bot::Brain::new(&rival.skill, rival.team, luck));
        let controls = [Control::Person, Control::Computer(rival.skill)];
        let teams = game.teams.into_iter().zip(controls).map(|(team, control)| {
            let Tally { shots, hits, self_hits, damage } = team.tally;
            now::Team {
                weapon: team.weapon,
                last_fighter: team.last_fighter,
                last_power: team.last_power,
                tally: now::Tally { shots, hits, self_hits, damage, kills: 0 },
                ..now::Team::new(
                    &Entrant::new(&team.kind, control),
                    content.arsenal(OPTIONS.extras),
                )
            }
        });
        let fighters = fighters.into_iter().map(|old| now::Fighter {
            velocity: old.velocity,
            footing: old.footing,
            aim: old.aim,
            still_ticks: old.still_ticks,
            ..now::Fighter::new(old.id, old.team, &old.name, old.health, old.position)
        });
        let last_id = shots.len() as u32;
        let shots = shots.into_iter().zip(1..).map(|(old, id)| now::Shot {
            id,
            age: old.age,
            ..now::Shot::new(&old.weapon, old.owner, old.position, old.velocity)
        });
        now::Save {
            game: now::Match {
                turn: game.turn,
                team: game.team,
                active: game.active,
                stage: game.stage,
                ticks_left: game.ticks_left,
                walk: game.walk,
                charge: game.charge,
                mark: None,
                jet: None,
                rounds_left: 0,
                volley: game.volley,
                wind: game.wind,
                water: game.water,
                theme: game.theme,
                teams: teams.collect(),
                options: OPTIONS,
                mission: None,
                chance: game.chance,
                luck,
                last_id,
            },
            ground: SavedGround {
                size: ground.size,
                runs: ground.runs.into(),
                craters: ground.craters,
                girders: Vec::new(),
                built_after: Vec::new(),
            },
            fighters: fighters.collect(),
            shots: shots.collect(),
            objects: Vec::new(),
            brains: vec![brain],
        }
    }
}
