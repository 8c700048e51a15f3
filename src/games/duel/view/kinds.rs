//! What sets the kinds of character apart, beyond their models, voices and remarks.

use bevy::prelude::*;

use crate::{
    client::ui::{
        Color32,
        theme::{CORAL, GREEN, PURPLE, SKY},
    },
    games::duel::sim::Match,
};

pub fn kind_color(kind: &str) -> Color32 {
    match kind {
        "crab" => CORAL,
        "gull" => SKY,
        "frog" => GREEN,
        _ => PURPLE,
    }
}

pub fn team_color(game: &Match, team: usize) -> Color32 {
    kind_color(&game.teams[team].kind)
}

/// Where the right eye sits on the body.
pub(super) fn eye_socket(kind: &str) -> Vec3 {
    if kind == "frog" { Vec3::new(0.25, 0.85, 0.22) } else { Vec3::new(0.15, 0.73, 0.3) }
}
