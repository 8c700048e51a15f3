//! The question before a hero is lost.

use bevy::prelude::KeyCode;

use super::Wish;
use crate::{
    client::ui::{Button, Cut, Hud, icons, theme},
    games::dungeon::sim::Hero,
    t,
};

pub(super) enum Question {
    Delete(Hero),
    Discard,
}

impl Question {
    /// What a yes comes to.
    pub fn wish(&self) -> Wish {
        match self {
            Self::Delete(hero) => Wish::Delete(hero.clone()),
            Self::Discard => Wish::Discard,
        }
    }

    /// Returns the answer once there is one.
    pub fn paint(&self, hud: &mut Hud) -> Option<bool> {
        let (text, action) = match self {
            Self::Delete(hero) => {
                (t!("camp-delete-question", name = hero.name.as_str()), t!("game-delete"))
            }
            Self::Discard => (t!("camp-discard-question"), t!("camp-discard")),
        };
        let places = hud.message("dungeon.question", &text).columns(2);
        let keep = t!("camp-keep");
        let no = Button::new(icons::X_CIRCLE, &keep);
        let yes = Button::new(icons::TRASH, &action).color(theme::CORAL).key(KeyCode::KeyY);
        let is_no = hud.button("dungeon.question.no", places[0], no).tapped;
        let is_yes = hud.button("dungeon.question.yes", places[1], yes).tapped;
        (is_no || is_yes).then_some(!is_no)
    }
}
