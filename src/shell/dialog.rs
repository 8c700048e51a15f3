//! A notice to acknowledge, and a question before a costly tap.

use bevy::prelude::*;

use super::{Request, panels::Panels};
use crate::{
    client::ui::{Button, Cut, Hud, icons, theme, vec2},
    t,
};

pub(super) fn paint_notice(In(text): In<String>, mut hud: Hud, mut panels: ResMut<Panels>) {
    let strip = hud.message("notice", &text).centred(vec2(160.0, theme::TARGET));
    if hud
        .button(
            "notice.ok",
            strip,
            Button::new(icons::CHECK_CIRCLE, &t!("dialog-ok"))
                .color(theme::GREEN)
                .key(KeyCode::Enter),
        )
        .tapped
    {
        panels.close();
    }
}

pub(super) fn paint_question(
    In((question, action, request)): In<(String, String, Request)>,
    mut hud: Hud,
    mut panels: ResMut<Panels>,
    mut requests: MessageWriter<Request>,
) {
    let Some(is_sure) = ask(&mut hud, &question, &action) else { return };
    panels.close();
    if is_sure {
        requests.write(request);
    }
}

/// Returns the answer, once there is one.
pub(super) fn ask(hud: &mut Hud, question: &str, action: &str) -> Option<bool> {
    let cancel = t!("dialog-cancel");
    let (no, yes) =
        (Button::new(icons::X_CIRCLE, &cancel), Button::new(icons::CHECK_CIRCLE, action));
    hud.ask("confirm", question, no, yes)
}
