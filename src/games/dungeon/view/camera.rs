//! The camera keeps to whoever acts, until the player pans.

use bevy::prelude::*;

use super::{Playback, tiles::centre_of};
use crate::{
    base::owned::Own,
    client::{
        camera::{Freedom, Rig},
        display::Layout,
    },
    games::dungeon::sim::{Figure, Outcome, Table},
};

pub const YAW: f32 = 0.2;
const PITCH: f32 = 0.9;
/// How far the player may pan beyond the middle of the outermost tiles.
const MARGIN: f32 = 4.0;

pub(super) fn open(mut commands: Commands, playback: Res<Playback>, layout: Res<Layout>) {
    // A square is about a finger wide on a phone; a tablet shows them larger, and more of them.
    let distance = 12.0 * (layout.screen.height() / 360.0).sqrt();
    let mut rig = Rig::new(interest(&playback), distance, PITCH);
    (rig.yaw, rig.agility) = (YAW, 4.5);
    commands.own(rig);
}

pub(super) fn follow(playback: Res<Playback>, mut rig: ResMut<Rig>) {
    match playback.cue() {
        None | Some(Outcome::Refused(_)) => rig.follow(interest(&playback)),
        Some(_) => rig.look_at(interest(&playback)),
    }
    let centres = || playback.table.board.tiles().map(|(slot, _)| centre_of(slot));
    let margin = Vec3::new(MARGIN, 0.0, MARGIN);
    let (least, most) = (
        centres().fold(Vec3::ZERO, Vec3::min) - margin,
        centres().fold(Vec3::ZERO, Vec3::max) + margin,
    );
    rig.freedom = Some(Freedom { plane: Dir3::Y, least, most, distances: 6.5..=24.0 });
}

fn interest(playback: &Playback) -> Vec3 {
    let table = &playback.table;
    let Some(hero) = table.active() else {
        return table.board.tiles().map(|(slot, _)| centre_of(slot)).sum::<Vec3>() / 2.0;
    };
    let other = match (playback.playing(), playback.monster.filter(|id| playback.is_near(*id))) {
        (Some(Outcome::TileLaid { slot, .. }), _) => Some(centre_of(*slot)),
        (_, Some(monster)) => table.figure(monster).map(|monster| monster.cell.centre()),
        _ => nearest_concern(table, hero),
    };
    let at = hero.cell.centre();
    // The prompts cover the top of the screen, so the action sits a little below the middle.
    at + other.map_or(Vec3::ZERO, |other| (0.5 * (other - at)).clamp_length_max(3.0))
        - 0.45 * Vec3::Z
}

fn nearest_concern(table: &Table, hero: &Figure) -> Option<Vec3> {
    let nearest =
        table.monsters().map(|monster| monster.cell).min_by_key(|cell| cell.steps_to(hero.cell));
    nearest.filter(|cell| cell.steps_to(hero.cell) <= 8).map(|cell| cell.centre())
}
