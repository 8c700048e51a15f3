//! The lineup of the next match: always a sound one, and saved as it changes.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    client::{Records, ui::Toast},
    games::duel::{
        Choices, Duel,
        sim::{Control, Lineup, lineup::SKILLS},
    },
};

#[derive(Resource)]
pub(super) struct Draft {
    pub lineup: Lineup,
    /// The level for the next team that is handed to the computer: the one chosen last.
    skill: String,
    /// False beside a file that is newer or cannot be read. The choices then last for this run.
    is_kept: bool,
}

impl Draft {
    pub fn of(world: &mut World) -> &Self {
        if !world.contains_resource::<Self>() {
            let draft = Self::read(&mut world.resource_mut::<Records>());
            world.insert_resource(draft);
        }
        world.resource()
    }

    fn read(records: &mut Records) -> Self {
        let kept = records.keepsake::<Choices>();
        // Before there were lineups, the rival was chosen alone and kept with the progress.
        let rival = records.progress(&Duel).rival.as_deref();
        let rival = rival.filter(|rival| SKILLS.contains(rival)).unwrap_or(SKILLS[0]);
        let is_kept = kept.is_ok();
        let lineup =
            kept.ok().and_then(|kept| kept.lineup).unwrap_or_else(|| Lineup::against(rival));
        let skill = skills(&lineup).next().unwrap_or(rival).to_owned();
        Self { lineup, skill, is_kept }
    }
}

/// Those of the teams that the computer leads.
pub(super) fn skills(lineup: &Lineup) -> impl Iterator<Item = &str> {
    lineup.teams.iter().filter_map(|team| match &team.control {
        Control::Person => None,
        Control::Computer(skill) => Some(skill.as_str()),
    })
}

#[derive(SystemParam)]
pub(super) struct Desk<'w> {
    draft: ResMut<'w, Draft>,
    records: ResMut<'w, Records>,
    toasts: MessageWriter<'w, Toast>,
}

impl Desk<'_> {
    pub fn lineup(&self) -> &Lineup {
        &self.draft.lineup
    }

    pub fn skill(&self) -> &str {
        &self.draft.skill
    }

    pub fn computer(&self) -> Control {
        Control::Computer(self.draft.skill.clone())
    }

    /// The computer at the level that follows `skill`.
    pub fn computer_after(&mut self, skill: &str) -> Control {
        let next = SKILLS.iter().position(|known| *known == skill).map_or(0, |index| index + 1);
        self.draft.skill = SKILLS[next % SKILLS.len()].to_owned();
        self.computer()
    }

    /// Makes a change and saves it, or else changes nothing and returns the cause.
    pub fn try_change(&mut self, change: impl FnOnce(&mut Lineup)) -> Result<(), String> {
        let mut lineup = self.draft.lineup.clone();
        change(&mut lineup);
        lineup.check().map_err(|(_, cause)| sentence(&cause))?;
        if self.draft.is_kept {
            let keep = |choices: &mut Choices| choices.lineup = Some(lineup.clone());
            self.draft.is_kept = self.records.change_keepsake(keep).is_ok();
        }
        self.draft.lineup = lineup;
        Ok(())
    }

    /// The same, and tells the player the cause.
    pub fn change(&mut self, change: impl FnOnce(&mut Lineup)) {
        if let Err(cause) = self.try_change(change) {
            self.refuse(cause);
        }
    }

    pub fn refuse(&mut self, reason: String) {
        self.toasts.write(Toast::refusal(reason));
    }
}

/// A cause is written to follow a file's name.
fn sentence(cause: &str) -> String {
    let mut signs = cause.chars();
    signs.next().into_iter().flat_map(char::to_uppercase).chain(signs).collect()
}
