//! The whole state of a match, and how it goes into and out of the world.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Content, Control, Fighter, Gait, Ground, Lineup, Match, Object, Objects, Options, Roster,
    Scene, Shot, Stage, Team, flight, ground::SavedGround, motion::BuiltFor, objects,
};
use crate::{
    base::{
        fault::Fault,
        owned::Own,
        physics::{Body, Physics},
        pose::Pose,
    },
    games::duel::{ID, bot::Brain},
    t,
};

/// Nothing gets this far from the origin, or this fast.
const FARTHEST: f32 = 1000.0;
/// Each fighter has a collision group of its own, and the ground and the shots take two of 32.
const MOST_FIGHTERS: usize = 30;
/// No count of health, ticks or turns gets near this, so sums of them cannot overflow.
const LARGEST: u32 = 1_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    pub game: Match,
    pub ground: SavedGround,
    /// By id.
    pub fighters: Vec<Fighter>,
    pub shots: Vec<Shot>,
    pub objects: Vec<Object>,
    pub brains: Vec<Brain>,
}

/// One for each team that the computer leads.
#[derive(Resource)]
pub struct Brains(pub Vec<Brain>);

impl Save {
    pub fn of(world: &mut World) -> Self {
        let shots = flight::in_order(world).into_iter().map(|(_, shot)| shot).collect();
        let Scene { game, ground, fighters, objects, .. } = Scene::of(world);
        Self {
            game: game.clone(),
            ground: ground.saved(),
            fighters: fighters.into_iter().cloned().collect(),
            shots,
            objects: objects.into_iter().cloned().collect(),
            brains: world.resource::<Brains>().0.clone(),
        }
    }

    pub fn restore(self, world: &mut World) -> Result<(), Fault> {
        let content = Content::load()?;
        let mut physics = Physics::new(Vec3::NEG_Y * content.tuning.gravity);
        let is_sound = self.fits(&content);
        let ground = Ground::restore(self.ground, &mut physics).filter(|_| is_sound);
        world.own(ground.ok_or_else(|| Fault::new(ID, t!("duel-fault-save")))?);
        let spawn = |fighter: Fighter| {
            let (body, pose) =
                (Body(fighter.add_body(&mut physics)), Pose::at(fighter.position.extend(0.0)));
            world.spawn((body, pose, BuiltFor(fighter.footing), fighter)).id()
        };
        let roster = Roster(self.fighters.into_iter().map(spawn).collect());
        world.own(roster);
        world.own(physics);
        world.own(self.game);
        world.own(Brains(self.brains));
        world.own(Objects::default());
        world.own(content);
        self.shots.into_iter().for_each(|shot| flight::spawn(world, shot));
        self.objects.into_iter().for_each(|object| objects::place(world, object));
        Ok(())
    }

    /// Whether every id in it names something, and every number is one that play could reach.
    fn fits(&self, content: &Content) -> bool {
        let (game, count) = (&self.game, self.fighters.len());
        let is_near = |vector: Vec2| vector.length() < FARTHEST;
        let fighter_fits = |(id, fighter): (usize, &Fighter)| {
            fighter.id == id
                && fighter.team < game.teams.len()
                && content.tuning.teams.iter().any(|squad| squad.names.contains(&fighter.name))
                && fighter.health < LARGEST
                && fighter.aim.is_finite()
                && is_near(fighter.position)
                && is_near(fighter.velocity)
        };
        let shot_fits = |shot: &Shot| {
            shot.owner < count
                && shot.age < LARGEST
                && content.weapon(&shot.weapon).is_some()
                && !matches!(shot.gait, Gait::Boring { pixels_left } if !pixels_left.is_finite())
                && [shot.position, shot.velocity].into_iter().chain(shot.mark).all(is_near)
        };
        let object_fits = |object: &Object| {
            object.holds.as_ref().is_none_or(|weapon| content.is_in_menu(weapon))
                && is_near(object.position)
                && is_near(object.velocity)
        };
        let team_fits = |(index, team): (usize, &Team)| {
            let is_led = match &team.control {
                Control::Computer(_) if !team.is_passive => {
                    self.brains.iter().any(|brain| brain.team() == index)
                }
                _ => true,
            };
            is_led
                && content.squad(&team.kind).is_some()
                && team.arsenal.keys().chain([&team.weapon]).all(|id| content.is_in_menu(id))
        };
        let brain_fits = |brain: &Brain| {
            content.skills.contains_key(brain.skill())
                && game.teams.get(brain.team()).is_some_and(|team| !team.is_person())
        };
        let Options { health, turn_seconds, wind, crates, .. } = game.options;
        let counts = [game.turn, game.ticks_left, game.last_id, game.charge.unwrap_or(0)];
        count <= MOST_FIGHTERS
            && game.teams.len() <= *Lineup::TEAMS.end()
            && game.persons().next().is_some()
            && self.fighters.iter().enumerate().all(fighter_fits)
            && self.shots.iter().all(shot_fits)
            && self.objects.iter().all(object_fits)
            && game.teams.iter().enumerate().all(team_fits)
            && self.brains.iter().all(brain_fits)
            && self.fighters.get(game.active).is_some_and(|active| active.team == game.team)
            && !matches!(game.stage, Stage::Farewell { fighter } if fighter >= count)
            && !matches!(game.stage, Stage::Over { winner: Some(team) } if team >= game.teams.len())
            && counts.into_iter().chain([health, turn_seconds, crates]).all(|it| it < LARGEST)
            && wind.max(game.wind.unsigned_abs()) <= content.tuning.most_wind.unsigned_abs()
            && game.mark.is_none_or(is_near)
            && (0.0..FARTHEST).contains(&game.water)
            && content.themes.contains(&game.theme)
    }
}
