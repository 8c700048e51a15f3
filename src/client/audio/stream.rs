//! The audio device's stream, which is closed in the background and reopened when it is lost.
//! bevy_seedling's own can only be restarted, and an open stream keeps a phone from sleeping.

use std::time::Duration;

use bevy::{platform::cell::SyncCell, prelude::*};
use bevy_seedling::{
    context::{PreStreamRestartEvent, SampleRate, StreamRestartEvent},
    firewheel::cpal::{CpalConfig, IoStreamError, cpal::ErrorKind},
    platform::initialize_stream,
    prelude::*,
};

use crate::client::lifecycle::Presence;

const RETRY: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostStartup, follow.in_set(SeedlingStartupSystems::StreamInitialization))
        .add_systems(Last, follow.in_set(SeedlingSystems::PollStream))
        .insert_resource(Stream { open: SyncCell::new(None), next_try: Duration::ZERO });
}

#[derive(Resource)]
struct Stream {
    open: SyncCell<Option<CpalStream>>,
    next_try: Duration,
}

fn follow(
    (presence, time): (Res<Presence>, Res<Time<Real>>),
    (mut stream, mut context): (ResMut<Stream>, ResMut<AudioContext>),
    known_rate: Option<Res<SampleRate>>,
    mut commands: Commands,
) {
    let is_wanted = !presence.is_suspended();
    if let Some(closed) = stream.open.get().take_if(|open| !is_wanted || is_lost(open)) {
        commands.trigger(PreStreamRestartEvent);
        context.with(|_| drop(closed));
    }
    if !is_wanted || stream.open.get().is_some() || time.elapsed() < stream.next_try {
        return;
    }
    let opened = match context.with(|context| CpalStream::new(context, CpalConfig::default())) {
        Ok(opened) => opened,
        Err(error) => {
            stream.next_try = time.elapsed() + RETRY;
            return warn!("The audio device cannot be opened: {error}");
        }
    };
    let current_rate = opened.info().sample_rate;
    *stream.open.get() = Some(opened);
    match known_rate {
        Some(rate) => {
            commands.trigger(StreamRestartEvent { previous_rate: rate.get(), current_rate });
            rate.set(current_rate);
        }
        None => initialize_stream(SampleRate::new(current_rate), commands),
    }
}

/// As when headphones are pulled out.
fn is_lost(stream: &mut CpalStream) -> bool {
    use ErrorKind::*;
    stream.poll_status().any(|status| match status {
        IoStreamError::Output(error) => {
            matches!(
                error.kind(),
                StreamInvalidated | DeviceNotAvailable | DeviceBusy | HostUnavailable
            )
        }
        IoStreamError::Input(_) => false,
    })
}
