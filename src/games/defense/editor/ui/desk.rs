//! What the player has open and in hand, and the actions that buttons and keys share.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{pen::Pen, widgets::Hold};
use crate::{
    client::{
        Options, Request,
        ui::{Keypad, Keys, Toast},
    },
    games::defense::{
        Defense,
        editor::sim::{Command, Draft, Edit, Figure, LONGEST_NAME, Outcome},
        sim::Tile,
    },
    grid::Cell,
    platform, t,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Paint,
    Board,
    Rules,
    Waves,
}

impl Page {
    pub(super) const ALL: [Self; 4] = [Self::Paint, Self::Board, Self::Rules, Self::Waves];
}

pub(super) enum Dialog {
    Name(Keypad),
    Number(Figure, Keypad),
    Replace {
        name: String,
        question: String,
    },
    /// For a group of the open wave, or for a new one.
    Enemy(Option<usize>),
}

#[derive(Resource)]
pub struct Desk {
    pub page: Page,
    pub brush: Tile,
    pub is_wide: bool,
    /// Under the finger or the mouse, or where the arrow keys have led.
    pub cursor: Option<Cell>,
    pub(super) pen: Pen,
    pub(super) hold: Option<Hold>,
    /// The open one.
    pub(super) wave: usize,
    /// The lists have yet to scroll to the open wave, and to this group of it.
    pub(super) reveal: Option<usize>,
    pub(super) dialog: Option<Dialog>,
    pub(super) has_tested: bool,
    /// The name that was last sent to be saved under.
    asked_name: String,
}

impl Default for Desk {
    fn default() -> Self {
        Self {
            page: Page::Paint,
            brush: Tile::Road,
            is_wide: false,
            cursor: None,
            pen: Pen::Up,
            hold: None,
            wave: 0,
            reveal: None,
            dialog: None,
            has_tested: false,
            asked_name: String::new(),
        }
    }
}

impl Desk {
    /// A wide brush is for ground, on a board so fine that it has room for one.
    pub(super) fn can_widen(&self, draft: &Draft) -> bool {
        !matches!(self.brush, Tile::Spawn | Tile::Goal | Tile::Mill) && draft.is_fine()
    }

    pub(super) fn open_wave(&mut self, wave: usize) {
        (self.wave, self.reveal) = (wave, Some(0));
    }
}

#[derive(SystemParam)]
pub(super) struct Actions<'w> {
    pub desk: ResMut<'w, Desk>,
    draft: Res<'w, Draft>,
    options: Res<'w, Options>,
    commands: MessageWriter<'w, Command>,
    requests: MessageWriter<'w, Request>,
    toasts: MessageWriter<'w, Toast>,
}

impl Actions<'_> {
    pub fn send(&mut self, command: Command) {
        self.commands.write(command);
    }

    pub fn edit(&mut self, edit: Edit) {
        self.send(Command::Do(edit));
    }

    pub fn explain(&mut self, reason: String) {
        self.toasts.write(Toast::refusal(reason));
    }

    /// Choosing the brush in hand again changes its width.
    pub fn choose(&mut self, brush: Tile) {
        let is_again = self.desk.brush == brush && self.desk.page == Page::Paint;
        (self.desk.brush, self.desk.page) = (brush, Page::Paint);
        self.desk.is_wide = self.desk.can_widen(&self.draft) && self.desk.is_wide != is_again;
    }

    pub fn test(&mut self) {
        match self.draft.to_source() {
            Ok(level) => {
                self.desk.has_tested = true;
                self.requests.write(Request::TryOut { game: &Defense, level });
            }
            Err(refusal) => self.explain(refusal.reason()),
        }
    }

    /// A level that has no file yet is named first.
    pub fn save(&mut self) {
        match self.draft.file().was_written() {
            true => self.save_as(self.draft.file().name.clone(), false),
            false => self.ask_name(),
        }
    }

    pub fn ask_name(&mut self) {
        match self.draft.shortest_route() {
            Ok(_) => self.desk.dialog = Some(Dialog::Name(keypad(&self.draft.file().name))),
            Err(refusal) => self.explain(refusal.reason()),
        }
    }

    pub fn save_as(&mut self, name: String, may_replace: bool) {
        let import_dir = platform::import_dir(&self.options.data_dir);
        self.desk.asked_name.clone_from(&name);
        self.send(Command::Save { import_dir, name, may_replace });
    }
}

pub(super) fn keypad(name: &str) -> Keypad {
    Keypad::new(Keys::Words, t!("defense-editor-name"), name.to_owned(), LONGEST_NAME)
}

pub(super) fn follow_outcomes(
    mut outcomes: MessageReader<Outcome>,
    draft: Res<Draft>,
    mut desk: ResMut<Desk>,
    mut toasts: MessageWriter<Toast>,
) {
    let waves = &draft.level().waves;
    for outcome in outcomes.read() {
        match outcome {
            Outcome::Edited(Edit::AddWave) => desk.open_wave(waves.len() - 1),
            Outcome::Edited(Edit::CopyWave(wave)) => desk.open_wave(wave + 1),
            Outcome::Edited(Edit::AddGroup { wave, .. }) => {
                desk.reveal = waves.get(*wave).map(|wave| wave.groups.len() - 1);
            }
            Outcome::Saved => {
                toasts.write(Toast::news(t!("defense-editor-saved", name = &draft.file().name)));
            }
            Outcome::Refused(refusal) if refusal.is_question() => {
                let name = desk.asked_name.clone();
                desk.dialog = Some(Dialog::Replace { name, question: refusal.reason() });
            }
            Outcome::Refused(refusal) => drop(toasts.write(Toast::refusal(refusal.reason()))),
            _ => {}
        }
    }
    desk.wave = desk.wave.min(waves.len() - 1);
    desk.is_wide &= desk.can_widen(&draft);
    desk.cursor = desk.cursor.filter(|&cell| draft.board().tiles.get(cell).is_some());
}
