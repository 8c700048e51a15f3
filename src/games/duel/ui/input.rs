//! Turns fingers and keys into commands.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use super::{
    LESSON_AIM, LESSON_FIRE, LESSON_LOOK, LESSON_WALK,
    pad::{self, WeaponMenu},
    sight,
    turn::Turn,
};
use crate::{
    base::clock::Clock,
    client::{
        camera::Eye,
        card::Learnt,
        touch::{Lift, Touches},
        ui::Toast,
    },
    games::duel::{
        sim::{Command, Match, Outcome, PLAYER, Refusal, Side},
        view::Director,
    },
    t,
};

/// Radians a second, by key.
const AIM_SPEED: f32 = 0.9;
/// A shorter press is taken for a slip, since it would drop the shot at the fighter's feet.
const SHORTEST_CHARGE: u32 = 8;
const HURRIED_SPEED: u32 = 3;

pub(super) fn walk(
    turn: Turn,
    touches: Res<Touches>,
    keys: Res<ButtonInput<KeyCode>>,
    mut commands: MessageWriter<Command>,
    mut learnt: MessageWriter<Learnt>,
) {
    if !turn.game.is_controlled_by(PLAYER) {
        return;
    }
    let left = touches.is_held(pad::LEFT) || keys.any_pressed([KeyCode::KeyA, KeyCode::ArrowLeft]);
    let right =
        touches.is_held(pad::RIGHT) || keys.any_pressed([KeyCode::KeyD, KeyCode::ArrowRight]);
    let side = (left != right).then_some(if left { Side::Left } else { Side::Right });
    if side != turn.game.walk {
        commands.write(Command::Walk(side));
        learnt.write(Learnt(LESSON_WALK));
    }
    let jumps = touches.on(pad::JUMP).is_some_and(|finger| finger.is_new)
        || keys.any_just_pressed([KeyCode::Enter, KeyCode::KeyE]);
    if jumps && turn.active().is_some_and(|fighter| !fighter.is_airborne()) {
        commands.write(Command::Jump);
    }
}

pub(super) fn aim(
    turn: Turn,
    (touches, keys, buttons): (
        Res<Touches>,
        Res<ButtonInput<KeyCode>>,
        Res<ButtonInput<MouseButton>>,
    ),
    (eye, time, menu): (Res<Eye>, Res<Time>, Res<WeaponMenu>),
    mut director: ResMut<Director>,
    mut commands: MessageWriter<Command>,
    mut learnt: MessageWriter<Learnt>,
) {
    if touches.drag().is_some() || touches.zoom() != 1.0 {
        learnt.write(Learnt(LESSON_LOOK));
    }
    director.is_held = turn.player_may_fire()
        && (touches.is_held(sight::NAME) || buttons.pressed(MouseButton::Right));
    let Some(fighter) = turn.active().filter(|_| turn.player_may_fire()) else { return };
    let swing = (touches.on(sight::NAME).zip(eye.project(fighter.position.extend(0.0))))
        .filter(|(finger, _)| finger.is_down() && finger.delta.length() > 0.0)
        .map(|(finger, pivot)| {
            (finger.position - finger.delta - pivot).angle() - (finger.position - pivot).angle()
        });
    // A tap beside the open menu only closes it.
    let pointed = (touches.tap().filter(|_| !menu.is_open))
        .or(touches.mouse().filter(|_| buttons.pressed(MouseButton::Right)));
    let pressed = |codes: [KeyCode; 2]| f32::from(keys.any_pressed(codes));
    let raise =
        pressed([KeyCode::KeyW, KeyCode::ArrowUp]) - pressed([KeyCode::KeyS, KeyCode::ArrowDown]);

    let aim = if let Some(swing) = swing {
        // It turns as the finger does, so that a thumb that lands off centre does not jog it.
        fighter.aim + swing
    } else if let Some(point) = pointed.and_then(|point| eye.on_plane(point, Vec3::ZERO, Dir3::Z)) {
        (point.truncate() - fighter.position).to_angle()
    } else if raise != 0.0 {
        let speed = if keys.pressed(KeyCode::ShiftLeft) { 0.2 * AIM_SPEED } else { AIM_SPEED };
        let steepest = FRAC_PI_2 - 0.001;
        let height = (fighter.aim.sin().asin() + raise * speed * time.delta_secs())
            .clamp(-steepest, steepest);
        if fighter.facing() == Side::Right { height } else { PI - height }
    } else {
        return;
    };
    commands.write(Command::Aim(aim));
    learnt.write(Learnt(LESSON_AIM));
}

pub(super) fn trigger(
    turn: Turn,
    touches: Res<Touches>,
    keys: Res<ButtonInput<KeyCode>>,
    mut commands: MessageWriter<Command>,
    mut toasts: MessageWriter<Toast>,
) {
    if !turn.player_may_fire() {
        return;
    }
    let finger = touches.on(pad::FIRE);
    let is_down = touches.is_held(pad::FIRE) || keys.pressed(KeyCode::Space);
    // A finger that a menu or a killed app took away was not lifted, and must not fire.
    let is_lifted = finger.is_some_and(|finger| finger.lift == Some(Lift::Released))
        || keys.just_released(KeyCode::Space);
    let command = match turn.game.charge {
        None if finger.is_some_and(|finger| finger.is_new) || keys.just_pressed(KeyCode::Space) => {
            Command::Charge
        }
        Some(charge) if !is_down && charge < SHORTEST_CHARGE => {
            toasts.write(Toast::refusal(t!("duel-hold-to-fire")));
            Command::Relax
        }
        Some(_) if !is_down && is_lifted => Command::Fire,
        Some(_) if !is_down => Command::Relax,
        _ => return,
    };
    commands.write(command);
}

pub(super) fn hurry(
    game: Res<Match>,
    touches: Res<Touches>,
    keys: Res<ButtonInput<KeyCode>>,
    mut clock: ResMut<Clock>,
) {
    let is_hurried =
        game.team != PLAYER && (touches.is_held(pad::HURRY) || keys.pressed(KeyCode::KeyF));
    clock.speed = if is_hurried { HURRIED_SPEED } else { 1 };
}

pub(super) fn explain_refusals(
    game: Res<Match>,
    mut outcomes: MessageReader<Outcome>,
    mut toasts: MessageWriter<Toast>,
    mut learnt: MessageWriter<Learnt>,
) {
    for outcome in outcomes.read().filter(|_| game.team == PLAYER) {
        let key = match outcome {
            Outcome::Refused(Refusal::InTheAir) => "duel-refused-in-the-air",
            Outcome::Refused(Refusal::Charging) => "duel-refused-charging",
            Outcome::Refused(Refusal::AlreadyFired) => "duel-refused-fired",
            Outcome::Refused(Refusal::NotYourTurn) => "duel-refused-turn",
            Outcome::Fired { .. } => {
                learnt.write(Learnt(LESSON_FIRE));
                continue;
            }
            _ => continue,
        };
        toasts.write(Toast::refusal(t!(key)));
    }
}
