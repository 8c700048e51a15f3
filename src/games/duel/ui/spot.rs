//! Picking the spot for a teleport, an air strike, a homing missile or a girder.

use bevy::prelude::*;

use super::{armoury::WeaponMenu, turn::Turn};
use crate::{
    client::{
        audio::Sound,
        camera::{Eye, Rig},
        touch::Touches,
    },
    games::duel::sim::{Command, Delivery, Match, Outcome, PIXEL, Refusal, Stage},
};

pub const NAME: &str = "duel.spot";

/// World units a second, by key.
const KEY_SPEED: f32 = 9.0;
/// A teleport aimed this little into the ground, in pixels, means "stand on it".
const MOST_LIFT: u8 = 40;
/// Where the keys start a spot: ahead of the fighter and above it.
const FIRST_SPOT: Vec2 = Vec2::new(2.5, 1.0);

/// Where the player points. Unlike the match's mark, it may be a spot that the rules refuse.
#[derive(Resource)]
pub(super) struct Spot {
    at: Option<Vec2>,
    /// The turn and the weapon that it was picked for.
    purpose: (u32, String),
}

fn purpose(game: &Match) -> (u32, String) {
    (game.turn, game.teams[game.team].weapon.clone())
}

impl Spot {
    pub fn of(game: &Match) -> Self {
        Self { at: game.mark, purpose: purpose(game) }
    }

    /// Ours as we point, and otherwise the one that the computer has marked.
    pub fn shown(&self, turn: &Turn) -> Option<Vec2> {
        let at = if turn.is_ours() { self.at } else { turn.game.mark };
        at.filter(|_| turn.game.stage == Stage::Acting && is_wanted(turn))
    }

    /// What stands in the way of using the weapon in hand here.
    pub fn refusal(&self, turn: &Turn) -> Option<Refusal> {
        let (weapon, fighter) = turn.weapon().zip(turn.active()).filter(|_| is_wanted(turn))?;
        match self.shown(turn) {
            Some(at) => turn.scene().check_spot(weapon, at, fighter.aim).err(),
            None => Some(Refusal::NoMark),
        }
    }
}

pub fn is_wanted(turn: &Turn) -> bool {
    turn.weapon().is_some_and(|weapon| weapon.needs_mark())
}

pub(super) fn forget(
    game: Res<Match>,
    mut outcomes: MessageReader<Outcome>,
    mut spot: ResMut<Spot>,
) {
    let uses = outcomes.read().filter(|outcome| matches!(outcome, Outcome::Fired { .. })).count();
    if uses > 0 || spot.purpose != purpose(&game) {
        *spot = Spot::of(&game);
    }
}

pub(super) fn pick(
    turn: Turn,
    (touches, keys): (Res<Touches>, Res<ButtonInput<KeyCode>>),
    (eye, time, menu): (Res<Eye>, Res<Time>, Res<WeaponMenu>),
    (mut spot, mut rig): (ResMut<Spot>, ResMut<Rig>),
    mut commands: MessageWriter<Command>,
    mut sounds: MessageWriter<Sound>,
) {
    let is_picking = turn.may_fire() && is_wanted(&turn) && turn.game.charge.is_none();
    let Some(fighter) = turn.active().filter(|_| is_picking) else { return };
    let in_world = |point| Some(eye.on_plane(point, Vec3::ZERO, Dir3::Z)?.truncate());
    let before = spot.at;
    let pressed = |key| f32::from(keys.pressed(key));
    let push = Vec2::new(
        pressed(KeyCode::KeyL) - pressed(KeyCode::KeyJ),
        pressed(KeyCode::KeyI) - pressed(KeyCode::KeyK),
    );

    if let Some(at) = touches.tap().filter(|_| !menu.is_open).and_then(in_world) {
        spot.at = Some(lifted_clear(&turn, at));
        sounds.write(Sound::new(if spot.refusal(&turn).is_none() { "click" } else { "refuse" }));
    } else if let Some(finger) = touches.on(NAME).filter(|finger| finger.is_down()) {
        // It moves as the finger does, so that the finger need not cover it.
        let drag = in_world(finger.position).zip(in_world(finger.position - finger.delta));
        spot.at = spot.at.zip(drag).map(|(at, (to, from))| at + (to - from));
    } else if push != Vec2::ZERO {
        let first = fighter.position + FIRST_SPOT * Vec2::new(fighter.facing().sign(), 1.0);
        let speed = if keys.pressed(KeyCode::ShiftLeft) { 0.2 * KEY_SPEED } else { KEY_SPEED };
        let at = spot.at.unwrap_or(first) + push * speed * time.delta_secs();
        let at = at.clamp(Vec2::ZERO, turn.ground.size());
        spot.at = Some(at);
        let toward_it = at.extend(0.0) - rig.focus;
        rig.pan(toward_it);
    }
    if spot.at != before {
        // The view stays as it is, whichever way the fighter turns, until it walks or fires.
        rig.pan(Vec3::ZERO);
    }
    if spot.at != turn.game.mark && spot.refusal(&turn).is_none() {
        commands.write_batch(spot.at.map(Command::Mark));
    }
}

fn lifted_clear(turn: &Turn, at: Vec2) -> Vec2 {
    let Some(weapon) = turn.weapon().filter(|it| matches!(it.delivery, Delivery::Teleport)) else {
        return at;
    };
    let scene = turn.scene();
    (0..=MOST_LIFT)
        .map(|pixels| at + Vec2::Y * f32::from(pixels) * PIXEL)
        .find(|&higher| scene.check_spot(weapon, higher, 0.0) != Err(Refusal::InGround))
        .unwrap_or(at)
}
