//! Notices what the player has learnt, and says why something did not happen.

use bevy::prelude::*;

use super::controls::Input;
use crate::{
    base::{game::Pilot, owned::Own},
    client::{card::Learnt, effects::ViewTime, ui::Toast},
    games::voxel::sim::{Outcome, Refusal, Tally, Terrain},
    t,
};

const LOOK: &str = "voxel-lesson-look";
const WALK: &str = "voxel-lesson-walk";
const DIG: &str = "voxel-lesson-dig";
const PLACE: &str = "voxel-lesson-place";
const EXPLORE: &str = "voxel-lesson-explore";
pub const LESSONS: &[&str] = &[LOOK, WALK, DIG, PLACE, EXPLORE];

/// How much of each counts as having learnt it, in radians and seconds.
const ENOUGH_TURNING: f32 = 0.7;
const ENOUGH_WALKING: f32 = 1.2;
/// The last tip asks for nothing, so it goes this many seconds after the one before it.
const READING_SECONDS: f32 = 10.0;

/// Each starts again once it is enough, for a player who asks for the tips anew.
#[derive(Resource, Default)]
pub(super) struct Practice {
    turned: f32,
    walked: f32,
    reading_left: Option<f32>,
}

pub(super) fn set_up(mut commands: Commands, tally: Res<Tally>) {
    let reading_left = (tally.placed > 0).then_some(READING_SECONDS);
    commands.own(Practice { reading_left, ..default() });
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
    mut practice: ResMut<Practice>,
    mut learnt: MessageWriter<Learnt>,
) {
    if practise(&mut practice.turned, input.turn().length(), ENOUGH_TURNING) {
        learnt.write(Learnt(LOOK));
    }
    if practise(&mut practice.walked, input.heading().length() * time.delta(), ENOUGH_WALKING) {
        learnt.write(Learnt(WALK));
    }
    practice.reading_left = practice.reading_left.map(|left| left - time.delta());
    if practice.reading_left.take_if(|left| *left <= 0.0).is_some() {
        learnt.write(Learnt(EXPLORE));
    }
}

pub(super) fn answer(
    mut outcomes: MessageReader<Outcome>,
    terrain: Res<Terrain>,
    pilot: Option<Res<Pilot>>,
    mut practice: ResMut<Practice>,
    mut learnt: MessageWriter<Learnt>,
    mut toasts: MessageWriter<Toast>,
) {
    let title = |block| terrain.blocks().title(block);
    for outcome in outcomes.read().filter(|_| pilot.is_none()) {
        let reason = match *outcome {
            Outcome::Dug { .. } => {
                learnt.write(Learnt(DIG));
                continue;
            }
            Outcome::Placed { .. } => {
                learnt.write(Learnt(PLACE));
                practice.reading_left.get_or_insert(READING_SECONDS);
                continue;
            }
            Outcome::MetWall => t!("voxel-refused-wall"),
            Outcome::Refused(Refusal::NothingToDig) => t!("voxel-refused-nothing-to-dig"),
            Outcome::Refused(Refusal::NothingToBuildOn) => t!("voxel-refused-nothing-to-build-on"),
            Outcome::Refused(Refusal::Unbreakable(block)) => {
                t!("voxel-refused-unbreakable", block = title(block))
            }
            Outcome::Refused(Refusal::NoneLeft(block)) => {
                t!("voxel-refused-none-left", block = title(block))
            }
            Outcome::Refused(Refusal::InsidePlayer) => t!("voxel-refused-inside-player"),
            Outcome::Refused(Refusal::NoRoom) => t!("voxel-refused-no-room"),
            _ => continue,
        };
        toasts.write(Toast::refusal(reason));
    }
}
