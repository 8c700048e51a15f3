//! A row of numbers, each with its icon.

use crate::{
    client::ui::{Color32, Cut, Hud, Rect, Style, icons, theme, vec2},
    games::dungeon::sim::{Aspect, Figure},
};

/// An icon and its colour.
pub type Emblem = (&'static str, Color32);
/// A value, and by how much conditions have changed it.
pub type Attribute = (Emblem, i32, i32);

pub const HEALTH: Emblem = (icons::HEART, theme::CORAL);
pub const ARMOUR: Emblem = (icons::SHIELD, theme::SKY);
pub const SPEED: Emblem = (icons::BOOT, theme::MUTED);
pub const SURGES: Emblem = (icons::HEARTBEAT, theme::CORAL);
/// The health that a surge brings a hero back with.
pub const REVIVAL: Emblem = (icons::FIRST_AID, theme::GREEN);
pub const EXPERIENCE: Emblem = (icons::STAR, theme::AMBER);

pub fn armour(figure: &Figure) -> Attribute {
    (ARMOUR, figure.armour(), figure.change_to(Aspect::Armour))
}

pub fn speed(figure: &Figure) -> Attribute {
    (SPEED, figure.speed() as i32, figure.change_to(Aspect::Speed))
}

pub fn paint(hud: &Hud, row: Rect, attributes: &[Attribute]) {
    for (place, &((icon, color), value, change)) in
        row.columns(attributes.len()).into_iter().zip(attributes)
    {
        let ink = match change {
            ..0 => theme::CORAL,
            0 => theme::PAPER,
            1.. => theme::lighten(theme::GREEN, 0.3),
        };
        hud.text_at(place.left_center(), icon, Style::LABEL.color(color).left());
        hud.text_at(
            place.left_center() + vec2(19.0, 0.0),
            &value.to_string(),
            Style::LABEL.size(15.0).color(ink).left(),
        );
    }
}

/// The numbers that sum a figure up.
pub fn of(figure: &Figure) -> Vec<Attribute> {
    let mut all = vec![(HEALTH, figure.health, 0), armour(figure)];
    all.extend(figure.is_hero().then(|| speed(figure)));
    all.extend(figure.is_monster().then(|| (EXPERIENCE, figure.experience(), 0)));
    all
}
