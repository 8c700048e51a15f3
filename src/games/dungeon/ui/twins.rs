//! Heroes who look alike each wear a number, on the board and on their portraits.

use super::SMALL;
use crate::{
    client::ui::{Color32, Hud, Pos2, theme},
    games::dungeon::sim::{Figure, Table},
};

const COLORS: [Color32; 3] = [theme::SKY, theme::AMBER, theme::PAPER];

/// Paints nothing for a figure that has its look to itself.
pub(super) fn paint_number(hud: &mut Hud, at: Pos2, table: &Table, figure: &Figure) {
    let look = |figure: &Figure| figure.hero().map(|hero| (hero.people, hero.class));
    let twins = || table.heroes().filter(|hero| look(hero) == look(figure));
    let Some(index) = twins().position(|hero| hero.id == figure.id) else { return };
    if twins().count() > 1 {
        hud.painter().circle(at, 9.0, COLORS[index % COLORS.len()], (1.5, theme::INK));
        hud.text_at(at, &(index + 1).to_string(), SMALL.color(theme::INK));
        hud.announce(&format!("dungeon.twin.{}", figure.id + 1));
    }
}
