//! Flying by jet pack.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Content, Delivery, Fighter, Footing, Ground, HEADROOM, Match, Outcome, Roster, Side, Stage,
};
use crate::base::{clock::TICK_SECONDS, rules::Checkpoint};

/// The upward speed of leaving the ground, which is enough not to count as landing again.
pub const TAKE_OFF_SPEED: f32 = 2.6;
/// The sideways acceleration, toward the side that is held or else to a stop.
const STEERING: f32 = 12.0;

/// The pack on the back of the fighter whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Jet {
    /// In ticks of thrust.
    pub fuel: u32,
    pub is_thrusting: bool,
}

impl Jet {
    /// A flier's velocity after one tick of the pack, before gravity has its share.
    pub fn pushed(
        content: &Content,
        velocity: Vec2,
        side: Option<Side>,
        is_thrusting: bool,
    ) -> Vec2 {
        let pack = content.weapons.iter().find_map(|weapon| match weapon.delivery {
            Delivery::Jetpack { lift, speed, .. } => Some((lift, speed)),
            _ => None,
        });
        let (lift, speed) = pack.unwrap_or_default();
        let (wanted, most) = (side.map_or(0.0, Side::sign) * speed, STEERING * TICK_SECONDS);
        let rise =
            if is_thrusting { (speed - velocity.y).clamp(0.0, lift * TICK_SECONDS) } else { 0.0 };
        velocity + Vec2::new((wanted - velocity.x).clamp(-most, most), rise)
    }
}

pub(super) fn fly(
    (content, ground, roster): (Res<Content>, Res<Ground>, Res<Roster>),
    mut game: ResMut<Match>,
    mut fighters: Query<&mut Fighter>,
    mut outcomes: MessageWriter<Outcome>,
    mut checkpoints: MessageWriter<Checkpoint>,
) {
    let (Some(mut jet), Ok(mut flier)) = (game.jet, fighters.get_mut(roster[game.active])) else {
        return;
    };
    if jet.fuel == 0 || game.stage != Stage::Acting || game.rounds_left > 0 {
        game.jet = None;
        outcomes.write(Outcome::JetpackOff { fighter: flier.id });
        checkpoints.write(Checkpoint);
        return;
    }
    jet.is_thrusting &= game.charge.is_none();
    if jet.is_thrusting {
        jet.fuel -= 1;
        if flier.footing == Footing::Standing {
            flier.velocity = Vec2::Y * TAKE_OFF_SPEED;
        }
        // Pressed against a roof, it is not wedged.
        (flier.footing, flier.still_ticks) = (Footing::Falling, 0);
    }
    if flier.footing == Footing::Falling {
        let has_lift = jet.is_thrusting && flier.position.y < ground.size().y + HEADROOM;
        flier.velocity = Jet::pushed(&content, flier.velocity, game.walk, has_lift);
    }
    game.jet = Some(jet);
}
