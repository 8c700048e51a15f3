//! The frame's painter, and the little that widgets remember between frames.

use std::collections::HashMap;

use bevy::{asset::AssetEventSystems, input::InputSystems, prelude::*};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet,
    egui::{self, LayerId, Painter, ViewportId},
};

use super::{
    keypad::{self, Typed},
    portraits::Portraits,
    theme,
};
use crate::{
    base::clock::Clock,
    client::{
        Phase,
        audio::Sound,
        display::{Layout, Stopwatch, measure_layout},
        models::Models,
        touch::Control,
    },
};

pub(super) fn plugin(app: &mut App) {
    // Bindless textures fail on many phones.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .insert_resource(EguiGlobalSettings {
            auto_create_primary_context: false,
            enable_ime: false,
            ..default()
        })
        .init_resource::<Canvas>()
        // Or a letter reaches the GPU a frame after it is first painted, and is missing until then.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(PostStartup, install_fonts)
        .add_systems(
            PreUpdate,
            (
                set_screen
                    .after(EguiPreUpdateSet::ProcessInput)
                    .after(measure_layout)
                    .before(EguiPreUpdateSet::BeginPass),
                begin.after(EguiPreUpdateSet::BeginPass),
                keypad::listen.after(InputSystems),
            ),
        )
        .add_systems(Update, hear_keys.after(Phase::Hud).before(Phase::Shell))
        .add_systems(PostUpdate, play_clicks);
}

#[derive(Resource)]
pub struct Canvas {
    pub(super) painter: Painter,
    pub(super) controls: Vec<Control>,
    pub(super) sounds: Vec<&'static str>,
    pub(super) portraits: Portraits,
    /// True while a game paints under a menu or the benchmark.
    pub(super) is_held: bool,
    pub(super) typed: Vec<Typed>,
    /// Values by name, for this frame and the last. One that is not asked for in a frame is gone.
    memory: [HashMap<String, f32>; 2],
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            painter: Painter::new(
                egui::Context::default(),
                LayerId::background(),
                egui::Rect::NOTHING,
            ),
            controls: Vec::new(),
            sounds: Vec::new(),
            portraits: Portraits::default(),
            is_held: false,
            typed: Vec::new(),
            memory: default(),
        }
    }
}

impl Canvas {
    /// Remembered while a keypad shows.
    pub(super) const TYPING: &str = "keypad.typing";

    pub(super) fn hears_keys(&self) -> bool {
        !self.is_held && self.recall(Self::TYPING).is_none()
    }

    /// In this frame.
    pub(super) fn has_keypad_opened(&self) -> bool {
        self.memory[0].contains_key(Self::TYPING) && self.recall(Self::TYPING).is_none()
    }

    pub(in crate::client) fn take_controls(&mut self) -> Vec<Control> {
        std::mem::take(&mut self.controls)
    }

    pub(super) fn recall(&self, name: &str) -> Option<f32> {
        self.memory[1].get(name).copied()
    }

    pub(super) fn remember(&mut self, name: &str, value: f32) {
        self.memory[0].insert(name.to_owned(), value);
    }
}

fn install_fonts(mut context: Single<&mut EguiContext>) {
    context.get_mut().set_fonts(theme::fonts());
}

/// egui gets our dp as its point, and no input at all.
fn set_screen(layout: Res<Layout>, mut input: Single<&mut EguiInput>) {
    input.screen_rect = Some(layout.screen);
    input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point =
        Some(layout.pixels_per_dp);
    input.events.clear();
}

pub fn begin(
    layout: Res<Layout>,
    (clock, watch): (Res<Clock>, Option<Res<Stopwatch>>),
    models: Option<Res<Models>>,
    mut context: Single<&mut EguiContext>,
    mut canvas: ResMut<Canvas>,
) {
    canvas.painter = Painter::new(context.get_mut().clone(), LayerId::background(), layout.screen);
    canvas.is_held = clock.held || watch.is_some();
    canvas.memory = [HashMap::new(), std::mem::take(&mut canvas.memory[0])];
    if models.is_none_or(|models| models.is_changed()) {
        canvas.portraits = Portraits::default();
    }
}

fn hear_keys(mut canvas: ResMut<Canvas>) {
    canvas.is_held = false;
}

fn play_clicks(mut canvas: ResMut<Canvas>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(canvas.sounds.drain(..).map(Sound::new));
}
