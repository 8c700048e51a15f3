//! What the interface reads of the match.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::handover::Holder;
use crate::{
    base::game::Pilot,
    client::ui::Color32,
    games::duel::{
        sim::{Content, Fighter, Ground, Match, Object, Roster, Scene, Stage, Team, Weapon},
        view::team_color,
    },
    t,
};

/// The match, and what whoever holds the phone may do in it.
#[derive(SystemParam)]
pub(super) struct Turn<'w, 's> {
    pub game: Res<'w, Match>,
    pub content: Res<'w, Content>,
    pub ground: Res<'w, Ground>,
    pub objects: Query<'w, 's, &'static Object>,
    roster: Res<'w, Roster>,
    fighters: Query<'w, 's, &'static Fighter>,
    holder: Res<'w, Holder>,
    pilot: Option<Res<'w, Pilot>>,
}

impl Turn<'_, '_> {
    pub fn fighter(&self, id: usize) -> Option<&Fighter> {
        self.fighters.get(self.roster[id]).ok()
    }

    pub fn active(&self) -> Option<&Fighter> {
        self.fighter(self.game.active)
    }

    /// By id.
    pub fn fighters(&self) -> impl Iterator<Item = &Fighter> {
        self.fighters.iter_many(self.roster.iter())
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene {
            game: &self.game,
            content: &self.content,
            ground: &self.ground,
            fighters: self.fighters().collect(),
            objects: self.objects.iter().collect(),
        }
    }

    pub fn team(&self) -> &Team {
        &self.game.teams[self.game.team]
    }

    pub fn weapon(&self) -> Option<&Weapon> {
        self.game.weapon(&self.content)
    }

    pub fn color(&self, team: usize) -> Color32 {
        team_color(&self.game, team)
    }

    /// A bot plays in the player's place.
    pub fn is_watched(&self) -> bool {
        self.pilot.is_some()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.game.stage, Stage::Over { .. })
    }

    /// Several people take turns at this one screen.
    pub fn is_shared(&self) -> bool {
        self.game.persons().count() > 1
    }

    /// The turn is a person's who has not yet taken the phone.
    pub fn awaits_handover(&self) -> bool {
        self.is_shared()
            && !self.is_watched()
            && matches!(self.game.stage, Stage::Greeting | Stage::Acting)
            && self.game.person().is_some_and(|team| self.holder.0 != Some(team))
    }

    /// The turn belongs to whoever is at the controls.
    pub fn is_ours(&self) -> bool {
        self.game.person().is_some() && !self.is_watched() && !self.awaits_handover()
    }

    pub fn may_move(&self) -> bool {
        self.is_ours() && matches!(self.game.stage, Stage::Acting | Stage::Retreating)
    }

    pub fn may_fire(&self) -> bool {
        self.is_ours() && self.game.stage == Stage::Acting
    }

    /// Our walking bomb is out, and waits for the second tap.
    pub fn may_set_off(&self) -> bool {
        self.is_ours() && self.game.stage == Stage::Guiding
    }
}

pub fn fighter_name(fighter: &Fighter) -> String {
    t!(&format!("duel-name-{}", fighter.name))
}

pub fn weapon_name(id: &str) -> String {
    t!(&format!("duel-weapon-{id}"))
}

/// The model that shows a team's face.
pub fn face_of(team: &Team) -> String {
    format!("{}-portrait", team.kind)
}
