//! All that comes before a match: who plays, and by which options.

mod bar;
mod desk;
mod options;
mod sketch;
mod teams;

use bevy::prelude::*;

use self::desk::{Desk, Draft};
use crate::{
    client::{
        card::{Card, Lobby, Sheet},
        lifecycle::Back,
        ui::{Button, Cut, Hud, Keypad, icons, theme},
    },
    t,
};

pub(super) fn furnish(card: Card) -> Card {
    Card { map_gallery: Some(sketch::sketch), lobby: Some(LOBBY), ..card }
}

const LOBBY: Lobby = Lobby {
    lineup: |world| Draft::of(world).lineup.text(),
    paint_bar: |world, bar| Ok(world.run_system_cached_with(bar::paint, bar)?),
    paint_sheet: |world, sheet| Ok(world.run_system_cached_with(paint_sheet, sheet)?),
};

const TAB_WIDTH: f32 = 150.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Teams,
    Options,
}

/// The team that is being named, and the keypad for it.
type Naming = Option<(usize, Keypad)>;

fn paint_sheet(
    In(Sheet { mut strip, room }): In<Sheet>,
    mut hud: Hud,
    mut desk: Desk,
    mut back: ResMut<Back>,
    (mut open, mut naming): (Local<Tab>, Local<Naming>),
) {
    if naming.is_some() && back.take() {
        *naming = None;
    }
    let tabs =
        [(Tab::Teams, "teams", icons::USERS_THREE), (Tab::Options, "options", icons::FADERS)];
    for (tab, name, icon) in tabs {
        let label = t!(&format!("duel-lobby-{name}"));
        let (button, rect) =
            (Button::new(icon, &label).chosen(*open == tab), strip.cut_left(TAB_WIDTH, theme::GAP));
        if hud.button(&format!("lobby.tab.{name}"), rect, button).tapped {
            *open = tab;
        }
    }
    match *open {
        Tab::Teams => teams::paint(&mut hud, room, &mut desk, &mut naming),
        Tab::Options => options::paint(&mut hud, room, strip.cut_right(130.0, 0.0), &mut desk),
    }
}
