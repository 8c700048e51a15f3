//! The editor's bar, panels and dialogs, and drawing on the board.

mod desk;
mod dialogs;
mod keys;
mod palette;
mod pen;
pub(super) mod places;
mod settings;
mod status;
mod top_bar;
mod waves;
mod widgets;

use bevy::prelude::*;

pub(super) use self::desk::{Desk, Page};
use super::{
    ID,
    sim::{Edit, Outcome},
};
use crate::{
    base::{owned::Own, session::OnOpen},
    client::{
        AddPlaySystems, Phase,
        display::Layout,
        play::{Busy, Learnt},
        touch::Touches,
        ui::{Rect, Toast, ToastLine},
    },
    games::defense::{
        frame::{self, SMALL},
        sim::Tile,
    },
};

const PAINT: &str = "defense-editor-lesson-paint";
const PLACE: &str = "defense-editor-lesson-place";
const WAVES: &str = "defense-editor-lesson-waves";
const TEST: &str = "defense-editor-lesson-test";
const SAVE: &str = "defense-editor-lesson-save";
pub(super) const LESSONS: [&str; 5] = [PAINT, PLACE, WAVES, TEST, SAVE];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnOpen(ID), set_up)
        .add_play_systems(
            ID,
            Phase::Control,
            (keys::step_back, keys::press, keys::move_cursor, keys::pan, pen::draw),
        )
        .add_play_systems(
            ID,
            Phase::Hud,
            (
                desk::follow_outcomes,
                place_toasts,
                teach,
                status::paint,
                top_bar::paint,
                palette::paint.run_if(shows(Page::Paint)),
                settings::paint_board.run_if(shows(Page::Board)),
                settings::paint_rules.run_if(shows(Page::Rules)),
                waves::paint.run_if(shows(Page::Waves)),
                widgets::let_go,
                dialogs::paint,
            ),
        );
}

fn set_up(mut commands: Commands) {
    commands.own(Desk::default());
    commands.own(ToastLine(Rect::ZERO));
}

/// Above the board, where a long one grows downward and stays on the screen.
fn place_toasts(layout: Res<Layout>, mut line: ResMut<ToastLine>) {
    line.0 = frame::toast_over(places::prompt(&layout));
}

fn shows(page: Page) -> impl Fn(Option<Res<Desk>>) -> bool {
    move |desk| desk.is_some_and(|desk| desk.page == page)
}

fn teach(
    mut outcomes: MessageReader<Outcome>,
    (desk, touches): (Res<Desk>, Res<Touches>),
    mut busy: ResMut<Busy>,
    mut learnt: MessageWriter<Learnt>,
) {
    busy.0 = desk.page != Page::Paint
        || desk.dialog.is_some()
        || desk.pen.is_drawing()
        || Toast::is_shown(&touches);
    let by_looking = [
        matches!(desk.brush, Tile::Spawn | Tile::Goal).then_some(PLACE),
        (desk.page == Page::Waves).then_some(WAVES),
        desk.has_tested.then_some(TEST),
    ];
    let by_doing = outcomes.read().filter_map(|outcome| match outcome {
        Outcome::Edited(Edit::Paint { .. }) => Some(PAINT),
        Outcome::Saved => Some(SAVE),
        _ => None,
    });
    learnt.write_batch(by_looking.into_iter().flatten().chain(by_doing).map(Learnt));
}
