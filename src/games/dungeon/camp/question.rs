//! The question before a hero is lost.

use bevy::prelude::KeyCode;

use super::Wish;
use crate::{
    client::ui::{Button, Cut, Hud, Style, icons, theme, vec2},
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
        let dimming = hud.appear("dungeon.question");
        hud.veil("veil", dimming);
        let rect = hud.layout.safe.centred(vec2(420.0, 148.0));
        hud.panel("dungeon.question", rect);
        let mut room = rect.shrink(12.0);
        let places = room.cut_bottom(theme::TARGET, theme::GAP).columns(2);
        hud.text(room, &text, Style::LABEL);
        let keep = t!("camp-keep");
        let no = Button::new(icons::X_CIRCLE, &keep);
        let yes = Button::new(icons::TRASH, &action).color(theme::CORAL).key(KeyCode::KeyY);
        let is_no = hud.button("dungeon.question.no", places[0], no).tapped;
        let is_yes = hud.button("dungeon.question.yes", places[1], yes).tapped;
        (is_no || is_yes).then_some(!is_no)
    }
}
