//! The settings panel.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::panels::{Panels, frame, heading};
use crate::{
    base::settings::{Quality, Settings},
    client::{
        audio::Sound,
        ui::{Button, Cut, Hud, Rect, Style, icons, theme, vec2},
    },
    t,
};

/// A slider that would move its own panel shows its value here, and applies it on release.
#[derive(Default)]
pub(super) struct Dragged(Option<Settings>);

pub(super) fn paint(
    mut hud: Hud,
    mut settings: ResMut<Settings>,
    mut panels: ResMut<Panels>,
    mut sounds: MessageWriter<Sound>,
    mut dragged: Local<Dragged>,
) {
    let mut room = frame(&mut hud, "settings", vec2(660.0, 330.0));
    heading(&mut hud, &mut room, &t!("settings-title"), &mut panels);
    let columns = room.columns(2);
    let (left, right) =
        (columns[0].with_max_x(columns[0].right() - 10.0).rows(4), columns[1].rows(4));
    let mut next = dragged.0.take().unwrap_or_else(|| settings.clone());

    let percent = |value: u32| t!("settings-percent", value = value);
    slider(&mut hud, "music", left[0], &mut next.music_volume, 0..=100, percent);
    slider(&mut hud, "effects", left[1], &mut next.effects_volume, 0..=100, percent);
    slider(
        &mut hud,
        "scale",
        left[2],
        &mut next.interface_scale,
        Settings::INTERFACE_SCALES,
        percent,
    );
    slider(&mut hud, "margin", left[3], &mut next.safe_margin, Settings::SAFE_MARGINS, |value| {
        value.to_string()
    });

    let qualities = [(Quality::Low, "low"), (Quality::Medium, "medium"), (Quality::High, "high")];
    choice(&mut hud, "quality", right[0], &mut next.quality, &qualities);
    choice(&mut hud, "frames", right[1], &mut next.frames_per_second, &[(30, "30"), (60, "60")]);
    let pair = right[2].columns(2);
    switch(&mut hud, "left-handed", pair[0], &mut next.left_handed);
    switch(&mut hud, "vibration", pair[1], &mut next.vibration);
    switch(&mut hud, "overlay", right[3], &mut next.show_overlay);

    if next.effects_volume != settings.effects_volume {
        sounds.write(Sound::new("click"));
    }
    if hud.touches.is_held("settings.scale") || hud.touches.is_held("settings.margin") {
        dragged.0 = Some(next);
    } else {
        settings.set_if_neq(next);
    }
}

fn label(name: &str) -> String {
    t!(&format!("settings-{name}"))
}

fn slider(
    hud: &mut Hud,
    name: &str,
    mut row: Rect,
    value: &mut u32,
    range: RangeInclusive<u32>,
    show: impl Fn(u32) -> String,
) {
    hud.text(row.cut_left(76.0, 0.0), &label(name), Style::LABEL.size(15.0).left());
    hud.text(row.cut_right(44.0, 0.0), &show(*value), Style::BODY.right());
    *value = hud.slider(&format!("settings.{name}"), row, *value, range, 5);
}

fn choice<T: Copy + PartialEq>(
    hud: &mut Hud,
    name: &str,
    mut row: Rect,
    value: &mut T,
    options: &[(T, &str)],
) {
    hud.text(row.cut_left(62.0, 0.0), &label(name), Style::LABEL.size(15.0).left());
    for (&(option, id), rect) in options.iter().zip(row.columns(options.len())) {
        let text = label(&format!("{name}-{id}"));
        let button = Button::new("", &text).chosen(*value == option);
        if hud.button(&format!("settings.{name}.{id}"), rect, button).tapped {
            *value = option;
        }
    }
}

fn switch(hud: &mut Hud, name: &str, rect: Rect, value: &mut bool) {
    let (icon, color) =
        if *value { (icons::CHECK_SQUARE, theme::SKY) } else { (icons::X_SQUARE, theme::SLATE) };
    *value ^= hud
        .button(&format!("settings.{name}"), rect, Button::new(icon, &label(name)).color(color))
        .tapped;
}
