//! Whether the player is here, and the Back action: the same logic for a phone and a desktop.

use bevy::{
    input::keyboard::Key,
    prelude::*,
    window::{AppLifecycle, WindowEvent},
};

use crate::platform;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presence>()
        .init_resource::<Back>()
        .add_message::<SteppedAway>()
        .add_systems(Startup, platform::hide_system_bars)
        .add_systems(PreUpdate, listen);
}

#[derive(Resource, Default, Debug)]
pub struct Presence {
    suspended: bool,
    /// `None` until the window first gains focus: some desktops never give it.
    focused: Option<bool>,
}

impl Presence {
    pub fn is_suspended(&self) -> bool {
        self.suspended
    }

    pub fn is_away(&self) -> bool {
        self.suspended || self.focused == Some(false)
    }
}

/// Focus was lost or the app was suspended. This frame may be the last that ever runs.
#[derive(Message)]
pub struct SteppedAway;

/// Android's Back, or Esc. It lasts one frame, and only the first to take it acts on it:
/// the shell's top panel, then the game, then the pause menu.
#[derive(Resource, Default)]
pub struct Back(bool);

impl Back {
    pub fn take(&mut self) -> bool {
        std::mem::take(&mut self.0)
    }
}

pub(super) fn listen(
    mut events: MessageReader<WindowEvent>,
    mut presence: ResMut<Presence>,
    mut back: ResMut<Back>,
    mut stepped_away: MessageWriter<SteppedAway>,
) {
    back.0 = false;
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() && !key.repeat => {
                back.0 |= matches!(key.logical_key, Key::BrowserBack | Key::Escape);
            }
            WindowEvent::WindowFocused(focus) if focus.focused => {
                presence.focused = Some(true);
                platform::hide_system_bars();
            }
            WindowEvent::WindowFocused(_) if presence.focused == Some(true) => {
                presence.focused = Some(false);
                stepped_away.write(SteppedAway);
            }
            WindowEvent::AppLifecycle(AppLifecycle::Suspended) => {
                presence.suspended = true;
                stepped_away.write(SteppedAway);
            }
            WindowEvent::AppLifecycle(AppLifecycle::Running) => presence.suspended = false,
            _ => {}
        }
    }
}
