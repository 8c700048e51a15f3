//! The teams of a match, side by side: each one's kind, name and leader.

use super::{Naming, desk::Desk};
use crate::{
    client::ui::{Button, Cut, Entry, Hud, Keypad, Keys, Rect, Style, icons, theme, vec2},
    games::duel::{
        sim::{Control, Entrant, Lineup, lineup::KINDS},
        view::kind_color,
    },
    t,
};

const MARGIN: f32 = 4.0;

pub(super) fn paint(hud: &mut Hud, room: Rect, desk: &mut Desk, naming: &mut Naming) {
    let teams = desk.lineup().teams.clone();
    // The teams stand further apart than the buttons of one team.
    let columns =
        room.expand2(vec2(MARGIN, 0.0)).columns((teams.len() + 1).min(*Lineup::TEAMS.end()));
    let places: Vec<Rect> =
        columns.iter().map(|column| column.shrink2(vec2(MARGIN, 0.0))).collect();
    let mut leaving = None;
    for (index, (team, &(mut rect))) in teams.iter().zip(&places).enumerate() {
        let name = format!("lobby.team.{}", index + 1);
        let mut row = || rect.cut_bottom(theme::TARGET, 6.0);
        let (level, leader, title) = (row(), row(), row());
        if teams.len() > *Lineup::TEAMS.start() {
            let corner = rect.cut_right(theme::TARGET, 6.0).cut_top(theme::TARGET, 0.0);
            if hud.button(&format!("{name}.remove"), corner, Button::icon(icons::TRASH)).tapped {
                leaving = Some(index);
            }
        }
        let portrait = format!("{}-portrait", team.kind);
        let button =
            Button::portrait(&portrait, "").color(theme::shade(kind_color(&team.kind), 0.35));
        if hud.button(&format!("{name}.kind"), rect, button).tapped {
            desk.change(|lineup| step_kind(lineup, index));
        }
        let corner = rect.right_bottom() - vec2(13.0, 17.0);
        hud.text_at(corner, icons::ARROWS_CLOCKWISE, Style::LABEL.outlined());

        let words = team.title();
        if hud
            .button(&format!("{name}.name"), title, Button::new(icons::PENCIL_SIMPLE, &words))
            .tapped
        {
            let keypad =
                Keypad::new(Keys::Words, t!("duel-lobby-name"), words, Entrant::LONGEST_NAME);
            *naming = Some((index, keypad));
        }
        paint_leader(hud, &name, (leader, level), desk, index);
    }
    if let Some(&rect) = places.get(teams.len()) {
        let label = t!("duel-lobby-add");
        let button = Button::new(icons::PLUS_CIRCLE, &label).color(theme::GREEN);
        hud.plate(rect);
        if hud
            .button("lobby.add", rect.centred(vec2((rect.width() - 12.0).min(160.0), 56.0)), button)
            .tapped
        {
            let control = if teams.iter().all(Entrant::is_person) {
                Control::Person
            } else {
                desk.computer()
            };
            desk.change(|lineup| add(lineup, control));
        }
    }
    if let Some(index) = leaving {
        desk.change(|lineup| remove(lineup, index));
        // Another finger may just have asked to name a team by its old number.
        *naming = None;
    }
    paint_keypad(hud, desk, naming);
}

fn paint_leader(
    hud: &mut Hud,
    name: &str,
    (leader, level): (Rect, Rect),
    desk: &mut Desk,
    index: usize,
) {
    let control = desk.lineup().teams[index].control.clone();
    let is_person = control == Control::Person;
    let persons = desk.lineup().teams.iter().filter(|team| team.is_person()).count();
    let places = leader.columns(2);
    let color = kind_color(&desk.lineup().teams[index].kind);
    let choice = |icon, is_chosen| {
        Button::icon(icon).selected(is_chosen).color(if is_chosen { color } else { theme::SLATE })
    };
    let mut chosen = None;
    let person = choice(icons::USER, is_person);
    if hud.button(&format!("{name}.person"), places[0], person).tapped {
        chosen = Some(Control::Person);
    }
    let computer = choice(icons::ROBOT, !is_person);
    if hud.button(&format!("{name}.computer"), places[1], computer).tapped && is_person {
        match persons {
            1 => desk.refuse(t!("duel-lobby-last-person")),
            _ => chosen = Some(desk.computer()),
        }
    }
    match control {
        Control::Person => {
            hud.plate(level);
            let note = t!("duel-lobby-person", persons = persons);
            hud.text(level.shrink(4.0), &note, Style::BODY.color(theme::MUTED));
        }
        Control::Computer(skill) => {
            let label = t!(&format!("duel-lobby-skill-{skill}"));
            if hud.button(&format!("{name}.skill"), level, Button::new(icons::GAUGE, &label)).tapped
            {
                chosen = Some(desk.computer_after(&skill));
            }
        }
    }
    if let Some(control) = chosen {
        desk.change(|lineup| lineup.teams[index].control = control);
    }
}

fn paint_keypad(hud: &mut Hud, desk: &mut Desk, naming: &mut Naming) {
    let Some((index, keypad)) = naming else { return };
    match hud.keypad(keypad) {
        None => return,
        Some(Entry::Cancelled) => {}
        Some(Entry::Done(text)) => {
            if let Err(cause) = desk.try_change(|lineup| rename(&mut lineup.teams[*index], &text)) {
                return keypad.complain(cause);
            }
        }
    }
    *naming = None;
}

/// A team that keeps its kind's name goes on following its kind.
fn rename(team: &mut Entrant, text: &str) {
    team.name.clear();
    if team.title() != text.trim() {
        team.name = text.trim().to_owned();
    }
}

/// Gives a team the first of the kinds after its own with which the lineup is sound.
fn take_free_kind(lineup: &mut Lineup, index: usize) -> bool {
    kinds_after(&lineup.teams[index].kind).any(|kind| {
        lineup.teams[index].kind = kind.to_owned();
        lineup.check().is_ok()
    })
}

fn kinds_after(kind: &str) -> impl Iterator<Item = &'static str> + use<> {
    let own = KINDS.iter().position(|known| *known == kind).unwrap_or(0);
    KINDS.into_iter().cycle().skip(own + 1).take(KINDS.len() - 1)
}

/// With no kind free, it changes kinds with the team that has the next.
fn step_kind(lineup: &mut Lineup, index: usize) {
    let own = lineup.teams[index].kind.clone();
    if !take_free_kind(lineup, index) {
        let next = kinds_after(&own).next().unwrap_or(KINDS[0]);
        for team in lineup.teams.iter_mut().filter(|team| team.kind == next) {
            team.kind.clone_from(&own);
        }
        lineup.teams[index].kind = next.to_owned();
    }
}

fn add(lineup: &mut Lineup, control: Control) {
    let is_free = |kind: &&str| lineup.teams.iter().all(|team| team.kind != *kind);
    let Some(kind) = KINDS.into_iter().find(is_free) else { return };
    let index = lineup.teams.len();
    lineup.teams.push(Entrant::new(kind, control));
    // Another team may have taken this kind's name.
    for number in 2..=KINDS.len() + 1 {
        if lineup.flaw_of_name(index).is_some() {
            lineup.teams[index].name = t!("duel-lobby-numbered", number = number);
        }
    }
}

/// When the only person's team goes, the person takes over the first one left.
fn remove(lineup: &mut Lineup, index: usize) {
    lineup.teams.remove(index);
    if !lineup.teams.iter().any(Entrant::is_person) {
        lineup.teams[0].control = Control::Person;
    }
}
