//! What the simulation tells the view. Fighters are named by their ids.

use bevy::prelude::*;

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Outcome {
    TurnBegan {
        fighter: usize,
    },
    Jumped {
        fighter: usize,
    },
    Landed {
        fighter: usize,
        speed: f32,
    },
    Fired {
        fighter: usize,
        weapon: String,
    },
    /// A weapon reached along a line.
    Struck {
        weapon: String,
        from: Vec2,
        to: Vec2,
        hit: bool,
    },
    Bounced {
        at: Vec2,
        speed: f32,
    },
    Splashed {
        at: Vec2,
    },
    Burst {
        at: Vec2,
        radius: f32,
        in_ground: bool,
    },
    Hurt {
        fighter: usize,
        damage: u32,
    },
    Drowned {
        fighter: usize,
        at: Vec2,
    },
    /// A beaten fighter is about to burst.
    SaidFarewell {
        fighter: usize,
    },
    Died {
        at: Vec2,
    },
    /// The turn's shot has come to rest without hurting the other team.
    Missed {
        fighter: usize,
    },
    WaterRose,
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotYourTurn,
    AlreadyFired,
    InTheAir,
    Charging,
    NotCharging,
    UnknownWeapon,
    BadAim,
}
