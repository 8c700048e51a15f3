//! What the menu offers of each game, read from the disk whenever that may have changed.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::OnceLock,
    time::SystemTime,
};

use bevy::prelude::*;

use crate::{
    base::{
        fault::Fault, game::Game, levels, progress::Progress, rules::Setup, saves::Slot,
        session::Session, source::Source,
    },
    client::{
        Phase,
        card::{Card, Cards, Worlds},
        ui::egui::TextureHandle,
    },
    shell::{
        Records, Request,
        panels::{Panel, Panels},
        requests::serve,
        worlds,
    },
    t,
};

pub(super) fn plugin(app: &mut App) {
    let requested = on_message::<Request>;
    app.init_resource::<Shelves>().add_systems(
        Update,
        (
            clear.run_if(requested).before(serve),
            stock.after(serve).run_if(not(resource_exists::<Session>)),
        )
            .in_set(Phase::Open),
    );
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Shelves(HashMap<&'static str, Shelf>);

pub struct Shelf {
    /// The line on the card.
    pub status: String,
    /// The one played last first. Only that one, unless the game's panel is open.
    pub games: Vec<GameInPlay>,
    /// The player has a seat in a game over a network.
    pub has_seat: bool,
    /// That seat was taken after any other game was played, so Continue leads to it.
    pub is_seat_latest: bool,
    /// Checking levels takes time, so there are none until the game's panel opens.
    pub levels: Option<Levels>,
    /// The first shipped level without a star, in a game that gives stars.
    next_level: Option<Source>,
    /// The choices for new games.
    pub setup: Setup,
}

pub struct Levels {
    pub shipped: Vec<Result<Level, Fault>>,
    pub endless: Vec<Result<Level, Fault>>,
    pub missions: Vec<Result<Level, Fault>>,
    pub own: Vec<Result<Level, Fault>>,
    /// The editor's games in play.
    pub drafts: Vec<GameInPlay>,
}

#[derive(Clone)]
pub struct GameInPlay {
    pub slot: Slot,
    pub title: String,
    pub summary: String,
    pub written: Option<SystemTime>,
    kind: String,
    seed: u64,
}

impl GameInPlay {
    pub fn kind_and_seed(&self) -> String {
        // A world without a name already goes by its kind.
        let key = if self.title == self.kind { "worlds-seed" } else { "worlds-about" };
        t!(key, kind = &self.kind, seed = self.seed.to_string())
    }
}

pub struct Level {
    pub source: Source,
    pub title: String,
    pub summary: String,
    pub stars: Option<u8>,
    pub won_on: BTreeSet<String>,
    /// By difficulty.
    pub best: BTreeMap<String, u32>,
    /// Of one of the player's own in a gallery, once it has been shown.
    pub sketch: OnceLock<TextureHandle>,
}

impl Shelf {
    /// What the card's button does.
    pub fn quickest_start(&self, card: Card) -> Option<Request> {
        let game = card.game;
        match (self.games.first(), card.worlds) {
            (Some(latest), _) => Some(Request::Continue { game, slot: latest.slot.clone() }),
            (None, Some(offer @ Worlds { kinds: [kind, ..], .. })) => {
                let mut shipped = levels::shipped(game.id()).into_iter();
                let level = shipped.find(|level| level.stem() == kind.level)?;
                let setup = Setup { lineup: Some((kind.lineup)()), ..self.setup.clone() };
                let name = worlds::suggest(offer, &[]);
                Some(Request::begin(game, level, &worlds::named(offer, &setup, &name)))
            }
            _ => self.next_level.clone().map(|level| Request::begin(game, level, &self.setup)),
        }
    }

    fn read(records: &mut Records, card: Card, in_full: bool) -> Self {
        let game = card.game;
        let progress = records.progress(game).clone();
        let games = read_games(records, game, if in_full { usize::MAX } else { 1 });
        let shipped = levels::shipped(game.id());
        let stars = |level: &Source| progress.stars.get(level.stem()).copied().unwrap_or(0);
        let starred = [shipped.clone(), levels::missions(game.id())].concat();
        let earned: u32 = starred.iter().map(|level| u32::from(stars(level))).sum();
        let seat = card.together.and_then(|together| (together.kept_seat)(records));
        let has_seat = seat.is_some();
        let played = games.first().and_then(|latest| latest.written);
        let seat = seat.filter(|seat| played.is_none_or(|played| played <= seat.taken));
        Self {
            has_seat,
            is_seat_latest: seat.is_some(),
            status: match games.first() {
                _ if let Some(seat) = seat => seat.summary,
                Some(latest) if card.worlds.is_some() => latest.title.clone(),
                Some(latest) => latest.summary.clone(),
                None if earned > 0 => t!("menu-stars", earned = earned, most = 3 * starred.len()),
                None if progress.finished > 0 => {
                    t!("menu-record", won = progress.won, finished = progress.finished)
                }
                None => t!(&format!("{}-tagline", game.id())),
            },
            games,
            levels: in_full.then(|| Levels::read(records, card, &progress)),
            next_level: shipped.iter().find(|level| stars(level) == 0).or(shipped.first()).cloned(),
            setup: Setup { difficulty: progress.difficulty, ..default() },
        }
    }
}

impl Levels {
    fn read(records: &mut Records, card: Card, progress: &Progress) -> Self {
        let game = card.game;
        let list = |summary: String, source: Source| {
            let id = levels::id(game.id(), &source);
            Level {
                title: levels::title(game.id(), &id),
                summary,
                stars: progress.stars.get(&id).copied(),
                won_on: progress.won_on.get(&id).cloned().unwrap_or_default(),
                best: progress.best.get(&id).cloned().unwrap_or_default(),
                sketch: OnceLock::new(),
                source,
            }
        };
        let check = |source: Source| Ok(list(game.describe_level(&source)?, source));
        // A gallery shows no summaries, and checking all its maps would make it slow to open.
        let ship = |source: Source| match card.map_gallery {
            Some(_) => Ok(list(String::new(), source)),
            None => check(source),
        };
        let own = levels::own(&records.import_dir, game.id());
        Self {
            shipped: levels::shipped(game.id()).into_iter().map(ship).collect(),
            endless: levels::endless(game.id()).into_iter().map(check).collect(),
            missions: levels::missions(game.id()).into_iter().map(ship).collect(),
            own: own.into_iter().map(|source| check(source?)).collect(),
            drafts: game
                .editor()
                .map_or_else(Vec::new, |editor| read_games(records, editor, usize::MAX)),
        }
    }
}

fn read_games(records: &mut Records, game: &dyn Game, most: usize) -> Vec<GameInPlay> {
    let slots = records.games_in_play(game).into_iter();
    let read = |slot: Slot| {
        let state = records.load_game(game, &slot)?;
        let title = match game.is_editor() {
            true => t!("game-draft"),
            false => state.title(game),
        };
        let (kind, seed) = (state.kind(game), state.origin.setup.seed);
        Some(GameInPlay {
            written: slot.written(),
            slot,
            title,
            kind,
            seed,
            summary: state.summary,
        })
    };
    slots.filter_map(read).take(most).collect()
}

fn clear(mut shelves: ResMut<Shelves>) {
    shelves.clear();
}

fn stock(
    cards: Res<Cards>,
    panels: Res<Panels>,
    mut records: ResMut<Records>,
    mut shelves: ResMut<Shelves>,
) {
    for card in cards.listed() {
        let game = card.game;
        let in_full = matches!(panels.top(), Some(Panel::Game(open) | Panel::Ar(open)) if open.game.id() == game.id());
        match shelves.get_mut(game.id()) {
            // Forgetting them makes the panel see files that were put there since it last opened.
            Some(shelf) if panels.top().is_none() => shelf.levels = None,
            Some(shelf) if shelf.levels.is_some() || !in_full => {}
            _ => drop(shelves.insert(game.id(), Shelf::read(&mut records, card, in_full))),
        }
    }
}
