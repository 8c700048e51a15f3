//! A read-only look at the match: all that a player can see, and so all that the computer knows.

use bevy::prelude::*;

use super::{Content, Fighter, Ground, Match, PIXEL, RADIUS, Roster, Shot};

pub struct Scene<'a> {
    pub game: &'a Match,
    pub content: &'a Content,
    pub ground: &'a Ground,
    /// By id.
    pub fighters: Vec<&'a Fighter>,
}

/// Where a straight line from a fighter ends.
pub struct Strike {
    pub end: Vec2,
    pub victim: Option<usize>,
    pub met_ground: bool,
}

impl<'a> Scene<'a> {
    pub fn of(world: &'a World) -> Self {
        let fighters =
            world.resource::<Roster>().iter().filter_map(|&entity| world.get(entity)).collect();
        Self {
            game: world.resource(),
            content: world.resource(),
            ground: world.resource(),
            fighters,
        }
    }

    pub fn active(&self) -> &'a Fighter {
        self.fighters[self.game.active]
    }

    pub fn living(&self, team: usize) -> impl Iterator<Item = &'a Fighter> {
        self.fighters
            .iter()
            .copied()
            .filter(move |fighter| fighter.team == team && fighter.is_alive())
    }

    pub fn health(&self, team: usize) -> u32 {
        self.living(team).map(|fighter| fighter.health).sum()
    }

    /// Where a shot that came from `before` first touched the ground or a fighter.
    pub fn contact(&self, shot: &Shot, before: Vec2) -> Option<Vec2> {
        let wall = self.ground.mask().cast(before, shot.position);
        let is_target = |fighter: &Fighter| shot.is_armed_for(fighter.id);
        self.first_met(before, wall.unwrap_or(shot.position), RADIUS, is_target)
            .map(|(_, at)| at)
            .or(wall)
    }

    /// `reach` is in pixels beyond the striker's skin; `slack` is how near a miss still hits.
    pub fn strike(&self, by: usize, from: Vec2, aim: f32, reach: f32, slack: f32) -> Strike {
        let far = from + Vec2::from_angle(aim) * (RADIUS + reach * PIXEL);
        let wall = self.ground.mask().cast(from, far);
        match self.first_met(from, wall.unwrap_or(far), RADIUS + slack, |fighter| fighter.id != by)
        {
            Some((victim, end)) => Strike { end, victim: Some(victim), met_ground: false },
            None => Strike { end: wall.unwrap_or(far), victim: None, met_ground: wall.is_some() },
        }
    }

    /// The first fighter whose middle a line comes within `radius` of, and where it does.
    pub fn first_met(
        &self,
        from: Vec2,
        to: Vec2,
        radius: f32,
        is_target: impl Fn(&Fighter) -> bool,
    ) -> Option<(usize, Vec2)> {
        let (toward, length) = (to - from).normalize_and_length();
        let mut first: Option<(usize, f32)> = None;
        for fighter in &self.fighters {
            let (x, y) = (fighter.position.x - from.x, fighter.position.y - from.y);
            if x.abs() > length + radius || !fighter.is_present() || !is_target(fighter) {
                continue;
            }
            let (along, aside) = (toward.x * x + toward.y * y, toward.x * y - toward.y * x);
            let entry = (along - (radius * radius - aside * aside).max(0.0).sqrt()).max(0.0);
            if aside.abs() <= radius
                && along >= 0.0
                && entry <= first.map_or(length, |(_, nearest)| nearest)
            {
                first = Some((fighter.id, entry));
            }
        }
        first.map(|(id, entry)| (id, from + toward * entry))
    }
}
