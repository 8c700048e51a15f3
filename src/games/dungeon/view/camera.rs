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
/// The width in dp of whatever opens above the main thumb. Figures are kept clear of it.
pub const SIDE_WIDTH: f32 = 196.0;
const PITCH: f32 = 0.95;
/// How far the player may pan beyond the middle of the outermost tiles.
const MARGIN: f32 = 4.0;
/// How far apart two things may be, across the screen and up it, and both show clear of the HUD.
const SPAN: Vec2 = Vec2::new(6.0, 2.9);
const MOST_STRETCH: f32 = 1.6;

/// By how much the camera has backed off from the player's own zoom, to fit two things in.
#[derive(Resource)]
pub(super) struct Stretch(f32);

pub(super) fn open(mut commands: Commands, playback: Res<Playback>, layout: Res<Layout>) {
    // A square is about a finger wide on a phone; a tablet shows them larger, and more of them.
    let distance = 12.0 * (layout.screen.height() / 360.0).sqrt();
    let mut rig = Rig::new(framing(&playback).focus, distance, PITCH);
    (rig.yaw, rig.agility) = (YAW, 4.0);
    commands.own(rig);
    commands.own(Stretch(1.0));
}

pub(super) fn follow(
    playback: Res<Playback>,
    layout: Res<Layout>,
    mut rig: ResMut<Rig>,
    mut stretch: ResMut<Stretch>,
) {
    let Framing { focus, stretch: wanted, half_width } = framing(&playback);
    rig.distance *= wanted / std::mem::replace(&mut stretch.0, wanted);
    let focus = focus + clearance(&layout, &rig, half_width);
    match playback.cue() {
        None | Some(Outcome::Refused(_)) => rig.follow(focus),
        Some(_) => rig.look_at(focus),
    }
    let centres = || playback.table.board.tiles().map(|(slot, _)| centre_of(slot));
    let margin = Vec3::new(MARGIN, 0.0, MARGIN);
    let (least, most) = (
        centres().fold(Vec3::ZERO, Vec3::min) - margin,
        centres().fold(Vec3::ZERO, Vec3::max) + margin,
    );
    rig.freedom =
        Some(Freedom { plane: Dir3::Y, least, most, distances: 6.5 * wanted..=20.0 * wanted });
}

/// How far to look aside so that a figure `half_width` from the middle is clear of the side panel.
/// It holds while none is open too, or a tapped monster would slide from under the finger.
fn clearance(layout: &Layout, rig: &Rig, half_width: f32) -> Vec3 {
    let squares_a_dp = rig.distance / rig.distance_to_fit(Vec2::Y, 1.0) / layout.screen.height();
    let room = (0.5 * layout.safe.width() - SIDE_WIDTH) * squares_a_dp;
    let toward_panel = if layout.left_handed { Vec3::NEG_X } else { Vec3::X };
    Quat::from_rotation_y(YAW) * toward_panel * (half_width + 0.7 - room).max(0.0)
}

struct Framing {
    focus: Vec3,
    stretch: f32,
    /// From the focus to either of the things in view, across the screen.
    half_width: f32,
}

fn framing(playback: &Playback) -> Framing {
    let table = &playback.table;
    let Some(hero) = table.active() else {
        let focus = table.board.tiles().map(|(slot, _)| centre_of(slot)).sum::<Vec3>() / 2.0;
        return Framing { focus, stretch: 1.0, half_width: 0.0 };
    };
    // What a monster does concerns whoever is nearest to it, not only the hero whose turn it is.
    let hero = match playback.playing() {
        Some(&(Outcome::Fell(id) | Outcome::Surged { hero: id, .. })) => table.figure(id),
        _ => playback.monster.and_then(|id| table.figure(id)).and_then(|monster| {
            playback.party().min_by_key(|friend| friend.cell.steps_to(monster.cell))
        }),
    }
    .unwrap_or(hero);
    let other = match (playback.playing(), playback.monster.filter(|id| playback.is_near(*id))) {
        (Some(Outcome::TileLaid { slot, .. }), _) => Some(centre_of(*slot)),
        (Some(Outcome::Appeared(new)), _) if playback.is_near(new.id) => Some(new.cell.centre()),
        (Some(Outcome::ChestFound(at) | Outcome::GateFound(at) | Outcome::RelicFound(at)), _) => {
            Some(at.centre())
        }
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
    let focus = at + turn * Vec3::new(shift.x, 0.0, shift.y - 0.4);
    Framing { focus, stretch, half_width: shift.x.abs() }
}
