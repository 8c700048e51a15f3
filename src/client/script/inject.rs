//! Turns a script's input into the very messages that winit would send.

use std::collections::HashMap;

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey, NativeKeyCode},
        mouse::{MouseButtonInput, MouseMotion, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    window::{AppLifecycle, WindowEvent, WindowFocused},
};

use super::{Input, Target};
use crate::{
    base::{camera::CameraChoice, game::Pilot, owned::Own, session::Session},
    client::{
        Options,
        camera::Eye,
        display::{Insets, Layout},
        play::Remote,
        tilt::Tilt,
        touch::Touches,
    },
    t,
};

/// The script's hands. Errors are causes, for the runner to give a line to.
pub(super) struct Injector {
    window: Entity,
    /// Where each finger is, in the window's logical pixels.
    fingers: HashMap<u64, Vec2>,
}

impl Injector {
    pub(super) fn new(window: Entity) -> Self {
        Self { window, fingers: HashMap::new() }
    }

    pub(super) fn inject(&mut self, world: &mut World, input: Input) -> Result<(), String> {
        let window = self.window;
        let state =
            |is_down: bool| if is_down { ButtonState::Pressed } else { ButtonState::Released };
        let key = |key_code, logical_key, state| KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        };
        match input {
            Input::FingerDown(finger, target) => {
                self.touch(world, finger, TouchPhase::Started, Some(&target))?
            }
            Input::FingerMove(finger, target) => {
                self.touch(world, finger, TouchPhase::Moved, Some(&target))?
            }
            Input::FingerUp { finger, is_cancelled } => {
                self.touch(
                    world,
                    finger,
                    if is_cancelled { TouchPhase::Canceled } else { TouchPhase::Ended },
                    None,
                )?;
                self.fingers.remove(&finger);
            }
            Input::MouseMove(target) => send(
                world,
                CursorMoved { window, position: self.locate(world, &target)?, delta: None },
            ),
            Input::MouseButton(button, is_down) => {
                send(world, MouseButtonInput { button, state: state(is_down), window })
            }
            Input::Look(delta) => send(world, MouseMotion { delta }),
            Input::Wheel(y) => send(
                world,
                MouseWheel {
                    unit: MouseScrollUnit::Line,
                    x: 0.0,
                    y,
                    window,
                    phase: TouchPhase::Moved,
                },
            ),
            Input::Key(code, is_down) => {
                let logical = if code == KeyCode::Escape {
                    Key::Escape
                } else {
                    Key::Unidentified(NativeKey::Unidentified)
                };
                send(world, key(code, logical, state(is_down)));
            }
            Input::Sign(sign) => {
                let upper = sign.to_ascii_uppercase();
                let code = [format!("Key{upper}"), format!("Digit{upper}")]
                    .iter()
                    .find_map(|name| ron::from_str(name).ok().filter(|_| sign.is_alphanumeric()))
                    .unwrap_or(KeyCode::Unidentified(NativeKeyCode::Unidentified));
                for is_down in [true, false] {
                    let event = key(code, Key::Character(sign.to_string().into()), state(is_down));
                    let text = is_down.then(|| sign.to_string().into());
                    send(world, KeyboardInput { text, ..event });
                }
            }
            Input::Tilt(degrees) => world.resource_mut::<Tilt>().pretend(degrees),
            Input::Back => {
                for is_down in [true, false] {
                    send(
                        world,
                        key(
                            KeyCode::Unidentified(NativeKeyCode::Android(4)),
                            Key::BrowserBack,
                            state(is_down),
                        ),
                    );
                }
            }
            Input::Focus(focused) => {
                // Only a window that had focus can lose it.
                send(world, WindowFocused { window, focused: true });
                send(world, WindowFocused { window, focused });
            }
            Input::Suspend(is_suspended) => send(
                world,
                if is_suspended { AppLifecycle::Suspended } else { AppLifecycle::Running },
            ),
            Input::Resize(size) => {
                if let Some(mut window) = world.get_mut::<Window>(window) {
                    window.resolution.set_physical_resolution(size.x, size.y);
                }
            }
            Input::Insets(insets) => world.insert_resource(Insets(insets)),
            Input::Camera(source) => {
                let choice = CameraChoice::parse(&source).map_err(|fault| fault.to_string())?;
                world.resource_mut::<Options>().camera = choice;
            }
            Input::PretendedCamera(choice) => world.resource_mut::<Options>().camera = choice,
            Input::Bot(true) => hand_to_bot(world).ok_or_else(|| t!("script-no-bot"))?,
            Input::Bot(false) => drop(world.remove_resource::<Pilot>()),
        }
        Ok(())
    }

    fn touch(
        &mut self,
        world: &mut World,
        id: u64,
        phase: TouchPhase,
        target: Option<&Target>,
    ) -> Result<(), String> {
        let position = match (self.fingers.get(&id), target) {
            (Some(&position), None) => position,
            (down, Some(target)) if down.is_some() || phase == TouchPhase::Started => {
                self.locate(world, target)?
            }
            _ => return Err(t!("script-finger-up", finger = id)),
        };
        self.fingers.insert(id, position);
        send(world, TouchInput { phase, position, window: self.window, force: None, id });
        Ok(())
    }

    fn locate(&self, world: &World, target: &Target) -> Result<Vec2, String> {
        let layout = world.resource::<Layout>();
        let in_pixels = |dp: bevy_egui::egui::Pos2| Vec2::new(dp.x, dp.y) * layout.pixels_per_dp;
        let pixels = match target {
            Target::Pixel(pixels) => *pixels,
            Target::World(point) => {
                let shown = world
                    .resource::<Eye>()
                    .project(*point)
                    .filter(|&at| layout.screen.contains(at));
                in_pixels(shown.ok_or_else(|| t!("script-off-screen"))?)
            }
            Target::Control(name, offset) => {
                let touches = world.resource::<Touches>();
                let control = touches.controls().iter().find(|control| control.name == *name);
                in_pixels(control.ok_or_else(|| no_control(touches, name))?.rect.center())
                    + *offset * layout.pixels_per_dp
            }
        };
        Ok(pixels / world.get::<Window>(self.window).map_or(1.0, Window::scale_factor))
    }
}

fn hand_to_bot(world: &mut World) -> Option<()> {
    let Session { game, origin } = world.get_resource::<Session>()?.clone();
    let has_bot = game.bots().contains(&"good") && !world.contains_resource::<Remote>();
    has_bot.then(|| world.own(game.pilot("good", origin.setup.seed)))
}

pub(super) fn no_control(touches: &Touches, name: &str) -> String {
    let names: Vec<&str> = touches.controls().iter().map(|control| control.name.as_str()).collect();
    t!("script-no-control", name = name, names = names.join(", "))
}

fn send<M: Message + Clone + Into<WindowEvent>>(world: &mut World, message: M) {
    world.write_message::<WindowEvent>(message.clone().into());
    world.write_message(message);
}
