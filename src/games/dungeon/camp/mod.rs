//! Before the first turn: choosing the party, and making and deleting heroes.

mod creator;
mod draft;
mod picker;
mod question;
pub(super) mod sheet;

use bevy::{ecs::system::SystemParam, prelude::*};

use self::{draft::Draft, picker::Party, question::Question};
use super::{
    ID, Public, Roster,
    sim::{Command, Hero, LONGEST_NAME, Stage},
};
use crate::{
    base::{chance::Chance, clock::Clock, game::Pilot, session::Session},
    client::{
        AddPlaySystems, Phase, Records,
        card::Remote,
        lifecycle::Back,
        ui::{Color32, Cut, Entry, Hud, Keypad, Keys, Rect, Toast, number_keys, vec2},
    },
    t,
};

const BACKDROP: Color32 = Color32::from_rgb(0x12, 0x0f, 0x24);

pub(super) fn plugin(app: &mut App) {
    let is_chosen_elsewhere = resource_exists::<Pilot>.or_else(resource_exists::<Remote>);
    app.add_play_systems(ID, Phase::Hud, run.run_if(not(is_chosen_elsewhere)));
}

#[derive(Default)]
struct Camp {
    roster: Roster,
    party: Party,
    /// It outlives the game, so that leaving by the pause menu does not lose it.
    draft: Option<Draft>,
    is_creating: bool,
    dialog: Option<Dialog>,
}

enum Dialog {
    Name(Keypad),
    Question(Question),
}

/// What a screen asks for beyond its own choices.
enum Wish {
    Start,
    Create,
    Rename,
    Save,
    /// Asks first if anything would be lost.
    StopCreating,
    Discard,
    AskToDelete(Hero),
    Delete(Hero),
    Refused(String),
}

#[derive(SystemParam)]
struct Outside<'w> {
    session: Res<'w, Session>,
    records: ResMut<'w, Records>,
    commands: MessageWriter<'w, Command>,
    toasts: MessageWriter<'w, Toast>,
}

fn run(
    mut hud: Hud,
    (table, clock): (Res<Public>, Res<Clock>),
    mut back: ResMut<Back>,
    mut outside: Outside,
    mut camp: Local<Camp>,
) {
    if table.stage != Stage::Choosing {
        return;
    }
    if outside.session.is_added() {
        // The shell says what is wrong with a roster that cannot be had.
        let roster = outside.records.keepsake().unwrap_or_default();
        *camp = Camp { roster, draft: camp.draft.take(), ..default() };
    }
    let camp = &mut *camp;
    hud.veil("dungeon.camp", 0.0);
    hud.painter().rect_filled(hud.layout.screen, 0.0, BACKDROP);
    let room = hud.layout.safe.centred(hud.layout.safe.size().min(vec2(800.0, 440.0)));
    let heroes = camp.roster.choices();
    // Keys still reach the screen under a question, so what they do to it is thrown away.
    let before = camp.dialog.is_some().then(|| (camp.party.clone(), camp.draft.clone()));
    let mut wish = match camp.draft.as_mut().filter(|_| camp.is_creating) {
        Some(draft) => creator::paint(&mut hud, room, draft, &heroes),
        None => picker::paint(&mut hud, room, &table, &heroes, &mut camp.party),
    };
    let is_back = (camp.is_creating || camp.dialog.is_some()) && !clock.held && back.take();
    if let Some(before) = before {
        (camp.party, camp.draft) = before;
        wish = camp.paint_dialog(&mut hud, is_back);
    } else if is_back {
        wish = Some(Wish::StopCreating);
    }
    if let Some(Err(reason)) = wish.map(|wish| camp.grant(wish, &mut outside)) {
        outside.toasts.write(Toast::refusal(reason));
    }
}

impl Camp {
    fn paint_dialog(&mut self, hud: &mut Hud, is_back: bool) -> Option<Wish> {
        let mut wish = None;
        let is_answered = match self.dialog.as_mut()? {
            Dialog::Name(keypad) => {
                let entry = hud.keypad(keypad);
                if let (Some(Entry::Done(name)), Some(draft)) = (&entry, &mut self.draft) {
                    draft.rename(name);
                }
                entry.is_some()
            }
            Dialog::Question(question) => {
                let answer = question.paint(hud);
                wish = (answer == Some(true)).then(|| question.wish());
                answer.is_some()
            }
        };
        self.dialog.take_if(|_| is_answered || is_back);
        wish
    }

    /// Fails with the reason to show.
    fn grant(&mut self, wish: Wish, outside: &mut Outside) -> Result<(), String> {
        match wish {
            Wish::Start => drop(outside.commands.write(self.party.command())),
            Wish::Create => {
                // Better to hear now that a hero cannot be kept than after making one.
                self.roster = outside.records.keepsake().map_err(|trouble| trouble.message())?;
                if self.roster.heroes.len() >= Roster::MOST {
                    return Err(t!("camp-roster-full", most = Roster::MOST));
                }
                let chance = Chance::new(outside.session.origin.setup.seed, "hero names");
                self.draft =
                    self.draft.take().or_else(|| Draft::new(chance, &self.roster.choices()));
                self.is_creating = self.draft.is_some();
            }
            Wish::Rename => {
                let name = self.draft.as_ref().map(|draft| draft.hero().name).unwrap_or_default();
                let keypad = Keypad::new(Keys::Words, t!("camp-name"), name, LONGEST_NAME);
                self.dialog = Some(Dialog::Name(keypad));
            }
            Wish::Save => {
                let Some(draft) = &self.draft else { return Ok(()) };
                let hero = draft.finish(&self.roster.choices())?;
                self.change_roster(outside, |heroes| heroes.push(hero.clone()))?;
                self.party.welcome(hero);
                (self.draft, self.is_creating) = (None, false);
            }
            Wish::StopCreating if self.draft.as_ref().is_some_and(Draft::is_begun) => {
                self.dialog = Some(Dialog::Question(Question::Discard));
            }
            Wish::StopCreating | Wish::Discard => (self.draft, self.is_creating) = (None, false),
            Wish::AskToDelete(hero) => self.dialog = Some(Dialog::Question(Question::Delete(hero))),
            Wish::Delete(hero) => {
                self.change_roster(outside, |heroes| heroes.retain(|kept| *kept != hero))?;
                self.party.forget(&hero);
            }
            Wish::Refused(reason) => return Err(reason),
        }
        Ok(())
    }

    fn change_roster(
        &mut self,
        outside: &mut Outside,
        change: impl FnOnce(&mut Vec<Hero>),
    ) -> Result<(), String> {
        let changed =
            outside.records.change_keepsake(|roster: &mut Roster| change(&mut roster.heroes));
        self.roster = changed.map_err(|trouble| trouble.message())?;
        Ok(())
    }
}

const DIGITS: [KeyCode; 10] = number_keys();

/// The part of a screen's top strip that the shell's pause button leaves free.
fn beside_pause(hud: &Hud, strip: Rect) -> Rect {
    strip.with_min_x(strip.left().max(hud.layout.pause_button().right() + 8.0))
}
