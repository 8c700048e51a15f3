//! The bottom row: five abilities, undo, and the end of the turn.

use bevy::prelude::*;

use super::{BAR_HEIGHT, SIDE_WIDTH, SMALL, company::Notice, orders::Orders, wording};
use crate::{
    base::owned::Own,
    client::{
        display::Hand,
        touch::ControlKind,
        ui::{Button, Cut, Hud, Rect, Style, egui, icons, number_keys, theme, vec2},
    },
    games::dungeon::sim::{Command, Power, Refusal, Stage},
    t,
};

const KEYS: [KeyCode; 5] = number_keys();
const GAP: f32 = 5.0;
const END_WIDTH: f32 = 138.0;

/// Whether the player wants every monster's turn played fast.
#[derive(Resource, Default)]
pub(super) struct Haste(bool);

pub(super) fn open(mut commands: Commands) {
    commands.own(Haste::default());
}

pub(super) fn paint(
    mut hud: Hud,
    mut orders: Orders,
    mut haste: ResMut<Haste>,
    notice: Res<Notice>,
) {
    if orders.playback.table.active().is_none() || orders.playback.table.is_over() {
        return;
    }
    if !notice.is_shown() {
        paint_abilities(&mut hud, &mut orders);
    }
    let place = hud.layout.thumb(Hand::Main, egui::Vec2::ZERO, vec2(END_WIDTH, BAR_HEIGHT));
    match orders.playback.table.stage {
        Stage::Acting if !orders.playback.is_own_turn() || notice.is_shown() => {}
        Stage::Acting => paint_turn(&mut hud, &mut orders, place),
        Stage::Resolving => {
            let label = t!("dungeon-hurry");
            let button =
                Button::new(icons::FAST_FORWARD, &label).chosen(haste.0).key(KeyCode::KeyF);
            if hud.button("dungeon.hurry", place, button).tapped {
                haste.0 = !haste.0;
                orders.playback.is_hurried = haste.0;
            }
            orders.playback.is_hurried |= haste.0 && orders.playback.monster.is_some();
        }
        _ => {}
    }
}

fn paint_abilities(hud: &mut Hud, orders: &mut Orders) {
    let Some(hero) = orders.playback.led().cloned() else { return };
    let is_own_turn = orders.playback.is_own_turn();
    let picked = match orders.selection.command(&orders.playback.table) {
        Some(Command::Use { ability, .. }) => Some(ability),
        _ => None,
    };
    let width = ((hud.layout.safe.width() - SIDE_WIDTH) / KEYS.len() as f32 - GAP).min(88.0);
    let row = hud.layout.thumb(
        Hand::Off,
        egui::Vec2::ZERO,
        vec2((width + GAP) * KEYS.len() as f32 - GAP, BAR_HEIGHT),
    );
    for (index, (&ability, key)) in hero.abilities().iter().zip(KEYS).enumerate() {
        let place = Rect::from_min_size(
            row.min + vec2((width + GAP) * index as f32, 0.0),
            vec2(width, BAR_HEIGHT),
        );
        let (title, (icon, color)) = (ability.title(), wording::ability_emblem(&ability));
        let verdict = orders.playback.table.check_ability(ability).map(|_| ());
        let is_usable = match ability.power {
            Power::Attack(_) => !orders.playback.table.targets(ability).is_empty(),
            Power::Utility(_) => verdict.is_ok(),
            Power::Passive(_) => true,
        };
        let button = Button::new(icon, &title)
            .color(color)
            .key(key)
            .enabled(is_usable && is_own_turn)
            .selected(picked == Some(ability));
        let name = format!("dungeon.ability.{}", index + 1);
        let press = match ability.power {
            Power::Passive(_) => {
                paint_passive(hud, place, icon, &title, picked == Some(ability));
                hud.press(&name, place, button)
            }
            _ => hud.button(&name, place, button),
        };
        // One that cannot be used still opens its details, which say why.
        if (press.tapped || press.refused) && orders.playback.awaits_action() {
            orders.pick(ability);
        } else if press.refused && !is_own_turn {
            orders.ask_for_patience();
        }
        if let (Err(Refusal::NotReady { turns }), true) = (verdict, is_own_turn) {
            let badge = place.right_top() + vec2(-13.0, 13.0);
            hud.painter().circle_filled(badge, 10.0, theme::AMBER);
            hud.text_at(badge, &turns.to_string(), SMALL.color(theme::INK));
        }
        if !hud.is_touch() {
            hud.text_at(place.left_top() + vec2(11.0, 12.0), &(index + 1).to_string(), Style::NOTE);
        }
    }
}

/// Flat, since there is nothing to press: a tap only reads about it.
fn paint_passive(hud: &Hud, mut place: Rect, icon: &str, title: &str, is_picked: bool) {
    hud.plate(place);
    let ink = if is_picked { theme::PAPER } else { theme::lighten(theme::PURPLE, 0.45) };
    hud.text(place.cut_bottom(22.0, 0.0).translate(vec2(0.0, -5.0)), title, Style::NOTE.color(ink));
    hud.text_at(place.center(), icon, Style::LABEL.size(22.0).color(ink));
}

fn paint_turn(hud: &mut Hud, orders: &mut Orders, place: Rect) {
    let table = &orders.playback.table;
    let explores = table.active().is_some_and(|hero| table.board.is_on_open_edge(hero.cell));
    let is_prompted =
        orders.playback.is_idle() && table.turn.actions_left == 0 && table.uses().is_empty();
    let (icon, label) = if orders.selection.is_ending {
        (icons::QUESTION, t!("dungeon-end-anyway"))
    } else if explores {
        (icons::DOOR_OPEN, t!("dungeon-explore"))
    } else {
        (icons::HOURGLASS, t!("dungeon-end-turn"))
    };
    if is_prompted {
        hud.claim("dungeon.prompt", place, ControlKind::Panel);
        hud.painter().rect_filled(
            place.expand(2.0 + 4.0 * hud.pulse()),
            theme::ROUNDING + 4.0,
            theme::AMBER.gamma_multiply(0.5),
        );
    }
    let color = if is_prompted || explores || orders.selection.is_ending {
        theme::AMBER
    } else {
        theme::SLATE
    };
    let ends = hud
        .button("dungeon.end", place, Button::new(icon, &label).color(color).key(KeyCode::KeyE))
        .tapped;

    let actions = table.actions_a_turn();
    let pips = Rect::from_center_size(place.center_top(), vec2(20.0 * actions as f32 + 8.0, 20.0));
    hud.plate(pips);
    for action in 0..actions {
        let color = if action < table.turn.actions_left { theme::SKY } else { theme::SLATE };
        hud.text_at(
            pips.left_center() + vec2(14.0 + 20.0 * action as f32, 0.0),
            icons::CIRCLE,
            Style::NOTE.color(color),
        );
    }

    let beside = hud.layout.thumb(
        Hand::Main,
        vec2(END_WIDTH + GAP, 0.0),
        vec2(SIDE_WIDTH - END_WIDTH - GAP, BAR_HEIGHT),
    );
    let undo = t!("dungeon-undo");
    if !table.turn.trail.is_empty()
        && hud
            .button(
                "dungeon.undo",
                beside,
                Button::new(icons::ARROW_U_UP_LEFT, &undo).key(KeyCode::KeyZ),
            )
            .tapped
    {
        orders.send(Command::UndoMove);
    } else if ends {
        orders.end_turn();
    }
}
