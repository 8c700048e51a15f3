//! The die tumbles to rest, and the sum is worked out beneath it.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    BAR_HEIGHT, SIDE_WIDTH,
    die::{self, RADIUS},
};
use crate::{
    base::owned::Own,
    client::{
        audio::Sound,
        display::Hand,
        effects::ViewTime,
        touch::ControlKind,
        ui::{Cut, Hud, Style, icons, theme, vec2},
    },
    games::dungeon::{
        sim::{Outcome, Roll, Stage},
        view::{Playback, Selection},
    },
    t,
};

/// The share of a roll's time in which the die moves; for the rest it is read.
const TUMBLE: f32 = 0.68;
const LINGER_SECONDS: f32 = 2.2;

#[derive(Resource, Default)]
pub(super) struct Throw {
    roll: Option<Roll>,
    seconds_at_rest: f32,
}

pub(super) fn open(mut commands: Commands) {
    commands.own(Throw::default());
}

pub(super) fn paint(
    mut hud: Hud,
    time: ViewTime,
    playback: Res<Playback>,
    selection: Res<Selection>,
    mut throw: ResMut<Throw>,
    mut sounds: MessageWriter<Sound>,
) {
    if let Some(&Outcome::Rolled(roll)) = playback.cue() {
        *throw = Throw { roll: Some(roll), seconds_at_rest: 0.0 };
    }
    let is_in_the_way = selection.is_open() || matches!(playback.table.stage, Stage::Hazard(_));
    if is_in_the_way || throw.seconds_at_rest > LINGER_SECONDS {
        throw.roll = None;
    }
    let Some(roll) = throw.roll else { return };
    let is_own = playback.table.heroes().any(|hero| hero.id == roll.by);
    let left = if matches!(playback.playing(), Some(Outcome::Rolled(_))) {
        (1.0 - playback.progress() / TUMBLE).max(0.0)
    } else {
        0.0
    };
    if left == 0.0 {
        if throw.seconds_at_rest == 0.0 && is_own && roll.is_critical() && time.delta() > 0.0 {
            sounds.write(Sound::new("critical"));
        }
        throw.seconds_at_rest += time.delta();
    }

    let leaving = (4.0 * (LINGER_SECONDS - throw.seconds_at_rest)).clamp(0.0, 1.0);
    let mut plate = hud.layout.thumb(
        Hand::Main,
        vec2(-260.0 * (1.0 - leaving).powi(2), BAR_HEIGHT + 13.0),
        vec2(SIDE_WIDTH, 46.0),
    );
    let inward = if hud.layout.left_handed { 1.0 } else { -1.0 };
    let bounce =
        vec2(170.0 * inward * left.powi(2), -70.0 * left * (3.0 * PI * left.sqrt()).sin().abs());
    let swell = 1.0 + 0.2 * (PI * (5.0 * throw.seconds_at_rest).min(1.0)).sin();
    let color = if is_own && roll.is_critical() && left == 0.0 {
        theme::AMBER
    } else if is_own {
        theme::PURPLE
    } else {
        theme::shade(theme::CORAL, 0.2)
    };
    let size = RADIUS * swell * (6.0 * (1.0 - left)).min(1.0);
    die::paint(
        &hud,
        plate.center_top() - vec2(0.0, RADIUS + 2.0) + bounce,
        size,
        left,
        roll.die,
        color,
    );
    if left > 0.0 {
        return;
    }

    hud.plate(plate);
    hud.claim("dungeon.sum", plate, ControlKind::Panel);
    plate = plate.shrink(3.0);
    let verdict = match (roll.is_attack, roll.succeeds()) {
        (true, true) if roll.is_critical() => t!("dungeon-critical"),
        (true, true) => t!("dungeon-hit"),
        (true, false) => t!("dungeon-miss"),
        (false, true) => t!("dungeon-works"),
        (false, false) => t!("dungeon-fails"),
    };
    let tone =
        if roll.succeeds() == is_own { theme::lighten(theme::GREEN, 0.3) } else { theme::CORAL };
    hud.text(plate.cut_top(21.0, 0.0), &verdict, Style::LABEL.size(18.0).color(tone));
    let sum = match roll.is_attack {
        true => t!(
            "dungeon-sum",
            die = roll.die,
            bonus = roll.bonus,
            sum = roll.sum(),
            needs = format!("{} {}", icons::SHIELD, roll.needs)
        ),
        false => t!("dungeon-plain-roll", die = roll.die, needs = roll.needs),
    };
    hud.text(plate, &sum, Style::LABEL.size(15.0));
}
