//! Runs a game's screens for playing over a network.

use bevy::prelude::*;

use super::panels::{Panel, Panels};
use crate::client::{
    Request,
    card::{Card, Errand, Visit},
    models::Models,
    ui::{Hud, Rect, vec2},
};

pub(super) fn paint(world: &mut World, card: Card, errand: Option<Errand>) -> Result {
    let Some(together) = card.together else { return Ok(()) };
    if let Some(top) = world.resource_mut::<Panels>().top_mut() {
        *top = Panel::Together { card, errand: None };
    }
    if !world.contains_resource::<Models>() {
        let models = Models::load(world, card.game.folder())?;
        world.insert_resource(models);
    }
    let room = world.run_system_cached(paint_frame)?;
    if !(together.paint)(world, Visit { room, errand })? {
        world.resource_mut::<Panels>().close();
        // Seats may have come and gone, and the difficulty may be another.
        world.write_message(Request::Restock);
    }
    Ok(())
}

fn paint_frame(mut hud: Hud) -> Rect {
    hud.dialog("together", vec2(780.0, 420.0))
}
