//! A mission's goal, how it is going, and its hints.

use bevy::prelude::*;

use super::{SMALL, armoury::WeaponMenu, news::News, sight, status, turn::Turn};
use crate::{
    base::clock::Clock,
    client::{
        camera::Eye,
        ui::{Button, Cut, Hud, Style, egui, icons, theme, vec2},
    },
};

/// A hint gets out of the way after this long. A tap on the goal brings it back.
const HINT_SECONDS: f32 = 9.0;
const HINT_WIDTH: f32 = 380.0;
const STARS: f32 = 54.0;
const BULB: f32 = 30.0;

#[derive(Resource, Default)]
pub(super) struct Hint {
    text: Option<String>,
    seconds_left: f32,
    /// As last painted.
    height: f32,
}

impl Hint {
    pub fn is_showing(&self) -> bool {
        self.text.is_some() && self.seconds_left > 0.0
    }

    /// The room that it takes under the strip.
    pub fn room(&self) -> f32 {
        if self.is_showing() { self.height + 6.0 } else { 0.0 }
    }
}

pub(super) fn paint_goal(mut hud: Hud, turn: Turn, mut hint: ResMut<Hint>) {
    let Some(mission) = &turn.game.mission else { return };
    let scene = turn.scene();
    let (goal, turns) = (mission.goal_text(&scene), mission.turns_text(&scene));
    let width = |text: &str| hud.measure(text, SMALL, f32::INFINITY).x;
    let mut strip = status::strip(&hud.layout);
    let wanted = width(&goal).max(width(&turns) + STARS + 8.0) + BULB + 18.0;
    let rect = strip.cut_left(wanted.min(strip.width()), 0.0);
    hud.plate(rect);
    if hud.press("duel.goal", rect, Button::icon("").key(KeyCode::KeyH)).tapped {
        hint.seconds_left = if hint.is_showing() { 0.0 } else { HINT_SECONDS };
    }

    let mut inside = rect.shrink2(vec2(9.0, 5.0));
    let glow = if hint.text.is_some() { theme::AMBER } else { theme::SLATE };
    let bulb = inside.cut_right(BULB, 0.0).right_center();
    hud.text_at(bulb, icons::LIGHTBULB, Style::HEADING.color(glow).right());
    hud.text(inside.cut_top(19.0, 0.0), &goal, SMALL.left());
    hud.stars(inside.cut_left(STARS, 6.0), mission.stars(&scene));
    hud.text(inside, &turns, Style::NOTE.left());
}

pub(super) fn paint_hint(
    mut hud: Hud,
    turn: Turn,
    (menu, news): (Res<WeaponMenu>, Res<News>),
    (time, clock, eye): (Res<Time>, Res<Clock>, Res<Eye>),
    mut hint: ResMut<Hint>,
) {
    let has_room = turn.may_fire() && !menu.is_open && !news.is_showing() && !clock.held;
    let Some(mission) = turn.game.mission.as_ref().filter(|_| has_room) else { return };
    let text = mission.hint(&turn.scene());
    if text != hint.text {
        *hint = Hint { text, seconds_left: HINT_SECONDS, height: 0.0 };
    }
    hint.seconds_left -= time.delta_secs();
    let Some(text) = hint.text.as_ref().filter(|_| hint.is_showing()) else { return };

    let style = SMALL.color(theme::INK).left();
    let size = hud.measure(text, style, HINT_WIDTH) + vec2(BULB + 16.0, 12.0);
    let slide = 6.0 * (hud.appear("duel.hint") - 1.0);
    let rect = status::under_strip(&hud.layout, slide, size);
    // It steps aside for the sight of a fighter on high ground.
    let play = (hud.layout.safe.width() - size.x).max(0.0) / 2.0;
    let fighter = turn.active().and_then(|fighter| eye.project(fighter.position.extend(0.0)));
    let aside = fighter
        .filter(|at| at.y - sight::DISTANCE < rect.bottom())
        .map_or(0.0, |at| play.copysign(rect.center().x - at.x));
    let mut rect = rect.translate(vec2(hud.ease("duel.hint.aside", aside), 0.0));
    let (paper, edge) = (theme::PAPER.gamma_multiply(0.94), egui::Stroke::new(2.0, theme::AMBER));
    hud.painter().rect(rect, theme::ROUNDING, paper, edge, egui::StrokeKind::Outside);
    let bulb = Style::HEADING.color(theme::shade(theme::AMBER, 0.15));
    hud.text_at(rect.cut_left(BULB + 6.0, 0.0).center(), icons::LIGHTBULB, bulb);
    hud.text(rect.with_max_x(rect.right() - 9.0), text, style);
    hud.announce("duel.hint");
    hint.height = size.y;
}
