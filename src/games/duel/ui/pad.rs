//! The buttons under the thumbs, and the weapon menu.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{LESSON_WEAPON, sight, turn::Turn};
use crate::{
    base::game::Pilot,
    client::{
        card::Learnt,
        display::Hand,
        lifecycle::Back,
        ui::{Button, Hud, Pos2, Style, egui, icons, theme, vec2},
    },
    games::duel::sim::{Command, Content, Match, PLAYER, Stage},
    t,
};

pub const LEFT: &str = "duel.left";
pub const RIGHT: &str = "duel.right";
pub const JUMP: &str = "duel.jump";
pub const FIRE: &str = "duel.fire";
pub const HURRY: &str = "duel.hurry";

const KEY: f32 = 60.0;
const FIRE_SIZE: f32 = 84.0;
/// Room for the ring of power around the fire button.
const FIRE_INSET: f32 = 7.0;
const WEAPON_KEYS: [KeyCode; 6] = [
    KeyCode::Digit1,
    KeyCode::Digit2,
    KeyCode::Digit3,
    KeyCode::Digit4,
    KeyCode::Digit5,
    KeyCode::Digit6,
];

#[derive(Resource, Default)]
pub(super) struct WeaponMenu {
    pub is_open: bool,
}

/// Back closes the menu before it pauses the game.
pub(super) fn close_on_back(mut back: ResMut<Back>, mut menu: ResMut<WeaponMenu>) {
    if menu.is_open && back.take() {
        menu.is_open = false;
    }
}

pub(super) fn paint(
    mut hud: Hud,
    turn: Turn,
    (content, pilot): (Res<Content>, Option<Res<Pilot>>),
    mut menu: ResMut<WeaponMenu>,
    mut commands: MessageWriter<Command>,
    mut learnt: MessageWriter<Learnt>,
) {
    let game = &turn.game;
    menu.is_open &= turn.player_may_fire() && game.charge.is_none() && hud.touches.tap().is_none();
    if pilot.is_some() || matches!(game.stage, Stage::Over { .. }) {
        return;
    }
    if game.team != PLAYER {
        let rect = hud.layout.thumb(Hand::Main, vec2(0.0, 0.0), vec2(KEY, theme::TARGET));
        hud.button(HURRY, rect, Button::icon(icons::FAST_FORWARD).held());
        return;
    }
    if game.stage == Stage::Greeting || game.is_controlled_by(PLAYER) {
        paint_moves(&mut hud);
    }
    if !turn.player_may_fire() {
        return;
    }
    paint_fire(&mut hud, game, &content);

    let rect = hud.layout.thumb(Hand::Off, vec2(0.0, 0.0), vec2(KEY, KEY));
    let opener = Button::portrait(&game.teams[PLAYER].weapon, "")
        .color(theme::AMBER)
        .selected(menu.is_open)
        .key(KeyCode::Tab);
    menu.is_open ^= hud.button("duel.weapons", rect, opener).tapped;
    let by_key = content.weapons.iter().zip(WEAPON_KEYS).find(|(_, key)| hud.key(*key));
    let mut choice = by_key.map(|(weapon, _)| Command::Select(weapon.id.clone()));
    if menu.is_open {
        choice = choice.or(paint_menu(&mut hud, game, &content));
    }
    if let Some(command) = choice {
        commands.write(command);
        learnt.write(Learnt(LESSON_WEAPON));
        menu.is_open = false;
    }
}

fn paint_moves(hud: &mut Hud) {
    let slot = |index: f32| {
        hud.layout.thumb(Hand::Off, vec2((KEY + 6.0) * index + 4.0, 0.0), vec2(KEY, KEY))
    };
    let (left, right) =
        if hud.layout.left_handed { (slot(2.0), slot(1.0)) } else { (slot(1.0), slot(2.0)) };
    let jump = hud.layout.thumb(
        Hand::Main,
        vec2(FIRE_SIZE + 2.0 * FIRE_INSET + 6.0, 0.0),
        vec2(KEY + 4.0, KEY),
    );
    hud.button(LEFT, left, Button::icon(icons::ARROW_FAT_LEFT).held());
    hud.button(RIGHT, right, Button::icon(icons::ARROW_FAT_RIGHT).held());
    hud.button(JUMP, jump, Button::new(icons::ARROW_FAT_LINES_UP, &t!("duel-jump")).held());
}

fn paint_fire(hud: &mut Hud, game: &Match, content: &Content) {
    let rect =
        hud.layout.thumb(Hand::Main, egui::Vec2::splat(FIRE_INSET), egui::Vec2::splat(FIRE_SIZE));
    let on_ring =
        |share: f32, radius: f32| rect.center() + egui::Vec2::angled((share - 0.25) * TAU) * radius;
    let radius = FIRE_SIZE / 2.0 + 4.0;
    if game.weapon(content).is_some_and(|weapon| weapon.takes_power()) {
        hud.painter().circle_filled(rect.center(), radius + 5.0, theme::INK.gamma_multiply(0.8));
        let power = game.charge.map_or(0.0, |charge| content.power(charge));
        let arc: Vec<Pos2> =
            (0..=40).map(|step| on_ring(power * step as f32 / 40.0, radius)).collect();
        if power > 0.0 {
            hud.painter().line(arc, egui::Stroke::new(7.0, sight::heat(power)));
        }
        // The last shot's power, to correct the next one by.
        if let Some(last) = game.teams[PLAYER].last_power {
            hud.painter().line_segment(
                [on_ring(last, radius - 4.0), on_ring(last, radius + 5.0)],
                egui::Stroke::new(3.0, theme::PAPER),
            );
        }
    }
    hud.button(
        FIRE,
        rect,
        Button::new(icons::FIRE, &t!("duel-fire")).color(theme::CORAL).round().held(),
    );
}

fn paint_menu(hud: &mut Hud, game: &Match, content: &Content) -> Option<Command> {
    let (size, step) = (vec2(82.0, 72.0), 86.0);
    let rise = KEY + 14.0 * hud.appear("duel.menu");
    let layout = hud.layout.clone();
    let count = content.weapons.len() as f32;
    let mut panel = layout.thumb(
        Hand::Off,
        vec2(0.0, rise - 6.0),
        vec2(step * count + KEY + 12.0, size.y + 36.0),
    );
    hud.panel("duel.menu", panel);
    let slot = |index: f32, size| layout.thumb(Hand::Off, vec2(6.0 + step * index, rise), size);
    let (mut choice, mut described) = (None, &game.teams[PLAYER].weapon);
    for (index, weapon) in content.weapons.iter().enumerate() {
        let (rect, name) = (slot(index as f32, size), t!(&format!("duel-weapon-{}", weapon.id)));
        let button =
            Button::portrait(&weapon.id, &name).selected(weapon.id == game.teams[PLAYER].weapon);
        let press = hud.button(&format!("duel.weapon.{}", weapon.id), rect, button);
        if press.held || hud.touches.mouse().is_some_and(|point| rect.contains(point)) {
            described = &weapon.id;
        }
        choice = choice.or(press.tapped.then(|| Command::Select(weapon.id.clone())));
    }
    panel.set_height(28.0);
    let damage = content.weapon(described).map_or(0, |weapon| weapon.payload.damage);
    hud.text(
        panel,
        &t!(&format!("duel-about-{described}"), damage = damage),
        Style::NOTE.color(theme::PAPER),
    );
    let pass = hud.button(
        "duel.pass",
        slot(count, vec2(KEY, size.y)),
        Button::new(icons::SKIP_FORWARD, &t!("duel-pass")),
    );
    choice.or(pass.tapped.then_some(Command::Pass))
}
