//! Version 1 of the save, and its upgrade. Types that have since only gained variants, or
//! fields with defaults, are shared with the current version.

use bevy::prelude::*;
use serde::Deserialize;

use super::{
    self as now, Content, Control, Entrant, Footing, Mask, Options, Side, Stage, footwork,
    ground::SavedGround, state::Volley,
};
use crate::{
    base::{chance::Chance, clock::TICK_SECONDS},
    games::duel::bot,
};

#[derive(Deserialize)]
pub struct Save {
    game: Match,
    ground: SavedGround,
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

/// Of its thoughts only the way to retreat is read: today's computer thinks the rest again.
#[derive(Deserialize)]
struct Brain {
    skill: String,
    team: usize,
    task: Task,
}

#[derive(Deserialize)]
enum Task {
    Thinking {},
    Walking {},
    Aiming(Plan),
    Firing(Plan),
    Waiting,
}

#[derive(Deserialize)]
struct Plan {
    retreat: Option<Side>,
}

impl Brain {
    fn retreat(&self) -> Option<Side> {
        match &self.task {
            Task::Aiming(plan) | Task::Firing(plan) => plan.retreat,
            _ => None,
        }
    }
}

impl Match {
    /// Lets the fighter finish its retreat with nobody to steer it, and so only up to a brink.
    fn run_on(&mut self, mask: &Mask, from: Vec2, side: Side, content: &Content) {
        let length = side.sign() * content.tuning.walk_speed * TICK_SECONDS;
        let most = self.ticks_left.min(content.retreat_ticks()) as usize;
        self.ticks_left =
            footwork::dry_walk(mask, from, length, self.water).take(most).count() as u32;
        self.walk = (self.ticks_left > 0).then_some(side);
    }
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
        if game.team == rival.team {
            (game.walk, game.charge) = (None, None);
            if let Some(side) = rival.retreat().filter(|_| game.stage == Stage::Retreating)
                && let Some(runner) = fighters.get(game.active)
                && let Some([_, mask]) = ground.masks()
            {
                game.run_on(&mask, runner.position, side, content);
            }
        }
        let brain = bot::Brain::new(&rival.skill, rival.team, luck);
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
            ground,
            fighters: fighters.collect(),
            shots: shots.collect(),
            objects: Vec::new(),
            brains: vec![brain],
        }
    }
}
