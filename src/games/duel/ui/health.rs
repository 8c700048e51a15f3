//! Every team's health, between the thumbs.

use bevy::prelude::*;

use super::{
    SMALL,
    turn::{Turn, face_of},
};
use crate::{
    client::{
        camera::Eye,
        display::Layout,
        effects::Caption,
        touch::ControlKind,
        ui::{Align2, Color32, Cut, Hud, Rect, egui, theme, vec2},
    },
    games::duel::sim::Shot,
};

/// What the buttons on both sides leave of the screen's width.
const BUTTONS: f32 = 404.0;
const WIDEST: f32 = 280.0;
const PADDING: egui::Vec2 = vec2(5.0, 3.0);
const ROW_HEIGHT: f32 = 24.0;
/// More teams than this stand in two columns, since a taller plate would hide fighters.
const ROWS: usize = 2;
/// About half the size of a fighter, or of a blast's word.
const HALF_HIDDEN: egui::Vec2 = vec2(14.0, 14.0);
const FADED: f32 = 0.22;

fn area(layout: &Layout, teams: usize) -> Rect {
    let width = (layout.safe.width() - BUTTONS).min(WIDEST);
    let height = teams.min(ROWS) as f32 * ROW_HEIGHT + 2.0 * PADDING.y;
    layout.anchor(Align2::CENTER_BOTTOM, vec2(0.0, 0.0), vec2(width, height))
}

/// The plate gives way to whatever happens behind it, to the eye and to fingers.
pub(super) fn paint(
    mut hud: Hud,
    (turn, eye): (Turn, Res<Eye>),
    (shots, captions): (Query<&Transform, With<Shot>>, Query<&Caption>),
) {
    let rect = area(&hud.layout, turn.game.teams.len());
    let fighters = turn.fighters().filter(|it| it.is_present()).map(|it| it.position.extend(0.0));
    let hides = (fighters.chain(shots.iter().map(|shot| shot.translation)))
        .filter_map(|point| eye.project(point))
        .chain(captions.iter().filter_map(|caption| caption.place(&eye)))
        .any(|at| rect.expand2(HALF_HIDDEN).contains(at));
    if !hides {
        hud.claim("duel.health", rect, ControlKind::Panel);
    }
    let opacity = hud.ease("duel.health", if hides { FADED } else { 1.0 });
    hud.faded(opacity, |hud| paint_bars(hud, rect, &turn));
}

/// One for each team, made of a piece for each of its fighters.
fn paint_bars(hud: &mut Hud, rect: Rect, turn: &Turn) {
    let teams = &turn.game.teams;
    hud.plate(rect);
    let members = |team: usize| turn.fighters().filter(move |fighter| fighter.team == team);
    // Crates can heal a team beyond what it began with.
    let full = (0..teams.len())
        .map(|team| {
            let at_first = members(team).count() as u32 * turn.game.options.health;
            at_first.max(members(team).map(|fighter| fighter.health).sum())
        })
        .fold(1, u32::max);

    let mut columns = rect.shrink2(PADDING).columns(teams.len().div_ceil(ROWS));
    let has_names = columns.len() == 1;
    for (index, team) in teams.iter().enumerate() {
        let mut row = columns[index / ROWS].cut_top(ROW_HEIGHT, 0.0);
        let is_out = members(index).all(|fighter| !fighter.is_alive());
        let tint = if is_out { Color32::from_gray(100) } else { Color32::WHITE };
        hud.portrait(row.cut_left(ROW_HEIGHT, 2.0), &face_of(team), tint);
        let total = if has_names { row.cut_right(33.0, 1.0) } else { row.shrink(4.0) };
        let (bar, color) = (row.shrink2(vec2(0.0, 1.5)), turn.color(index));
        hud.painter().rect_filled(bar, 4.0, theme::shade(color, 0.8));
        let (mut unfilled, mut sum) = (bar, 0.0);
        for fighter in members(index) {
            let health = hud.ease(&format!("duel.health.{}", fighter.id), fighter.health as f32);
            let width = (bar.width() * health / full as f32).min(unfilled.width());
            if width > 0.0 {
                let piece = unfilled.cut_left((width - 1.0).max(1.0), 1.0);
                hud.painter().rect_filled(piece, 3.0, theme::shade(color, 0.15));
            }
            sum += health;
        }
        if index == turn.game.team && !turn.is_over() {
            let outline = egui::Stroke::new(1.5, theme::PAPER);
            hud.painter().rect_stroke(bar, 4.0, outline, egui::StrokeKind::Outside);
        }
        let ink = SMALL.color(if is_out { theme::SLATE } else { theme::PAPER });
        if has_names {
            hud.text(row.shrink2(vec2(4.0, 0.0)), &team.title(), ink.left().outlined());
        }
        hud.text_at(total.right_center(), &sum.round().to_string(), ink.right().outlined());
    }
}
