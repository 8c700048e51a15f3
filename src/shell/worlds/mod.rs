//! Named worlds: what a new one is called, and renaming, exporting and importing them.

pub(super) mod files;
pub(super) mod sheets;

use std::collections::HashMap;

use bevy::{prelude::*, window::FileDragAndDrop};

use super::Request;
use crate::{
    base::{rules::Setup, worlds},
    client::{Phase, card::Worlds},
};

/// After this many suggestions that are all in use, a number makes one free.
const SUGGESTIONS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextNames>()
        .add_message::<FileDragAndDrop>()
        .add_systems(Update, take_drops.in_set(Phase::Shell));
}

/// By game, the name that its next world gets. Beginning one uses it up.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct NextNames(HashMap<&'static str, String>);

pub(super) fn suggest(worlds: Worlds, taken: &[String]) -> String {
    let free = (0..SUGGESTIONS).map(|_| (worlds.suggest_name)()).find(|name| !taken.contains(name));
    free.unwrap_or_else(|| worlds::unique(&(worlds.suggest_name)(), taken))
}

/// The same choices, for a world of this name.
pub(super) fn named(worlds: Worlds, setup: &Setup, name: &str) -> Setup {
    Setup { lineup: Some((worlds.name_lineup)(setup.lineup.as_deref(), name)), ..setup.clone() }
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mut requests: MessageWriter<Request>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            requests.write(Request::ImportWorld(path_buf.clone()));
        }
    }
}
