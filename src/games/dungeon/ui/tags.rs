//! What floats over the board: the lair's sign, and each figure's health, conditions and odds.

use bevy::prelude::*;

use super::{SMALL, wording};
use crate::{
    client::{
        camera::Eye,
        ui::{Hud, Rect, icons, theme, vec2},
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
        let (Some(figure), Some(head), Some(feet)) =
            (table.figure(token.id), head, eye.project(place.translation + 0.46 * Vec3::Z))
        else {
            continue;
        };
        let bar = Rect::from_center_size(
            feet,
            vec2((14.0 + 4.0 * figure.most_health as f32).min(46.0), 5.0),
        );
        // The top row has the led hero's, and here it would lie across a neighbour's face.
        if playback.led().is_none_or(|hero| hero.id != figure.id) {
            let share = hud.ease(
                &format!("dungeon.health.{}", figure.id),
                figure.health as f32 / figure.most_health as f32,
            );
            hud.bar(bar, share, if figure.is_monster() { theme::CORAL } else { theme::GREEN });
        }
        if figure.is_monster() {
            hud.text_at(
                bar.left_center() - vec2(2.0, 0.0),
                &figure.health.to_string(),
                SMALL.right().outlined(),
            );
        }
        let conditions = figure.conditions.iter().copied().map(wording::condition_emblem);
        for (index, (icon, color)) in figure
            .is_marked()
            .then_some((icons::CROWN, theme::AMBER))
            .into_iter()
            .chain(conditions)
            .enumerate()
        {
            hud.text_at(
                bar.right_center() + vec2(9.0, -15.0 * index as f32),
                icon,
                SMALL.color(color).outlined(),
            );
        }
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
                &t!("dungeon-percent", chance = hero.chance_to_hit(attack, figure)),
                SMALL.color(theme::INK),
            );
        }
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
