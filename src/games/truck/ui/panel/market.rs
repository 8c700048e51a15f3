//! Each firm's share of the market, and the career's goal.

use super::Counter;
use crate::{
    client::{
        models::Palette,
        ui::{Cut, Hud, Rect, Style, theme, vec2},
    },
    games::truck::ui::firm_color,
    t,
};

pub(super) const HEIGHT: f32 = 156.0;

pub(super) fn paint(hud: &Hud, room: Rect, counter: &Counter, palette: &Palette) {
    let market = &counter.career.market;
    let mut room = room.shrink2(vec2(8.0, 2.0));
    let goal = t!(if market.is_won { "truck-market-won" } else { "truck-market-goal" });
    hud.text(room.cut_top(36.0, 2.0), &goal, Style::LABEL.size(14.0).color(theme::AMBER).left());
    let shares = market.shares();
    let pitch = room.height() / shares.len() as f32;
    let largest = shares.iter().map(|(_, share)| *share).fold(f32::EPSILON, f32::max);
    for (firm, share) in shares {
        let mut line = room.cut_top(pitch, 0.0);
        let (style, color) = match firm {
            Some(firm) => (Style::BODY, firm_color(firm, counter.catalog, palette)),
            None => (Style::LABEL, theme::CORAL),
        };
        let name = t!(&format!("truck-firm-{}", firm.unwrap_or("player")));
        hud.text(line.cut_left(104.0, 2.0), &name, style.left());
        let percent = t!("number-percent", percent = (100.0 * share).round());
        hud.text(line.cut_right(42.0, 4.0), &percent, style.right());
        hud.bar(line.centred(vec2(line.width(), 12.0)), share / largest, color);
    }
}
