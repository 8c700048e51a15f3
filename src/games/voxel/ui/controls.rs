//! Turns fingers, keys and the mouse into commands.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::pack::OpenPack;
use crate::{
    base::{owned::Own, settings::Settings},
    client::{
        effects::ViewTime,
        touch::{Device, Touches},
        ui::number_keys,
    },
    games::voxel::sim::{
        Command, Mode, Pack, Player, Terrain, Tuning, dig_target, dig_ticks, place_target,
    },
};

pub(super) const STICK: &str = "voxel.stick";
pub(super) const JUMP: &str = "voxel.jump";
pub(super) const SINK: &str = "voxel.sink";
pub(super) const FLY: &str = "voxel.fly";
pub(super) const DIG: &str = "voxel.dig";
pub(super) const PLACE: &str = "voxel.place";

const RADIANS_PER_DP: f32 = 0.0062;
const RADIANS_PER_MOUSE_COUNT: f32 = 0.0024;
const STICK_DEAD_ZONE: f32 = 0.12;
/// A held button acts again after this many seconds; the first wait is longer, so a tap acts once.
const FIRST_REPEAT: f32 = 0.32;
const REPEAT: f32 = 0.25;
/// Two jumps within this many seconds begin or end a flight.
const DOUBLE_JUMP: f32 = 0.3;
const SLOT_KEYS: [KeyCode; 9] = number_keys();

pub(super) fn slot_name(slot: usize) -> String {
    format!("voxel.slot.{}", slot + 1)
}

#[derive(Resource, Default)]
pub(super) struct Held {
    /// Seconds until digging and placing may repeat.
    waits: [f32; 2],
    /// What a touchpad has scrolled toward the next slot.
    notches: f32,
    /// Seconds in which another jump would be a double one.
    double_jump_left: f32,
    /// What the rules were last told.
    is_digging: bool,
    /// The target was too hard for the pickaxe in the last frame.
    was_too_hard: bool,
}

pub(super) fn set_up(mut commands: Commands) {
    commands.own(Held::default());
}

#[derive(SystemParam)]
pub(super) struct Input<'w> {
    touches: Res<'w, Touches>,
    keys: Res<'w, ButtonInput<KeyCode>>,
    mouse: Res<'w, ButtonInput<MouseButton>>,
    settings: Res<'w, Settings>,
    open_pack: Option<Res<'w, OpenPack>>,
}

/// Whether a button went down in this frame, and whether it is down.
#[derive(Clone, Copy, Default)]
pub(super) struct Trigger {
    is_new: bool,
    pub(super) is_down: bool,
}

impl Input<'_> {
    /// While the pack is open the body rests, and only the hotbar answers.
    fn is_at_rest(&self) -> bool {
        self.open_pack.is_some()
    }

    /// Rightward and downward, in radians. A thumb that holds a button turns the view as well.
    pub(super) fn turn(&self) -> Vec2 {
        if self.is_at_rest() {
            return Vec2::ZERO;
        }
        let on_buttons =
            [DIG, PLACE, JUMP, SINK].into_iter().filter_map(|name| self.touches.on(name));
        let dragged: Vec2 = self
            .touches
            .on_world()
            .chain(on_buttons)
            .map(|finger| Vec2::new(finger.delta.x, finger.delta.y))
            .sum();
        let share = |percent: u32| percent as f32 / 100.0;
        dragged * RADIANS_PER_DP * share(self.settings.touch_sensitivity)
            + self.touches.look() * RADIANS_PER_MOUSE_COUNT * share(self.settings.mouse_sensitivity)
    }

    /// Rightward and forward.
    pub(super) fn heading(&self) -> Vec2 {
        use KeyCode::*;
        if self.is_at_rest() {
            return Vec2::ZERO;
        }
        let axis = |less, more| {
            f32::from(self.keys.any_pressed(more)) - f32::from(self.keys.any_pressed(less))
        };
        let keys = Vec2::new(
            axis([KeyA, ArrowLeft], [KeyD, ArrowRight]),
            axis([KeyS, ArrowDown], [KeyW, ArrowUp]),
        );
        let stick = self.touches.stick(STICK);
        keys + stick.normalize_or_zero()
            * ((stick.length() - STICK_DEAD_ZONE) / (1.0 - STICK_DEAD_ZONE)).max(0.0)
    }

    fn trigger(&self, control: &str, otherwise: Trigger) -> Trigger {
        match self.touches.on(control).filter(|finger| finger.is_down()) {
            _ if self.is_at_rest() => Trigger::default(),
            Some(finger) => Trigger { is_new: finger.is_new, is_down: true },
            None => otherwise,
        }
    }

    fn or_keys<const N: usize>(&self, control: &str, keys: [KeyCode; N]) -> Trigger {
        let is_new = self.keys.any_just_pressed(keys);
        self.trigger(control, Trigger { is_new, is_down: is_new || self.keys.any_pressed(keys) })
    }

    fn or_mouse(&self, control: &str, button: MouseButton) -> Trigger {
        let is_desktop = self.touches.device == Device::Desktop;
        let is_new = is_desktop && self.mouse.just_pressed(button);
        let is_down = is_new || (is_desktop && self.mouse.pressed(button));
        self.trigger(control, Trigger { is_new, is_down })
    }

    pub(super) fn jump(&self) -> Trigger {
        self.or_keys(JUMP, [KeyCode::Space])
    }
}

