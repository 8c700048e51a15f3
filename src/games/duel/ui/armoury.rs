//! The weapon menu, and the keys that choose a weapon without it.

use bevy::prelude::*;

use super::{
    LESSON_WEAPON, SMALL,
    guide::Described,
    pad::{KEY, WEAPONS},
    refusals,
    turn::{Turn, weapon_name},
};
use crate::{
    client::{
        display::Hand,
        lifecycle::Back,
        play::Learnt,
        ui::{
            Button, Color32, Cut, Hud, Rect, Style, Toast, egui, icons, number_keys, theme, vec2,
        },
    },
    games::duel::sim::{Command, Refusal, Supply, Weapon},
    t,
};

const COLUMNS: usize = 5;
const CELL_WIDTH: f32 = 90.0;
const TALLEST_CELL: f32 = 72.0;
const GAP: f32 = 4.0;
const PADDING: f32 = 6.0;
const CAPTION: f32 = 22.0;
/// By a weapon's place among all of them, so that a key means the same in every match.
const WEAPON_KEYS: [KeyCode; 10] = number_keys();

#[derive(Resource, Default)]
pub(super) struct WeaponMenu {
    pub is_open: bool,
    /// Pass has had its first tap. It takes two, since a slip would cost the turn.
    is_passing: bool,
}

/// Back closes the menu before it pauses the game.
pub(super) fn close_on_back(mut back: ResMut<Back>, mut menu: ResMut<WeaponMenu>) {
    if menu.is_open && back.take() {
        menu.is_open = false;
    }
}

pub fn describe(weapon: &Weapon) -> String {
    t!(&format!("duel-about-{}", weapon.id), damage = weapon.payload.damage)
}

pub(super) fn paint(
    mut hud: Hud,
    turn: Turn,
    (mut menu, mut described): (ResMut<WeaponMenu>, ResMut<Described>),
    mut commands: MessageWriter<Command>,
    (mut learnt, mut toasts): (MessageWriter<Learnt>, MessageWriter<Toast>),
) {
    menu.is_open &= turn.may_fire() && turn.game.charge.is_none() && hud.touches.tap().is_none();
    menu.is_passing &= menu.is_open;
    if !turn.may_fire() {
        return;
    }
    let team = turn.team();
    let rect = hud.layout.thumb(Hand::Off, vec2(0.0, 0.0), vec2(KEY, KEY));
    let opener = Button::portrait(&team.weapon, "")
        .color(theme::AMBER)
        .selected(menu.is_open)
        .key(KeyCode::Tab);
    menu.is_open ^= hud.button(WEAPONS, rect, opener).tapped;
    paint_supply(&hud, rect, team.supply(&team.weapon));

    let mut choice = chosen_by_key(&hud, &turn).map(|weapon| Command::Select(weapon.id.clone()));
    if menu.is_open {
        choice = choice.or(paint_menu(&mut hud, &turn, &mut menu.is_passing));
    }
    match choice {
        // The menu stays open for another choice.
        Some(Command::Select(id)) if !team.has(&id) => {
            toasts.write_batch(refusals::toast(Refusal::NoSupply));
        }
        Some(command) => {
            if let Command::Select(id) = &command {
                *described = Described::chosen(id);
            }
            commands.write(command);
            learnt.write(Learnt(LESSON_WEAPON));
            menu.is_open = false;
        }
        None => {}
    }
}

fn chosen_by_key<'a>(hud: &Hud, turn: &'a Turn) -> Option<&'a Weapon> {
    let (weapons, team) = (&turn.content.weapons, turn.team());
    let (count, held) = (weapons.len(), weapons.iter().position(|it| it.id == team.weapon)?);
    let mut others =
        (1..count).map(|step| &weapons[(held + step) % count]).filter(|it| team.has(&it.id));
    if hud.key(KeyCode::KeyR) {
        others.next()
    } else if hud.key(KeyCode::KeyQ) {
        others.next_back()
    } else {
        weapons.iter().zip(WEAPON_KEYS).find(|(_, key)| hud.key(*key)).map(|(weapon, _)| weapon)
    }
}

