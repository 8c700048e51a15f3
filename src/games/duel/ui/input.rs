//! Turns fingers and keys into commands.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use super::{
    LESSON_AIM, LESSON_LOOK, LESSON_WALK,
    armoury::WeaponMenu,
    pad, refusals, sight,
    spot::{self, Spot},
    turn::Turn,
};
use crate::{
    base::clock::Clock,
    client::{
        camera::Eye,
        play::Learnt,
        touch::{Lift, Touches},
        ui::Toast,
    },
    games::duel::{
        sim::{Brains, Command, Shot, Side},
        view::Director,
    },
    t,
};

/// Radians a second, by key.
const AIM_SPEED: f32 = 0.9;
/// A finger turns a girder in steps, so that it is easily laid level.
const GIRDER_STEP: f32 = PI / 12.0;
/// A shorter press is taken for a slip, since it would drop the shot at the fighter's feet.
const SHORTEST_CHARGE: u32 = 8;
/// A second tap before a walker is this many ticks old is a bounce of the thumb.
const WALKER_HEAD_START: u32 = 20;
const HURRIED_SPEED: u32 = 3;
const JUMP_KEYS: [KeyCode; 2] = [KeyCode::Enter, KeyCode::KeyE];
const UP_KEYS: [KeyCode; 2] = [KeyCode::KeyW, KeyCode::ArrowUp];
const DOWN_KEYS: [KeyCode; 2] = [KeyCode::KeyS, KeyCode::ArrowDown];

pub(super) fn walk(
    turn: Turn,
    touches: Res<Touches>,
    keys: Res<ButtonInput<KeyCode>>,
    mut commands: MessageWriter<Command>,
    mut learnt: MessageWriter<Learnt>,
) {
    let left = touches.is_held(pad::LEFT) || keys.any_pressed([KeyCode::KeyA, KeyCode::ArrowLeft]);
    let right =
        touches.is_held(pad::RIGHT) || keys.any_pressed([KeyCode::KeyD, KeyCode::ArrowRight]);
    let side = (left != right).then_some(if left { Side::Left } else { Side::Right });
    if turn.may_move() && side != turn.game.walk {
        commands.write(Command::Walk(side));
        learnt.write(Learnt(LESSON_WALK));
    }
}

/// Jumps, or flies while the jet pack is on.
pub(super) fn leap(
    turn: Turn,
    touches: Res<Touches>,
    keys: Res<ButtonInput<KeyCode>>,
    mut commands: MessageWriter<Command>,
) {
    let Some(fighter) = turn.active().filter(|_| turn.may_move()) else { return };
    if let Some(jet) = &turn.game.jet {
        let is_held = touches.is_held(pad::JUMP) || keys.any_pressed(JUMP_KEYS);
        if is_held != jet.is_thrusting {
            commands.write(Command::Thrust(is_held));
        }
    } else if !fighter.is_airborne()
        && (touches.on(pad::JUMP).is_some_and(|finger| finger.is_new)
            || keys.any_just_pressed(JUMP_KEYS))
    {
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
    (eye, time, menu, spot): (Res<Eye>, Res<Time>, Res<WeaponMenu>, Res<Spot>),
    mut director: ResMut<Director>,
    mut commands: MessageWriter<Command>,
    mut learnt: MessageWriter<Learnt>,
) {
    if touches.drag().is_some() || touches.zoom() != 1.0 {
        learnt.write(Learnt(LESSON_LOOK));
    }
    director.is_held = turn.may_fire()
        && (touches.is_held(sight::NAME)
            || touches.is_held(spot::NAME)
            || buttons.pressed(MouseButton::Right));
    let Some(fighter) = turn.active().filter(|_| turn.may_fire()) else { return };
    let Some(pivot) = sight::pivot(&turn, &spot) else { return };
    let dragged = (touches.on(sight::NAME).zip(eye.project(pivot.extend(0.0))))
        .filter(|(finger, _)| finger.is_down() && finger.delta.length() > 0.0)
        .map(|(finger, pivot)| {
            let now = -(finger.position - pivot).angle();
            match sight::turns_a_girder(&turn) {
                true => (now / GIRDER_STEP).round() * GIRDER_STEP,
                // It turns as the finger does, so that a thumb off its centre does not jog it.
                false => fighter.aim + now + (finger.position - finger.delta - pivot).angle(),
            }
        });
    // A tap beside the open menu only closes it, and one for a spot only picks that.
    let pointed = (touches.tap().filter(|_| !menu.is_open && !spot::is_wanted(&turn)))
        .or(touches.mouse().filter(|_| buttons.pressed(MouseButton::Right)));
    let raise = f32::from(keys.any_pressed(UP_KEYS)) - f32::from(keys.any_pressed(DOWN_KEYS));

    let aim = if let Some(aim) = dragged {
        aim
    } else if let Some(point) = pointed.and_then(|point| eye.on_plane(point, Vec3::ZERO, Dir3::Z)) {
        (point.truncate() - pivot).to_angle()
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
    (touches, keys, spot): (Res<Touches>, Res<ButtonInput<KeyCode>>, Res<Spot>),
    shots: Query<&Shot>,
    mut commands: MessageWriter<Command>,
    mut toasts: MessageWriter<Toast>,
) {
    let may_set_off = turn.may_set_off() && shots.iter().any(|shot| shot.age >= WALKER_HEAD_START);
    if !turn.may_fire() && !may_set_off {
        return;
    }
    let finger = touches.on(pad::FIRE);
    let is_new = finger.is_some_and(|finger| finger.is_new) || keys.just_pressed(KeyCode::Space);
    let is_down = touches.is_held(pad::FIRE) || keys.pressed(KeyCode::Space);
    // A finger that a menu or a killed app took away was not lifted, and must not fire.
    let is_lifted = finger.is_some_and(|finger| finger.lift == Some(Lift::Released))
        || keys.just_released(KeyCode::Space);
    let command = match turn.game.charge {
        // The match still holds the last spot that was allowed, which is not the one meant.
        None if is_new && let Some(refusal) = spot.refusal(&turn) => {
            toasts.write_batch(refusals::toast(refusal));
            return;
        }
        None if is_new => Command::Charge,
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

/// A tick of thought is as much work as a frame has room for, so that second is not hurried.
pub fn hurried_speed(brains: &Brains) -> u32 {
    if brains.0.iter().any(|brain| brain.is_thinking()) { 1 } else { HURRIED_SPEED }
}

/// The match stands still while the phone changes hands, and the computer's turn can be hurried.
pub(super) fn set_speed(
    turn: Turn,
    touches: Res<Touches>,
    (keys, brains): (Res<ButtonInput<KeyCode>>, Res<Brains>),
    mut clock: ResMut<Clock>,
) {
    let is_hurried = touches.is_held(pad::HURRY) || keys.pressed(KeyCode::KeyF);
    clock.speed = match turn.game.person() {
        None if is_hurried => hurried_speed(&brains),
        _ => u32::from(!turn.awaits_handover()),
    };
}
