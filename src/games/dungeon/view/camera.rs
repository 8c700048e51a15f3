//! The camera keeps the hero and whatever concerns them in view, until the player pans.

use bevy::prelude::*;

use super::{Playback, tiles::centre_of};
use crate::{
    base::owned::Own,
    client::{
        camera::{Freedom, Rig},
        display::Layout,
    },
    games::dungeon::sim::Outcome,
    grid::Cell,
};

pub const YAW: f32 = 0.2;
const PITCH: f32 = 0.95;
/// How far the player may pan beyond the middle of the outermost tiles.
const MARGIN: f32 = 4.0;
/// How far apart two things may be, across the screen and up it, and both show clear of the HUD.
const SPAN: Vec2 = Vec2::new(6.0, 3.2);
const MOST_STRETCH: f32 = 1.45;

/// By how much the camera has backed off from the player's own zoom, to fit two things in.
#[derive(Resource)]
pub(super) struct Stretch(f32);

pub(super) fn open(mut commands: Commands, playback: Res<Playback>, layout: Res<Layout>) {
    // A square is about a finger wide on a phone; a tablet shows them larger, and more of them.
    let distance = 12.0 * (layout.screen.height() / 360.0).sqrt();
    let mut rig = Rig::new(framing(&playback).0, distance, PITCH);
    (rig.yaw, rig.agility) = (YAW, 4.0);
    commands.own(rig);
    commands.own(Stretch(1.0));
}

pub(super) fn follow(playback: Res<Playback>, mut rig: ResMut<Rig>, mut stretch: ResMut<Stretch>) {
    let (focus, wanted) = framing(&playback);
    match playback.cue() {
        None | Some(Outcome::Refused(_)) => rig.follow(focus),
        Some(_) => rig.look_at(focus),
    }
    rig.distance *= wanted / std::mem::replace(&mut stretch.0, wanted);
    let centres = || playback.table.board.tiles().map(|(slot, _)| centre_of(slot));
    let margin = Vec3::new(MARGIN, 0.0, MARGIN);
    let (least, most) = (
        centres().fold(Vec3::ZERO, Vec3::min) - margin,
        centres().fold(Vec3::ZERO, Vec3::max) + margin,
    );
    rig.freedom =
        Some(Freedom { plane: Dir3::Y, least, most, distances: 6.5 * wanted..=20.0 * wanted });
}

/// The focus and the stretch.
fn framing(playback: &Playback) -> (Vec3, f32) {
    let table = &playback.table;
    let Some(hero) = table.active() else {
        return (table.board.tiles().map(|(slot, _)| centre_of(slot)).sum::<Vec3>() / 2.0, 1.0);
    };
    let other = match (playback.playing(), playback.monster.filter(|id| playback.is_near(*id))) {
        (Some(Outcome::TileLaid { slot, .. }), _) => Some(centre_of(*slot)),
        (Some(Outcome::Appeared(new)), _) if playback.is_near(new.id) => Some(new.cell.centre()),
        (_, Some(monster)) => table.figure(monster).map(|monster| monster.cell.centre()),
        _ => {
            let nearest = table
                .monsters()
                .map(|monster| monster.cell)
                .min_by_key(|cell| cell.steps_to(hero.cell));
            nearest.filter(|cell| cell.steps_to(hero.cell) <= 8).or(playback.way).map(Cell::centre)
        }
    };
    let (at, turn) = (hero.cell.centre(), Quat::from_rotation_y(YAW));
    let apart = (turn.inverse() * (other.unwrap_or(at) - at)).xz();
    let stretch = (apart.abs() / SPAN).max_element().clamp(1.0, MOST_STRETCH);
    let shift = 0.5 * apart.clamp(-SPAN * stretch, SPAN * stretch);
    // Figures stand up from their squares, so the squares sit a little below the middle.
    (at + turn * Vec3::new(shift.x, 0.0, shift.y - 0.45), stretch)
}
