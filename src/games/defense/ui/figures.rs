//! What a tower does at one level, in figures.

use super::{LINE, SMALL};
use crate::{
    client::ui::{Cut, Hud, Rect, Style, icons, theme, vec2},
    games::defense::sim::Tier,
    t,
};

/// From this width on, a figure has its name beside its icon.
const NAMED_WIDTH: f32 = 150.0;
const PLAIN: Style = Style::NOTE.color(theme::PAPER);

/// Each has an icon, the text key of its name, and its value. A speciality comes before the range.
fn of(tier: &Tier) -> Vec<(&'static str, &'static str, String)> {
    let hundredths = |value: u32| format!("{:.1}", value as f32 / 100.0);
    let percent = |percent: u32| t!("defense-percent", percent = percent);
    let slow = tier.slow.map(|dose| (icons::SNOWFLAKE, "defense-slow", percent(dose.strength)));
    let poison = tier.poison.map(|dose| (icons::DROP, "defense-poison", dose.strength.to_string()));
    let chain =
        tier.chain.map(|it| (icons::LIGHTNING, "defense-chain", (it.jumps + 1).to_string()));
    let splash = tier.splash.map(|reach| (icons::BOMB, "defense-splash", hundredths(reach)));
    let reload = t!("defense-seconds", seconds = hundredths(tier.reload / 10));
    let mut figures = vec![(icons::SWORD, "defense-damage", tier.damage.to_string())];
    figures.extend(slow.or(poison).or(chain).or(splash));
    figures.push((icons::TARGET, "defense-range", hundredths(tier.range)));
    figures.push((icons::TIMER, "defense-reload", reload));
    figures
}

/// A line for each, beside what the next level makes of it. Without the room, two in a line.
pub(super) fn paint(hud: &Hud, mut room: Rect, tier: &Tier, next: Option<&Tier>) {
    let (figures, lines) = (of(tier), ((room.height() + 2.0) / LINE) as usize);
    if lines < figures.len() && next.is_none() {
        for pair in figures.chunks(2).take(lines) {
            let cells = room.cut_top(LINE, 0.0).columns(2);
            for (cell, (icon, _, value)) in cells.into_iter().zip(pair) {
                hud.text_at(cell.center(), &format!("{icon} {value}"), PLAIN);
            }
        }
        return;
    }
    let mut better = next.map(of).into_iter().flatten();
    for (icon, key, value) in figures.into_iter().take(lines) {
        let mut row = room.cut_top(LINE, 0.0).shrink2(vec2(2.0, 0.0));
        let name = if row.width() >= NAMED_WIDTH { t!(key) } else { String::new() };
        hud.text_at(row.left_center(), &format!("{icon} {name}"), Style::NOTE.left());
        if let Some((.., better)) = better.next() {
            let style = SMALL.color(theme::lighten(theme::GREEN, 0.35)).left();
            let words = format!("{}{better}", icons::CARET_RIGHT);
            hud.text_at(row.cut_right(44.0, 1.0).left_center(), &words, style);
        }
        hud.text_at(row.right_center(), &value, PLAIN.right());
    }
}
