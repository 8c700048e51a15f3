//! The twenty-sided die tumbles to rest, and the sum is worked out beneath it.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{BAR_HEIGHT, SIDE_WIDTH};
use crate::{
    base::owned::Own,
    client::{
        audio::Sound,
        display::Hand,
        effects::ViewTime,
        touch::ControlKind,
        ui::{Color32, Cut, Hud, Pos2, Style, egui, icons, theme, vec2},
    },
    games::dungeon::{
        sim::{Outcome, Roll, Stage},
        view::{Playback, Selection},
    },
    t,
};

const RADIUS: f32 = 42.0;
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
    let is_in_the_way = selection.figure.is_some()
        || selection.ability.is_some()
        || matches!(playback.table.stage, Stage::Hazard(_));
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
    let color = if roll.is_critical() && left == 0.0 {
        theme::AMBER
    } else if is_own {
        theme::PURPLE
    } else {
        theme::shade(theme::CORAL, 0.2)
    };
    let size = RADIUS * swell * (6.0 * (1.0 - left)).min(1.0);
    paint_die(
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

/// The twenty faces of a die of radius 1, turned so that the first looks along Z and points up.
fn faces() -> Vec<[Vec3; 3]> {
    const GOLDEN: f32 = std::f32::consts::GOLDEN_RATIO;
    let pairs = [(1.0, GOLDEN), (-1.0, GOLDEN), (1.0, -GOLDEN), (-1.0, -GOLDEN)];
    let corners: Vec<Vec3> = pairs
        .into_iter()
        .flat_map(|(a, b)| [Vec3::new(0.0, a, b), Vec3::new(a, b, 0.0), Vec3::new(b, 0.0, a)])
        .map(Vec3::normalize)
        .collect();
    let triples = (0..12).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c])));
    let is_face = |[a, b, c]: &[Vec3; 3]| a.dot(*b).min(b.dot(*c)).min(c.dot(*a)) > 0.0;
    let faces: Vec<[Vec3; 3]> =
        triples.map(|triple| triple.map(|index| corners[index])).filter(is_face).collect();
    let front = faces[0].iter().sum::<Vec3>().normalize();
    let up = faces[0][0].reject_from(front).normalize();
    let turn = Mat3::from_cols(up.cross(front), up, front).transpose();
    faces.into_iter().map(|face| face.map(|corner| turn * corner)).collect()
}

/// `left` is the share of the tumble that is still to come.
fn paint_die(hud: &Hud, centre: Pos2, radius: f32, left: f32, result: i32, color: Color32) {
    let turn = Quat::from_axis_angle(Vec3::new(0.5, 0.75, 0.43).normalize(), 13.0 * left.powi(2));
    let on_screen = |at: Vec3| centre + vec2(at.x, -at.y) * radius;
    hud.painter().circle_filled(
        centre + vec2(0.0, 5.0),
        radius * 0.95,
        Color32::from_black_alpha(70),
    );
    for (index, face) in faces().into_iter().enumerate() {
        let face = face.map(|corner| turn * corner);
        let middle = face.iter().sum::<Vec3>() / 3.0;
        let normal = middle.normalize();
        if normal.z < 0.08 {
            continue;
        }
        let light = normal.dot(Vec3::new(-0.35, 0.5, 0.79));
        let fill = theme::shade(theme::lighten(color, 0.1), (0.62 - 0.7 * light).clamp(0.0, 0.8));
        let corners = face.map(on_screen);
        hud.painter().add(egui::Shape::convex_polygon(corners.into(), fill, egui::Stroke::NONE));
        for side in 0..3 {
            hud.painter().line_segment(
                [corners[side], corners[(side + 1) % 3]],
                egui::Stroke::new(1.5, theme::lighten(color, 0.6)),
            );
        }
        if normal.z > 0.8 && radius > RADIUS / 2.0 {
            // Seven shares no factor with twenty, so every number is on one face.
            let number = (result - 1 + 7 * index as i32) % 20 + 1;
            hud.text_at(
                on_screen(middle),
                &number.to_string(),
                Style::HEADING.size(if normal.z > 0.95 { 22.0 } else { 16.0 }).outlined(),
            );
        }
    }
}
