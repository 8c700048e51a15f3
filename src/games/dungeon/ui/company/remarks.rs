//! What the players have said and pointed at, for a few seconds, with who it was.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::talk::{self, Talk};
use crate::{
    client::{
        audio::Sound,
        camera::Eye,
        effects::ViewTime,
        ui::{Color32, Hud, Rect, Style, egui, theme, vec2},
    },
    games::dungeon::{
        online::play::Remark,
        sim::Figure,
        ui::{BAR_HEIGHT, SIDE_WIDTH, SMALL, status},
        view::Playback,
    },
    grid::Cell,
};

const SECONDS: f32 = 5.0;
const PIN_RADIUS: f32 = 19.0;

/// Each with its age. A player has at most one of either kind.
#[derive(Resource, Default)]
pub(super) struct Remarks(Vec<(Remark, f32)>);

pub(super) fn hear(
    mut heard: MessageReader<Remark>,
    time: ViewTime,
    mut remarks: ResMut<Remarks>,
    mut sounds: MessageWriter<Sound>,
) {
    remarks.0.retain_mut(|(_, age)| {
        *age += time.delta();
        *age < SECONDS
    });
    let source = |remark: Remark| match remark {
        Remark::Pointed { by, .. } => (by, true),
        Remark::Said { by, .. } => (by, false),
    };
    for &remark in heard.read() {
        remarks.0.retain(|(older, _)| source(*older) != source(remark));
        remarks.0.push((remark, 0.0));
        sounds.write(Sound::new("card").pitch(1.5));
    }
}

pub(super) fn paint_pointers(
    mut hud: Hud,
    eye: Res<Eye>,
    playback: Res<Playback>,
    remarks: Res<Remarks>,
) {
    for &(remark, age) in &remarks.0 {
        if let Remark::Pointed { by, cell } = remark
            && let Some(hero) = playback.table.figure(by)
        {
            paint_ripples(&hud, &eye, cell, age);
            paint_pin(&mut hud, &eye, cell, hero);
            hud.announce(&format!("dungeon.pointed.{}", by + 1));
        }
    }
}

fn paint_ripples(hud: &Hud, eye: &Eye, cell: Cell, age: f32) {
    let wave = (1.2 * age).fract();
    for (radius, opacity) in [(0.45, 1.0), (0.45 + 0.6 * wave, 1.0 - wave)] {
        let around = |step: u8| Quat::from_rotation_y(TAU * f32::from(step) / 28.0) * Vec3::X;
        let ring = (0..28).filter_map(|step| eye.project(cell.centre() + around(step) * radius));
        let stroke = egui::Stroke::new(3.5, theme::PAPER.gamma_multiply(opacity));
        hud.painter().add(egui::Shape::closed_line(ring.collect(), stroke));
    }
}

/// The pointer's face over the square or, while that is out of sight, at the edge toward it.
fn paint_pin(hud: &mut Hud, eye: &Eye, cell: Cell, hero: &Figure) {
    let Some(target) = eye.project(cell.centre()) else { return };
    let mut clear = hud.layout.safe.shrink2(vec2(SIDE_WIDTH * 0.7, 0.0));
    clear.min.y += theme::TARGET + PIN_RADIUS + 24.0;
    clear.max.y -= BAR_HEIGHT + PIN_RADIUS + 18.0;
    let middle = clear.clamp(target - vec2(0.0, 46.0 + 4.0 * hud.pulse()));
    let toward = (target - middle).normalized();
    let (tip, wing) = (middle + toward * (PIN_RADIUS + 17.0), toward.rot90() * 14.0);
    let corners = vec![tip, middle + wing, middle - wing];
    hud.painter().add(egui::Shape::convex_polygon(corners, theme::PAPER, egui::Stroke::NONE));
    hud.painter().circle(middle, PIN_RADIUS, theme::INK, egui::Stroke::new(3.0, theme::PAPER));
    let face = Rect::from_center_size(middle, egui::Vec2::splat(1.7 * PIN_RADIUS));
    hud.portrait(face, &hero.model(), Color32::WHITE);
    let side = if toward.y < 0.0 { 1.0 } else { -1.0 };
    hud.text_at(middle + vec2(0.0, side * (PIN_RADIUS + 11.0)), hero.name(), SMALL.outlined());
}

/// Beside the speaker's portrait; the player's own beside the buttons.
pub(super) fn paint_phrases(
    mut hud: Hud,
    playback: Res<Playback>,
    remarks: Res<Remarks>,
    talk: Res<Talk>,
) {
    let party = status::party(&hud.layout, &playback);
    for &(remark, age) in &remarks.0 {
        let Remark::Said { by, phrase } = remark else { continue };
        let (Some((icon, words)), Some(hero)) = (talk::phrase(phrase), playback.table.figure(by))
        else {
            continue;
        };
        let speaker = party.iter().find(|(figure, _)| figure.id == by).map(|(_, plate)| *plate);
        let by_the_buttons = (*talk == Talk::Quiet).then(|| talk::place(&hud.layout, 1));
        let Some(speaker) = speaker.or(by_the_buttons) else { continue };
        let opacity = (6.0 * age.min(SECONDS - age)).min(1.0);
        let (paper, ink) =
            (theme::PAPER.gamma_multiply(opacity), theme::INK.gamma_multiply(opacity));
        let words = format!("{icon} {words}");
        let (name_style, style) = (Style::NOTE.color(ink), Style::LABEL.color(ink));
        let width = (hud.measure(&words, style, f32::INFINITY).x)
            .max(hud.measure(hero.name(), name_style, f32::INFINITY).x);
        let bubble = talk::beside(&hud.layout, speaker, vec2(width + 20.0, 44.0));
        let (tip, wing) = (speaker.shrink(3.0).clamp(bubble.center()), vec2(0.0, 8.0));
        let root = bubble.shrink(1.0).clamp(tip);
        let tail = vec![tip, root + wing, root - wing];
        hud.painter().add(egui::Shape::convex_polygon(tail, paper, egui::Stroke::NONE));
        hud.painter().rect_filled(bubble, theme::ROUNDING, paper);
        hud.text_at(bubble.center() - vec2(0.0, 10.0), hero.name(), name_style);
        hud.text_at(bubble.center() + vec2(0.0, 9.0), &words, style);
        hud.announce(&format!("dungeon.said.{}", by + 1));
    }
}
