//! The screen that chooses the party.

use bevy::prelude::KeyCode;

use super::{DIGITS, Places, sheet};
use crate::{
    client::ui::{Button, Cut, Hud, Rect, Style, icons, theme, vec2},
    games::dungeon::{
        sim::{Command, Hero, LARGEST_PARTY, Listed, Table},
        ui::wording,
    },
    t,
};

/// From this height on, as on a tablet, a card has room for the hero's abilities.
const TALL_CARD: f32 = 370.0;
const ABILITY_ROW: f32 = 25.0;

pub(super) enum Wish {
    Start,
    Create,
    Delete(Hero),
    /// With the reason.
    Refused(String),
}

#[derive(Clone, Default)]
pub(super) struct Party {
    /// In the order of their turns.
    heroes: Vec<Hero>,
    is_shared: bool,
    /// The hero whose sheet shows.
    shown: Option<Hero>,
}

impl Party {
    pub fn command(&self) -> Command {
        match self.is_shared && self.heroes.len() > 1 {
            true => Command::StartShared(self.heroes.clone()),
            false => Command::Start(self.heroes.clone()),
        }
    }

    /// Shows a hero, who joins if there is room. Returns whether there was.
    pub fn welcome(&mut self, hero: Hero) -> bool {
        let has_room = self.heroes.len() < LARGEST_PARTY;
        self.heroes.extend(has_room.then(|| hero.clone()));
        self.shown = Some(hero);
        has_room
    }

    pub fn forget(&mut self, hero: &Hero) {
        self.heroes.retain(|member| member != hero);
        self.shown = self.heroes.last().cloned();
    }
}

pub(super) fn paint(
    hud: &mut Hud,
    Places { top: mut heading, mut room }: Places,
    table: &Table,
    heroes: &[Hero],
    party: &mut Party,
) -> Option<Wish> {
    hud.text(heading.cut_top(27.0, 0.0), &t!("camp-title"), Style::HEADING.outlined().left());
    let (icon, objective) = wording::objective(table);
    let style = Style::LABEL.color(theme::AMBER).outlined().left();
    hud.text(heading, &format!("{icon} {objective}"), style);

    let ready_made = Hero::list().unwrap_or_default().len();
    let bar = room.cut_bottom(theme::TARGET, theme::GAP);
    let sheet = room.cut_right(208.0, theme::GAP);
    let wish = paint_cards(hud, room, heroes, ready_made, party);
    paint_sheet(hud, sheet, party.shown.as_ref());
    let own = party.shown.clone().filter(|shown| heroes[ready_made..].contains(shown));
    paint_bar(hud, bar, party, own).or(wish)
}

