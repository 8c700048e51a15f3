//! A read-only look at the match: all that a player can see, and so all that the computer knows.

use bevy::prelude::*;

use super::{
    Content, Fighter, Ground, Match, Object, ObjectKind, Objects, PIXEL, RADIUS, Roster, Shot,
};

pub struct Scene<'a> {
    pub game: &'a Match,
    pub content: &'a Content,
    pub ground: &'a Ground,
    /// By id.
    pub fighters: Vec<&'a Fighter>,
    pub objects: Vec<&'a Object>,
}

/// Where a straight line from a fighter ends.
pub struct Strike {
    pub end: Vec2,
    pub victim: Option<usize>,
    /// The id of the object that it met instead.
    pub object: Option<u32>,
    pub met_ground: bool,
}

impl<'a> Scene<'a> {
    pub fn of(world: &'a World) -> Self {
        let fighters =
            world.resource::<Roster>().iter().filter_map(|&entity| world.get(entity)).collect();
        let objects =
            world.resource::<Objects>().iter().filter_map(|&entity| world.get(entity)).collect();
        Self {
            game: world.resource(),
            content: world.resource(),
            ground: world.resource(),
            fighters,
            objects,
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

    /// The living fighters of all other teams.
    pub fn foes(&self, team: usize) -> impl Iterator<Item = &'a Fighter> {
        self.fighters
            .iter()
            .copied()
            .filter(move |fighter| fighter.team != team && fighter.is_alive())
    }

    pub fn health(&self, team: usize) -> u32 {
        self.living(team).map(|fighter| fighter.health).sum()
    }

    /// Where a shot that came from `before` first touched the ground, a fighter or an object.
    pub fn contact(&self, shot: &Shot, before: Vec2) -> Option<Vec2> {
        let wall = self.ground.mask().cast(before, shot.position);
        self.body_met(shot, before, wall.unwrap_or(shot.position)).or(wall)
    }

    /// The same along a line, as if there were no ground.
    pub fn body_met(&self, shot: &Shot, from: Vec2, to: Vec2) -> Option<Vec2> {
        let fighter = self.first_met(from, to, RADIUS, |fighter| shot.is_armed_for(fighter.id));
        let fighter = fighter.map(|(_, at)| at);
        self.object_met(from, fighter.unwrap_or(to), 0.0).map(|(_, at)| at).or(fighter)
    }

    /// `reach` is in pixels beyond the striker's skin; `slack` is how near a miss still hits.
    pub fn strike(&self, by: usize, from: Vec2, aim: f32, reach: f32, slack: f32) -> Strike {
        let far = from + Vec2::from_angle(aim) * (RADIUS + reach * PIXEL);
        let wall = self.ground.mask().cast(from, far);
        let end = wall.unwrap_or(far);
        let victim = self.first_met(from, end, RADIUS + slack, |fighter| fighter.id != by);
        let miss = Strike { end, victim: None, object: None, met_ground: false };
        match (self.object_met(from, victim.map_or(end, |(_, at)| at), slack), victim) {
            (Some((id, end)), _) => Strike { end, object: Some(id), ..miss },
            (None, Some((id, end))) => Strike { end, victim: Some(id), ..miss },
            (None, None) => Strike { met_ground: wall.is_some(), ..miss },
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
        let targets = self.fighters.iter().filter(|it| it.is_present() && is_target(it));
        first_disc(from, to, targets.map(|fighter| (fighter.id, fighter.position, radius)))
    }

    /// Mines lie too low to be met, and a barrel that a fighter stands in front of is no bar to it.
    fn object_met(&self, from: Vec2, to: Vec2, slack: f32) -> Option<(u32, Vec2)> {
        let is_met = |object: &&&Object| match object.kind {
            ObjectKind::Mine => false,
            ObjectKind::Target => true,
            kind => object.position.distance_squared(from) > kind.radius().powi(2),
        };
        let objects = self.objects.iter().filter(is_met);
        first_disc(from, to, objects.map(|it| (it.id, it.position, it.kind.radius() + slack)))
    }
}

/// The first of these discs, each an id, a middle and a radius, that a line enters, and where.
fn first_disc<Id: Copy>(
    from: Vec2,
    to: Vec2,
    discs: impl Iterator<Item = (Id, Vec2, f32)>,
) -> Option<(Id, Vec2)> {
    let (toward, length) = (to - from).normalize_and_length();
    let mut first: Option<(Id, f32)> = None;
    for (id, middle, radius) in discs {
        let (x, y) = (middle.x - from.x, middle.y - from.y);
        if x.abs() > length + radius {
            continue;
        }
        let (along, aside) = (toward.x * x + toward.y * y, toward.x * y - toward.y * x);
        let entry = (along - (radius * radius - aside * aside).max(0.0).sqrt()).max(0.0);
        if aside.abs() <= radius
            && along >= 0.0
            && entry <= first.map_or(length, |(_, nearest)| nearest)
        {
            first = Some((id, entry));
        }
    }
    first.map(|(id, entry)| (id, from + toward * entry))
}
