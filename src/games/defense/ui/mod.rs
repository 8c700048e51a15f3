//! The interface around the board, and the controls on it.

mod badges;
mod controls;
mod enemy_card;
mod figures;
mod focus;
mod footer;
mod health;
mod inspector;
mod opening;
pub(super) mod places;
mod preview;
mod roster;
mod shop;
mod top_bar;

use bevy::prelude::*;

pub(super) use self::{controls::Field, focus::Focus, preview::Preview};
use super::{
    ID,
    frame::{self, SMALL},
    sim::{Battle, Outcome, Tower},
};
use crate::{
    base::{owned::Own, session::OnOpen},
    client::{
        AddPlaySystems, Phase,
        display::Layout,
        play::{Busy, Learnt, Syllabus},
        touch::Touches,
        ui::{Rect, Toast, ToastLine},
    },
};

const CHOOSE: &str = "defense-lesson-choose";
const BUILD: &str = "defense-lesson-build";
const START: &str = "defense-lesson-start";
const UPGRADE: &str = "defense-lesson-upgrade";
pub(super) const LESSONS: [&str; 4] = [CHOOSE, BUILD, START, UPGRADE];

/// The height of a line of small text.
const LINE: f32 = 18.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnOpen(ID), (set_up, opening::set_up).chain())
        .add_play_systems(
            ID,
            Phase::Control,
            (controls::point, controls::press_keys, opening::step_back, controls::step_back)
                .chain(),
        )
        .add_play_systems(
            ID,
            Phase::Hud,
            (focus::follow_outcomes, preview::update, place_toasts, teach).chain(),
        )
        .add_play_systems(
            ID,
            Phase::Hud,
            (
                badges::paint,
                health::paint,
                health::paint_bosses,
                top_bar::paint_score,
                top_bar::paint_waves,
                top_bar::paint_call,
                top_bar::paint_speed,
                shop::paint.pipe(footer::paint),
                inspector::paint,
                enemy_card::paint,
                opening::paint,
            )
                .chain()
                .after(teach),
        );
}

fn set_up(mut commands: Commands) {
    commands.own(Focus::default());
    commands.own(Preview::default());
    commands.own(ToastLine(Rect::ZERO));
    commands.own(Syllabus(&LESSONS));
}

/// In the prompt's line, which the prompt leaves to them.
fn place_toasts(
    (layout, touches, battle): (Res<Layout>, Res<Touches>, Res<Battle>),
    (mut line, mut busy): (ResMut<ToastLine>, ResMut<Busy>),
) {
    if battle.verdict().is_none() {
        busy.0 = Toast::is_shown(&touches);
    }
    line.0 = frame::toast_over(places::strip(&layout));
}

/// Chooses the fastest speed.
pub(super) fn hurry(world: &mut World) {
    world.resource_mut::<Focus>().speed = top_bar::SPEEDS[top_bar::SPEEDS.len() - 1];
}

fn teach(
    mut outcomes: MessageReader<Outcome>,
    (focus, battle, towers): (Res<Focus>, Res<Battle>, Query<&Tower>),
    mut syllabus: ResMut<Syllabus>,
    mut learnt: MessageWriter<Learnt>,
) {
    let can_upgrade = towers.iter().filter_map(Tower::next_tier).any(|it| it.price <= battle.gold);
    syllabus.0 = if can_upgrade { &LESSONS } else { &[CHOOSE, BUILD, START] };
    let by_looking = [focus.kind.map(|_| CHOOSE), focus.inspected().map(|_| UPGRADE)];
    let by_doing = outcomes.read().filter_map(|outcome| match outcome {
        Outcome::Built { .. } => Some(BUILD),
        Outcome::WaveBegan { .. } => Some(START),
        _ => None,
    });
    learnt.write_batch(by_looking.into_iter().flatten().chain(by_doing).map(Learnt));
}