fn paint_cards(
    hud: &mut Hud,
    room: Rect,
    heroes: &[Hero],
    ready_made: usize,
    party: &mut Party,
) -> Option<Wish> {
    let rows = if heroes.len() > ready_made { 2 } else { 1 };
    let columns = heroes.len().div_ceil(rows).max(ready_made);
    let grid = room.rows(rows).into_iter().flat_map(|row| row.columns(columns));
    let mut wish = None;
    for (index, ((hero, place), key)) in heroes.iter().zip(grid).zip(DIGITS).enumerate() {
        let name = match index.checked_sub(ready_made) {
            None => format!("dungeon.hero.{}", hero.class.id),
            Some(own) => format!("dungeon.hero.{}", own + 1),
        };
        let seat = party.heroes.iter().position(|member| member == hero);
        let color = match seat {
            Some(_) => theme::shade(theme::PURPLE, 0.45),
            None if party.shown.as_ref() == Some(hero) => theme::SLATE,
            None => theme::PANEL,
        };
        let button = Button::icon("").color(color).selected(seat.is_some()).key(key);
        if hud.button(&name, place, button).tapped {
            if let Some(seat) = seat {
                party.shown = Some(party.heroes.remove(seat));
            } else if !party.welcome(hero.clone()) {
                wish = Some(Wish::Refused(t!("camp-party-full", most = LARGEST_PARTY)));
            }
        }
        let mut face = place.shrink2(vec2(4.0, 6.0));
        if rows == 1 && face.height() >= TALL_CARD {
            let list = face.cut_bottom(ABILITY_ROW * hero.abilities.len() as f32, 4.0);
            hud.plate(list.shrink2(vec2(4.0, 0.0)));
            sheet::paint_abilities(hud, list.shrink2(vec2(14.0, 4.0)), hero);
        }
        if rows == 1 {
            let about = hero.class.about();
            hud.text(face.cut_bottom(56.0, 0.0), &about, Style::NOTE.color(theme::PAPER));
            hud.text(
                face.cut_bottom(20.0, 0.0),
                &hero.class.title(),
                Style::NOTE.color(theme::AMBER),
            );
        }
        let style = Style::LABEL.size(if rows == 1 { 18.0 } else { theme::SMALLEST_TEXT });
        let height = hud.measure(&hero.name, style, face.width()).y.min(36.0);
        hud.text(face.cut_bottom(height + 2.0, 0.0), &hero.name, style);
        sheet::paint_model(hud, face, hero);
        if let Some(seat) = seat {
            sheet::paint_badge(hud, place.shrink(3.0), &(seat + 1).to_string());
        }
    }
    wish
}

fn paint_sheet(hud: &Hud, rect: Rect, hero: Option<&Hero>) {
    hud.plate(rect);
    let mut room = rect.shrink(8.0);
    let Some(hero) = hero else {
        return hud.text(
            room,
            &t!("camp-hint", most = LARGEST_PARTY),
            Style::BODY.color(theme::MUTED),
        );
    };
    hud.text(room.cut_top(22.0, 0.0), &hero.name, Style::LABEL.size(18.0).left());
    hud.text(
        room.cut_top(18.0, 3.0),
        &sheet::lineage(hero),
        Style::NOTE.color(theme::AMBER).left(),
    );
    sheet::paint_attributes(hud, room.cut_top(44.0, 5.0), hero);
    sheet::paint_abilities(hud, room, hero);
}

/// `own` is the shown hero, if it is one of the player's own.
fn paint_bar(hud: &mut Hud, mut bar: Rect, party: &mut Party, own: Option<Hero>) -> Option<Wish> {
    let (new, start) = (t!("camp-new"), t!("camp-start"));
    let new = Button::new(icons::PLUS_CIRCLE, &new).key(KeyCode::KeyN);
    let mut wish = hud
        .button("dungeon.new-hero", bar.cut_left(124.0, theme::GAP), new)
        .tapped
        .then_some(Wish::Create);
    let place = bar.cut_left(theme::TARGET, theme::GAP);
    if let Some(hero) = own
        && hud
            .button("dungeon.delete-hero", place, Button::icon(icons::TRASH).key(KeyCode::Delete))
            .tapped
    {
        wish = Some(Wish::Delete(hero));
    }
    let start = Button::new(icons::PLAY, &start).color(theme::GREEN).key(KeyCode::Enter);
    let start = hud.button(
        "dungeon.start",
        bar.cut_right(130.0, 16.0),
        start.enabled(!party.heroes.is_empty()),
    );
    if party.heroes.len() > 1 {
        let was_shared = party.is_shared;
        for (is_shared, name) in [(true, "shared"), (false, "led")] {
            let label = t!(&format!("camp-party-{name}"));
            let button = Button::new("", &label).chosen(was_shared == is_shared);
            let button = if was_shared == is_shared { button } else { button.key(KeyCode::KeyP) };
            if hud
                .button(&format!("dungeon.party.{name}"), bar.cut_right(124.0, 4.0), button)
                .tapped
            {
                party.is_shared = is_shared;
            }
        }
    }
    let refusal = start.refused.then(|| Wish::Refused(t!("camp-needs-hero")));
    start.tapped.then_some(Wish::Start).or(refusal).or(wish)
}
