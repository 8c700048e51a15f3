//! Why the rules said no, in words.

use bevy::prelude::*;

use super::{LESSON_FIRE, turn::Turn};
use crate::{
    client::{play::Learnt, ui::Toast},
    games::duel::sim::{Outcome, Refusal},
    t,
};

/// `None` for what no finger or key can ask.
pub fn reason(refusal: Refusal) -> Option<String> {
    Some(match refusal {
        Refusal::NotYourTurn => t!("duel-refused-turn"),
        Refusal::AlreadyFired => t!("duel-refused-fired"),
        Refusal::InTheAir => t!("duel-refused-in-the-air"),
        Refusal::Charging => t!("duel-refused-charging"),
        Refusal::NoSupply => t!("duel-refused-no-supply"),
        Refusal::NoMark => t!("duel-refused-no-mark"),
        Refusal::OffTheMap => t!("duel-refused-off-the-map"),
        Refusal::InGround => t!("duel-refused-in-ground"),
        Refusal::InWater => t!("duel-refused-in-water"),
        Refusal::Occupied => t!("duel-refused-occupied"),
        Refusal::TooFar => t!("duel-refused-too-far"),
        Refusal::MidVolley => t!("duel-refused-mid-volley"),
        Refusal::Guiding => t!("duel-refused-guiding"),
        Refusal::NotCharging
        | Refusal::UnknownWeapon
        | Refusal::BadAim
        | Refusal::TakesNoMark
        | Refusal::NoJetpack => return None,
    })
}

pub fn toast(refusal: Refusal) -> Option<Toast> {
    reason(refusal).map(Toast::refusal)
}

pub(super) fn explain(
    turn: Turn,
    mut outcomes: MessageReader<Outcome>,
    mut toasts: MessageWriter<Toast>,
    mut learnt: MessageWriter<Learnt>,
) {
    for outcome in outcomes.read().filter(|_| turn.is_ours()) {
        match outcome {
            Outcome::Refused(refusal) => {
                toasts.write_batch(toast(*refusal));
            }
            Outcome::Fired { .. } => {
                learnt.write(Learnt(LESSON_FIRE));
            }
            _ => {}
        }
    }
}
