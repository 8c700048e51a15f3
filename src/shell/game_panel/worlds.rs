//! The panel of a game with named worlds: a new one on the left, and those there are on the right.

use bevy::prelude::*;

use super::{
    Page, Wish,
    gallery::ROUNDING,
    lists::{self, ROW_HEIGHT, ROW_PITCH},
};
use crate::{
    base::{levels, rules::Setup, worlds},
    client::{
        Records, Request,
        card::{Card, Worlds},
        ui::{Align2, Button, Cut, Hud, Rect, Style, egui::CornerRadius, icons, theme, vec2},
    },
    shell::{
        menu::{GameInPlay, Level, Pictures, Shelves},
        panels::{Panel, Panels, heading},
        seed::{self, TypedSeeds},
        worlds::{
            NextNames, named,
            sheets::{Inbox, Naming},
            suggest,
        },
    },
    t,
};

/// The share of the width that a new world's column takes.
const NEW_SHARE: f32 = 0.44;
const BANNER_HEIGHT: f32 = 58.0;
const WORLD_HEIGHT: f32 = 72.0;

pub(in crate::shell) fn paint(
    In((card, worlds)): In<(Card, Worlds)>,
    mut hud: Hud,
    (shelves, records, seeds): (Res<Shelves>, Res<Records>, Res<TypedSeeds>),
    (mut panels, mut names): (ResMut<Panels>, ResMut<NextNames>),
    mut pictures: ResMut<Pictures>,
    mut requests: MessageWriter<Request>,
) {
    let game = card.game.id();
    let mut room = hud.dialog("game", vec2(780.0, 480.0));
    let mut strip = room.with_max_y(room.top() + theme::TARGET);
    strip.cut_right(theme::TARGET, 2.0 * theme::GAP);
    heading(&mut hud, &mut room, &t!(&format!("{game}-title")), &mut panels);
    let Some(shelf) = shelves.get(game).filter(|shelf| shelf.levels.is_some()) else { return };
    let label = t!("worlds-import");
    let import = Button::new(icons::DOWNLOAD_SIMPLE, &label);
    if hud.button("game.import", strip.cut_right(120.0, 0.0), import).tapped {
        panels.open(Inbox::panel(worlds::folder(&records.import_dir, game)));
    }
    let mut left = room.cut_left(NEW_SHARE * room.width(), 1.5 * theme::GAP);
    lists::paint_heading(&hud, &mut left, "worlds-new");
    lists::paint_heading(&hud, &mut room, "game-worlds");

    let taken: Vec<String> = shelf.games.iter().map(|saved| saved.title.clone()).collect();
    let name = names.entry(game).or_insert_with(|| suggest(worlds, &taken));
    let mut choices = left.cut_top(theme::TARGET, theme::GAP);
    let place = choices.cut_right(0.33 * choices.width(), theme::GAP);
    if let Some(keypad) = seed::paint_button(&mut hud, place, game, &seeds) {
        panels.open(keypad);
    }
    if hud.button("game.name", choices, Button::new(icons::PENCIL_SIMPLE, name)).tapped {
        panels.open(Naming::panel(card.game, None, name));
    }
    let own_folder = levels::own_folder(&records.import_dir, game).display().to_string();
    let page = Page { card, shelf, own_folder };
    let name = worlds::unique(name, &taken);
    let of_kinds = paint_kinds(&mut hud, left, &page, worlds, &name, &mut pictures);
    match paint_worlds(&mut hud, room, &page).or(of_kinds) {
        Some(Wish::Do(request)) => drop(requests.write(request)),
        Some(Wish::Open(panel)) => panels.open(panel),
        Some(Wish::Refused(_)) | None => {}
    }
}

