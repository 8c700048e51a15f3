//! Following a route with the commands of a player. A jump never lands quite where it should, so
//! the route is found afresh after each leg, and every move is tried in the mind just before it is made.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    moves::Moves,
    survey::{Leg, Survey},
};
use crate::games::duel::sim::{Command, Scene, Side};

/// A little over half a stride.
const NEAR_ENOUGH: f32 = 0.025;
/// Further than this from every known place, it has lost its way.
const ASTRAY: f32 = 1.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trek {
    goal: Vec2,
    /// With where to walk to: a walk's end, or a jump's start.
    leg: Option<(Leg, Vec2)>,
}

impl Trek {
    pub fn to(goal: Vec2) -> Self {
        Self { goal, leg: None }
    }

    /// This tick's commands; `None` once it is there, or can get no further.
    pub fn advance(&mut self, scene: &Scene, survey: &Survey) -> Option<Vec<Command>> {
        let (at, mut moves) = (scene.active().position, Moves::new(scene));
        if scene.active().is_airborne() {
            self.leg = None;
            return Some(Vec::from_iter(scene.game.walk.map(|_| Command::Walk(None))));
        }
        self.leg
            .take_if(|(leg, end)| !leg.is_jump && (end.x - at.x) * leg.side.sign() < NEAR_ENOUGH);
        if self.leg.is_none() {
            let here = survey.nearest(at).filter(|here| here.at.distance(at) < ASTRAY)?;
            let goal = survey.nearest(self.goal)?;
            if here.at == goal.at {
                return approach(&mut moves, at, goal.at);
            }
            let (leg, end) = survey.first_leg(here, goal)?;
            self.leg = Some((leg, if leg.is_jump { here.at } else { end }));
        }
        let (leg, mark) = self.leg?;
        let walk = Command::Walk(Some(leg.side));
        if !leg.is_jump {
            return moves.stride(at, leg.side).map(|_| vec![walk]);
        }
        approach(&mut moves, at, mark)
            .or_else(|| moves.jump(at, leg.side).map(|_| vec![walk, Command::Jump]))
    }
}

/// A stride toward a place close by, unless it is reached or the way is barred.
fn approach(moves: &mut Moves, at: Vec2, to: Vec2) -> Option<Vec<Command>> {
    let side = Side::of(to.x - at.x);
    let goes_on = (to.x - at.x).abs() > NEAR_ENOUGH
        && moves.stride(at, side).is_some_and(|(_, ticks)| ticks == 1);
    goes_on.then(|| vec![Command::Walk(Some(side))])
}
