//! Before a game begins, the board in view chooses its level.

use bevy::prelude::*;

use super::{Lens, Table};
use crate::{
    base::{game::Game, levels, saves::Slot, session::Session, source::Source},
    client::{Records, Request, lifecycle::Back},
    t,
};

/// The open game owns this while it is only on show: it does not run, and is not saved.
#[derive(Resource)]
pub struct Choosing;

/// What the board that was seen last stands for.
pub(super) struct Offer {
    board: String,
    pub title: String,
    pub note: String,
    /// The board's own level is gone, and another is shown.
    pub is_stand_in: bool,
    /// The game on this level that was played last.
    pub saved: Option<Slot>,
}

pub(super) fn follow_board(
    (_, session, lens): (If<Res<Choosing>>, If<Res<Session>>, Res<Lens>),
    mut table: If<ResMut<Table>>,
    mut records: ResMut<Records>,
    mut requests: MessageWriter<Request>,
) -> Result {
    let Some(board) = lens.sighted().map(|sighted| sighted.board) else { return Ok(()) };
    if table.offer.as_ref().is_some_and(|offer| offer.board == board.id) {
        return Ok(());
    }
    let game = session.game;
    let paired = playable_level(&records, game, &board.level);
    let is_stand_in = paired.is_none();
    let level = paired.map_or_else(|| levels::first(game.id()), Ok)?;
    let id = levels::id(game.id(), &level);
    let saved = records.games_in_play(game).into_iter().find_map(|slot| {
        let state = records.load_game(game, &slot).filter(|state| state.origin.level == id)?;
        Some((slot, state.summary))
    });
    let note = match &saved {
        _ if is_stand_in => t!("ar-level-gone", level = levels::title(game.id(), &board.level)),
        Some((_, summary)) => t!("ar-saved-game", summary = summary),
        None => keep_last_words_together(&game.describe_level(&level)?),
    };
    let (title, saved) = (levels::title(game.id(), &id), saved.map(|(slot, _)| slot));
    table.offer = Some(Offer { board: board.id.clone(), title, note, is_stand_in, saved });
    if id != session.origin.level {
        requests.write(Request::Preview(level));
    }
    Ok(())
}

/// The card is narrow, and would part "7" from "waves".
fn keep_last_words_together(text: &str) -> String {
    text.rsplit_once(' ').map_or_else(|| text.into(), |(most, last)| format!("{most}\u{a0}{last}"))
}

fn playable_level(records: &Records, game: &dyn Game, id: &str) -> Option<Source> {
    levels::all(&records.import_dir, game.id())
        .find(|level| levels::id(game.id(), level) == id)
        .filter(|level| game.describe_level(level).is_ok())
}

pub(super) fn leave_on_back(
    _: If<Res<Choosing>>,
    mut back: ResMut<Back>,
    mut requests: MessageWriter<Request>,
) {
    if back.take() {
        requests.write(Request::Leave);
    }
}
