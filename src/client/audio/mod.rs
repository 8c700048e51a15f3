//! Sounds and music, made by our own synthesiser from the recipes in `assets/`.

mod bank;
mod playback;
mod stream;
mod synth;
mod tune;

use bevy::prelude::*;

pub use self::{bank::Recipes, playback::add_speaker, synth::SAMPLE_RATE};
use crate::{base::settings::Settings, client::lifecycle::Presence, platform};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .add_plugins((playback::plugin, bank::plugin))
        .add_systems(PostUpdate, vibrate);
}

/// Plays a recipe of `assets/GAME/sounds.ron`, or of the shell's, with slight variation.
#[derive(Message, Clone, Debug)]
pub struct Sound {
    name: String,
    volume: f32,
    pitch: f32,
    vibration_ms: u32,
}

impl Sound {
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), volume: 1.0, pitch: 1.0, vibration_ms: 0 }
    }

    pub fn volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// 2 is an octave up.
    pub fn pitch(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }

    /// Marks it as a hit, which a phone also makes felt.
    pub fn felt(self, milliseconds: u32) -> Self {
        Self { vibration_ms: milliseconds, ..self }
    }
}

/// While a game owns this, the recipe plays in a loop, as an engine does.
#[derive(Resource, Clone, Debug)]
pub struct Hum {
    pub name: String,
    pub volume: f32,
    pub pitch: f32,
}

fn vibrate(mut sounds: MessageReader<Sound>, settings: Res<Settings>, presence: Res<Presence>) {
    let longest = sounds.read().map(|sound| sound.vibration_ms).max().unwrap_or(0);
    if longest > 0 && settings.vibration && !presence.is_away() {
        platform::vibrate(longest);
    }
}
