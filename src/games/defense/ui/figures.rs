//! What a tower or an enemy does, in figures.

use super::{LINE, SMALL};
use crate::{
    client::ui::{Cut, Hud, Rect, Style, icons, theme, vec2},
    games::defense::sim::{Boost, EnemyKind, Tier},
    t,
};

/// From this width on, every figure has room for its name and for the next level's value.
const NAMED_WIDTH: f32 = 150.0;
const PLAIN: Style = Style::NOTE.color(theme::PAPER);

/// An icon, the text key of a name, and a value.
pub(super) type Figure = (&'static str, &'static str, String);

fn hundredths(value: u32) -> String {
    format!("{:.1}", value as f32 / 100.0)
}

fn percent(percent: u32) -> String {
    t!("number-percent", percent = percent)
}

/// A speciality comes before the range.
pub(super) fn of_tower(tier: &Tier, boost: Boost) -> Vec<Figure> {
    let range = (icons::TARGET, "defense-range", hundredths(tier.range));
    if let Some(given) = tier.boost {
        let damage = (icons::SWORD, "defense-more-damage", percent(given.damage));
        return vec![damage, (icons::TIMER, "defense-more-shots", percent(given.haste)), range];
    }
    let slow = tier.slow.map(|dose| (icons::SNOWFLAKE, "defense-slow", percent(dose.strength)));
    let poison = tier.poison.map(|dose| (icons::DROP, "defense-poison", dose.strength.to_string()));
    let chain =
        tier.chain.map(|it| (icons::LIGHTNING, "defense-chain", (it.jumps + 1).to_string()));
    let splash = tier.splash.map(|reach| (icons::BOMB, "defense-splash", hundredths(reach)));
    let reload = t!("defense-seconds", seconds = hundredths(boost.reload_of(tier) / 10));
    let mut figures = vec![(icons::SWORD, "defense-damage", boost.damage_of(tier).to_string())];
    figures.extend(slow.or(poison).or(chain).or(splash));
    figures.extend([range, (icons::TIMER, "defense-reload", reload)]);
    figures
}

pub(super) fn of_enemy(kind: EnemyKind) -> Vec<Figure> {
    let gait = if kind.flies { icons::BIRD } else { icons::SNEAKER_MOVE };
    let shield = kind.shield.map(|shield| (icons::SHIELD, "defense-shield", shield.hits));
    let armour = (kind.armour > 0).then_some((icons::HARD_HAT, "defense-armour", kind.armour));
    let counts = shield.or(armour).into_iter().chain([
        (icons::HEART_BREAK, "defense-takes", kind.takes_lives),
        (icons::COINS, "defense-bounty", kind.bounty),
    ]);
    let mut figures = vec![(gait, "defense-pace", hundredths(kind.speed))];
    figures.extend(counts.map(|(icon, key, count)| (icon, key, count.to_string())));
    figures
}

/// A line for each, beside what the next level makes of it. Without the room, two in a line.
pub(super) fn paint(hud: &Hud, mut room: Rect, figures: Vec<Figure>, next: Option<Vec<Figure>>) {
    let lines = ((room.height() + 2.0) / LINE) as usize;
    let fits_named = |(icon, key, value): &Figure| {
        let words = format!("{icon} {} {value}", t!(key));
        hud.measure(&words, PLAIN, f32::INFINITY).x <= room.width() - 2.0
    };
    let is_named = room.width() >= NAMED_WIDTH || next.is_none() && figures.iter().all(fits_named);
    if (lines < figures.len() || !is_named) && next.is_none() {
        for pair in figures.chunks(2).take(lines) {
            let cells = room.cut_top(LINE, 0.0).columns(2);
            for (cell, (icon, _, value)) in cells.into_iter().zip(pair) {
                hud.text_at(cell.center(), &format!("{icon} {value}"), PLAIN);
            }
        }
        return;
    }
    let mut better = next.into_iter().flatten();
    for (icon, key, value) in figures.into_iter().take(lines) {
        let mut row = room.cut_top(LINE, 0.0).shrink2(vec2(2.0, 0.0));
        let name = if is_named { t!(key) } else { String::new() };
        hud.text_at(row.left_center(), &format!("{icon} {name}"), Style::NOTE.left());
        if let Some((.., better)) = better.next() {
            let style = SMALL.color(theme::lighten(theme::GREEN, 0.35)).left();
            let words = format!("{}{better}", icons::CARET_RIGHT);
            hud.text_at(row.cut_right(44.0, 1.0).left_center(), &words, style);
        }
        hud.text_at(row.right_center(), &value, PLAIN.right());
    }
}
