//! Runs a game's own set-up screen, and carries its choices to new games.

use bevy::prelude::*;

use super::{
    menu::Shelves,
    panels::{Panel, Panels},
};
use crate::{
    base::session::Session,
    client::{
        card::{Card, Cards, Sheet},
        lifecycle::Back,
        models::Models,
        ui::{Button, Cut, Hud, Rect, icons, theme, vec2},
    },
};

/// Lets the game fill its part of the strip at the top of its panel.
pub(super) fn paint_bar(world: &mut World, card: Card, bar: Rect) -> Result {
    if let Some(lobby) = card.lobby
        && (lobby.paint_bar)(world, bar)?
    {
        let models = Models::load(world, card.game.folder())?;
        world.insert_resource(models);
        world.resource_mut::<Panels>().open(Panel::Lobby(card));
    }
    Ok(())
}

pub(super) fn paint(world: &mut World, card: Card) -> Result {
    let sheet = world.run_system_cached(paint_frame)?;
    if let Some(lobby) = card.lobby {
        (lobby.paint_sheet)(world, sheet)?;
    }
    if world.resource_mut::<Back>().take() {
        world.resource_mut::<Panels>().close();
    }
    Ok(())
}

fn paint_frame(mut hud: Hud, mut panels: ResMut<Panels>) -> Sheet {
    let mut room = hud.dialog("lobby", vec2(780.0, 420.0));
    let mut strip = room.cut_top(theme::TARGET, theme::GAP);
    // Every choice holds at once, so a cross would promise to take them back.
    let done = Button::icon(icons::CHECK_FAT).color(theme::GREEN);
    if hud.button("close", strip.cut_right(theme::TARGET, 2.0 * theme::GAP), done).tapped {
        panels.close();
    }
    Sheet { strip, room }
}

/// Keeps each shelf's set-up as its lobby has it, and the menu free of models that it does not show.
pub(super) fn follow(world: &mut World) {
    if world.contains_resource::<Session>() {
        return;
    }
    for card in world.resource::<Cards>().listed() {
        let Some(lobby) = card.lobby else { continue };
        let lineup = (lobby.lineup)(world);
        if let Some(shelf) = world.resource_mut::<Shelves>().get_mut(card.game.id()) {
            shelf.setup.lineup = Some(lineup);
        }
    }
    if matches!(world.resource::<Panels>().top(), None | Some(Panel::Game(_))) {
        world.remove_resource::<Models>();
    }
}
