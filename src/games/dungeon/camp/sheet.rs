//! A hero's picture and numbers, as every screen shows them.

use crate::{
    client::ui::{Align2, Color32, Cut, Hud, Rect, Style, egui::Vec2, theme, vec2},
    games::dungeon::{
        sim::{Attributes, Hero},
        ui::{
            attributes::{ARMOUR, HEALTH, REVIVAL, SPEED},
            wording::ability_emblem,
        },
    },
    t,
};

pub fn lineage(hero: &Hero) -> String {
    t!("camp-lineage", people = hero.people.title(), class = hero.class.title())
}

pub fn paint_model(hud: &mut Hud, room: Rect, hero: &Hero) {
    let color = match hero.class.id.as_str() {
        "warrior" => theme::CORAL,
        "ranger" => theme::GREEN,
        _ => theme::SKY,
    };
    let side = room.size().min_elem();
    hud.painter().circle_filled(room.center(), side * 0.48, theme::shade(color, 0.55));
    hud.portrait(room.centred(Vec2::splat(side)), &hero.model(), Color32::WHITE);
}

/// Two by two, each with its name.
pub fn paint_attributes(hud: &Hud, mut room: Rect, hero: &Hero) {
    let Attributes { health, armour, speed, surge } = hero.attributes();
    let values = [
        (HEALTH, t!("camp-health"), health),
        (ARMOUR, t!("camp-armour"), armour),
        (SPEED, t!("camp-speed"), speed),
        (REVIVAL, t!("camp-surge"), surge),
    ];
    let upper = room.cut_top(room.height() / 2.0, 0.0);
    // The words of the second column are the longer ones.
    let places = [upper, room]
        .into_iter()
        .flat_map(|mut row| [row.cut_left(row.width() / 2.0 - 9.0, 10.0), row]);
    for (((icon, color), label, value), place) in values.into_iter().zip(places) {
        hud.text_at(place.left_center(), icon, Style::LABEL.color(color).left());
        hud.text_at(place.left_center() + vec2(19.0, 0.0), &label, Style::NOTE.left());
        hud.text_at(place.right_center(), &value.to_string(), Style::LABEL.right());
    }
}

/// One a line.
pub(super) fn paint_abilities(hud: &Hud, mut room: Rect, hero: &Hero) {
    let pitch = (room.height() / hero.abilities.len() as f32).min(30.0);
    let style = Style::LABEL.color(theme::lighten(theme::PURPLE, 0.4)).left();
    for ability in &hero.abilities {
        let mut row = room.cut_top(pitch, 0.0);
        hud.text_at(row.cut_left(20.0, 3.0).left_center(), ability_emblem(ability).0, style);
        hud.text(row, &ability.title(), Style::BODY.left());
    }
}

/// A round mark in a button's corner.
pub(super) fn paint_badge(hud: &Hud, button: Rect, sign: &str) {
    let centre = Align2::RIGHT_TOP.pos_in_rect(&button) + vec2(-12.0, 12.0);
    hud.painter().circle_filled(centre, 10.0, theme::PAPER);
    hud.text_at(centre, sign, Style::LABEL.size(theme::SMALLEST_TEXT).color(theme::INK));
}