pub(super) fn look(input: Input, player: Res<Player>, mut commands: MessageWriter<Command>) {
    let turn = input.turn();
    if turn != Vec2::ZERO {
        commands.write(Command::Look { yaw: player.yaw - turn.x, pitch: player.pitch - turn.y });
    }
}

pub(super) fn walk(input: Input, mut commands: MessageWriter<Command>) {
    let auto_jump = input.settings.auto_jump && input.touches.is_held(STICK);
    commands.write(Command::Walk { toward: input.heading(), auto_jump });
    let (jump, sink) =
        (input.jump(), input.or_keys(SINK, [KeyCode::ShiftLeft, KeyCode::ShiftRight]));
    commands.write(Command::Rise(f32::from(jump.is_down) - f32::from(sink.is_down)));
    if jump.is_down {
        commands.write(Command::Jump);
    }
}

pub(super) fn fly(
    input: Input,
    time: ViewTime,
    (mode, player): (Res<Mode>, Res<Player>),
    mut held: ResMut<Held>,
    mut commands: MessageWriter<Command>,
) {
    held.double_jump_left -= time.delta();
    let is_double_jump = input.jump().is_new && held.double_jump_left > 0.0;
    if input.jump().is_new {
        held.double_jump_left = if is_double_jump { 0.0 } else { DOUBLE_JUMP };
    }
    if input.or_keys(FLY, [KeyCode::KeyF]).is_new || (is_double_jump && *mode == Mode::Creative) {
        commands.write(Command::Fly(!player.is_flying));
    }
}

pub(super) fn select(
    input: Input,
    pack: Res<Pack>,
    mut held: ResMut<Held>,
    mut commands: MessageWriter<Command>,
) {
    let slots = pack.hotbar().len();
    let is_chosen = |&slot: &usize| {
        let is_touched = input.touches.on(&slot_name(slot)).is_some_and(|finger| finger.is_new);
        is_touched || SLOT_KEYS.get(slot).is_some_and(|&key| input.keys.just_pressed(key))
    };
    let notches = held.notches + input.touches.wheel_over(None);
    held.notches = notches.fract();
    let wheeled = (pack.slot() as i64 - notches as i64)
        .checked_rem_euclid(slots as i64)
        .map(|slot| slot as usize);
    if let Some(slot) = (0..slots).find(is_chosen).or(wheeled).filter(|&slot| slot != pack.slot()) {
        commands.write(Command::Select(slot));
    }
}

/// A press always acts or is told why not. A held button waits quietly until it can act,
/// but is told once when it comes to a block that needs a better pickaxe.
pub(super) fn use_hands(
    input: Input,
    time: ViewTime,
    (terrain, tuning, player, pack): (Res<Terrain>, Res<Tuning>, Res<Player>, Res<Pack>),
    mode: Res<Mode>,
    mut held: ResMut<Held>,
    mut commands: MessageWriter<Command>,
) {
    let (dig, place) =
        (input.or_mouse(DIG, MouseButton::Left), input.or_mouse(PLACE, MouseButton::Right));
    let takes_time = *mode == Mode::Gathering;
    let target = dig_target(&terrain, &tuning, &player);
    let is_too_hard = takes_time
        && target.as_ref().is_ok_and(|hit| dig_ticks(&terrain, &tuning, &pack, hit.block).is_err());
    let meets_too_hard = !std::mem::replace(&mut held.was_too_hard, is_too_hard) && is_too_hard;
    if takes_time && std::mem::replace(&mut held.is_digging, dig.is_down) != dig.is_down {
        commands.write(Command::KeepDigging(dig.is_down));
    }
    let hands = [
        (Command::Dig, dig, if takes_time { meets_too_hard } else { target.is_ok() }),
        (Command::Place, place, place_target(&terrain, &tuning, &player, &pack).is_ok()),
    ];
    for ((command, trigger, may_repeat), wait) in hands.into_iter().zip(&mut held.waits) {
        *wait -= time.delta();
        if trigger.is_new || (trigger.is_down && may_repeat && *wait <= 0.0) {
            *wait = if trigger.is_new { FIRST_REPEAT } else { REPEAT };
            commands.write(command);
        }
    }
}
