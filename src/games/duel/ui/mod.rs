//! The HUD, and the controls for fingers, keys and the mouse.

mod armoury;
mod ghost;
mod guide;
mod handover;
mod health;
mod input;
mod mission;
mod news;
mod pad;
mod pointers;
mod refusals;
mod sight;
mod spot;
mod status;
mod tags;
mod turn;

use bevy::prelude::*;

pub(super) use self::input::hurried_speed;
use super::{Duel, ID, sim::Match};
use crate::{
    base::{owned::Own, session::OnOpen},
    client::{
        AddPlaySystems, Phase,
        card::Card,
        ui::{Style, theme},
    },
};

const LESSON_AIM: &str = "duel-lesson-aim";
const LESSON_FIRE: &str = "duel-lesson-fire";
const LESSON_WALK: &str = "duel-lesson-walk";
const LESSON_WEAPON: &str = "duel-lesson-weapon";
const LESSON_LOOK: &str = "duel-lesson-look";

const SMALL: Style = Style::LABEL.size(theme::SMALLEST_TEXT);

pub(super) fn plugin(app: &mut App) {
    let card = Card::new(
        &Duel,
        theme::CORAL,
        &[LESSON_AIM, LESSON_FIRE, LESSON_WALK, LESSON_WEAPON, LESSON_LOOK],
    );
    let card = Card { busiest: Some(super::busiest::SCENE), ..card };
    // Any lower, a prompt would cover the sight of a fighter on high ground.
    super::lobby::furnish(Card { prompt_room: Some(status::strip), ..card }).register(app);
    let control =
        (input::walk, input::leap, spot::pick, input::aim, input::trigger, armoury::close_on_back);
    let over_the_world =
        (pointers::paint, tags::paint, tags::paint_fuses, sight::paint, ghost::paint);
    let around_the_edge = (status::paint, health::paint, pad::paint);
    let words = (mission::paint_goal, mission::paint_hint, guide::paint, news::paint);
    app.add_systems(OnOpen(ID), set_up)
        .add_play_systems(ID, Phase::Control, (control.chain(), input::set_speed))
        .add_play_systems(
            ID,
            Phase::View,
            (
                spot::forget,
                refusals::explain,
                news::gather,
                status::sound,
                (guide::age_description, guide::hold_prompts).chain(),
            ),
        )
        .add_play_systems(
            ID,
            Phase::Hud,
            (
                over_the_world.chain(),
                around_the_edge.chain(),
                words.chain(),
                armoury::paint,
                handover::paint,
            ),
        );
}

fn set_up(mut commands: Commands, game: Res<Match>) {
    commands.own(armoury::WeaponMenu::default());
    commands.own(guide::Described::default());
    commands.own(handover::Holder::default());
    commands.own(mission::Hint::default());
    commands.own(news::News::default());
    commands.own(spot::Spot::of(&game));
}
