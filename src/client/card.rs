//! What a game tells the shell about itself.

use std::time::SystemTime;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, ColorImage, Rect};

use super::{Records, display::Layout};
use crate::base::{
    fault::Fault,
    game::{Game, Pilot, State},
    source::Source,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cards>();
}

/// A game's entry in the main menu. Its words are the text keys `GAME-title` and `GAME-tagline`,
/// and its picture is `assets/GAME/card.jpg`. Each shipped level has the picture
/// `assets/GAME/pictures/LEVEL.jpg` and, unless it is in a gallery or a kind of world, the text
/// `GAME-level-LEVEL-note`.
#[derive(Clone, Copy)]
pub struct Card {
    pub game: &'static dyn Game,
    pub color: Color32,
    /// The text keys of the prompts that teach the game, in order. Each may select on `$device`,
    /// which is `touch` or `desktop`.
    pub lessons: &'static [&'static str],
    /// Keeps the prompts to one line in this strip, where the usual banner would hide too much.
    pub prompt_room: Option<fn(&Layout) -> Rect>,
    /// The pause menu offers Save and Load.
    pub has_manual_saves: bool,
    pub rescue: Option<Rescue>,
    /// In a game with `Rules::NAMING`: its panel lists worlds, and the pause menu offers a new one
    /// beside this one, instead of a restart in its place.
    pub worlds: Option<Worlds>,
    /// Makes the shipped levels a campaign, in chapters of this many that open one level at a
    /// time. Each chapter has the text `GAME-chapter-N`.
    pub chapter_length: Option<usize>,
    /// Makes the levels a gallery of maps and missions, all open. Each shipped one may have
    /// the text `GAME-badge-LEVEL`. This function
    /// sketches one of the player's own, and the text `GAME-own-maps` says how to put them in `$folder`.
    pub map_gallery: Option<fn(&Source) -> Option<ColorImage>>,
    pub lobby: Option<Lobby>,
    pub together: Option<Together>,
    /// Its panel leads to the boards for AR.
    pub has_ar: bool,
    pub busiest: Option<Busiest>,
}

/// The scene that costs most of all that a player meets in the shipped content, for the benchmark.
/// It is the same every time, and has no verdict for as long as it is measured.
#[derive(Clone, Copy)]
pub struct Busiest {
    /// Runs on another thread, behind the loading screen.
    pub prepare: fn() -> Result<State, Fault>,
    /// Called once the game is open. Returns who plays it.
    pub direct: fn(&mut World) -> Pilot,
}

/// A way out of trouble, which the pause menu offers beside Resume.
#[derive(Clone, Copy)]
pub struct Rescue {
    pub plight: fn(&World) -> Plight,
    pub call: fn(&mut World),
}

/// How things stand with the player.
pub struct Plight {
    /// Takes the place of the menu's title, and tints the menu red.
    pub bad_news: Option<String>,
    /// The words on the button, with the price.
    pub offer: String,
    pub can_be_rescued: bool,
}

/// How a game's new worlds are offered and named.
#[derive(Clone, Copy)]
pub struct Worlds {
    /// Listed above the levels. The card's Play begins the first.
    pub kinds: &'static [WorldKind],
    /// Another one each time.
    pub suggest_name: fn() -> String,
    /// The choices of a `Setup::lineup`, or the default ones, for a world of this name.
    pub name_lineup: fn(Option<&str>, &str) -> String,
}

/// A way to play a shipped level, with the texts `GAME-kind-ID` and `GAME-kind-ID-note`, and the
/// picture `assets/GAME/pictures/ID.jpg` in place of the level's.
pub struct WorldKind {
    pub id: &'static str,
    pub icon: &'static str,
    /// Its file's name, without the ending.
    pub level: &'static str,
    pub lineup: fn() -> String,
}

/// A game's own choices for a new game, made in its panel of the main menu.
#[derive(Clone, Copy)]
pub struct Lobby {
    /// The choices as they stand, for `Setup::lineup`. Asked in every frame of the menu, before
    /// either part is painted.
    pub lineup: fn(&mut World) -> String,
    /// Paints one row of buttons above the levels. Returns whether to open the sheet.
    pub paint_bar: fn(&mut World, Rect) -> Result<bool>,
    /// Paints the set-up screen, on which the game's models can be shown as portraits. The shell
    /// frames it, and closes it on a `Back` that this leaves untaken.
    pub paint_sheet: fn(&mut World, Sheet) -> Result,
}

/// A game's way into play over a network, behind a button in its panel.
#[derive(Clone, Copy)]
pub struct Together {
    /// Paints its screens, which take `Back` themselves. Returns whether they stay open.
    pub paint: fn(&mut World, Visit) -> Result<bool>,
    /// The seat taken last, of those that the player can return to.
    pub kept_seat: fn(&mut Records) -> Option<KeptSeat>,
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub room: Rect,
    /// For one frame, if the player came for a certain room.
    pub errand: Option<Errand>,
}

#[derive(Clone, Copy)]
pub enum Errand {
    /// To the kept seat.
    Continue,
    /// To the room whose game has just ended.
    PlayAgain,
}

pub struct KeptSeat {
    /// The line on the card.
    pub summary: String,
    pub taken: SystemTime,
}

/// The places of a set-up screen.
#[derive(Clone, Copy)]
pub struct Sheet {
    /// Beside the button that closes it, for a heading or tabs.
    pub strip: Rect,
    pub room: Rect,
}

#[derive(Resource, Default)]
pub struct Cards(Vec<Card>);

impl Cards {
    /// Those of the main menu, which leaves out the editors.
    pub fn listed(&self) -> Vec<Card> {
        self.0.iter().copied().filter(|card| !card.game.is_editor()).collect()
    }

    pub fn of(&self, game: &dyn Game) -> Option<Card> {
        self.0.iter().copied().find(|card| card.game.id() == game.id())
    }
}

impl Card {
    pub fn new(game: &'static dyn Game, color: Color32, lessons: &'static [&'static str]) -> Self {
        Self {
            game,
            color,
            lessons,
            prompt_room: None,
            has_manual_saves: false,
            rescue: None,
            worlds: None,
            chapter_length: None,
            map_gallery: None,
            lobby: None,
            together: None,
            has_ar: false,
            busiest: None,
        }
    }

    pub fn register(self, app: &mut App) {
        app.world_mut().resource_mut::<Cards>().0.push(self);
    }
}
