//! Loads the settings, and stores them on every change.

use std::{fs, path::PathBuf};

use bevy::prelude::*;

use super::{Records, panels::Panels};
use crate::{
    base::{
        saves::encoder,
        session::Session,
        settings::{Quality, Settings},
    },
    client::{display::Loading, lifecycle::Presence},
    t,
};

pub(super) fn plugin(app: &mut App) {
    let mut records = app.world_mut().resource_mut::<Records>();
    let slot = records.folder.single(Settings::FORMAT);
    let settings: Settings = records.load(&slot, |body| ron::from_str(body)).unwrap_or_default();
    app.insert_resource(settings)
        .add_systems(PostStartup, recover_from_crash)
        .add_systems(Last, (store.run_if(resource_changed::<Settings>), mark_trial));
}

fn store(settings: Res<Settings>, records: Res<Records>, mut stored: Local<Option<Settings>>) {
    if stored.replace(settings.clone()).is_some_and(|before| before != *settings) {
        records.writer.store(records.folder.single(Settings::FORMAT), encoder(settings.clone()));
    }
}

/// Exists while the high quality is drawn for the first moments, since its smoothing has crashed
/// some phones' drivers. Finding it at launch means that those moments were the last.
fn trial_marker(records: &Records) -> PathBuf {
    records.folder.root().join("trying-high-quality")
}

fn recover_from_crash(
    records: Res<Records>,
    mut settings: ResMut<Settings>,
    mut panels: ResMut<Panels>,
) {
    if fs::remove_file(trial_marker(&records)).is_ok() {
        settings.quality = Quality::Low;
        records.writer.store(records.folder.single(Settings::FORMAT), encoder(settings.clone()));
        panels.notify(t!("settings-quality-lowered"));
    }
}

#[derive(Default)]
struct Trial {
    frames: u32,
    is_marked: bool,
}

fn mark_trial(
    (settings, records, presence): (Res<Settings>, Res<Records>, Res<Presence>),
    (session, loading): (Option<Res<Session>>, Option<Res<Loading>>),
    exits: MessageReader<AppExit>,
    mut trial: Local<Trial>,
) {
    const TRIAL_FRAMES: u32 = 60;
    let is_drawn = settings.quality == Quality::High && session.is_some();
    trial.frames = if is_drawn && loading.is_none() { trial.frames.saturating_add(1) } else { 0 };
    let is_on_trial =
        is_drawn && trial.frames < TRIAL_FRAMES && !presence.is_away() && exits.is_empty();
    if std::mem::replace(&mut trial.is_marked, is_on_trial) != is_on_trial {
        let marker = trial_marker(&records);
        // Where the folder cannot be written, the failing saves already say so.
        if is_on_trial { fs::write(marker, "") } else { fs::remove_file(marker) }.ok();
    }
}
