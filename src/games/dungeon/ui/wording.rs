//! The words and icons for figures, abilities, objectives and refusals.

use crate::{
    client::ui::{Color32, icons, theme},
    games::dungeon::sim::{
        Ability, Aspect, Condition, Figure, ObjectiveKind, Power, Refusal, Relic, Table,
    },
    t,
};

/// The icon that the content names.
pub fn icon(name: &str) -> &'static str {
    icons::ICONS.iter().find(|(known, _)| *known == name).map_or(icons::QUESTION, |(_, icon)| icon)
}

pub fn full_name(figure: &Figure) -> String {
    t!("dungeon-full-name", name = figure.name(), kind = figure.kind_title())
}

pub fn ability_emblem(ability: &Ability) -> (&'static str, Color32) {
    let color = match ability.power {
        Power::Attack(_) => theme::PURPLE,
        Power::Utility(_) => theme::shade(theme::GREEN, 0.22),
        Power::Passive(_) => theme::PANEL,
    };
    (icon(&ability.icon), color)
}

pub fn condition_emblem(condition: Condition) -> (&'static str, Color32) {
    let icon = match condition.on {
        Aspect::Armour => icons::SHIELD,
        Aspect::Speed => icons::BOOT,
        Aspect::Aim => icons::CROSSHAIR,
        Aspect::Might => icons::HAND_FIST,
        Aspect::Health if condition.amount > 0 => icons::LEAF,
        Aspect::Health => icons::DROP,
        Aspect::Stun => icons::SPIRAL,
    };
    (icon, if condition.amount > 0 { theme::SKY } else { theme::CORAL })
}

/// What is to be done next, with its icon.
pub fn objective(table: &Table) -> (&'static str, String) {
    let objective = &table.quest.objective;
    let is_found = table.board.has_tile(table.quest.lair);
    match objective.kind {
        ObjectiveKind::Slay => {
            let leader = objective.foes.first().map(|kind| kind.title());
            (icons::CROWN, t!("dungeon-objective-slay", kind = leader.unwrap_or_default()))
        }
        ObjectiveKind::Band if is_found => {
            let left = table.monsters().filter(|monster| monster.is_marked()).count();
            (icons::SKULL, t!("dungeon-objective-band-left", count = left))
        }
        ObjectiveKind::Band => (icons::SKULL, t!("dungeon-objective-band")),
        ObjectiveKind::Relic if matches!(table.quest.relic, Relic::Carried(_)) => {
            (icons::STAIRS, t!("dungeon-objective-flee"))
        }
        ObjectiveKind::Relic => (icons::DIAMOND, t!("dungeon-objective-relic")),
        ObjectiveKind::Rescue => match table.captive() {
            Some(captive) if captive.leader().is_some() => {
                (icons::STAIRS, t!("dungeon-objective-lead", name = captive.name()))
            }
            Some(captive) => (icons::LOCK_KEY, t!("dungeon-objective-free", name = captive.name())),
            None => (icons::LOCK_KEY, t!("dungeon-objective-rescue")),
        },
        ObjectiveKind::Escape if is_found => (icons::DOOR, t!("dungeon-objective-gate")),
        ObjectiveKind::Escape => (icons::DOOR, t!("dungeon-objective-escape")),
    }
}

/// How the objective is met, in a sentence or two.
pub fn briefing(table: &Table) -> String {
    t!(
        &format!("dungeon-briefing-{}", table.quest.objective.kind.id()),
        heroes = table.heroes().count()
    )
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotNow => t!("dungeon-refusal-not-now"),
        Refusal::ImpossibleParty => t!("dungeon-refusal-party"),
        Refusal::NoActionLeft => t!("dungeon-refusal-no-action"),
        Refusal::OneAbilityATurn => t!("dungeon-refusal-one-ability"),
        Refusal::NotReady { turns } => t!("dungeon-refusal-not-ready", turns = turns),
        Refusal::NotUsable => t!("dungeon-refusal-passive"),
        Refusal::NoTarget => t!("dungeon-refusal-no-target"),
        Refusal::OutOfRange => t!("dungeon-refusal-range"),
        Refusal::OutOfSight => t!("dungeon-refusal-sight"),
        Refusal::OutOfReach => t!("dungeon-refusal-reach"),
        Refusal::Blocked => t!("dungeon-refusal-blocked"),
        Refusal::NothingToUndo => t!("dungeon-refusal-undo"),
        Refusal::NeedsExperience { more } => t!("dungeon-refusal-experience", more = more),
    }
}
