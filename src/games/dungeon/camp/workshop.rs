//! Making a hero from start to save, before a game or in a co-op lobby.

use super::{
    Places, ask_to_lose,
    creator::{self, Wish},
    draft::Draft,
};
use crate::{
    base::chance::Chance,
    client::{
        Records,
        ui::{Entry, Hud, Keypad, Keys},
    },
    games::dungeon::{
        Roster,
        sim::{Hero, LONGEST_NAME},
    },
    t,
};

#[derive(Default)]
pub struct Workshop {
    draft: Option<Draft>,
    /// The heroes whose names are taken.
    others: Vec<Hero>,
    is_open: bool,
    dialog: Option<Dialog>,
}

enum Dialog {
    Name(Keypad),
    Discard,
}

impl Workshop {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Fails with the reason to show. The seed chooses the suggested names.
    pub fn open(&mut self, records: &mut Records, seed: u64) -> Result<(), String> {
        // Better to hear now that a hero cannot be kept than after making one.
        let roster: Roster = records.keepsake().map_err(|trouble| trouble.message())?;
        if roster.heroes.len() >= Roster::MOST {
            return Err(t!("camp-roster-full", most = Roster::MOST));
        }
        self.others = roster.choices();
        let chance = Chance::new(seed, "hero names");
        self.draft = self.draft.take().or_else(|| Draft::new(chance, &self.others));
        self.is_open = self.draft.is_some();
        Ok(())
    }

    /// A half-made hero waits for the next `open`.
    pub fn close(&mut self) {
        (self.is_open, self.dialog) = (false, None);
    }

    /// Returns the hero once it is in the roster, or fails with the reason to show.
    pub fn paint(
        &mut self,
        hud: &mut Hud,
        places: Places,
        is_back: bool,
        records: &mut Records,
    ) -> Result<Option<Hero>, String> {
        let Some(draft) = &mut self.draft else { return Ok(None) };
        if self.dialog.is_some() {
            // Keys still reach the screen under a dialog, so what they do to it is thrown away.
            creator::paint(hud, places, &mut draft.clone(), &self.others);
            self.paint_dialog(hud, is_back);
            return Ok(None);
        }
        let wish = creator::paint(hud, places, draft, &self.others);
        match is_back.then_some(Wish::Cancel).or(wish) {
            Some(Wish::Rename) => {
                let name = draft.hero().name;
                let keypad = Keypad::new(Keys::Words, t!("camp-name"), name, LONGEST_NAME);
                self.dialog = Some(Dialog::Name(keypad));
            }
            Some(Wish::Save) => {
                let hero = draft.finish(&self.others)?;
                records
                    .change_keepsake(|roster: &mut Roster| roster.heroes.push(hero.clone()))
                    .map_err(|trouble| trouble.message())?;
                *self = Self::default();
                return Ok(Some(hero));
            }
            Some(Wish::Cancel) if draft.is_begun() => self.dialog = Some(Dialog::Discard),
            Some(Wish::Cancel) => *self = Self::default(),
            None => {}
        }
        Ok(None)
    }

    fn paint_dialog(&mut self, hud: &mut Hud, is_back: bool) {
        let is_answered = match &mut self.dialog {
            Some(Dialog::Name(keypad)) => {
                let entry = hud.keypad(keypad);
                if let (Some(Entry::Done(name)), Some(draft)) = (&entry, &mut self.draft) {
                    draft.rename(name);
                }
                entry.is_some()
            }
            Some(Dialog::Discard) => {
                let answer = ask_to_lose(hud, &t!("camp-discard-question"), &t!("camp-discard"));
                if answer == Some(true) {
                    *self = Self::default();
                }
                answer.is_some()
            }
            None => false,
        };
        self.dialog.take_if(|_| is_answered || is_back);
    }
}
