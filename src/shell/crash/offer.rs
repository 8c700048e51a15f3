//! The dialog of the first start after a crash.

use std::{
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::report::Scene;
use crate::{
    base::{game::Game, saves::Slot, session::Session},
    client::{
        Phase, Records, Request,
        card::Cards,
        ui::{Button, Cut, Hud, icons, theme},
    },
    shell::{
        panels::{Panel, Panels},
        requests::serve,
    },
    t,
};

const FILE: &str = "last-crash";

pub(super) fn plugin(app: &mut App) {
    if let Some(crash) = LastCrash::take(app.world().resource::<Records>().folder.root()) {
        let is_due = resource_exists::<LastCrash>.and_then(not(resource_exists::<Session>));
        app.insert_resource(crash)
            .add_systems(Update, show.run_if(is_due).in_set(Phase::Open).after(serve));
    }
}

/// What one run tells the next. It is no save: one that cannot be read is dropped.
#[derive(Resource, Serialize, Deserialize)]
pub(super) struct LastCrash {
    report: Option<PathBuf>,
    game: Option<String>,
    save: Option<PathBuf>,
    has_played: bool,
    has_set_aside: bool,
}

impl LastCrash {
    pub(super) fn new(report: Option<PathBuf>, scene: Option<&Scene>, has_set_aside: bool) -> Self {
        let slot = scene.and_then(|scene| scene.slot.as_ref());
        Self {
            report: report.filter(|path| path.to_str().is_some()),
            game: scene.map(|scene| scene.game.to_owned()),
            save: slot.and_then(|slot| slot.path().file_name()).map(PathBuf::from),
            has_played: scene.is_some_and(|scene| scene.has_played),
            has_set_aside,
        }
    }

    pub(super) fn leave(&self, data_dir: &Path) {
        if let Ok(text) = ron::to_string(self) {
            fs::write(data_dir.join(FILE), text).ok();
        }
    }

    /// One that cannot be removed would come back at every start, and so is passed over.
    pub(super) fn take(data_dir: &Path) -> Option<Self> {
        let text = fs::read(data_dir.join(FILE)).ok()?;
        fs::remove_file(data_dir.join(FILE)).ok()?;
        ron::de::from_bytes(&text).ok()
    }

    fn saved_game(&self, cards: &Cards, records: &Records) -> Option<(&'static dyn Game, Slot)> {
        let games = cards.listed().into_iter().map(|card| card.game);
        let game = (games.flat_map(|game| [Some(game), game.editor()]).flatten())
            .find(|game| Some(game.id()) == self.game.as_deref())?;
        let save = self.save.as_ref()?;
        let mut slots = records.games_in_play(game).into_iter();
        Some((game, slots.find(|slot| slot.path().ends_with(save))?))
    }
}

#[derive(Clone)]
pub struct Offer {
    text: String,
    game: &'static dyn Game,
    slot: Slot,
}

fn show(
    crash: Res<LastCrash>,
    (cards, records): (Res<Cards>, Res<Records>),
    mut panels: ResMut<Panels>,
    mut commands: Commands,
) {
    commands.remove_resource::<LastCrash>();
    let with_report = |news: String| match &crash.report {
        Some(path) => {
            format!("{news}\n\n{}", t!("crash-report", file = path.display().to_string()))
        }
        None => news,
    };
    let title = |game: &dyn Game| t!(&format!("{}-title", game.folder()));
    match crash.saved_game(&cards, &records) {
        _ if crash.has_set_aside => panels.notify(with_report(t!("crash-set-aside"))),
        Some((game, slot)) if crash.has_played => {
            let text = with_report(t!("crash-in-game", game = title(game)));
            panels.open(Panel::Crash(Offer { text, game, slot }));
        }
        // To offer a game that stopped before it ran would lead in a circle.
        Some((game, _)) => panels.notify(with_report(t!("crash-on-opening", game = title(game)))),
        None => panels.notify(with_report(t!("crash-elsewhere"))),
    }
}

pub(in crate::shell) fn paint(
    In(Offer { text, game, slot }): In<Offer>,
    mut hud: Hud,
    mut panels: ResMut<Panels>,
    mut requests: MessageWriter<Request>,
) {
    let places = hud.message("crash", &text).columns(2);
    let (to_menu, go_on) = (t!("pause-leave"), t!("menu-continue"));
    let menu = hud.button("crash.menu", places[0], Button::new(icons::HOUSE, &to_menu));
    let button = Button::new(icons::PLAY, &go_on).color(theme::GREEN).key(KeyCode::Enter);
    let is_taken = hud.button("crash.continue", places[1], button).tapped;
    if menu.tapped || is_taken {
        panels.close();
    }
    if is_taken {
        requests.write(Request::Continue { game, slot });
    }
}
