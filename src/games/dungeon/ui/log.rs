//! The last three events.

use bevy::prelude::*;

use super::{BAR_HEIGHT, SIDE_WIDTH, company::Notice, wording};
use crate::{
    client::{
        display::Hand,
        play::PROMPT,
        ui::{Color32, Hud, Style, theme, vec2},
    },
    games::dungeon::{
        sim::{LogEntry, Outcome},
        view::Playback,
    },
    t,
};

const LINE_HEIGHT: f32 = 19.0;

pub(super) fn paint(hud: Hud, playback: Res<Playback>, notice: Res<Notice>) {
    // With a prompt as well, too little of the board is left.
    if notice.covers_log() || hud.touches.is_shown(PROMPT) {
        return;
    }
    let widest = hud.layout.safe.width() - SIDE_WIDTH - theme::GAP;
    for (age, (text, color)) in playback.table.log.iter().filter_map(log_line).enumerate() {
        let style = Style::NOTE.color(color.gamma_multiply(1.0 - 0.08 * age as f32));
        let width = (hud.measure(&text, style, f32::INFINITY).x + 12.0).min(widest);
        let line = hud.layout.thumb(
            Hand::Off,
            vec2(0.0, BAR_HEIGHT + 5.0 + LINE_HEIGHT * age as f32),
            vec2(width, LINE_HEIGHT - 1.0),
        );
        hud.painter().rect_filled(line, 6.0, theme::INK);
        hud.text(line, &text, style);
    }
}

/// The words for an entry, and their colour.
pub fn log_line(entry: &LogEntry) -> Option<(String, Color32)> {
    let (name, by) = (entry.name.as_str(), entry.by.as_str());
    let (good, bad) = (theme::lighten(theme::GREEN, 0.5), theme::lighten(theme::CORAL, 0.4));
    let (harm, help) = if entry.is_monster { (theme::PAPER, bad) } else { (bad, good) };
    Some(match entry.outcome {
        Outcome::Started => (t!("dungeon-log-started"), theme::MUTED),
        Outcome::TileLaid { .. } => (t!("dungeon-log-explores", name = name), theme::MUTED),
        Outcome::Appeared(ref figure) if figure.is_monster() => {
            (t!("dungeon-log-appears", name = wording::full_name(figure)), theme::PAPER)
        }
        Outcome::Appeared(_) => (t!("dungeon-log-captive", name = name), theme::AMBER),
        Outcome::CaptiveFreed { .. } => {
            (t!("dungeon-log-freed", by = by, name = name), theme::AMBER)
        }
        Outcome::AbilityUsed(ability) => {
            (t!("dungeon-log-uses", name = name, ability = ability.title()), theme::PAPER)
        }
        Outcome::Rolled(roll) => {
            (t!("dungeon-log-fails", name = name, die = roll.die, needs = roll.needs), bad)
        }
        Outcome::Hurt { amount, by: Some(_), .. } => {
            (t!("dungeon-log-hits", by = by, name = name, amount = amount), harm)
        }
        Outcome::Hurt { amount, .. } => {
            (t!("dungeon-log-hurt", name = name, amount = amount), harm)
        }
        Outcome::Missed { .. } => (t!("dungeon-log-misses", by = by, name = name), theme::MUTED),
        Outcome::Healed { amount, .. } => {
            (t!("dungeon-log-healed", name = name, amount = amount), help)
        }
        Outcome::Fortified { amount, .. } => {
            (t!("dungeon-log-fortified", name = name, amount = amount), help)
        }
        Outcome::Affected { condition, .. } => (
            t!("dungeon-log-affected", name = name, condition = condition.title()),
            if condition.amount > 0 { help } else { harm },
        ),
        Outcome::Pushed { .. } => (t!("dungeon-log-pushed", name = name), harm),
        Outcome::LostTurn(_) => (t!("dungeon-log-lost-turn", name = name), harm),
        Outcome::Recharged(_) => (t!("dungeon-log-recharged", name = name), help),
        Outcome::Cleansed(_) => (t!("dungeon-log-cleansed", name = name), help),
        Outcome::Frenzied => (t!("dungeon-log-frenzied", name = name), good),
        Outcome::Slain(_) => (t!("dungeon-log-slain", name = name), theme::AMBER),
        Outcome::ExperienceGained(amount @ ..0) => {
            (t!("dungeon-log-experience-lost", amount = -amount), bad)
        }
        Outcome::ExperienceGained(amount) => {
            (t!("dungeon-log-experience", amount = amount), theme::AMBER)
        }
        Outcome::TorchChanged(turns @ ..0) => (t!("dungeon-log-torch-lost", turns = -turns), bad),
        Outcome::TorchChanged(turns) => (t!("dungeon-log-torch", turns = turns), good),
        Outcome::Fell(_) => (t!("dungeon-log-falls", name = name), bad),
        Outcome::Surged { .. } => (t!("dungeon-log-surges", name = name), good),
        Outcome::ChestFound(_) => (t!("dungeon-log-chest"), theme::AMBER),
        Outcome::ChestOpened(_) => (t!("dungeon-log-opens", name = name), theme::AMBER),
        Outcome::TreasureGained { treasure, .. } => {
            (t!("dungeon-log-treasure", name = name, treasure = treasure.title()), theme::AMBER)
        }
        Outcome::RelicFound(_) => (t!("dungeon-log-relic-found"), theme::AMBER),
        Outcome::RelicTaken(_) => (t!("dungeon-log-relic", name = name), theme::AMBER),
        Outcome::GateFound(_) => (t!("dungeon-log-gate"), theme::AMBER),
        Outcome::HazardDrawn(hazard) if hazard.helps() => {
            (t!("dungeon-log-luck", hazard = hazard.title()), good)
        }
        Outcome::HazardDrawn(hazard) => {
            (t!("dungeon-log-hazard", hazard = hazard.title()), theme::MUTED)
        }
        Outcome::HazardCancelled => (t!("dungeon-log-cancelled"), good),
        _ => return None,
    })
}
