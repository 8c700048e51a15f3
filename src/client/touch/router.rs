//! Gives each finger to the control that it lands on.

use bevy::{
    input::{InputSystems, mouse::MouseScrollUnit, touch::TouchPhase},
    prelude::*,
    window::{CursorGrabMode, CursorOptions, PrimaryWindow, WindowEvent},
};
use bevy_egui::egui::{Pos2, pos2};

use super::{ControlKind, Device, Finger, Lift, Touches};
use crate::{
    base::{clock::Clock, game::Pilot},
    client::{
        Options,
        display::{Layout, measure_layout},
        lifecycle::{self, SteppedAway},
        ui::{self, Canvas},
    },
    platform,
};

const MOUSE: u64 = u64::MAX;
const PIXELS_PER_NOTCH: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    let is_touch = platform::IS_PHONE || app.world().resource::<Options>().touch;
    app.insert_resource(Touches::new(if is_touch { Device::Touch } else { Device::Desktop }))
        .add_systems(
            PreUpdate,
            (begin_frame, capture_mouse, route, let_go.run_if(on_message::<SteppedAway>))
                .chain()
                .after(InputSystems)
                .after(measure_layout)
                .after(lifecycle::listen)
                .before(ui::begin_canvas),
        );
}

/// While a game owns this, the desktop's mouse is hidden and only turns the view.
#[derive(Resource)]
pub struct CaptureMouse;

fn begin_frame(mut touches: ResMut<Touches>, mut canvas: ResMut<Canvas>) {
    touches.controls = canvas.take_controls();
    (touches.wheel, touches.look) = (0.0, Vec2::ZERO);
    touches.fingers.retain(|finger| finger.lift.is_none());
    for finger in &mut touches.fingers {
        (finger.delta, finger.is_new) = default();
    }
}

fn capture_mouse(
    (wanted, pilot): (Option<Res<CaptureMouse>>, Option<Res<Pilot>>),
    clock: Res<Clock>,
    options: Res<Options>,
    mut touches: ResMut<Touches>,
    mut cursor: Single<&mut CursorOptions, With<PrimaryWindow>>,
) {
    let is_captured =
        wanted.is_some() && pilot.is_none() && !clock.held && touches.device == Device::Desktop;
    if std::mem::replace(&mut touches.is_captured, is_captured) != is_captured && options.is_live()
    {
        cursor.visible = !is_captured;
        cursor.grab_mode = if is_captured { CursorGrabMode::Locked } else { CursorGrabMode::None };
    }
}

fn route(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window, With<PrimaryWindow>>,
    layout: Res<Layout>,
    options: Res<Options>,
    mut touches: ResMut<Touches>,
) {
    let to_dp =
        |logical: Vec2| pos2(logical.x, logical.y) * window.scale_factor() / layout.pixels_per_dp;
    let may_be_desktop = !options.touch && !platform::IS_PHONE;
    for event in events.read() {
        match event {
            WindowEvent::TouchInput(touch) => {
                touches.device = Device::Touch;
                touches.feed(touch.id, touch.phase, to_dp(touch.position));
            }
            WindowEvent::CursorMoved(moved) => {
                touches.mouse = Some(to_dp(moved.position));
                touches.feed(MOUSE, TouchPhase::Moved, to_dp(moved.position));
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                let is_press = click.state.is_pressed();
                if let Some(point) = touches.mouse.filter(|_| !(is_press && touches.is_captured)) {
                    touches.feed(
                        MOUSE,
                        if is_press { TouchPhase::Started } else { TouchPhase::Ended },
                        point,
                    );
                }
            }
            WindowEvent::MouseWheel(wheel) => {
                touches.wheel += wheel.y
                    / if wheel.unit == MouseScrollUnit::Pixel { PIXELS_PER_NOTCH } else { 1.0 };
            }
            WindowEvent::MouseMotion(motion) if touches.is_captured => touches.look += motion.delta,
            _ => {}
        }
        let is_desktop_input = match event {
            WindowEvent::MouseButtonInput(_) => true,
            WindowEvent::KeyboardInput(key) => !matches!(key.key_code, KeyCode::Unidentified(_)),
            _ => false,
        };
        if is_desktop_input && may_be_desktop {
            touches.device = Device::Desktop;
        }
    }
}

fn let_go(
    mut touches: ResMut<Touches>,
    mut keys: ResMut<ButtonInput<KeyCode>>,
    mut buttons: ResMut<ButtonInput<MouseButton>>,
) {
    touches.cancel_all();
    keys.reset_all();
    buttons.reset_all();
}

impl Touches {
    fn feed(&mut self, id: u64, phase: TouchPhase, point: Pos2) {
        if let Some(index) =
            self.fingers.iter().position(|finger| finger.id == id && finger.lift.is_none())
        {
            match phase {
                // A second landing means that the first one's lift was lost.
                TouchPhase::Started | TouchPhase::Canceled => {
                    self.fingers[index].lift = Some(Lift::Cancelled)
                }
                TouchPhase::Moved => self.drag_to(index, point),
                TouchPhase::Ended => {
                    self.drag_to(index, point);
                    self.fingers[index].lift = Some(Lift::Released);
                }
            }
        }
        if phase == TouchPhase::Started {
            let owner = self.control_at(point).map(|control| control.name.clone());
            self.fingers.push(Finger::land(id, owner, point));
            let is_on_world = |finger: &Finger| finger.owner.is_none() && finger.lift.is_none();
            if self.fingers.iter().filter(|finger| is_on_world(finger)).count() > 1 {
                for finger in self.fingers.iter_mut().filter(|finger| is_on_world(finger)) {
                    finger.has_strayed = true;
                }
            }
        }
    }

    fn drag_to(&mut self, index: usize, point: Pos2) {
        let finger = &mut self.fingers[index];
        let had_strayed = finger.has_strayed;
        finger.move_to(point);
        if had_strayed || !finger.has_strayed {
            return;
        }
        let mut beneath = (self.controls.iter().rev())
            .filter(|control| control.rect.contains(finger.start))
            .skip_while(|control| Some(&control.name) != finger.owner.as_ref());
        if beneath.next().is_some_and(|owner| owner.kind == ControlKind::Button)
            && let Some(list) = beneath.next().filter(|control| control.kind == ControlKind::List)
        {
            finger.owner = Some(list.name.clone());
        }
    }
}
