//! A line that says what the weapon in hand wants next.

use bevy::prelude::*;

use super::{
    SMALL,
    armoury::{self, WeaponMenu},
    mission::Hint,
    news::News,
    spot::{self, Spot},
    status,
    turn::Turn,
};
use crate::{
    client::{
        play::Busy,
        ui::{Hud, vec2},
    },
    games::duel::sim::{Delivery, Weapon},
    t,
};

/// For how long a weapon is described after it is chosen.
const ABOUT_SECONDS: f32 = 4.0;

/// The argument that texts select their wording by.
pub fn device(hud: &Hud) -> &'static str {
    if hud.is_touch() { "touch" } else { "desktop" }
}

/// The weapon that the player last chose. One that comes to hand by itself is not described.
#[derive(Resource, Default)]
pub(super) struct Described {
    weapon: String,
    seconds_left: f32,
}

impl Described {
    pub fn chosen(weapon: &str) -> Self {
        Self { weapon: weapon.to_owned(), seconds_left: ABOUT_SECONDS }
    }

    /// A mission's hints tell of its weapons instead.
    fn is_showing(&self, turn: &Turn) -> bool {
        self.seconds_left > 0.0 && self.weapon == turn.team().weapon && turn.game.mission.is_none()
    }
}

pub(super) fn age_description(turn: Turn, time: Res<Time>, mut described: ResMut<Described>) {
    let left = described.seconds_left - time.delta_secs();
    described.seconds_left = if turn.may_fire() { left } else { 0.0 };
}

/// Keeps the first-minute prompts to the moments that they are about, and to a free strip. In a
/// mission the goal has it, and the hints teach.
pub(super) fn hold_prompts(
    turn: Turn,
    (menu, news, described): (Res<WeaponMenu>, Res<News>, Res<Described>),
    mut busy: ResMut<Busy>,
) {
    let is_free = turn.may_fire() && !menu.is_open && !news.is_showing();
    let is_guided = spot::is_wanted(&turn) || turn.game.jet.is_some() || turn.game.rounds_left > 0;
    let is_strip_taken = is_guided || described.is_showing(&turn) || turn.game.mission.is_some();
    busy.0 = !turn.is_over() && (!is_free || is_strip_taken);
}

pub(super) fn paint(
    mut hud: Hud,
    turn: Turn,
    (spot, menu, described): (Res<Spot>, Res<WeaponMenu>, Res<Described>),
    (hint, news): (Res<Hint>, Res<News>),
) {
    let Some(weapon) = turn.weapon() else { return };
    let is_mission = turn.game.mission.is_some();
    let about = || described.is_showing(&turn).then(|| armoury::describe(weapon));
    let step = next_step(&turn, weapon, &spot).map(|key| t!(key, device = device(&hud)));
    let is_covered = menu.is_open || (is_mission && news.is_showing());
    let Some(text) = step.or_else(about).filter(|_| !is_covered) else { return };

    let strip = status::strip(&hud.layout);
    let size = hud.measure(&text, SMALL, strip.width() - 20.0) + vec2(20.0, 10.0);
    let rect = match is_mission {
        false => status::in_strip(&hud.layout, size),
        true => {
            let drop = hud.ease("duel.guide", hint.room());
            status::under_strip(&hud.layout, drop, size)
        }
    };
    hud.plate(rect);
    hud.text(rect.shrink2(vec2(9.0, 2.0)), &text, SMALL);
    hud.announce("duel.guide");
}

/// The key of its text.
fn next_step(turn: &Turn, weapon: &Weapon, spot: &Spot) -> Option<&'static str> {
    let is_picked = spot.shown(turn).is_some();
    Some(match weapon.delivery {
        _ if turn.may_set_off() => "duel-guide-set-off",
        _ if !turn.may_fire() || turn.game.charge.is_some() => return None,
        _ if turn.game.rounds_left > 0 => "duel-guide-again",
        _ if is_picked && spot.refusal(turn).is_some() => "duel-guide-refused",
        Delivery::Teleport if is_picked => "duel-guide-teleport-picked",
        Delivery::Teleport => "duel-guide-teleport",
        Delivery::Airstrike { .. } if is_picked => "duel-guide-airstrike-picked",
        Delivery::Airstrike { .. } => "duel-guide-airstrike",
        Delivery::Girder { .. } if is_picked => "duel-guide-girder-picked",
        Delivery::Girder { .. } => "duel-guide-girder",
        _ if is_picked => "duel-guide-homing-picked",
        _ if weapon.needs_mark() => "duel-guide-homing",
        _ if turn.game.jet.is_some() && !turn.active()?.is_airborne() => "duel-guide-fly",
        _ => return None,
    })
}
