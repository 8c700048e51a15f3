//! Who plays a match, and by which options.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    base::{fault::Fault, rules::Setup, source::Source},
    t,
};

/// No two teams are of one kind, since the kind gives a team its look and its colour.
pub const KINDS: [&str; 4] = ["crab", "gull", "frog", "seal"];
/// The levels at which the computer leads a team.
pub const SKILLS: [&str; 4] = ["adaptive", "easy", "normal", "hard"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "DuelLineup", default, deny_unknown_fields)]
pub struct Lineup {
    /// In the order of their turns.
    pub teams: Vec<Entrant>,
    pub options: Options,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entrant {
    /// Empty for a team that goes by its kind; show [`Self::title`].
    #[serde(default)]
    pub name: String,
    pub kind: String,
    pub control: Control,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Control {
    Person,
    /// With one of [`SKILLS`].
    Computer(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// In each team.
    pub fighters: u32,
    pub health: u32,
    pub turn_seconds: u32,
    /// The most steps of wind that a turn can have, either way.
    pub wind: u32,
    pub mines: u32,
    pub barrels: u32,
    /// The chance in a hundred that a crate comes down between two turns.
    pub crates: u32,
    pub sudden_death_turn: u32,
    /// Multiplies each team's first stock of the limited weapons.
    pub extras: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            fighters: 4,
            health: 100,
            turn_seconds: 40,
            wind: 5,
            mines: 4,
            barrels: 3,
            crates: 30,
            sudden_death_turn: 24,
            extras: 1,
        }
    }
}

/// One of the [`Options`], with its limits.
pub struct Dial {
    pub name: &'static str,
    pub range: RangeInclusive<u32>,
    /// What a tap adds or takes away. A file may give any value in the range.
    pub step: u32,
    pub value: fn(&mut Options) -> &mut u32,
}

macro_rules! dials {
    ($($name:ident: $range:expr, $step:expr;)+) => {
        [$(Dial { name: stringify!($name), range: $range, step: $step, value: |it| &mut it.$name }),+]
    };
}

impl Options {
    pub const DIALS: [Dial; 9] = dials! {
        fighters: 1..=4, 1;
        health: 25..=200, 25;
        turn_seconds: 15..=90, 5;
        wind: 0..=5, 1;
        mines: 0..=12, 2;
        barrels: 0..=9, 1;
        crates: 0..=100, 10;
        sudden_death_turn: 4..=60, 4;
        extras: 0..=3, 1;
    };
}

impl Entrant {
    pub const LONGEST_NAME: usize = 16;

    pub fn new(kind: &str, control: Control) -> Self {
        Self { name: String::new(), kind: kind.to_owned(), control }
    }

    /// What the team is called on screen.
    pub fn title(&self) -> String {
        match self.name.as_str() {
            "" => t!(&format!("duel-lobby-kind-{}", self.kind)),
            name => name.to_owned(),
        }
    }

    pub fn is_person(&self) -> bool {
        self.control == Control::Person
    }
}

impl Default for Lineup {
    fn default() -> Self {
        Self::against(SKILLS[0])
    }
}

impl Lineup {
    pub const TEAMS: RangeInclusive<usize> = 2..=KINDS.len();

    /// The player's crabs against the computer's gulls.
    pub fn against(skill: &str) -> Self {
        let teams = vec![
            Entrant::new(KINDS[0], Control::Person),
            Entrant::new(KINDS[1], Control::Computer(skill.to_owned())),
        ];
        Self { teams, options: Options::default() }
    }

    /// The checked lineup that a set-up holds, or else the default match against its rival.
    pub fn of(setup: &Setup) -> Result<Self, Fault> {
        match &setup.lineup {
            Some(text) => Self::read(&Source::new("lineup", text.clone().into_bytes())),
            None => Ok(Self::against(setup.rival.as_deref().unwrap_or("normal"))),
        }
    }

    pub fn read(source: &Source) -> Result<Self, Fault> {
        let mut lineup: Self = source.parse()?;
        for team in &mut lineup.teams {
            team.name = team.name.trim().to_owned();
        }
        lineup.check().map_err(|(path, cause)| source.fault(&path, cause))?;
        Ok(lineup)
    }

    /// As [`Setup::lineup`] holds it.
    pub fn text(&self) -> String {
        ron::to_string(self).expect("a lineup is plain data")
    }

    /// The error is the path of the field at fault, and the cause.
    pub fn check(&self) -> Result<(), (String, String)> {
        if !Self::TEAMS.contains(&self.teams.len()) {
            let (count, most) = (self.teams.len(), *Self::TEAMS.end());
            return Err(("teams".into(), t!("duel-lineup-teams", count = count, most = most)));
        }
        // Kinds come first, since a team without a name is called after its kind.
        for (field, flaw) in [
            ("kind", Self::flaw_of_kind as fn(&Self, usize) -> Option<String>),
            ("name", Self::flaw_of_name),
            ("control", Self::flaw_of_control),
        ] {
            for index in (0..self.teams.len()).rev() {
                if let Some(cause) = flaw(self, index) {
                    return Err((format!("teams.{index}.{field}"), cause));
                }
            }
        }
        if !self.teams.iter().any(Entrant::is_person) {
            return Err(("teams".into(), t!("duel-lineup-no-person")));
        }
        let mut options = self.options;
        for Dial { name, range, value, .. } in &Options::DIALS {
            let (field, value) = (format!("options.{name}"), *value(&mut options));
            if !range.contains(&value) {
                let (least, most) = (*range.start(), *range.end());
                let cause =
                    t!("fault-range", field = &field, value = value, least = least, most = most);
                return Err((field, cause));
            }
        }
        Ok(())
    }

    fn others(&self, index: usize) -> impl Iterator<Item = &Entrant> {
        self.teams[..index].iter().chain(&self.teams[index + 1..])
    }

    fn flaw_of_kind(&self, index: usize) -> Option<String> {
        let kind = self.teams[index].kind.as_str();
        if !KINDS.contains(&kind) {
            return Some(t!("duel-lineup-kind", kind = kind, kinds = KINDS.join(", ")));
        }
        (self.others(index).any(|other| other.kind == kind))
            .then(|| t!("duel-lineup-kind-twice", kind = kind))
    }

    /// Why a team cannot go by its name.
    pub fn flaw_of_name(&self, index: usize) -> Option<String> {
        let (team, title) = (&self.teams[index], self.teams[index].title());
        if team.name.chars().count() > Entrant::LONGEST_NAME {
            return Some(t!("duel-lineup-name-long", most = Entrant::LONGEST_NAME));
        }
        if team.name.contains(char::is_control) {
            return Some(t!("duel-lineup-name-control"));
        }
        (self.others(index).any(|other| other.title().to_lowercase() == title.to_lowercase()))
            .then(|| t!("duel-lineup-name-twice", name = title))
    }

    fn flaw_of_control(&self, index: usize) -> Option<String> {
        let Control::Computer(skill) = &self.teams[index].control else { return None };
        (!SKILLS.contains(&skill.as_str()))
            .then(|| t!("duel-lineup-skill", skill = skill, skills = SKILLS.join(", ")))
    }
}
