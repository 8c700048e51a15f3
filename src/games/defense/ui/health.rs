//! A bar of health over each enemy, with signs for its shield and for what ails it.

use bevy::prelude::*;

use super::{Focus, SMALL, frame::GAP, places};
use crate::{
    client::{
        camera::Eye,
        ui::{Color32, Cut, Hud, Rect, Style, egui, icons, theme, vec2},
    },
    games::defense::{
        sim::Enemy,
        view::{Figure, top_of},
    },
    t,
};

/// In a larger crowd only the wounded show a bar, and only this many of them.
const MOST_BARS: usize = 200;
/// In dp. Over smaller cells only the wounded and the bosses show a bar, and nobody a sign.
pub(super) const LEAST_SIGNED_CELL: f32 = 24.0;
const MOST_BOSS_BARS: usize = 3;
const BOSS_BAR_WIDTH: f32 = 210.0;
/// Brighter than any grass.
const HEALTHY: Color32 = Color32::from_rgb(0x8c, 0xff, 0x3c);
const SHIELD: Color32 = Color32::from_rgb(0xc8, 0xf0, 0xff);

pub(super) fn health_color(share: f32) -> Color32 {
    match share {
        ..0.3 => theme::CORAL,
        ..0.6 => theme::AMBER,
        _ => HEALTHY,
    }
}

fn share_of(enemy: &Enemy) -> f32 {
    enemy.health as f32 / enemy.full_health() as f32
}

pub(super) fn paint(
    hud: Hud,
    (eye, focus): (Res<Eye>, Res<Focus>),
    enemies: Query<(&Enemy, &Transform), With<Figure>>,
) {
    let (is_crowded, mut room) = (enemies.count() > MOST_BARS, MOST_BARS);
    let (mut tiny_bars, mut taken) = (egui::Mesh::default(), Vec::<Rect>::new());
    for (enemy, place) in &enemies {
        let is_chosen = focus.subject.is_some_and(|subject| subject.id == Some(enemy.id));
        let is_notable = is_chosen || room > 0 && (enemy.kind.boss || share_of(enemy) < 1.0);
        if is_crowded && !is_notable {
            continue;
        }
        let top = place.translation + top_of(enemy.kind) + eye.ahead() * 0.3;
        let Some((at, cell_size)) = eye.project_with_size(top) else { continue };
        let is_close = cell_size >= LEAST_SIGNED_CELL;
        let width = cell_size * (0.12 + enemy.kind.size as f32 / 190.0) * place.scale.x;
        let bar = Rect::from_center_size(at, vec2(width, (cell_size * 0.085).clamp(3.0, 6.0)));
        // A heap of tiny bars is one dark blot, so the first of a huddle stands for it.
        let has_room = || !taken.iter().any(|other| other.intersects(bar));
        if is_close {
            hud.bar(bar, share_of(enemy), health_color(share_of(enemy)));
            paint_signs(&hud, bar, enemy);
        } else if is_notable && (is_chosen || enemy.kind.boss || has_room()) {
            taken.push(bar);
            add_tiny_bar(&mut tiny_bars, bar, share_of(enemy), hud.layout.pixels_per_dp);
        }
        room = room.saturating_sub(usize::from(is_close || is_notable));
        if is_chosen {
            let tip = at - vec2(0.0, 14.0 + 4.0 * hud.pulse());
            hud.text_at(tip, icons::CARET_DOWN, Style::HEADING.outlined());
        }
    }
    hud.painter().add(tiny_bars);
}

/// Round ends would not show at this size, and cost most of the time that a crowd's bars take.
fn add_tiny_bar(bars: &mut egui::Mesh, bar: Rect, share: f32, pixels_per_dp: f32) {
    let [corner, size, rim] = [bar.min.to_vec2(), bar.size(), vec2(0.6, 0.6)]
        .map(|dp| (dp * pixels_per_dp).round() / pixels_per_dp);
    let (bar, color) = (Rect::from_min_size(corner.to_pos2(), size), health_color(share));
    bars.add_colored_rect(bar.expand2(rim), theme::INK);
    bars.add_colored_rect(bar, theme::shade(color, 0.85));
    bars.add_colored_rect(bar.with_max_x(bar.left() + (size.x * share).max(rim.x)), color);
}

fn paint_signs(hud: &Hud, bar: Rect, enemy: &Enemy) {
    let sign = |color: Color32| Style::NOTE.outlined().color(theme::lighten(color, 0.5));
    if enemy.slow.is_some() {
        hud.text_at(bar.left_center() - vec2(6.0, 0.0), icons::SNOWFLAKE, sign(theme::SKY));
    }
    if enemy.poison.is_some() {
        hud.text_at(bar.right_center() + vec2(6.0, 0.0), icons::DROP, sign(theme::PURPLE));
    }
    // A notch for each hit that the shield will still swallow.
    let Some(shield) = enemy.kind.shield.filter(|_| enemy.shield > 0) else { return };
    let mut row = bar.translate(vec2(0.0, -bar.height() - 2.0));
    hud.painter().rect_filled(row.expand(1.0), 1.0, theme::INK);
    let notch = (row.width() + 1.0) / shield.hits as f32 - 1.0;
    for _ in 0..enemy.shield {
        hud.painter().rect_filled(row.cut_left(notch, 1.0), 0.0, SHIELD);
    }
}

/// Above the board, for the bosses that came first.
pub(super) fn paint_bosses(mut hud: Hud, enemies: Query<&Enemy>) {
    let mut bosses: Vec<&Enemy> = enemies.iter().filter(|enemy| enemy.kind.boss).collect();
    bosses.sort_by_key(|boss| boss.id);
    bosses.truncate(MOST_BOSS_BARS);
    let strip = places::strip(&hud.layout);
    let width = strip.width().min(BOSS_BAR_WIDTH * bosses.len() as f32);
    let rects = strip.centred(vec2(width, strip.height())).columns(bosses.len());
    for (mut rect, boss) in rects.into_iter().zip(bosses) {
        let name = format!("defense.boss.{}", boss.id);
        let (share, lagging) = (share_of(boss), hud.ease(&name, share_of(boss)));
        let picture = rect.cut_left(rect.height(), GAP).expand(3.0);
        let bar = rect.shrink2(vec2(0.0, 2.0));
        hud.bar(bar, lagging, theme::PAPER);
        let left = bar.with_max_x(bar.left() + bar.width() * share);
        hud.painter().rect_filled(left, bar.height() / 2.0, theme::CORAL);
        hud.portrait(picture, &boss.kind.id, Color32::WHITE);
        let name = t!(&format!("defense-enemy-{}", boss.kind.id));
        let words = t!("defense-boss-health", name = name, health = boss.health);
        hud.text_at(bar.center(), &words, SMALL.outlined());
    }
}
