//! A board's name, and the questions before something is lost.

use super::{
    Place, Screen, Step, Subject,
    work::{Done, Job},
};
use crate::{
    ar::boards::{self, Board},
    base::worlds,
    client::ui::{Entry, Hud, Keypad, Keys},
    shell::dialog,
    t,
};

impl Subject {
    pub fn name(&self) -> &str {
        match self {
            Self::New { name, .. } | Self::Kept(Board { name, .. }) => name,
        }
    }
}

pub fn naming(subject: Subject) -> Screen {
    let (title, name) = (t!("studio-name-title"), subject.name().to_owned());
    Screen::Naming(subject, Keypad::new(Keys::Words, title, name, worlds::LONGEST_NAME))
}

pub fn ask_name(
    hud: &mut Hud,
    place: &Place,
    subject: &Subject,
    keypad: &mut Keypad,
) -> Option<Step> {
    let Entry::Done(text) = hud.keypad(keypad)? else { return Some(Step::Back) };
    let name = worlds::tidy(&text);
    if name.is_empty() {
        keypad.complain(t!("studio-name-empty"));
        return None;
    }
    Some(match subject.clone() {
        Subject::New { cutout, .. } => Step::Open(Screen::Pairing(Subject::New { name, cutout })),
        Subject::Kept(board) => {
            let data_dir = place.data_dir.clone();
            Job::write(t!("studio-saving"), move || {
                boards::rename(&data_dir, &board.id, &name).map(Done::Kept)
            })
        }
    })
}

pub fn ask_to_discard(hud: &mut Hud) -> Option<Step> {
    let is_sure = dialog::ask(hud, &t!("studio-discard-question"), &t!("studio-discard"))?;
    Some(if is_sure { Step::Discard } else { Step::Back })
}

pub fn ask_to_delete(hud: &mut Hud, place: &Place, board: &Board) -> Option<Step> {
    let question = t!("studio-delete-question", name = &board.name);
    if !dialog::ask(hud, &question, &t!("studio-delete"))? {
        return Some(Step::Back);
    }
    let (id, data_dir) = (board.id.clone(), place.data_dir.clone());
    Some(Job::write(t!("studio-deleting"), move || {
        boards::remove(&data_dir, &id).map(|()| Done::Deleted(id))
    }))
}
