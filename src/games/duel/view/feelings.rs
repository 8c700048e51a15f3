//! What a character feels, and the face that it makes.

use bevy::prelude::*;

use crate::games::duel::sim::{Fighter, Footing, Match, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feeling {
    Calm,
    Determined,
    Worried,
    Weary,
    Afraid,
    Hurt,
    Cross,
    Ashamed,
    Asleep,
    Glad,
    Triumphant,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Face {
    /// 1 is as usual.
    pub eyes: f32,
    /// Positive is cross, negative is sorry.
    pub brows: f32,
    /// How far the mouth is open, the hands are up, the feet dance and the body sags, each up to 1.
    pub mouth: f32,
    pub hands: f32,
    pub dance: f32,
    pub slump: f32,
}

impl Face {
    pub(super) fn approach(&mut self, target: Self, seconds: f32) {
        self.eyes.smooth_nudge(&target.eyes, 16.0, seconds);
        self.brows.smooth_nudge(&target.brows, 12.0, seconds);
        self.mouth.smooth_nudge(&target.mouth, 18.0, seconds);
        self.hands.smooth_nudge(&target.hands, 12.0, seconds);
        self.dance.smooth_nudge(&target.dance, 8.0, seconds);
        self.slump.smooth_nudge(&target.slump, 6.0, seconds);
    }
}

impl Feeling {
    pub(super) fn face(self) -> Face {
        let (eyes, brows, mouth, hands, dance, slump) = match self {
            Self::Calm => (1.0, -0.16, 0.0, 0.0, 0.0, 0.0),
            Self::Determined => (0.85, 0.45, 0.0, 0.0, 0.0, 0.0),
            Self::Worried => (0.75, -0.45, 0.0, -0.3, 0.0, 0.2),
            Self::Weary => (0.55, -0.45, 0.35, -0.45, 0.0, 0.7),
            Self::Afraid => (1.3, -0.4, 1.0, 1.0, 0.0, 0.0),
            Self::Hurt => (0.2, -0.5, 0.8, 0.7, 0.0, 0.0),
            Self::Cross => (0.7, 0.65, 0.7, 0.6, 0.25, 0.0),
            Self::Ashamed => (0.7, -0.6, 0.0, -0.6, 0.0, 1.0),
            Self::Asleep => (0.15, -0.1, 0.35, -0.5, 0.0, 0.8),
            Self::Glad => (0.9, -0.2, 0.7, 1.0, 1.0, 0.0),
            Self::Triumphant => (0.9, -0.25, 0.9, 1.0, 1.5, 0.0),
        };
        Face { eyes, brows, mouth, hands, dance, slump }
    }

    /// What it feels when nothing has just happened to it.
    pub(super) fn of(fighter: &Fighter, game: &Match, is_in_danger: bool) -> Self {
        let is_active = fighter.id == game.active;
        match game.stage {
            Stage::Over { winner } if winner == Some(fighter.team) => Self::Triumphant,
            Stage::Over { .. } => Self::Worried,
            Stage::Farewell { fighter: id } if id == fighter.id => Self::Afraid,
            _ if is_active && game.jet.is_some() => Self::Determined,
            _ if matches!(fighter.footing, Footing::Thrown | Footing::Falling) => Self::Afraid,
            _ if !fighter.is_alive() => Self::Hurt,
            _ if is_in_danger => Self::Afraid,
            Stage::Greeting | Stage::Acting | Stage::Guiding if is_active => Self::Determined,
            Stage::Flooding => Self::Worried,
            _ if is_weak(fighter, game) => Self::Weary,
            _ => Self::Calm,
        }
    }
}

pub(super) fn is_weak(fighter: &Fighter, game: &Match) -> bool {
    10 * fighter.health <= 3 * game.options.health
}
