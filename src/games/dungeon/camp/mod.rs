//! Before the first turn: choosing the party, and making and deleting heroes.

mod creator;
mod draft;
mod picker;
pub(super) mod sheet;
mod workshop;

use bevy::{ecs::system::SystemParam, prelude::*};

use self::picker::{Party, Wish};
pub(super) use self::workshop::Workshop;
use super::{
    ID, Public, Roster,
    sim::{Command, Hero, Stage},
};
use crate::{
    base::{clock::Clock, game::Pilot, owned::Own, session::Session},
    client::{
        AddPlaySystems, Phase, Records,
        lifecycle::Back,
        play::Remote,
        ui::{
            Button, Color32, Cut, Hud, Mended, Rect, Toast, ToastLine, icons, number_keys, theme,
            vec2,
        },
    },
    t,
};

const BACKDROP: Color32 = Color32::from_rgb(0x12, 0x0f, 0x24);
const DIGITS: [KeyCode; 10] = number_keys();

pub(super) fn plugin(app: &mut App) {
    let is_chosen_elsewhere = resource_exists::<Pilot>.or_else(resource_exists::<Remote>);
    app.add_play_systems(ID, Phase::Hud, run.run_if(not(is_chosen_elsewhere)));
}

/// A screen's top strip, and the room below it.
#[derive(Clone, Copy)]
pub(super) struct Places {
    top: Rect,
    room: Rect,
}

impl Places {
    pub fn within(mut room: Rect) -> Self {
        Self { top: room.cut_top(theme::TARGET, theme::GAP), room }
    }

    /// Where a toast hides no button: over the title, or under the abilities while a hero is made.
    pub fn toast_line(mut self, is_making: bool) -> ToastLine {
        creator::cut_stand(&mut self.room);
        let foot = self.room.cut_bottom(theme::TARGET, 0.0);
        ToastLine(if is_making { foot } else { self.top.shrink2(vec2(0.0, 9.0)) })
    }
}

#[derive(Default)]
struct Camp {
    roster: Roster,
    party: Party,
    /// It outlives the game, so that leaving by the pause menu loses no half-made hero.
    workshop: Workshop,
    /// The player is being asked whether to delete this one.
    doomed: Option<Hero>,
}

#[derive(SystemParam)]
struct Outside<'w> {
    session: Res<'w, Session>,
    records: ResMut<'w, Records>,
    commands: MessageWriter<'w, Command>,
    toasts: MessageWriter<'w, Toast>,
    mended: MessageWriter<'w, Mended>,
}

fn run(
    mut hud: Hud,
    (table, clock): (Res<Public>, Res<Clock>),
    (mut commands, mut back): (Commands, ResMut<Back>),
    mut outside: Outside,
    mut camp: Local<Camp>,
) {
    if table.stage != Stage::Choosing {
        return commands.remove_resource::<ToastLine>();
    }
    if outside.session.is_added() {
        // The shell says what is wrong with a roster that cannot be had.
        let roster = outside.records.keepsake().unwrap_or_default();
        *camp = Camp { roster, workshop: std::mem::take(&mut camp.workshop), ..default() };
        camp.workshop.close();
    }
    let camp = &mut *camp;
    hud.veil("dungeon.camp", 0.0);
    hud.painter().rect_filled(hud.layout.screen, 0.0, BACKDROP);
    let safe = hud.layout.safe;
    let mut places = Places::within(safe.centred(safe.size().min(vec2(800.0, 540.0))));
    places.top.min.x = places.top.left().max(hud.layout.pause_button().right() + theme::GAP);
    commands.own(places.toast_line(camp.workshop.is_open()));

    let is_back = (camp.workshop.is_open() || camp.doomed.is_some()) && !clock.held && back.take();
    let done = if camp.workshop.is_open() {
        camp.make_hero(&mut hud, places, is_back, &mut outside)
    } else if camp.doomed.is_some() {
        // Keys still reach the screen under a question, so what they do to it is thrown away.
        picker::paint(&mut hud, places, &table, &camp.roster.choices(), &mut camp.party.clone());
        camp.ask_to_delete(&mut hud, is_back, &mut outside.records)
    } else {
        picker::paint(&mut hud, places, &table, &camp.roster.choices(), &mut camp.party)
            .map_or(Ok(()), |wish| camp.grant(wish, &mut outside))
    };
    if let Err(reason) = done {
        outside.toasts.write(Toast::refusal(reason));
    }
}

/// Each of these fails with the reason to show.
impl Camp {
    fn grant(&mut self, wish: Wish, outside: &mut Outside) -> Result<(), String> {
        match wish {
            Wish::Start => drop(outside.commands.write(self.party.command())),
            Wish::Create => {
                self.workshop.open(&mut outside.records, outside.session.origin.setup.seed)?
            }
            Wish::Delete(hero) => self.doomed = Some(hero),
            Wish::Refused(reason) => return Err(reason),
        }
        Ok(())
    }

    fn make_hero(
        &mut self,
        hud: &mut Hud,
        places: Places,
        is_back: bool,
        outside: &mut Outside,
    ) -> Result<(), String> {
        if let Some(hero) = self.workshop.paint(hud, places, is_back, &mut outside.records)? {
            outside.mended.write(Mended);
            self.roster = outside.records.keepsake().map_err(|trouble| trouble.message())?;
            self.party.welcome(hero);
        }
        Ok(())
    }

    fn ask_to_delete(
        &mut self,
        hud: &mut Hud,
        is_back: bool,
        records: &mut Records,
    ) -> Result<(), String> {
        let name = self.doomed.as_ref().map_or("", |hero| &hero.name);
        let answer = ask_to_lose(hud, &t!("camp-delete-question", name = name), &t!("game-delete"));
        let answered = self.doomed.take_if(|_| answer.is_some() || is_back);
        if let (Some(hero), Some(true)) = (answered, answer) {
            self.roster = records
                .change_keepsake(|roster: &mut Roster| roster.heroes.retain(|kept| *kept != hero))
                .map_err(|trouble| trouble.message())?;
            self.party.forget(&hero);
        }
        Ok(())
    }
}

/// The question before a hero is lost. Returns the answer, once there is one.
fn ask_to_lose(hud: &mut Hud, question: &str, action: &str) -> Option<bool> {
    let (keep, yes) = (t!("camp-keep"), Button::new(icons::TRASH, action).key(KeyCode::KeyY));
    hud.ask("dungeon.question", question, Button::new(icons::X_CIRCLE, &keep), yes)
}