/// The game's own kinds of world, and then every level that none of them stands for.
fn paint_kinds(
    hud: &mut Hud,
    room: Rect,
    page: &Page,
    worlds: Worlds,
    name: &str,
    pictures: &mut Pictures,
) -> Option<Wish> {
    let (game, levels) = (page.card.game, page.shelf.levels.as_ref()?);
    let shipped =
        |stem: &str| levels.shipped.iter().flatten().find(|level| level.source.stem() == stem);
    let is_apart =
        |level: &&Level| worlds.kinds.iter().all(|kind| kind.level != level.source.stem());
    let others: Vec<&Level> = levels.shipped.iter().flatten().filter(is_apart).collect();
    let begin = |level: &Level, lineup: Option<String>| {
        let setup = named(worlds, &Setup { lineup, ..page.shelf.setup.clone() }, name);
        Wish::Do(Request::begin(game, level.source.clone(), &setup))
    };
    let height = (BANNER_HEIGHT + theme::GAP) * (worlds.kinds.len() + others.len()) as f32
        + ROW_PITCH * levels.own.len() as f32
        + ROW_HEIGHT;
    let mut wishes = Vec::new();
    hud.list("game.levels", room, height, |hud, mut content| {
        for kind in worlds.kinds {
            let Some(level) = shipped(kind.level) else { continue };
            let key = format!("{}-kind-{}", game.id(), kind.id);
            let (title, note) = (format!("{} {}", kind.icon, t!(&key)), t!(&format!("{key}-note")));
            let banner = Banner { picture: &page.picture(kind.id), title: &title, note: &note };
            if banner.paint(hud, &format!("game.kind.{}", kind.id), &mut content, pictures) {
                wishes.push(begin(level, Some((kind.lineup)())));
            }
        }
        for (index, level) in others.iter().enumerate() {
            let picture = &page.picture(level.source.stem());
            let banner = Banner { picture, title: &level.title, note: &level.summary };
            if banner.paint(hud, &format!("game.level.{}", index + 1), &mut content, pictures) {
                wishes.push(begin(level, None));
            }
        }
        for (index, level) in (others.len()..).zip(&levels.own) {
            let (name, rect) =
                (format!("game.level.{}", index + 1), content.cut_top(ROW_HEIGHT, theme::GAP));
            wishes.extend(match level {
                Ok(level) => {
                    lists::row(hud, &name, rect, theme::SLATE, &level.title, &level.summary)
                        .then(|| begin(level, None))
                }
                Err(fault) => lists::paint_fault(hud, &name, rect, page, fault),
            });
        }
        wishes.extend(lists::paint_folder_button(hud, content, page));
    });
    wishes.pop()
}

/// A button that is a picture with words on it.
struct Banner<'a> {
    picture: &'a str,
    title: &'a str,
    note: &'a str,
}

impl Banner<'_> {
    /// Takes its place off the top of `content`. Returns whether it was tapped.
    fn paint(self, hud: &mut Hud, name: &str, content: &mut Rect, pictures: &mut Pictures) -> bool {
        let rect = content.cut_top(BANNER_HEIGHT, theme::GAP);
        let (mut rect, is_tapped) = hud.press_tile(name, rect);
        pictures.paint(hud, self.picture, rect, ROUNDING.into());
        let foot = rect.cut_bottom(22.0, 2.0);
        let corners = CornerRadius { nw: 0, ne: 0, sw: ROUNDING, se: ROUNDING };
        hud.painter().rect_filled(foot, corners, theme::INK.gamma_multiply(0.7));
        let (inset, title) = (vec2(10.0, 0.0), Style::LABEL.size(18.0).outlined());
        hud.text(foot.shrink2(inset), self.note, Style::NOTE.color(theme::PAPER).left());
        hud.text(rect.shrink2(inset), self.title, title.align(Align2::LEFT_BOTTOM));
        is_tapped
    }
}

fn paint_worlds(hud: &mut Hud, room: Rect, page: &Page) -> Option<Wish> {
    let rows = (&*t!("worlds-none"), WORLD_HEIGHT);
    lists::paint_saves(hud, room, page, rows, |hud, name, rect, saved| {
        paint_world(hud, name, rect, page.card, saved)
    })
}

fn paint_world(
    hud: &mut Hud,
    name: &str,
    mut rect: Rect,
    card: Card,
    saved: &GameInPlay,
) -> Option<Wish> {
    let (game, slot) = (card.game, &saved.slot);
    let mut side = |part: &str, icon| {
        let place = rect.cut_right(theme::TARGET, theme::GAP / 2.0);
        hud.button(&format!("{name}.{part}"), place, Button::icon(icon)).tapped
    };
    let deletion = side("delete", icons::TRASH).then(|| {
        lists::ask_to_delete(&saved.title, &saved.summary, Request::Discard(slot.clone()))
    });
    let more = side("more", icons::DOTS_THREE_OUTLINE)
        .then(|| Wish::Open(Panel::World(game, saved.clone())));
    let detail = format!("{}\n{}", saved.kind_and_seed(), saved.summary);
    lists::row(hud, name, rect, theme::shade(card.color, 0.4), &saved.title, &detail)
        .then(|| Wish::Do(Request::Continue { game, slot: slot.clone() }))
        .or(deletion)
        .or(more)
}
