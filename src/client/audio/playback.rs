//! Plays the samples through bevy_seedling. Without an audio device none of this runs.

use std::{collections::HashMap, num::NonZeroU32, time::Duration};

use bevy::prelude::*;
use bevy_seedling::{
    context::SampleRate,
    firewheel::cpal::cpal::{
        self,
        traits::{DeviceTrait, HostTrait},
    },
    node::DiffRate,
    platform::cpal::CpalPlatformPlugin,
    prelude::*,
};

use super::{Hum, SAMPLE_RATE, Sound, bank::MUSIC, stream};
use crate::{
    base::{clock::Clock, settings::Settings},
    client::{Options, lifecycle::Presence},
};

/// One sound is not started again sooner than this, or a crowd would deafen.
const LEAST_REPEAT: Duration = Duration::from_millis(45);
const PITCH_VARIATION: f32 = 0.06;

pub(super) fn plugin(app: &mut App) {
    let has_device = || {
        cpal::default_host()
            .default_output_device()
            .is_some_and(|device| device.default_output_config().is_ok())
    };
    if app.world().resource::<Options>().is_live() && has_device() {
        add_speaker(app);
    }
}

/// Plays on the default audio device.
pub fn add_speaker(app: &mut App) {
    app.add_plugins((SeedlingPlugins.build().disable::<CpalPlatformPlugin>(), stream::plugin))
        // The frame that goes silent may be the last before a suspend, so no change may wait.
        .insert_resource(DiffRate(Duration::ZERO))
        .insert_resource(Speaker)
        .init_resource::<Samples>()
        .add_systems(
            PostUpdate,
            (play_sounds, start_loops, steer_loops).chain().run_if(resource_exists::<SampleRate>),
        );
}

/// Exists when there is something to hear sounds on.
#[derive(Resource)]
pub(super) struct Speaker;

#[derive(Resource, Default)]
pub(super) struct Samples(HashMap<String, Handle<AudioSample>>);

impl Samples {
    pub(super) fn replace(world: &mut World, rendered: Vec<(String, Vec<f32>)>) {
        const RATE: NonZeroU32 = NonZeroU32::new(SAMPLE_RATE).unwrap();
        let mut assets = world.resource_mut::<Assets<AudioSample>>();
        let handles = rendered
            .into_iter()
            .map(|(name, samples)| (name, assets.add(AudioSample::new(vec![samples], RATE))));
        let samples = Self(handles.collect());
        world.insert_resource(samples);
    }
}

#[derive(Component, Clone, Copy, PartialEq, Eq)]
enum Loop {
    Music,
    Hum,
}

/// The speed at which our samples sound right on the device's stream.
fn natural_speed(stream: &SampleRate) -> f64 {
    f64::from(SAMPLE_RATE) / f64::from(stream.get().get())
}

fn share(percent: u32) -> f32 {
    percent as f32 / 100.0
}

fn play_sounds(
    mut commands: Commands,
    mut sounds: MessageReader<Sound>,
    (samples, stream): (Res<Samples>, Res<SampleRate>),
    (settings, presence): (Res<Settings>, Res<Presence>),
    time: Res<Time<Real>>,
    mut last_played: Local<HashMap<String, Duration>>,
) {
    last_played.retain(|_, started| time.elapsed() < *started + LEAST_REPEAT);
    for sound in sounds.read().filter(|_| !presence.is_away()) {
        let Some(sample) = samples.0.get(&sound.name) else { continue };
        if last_played.contains_key(&sound.name) {
            continue;
        }
        last_played.insert(sound.name.clone(), time.elapsed());
        let pitch = sound.pitch * (1.0 + PITCH_VARIATION * (fastrand::f32() - 0.5));
        commands.spawn((
            SamplePlayer::new(sample.clone())
                .with_volume(Volume::Linear(sound.volume.sqrt() * share(settings.effects_volume))),
            PlaybackSettings::default().with_speed(natural_speed(&stream) * f64::from(pitch)),
        ));
    }
}

/// Keeps one player for each loop that should sound, and none for any other.
fn start_loops(
    mut commands: Commands,
    samples: Res<Samples>,
    hum: Option<Res<Hum>>,
    players: Query<(Entity, &Loop, &SamplePlayer)>,
) {
    for (kind, name) in
        [(Loop::Music, Some(MUSIC)), (Loop::Hum, hum.as_ref().map(|hum| &*hum.name))]
    {
        let wanted = name.and_then(|name| samples.0.get(name));
        let playing = players.iter().find(|(_, playing, _)| **playing == kind);
        if wanted == playing.map(|(.., player)| &player.sample) {
            continue;
        }
        if let Some((entity, ..)) = playing {
            commands.entity(entity).despawn();
        }
        if let Some(sample) = wanted {
            let silent = VolumeNode { volume: Volume::SILENT, ..default() };
            commands.spawn((
                kind,
                MusicPool,
                SamplePlayer::new(sample.clone()).looping(),
                sample_effects![silent],
            ));
        }
    }
}

fn steer_loops(
    (settings, presence, clock): (Res<Settings>, Res<Presence>, Res<Clock>),
    (stream, hum): (Res<SampleRate>, Option<Res<Hum>>),
    mut players: Query<(&Loop, &mut PlaybackSettings, &SampleEffects)>,
    mut volumes: Query<&mut VolumeNode>,
) {
    for (kind, mut playback, effects) in &mut players {
        let (volume, pitch) = match (kind, &hum) {
            _ if presence.is_away() => (0.0, 1.0),
            (Loop::Music, _) => (share(settings.music_volume), 1.0),
            (Loop::Hum, Some(hum)) if !clock.held => {
                (hum.volume.sqrt() * share(settings.effects_volume), hum.pitch)
            }
            (Loop::Hum, _) => (0.0, 1.0),
        };
        playback.speed = natural_speed(&stream) * f64::from(pitch);
        if let Ok(mut node) = volumes.get_effect_mut(effects) {
            node.volume = Volume::Linear(volume);
        }
    }
}
