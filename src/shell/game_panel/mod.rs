//! A game's panel in the menu: the choices for a new game, its levels, and its games in play.

mod gallery;
mod lists;

use bevy::prelude::*;

use super::{
    Records, Request,
    menu::{Pictures, Shelf, Shelves},
    panels::{Panel, Panels, frame, heading},
    seed::{self, TypedSeeds},
};
use crate::{
    base::{levels, rules::Setup},
    client::{
        card::Card,
        ui::{Button, Cut, Hud, Rect, Style, Toast, icons, theme, vec2},
    },
    t,
};

/// The pages of a game with a campaign.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Campaign,
    Endless,
    Own,
    InPlay,
}

/// What a tap on a level or a save comes to.
enum Wish {
    Do(Request),
    Open(Panel),
    /// With the reason.
    Refused(String),
}

/// What the parts of the panel show.
struct Page<'a> {
    card: Card,
    shelf: &'a Shelf,
    own_folder: String,
}

pub(super) fn paint(
    In(card): In<Card>,
    mut hud: Hud,
    (mut shelves, mut pictures): (ResMut<Shelves>, ResMut<Pictures>),
    (mut records, mut panels): (ResMut<Records>, ResMut<Panels>),
    (mut requests, mut toasts): (MessageWriter<Request>, MessageWriter<Toast>),
    seeds: Res<TypedSeeds>,
    mut tab: Local<Tab>,
) {
    let game = card.game.id();
    let mut room = frame(&mut hud, "game", vec2(780.0, 480.0));
    let mut strip = room.with_max_y(room.top() + theme::TARGET);
    strip.cut_right(theme::TARGET, 2.0 * theme::GAP);
    heading(&mut hud, &mut room, "", &mut panels);
    let Some(shelf) = shelves.get_mut(game) else { return };
    if paint_rival(&mut hud, &mut strip, card, &mut shelf.setup)
        | paint_difficulty(&mut hud, &mut strip, card, &mut shelf.setup)
    {
        let Setup { rival, difficulty, .. } = shelf.setup.clone();
        records.change_progress(card.game, |progress| {
            (progress.rival, progress.difficulty) = (rival, difficulty);
        });
    }
    strip.cut_right(theme::GAP, 0.0);
    if let Some(keypad) = seed::paint_button(&mut hud, strip.cut_right(88.0, 0.0), game, &seeds) {
        panels.open(keypad);
    }
    hud.text(strip.shrink2(vec2(4.0, 8.0)), &t!(&format!("{game}-title")), Style::HEADING.left());
    let own_folder = levels::own_folder(&records.import_dir, game).display().to_string();
    let page = Page { card, shelf, own_folder };
    let wish = match card.chapter_length {
        None => paint_columns(&mut hud, room, &page),
        Some(length) => {
            room.cut_top(4.0, 0.0);
            paint_tabs(&mut hud, room.cut_left(122.0, 10.0), &mut tab);
            match *tab {
                Tab::Campaign => {
                    gallery::paint_campaign(&mut hud, room, &page, length, &mut pictures)
                }
                Tab::Endless => gallery::paint_endless(&mut hud, room, &page, &mut pictures),
                Tab::Own => lists::paint_levels(&mut hud, room, &page, &[]),
                Tab::InPlay => lists::paint_games(&mut hud, room, &page),
            }
        }
    };
    match wish {
        Some(Wish::Do(request)) => drop(requests.write(request)),
        Some(Wish::Open(panel)) => panels.open(panel),
        Some(Wish::Refused(reason)) => drop(toasts.write(Toast::refusal(reason))),
        None => {}
    }
}

fn paint_columns(hud: &mut Hud, room: Rect, page: &Page) -> Option<Wish> {
    let mut columns = room.columns(2);
    let kept = if page.card.keeps_worlds { "game-worlds" } else { "game-in-play" };
    for (column, key) in columns.iter_mut().zip(["game-new", kept]) {
        let strip = column.cut_top(20.0, 4.0).shrink2(vec2(4.0, 0.0));
        hud.text(strip, &t!(key), Style::LABEL.color(theme::MUTED).left());
    }
    let shipped = &page.shelf.levels.as_ref()?.shipped;
    let of_levels = lists::paint_levels(hud, columns[0], page, shipped);
    lists::paint_games(hud, columns[1], page).or(of_levels)
}

fn paint_tabs(hud: &mut Hud, rail: Rect, chosen: &mut Tab) {
    let tabs = [
        (Tab::Campaign, "campaign", icons::MAP_TRIFOLD),
        (Tab::Endless, "endless", icons::INFINITY),
        (Tab::Own, "own", icons::PENCIL_SIMPLE),
        (Tab::InPlay, "in-play", icons::FLOPPY_DISK),
    ];
    let rail = rail.with_max_y(rail.bottom().min(rail.top() + 300.0));
    for ((tab, name, icon), rect) in tabs.into_iter().zip(rail.rows(tabs.len())) {
        let label = t!(&format!("game-tab-{name}"));
        let button = Button::new(icon, &label).chosen(*chosen == tab);
        if hud.button(&format!("game.tab.{name}"), rect, button).tapped {
            *chosen = tab;
        }
    }
}

/// One button that steps through the opponents. Returns whether the choice changed.
fn paint_rival(hud: &mut Hud, strip: &mut Rect, card: Card, setup: &mut Setup) -> bool {
    let rivals = card.game.rivals();
    let chosen =
        rivals.iter().position(|rival| Some(*rival) == setup.rival.as_deref()).unwrap_or(0);
    let Some(rival) = rivals.get(chosen) else { return false };
    let label = t!("game-rival", rival = t!(&format!("{}-rival-{rival}", card.game.id())));
    let button = Button::new(icons::ROBOT, &label);
    let is_tapped =
        hud.button("game.rival", strip.cut_right(210.0, theme::GAP / 2.0), button).tapped;
    if is_tapped {
        setup.rival = Some(rivals[(chosen + 1) % rivals.len()].to_owned());
    }
    is_tapped
}

/// Returns whether the choice changed.
fn paint_difficulty(hud: &mut Hud, strip: &mut Rect, card: Card, setup: &mut Setup) -> bool {
    let before = setup.difficulty.clone();
    for &difficulty in card.game.difficulties().iter().rev() {
        let (name, label) =
            (format!("game.difficulty.{difficulty}"), t!(&format!("difficulty-{difficulty}")));
        let button = Button::new("", &label).chosen(setup.difficulty() == difficulty);
        if hud.button(&name, strip.cut_right(84.0, theme::GAP / 2.0), button).tapped {
            setup.difficulty = Some(difficulty.to_owned());
        }
    }
    setup.difficulty != before
}
