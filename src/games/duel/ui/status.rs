//! The clock, the wind and the tide.

use bevy::prelude::*;

use super::turn::Turn;
use crate::{
    base::{clock::TICKS_PER_SECOND, owned::Own},
    client::{
        audio::{Hum, Sound},
        display::Layout,
        ui::{Align2, Cut, Hud, Rect, Style, egui, icons, theme, vec2},
    },
    games::duel::sim::{Content, Match, Stage},
    t,
};

const CLOCK: egui::Vec2 = vec2(76.0, 44.0);
const WIND: egui::Vec2 = vec2(132.0, 30.0);
/// Of the clock and the wind together.
const WIDTH: f32 = CLOCK.x + 6.0 + WIND.x;
/// From this many seconds down, the clock is red and ticks.
const URGENT_SECONDS: u32 = 5;

/// The whole seconds that the clock showed in the last frame.
#[derive(Resource, PartialEq)]
pub(super) struct ShownSeconds(u32);

/// The free room along the top, between the pause button and the wind.
pub fn strip(layout: &Layout) -> Rect {
    let pause = layout.pause_button();
    Rect::from_x_y_ranges(pause.right() + 6.0..=layout.safe.right() - WIDTH - 6.0, pause.y_range())
}

/// In the strip, and as near the middle of the screen as fits.
pub fn in_strip(layout: &Layout, size: egui::Vec2) -> Rect {
    let strip = strip(layout);
    let x = layout.safe.center().x.min(strip.right() - size.x / 2.0);
    Rect::from_center_size(egui::pos2(x, strip.center().y), size)
}

/// In the middle of the screen, this far below the strip.
pub fn under_strip(layout: &Layout, drop: f32, size: egui::Vec2) -> Rect {
    layout.anchor(Align2::CENTER_TOP, vec2(0.0, strip(layout).height() + 6.0 + drop), size)
}

fn seconds_left(game: &Match) -> u32 {
    game.ticks_left.div_ceil(TICKS_PER_SECOND)
}

/// Sounds the clock and the charge.
pub(super) fn sound(
    mut commands: Commands,
    turn: Turn,
    (shown, hum): (Option<Res<ShownSeconds>>, Option<Res<Hum>>),
    mut sounds: MessageWriter<Sound>,
) {
    let game = &turn.game;
    let seconds = seconds_left(game);
    if shown.is_none_or(|shown| shown.0 != seconds) {
        commands.own(ShownSeconds(seconds));
        if turn.may_fire() && seconds <= URGENT_SECONDS {
            sounds.write(Sound::new("tick"));
        }
    }
    match game.charge {
        Some(charge) => commands.own(Hum {
            name: "charge".into(),
            volume: 0.6,
            pitch: 1.0 + 2.0 * turn.content.power(charge),
        }),
        None if hum.is_some() => commands.remove_resource::<Hum>(),
        None => {}
    }
}

pub(super) fn paint(mut hud: Hud, turn: Turn) {
    paint_clock(&hud, &turn);
    paint_wind(&mut hud, &turn.game, &turn.content);
}

fn paint_clock(hud: &Hud, turn: &Turn) {
    let (game, color) = (&turn.game, turn.color(turn.game.team));
    let rect = hud.layout.anchor(Align2::RIGHT_TOP, vec2(0.0, 0.0), CLOCK);
    let (icon, seconds) = match game.stage {
        Stage::Greeting => (icons::TIMER, Some(game.options.turn_seconds)),
        Stage::Acting => (icons::TIMER, Some(seconds_left(game))),
        Stage::Retreating => (icons::PERSON_SIMPLE_RUN, Some(seconds_left(game))),
        _ => (icons::HOURGLASS_MEDIUM, None),
    };
    let is_urgent = game.stage == Stage::Acting && seconds_left(game) <= URGENT_SECONDS;
    hud.plate(rect);
    hud.painter().rect_stroke(
        rect,
        theme::ROUNDING,
        egui::Stroke::new(2.5, color),
        egui::StrokeKind::Inside,
    );
    let mut inside = rect.shrink2(vec2(8.0, 0.0));
    if let Some(seconds) = seconds {
        let style = if is_urgent {
            Style::HEADING.size(24.0 + 4.0 * hud.pulse()).color(theme::CORAL)
        } else {
            Style::HEADING.size(24.0)
        };
        hud.text_at(inside.cut_right(36.0, 0.0).center(), &seconds.to_string(), style);
    }
    hud.text_at(inside.center(), icon, Style::HEADING.color(color));

    let turns_left = game.options.sudden_death_turn.saturating_sub(game.turn);
    if turns_left <= 4 {
        let rect = hud.layout.anchor(
            Align2::RIGHT_TOP,
            vec2(0.0, CLOCK.y + 6.0),
            vec2(CLOCK.x + 40.0, 28.0),
        );
        hud.chip(rect, icons::WAVES, theme::SKY, &t!("duel-tide", turns = turns_left));
    }
}

/// Arrowheads light up from the middle, toward where the wind blows.
fn paint_wind(hud: &mut Hud, game: &Match, content: &Content) {
    let rect =
        hud.layout.anchor(Align2::RIGHT_TOP, vec2(CLOCK.x + 6.0, (CLOCK.y - WIND.y) / 2.0), WIND);
    let (wind, most) = (hud.ease("duel.wind", game.wind as f32), content.tuning.most_wind);
    hud.plate(rect);
    hud.text_at(rect.center(), icons::WIND, Style::LABEL.size(18.0));
    for step in (-most..=most).filter(|&step| step != 0) {
        let (side, nth) = (step.signum() as f32, step.abs() as f32);
        let base = rect.center() + vec2(side * (13.0 + (nth - 1.0) * 47.0 / most as f32), 0.0);
        let color =
            theme::SLATE.lerp_to_gamma(theme::AMBER, (wind * side - nth + 1.0).clamp(0.0, 1.0));
        let corners = vec![
            base + vec2(0.0, -7.0 * side),
            base + vec2(8.0 * side, 0.0),
            base + vec2(0.0, 7.0 * side),
        ];
        hud.painter().add(egui::Shape::convex_polygon(corners, color, egui::Stroke::NONE));
    }
}
