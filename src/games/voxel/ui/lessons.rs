//! The prompts of each mode, and what counts as having learnt them.

use bevy::prelude::*;

use super::controls::Input;
use crate::{
    base::owned::Own,
    client::{
        Records,
        effects::ViewTime,
        play::{Busy, Learnt, Syllabus},
    },
    games::voxel::{
        Voxel,
        sim::{Mode, Outcome, Player, Terrain},
    },
};

const LOOK: &str = "voxel-lesson-look";
const WALK: &str = "voxel-lesson-walk";
const DIG: &str = "voxel-lesson-dig";
const PLACE: &str = "voxel-lesson-place";
const EXPLORE: &str = "voxel-lesson-explore";
const CHOP: &str = "voxel-lesson-chop";
const CRAFT: &str = "voxel-lesson-craft";
const GOALS: &str = "voxel-lesson-goals";
pub(super) const PACK: &str = "voxel-lesson-pack";
const FLY: &str = "voxel-lesson-fly";
const SWIM: &str = "voxel-lesson-swim";
pub const LESSONS: &[&str] =
    &[LOOK, WALK, DIG, PLACE, EXPLORE, CHOP, CRAFT, GOALS, PACK, FLY, SWIM];

/// How much of each counts as having learnt it, in radians and seconds.
const ENOUGH_TURNING: f32 = 0.7;
const ENOUGH_WALKING: f32 = 1.2;
const ENOUGH_SWIMMING: f32 = 1.0;
/// A tip that asks for nothing goes after this many seconds on screen.
const ENOUGH_READING: f32 = 10.0;

/// Each starts again once it is enough, for a player who asks for the tips anew.
#[derive(Resource, Default)]
pub(super) struct Practice {
    turned: f32,
    walked: f32,
    swum: f32,
    read: f32,
    /// Lasts until the feet are on dry ground, so that bobbing does not make the tip blink.
    is_wet: bool,
}

fn syllabus_of(mode: Mode) -> &'static [&'static str] {
    match mode {
        Mode::Classic => &[LOOK, WALK, DIG, PLACE, EXPLORE],
        Mode::Gathering => &[LOOK, WALK, CHOP, CRAFT, PLACE, GOALS],
        Mode::Creative => &[LOOK, WALK, PLACE, DIG, PACK, FLY],
    }
}

pub(super) fn set_up(mut commands: Commands, mode: Res<Mode>) {
    commands.own(Practice::default());
    commands.own(Syllabus(syllabus_of(*mode)));
}

/// Adds to a total, and returns whether that made it enough.
fn practise(total: &mut f32, amount: f32, enough: f32) -> bool {
    *total += amount;
    let is_enough = *total >= enough;
    *total %= enough;
    is_enough
}

pub(super) fn notice_controls(
    input: Input,
    time: ViewTime,
    player: Res<Player>,
    mut practice: ResMut<Practice>,
    mut learnt: MessageWriter<Learnt>,
) {
    let Practice { turned, walked, swum, .. } = &mut *practice;
    let strokes = f32::from(player.is_swimming && input.jump().is_down);
    let lessons = [
        (LOOK, practise(turned, input.turn().length(), ENOUGH_TURNING)),
        (WALK, practise(walked, input.heading().length() * time.delta(), ENOUGH_WALKING)),
        (SWIM, practise(swum, strokes * time.delta(), ENOUGH_SWIMMING)),
        (FLY, player.is_flying && input.jump().is_down),
    ];
    learnt.write_batch(
        lessons.into_iter().filter_map(|(key, is_done)| is_done.then_some(Learnt(key))),
    );
}

pub(super) fn notice_outcomes(
    mut outcomes: MessageReader<Outcome>,
    (mode, terrain): (Res<Mode>, Res<Terrain>),
    mut learnt: MessageWriter<Learnt>,
) {
    learnt.write_batch(outcomes.read().filter_map(|outcome| match outcome {
        Outcome::Dug { .. } if *mode != Mode::Gathering => Some(Learnt(DIG)),
        // The next lesson needs wood to craft with.
        Outcome::Dug { block, .. } => {
            (terrain.blocks()[*block].family.as_deref() == Some("wood")).then_some(Learnt(CHOP))
        }
        Outcome::Placed { .. } => Some(Learnt(PLACE)),
        Outcome::Crafted { .. } => Some(Learnt(CRAFT)),
        _ => None,
    }));
}

/// Swimming is taught when it is needed, ahead of all else.
pub(super) fn follow_syllabus(
    time: ViewTime,
    (mode, player, busy): (Res<Mode>, Res<Player>, Res<Busy>),
    mut records: ResMut<Records>,
    (mut practice, mut syllabus): (ResMut<Practice>, ResMut<Syllabus>),
    mut learnt: MessageWriter<Learnt>,
) {
    practice.is_wet =
        player.is_swimming || (practice.is_wet && !player.is_grounded && !player.is_flying);
    let known = &records.progress(&Voxel).lessons;
    syllabus.0 =
        if practice.is_wet && !known.contains(SWIM) { &[SWIM] } else { syllabus_of(*mode) };
    if let Some(&tip @ (EXPLORE | GOALS)) = syllabus.0.iter().find(|key| !known.contains(**key))
        && !busy.0
        && practise(&mut practice.read, time.delta(), ENOUGH_READING)
    {
        learnt.write(Learnt(tip));
    }
}
