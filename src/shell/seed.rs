//! A seed that is typed in for the next new game.

use std::collections::HashMap;

use bevy::prelude::*;

use super::panels::{Panel, Panels};
use crate::{
    client::ui::{Button, Entry, Hud, Keypad, Keys, Rect},
    t,
};

const MOST_DIGITS: usize = u64::MAX.ilog10() as usize + 1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TypedSeeds>();
}

/// By game. Beginning a game uses its seed up.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct TypedSeeds(HashMap<&'static str, u64>);

/// Returns the keypad when it is tapped.
pub(super) fn paint_button(
    hud: &mut Hud,
    rect: Rect,
    game: &'static str,
    seeds: &TypedSeeds,
) -> Option<Panel> {
    let typed = seeds.get(game).map(u64::to_string);
    let label = typed.clone().unwrap_or_else(|| t!("game-seed"));
    hud.button("game.seed", rect, Button::new("", &label).chosen(typed.is_some())).tapped.then(
        || {
            let text = typed.unwrap_or_default();
            Panel::Seed(game, Keypad::new(Keys::Digits, t!("game-seed-title"), text, MOST_DIGITS))
        },
    )
}

pub(super) fn paint(mut hud: Hud, mut panels: ResMut<Panels>, mut seeds: ResMut<TypedSeeds>) {
    let Some(Panel::Seed(game, keypad)) = panels.top_mut() else { return };
    match hud.keypad(keypad) {
        None => return,
        Some(Entry::Cancelled) => {}
        Some(Entry::Done(text)) if text.trim().is_empty() => drop(seeds.remove(game)),
        Some(Entry::Done(text)) => match text.trim().parse::<u64>() {
            Ok(seed) => drop(seeds.insert(game, seed)),
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => {
                return keypad.complain(t!("game-seed-too-large"));
            }
            Err(_) => return keypad.complain(t!("game-seed-digits")),
        },
    }
    panels.close();
}
