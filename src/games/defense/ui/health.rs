//! A bar of health over each enemy, with a sign for what ails it.

use bevy::prelude::*;

use crate::{
    client::{
        camera::Eye,
        ui::{Color32, Hud, Rect, Style, icons, theme, vec2},
    },
    games::defense::{
        sim::Enemy,
        view::{Figure, top_of},
    },
};

/// In a larger crowd only the wounded show a bar, and only this many of them.
const MOST_BARS: usize = 200;
/// Brighter than any grass.
const HEALTHY: Color32 = Color32::from_rgb(0x8c, 0xff, 0x3c);

pub(super) fn paint(hud: Hud, eye: Res<Eye>, enemies: Query<(&Enemy, &Transform), With<Figure>>) {
    let is_crowded = enemies.count() > MOST_BARS;
    for (enemy, place) in enemies
        .iter()
        .filter(|(enemy, _)| !is_crowded || enemy.health < enemy.full_health())
        .take(MOST_BARS)
    {
        let top = place.translation + top_of(enemy.kind) + Vec3::NEG_Z * 0.3;
        let Some((at, beside)) = eye.project(top).zip(eye.project(top + Vec3::X)) else { continue };
        let cell_size = beside.x - at.x;
        let width = cell_size * (0.12 + enemy.kind.size as f32 / 190.0) * place.scale.x;
        let bar = Rect::from_center_size(at, vec2(width, (cell_size * 0.085).clamp(3.0, 6.0)));
        let share = enemy.health as f32 / enemy.full_health() as f32;
        let color = match share {
            ..0.3 => theme::CORAL,
            ..0.6 => theme::AMBER,
            _ => HEALTHY,
        };
        hud.bar(bar, share, color);
        let sign = Style::NOTE.outlined();
        if enemy.slow.is_some() {
            hud.text_at(
                bar.left_center() - vec2(6.0, 0.0),
                icons::SNOWFLAKE,
                sign.color(theme::lighten(theme::SKY, 0.6)),
            );
        }
        if enemy.poison.is_some() {
            hud.text_at(
                bar.right_center() + vec2(6.0, 0.0),
                icons::DROP,
                sign.color(theme::lighten(theme::PURPLE, 0.35)),
            );
        }
    }
}
