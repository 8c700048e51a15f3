//! The settings panel.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::panels::{Panel, Panels, heading};
use crate::{
    base::settings::{Quality, Settings, Steering},
    client::{
        audio::Sound,
        ui::{Button, Cut, Hud, Rect, Style, icons, theme, vec2},
    },
    t,
};

const STEP: u32 = 5;

/// A slider that would move its own panel shows its value here, and applies it on release.
#[derive(Default)]
pub(super) struct Dragged(Option<Settings>);

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Page {
    #[default]
    General,
    Voxel,
    Truck,
}

pub(super) fn paint(
    mut hud: Hud,
    mut settings: ResMut<Settings>,
    mut panels: ResMut<Panels>,
    mut sounds: MessageWriter<Sound>,
    (mut dragged, mut page): (Local<Dragged>, Local<Page>),
) {
    let mut room = hud.dialog("settings", vec2(660.0, 330.0));
    let mut strip = room.with_max_y(room.top() + theme::TARGET);
    heading(&mut hud, &mut room, &t!("settings-title"), &mut panels);
    strip.cut_right(theme::TARGET, 2.0 * theme::GAP);
    let pages = [(Page::General, "general"), (Page::Voxel, "voxel"), (Page::Truck, "truck")];
    options(&mut hud, "page", strip.cut_right(390.0, 0.0), &mut *page, &pages);
    room.cut_top(theme::GAP / 2.0, 0.0);

    let mut next = dragged.0.take().unwrap_or_else(|| settings.clone());
    match *page {
        Page::General => general(&mut hud, room, &mut next, &mut panels),
        Page::Voxel => voxel(&mut hud, room, &mut next),
        Page::Truck => truck(&mut hud, room, &mut next),
    }

    if next.effects_volume != settings.effects_volume {
        sounds.write(Sound::new("click"));
    }
    if hud.touches.is_held("settings.scale") || hud.touches.is_held("settings.margin") {
        dragged.0 = Some(next);
    } else {
        settings.set_if_neq(next);
    }
}

fn voxel(hud: &mut Hud, room: Rect, next: &mut Settings) {
    let rows = room.centred(vec2(440.0, room.height())).rows(4);
    let sensitivities = Settings::SENSITIVITIES;
    slider(hud, "touch-look", rows[0], &mut next.touch_sensitivity, sensitivities.clone(), percent);
    slider(hud, "mouse-look", rows[1], &mut next.mouse_sensitivity, sensitivities, percent);
    let distance = &mut next.view_distance;
    stepped_slider(hud, "distance", rows[2], distance, (Settings::VIEW_DISTANCES, 16), |value| {
        value.to_string()
    });
    switch(hud, "auto-jump", rows[3], &mut next.auto_jump);
}

fn truck(hud: &mut Hud, room: Rect, next: &mut Settings) {
    let rows = room.centred(vec2(440.0, room.height())).rows(4);
    let ways =
        [(Steering::Buttons, "buttons"), (Steering::Wheel, "wheel"), (Steering::Tilt, "tilt")];
    hud.text(rows[0], &label("steering"), Style::LABEL);
    options(hud, "steering", rows[1], &mut next.steering, &ways);
    if let Some((_, id)) = ways.iter().find(|(way, _)| *way == next.steering) {
        hud.text(rows[2], &label(&format!("steering-{id}-note")), Style::BODY);
    }
    hud.text(rows[3], &label("steering-keys"), Style::NOTE);
}

fn percent(value: u32) -> String {
    t!("number-percent", percent = value)
}

fn general(hud: &mut Hud, room: Rect, next: &mut Settings, panels: &mut Panels) {
    let columns = room.columns(2);
    let (left, right) =
        (columns[0].with_max_x(columns[0].right() - 10.0).rows(4), columns[1].rows(4));
    slider(hud, "music", left[0], &mut next.music_volume, 0..=100, percent);
    slider(hud, "effects", left[1], &mut next.effects_volume, 0..=100, percent);
    scale_slider(hud, left[2], &mut next.interface_scale);
    slider(hud, "margin", left[3], &mut next.safe_margin, Settings::SAFE_MARGINS, |value| {
        value.to_string()
    });

    let qualities = [(Quality::Low, "low"), (Quality::Medium, "medium"), (Quality::High, "high")];
    choice(hud, "quality", right[0], &mut next.quality, &qualities);
    choice(hud, "frames", right[1], &mut next.frames_per_second, &[(30, "30"), (60, "60")]);
    let pair = right[2].columns(2);
    switch(hud, "left-handed", pair[0], &mut next.left_handed);
    switch(hud, "vibration", pair[1], &mut next.vibration);
    let pair = right[3].columns(2);
    switch(hud, "overlay", pair[0], &mut next.show_overlay);
    let title = t!("benchmark-title");
    if hud.button("settings.benchmark", pair[1], Button::new(icons::GAUGE, &title)).tapped {
        panels.open(Panel::Benchmark);
    }
}

/// It ends where this screen has no room for more. A larger choice is kept for a larger window.
fn scale_slider(hud: &mut Hud, row: Rect, chosen: &mut u32) {
    let (least, most) = Settings::INTERFACE_SCALES.into_inner();
    let most = (hud.layout.largest_scale as u32).next_multiple_of(STEP).clamp(100, most);
    let mut scale = most.min(*chosen);
    slider(hud, "scale", row, &mut scale, least..=most, percent);
    if scale != most.min(*chosen) {
        *chosen = scale;
    }
}

fn label(name: &str) -> String {
    t!(&format!("settings-{name}"))
}

fn slider(
    hud: &mut Hud,
    name: &str,
    row: Rect,
    value: &mut u32,
    range: RangeInclusive<u32>,
    show: impl Fn(u32) -> String,
) {
    stepped_slider(hud, name, row, value, (range, STEP), show);
}

fn stepped_slider(
    hud: &mut Hud,
    name: &str,
    mut row: Rect,
    value: &mut u32,
    (range, step): (RangeInclusive<u32>, u32),
    show: impl Fn(u32) -> String,
) {
    hud.text(row.cut_left(76.0, 0.0), &label(name), Style::LABEL.size(15.0).left());
    hud.text(row.cut_right(44.0, 0.0), &show(*value), Style::BODY.right());
    *value = hud.slider(&format!("settings.{name}"), row, *value, range, step);
}

fn choice<T: Copy + PartialEq>(
    hud: &mut Hud,
    name: &str,
    mut row: Rect,
    value: &mut T,
    among: &[(T, &str)],
) {
    hud.text(row.cut_left(62.0, 0.0), &label(name), Style::LABEL.size(15.0).left());
    options(hud, name, row, value, among);
}

fn options<T: Copy + PartialEq>(
    hud: &mut Hud,
    name: &str,
    row: Rect,
    value: &mut T,
    options: &[(T, &str)],
) {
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
