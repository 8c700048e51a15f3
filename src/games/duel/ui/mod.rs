//! The HUD, and the controls for fingers, keys and the mouse.

mod input;
mod pad;
mod sight;
mod status;
mod tags;
mod turn;

use bevy::prelude::*;

use super::{Duel, ID, view::TEAM_COLORS};
use crate::{
    base::{owned::Own, session::OnOpen},
    client::{AddPlaySystems, Phase, card::Card, ui::theme},
};

const LESSON_AIM: &str = "duel-lesson-aim";
const LESSON_FIRE: &str = "duel-lesson-fire";
const LESSON_WALK: &str = "duel-lesson-walk";
const LESSON_WEAPON: &str = "duel-lesson-weapon";
const LESSON_LOOK: &str = "duel-lesson-look";

pub(super) fn plugin(app: &mut App) {
    let card = Card::new(
        &Duel,
        theme::CORAL,
        &[LESSON_AIM, LESSON_FIRE, LESSON_WALK, LESSON_WEAPON, LESSON_LOOK],
    );
    super::lobby::furnish(card).register(app);
    app.add_systems(OnOpen(ID), |mut commands: Commands| commands.own(pad::WeaponMenu::default()))
        .add_play_systems(
            ID,
            Phase::Control,
            (input::walk, input::aim, input::trigger, input::hurry, pad::close_on_back),
        )
        .add_play_systems(ID, Phase::View, (input::explain_refusals, status::keep_pace))
        .add_play_systems(
            ID,
            Phase::Hud,
            (tags::paint, tags::paint_fuses, sight::paint, status::paint, pad::paint),
        );
}
