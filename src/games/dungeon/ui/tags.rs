//! What floats over the board: the lair's sign, and each figure's health, conditions and odds.

use bevy::prelude::*;

use super::{SMALL, twins, wording};
use crate::{
    client::{
        camera::Eye,
        ui::{Hud, Pos2, Rect, icons, theme, vec2},
    },
    games::dungeon::{
        sim::{Figure, Table},
        view::{Playback, Selection, Token, centre_of},
    },
    t,
};

pub(super) fn paint(
    mut hud: Hud,
    eye: Res<Eye>,
    playback: Res<Playback>,
    selection: Res<Selection>,
    tokens: Query<(&Token, &Transform)>,
) {
    let table = &playback.table;
    let lair = Some(table.quest.lair).filter(|lair| !table.board.has_tile(*lair));
    if let Some(at) = lair.and_then(|lair| eye.project(centre_of(lair))) {
        let style = SMALL.size(36.0).color(theme::CORAL).outlined();
        hud.text_at(at - vec2(0.0, 4.0 * hud.pulse()), wording::objective(table).0, style);
    }
    let attack = selection.attack(table).filter(|_| playback.awaits_action());
    let targets = attack.map(|(ability, _)| table.targets(ability)).unwrap_or_default();
    let victims = victims(table, &selection);
    for (token, place) in &tokens {
        let head = eye.project(place.translation + Vec3::Y * token.height * 1.32 * place.scale.y);
        let (Some(figure), Some(head), Some((feet, square))) = (
            table.figure(token.id),
            head,
            eye.project_with_size(place.translation + 0.3 * Vec3::Z),
        ) else {
            continue;
        };
        // Whoever stands on the next square down hides the middle, but not the corners.
        let aside = vec2(0.36 * square, 0.0);
        let is_led = playback.led().is_some_and(|hero| hero.id == figure.id);
        // The portraits have the party's health, so here it shows only where it is news.
        if figure.is_monster() || (!is_led && figure.health < figure.most_health) {
            paint_health(&mut hud, feet - aside, figure);
        }
        paint_conditions(&hud, feet + aside, figure);
        twins::paint_number(&mut hud, head.lerp(feet, 0.35) - aside, table, figure);
        let is_struck = victims.contains(&figure);
        if let (Some((_, attack)), Some(hero), true) =
            (attack, table.active(), is_struck || targets.contains(&figure))
        {
            let tag = Rect::from_center_size(
                head - vec2(0.0, 13.0 + 2.0 * hud.pulse()),
                vec2(44.0, 19.0),
            );
            hud.painter().rect_filled(
                tag,
                9.0,
                if is_struck { theme::AMBER } else { theme::PAPER },
            );
            hud.text_at(
                tag.center(),
                &t!("number-percent", percent = hero.chance_to_hit(attack, figure)),
                SMALL.color(theme::INK),
            );
        }
    }
}

/// A number in a bar that is narrower than a square, so that no two meet.
fn paint_health(hud: &mut Hud, at: Pos2, figure: &Figure) {
    let share = figure.health as f32 / figure.most_health as f32;
    let share = hud.ease(&format!("dungeon.health.{}", figure.id), share);
    let color = if figure.is_monster() { theme::CORAL } else { theme::GREEN };
    hud.bar(Rect::from_center_size(at, vec2(26.0, 14.0)), share, theme::shade(color, 0.1));
    hud.text_at(at, &figure.health.to_string(), SMALL.outlined());
}

/// Stacked upward from `foot`.
fn paint_conditions(hud: &Hud, foot: Pos2, figure: &Figure) {
    let crown = figure.is_marked().then_some((icons::CROWN, theme::AMBER));
    let conditions = figure.conditions.iter().copied().map(wording::condition_emblem);
    for (index, (icon, color)) in crown.into_iter().chain(conditions).enumerate() {
        hud.text_at(foot - vec2(0.0, 15.0 * index as f32), icon, SMALL.color(color).outlined());
    }
}

/// All whom confirming would strike.
fn victims<'a>(table: &'a Table, selection: &Selection) -> Vec<&'a Figure> {
    let struck = || {
        let step = table.step_before(&selection.command(table)?).ok()?;
        let from = step.unwrap_or(table.active()?.cell);
        Some(table.victims(from, selection.attack(table)?.1, table.figure(selection.figure?)?))
    };
    struck().unwrap_or_default()
}
