//! What the simulation tells the view. Fighters are named by their ids.

use bevy::prelude::*;

use super::ObjectKind;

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
    /// The turn's shot has come to rest without hurting another team or breaking a target.
    Missed {
        fighter: usize,
    },
    Teleported {
        fighter: usize,
        from: Vec2,
        to: Vec2,
    },
    GirderBuilt {
        at: Vec2,
        angle: f32,
    },
    JetpackOn {
        fighter: usize,
    },
    JetpackOff {
        fighter: usize,
    },
    AirstrikeCalled {
        at: Vec2,
    },
    /// A drill took a bite of the ground.
    Bored {
        at: Vec2,
    },
    MineTripped {
        at: Vec2,
    },
    MineFizzled {
        at: Vec2,
    },
    /// Where its parachute opens.
    CrateDropped {
        at: Vec2,
    },
    /// By a crate.
    Healed {
        fighter: usize,
        health: u32,
    },
    /// In a crate.
    Found {
        fighter: usize,
        weapon: String,
    },
    /// A crate or a target was hit.
    Broke {
        kind: ObjectKind,
        at: Vec2,
    },
    /// The adaptive computer gives a person more time.
    TurnLengthened {
        seconds: u32,
    },
    /// The adaptive computer lets its turn go by.
    GaveUpTurn {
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
    NoSupply,
    /// The weapon needs a spot, and none is picked.
    NoMark,
    TakesNoMark,
    OffTheMap,
    InGround,
    InWater,
    Occupied,
    TooFar,
    NoJetpack,
    /// The weapon in hand has a round left.
    MidVolley,
    /// The walker is out.
    Guiding,
}
