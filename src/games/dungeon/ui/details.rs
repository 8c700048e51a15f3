//! The panel on the picked figure or ability, with the button that rolls the die.

use bevy::prelude::*;

use super::{
    BAR_HEIGHT, SIDE_WIDTH, SMALL, attributes,
    cards::{Card, Cards},
    orders::Orders,
    sheet, wording,
};
use crate::{
    client::{
        display::Hand,
        play::Busy,
        touch::ControlKind,
        ui::{Align2, Button, Color32, Cut, Hud, Rect, Style, icons, theme, vec2},
    },
    games::dungeon::sim::{Command, Figure, Power, Refusal, Table, chance_to_roll},
    t,
};

const PADDING: f32 = 8.0;
const LIFT: f32 = BAR_HEIGHT + 13.0;
const HEADER: f32 = 42.0;
const WORDS: Style = Style::NOTE.color(theme::PAPER).align(Align2::LEFT_TOP);

pub(super) fn paint(
    mut hud: Hud,
    mut orders: Orders,
    mut cards: ResMut<Cards>,
    mut busy: ResMut<Busy>,
) {
    let (table, picked) = (&orders.playback.table, *orders.selection);
    let figure = picked.figure.and_then(|id| table.figure(id));
    let command = picked.command(table);
    let words = match (picked.ability, figure) {
        _ if !orders.playback.awaits_action() => return,
        (Some(ability), _) => ability.details(),
        (None, Some(figure)) => about(table, figure),
        (None, None) => return,
    };
    // A prompt would lie across the panel.
    busy.0 = true;
    let is_bound = figure.is_some_and(Figure::is_bound);
    let offer = (command.as_ref())
        .map(|command| (chance(table, command), table.step_before(command)))
        .filter(|(_, verdict)| *verdict != Err(Refusal::NotUsable));
    let blow = command.as_ref().and_then(|command| blow(table, command, picked.ability.is_some()));
    let footer = if figure.is_some() || offer.is_some() { theme::TARGET + 4.0 } else { 0.0 };
    let blow_height = if blow.is_some() { 19.0 } else { 0.0 };
    let wanted = hud.measure(&words, WORDS, SIDE_WIDTH - 2.0 * PADDING).y;
    let rest = HEADER + blow_height + footer + 2.0 * PADDING;
    let tallest = hud.layout.safe.height() - LIFT - theme::TARGET - 2.0;
    let slide = 30.0 * (hud.appear("dungeon.details") - 1.0);
    let size = vec2(SIDE_WIDTH, (rest + wanted).min(tallest));
    let panel = hud.layout.thumb(Hand::Main, vec2(slide, LIFT), size);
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
        hud.text(header, &ability.title(), Style::HEADING.size(20.0).left());
    }
    let mut footer = room.cut_bottom(footer, 0.0);
    footer.cut_top(4.0, 0.0);
    if let Some(blow) = blow {
        // As a heading it would make the words on the monster read as words on the attack.
        let line = match picked.ability {
            Some(_) => room.cut_top(blow_height, 0.0),
            None => room.cut_bottom(blow_height, 0.0),
        };
        hud.text(line, &blow, SMALL.color(theme::AMBER).left());
    }
    hud.text(room, &words, WORDS);

    if let Some(figure) = figure {
        let (place, label) = match offer.is_some() || is_bound {
            true => (footer.cut_left(theme::TARGET, 4.0), String::new()),
            false => (footer, t!("dungeon-inspect")),
        };
        let button = Button::new(icons::INFO, &label).key(KeyCode::KeyI);
        if hud.button("dungeon.inspect", place, button).tapped {
            cards.show(Card::Sheet(figure.id));
        }
    }
    if is_bound {
        let label = t!("dungeon-free");
        let button = Button::new(icons::LOCK_KEY_OPEN, &label).color(theme::GREEN);
        if hud.button("dungeon.free", footer, button).tapped {
            orders.free_captive();
        }
        return;
    }
    let (icon, label) = match offer {
        None => return,
        Some((_, Err(refusal))) => {
            hud.claim("dungeon.reason", footer, ControlKind::Panel);
            return hud.text(footer, &wording::refusal(refusal), SMALL.color(theme::CORAL));
        }
        Some((Some(chance), Ok(Some(_)))) => {
            (icons::BOOT, t!("dungeon-move-and-roll", chance = chance))
        }
        Some((Some(chance), Ok(None))) => (icons::DICE_FIVE, t!("dungeon-roll", chance = chance)),
        Some((None, Ok(_))) => (icons::CHECK_FAT, t!("dungeon-use")),
    };
    if hud.button("dungeon.roll", footer, Button::new(icon, &label).color(theme::GREEN)).tapped {
        orders.confirm();
    }
}

/// Which attack is aimed, and what a hit would do to this target.
fn blow(table: &Table, command: &Command, is_described: bool) -> Option<String> {
    let &Command::Use { ability, target } = command else { return None };
    let damage = table.active()?.damage_with(ability.attack()?, table.figure(target?)?);
    Some(match is_described && damage == ability.attack()?.damage {
        true => ability.title(),
        false => t!("dungeon-blow", ability = ability.title(), damage = damage),
    })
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
    let mut words = sheet::summary(table, figure);
    for condition in &figure.conditions {
        words += &format!(" {}.", condition.title());
    }
    words
}

fn paint_figure(hud: &mut Hud, mut header: Rect, figure: &Figure) {
    hud.portrait(header.cut_left(40.0, 4.0), &figure.model(), Color32::WHITE);
    let name = header.cut_top(20.0, 0.0);
    let style = SMALL.left();
    let title = Some(wording::full_name(figure))
        .filter(|title| hud.measure(title, style, f32::INFINITY).x <= name.width());
    hud.text(name, &title.unwrap_or_else(|| figure.kind_title()), style);
    attributes::paint(hud, header, &attributes::of(figure));
}
