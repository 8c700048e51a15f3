//! Turns one finger, the mouse or a held key into strokes. Two fingers only move the camera.

use bevy::prelude::*;

use super::{Page, desk::Actions};
use crate::{
    client::{camera::Eye, touch::Touches, ui::Pos2},
    games::defense::{
        editor::sim::{Command, Draft, Edit},
        sim::Tile,
    },
    grid::Cell,
    t,
};

/// In seconds: how long a resting finger waits for a second one before it leaves a mark.
const HESITATION: f32 = 0.12;
/// A second finger within this many seconds takes the first one's marks back.
const PINCH_TIME: f32 = 0.5;
const PEN_KEYS: [KeyCode; 2] = [KeyCode::Space, KeyCode::Enter];

pub(super) enum Pen {
    Up,
    Down(Stroke),
    /// Until every finger is lifted.
    Pinching,
}

impl Pen {
    pub fn is_drawing(&self) -> bool {
        matches!(self, Self::Down(Stroke { last: Some(_), .. }))
    }
}

pub(super) struct Stroke {
    tool: Tool,
    first: Cell,
    /// `None` until it has left a mark.
    last: Option<Cell>,
    has_moved: bool,
    seconds: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Brush(Tile),
    NewCave,
    /// The cave or the castle that stood here.
    Carry(Cell),
}

/// Where the pen is in this frame.
struct Contact {
    first: Cell,
    cell: Cell,
    is_lifted: bool,
    /// It may yet be the first finger of a pinch.
    is_resting: bool,
}

pub(super) fn cell_under(eye: &Eye, point: Pos2) -> Option<Cell> {
    eye.on_plane(point, Vec3::ZERO, Dir3::Y).map(Cell::containing)
}

pub(super) fn draw(
    (touches, keys, eye): (Res<Touches>, Res<ButtonInput<KeyCode>>, Res<Eye>),
    (draft, time): (Res<Draft>, Res<Time>),
    mut actions: Actions,
) {
    let was = std::mem::replace(&mut actions.desk.pen, Pen::Up);
    let is_pinch = touches.on_world().filter(|finger| finger.lift.is_none()).count() > 1
        || (matches!(was, Pen::Pinching) && touches.on_world().any(|finger| !finger.is_new));
    let can_draw = actions.desk.page == Page::Paint && actions.desk.dialog.is_none();
    // The key that closed a dialog or a menu is still down, and must not paint.
    let is_keyed = keys.any_just_pressed(PEN_KEYS) || matches!(was, Pen::Down(_));
    let contact = finger(&touches, &eye).or(key(&keys, actions.desk.cursor.filter(|_| is_keyed)));
    let Some(contact) = contact.filter(|_| can_draw && !is_pinch) else {
        if let Pen::Down(stroke) = was {
            // A palm that comes down late must not wipe out a long stroke.
            let is_meant = is_pinch && stroke.has_moved && stroke.seconds > PINCH_TIME;
            actions.send(if is_meant { Command::Lift } else { Command::Abandon });
            actions.desk.cursor = None;
        }
        if is_pinch {
            actions.desk.pen = Pen::Pinching;
        } else if touches.tap().is_some() {
            actions.desk.page = Page::Paint;
        }
        return;
    };
    let mut stroke = match was {
        Pen::Down(stroke) => stroke,
        _ => Stroke::begin(&draft, actions.desk.brush, contact.first),
    };
    stroke.seconds += time.delta_secs();
    let is_waiting = contact.is_resting && !contact.is_lifted && stroke.seconds < HESITATION;
    if !is_waiting && stroke.last != Some(contact.cell) {
        actions.desk.cursor = Some(contact.cell);
        stroke.lead_to(contact.cell, &draft, &mut actions);
    }
    if contact.is_lifted {
        stroke.end(&draft, &mut actions);
        actions
            .desk
            .cursor
            .take_if(|_| touches.on_world().count() > 0 && touches.mouse().is_none());
    } else {
        actions.desk.pen = Pen::Down(stroke);
    }
}

fn finger(touches: &Touches, eye: &Eye) -> Option<Contact> {
    let finger = touches.on_world().next()?;
    Some(Contact {
        first: cell_under(eye, finger.start)?,
        cell: cell_under(eye, finger.position)?,
        is_lifted: finger.lift.is_some(),
        is_resting: !finger.has_strayed && touches.mouse().is_none(),
    })
}

fn key(keys: &ButtonInput<KeyCode>, cursor: Option<Cell>) -> Option<Contact> {
    let is_lifted = keys.any_just_released(PEN_KEYS);
    let cell = cursor.filter(|_| is_lifted || keys.any_pressed(PEN_KEYS))?;
    Some(Contact { first: cell, cell, is_lifted, is_resting: false })
}

impl Stroke {
    fn begin(draft: &Draft, brush: Tile, first: Cell) -> Self {
        let tool = match (brush, draft.board().tiles.get(first)) {
            (Tile::Spawn | Tile::Goal, Some(Tile::Spawn | Tile::Goal)) => Tool::Carry(first),
            (Tile::Spawn, _) => Tool::NewCave,
            (Tile::Goal, _) => Tool::Carry(draft.board().goal),
            _ => Tool::Brush(brush),
        };
        Self { tool, first, last: None, has_moved: false, seconds: 0.0 }
    }

    fn lead_to(&mut self, to: Cell, draft: &Draft, actions: &mut Actions) {
        let from = self.last.replace(to).unwrap_or(self.first);
        self.has_moved |= to != self.first;
        actions.send(match self.tool {
            Tool::Brush(tile) => {
                Command::Extend(Edit::Paint { tile, from, to, is_wide: actions.desk.is_wide })
            }
            _ if draft.board().tiles.get(to).is_none() => return,
            Tool::NewCave => Command::Try(Edit::AddCave(to)),
            Tool::Carry(from) => Command::Try(Edit::Move { from, to }),
        });
    }

    fn end(self, draft: &Draft, actions: &mut Actions) {
        actions.send(Command::Lift);
        let tapped = draft.board().tiles.get(self.first).filter(|_| !self.has_moved);
        match (self.tool, tapped) {
            (Tool::Carry(_), Some(Tile::Spawn)) if actions.desk.brush == Tile::Spawn => {
                actions.edit(Edit::RemoveCave(self.first));
            }
            (Tool::Brush(_), Some(Tile::Spawn)) => actions.explain(t!("defense-editor-use-cave")),
            (Tool::Brush(_), Some(Tile::Goal)) => actions.explain(t!("defense-editor-use-castle")),
            _ => {}
        }
    }
}
