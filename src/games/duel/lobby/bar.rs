//! The choices that take one tap, above the maps.

use bevy::prelude::*;

use super::desk::{Desk, skills};
use crate::{
    client::ui::{Button, Cut, Hud, Rect, icons, theme, vec2},
    games::duel::sim::{Control, Lineup, Options},
    t,
};

/// Returns whether the player asks for the teams and options.
pub(super) fn paint(In(bar): In<Rect>, mut hud: Hud, mut desk: Desk) -> bool {
    let (places, lineup) = (bar.columns(3), desk.lineup().clone());
    let levels: Vec<&str> = skills(&lineup).collect();
    let is_alone = levels.len() + 1 == lineup.teams.len();
    let skill = levels.first().copied().unwrap_or(desk.skill()).to_owned();

    let label = match levels.iter().all(|level| *level == skill) {
        true => t!("duel-lobby-rival", skill = t!(&format!("duel-lobby-skill-{skill}"))),
        false => t!("duel-lobby-rivals-differ"),
    };
    let button = Button::new(icons::ROBOT, &label).chosen(is_alone);
    if hud.button("game.rival", places[0], button).tapped {
        let rival = if is_alone { desk.computer_after(&skill) } else { Control::Computer(skill) };
        desk.change(|lineup| leave_one_person(lineup, &rival));
    }

    let label = t!("duel-lobby-pass");
    let button = Button::new(icons::USERS, &label).chosen(levels.is_empty());
    if hud.button("game.pass", places[1], button).tapped {
        desk.change(|lineup| {
            lineup.teams.iter_mut().for_each(|team| team.control = Control::Person);
        });
    }

    let label = t!("duel-lobby-open", count = lineup.teams.len());
    let is_mixed = !is_alone && !levels.is_empty();
    let press =
        hud.button("game.lobby", places[2], Button::new(icons::FADERS, &label).chosen(is_mixed));
    // Options outlast a run, so a player must see that the next match is not the usual one.
    if lineup.options != Options::default() {
        let mark = places[2].right_top() + vec2(-5.0, 5.0);
        hud.painter().circle(mark, 7.0, theme::AMBER, (2.0, theme::PANEL));
    }
    press.tapped
}

fn leave_one_person(lineup: &mut Lineup, rival: &Control) {
    let player = lineup.teams.iter().position(|team| team.is_person());
    for (index, team) in lineup.teams.iter_mut().enumerate() {
        if Some(index) != player {
            team.control = rival.clone();
        }
    }
}
