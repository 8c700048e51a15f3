//! The card that opens a shipped level: its idea, and the towers and enemies that it brings in.

use bevy::prelude::*;

use super::{Focus, LINE, SMALL, frame::GAP, places};
use crate::{
    base::{levels, owned::Own, session::Session, text},
    client::{
        lifecycle::Back,
        play::Busy,
        ui::{Align2, Button, Color32, Cut, Hud, Rect, Style, icons, theme, vec2},
    },
    games::defense::{
        ID,
        sim::{Battle, Board, Level, Tower},
    },
    t,
};

const WIDEST: f32 = 490.0;
const PADDING: f32 = 10.0;
const ROW: f32 = 56.0;
/// Three rows of two are all that a small phone has room for.
const MOST_NOVELTIES: usize = 6;
const NOTE: Style = Style::BODY.align(Align2::LEFT_TOP);

/// Exists for as long as the card shows.
#[derive(Resource)]
pub(super) struct Opening {
    title: String,
    note: String,
    novelties: Vec<Piece>,
}

/// A tower or an enemy.
#[derive(PartialEq)]
struct Piece {
    /// The text key of its name.
    key: String,
    model: String,
    is_tower: bool,
}

pub(super) fn set_up(mut commands: Commands, session: Res<Session>, board: Res<Board>) {
    let id = &session.origin.level;
    let note = format!("{ID}-level-{id}-note");
    if text::exists(&note) {
        let (title, novelties) = (levels::title(ID, id), novelties(&board, id));
        commands.own(Opening { title, note: t!(&note), novelties });
    }
}

/// What no earlier level of the campaign has.
fn novelties(board: &Board, id: &str) -> Vec<Piece> {
    let pieces = |level: &Level| -> Vec<Piece> {
        let towers = board.catalog.towers().filter(|&kind| level.offers(kind)).map(|kind| Piece {
            key: format!("defense-tower-{}", kind.id),
            model: kind.model(0),
            is_tower: true,
        });
        let enemies = board.catalog.enemies().filter(|&kind| {
            level.waves.iter().flat_map(|wave| &wave.groups).any(|group| group.enemy == kind)
        });
        let enemies = enemies.map(|kind| Piece {
            key: format!("defense-enemy-{}", kind.id),
            model: kind.id.clone(),
            is_tower: false,
        });
        towers.chain(enemies).collect()
    };
    let campaign = levels::shipped(ID);
    let earlier = campaign.iter().take_while(|level| level.stem() != id);
    let known: Vec<Piece> =
        earlier.filter_map(|source| source.parse().ok()).flat_map(|level| pieces(&level)).collect();
    let new = pieces(&board.level).into_iter().filter(|piece| !known.contains(piece));
    new.take(MOST_NOVELTIES).collect()
}

/// Getting on with the game closes it, as its button does.
pub(super) fn paint(
    mut commands: Commands,
    mut hud: Hud,
    (opening, battle, focus): (If<Res<Opening>>, Res<Battle>, Res<Focus>),
    towers: Query<(), With<Tower>>,
    mut busy: ResMut<Busy>,
) {
    let is_playing = battle.has_started() || !towers.is_empty() || focus.is_open();
    busy.0 = !(is_playing || paint_card(&mut hud, &opening) || hud.touches.tap().is_some());
    if !busy.0 {
        commands.remove_resource::<Opening>();
    }
}

pub(super) fn step_back(
    mut commands: Commands,
    _: If<Res<Opening>>,
    (mut back, mut busy): (ResMut<Back>, ResMut<Busy>),
) {
    if back.take() {
        commands.remove_resource::<Opening>();
        busy.0 = false;
    }
}

/// Returns whether its button was tapped.
fn paint_card(hud: &mut Hud, opening: &Opening) -> bool {
    let board = places::frame(&hud.layout).board;
    let width = board.width().min(WIDEST) - 2.0 * PADDING;
    let note_height = hud.measure(&opening.note, NOTE, width).y;
    let rows = opening.novelties.chunks(2);
    let height = theme::TARGET + note_height + rows.len() as f32 * (ROW + GAP);
    let slide = vec2(0.0, -16.0 * (1.0 - hud.appear("defense.opening")));
    let mut room = board.centred(vec2(width, height)).translate(slide);
    hud.panel("defense.opening", room.expand(PADDING));

    let mut head = room.cut_top(theme::TARGET, 0.0);
    let label = t!("defense-got-it");
    let button = Button::new(icons::CHECK_CIRCLE, &label).color(theme::GREEN).key(KeyCode::Enter);
    let rect = head.cut_right(104.0, GAP).translate(vec2(0.0, -2.0));
    let is_tapped = hud.button("defense.opening.close", rect, button).tapped;
    hud.text(head, &opening.title, Style::HEADING.color(theme::AMBER).left());
    hud.text(room.cut_top(note_height, GAP), &opening.note, NOTE);
    for pieces in rows {
        for (rect, piece) in room.cut_top(ROW, GAP).columns(pieces.len()).into_iter().zip(pieces) {
            paint_piece(hud, rect, piece);
        }
    }
    is_tapped
}

fn paint_piece(hud: &mut Hud, plate: Rect, piece: &Piece) {
    hud.plate(plate);
    let mut room = plate.shrink2(vec2(5.0, 2.0));
    let picture = room.cut_left(44.0, 5.0).centred(vec2(44.0, 44.0));
    hud.portrait(picture, &piece.model, Color32::WHITE);
    let (tag, color) = match piece.is_tower {
        true => (t!("defense-new-tower"), theme::GREEN),
        false => (t!("defense-new-enemy"), theme::CORAL),
    };
    let head = room.cut_top(LINE, 0.0);
    hud.text(head, &t!(&piece.key), SMALL.left());
    hud.text(head, &tag, Style::NOTE.color(theme::lighten(color, 0.3)).right());
    hud.text(room, &t!(&format!("{}-note", piece.key)), Style::NOTE.align(Align2::LEFT_TOP));
}
