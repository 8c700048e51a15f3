//! The castle: it reels from each blow, burns as lives run out, and ends in ruins or fireworks.

use bevy::prelude::*;

use super::show::Show;
use crate::{
    base::rules::Verdict,
    client::{
        audio::Sound,
        effects::{Caption, Flash, ViewTime},
        models::Models,
        paint::Tint,
        play::Busy,
        ui::{icons, theme},
    },
    games::defense::sim::{Battle, Board, Outcome},
    t,
};

const REEL_SECONDS: f32 = 0.45;
const PUFF_SECONDS: f32 = 0.18;
/// Lives lost within this time are shown as one number.
const TALLY_SECONDS: f32 = 0.7;
/// The results wait this long for the fall or the fireworks.
const ENDING_SECONDS: f32 = 1.4;
const FIREWORK_COLORS: [&str; 5] = ["gold", "pink", "white", "coral", "ice"];

#[derive(Component, Default)]
#[require(Tint)]
pub(super) struct Castle {
    /// From 1 after a blow, down to 0.
    reel: f32,
    /// Seconds until the next smoke or firework.
    puff: f32,
    /// From 0 at the verdict to 1.
    ending: f32,
    /// Lives lost and not yet shown.
    losses: u32,
    /// Seconds until they can be.
    tally: f32,
}

pub(super) fn animate(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    time: ViewTime,
    (battle, models): (Res<Battle>, Res<Models>),
    castle: Single<(Entity, &mut Castle, &mut Transform, &mut Mesh3d)>,
    mut busy: ResMut<Busy>,
) {
    let (entity, mut castle, mut place, mut mesh) = castle.into_inner();
    castle.reel = (castle.reel - time.delta() / REEL_SECONDS).max(0.0);
    if outcomes.read().filter(|outcome| matches!(outcome, Outcome::Leaked { .. })).count() > 0 {
        castle.reel = 1.0;
        commands.entity(entity).try_insert(Flash::new(LinearRgba::RED));
    }
    let verdict = battle.verdict();
    if verdict.is_some() {
        castle.ending = (castle.ending + time.delta() / ENDING_SECONDS).min(1.0);
        busy.0 = castle.ending < 1.0;
    }
    let fall = if verdict == Some(Verdict::Lost) { castle.ending } else { 0.0 };
    if fall >= 1.0 {
        mesh.set_if_neq(models.mesh("ruin"));
        (place.rotation, place.scale.y) = (Quat::IDENTITY, place.scale.x);
        return;
    }
    let sway = 0.1 * castle.reel.max(fall) * (34.0 * time.elapsed()).sin();
    place.rotation = Quat::from_rotation_z(sway + 0.2 * fall);
    place.scale.y = place.scale.x * (1.0 - 0.12 * castle.reel - 0.65 * fall * fall);
}

pub(super) fn show_losses(
    mut outcomes: MessageReader<Outcome>,
    (time, board): (ViewTime, Res<Board>),
    mut castle: Single<&mut Castle>,
    mut show: Show,
) {
    for outcome in outcomes.read() {
        if let Outcome::Leaked { kind } = outcome {
            castle.losses += kind.takes_lives;
        }
    }
    castle.tally -= time.delta();
    if castle.losses == 0 || castle.tally > 0.0 {
        return;
    }
    let words = t!("defense-loss", lives = castle.losses, icon = icons::HEART);
    let at = board.goal.centre() + Vec3::Y * 0.6;
    show.captions.write(Caption::rising(at, words, theme::CORAL).size(22.0).lasting(TALLY_SECONDS));
    (castle.losses, castle.tally) = (0, TALLY_SECONDS);
}

pub(super) fn puff(
    time: ViewTime,
    (board, battle): (Res<Board>, Res<Battle>),
    mut castle: Single<&mut Castle>,
    mut show: Show,
) {
    castle.puff -= time.delta();
    if castle.puff > 0.0 {
        return;
    }
    castle.puff = PUFF_SECONDS;
    let stray = Vec3::new(fastrand::f32() - 0.5, fastrand::f32(), fastrand::f32() - 0.5);
    let roof = board.goal.centre() + Vec3::Y * 0.45 + 0.5 * stray;
    let health = battle.lives as f32 / board.level.lives as f32;
    match battle.verdict() {
        Some(Verdict::Won) => {
            let size = Vec3::new(board.tiles.width() as f32, 0.0, board.tiles.height() as f32);
            let at = (size * (0.5 + 0.8 * stray)).with_y(1.5);
            let color = FIREWORK_COLORS[fastrand::usize(..FIREWORK_COLORS.len())];
            show.sparks(at, color, 40, 1.5);
            if castle.ending < 1.0 {
                show.sounds.write(Sound::new("pop"));
            }
        }
        Some(_) if castle.ending < 1.0 => {
            show.fire(roof, "orange", 6, 0.7);
            show.smoke(roof, "stone", 5, 0.8);
            show.debris(roof, "white", 8, 1.0);
            show.eye.shake(0.5);
            show.sounds.write(Sound::new("blast"));
        }
        _ if health <= 0.25 => {
            show.fire(roof, "orange", 2, 0.3);
            show.smoke(roof, "coal", 1, 0.4);
        }
        _ if health <= 0.5 => show.smoke(roof, "dark-stone", 1, 0.35),
        _ => {}
    }
}
