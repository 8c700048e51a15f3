//! The words and icons for abilities, hazards, objectives and refusals.

use crate::{
    client::ui::{Color32, icons, theme},
    games::dungeon::sim::{
        Ability, Aspect, Condition, Event, Figure, Hazard, Look, ObjectiveKind, Passive, Power,
        Refusal, Relic, Table,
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
    let lasting = |condition: Condition| match condition.on {
        Aspect::Stun => t!("dungeon-detail-stuns"),
        _ => t!("dungeon-detail-lasting", condition = condition.title(), turns = condition.turns),
    };
    let mut parts = Vec::new();
    match ability.power {
        Power::Attack(attack) => {
            parts.push(t!(
                "dungeon-detail-attack",
                damage = attack.damage,
                bonus = attack.bonus,
                range = attack.range
            ));
            parts.extend(attack.sweeps.then(|| t!("dungeon-detail-sweeps")));
            parts.extend((attack.radius > 0).then(|| t!("dungeon-detail-area")));
            parts.extend(attack.inflicts.map(lasting));
        }
        Power::Utility(utility) => {
            parts.extend(utility.roll.map(|roll| t!("dungeon-detail-roll", roll = roll)));
            parts.extend(
                (utility.heals > 0).then(|| t!("dungeon-detail-heals", amount = utility.heals)),
            );
            parts.extend(utility.grants.map(lasting));
        }
        Power::Passive(Passive::Frenzy) => parts.push(t!("dungeon-detail-frenzy")),
        Power::Passive(Passive::ThirdAction) => parts.push(t!("dungeon-detail-third-action")),
        Power::Passive(Passive::FreeUtilities) => parts.push(t!("dungeon-detail-free-utilities")),
    }
    parts.extend((ability.every > 1).then(|| t!("dungeon-detail-every", turns = ability.every)));
    parts.join(" ")
}

pub fn ability_emblem(ability: &Ability) -> (&'static str, Color32) {
    match ability.power {
        Power::Attack(attack) => {
            let icon = match attack.look {
                _ if attack.sweeps => icons::TORNADO,
                Look::Arrow if attack.radius > 0 => icons::CLOUD_RAIN,
                Look::Arrow if ability.every > 1 => icons::CROSSHAIR,
                Look::Arrow => icons::TARGET,
                Look::Blade | Look::Bite => icons::SWORD,
                Look::Smash => icons::HAMMER,
                Look::Spark => icons::LIGHTNING,
                Look::Fire => icons::FIRE,
                Look::Frost => icons::SNOWFLAKE,
                Look::Web | Look::Hex => icons::SPIRAL,
            };
            (icon, theme::PURPLE)
        }
        Power::Utility(utility) => {
            let icon = match utility.grants.map(|condition| condition.on) {
                Some(Aspect::Aim) => icons::MEGAPHONE,
                Some(aspect) => aspect_icon(aspect),
                None => icons::LEAF,
            };
            (icon, theme::shade(theme::GREEN, 0.22))
        }
        Power::Passive(Passive::Frenzy) => (icons::HAND_FIST, theme::PANEL),
        Power::Passive(Passive::ThirdAction) => (icons::FEATHER, theme::PANEL),
        Power::Passive(Passive::FreeUtilities) => (icons::SPARKLE, theme::PANEL),
    }
}

pub fn aspect_icon(aspect: Aspect) -> &'static str {
    match aspect {
        Aspect::Armour => icons::SHIELD,
        Aspect::Speed => icons::BOOT,
        Aspect::Aim => icons::CROSSHAIR,
        Aspect::Stun => icons::SPIRAL,
    }
}

pub fn hazard_title(hazard: &Hazard) -> String {
    t!(&format!("dungeon-hazard-{}", hazard.id))
}

/// Its icon, and what it does.
pub fn hazard_effect(hazard: &Hazard) -> (&'static str, String) {
    match hazard.event {
        Event::Heal(amount) => (icons::HEART, t!("dungeon-detail-heals", amount = amount)),
        Event::Harm(amount) => (icons::HEART_BREAK, t!("dungeon-event-harm", amount = amount)),
        Event::Affect(condition) => (
            aspect_icon(condition.on),
            t!("dungeon-detail-lasting", condition = condition.title(), turns = condition.turns),
        ),
        Event::Experience(amount) => (icons::STAR, t!("dungeon-event-experience", amount = amount)),
        Event::Recharge => (icons::SPARKLE, t!("dungeon-event-recharge")),
        Event::Smite(amount) => (icons::SUN, t!("dungeon-event-smite", amount = amount)),
        Event::Ambush => (icons::SKULL, t!("dungeon-event-ambush")),
    }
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
