//! The about panel, with the licences of all that the app is built on.

use bevy::prelude::*;

use super::panels::{Panels, heading};
use crate::{
    ar::arcore,
    base::content,
    client::ui::{Align2, Cut, Hud, Style, theme, vec2},
    t,
};

/// The paragraphs with their heights, measured once for each width.
#[derive(Default)]
pub(super) struct Page {
    width: f32,
    paragraphs: Vec<(String, Style, f32)>,
}

pub(super) fn paint(mut hud: Hud, mut panels: ResMut<Panels>, mut page: Local<Page>) -> Result {
    let mut room = hud.dialog("about", vec2(660.0, 460.0));
    heading(
        &mut hud,
        &mut room,
        &t!("about-title", version = env!("CARGO_PKG_VERSION")),
        &mut panels,
    );
    let room = room.shrink2(vec2(4.0, 0.0));
    let width = room.width() - 16.0;
    if page.width != width {
        let licences = content::file("licences.txt")?.text()?;
        let mut own = vec![(t!("about-text"), Style::BODY)];
        if arcore::Host::of_this_device().is_some() {
            own.push((t!("arcore-about-title"), Style::LABEL));
            own.push((t!("arcore-about"), Style::BODY));
        }
        own.push((t!("about-licences"), Style::LABEL));
        let theirs = licences.split("\n\n").map(|paragraph| (paragraph.to_owned(), Style::NOTE));
        let measured = own.into_iter().chain(theirs).map(|(text, style)| {
            let height = hud.measure(&text, style, width).y;
            (text, style.align(Align2::LEFT_TOP), height)
        });
        *page = Page { width, paragraphs: measured.collect() };
    }
    let height = page.paragraphs.iter().map(|(.., height)| height + theme::GAP).sum();
    hud.list("about.list", room, height, |hud, mut content| {
        for (text, style, height) in &page.paragraphs {
            let rect = content.cut_top(*height, theme::GAP);
            if rect.intersects(room) {
                hud.text(
                    rect.with_max_x(rect.left() + width).with_max_y(rect.bottom() + 40.0),
                    text,
                    *style,
                );
            }
        }
    });
    Ok(())
}
