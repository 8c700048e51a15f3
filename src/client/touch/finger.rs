//! One finger on the screen, or the mouse's left button.

use bevy_egui::egui::{Pos2, Vec2};

/// A finger that strays further than this from where it landed is dragging, not tapping.
const SLOP: f32 = 10.0;

/// Positions are in dp.
#[derive(Clone, Debug)]
pub struct Finger {
    pub(super) id: u64,
    /// The control that it landed on; `None` for the world.
    pub owner: Option<String>,
    pub start: Pos2,
    pub position: Pos2,
    /// How far it moved in this frame.
    pub delta: Vec2,
    /// It landed in this frame.
    pub is_new: bool,
    /// It has dragged or pinched, so lifting it is no tap.
    pub has_strayed: bool,
    /// Set in its last frame.
    pub lift: Option<Lift>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lift {
    Released,
    /// Taken away by the system or by a menu: whatever it was about to do must not happen.
    Cancelled,
}

impl Finger {
    pub(super) fn land(id: u64, owner: Option<String>, at: Pos2) -> Self {
        Self {
            id,
            owner,
            start: at,
            position: at,
            delta: Vec2::ZERO,
            is_new: true,
            has_strayed: false,
            lift: None,
        }
    }

    pub(super) fn move_to(&mut self, position: Pos2) {
        self.delta += position - self.position;
        self.position = position;
        self.has_strayed |= position.distance(self.start) > SLOP;
    }

    /// A press and release within one frame still counts as down for that frame.
    pub fn is_down(&self) -> bool {
        self.lift.is_none() || (self.is_new && self.lift == Some(Lift::Released))
    }

    pub fn tapped(&self) -> bool {
        self.lift == Some(Lift::Released) && !self.has_strayed
    }
}
