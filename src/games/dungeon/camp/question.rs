//! The question before a hero is lost.

use bevy::prelude::KeyCode;

use crate::{
    client::ui::{Button, Cut, Hud, icons, theme},
    t,
};

/// Returns the answer once there is one.
pub(super) fn ask(hud: &mut Hud, question: &str, action: &str) -> Option<bool> {
    let places = hud.message("dungeon.question", question).columns(2);
    let keep = t!("camp-keep");
    let no = Button::new(icons::X_CIRCLE, &keep);
    let yes = Button::new(icons::TRASH, action).color(theme::CORAL).key(KeyCode::KeyY);
    let is_no = hud.button("dungeon.question.no", places[0], no).tapped;
    let is_yes = hud.button("dungeon.question.yes", places[1], yes).tapped;
    (is_no || is_yes).then_some(!is_no)
}
