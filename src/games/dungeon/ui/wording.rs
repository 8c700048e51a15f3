//! The words and icons for abilities, hazards, objectives and refusals.

use crate::{
    client::ui::{Color32, icons, theme},
    games::dungeon::sim::{
        Ability, Aspect, Figure, Hazard, ObjectiveKind, Power, Refusal, Relic, Table,
    },
    t,
};

pub fn full_name(figure: &Figure) -> String {
    t!("dungeon-full-name", name = figure.name(), kind = figure.kind_title())
}

pub fn ability_title(ability: &Ability) -> String {
    t!(&format!("dungeon-ability-{}", ability.id))
}

pub fn ability_details(ability: &Ability) -> String {
    ability.details()
}

fn icon_named(name: &str) -> &'static str {
    icons::ICONS.iter().find(|(known, _)| *known == name).map_or(icons::QUESTION, |(_, icon)| icon)
}

pub fn ability_emblem(ability: &Ability) -> (&'static str, Color32) {
    let color = match ability.power {
        Power::Attack(_) => theme::PURPLE,
        Power::Utility(_) => theme::shade(theme::GREEN, 0.22),
        Power::Passive(_) => theme::PANEL,
    };
    (icon_named(&ability.icon), color)
}

pub fn aspect_icon(aspect: Aspect) -> &'static str {
    match aspect {
        Aspect::Armour => icons::SHIELD,
        Aspect::Speed => icons::BOOT,
        Aspect::Aim => icons::CROSSHAIR,
        Aspect::Might => icons::SWORD,
        Aspect::Health => icons::DROP,
        Aspect::Stun => icons::SPIRAL,
    }
}

pub fn hazard_title(hazard: &Hazard) -> String {
    t!(&format!("dungeon-hazard-{}", hazard.id))
}

/// Its icon, and what it does.
pub fn hazard_effect(hazard: &Hazard) -> (&'static str, String) {
    (icon_named(&hazard.icon), hazard.details())
}

/// What is to be done next, with its icon.
pub fn objective(table: &Table) -> (&'static str, String) {
    let objective = &table.quest.objective;
    match (objective.kind, table.quest.relic) {
        (ObjectiveKind::Slay, _) => {
            let leader =
                objective.foes.first().map(|kind| t!(&format!("dungeon-kind-{}", kind.id)));
            (icons::CROWN, t!("dungeon-objective-slay", kind = leader.unwrap_or_default()))
        }
        (ObjectiveKind::Band, _) => {
            (icons::SKULL, t!("dungeon-objective-band", count = objective.foes.len()))
        }
        (ObjectiveKind::Relic, Relic::Carried(_)) => {
            (icons::STAIRS, t!("dungeon-objective-escape"))
        }
        (ObjectiveKind::Rescue, _) => (icons::USER, t!("dungeon-objective-rescue")),
        (ObjectiveKind::Escape, _) => (icons::DOOR, t!("dungeon-objective-gate")),
        (ObjectiveKind::Relic, _) => (icons::DIAMOND, t!("dungeon-objective-relic")),
    }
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
