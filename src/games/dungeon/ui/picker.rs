//! The choice of a hero, before the first turn.

use bevy::prelude::*;

use super::{attributes, orders::Orders, wording};
use crate::{
    client::ui::{Button, Color32, Cut, Hud, Rect, Style, theme, vec2},
    games::dungeon::sim::{Attributes, Command, Hero, Listed, Stage},
    t,
};

const KEYS: [KeyCode; 3] = [KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3];
const COLORS: [Color32; 3] = [theme::CORAL, theme::GREEN, theme::SKY];

pub(super) fn paint(mut hud: Hud, mut orders: Orders) {
    let table = &orders.playback.table;
    let Some(heroes) =
        Hero::list().ok().filter(|_| table.stage == Stage::Choosing && table.figures.is_empty())
    else {
        return;
    };
    hud.painter().rect_filled(hud.layout.screen, 0.0, theme::INK.gamma_multiply(0.45));
    let mut room = hud.layout.safe.centred(hud.layout.safe.size().min(vec2(660.0, 380.0)));
    let mut heading = room.cut_top(theme::TARGET, 6.0);
    hud.text(
        heading.cut_top(28.0, 0.0),
        &t!("dungeon-choose"),
        Style::HEADING.size(24.0).outlined(),
    );
    let (icon, objective) = wording::objective(table);
    hud.text(heading, &format!("{icon} {objective}"), Style::LABEL.color(theme::AMBER).outlined());

    for (index, ((hero, place), (key, color))) in
        heroes.iter().zip(room.columns(KEYS.len())).zip(KEYS.into_iter().zip(COLORS)).enumerate()
    {
        let name = format!("dungeon.hero.{}", hero.class.id);
        let place =
            place.translate(vec2(0.0, (1.0 - hud.appear(&name)) * 40.0 * (1 + index) as f32));
        if hud.button(&name, place, Button::icon("").color(theme::PANEL).key(key)).tapped {
            orders.send(Command::Start(vec![hero.clone()]));
        }
        paint_hero(&mut hud, place.shrink(10.0), hero, color);
    }
}

fn paint_hero(hud: &mut Hud, mut room: Rect, hero: &Hero, color: Color32) {
    let abilities = room.cut_bottom(26.0, 2.0).columns(hero.abilities.len());
    for (ability, place) in hero.abilities.iter().zip(abilities) {
        hud.text_at(
            place.center(),
            wording::ability_emblem(ability).0,
            Style::HEADING.size(20.0).color(theme::lighten(color, 0.4)),
        );
    }
    hud.text(
        room.cut_bottom(36.0, 2.0),
        &t!(&format!("dungeon-about-{}", hero.class.id)),
        Style::NOTE.color(theme::PAPER),
    );
    let Attributes { health, armour, speed, .. } = hero.attributes();
    attributes::paint(
        hud,
        room.cut_bottom(22.0, 2.0).centred(vec2(150.0, 22.0)),
        &[
            (attributes::HEALTH, health, 0),
            (attributes::ARMOUR, armour, 0),
            (attributes::SPEED, speed, 0),
        ],
    );
    let lineage = t!(
        "dungeon-lineage",
        name = hero.name.as_str(),
        people = t!(&format!("dungeon-people-{}", hero.people.id))
    );
    hud.text(room.cut_bottom(18.0, 0.0), &lineage, Style::NOTE);
    hud.text(
        room.cut_bottom(26.0, 2.0),
        &t!(&format!("dungeon-kind-{}", hero.class.id)),
        Style::HEADING.color(theme::lighten(color, 0.3)),
    );
    let side = room.size().min_elem();
    hud.painter().circle_filled(room.center(), side * 0.48, theme::shade(color, 0.55));
    hud.portrait(room.centred(vec2(side, side)), &hero.class.id, Color32::WHITE);
}
