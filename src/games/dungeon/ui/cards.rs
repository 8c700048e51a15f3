//! Cards that hold the game until they are read: a treasure, the hand-over, the objective, a figure.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{sheet, wording};
use crate::{
    base::{game::Pilot, owned::Own},
    client::{
        lifecycle::Back,
        play::Busy,
        ui::{Button, Color32, Cut, Hud, Rect, Style, egui, icons, theme, vec2},
    },
    games::dungeon::{
        sim::{Figure, FigureId, Known, Outcome, Table, Treasure},
        view::Playback,
    },
    t,
};

const WIDTH: f32 = 400.0;
const PICTURE: f32 = 104.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Card {
    Treasure { hero: FigureId, treasure: Known<Treasure> },
    HandOver,
    Quest,
    Sheet(FigureId),
}

#[derive(Resource, Default)]
pub(super) struct Cards {
    open: Option<Card>,
    /// These come up once the picture has caught up with the rules.
    waiting: VecDeque<Card>,
    /// The last turn for which the phone was passed.
    handed_over: u32,
}

impl Cards {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Whether the open card is one that the player asked for.
    pub fn is_reading(&self) -> bool {
        matches!(self.open, Some(Card::Quest | Card::Sheet(_)))
    }

    pub fn show(&mut self, card: Card) {
        self.open = Some(card);
    }

    pub fn close(&mut self) {
        self.open = None;
    }
}

pub(super) fn open(mut commands: Commands) {
    commands.own(Cards::default());
}

pub(super) fn none_is_open(cards: Option<Res<Cards>>) -> bool {
    cards.is_some_and(|cards| !cards.is_open())
}

pub(super) fn close_on_back(mut back: ResMut<Back>, mut cards: ResMut<Cards>) {
    // Only the next player may put the hand-over away, so there Back pauses.
    cards.open.take_if(|card| *card != Card::HandOver && back.take());
}

pub(super) fn deal(playback: Res<Playback>, pilot: Option<Res<Pilot>>, mut cards: ResMut<Cards>) {
    let table = &playback.table;
    if pilot.is_some() {
        return;
    }
    if table.is_over() {
        return *cards = Cards::default();
    }
    if let Some(&Outcome::TreasureGained { hero, treasure }) = playback.cue()
        && playback.own_hero.is_none_or(|own| own == hero)
    {
        cards.waiting.push_back(Card::Treasure { hero, treasure });
    }
    let is_passed_round = table.is_shared && playback.own_hero.is_none();
    if playback.awaits_action() && is_passed_round && cards.handed_over != table.turn.number {
        cards.handed_over = table.turn.number;
        cards.waiting.push_back(Card::HandOver);
    }
    if playback.is_idle() && !cards.is_open() {
        cards.open = cards.waiting.pop_front();
    }
}

pub(super) fn paint(
    mut hud: Hud,
    playback: Res<Playback>,
    mut cards: ResMut<Cards>,
    mut busy: ResMut<Busy>,
) {
    let (Some(card), table) = (cards.open, &playback.table) else { return };
    busy.0 = true;
    let is_read = match card {
        Card::Treasure { hero, treasure } => {
            let name = table.figure(hero).map_or("", Figure::name);
            let notice = Notice {
                name: "dungeon.treasure",
                picture: Picture::Icon(wording::icon(&treasure.icon)),
                note: t!("dungeon-finds", name = name),
                heading: treasure.title(),
                words: treasure.details(),
                answer: t!("dungeon-take"),
            };
            notice.paint(&mut hud)
        }
        Card::HandOver => table.active().is_none_or(|hero| {
            hand_over(table, hero, if hud.is_touch() { "touch" } else { "desktop" }).paint(&mut hud)
        }),
        Card::Quest => quest(table).paint(&mut hud),
        Card::Sheet(figure) => {
            table.figure(figure).is_none_or(|figure| sheet::paint(&mut hud, table, figure))
        }
    };
    if is_read {
        cards.close();
    }
}

fn hand_over(table: &Table, hero: &Figure, device: &str) -> Notice {
    let (icon, objective) = wording::objective(table);
    Notice {
        name: "dungeon.hand-over",
        picture: Picture::Model(hero.model()),
        note: format!("{icon} {objective}"),
        heading: t!("dungeon-turn-of", name = hero.name()),
        words: t!("dungeon-hand-over", device = device),
        answer: t!("dungeon-ready"),
    }
}

fn quest(table: &Table) -> Notice {
    let (icon, heading) = wording::objective(table);
    Notice {
        name: "dungeon.quest",
        picture: Picture::Icon(icon),
        note: t!("dungeon-torch-lasts", turns = table.turns_left()),
        heading,
        words: wording::briefing(table),
        answer: t!("dungeon-close"),
    }
}

enum Picture {
    Icon(&'static str),
    Model(String),
}

struct Notice {
    name: &'static str,
    picture: Picture,
    /// Stands above the heading.
    note: String,
    heading: String,
    words: String,
    answer: String,
}

impl Notice {
    /// Returns whether it was answered.
    fn paint(&self, hud: &mut Hud) -> bool {
        let style = Style::BODY.left();
        let words = hud.measure(&self.words, style, WIDTH - PICTURE - 36.0).y;
        let size = vec2(WIDTH, (words + 54.0).max(PICTURE) + 86.0);
        let (mut room, has_arrived) = frame(hud, self.name, size);
        let answer = room.cut_bottom(52.0, 10.0);
        let middle = room.cut_left(PICTURE, 12.0).center();
        let rim = egui::Stroke::new(3.0, theme::lighten(theme::AMBER, 0.4 * hud.pulse()));
        hud.painter().circle(middle, PICTURE / 2.0 - 2.0, theme::INK, rim);
        match &self.picture {
            Picture::Icon(icon) => {
                hud.text_at(middle, icon, Style::HEADING.size(56.0).color(theme::AMBER));
            }
            Picture::Model(model) => {
                let place = Rect::from_center_size(middle, egui::Vec2::splat(0.85 * PICTURE));
                hud.portrait(place, model, Color32::WHITE);
            }
        }
        hud.text(room.cut_top(20.0, 0.0), &self.note, Style::NOTE.left());
        hud.text(room.cut_top(30.0, 2.0), &self.heading, Style::HEADING.color(theme::AMBER).left());
        hud.text(room, &self.words, style);
        let button =
            Button::new(icons::CHECK_FAT, &self.answer).color(theme::GREEN).key(KeyCode::Space);
        let is_tapped = hud.button("dungeon.close", answer, button).tapped;
        has_arrived && (is_tapped || hud.key(KeyCode::Enter))
    }
}

/// The room inside a card, and whether it has arrived: until then, a tap was meant for the board.
pub(super) fn frame(hud: &mut Hud, name: &str, size: egui::Vec2) -> (Rect, bool) {
    (hud.dialog(name, size), hud.appear(name) > 0.98)
}
