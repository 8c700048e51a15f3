//! Turns fingers, keys and the mouse into commands.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    base::owned::Own,
    client::{
        effects::ViewTime,
        touch::{CaptureMouse, Device, Touches},
    },
    games::voxel::sim::{Command, Pack, Player, Terrain, Tuning, dig_target, place_target},
};

pub(super) const STICK: &str = "voxel.stick";
pub(super) const JUMP: &str = "voxel.jump";
pub(super) const DIG: &str = "voxel.dig";
pub(super) const PLACE: &str = "voxel.place";

const RADIANS_PER_DP: f32 = 0.0062;
const RADIANS_PER_MOUSE_COUNT: f32 = 0.0024;
const STICK_DEAD_ZONE: f32 = 0.12;
/// A held button acts again after this many seconds; the first wait is longer, so a tap acts once.
const FIRST_REPEAT: f32 = 0.32;
const REPEAT: f32 = 0.25;
const SLOT_KEYS: [KeyCode; 9] = {
    use KeyCode::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

pub(super) fn slot_name(slot: usize) -> String {
    format!("voxel.slot.{}", slot + 1)
}

#[derive(Resource, Default)]
pub(super) struct Held {
    /// Seconds until digging and placing may repeat.
    waits: [f32; 2],
    /// What a touchpad has scrolled toward the next slot.
    notches: f32,
}

pub(super) fn set_up(mut commands: Commands) {
    commands.own(CaptureMouse);
    commands.own(Held::default());
}

#[derive(SystemParam)]
pub(super) struct Input<'w> {
    touches: Res<'w, Touches>,
    keys: Res<'w, ButtonInput<KeyCode>>,
    mouse: Res<'w, ButtonInput<MouseButton>>,
}

impl Input<'_> {
    /// Rightward and downward, in radians. A thumb that holds a button turns the view as well.
    pub(super) fn turn(&self) -> Vec2 {
        let on_buttons = [DIG, PLACE, JUMP].into_iter().filter_map(|name| self.touches.on(name));
        let dragged: Vec2 = self
            .touches
            .on_world()
            .chain(on_buttons)
            .map(|finger| Vec2::new(finger.delta.x, finger.delta.y))
            .sum();
        dragged * RADIANS_PER_DP + self.touches.look() * RADIANS_PER_MOUSE_COUNT
    }

    /// Rightward and forward.
    pub(super) fn heading(&self) -> Vec2 {
        use KeyCode::*;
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

    /// Whether a hand's button went down in this frame, and whether it is down.
    fn hand(&self, control: &str, button: MouseButton) -> (bool, bool) {
        let is_desktop = self.touches.device == Device::Desktop;
        match self.touches.on(control).filter(|finger| finger.is_down()) {
            Some(finger) => (finger.is_new, true),
            None => (
                is_desktop && self.mouse.just_pressed(button),
                is_desktop && self.mouse.pressed(button),
            ),
        }
    }
}

pub(super) fn look(input: Input, player: Res<Player>, mut commands: MessageWriter<Command>) {
    let turn = input.turn();
    if turn != Vec2::ZERO {
        commands.write(Command::Look { yaw: player.yaw - turn.x, pitch: player.pitch - turn.y });
    }
}

pub(super) fn walk(input: Input, mut commands: MessageWriter<Command>) {
    commands
        .write(Command::Walk { toward: input.heading(), auto_jump: input.touches.is_held(STICK) });
    if input.keys.pressed(KeyCode::Space)
        || input.keys.just_pressed(KeyCode::Space)
        || input.touches.is_held(JUMP)
    {
        commands.write(Command::Jump);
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

/// A press always acts or is told why not. A held button waits quietly until it can act.
pub(super) fn use_hands(
    input: Input,
    time: ViewTime,
    (terrain, tuning, player, pack): (Res<Terrain>, Res<Tuning>, Res<Player>, Res<Pack>),
    mut held: ResMut<Held>,
    mut commands: MessageWriter<Command>,
) {
    let hands = [
        (
            Command::Dig,
            input.hand(DIG, MouseButton::Left),
            dig_target(&terrain, &tuning, &player).is_ok(),
        ),
        (
            Command::Place,
            input.hand(PLACE, MouseButton::Right),
            place_target(&terrain, &tuning, &player, &pack).is_ok(),
        ),
    ];
    for ((command, (is_new, is_down), is_possible), wait) in hands.into_iter().zip(&mut held.waits)
    {
        *wait -= time.delta();
        if is_new || (is_down && is_possible && *wait <= 0.0) {
            *wait = if is_new { FIRST_REPEAT } else { REPEAT };
            commands.write(command);
        }
    }
}
