//! The stack of panels over the menu or the game. Only the top one shows, and play stops under it.

use bevy::prelude::*;

use super::{
    Request, about, benchmark, crash, dialog, game_panel, lobby,
    menu::GameInPlay,
    pause,
    requests::serve,
    results::{self, Results},
    seed, settings, studio, together,
    worlds::sheets::{self, Inbox, Naming},
};
use crate::{
    ar::table::{Choosing, Table},
    base::{clock::Clock, game::Game, session::Session},
    client::{
        Phase,
        card::{Card, Errand},
        display::Loading,
        lifecycle::{Back, SteppedAway},
        play::Remote,
        touch::Touches,
        ui::{Button, Cut, Hud, Keypad, Rect, Style, egui, icons, theme},
    },
    t,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Panels>()
        .add_systems(
            Update,
            (close_on_back, pause_when_away, hold_play).chain().in_set(Phase::Open).after(serve),
        )
        .add_systems(Update, open_on_back.after(Phase::Hud).before(Phase::Shell));
}

#[derive(Clone)]
pub enum Panel {
    Pause,
    Settings,
    Benchmark,
    About,
    /// A game's levels and its games in play.
    Game(Card),
    /// A game's own set-up screen.
    Lobby(Card),
    /// A game's screens for playing over a network.
    Together {
        card: Card,
        errand: Option<Errand>,
    },
    /// The boards for AR, and the way to play on one.
    Ar(Card),
    /// The keypad for the seed of this game's next game.
    Seed(&'static str, Keypad),
    /// What can be done with one world.
    World(&'static dyn Game, GameInPlay),
    WorldName(Naming),
    Import(Inbox),
    Results(Results),
    Crash(crash::Offer),
    Notice(String),
    Confirm {
        question: String,
        action: String,
        request: Request,
    },
}

impl Panel {
    /// It may have something of its own to close first.
    fn takes_back(&self) -> bool {
        matches!(self, Self::Lobby(_) | Self::Together { .. } | Self::Ar(_))
    }
}

#[derive(Resource, Default)]
pub struct Panels(Vec<Panel>);

impl Panels {
    pub fn top(&self) -> Option<&Panel> {
        self.0.last()
    }

    pub fn top_mut(&mut self) -> Option<&mut Panel> {
        self.0.last_mut()
    }

    pub fn has(&self, is_sought: impl Fn(&Panel) -> bool) -> bool {
        self.0.iter().any(is_sought)
    }

    /// A notice that has not been read stays on top.
    pub fn open(&mut self, panel: Panel) {
        // Back, a tap and a lost focus can all ask for it in one frame.
        if matches!(panel, Panel::Pause) && self.has(|open| matches!(open, Panel::Pause)) {
            return;
        }
        let first_notice = self.0.iter().position(|panel| matches!(panel, Panel::Notice(_)));
        self.0.insert(first_notice.unwrap_or(self.0.len()), panel);
    }

    pub fn notify(&mut self, text: String) {
        if !self.has(|panel| matches!(panel, Panel::Notice(shown) if *shown == text)) {
            self.open(Panel::Notice(text));
        }
    }

    pub fn close(&mut self) {
        self.0.pop();
    }

    pub fn close_all(&mut self) {
        self.0.retain(|panel| matches!(panel, Panel::Notice(_)));
    }
}

fn close_on_back(
    mut back: ResMut<Back>,
    mut panels: ResMut<Panels>,
    mut requests: MessageWriter<Request>,
) {
    match panels.top() {
        Some(Panel::Results(results)) if results.is_final && back.take() => {
            requests.write(Request::Leave);
        }
        Some(panel) if panel.takes_back() => {}
        Some(_) if back.take() => panels.close(),
        _ => {}
    }
}

fn open_on_back(mut back: ResMut<Back>, session: Option<Res<Session>>, mut panels: ResMut<Panels>) {
    if !panels.top().is_some_and(Panel::takes_back) && back.take() {
        panels.open(if session.is_some() { Panel::Pause } else { ask_to_exit() });
    }
}

pub(super) fn ask_to_exit() -> Panel {
    Panel::Confirm {
        question: t!("menu-exit-question"),
        action: t!("menu-exit"),
        request: Request::Exit,
    }
}

fn pause_when_away(
    mut stepped_away: MessageReader<SteppedAway>,
    (session, choosing): (Option<Res<Session>>, Option<Res<Choosing>>),
    remote: Option<Res<Remote>>,
    mut panels: ResMut<Panels>,
) {
    let is_playing = session.is_some() && choosing.is_none() && remote.is_none();
    if stepped_away.read().count() > 0 && is_playing && panels.top().is_none() {
        panels.open(Panel::Pause);
    }
}

fn hold_play(
    panels: Res<Panels>,
    loading: Option<Res<Loading>>,
    (table, choosing): (Option<Res<Table>>, Option<Res<Choosing>>),
    mut clock: ResMut<Clock>,
    mut touches: ResMut<Touches>,
) {
    let waits_for_board = choosing.is_some() || table.is_some_and(|table| table.is_waiting());
    let is_held = panels.top().is_some() || loading.is_some() || waits_for_board;
    if is_held && !clock.held {
        touches.cancel_all();
    }
    clock.held = is_held;
}

pub(super) fn paint(world: &mut World) -> Result {
    match world.resource::<Panels>().top().cloned() {
        None => {}
        Some(Panel::Pause) => pause::paint(world)?,
        Some(Panel::Settings) => world.run_system_cached(settings::paint)?,
        Some(Panel::Benchmark) => world.run_system_cached(benchmark::paint_table)?,
        Some(Panel::About) => world.run_system_cached(about::paint)?,
        Some(Panel::Game(card @ Card { worlds: Some(worlds), .. })) => {
            world.run_system_cached_with(game_panel::worlds::paint, (card, worlds))?;
        }
        Some(Panel::World(game, saved)) => {
            world.run_system_cached_with(sheets::paint_world, (game, saved))?;
        }
        Some(Panel::WorldName(_)) => world.run_system_cached(sheets::paint_naming)?,
        Some(Panel::Import(inbox)) => world.run_system_cached_with(sheets::paint_import, inbox)?,
        Some(Panel::Game(card)) => {
            if let Some(bar) = world.run_system_cached_with(game_panel::paint, card)? {
                lobby::paint_bar(world, card, bar)?;
            }
        }
        Some(Panel::Lobby(card)) => lobby::paint(world, card)?,
        Some(Panel::Together { card, errand }) => together::paint(world, card, errand)?,
        Some(Panel::Ar(card)) => studio::paint(world, card)?,
        Some(Panel::Seed(..)) => world.run_system_cached(seed::paint)?,
        Some(Panel::Results(shown)) => world.run_system_cached_with(results::paint, shown)?,
        Some(Panel::Crash(offer)) => world.run_system_cached_with(crash::paint, offer)?,
        Some(Panel::Notice(text)) => world.run_system_cached_with(dialog::paint_notice, text)?,
        Some(Panel::Confirm { question, action, request }) => {
            world.run_system_cached_with(dialog::paint_question, (question, action, request))?;
        }
    }
    Ok(())
}

/// Takes a heading and a button that closes the panel off the top of `room`.
pub(super) fn heading(hud: &mut Hud, room: &mut Rect, title: &str, panels: &mut Panels) {
    let mut strip = room.cut_top(theme::TARGET, theme::GAP / 2.0);
    if hud
        .button("close", strip.cut_right(theme::TARGET, theme::GAP), Button::icon(icons::X_CIRCLE))
        .tapped
    {
        panels.close();
    }
    hud.text(strip.shrink2(egui::vec2(4.0, 0.0)), title, Style::HEADING.left());
}
