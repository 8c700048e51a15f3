//! The clock, the wind, both teams' health, and whose turn it is.

use bevy::prelude::*;

use super::{TEAM_COLORS, turn::Turn};
use crate::{
    base::{clock::TICKS_PER_SECOND, owned::Own},
    client::{
        audio::{Hum, Sound},
        card::Busy,
        ui::{Align2, Cut, Hud, Style, egui, icons, theme, vec2},
    },
    games::duel::sim::{Content, Match, PLAYER, Stage},
    t,
};

const CLOCK: egui::Vec2 = vec2(76.0, 44.0);
const WIND: egui::Vec2 = vec2(132.0, 30.0);
/// From this many seconds down, the clock is red and ticks.
const URGENT_SECONDS: u32 = 5;

/// The whole seconds that the clock showed in the last frame.
#[derive(Resource, PartialEq)]
pub(super) struct ShownSeconds(u32);

fn seconds_left(game: &Match) -> u32 {
    game.ticks_left.div_ceil(TICKS_PER_SECOND)
}

/// Keeps the prompts to the player's own turn, and sounds the clock and the charge.
pub(super) fn keep_pace(
    mut commands: Commands,
    (turn, content): (Turn, Res<Content>),
    (shown, hum): (Option<Res<ShownSeconds>>, Option<Res<Hum>>),
    mut busy: ResMut<Busy>,
    mut sounds: MessageWriter<Sound>,
) {
    let game = &turn.game;
    busy.0 = !turn.player_may_fire() && !matches!(game.stage, Stage::Over { .. });
    let seconds = seconds_left(game);
    if shown.is_none_or(|shown| shown.0 != seconds) {
        commands.own(ShownSeconds(seconds));
        if turn.player_may_fire() && seconds <= URGENT_SECONDS {
            sounds.write(Sound::new("tick"));
        }
    }
    match game.charge {
        Some(charge) => commands.own(Hum {
            name: "charge",
            volume: 0.6,
            pitch: 1.0 + 2.0 * content.power(charge),
        }),
        None if hum.is_some() => commands.remove_resource::<Hum>(),
        None => {}
    }
}

pub(super) fn paint(mut hud: Hud, turn: Turn, content: Res<Content>) {
    paint_clock(&hud, &turn.game);
    paint_wind(&mut hud, &turn.game, &content);
    paint_health(&mut hud, &turn);
    paint_banner(&mut hud, &turn);
}

fn paint_clock(hud: &Hud, game: &Match) {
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
        egui::Stroke::new(2.5, TEAM_COLORS[game.team]),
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
    hud.text_at(inside.center(), icon, Style::HEADING.color(TEAM_COLORS[game.team]));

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

/// A row for each team, with a bar for each of its fighters.
fn paint_health(hud: &mut Hud, turn: &Turn) {
    let rect = hud.layout.anchor(
        Align2::CENTER_BOTTOM,
        vec2(0.0, 0.0),
        vec2((hud.layout.safe.width() - 412.0).min(260.0), 50.0),
    );
    hud.plate(rect);
    let mut rows = rect.shrink2(vec2(6.0, 3.0));
    for (index, team) in turn.game.teams.iter().enumerate() {
        let mut row = rows.cut_top(22.0, 0.0);
        hud.portrait(
            row.cut_left(26.0, 2.0).centred(vec2(26.0, 26.0)),
            &format!("{}-portrait", team.kind),
            egui::Color32::WHITE,
        );
        let total = row.cut_right(32.0, 3.0);
        let (width, mut sum) = (row.width() / 4.0 - 3.0, 0.0);
        for fighter in turn.fighters().filter(|fighter| fighter.team == index) {
            let health = hud.ease(&format!("duel.health.{}", fighter.id), fighter.health as f32);
            let bar = row.cut_left(width, 3.0).shrink2(vec2(0.0, 6.0));
            hud.bar(bar, health / turn.game.options.health as f32, TEAM_COLORS[index]);
            if fighter.id == turn.game.active {
                hud.painter().rect_stroke(
                    bar,
                    5.0,
                    egui::Stroke::new(1.5, theme::PAPER),
                    egui::StrokeKind::Outside,
                );
            }
            sum += health;
        }
        hud.text(total, &sum.round().to_string(), Style::LABEL.size(theme::SMALLEST_TEXT).right());
    }
}

fn paint_banner(hud: &mut Hud, turn: &Turn) {
    let game = &turn.game;
    let (text, color) = match game.stage {
        Stage::Greeting if game.team == PLAYER => (t!("duel-your-turn"), TEAM_COLORS[game.team]),
        Stage::Greeting => (t!("duel-their-turn"), TEAM_COLORS[game.team]),
        Stage::Flooding => (t!("duel-sudden-death"), theme::PURPLE),
        _ => return,
    };
    let presence = hud.appear("duel.banner").min(game.ticks_left as f32 / 6.0);
    let size = hud.measure(&text, Style::HEADING, 400.0) + vec2(40.0, 12.0);
    let rect = hud.layout.anchor(Align2::CENTER_TOP, vec2(0.0, 112.0 * presence - 60.0), size);
    hud.painter().rect(
        rect,
        size.y / 2.0,
        color,
        egui::Stroke::new(3.0, theme::PAPER),
        egui::StrokeKind::Outside,
    );
    hud.text(rect, &text, Style::HEADING.outlined());
}