fn paint_menu(hud: &mut Hud, turn: &Turn, is_passing: &mut bool) -> Option<Command> {
    let team = turn.team();
    let stocked: Vec<(usize, &Weapon)> = (turn.content.weapons.iter().enumerate())
        .filter(|(_, weapon)| team.arsenal.contains_key(&weapon.id))
        .collect();
    // The last cell is Pass.
    let rows = (stocked.len() + 1).div_ceil(COLUMNS) as f32;
    let frame = vec2(2.0 * PADDING, 2.0 * PADDING + CAPTION + GAP);
    let room = hud.layout.safe.height() - KEY - theme::TARGET - 2.0 * GAP - frame.y;
    let step = vec2(CELL_WIDTH + GAP, ((room + GAP) / rows).min(TALLEST_CELL + GAP));
    let size = frame + step * vec2(COLUMNS as f32, rows) - egui::Vec2::splat(GAP);
    let slide = GAP * hud.appear("duel.menu");
    let panel = hud.layout.thumb(Hand::Off, vec2(0.0, KEY + slide), size);
    hud.panel("duel.menu", panel);
    let mut grid = panel.shrink(PADDING);
    let caption = grid.cut_top(CAPTION, GAP);
    let cell = |place: usize| {
        let corner = grid.min + step * vec2((place % COLUMNS) as f32, (place / COLUMNS) as f32);
        Rect::from_min_size(corner, step - egui::Vec2::splat(GAP))
    };
    let is_pointed_at = |hud: &Hud, name: &str, rect: Rect| {
        hud.touches.is_held(name) || hud.touches.mouse().is_some_and(|point| rect.contains(point))
    };

    let (mut choice, mut about) = (None, turn.weapon().map(describe));
    for (place, &(index, weapon)) in stocked.iter().enumerate() {
        let (rect, name) = (cell(place), format!("duel.weapon.{}", weapon.id));
        let is_left = team.has(&weapon.id);
        let button = Button::icon("").chosen(weapon.id == team.weapon).enabled(is_left);
        let press = hud.button(&name, rect, button);
        let picture = paint_name(hud, rect, &weapon_name(&weapon.id), is_left);
        let tint = if is_left { Color32::WHITE } else { Color32::from_gray(110) };
        hud.portrait(picture, &weapon.id, tint);
        paint_supply(hud, rect, team.supply(&weapon.id));
        if !hud.is_touch() && index < WEAPON_KEYS.len() {
            hud.text_at(rect.min + vec2(11.0, 12.0), &((index + 1) % 10).to_string(), Style::NOTE);
        }
        if is_pointed_at(hud, &name, rect) {
            about = Some(describe(weapon));
        }
        if press.tapped || press.refused {
            choice = Some(Command::Select(weapon.id.clone()));
        }
    }

    let rect = cell(rows as usize * COLUMNS - 1);
    let (color, label) = match *is_passing {
        true => (theme::CORAL, t!("duel-pass-sure")),
        false => (theme::PURPLE, t!("duel-pass")),
    };
    let pass = hud.button("duel.pass", rect, Button::icon("").color(color).selected(*is_passing));
    let picture = paint_name(hud, rect, &label, true);
    hud.text_at(picture.center(), icons::SKIP_FORWARD, Style::HEADING);
    if *is_passing {
        about = Some(t!("duel-about-pass-sure"));
    } else if is_pointed_at(hud, "duel.pass", rect) {
        about = Some(t!("duel-about-pass"));
    }
    hud.text(caption, &about.unwrap_or_default(), Style::NOTE.color(theme::PAPER));
    let is_confirmed = pass.tapped && *is_passing;
    *is_passing = (*is_passing || pass.tapped) && choice.is_none();
    choice.or(is_confirmed.then_some(Command::Pass))
}

/// Writes the name along a cell's foot, and returns the square left for its picture.
fn paint_name(hud: &Hud, cell: Rect, name: &str, is_left: bool) -> Rect {
    let mut face = cell.shrink2(vec2(1.0, 0.0)).with_max_y(cell.bottom() - 4.0);
    let ink = if is_left { theme::PAPER } else { theme::shade(theme::MUTED, 0.25) };
    hud.text(face.cut_bottom(17.0, -3.0), name, SMALL.color(ink));
    face.centred(egui::Vec2::splat(face.height()))
}

/// How many are left, in a button's corner. Nothing for a weapon that never runs out.
fn paint_supply(hud: &Hud, button: Rect, supply: Supply) {
    let Supply::Left(count) = supply else { return };
    let (at, is_left) = (button.right_top() + vec2(-12.0, 12.0), count > 0);
    hud.painter().circle_filled(at, 10.0, if is_left { theme::PAPER } else { theme::INK });
    let ink = if is_left { theme::INK } else { theme::MUTED };
    hud.text_at(at, &count.to_string(), SMALL.color(ink));
}
