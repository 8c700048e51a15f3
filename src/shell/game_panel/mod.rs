//! A game's panel in the menu: the choices for a new game, its levels, and its games in play.

mod gallery;
mod lists;
mod maps;
mod showcase;
pub(super) mod worlds;

use std::collections::HashMap;

use bevy::prelude::*;

pub(super) use self::lists::{ROW_HEIGHT, ROW_PITCH, age, row};
use super::{
    Records, Request,
    menu::{Pictures, Shelf, Shelves},
    panels::{Panel, Panels, heading},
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

/// The most that a game's own buttons take of the top strip.
const LOBBY_BAR: f32 = 420.0;
const TOGETHER_BUTTON: f32 = 150.0;
const AR_BUTTON: f32 = 144.0;
/// With less room than this, the title gives way to the buttons.
const LEAST_TITLE: f32 = 120.0;

/// The pages of a game with a campaign or a gallery of maps.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tab {
    Campaign,
    Endless,
    Own,
    Maps,
    Missions,
    OwnMaps,
    InPlay,
}

impl Tab {
    /// None for a game whose levels and saves share one page.
    fn all_of(card: Card) -> &'static [Self] {
        match (card.chapter_length, card.map_gallery) {
            (Some(_), _) => &[Self::Campaign, Self::Endless, Self::Own, Self::InPlay],
            (_, Some(_)) => &[Self::Maps, Self::Missions, Self::OwnMaps, Self::InPlay],
            _ => &[],
        }
    }

    fn name_and_icon(self) -> (&'static str, &'static str) {
        match self {
            Self::Campaign => ("campaign", icons::MAP_TRIFOLD),
            Self::Endless => ("endless", icons::INFINITY),
            Self::Own => ("own", icons::PENCIL_SIMPLE),
            Self::Maps => ("maps", icons::MAP_TRIFOLD),
            Self::Missions => ("missions", icons::TARGET),
            Self::OwnMaps => ("own-maps", icons::IMAGE),
            Self::InPlay => ("in-play", icons::FLOPPY_DISK),
        }
    }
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

impl Page<'_> {
    fn picture(&self, stem: &str) -> String {
        format!("{}/pictures/{stem}.jpg", self.card.game.id())
    }
}

/// Returns the place for the buttons of the game's lobby, on a page where its choices count.
pub(super) fn paint(
    In(card): In<Card>,
    mut hud: Hud,
    (mut shelves, mut pictures): (ResMut<Shelves>, ResMut<Pictures>),
    (mut records, mut panels): (ResMut<Records>, ResMut<Panels>),
    (mut requests, mut toasts): (MessageWriter<Request>, MessageWriter<Toast>),
    seeds: Res<TypedSeeds>,
    mut open_tabs: Local<HashMap<&'static str, Tab>>,
) -> Option<Rect> {
    let game = card.game.id();
    let mut room = hud.dialog("game", vec2(780.0, 480.0));
    let mut strip = room.with_max_y(room.top() + theme::TARGET);
    strip.cut_right(theme::TARGET, 2.0 * theme::GAP);
    heading(&mut hud, &mut room, "", &mut panels);
    let shelf = shelves.get_mut(game)?;
    if paint_difficulty(&mut hud, &mut strip, card, &mut shelf.setup) {
        let difficulty = shelf.setup.difficulty.clone();
        records.change_progress(card.game, |progress| progress.difficulty = difficulty);
    }
    strip.cut_right(theme::GAP, 0.0);
    if let Some(keypad) = seed::paint_button(&mut hud, strip.cut_right(88.0, 0.0), game, &seeds) {
        panels.open(keypad);
    }
    let tab = Tab::all_of(card).first().map(|&first| {
        let open = open_tabs.entry(game).or_insert(first);
        room.cut_top(4.0, 0.0);
        paint_tabs(&mut hud, room.cut_left(122.0, 10.0), card, open);
        *open
    });
    let has_bar = card.lobby.is_some() && !matches!(tab, Some(Tab::Missions | Tab::InPlay));
    let bar = has_bar.then(|| cut_beside_title(&mut strip, LOBBY_BAR));
    if card.has_ar {
        let label = t!("studio-entry");
        let button = Button::new(icons::CAMERA, &label).color(theme::PURPLE);
        if hud.button("game.ar", cut_beside_title(&mut strip, AR_BUTTON), button).tapped {
            panels.open(Panel::Ar(card));
        }
    }
    if card.together.is_some() {
        let (label, place) = (t!("coop-entry"), cut_beside_title(&mut strip, TOGETHER_BUTTON));
        let button = Button::new(icons::USERS_THREE, &label).color(theme::GREEN).key(KeyCode::KeyT);
        if hud.button("game.together", place, button).tapped {
            panels.open(Panel::Together { card, errand: None });
        }
        if shelf.has_seat {
            let mark = place.right_top() + vec2(-5.0, 5.0);
            hud.painter().circle(mark, 7.0, theme::AMBER, (2.0, theme::PANEL));
        }
    }
    if strip.width() > 0.0 {
        hud.text(
            strip.shrink2(vec2(4.0, 8.0)),
            &t!(&format!("{game}-title")),
            Style::HEADING.left(),
        );
    }
    let own_folder = levels::own_folder(&records.import_dir, game).display().to_string();
    let (hud, page) = (&mut hud, &Page { card, shelf, own_folder });
    let wish = match tab {
        None => showcase::paint(hud, room, page, &mut pictures),
        Some(Tab::Campaign) => {
            gallery::paint_campaign(hud, room, page, card.chapter_length?, &mut pictures)
        }
        Some(Tab::Endless) => gallery::paint_endless(hud, room, page, &mut pictures),
        Some(Tab::Own) => lists::paint_own_levels(hud, room, page, 0),
        Some(Tab::Maps) => maps::paint_maps(hud, room, page, &mut pictures),
        Some(Tab::Missions) => maps::paint_missions(hud, room, page, &mut pictures),
        Some(Tab::OwnMaps) => maps::paint_own(hud, room, page),
        Some(Tab::InPlay) => lists::paint_games(hud, room, page),
    };
    match wish {
        Some(Wish::Do(request)) => drop(requests.write(request)),
        Some(Wish::Open(panel)) => panels.open(panel),
        Some(Wish::Refused(reason)) => drop(toasts.write(Toast::refusal(reason))),
        None => {}
    }
    bar
}

fn cut_beside_title(strip: &mut Rect, width: f32) -> Rect {
    strip.cut_right(2.0 * theme::GAP, 0.0);
    let is_cramped = strip.width() < width + LEAST_TITLE;
    strip.cut_right(if is_cramped { strip.width() } else { width }, 0.0)
}

fn paint_tabs(hud: &mut Hud, rail: Rect, card: Card, chosen: &mut Tab) {
    let tabs = Tab::all_of(card);
    let rail = rail.with_max_y(rail.bottom().min(rail.top() + 300.0));
    for (&tab, rect) in tabs.iter().zip(rail.rows(tabs.len())) {
        let (name, icon) = tab.name_and_icon();
        let label = t!(&format!("game-tab-{name}"));
        let button = Button::new(icon, &label).chosen(*chosen == tab);
        if hud.button(&format!("game.tab.{name}"), rect, button).tapped {
            *chosen = tab;
        }
    }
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
