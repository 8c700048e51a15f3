//! The boards, each with a small picture that arrives when it is ready.

use bevy::tasks::Task;

use super::{
    Place, Step,
    parts::{Picture, Textures, paint_spinner},
};
use crate::{
    ar::boards::{self, Board, MOST_OWN},
    base::fault::Fault,
    client::{
        tasks,
        ui::{Hud, Rect, Style, icons, theme},
    },
    t,
};

/// In pixels.
const PREVIEW_SIDE: u32 = 640;

pub struct Collection(Vec<Entry>);

pub struct Entry {
    pub board: Board,
    pub preview: Preview,
}

pub enum Preview {
    Wanted,
    Coming(Task<Result<Picture, Fault>>),
    Ready(Picture),
    Failed(Fault),
}

impl Collection {
    pub fn printed_only() -> Self {
        let entry = |board| Entry { board, preview: Preview::Wanted };
        Self(boards::printed().into_iter().map(entry).collect())
    }

    pub fn printed(&self) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(|entry| entry.board.is_printed)
    }

    pub fn own(&self) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(|entry| !entry.board.is_printed)
    }

    pub fn get(&self, id: &str) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.board.id == id)
    }

    pub fn put(&mut self, board: Board) {
        match self.0.iter_mut().find(|entry| entry.board.id == board.id) {
            Some(entry) => entry.board = board,
            None => self.0.push(Entry { board, preview: Preview::Wanted }),
        }
    }

    pub fn remove(&mut self, id: &str) {
        self.0.retain(|entry| entry.board.id != id);
    }

    /// Says so if there is no room for another board.
    pub fn refusal(&self) -> Option<Step> {
        (self.own().count() >= MOST_OWN).then(|| Step::Refuse(t!("studio-full", most = MOST_OWN)))
    }

    pub fn free_name(&self, wanted: &str) -> String {
        boards::free_name(wanted, self.0.iter().map(|entry| &entry.board))
    }

    pub fn load_pictures(&mut self, hud: &Hud, place: &Place) {
        for Entry { board, preview } in &mut self.0 {
            match preview {
                Preview::Wanted => {
                    let (board, data_dir) = (board.clone(), place.data_dir.clone());
                    let textures = Textures::of(hud);
                    *preview = Preview::Coming(tasks::spawn(move || {
                        let drawn = board.drawn(PREVIEW_SIDE);
                        let picture = drawn.map_or_else(|| board.picture(&data_dir), Ok)?;
                        Ok(textures.load(&picture, PREVIEW_SIDE))
                    }));
                }
                Preview::Coming(task) => {
                    if let Some(result) = tasks::poll(task, place.is_scripted) {
                        *preview = result.map_or_else(Preview::Failed, Preview::Ready);
                    }
                }
                Preview::Ready(_) | Preview::Failed(_) => {}
            }
        }
    }
}

impl Preview {
    /// Until there is a picture, paints a sign in the middle of `room`.
    pub fn picture_or_sign(&self, hud: &Hud, room: Rect) -> Option<&Picture> {
        match self {
            Self::Ready(picture) => return Some(picture),
            Self::Wanted | Self::Coming(_) => paint_spinner(hud, room.center()),
            Self::Failed(_) => {
                let style = Style::HEADING.size(30.0).color(theme::AMBER);
                hud.text_at(room.center(), icons::WARNING, style);
            }
        }
        None
    }
}
