//! Tells the player what went wrong with a save.

use bevy::prelude::*;

use super::panels::Panels;
use crate::{
    base::saves::Trouble,
    client::{Phase, Records, ui::Toast},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tell.in_set(Phase::Stage));
}

/// What was found on loading stays on screen until it is read. A failed write must not stop play
/// every few seconds, so it only shows for a moment.
fn tell(
    mut records: ResMut<Records>,
    mut panels: ResMut<Panels>,
    mut toasts: MessageWriter<Toast>,
    mut told: Local<Vec<Trouble>>,
) {
    for trouble in records.take_troubles() {
        // A newer save stays where it is, and is found again whenever the menu opens.
        if trouble != Trouble::Newer || !told.contains(&trouble) {
            panels.notify(trouble.message());
        }
        if !told.contains(&trouble) {
            told.push(trouble);
        }
    }
    toasts.write_batch(
        records.writer.troubles().iter().map(|trouble| Toast::refusal(trouble.message())),
    );
}
