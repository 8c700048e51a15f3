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
        ui::{Button, Cut, Hud, Style, icons, theme, vec2},
    },
    shell::{
        panels::{Panel, Panels},
        requests::serve,
    },
    t,
};

const FILE: &str = "last-crash";
const WIDTH: f32 = 460.0;
const MARGIN: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    if let Some(crash) = LastCrash::read(app.world().resource::<Records>().folder.root()) {
        let is_due = resource_exists::<LastCrash>.and_then(not(resource_exists::<Session>));
        app.insert_resource(crash)
            .add_systems(Update, show.run_if(is_due).in_set(Phase::Open).after(serve));
    }
}

/// What one run tells the next. It is no save: one that cannot be read is ignored.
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

    fn read(data_dir: &Path) -> Option<Self> {
        ron::de::from_bytes(&fs::read(data_dir.join(FILE)).ok()?).ok()
    }

    /// Returns whether it is gone.
    pub(super) fn remove(data_dir: &Path) -> bool {
        fs::remove_file(data_dir.join(FILE)).is_ok()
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
    news: String,
    /// Where the report is; empty if the disk would not take one.
    note: String,
    way_on: Option<Request>,
}

fn show(
    crash: Res<LastCrash>,
    (cards, records): (Res<Cards>, Res<Records>),
    mut panels: ResMut<Panels>,
    mut commands: Commands,
) {
    commands.remove_resource::<LastCrash>();
    // One that cannot be removed would come back at every start, and so is passed over.
    if !LastCrash::remove(records.folder.root()) {
        return;
    }
    let title = |game: &dyn Game| t!(&format!("{}-title", game.folder()));
    let (news, way_on) = match crash.saved_game(&cards, &records) {
        _ if crash.has_set_aside => (t!("crash-set-aside"), None),
        Some((game, slot)) if crash.has_played => {
            (t!("crash-in-game", game = title(game)), Some(Request::Continue { game, slot }))
        }
        // To offer a game that stopped before it ran would lead in a circle.
        Some((game, _)) => (t!("crash-on-opening", game = title(game)), None),
        None => (t!("crash-elsewhere"), None),
    };
    let note = crash.report.as_ref().map(|it| t!("crash-report", file = it.display().to_string()));
    panels.open(Panel::Crash(Offer { news, note: note.unwrap_or_default(), way_on }));
}

pub(in crate::shell) fn paint(
    In(Offer { news, note, way_on }): In<Offer>,
    mut hud: Hud,
    mut panels: ResMut<Panels>,
    mut requests: MessageWriter<Request>,
) {
    let lines = [(t!("crash-title"), Style::HEADING), (news, Style::BODY), (note, Style::NOTE)];
    let heights = lines
        .each_ref()
        .map(|(text, style)| hud.measure(text, *style, WIDTH - 2.0 * MARGIN).y + 2.0 * theme::GAP);
    let height = heights.iter().sum::<f32>() + theme::TARGET + theme::GAP + 2.0 * MARGIN;
    let mut room = hud.dialog("crash", vec2(WIDTH, height));
    let strip = room.cut_bottom(theme::TARGET, theme::GAP);
    for ((text, style), height) in lines.iter().zip(heights) {
        hud.text(room.cut_top(height, 0.0), text, *style);
    }
    let places = strip.columns(2);
    let place = if way_on.is_some() { places[0] } else { strip.centred(places[0].size()) };
    if hud.button("crash.menu", place, Button::new(icons::HOUSE, &t!("pause-leave"))).tapped {
        panels.close();
    } else if let Some(request) = way_on {
        let label = t!("menu-continue");
        let button = Button::new(icons::PLAY, &label).color(theme::GREEN).key(KeyCode::Enter);
        if hud.button("crash.continue", places[1], button).tapped {
            panels.close();
            requests.write(request);
        }
    }
}
