//! The panel on the picked figure or ability, with the button that rolls the die.

use super::{BAR_HEIGHT, SIDE_WIDTH, SMALL, attributes, orders::Orders, wording};
use crate::{
    client::{
        display::Hand,
        ui::{Align2, Button, Color32, Cut, Hud, Rect, Style, icons, theme, vec2},
    },
    games::dungeon::sim::{Command, Figure, Power, Refusal, Table, chance_to_roll},
    t,
};

const PADDING: f32 = 8.0;
const HEADER: f32 = 42.0;
const WORDS: Style = Style::NOTE.color(theme::PAPER).align(Align2::LEFT_TOP);

pub(super) fn paint(mut hud: Hud, mut orders: Orders) {
    let (table, picked) = (&orders.playback.table, *orders.selection);
    let figure = picked.figure.and_then(|id| table.figure(id));
    let words = match (picked.ability, figure) {
        _ if !orders.playback.awaits_action() => return,
        (Some(ability), _) => wording::ability_details(&ability),
        (None, Some(figure)) => about(table, figure),
        (None, None) => return,
    };
    let offer = (picked.command(table))
        .map(|command| (chance(table, &command), table.step_before(&command)))
        .filter(|(_, verdict)| *verdict != Err(Refusal::NotUsable));
    let words_height = hud.measure(&words, WORDS, SIDE_WIDTH - 2.0 * PADDING).y;
    let footer =
        offer.map_or(0.0, |(_, verdict)| 4.0 + if verdict.is_ok() { theme::TARGET } else { 20.0 });
    let slide = 30.0 * (hud.appear("dungeon.details") - 1.0);
    let panel = hud.layout.thumb(
        Hand::Main,
        vec2(slide, BAR_HEIGHT + 13.0),
        vec2(SIDE_WIDTH, HEADER + words_height + footer + 2.0 * PADDING),
    );
    hud.panel("dungeon.details", panel);
    let mut room = panel.shrink(PADDING);
    let mut header = room.cut_top(HEADER - 2.0, 2.0);
    if let Some(figure) = figure {
        paint_figure(&mut hud, header, figure);
    } else if let Some(ability) = picked.ability {
        hud.text_at(
            header.cut_left(36.0, 4.0).center(),
            wording::ability_emblem(&ability).0,
            Style::HEADING.size(28.0).color(theme::AMBER),
        );
        hud.text(header, &wording::ability_title(&ability), Style::HEADING.size(20.0).left());
    }
    hud.text(room.cut_top(words_height, 4.0), &words, WORDS);

    let (icon, label) = match offer {
        None => return,
        Some((_, Err(refusal))) => {
            return hud.text(room, &wording::refusal(refusal), SMALL.color(theme::AMBER));
        }
        Some((Some(chance), Ok(Some(_)))) => {
            (icons::BOOT, t!("dungeon-move-and-roll", chance = chance))
        }
        Some((Some(chance), Ok(None))) => (icons::DICE_FIVE, t!("dungeon-roll", chance = chance)),
        Some((None, Ok(_))) => (icons::CHECK_FAT, t!("dungeon-use")),
    };
    if hud.button("dungeon.roll", room, Button::new(icon, &label).color(theme::GREEN)).tapped {
        orders.confirm();
    }
}

/// In percent; `None` when nothing is rolled.
fn chance(table: &Table, command: &Command) -> Option<i32> {
    let &Command::Use { ability, target } = command else { return None };
    match ability.power {
        Power::Attack(attack) => {
            Some(table.active()?.chance_to_hit(attack, table.figure(target?)?))
        }
        Power::Utility(utility) => utility.roll.map(chance_to_roll),
        Power::Passive(_) => None,
    }
}

fn about(table: &Table, figure: &Figure) -> String {
    let mut words = match figure.hero() {
        Some(hero) => t!(
            "dungeon-about-hero",
            surges = table.surges,
            health = hero.attributes().surge,
            experience = table.experience
        ),
        None => t!(&format!("dungeon-about-{}", figure.kind_id())),
    };
    for condition in &figure.conditions {
        words += &format!(" {}.", condition.title());
    }
    words
}

fn paint_figure(hud: &mut Hud, mut header: Rect, figure: &Figure) {
    hud.portrait(header.cut_left(40.0, 4.0), figure.kind_id(), Color32::WHITE);
    let name = header.cut_top(20.0, 0.0);
    let style = SMALL.left();
    let title = Some(wording::full_name(figure))
        .filter(|title| hud.measure(title, style, f32::INFINITY).x <= name.width());
    hud.text(name, &title.unwrap_or_else(|| figure.kind_title()), style);
    let third = match figure.kind() {
        Some(kind) => (attributes::EXPERIENCE, kind.experience, 0),
        None => attributes::speed(figure),
    };
    attributes::paint(
        hud,
        header,
        &[(attributes::HEALTH, figure.health, 0), attributes::armour(figure), third],
    );
}
