//! The side panel for a standing tower.

use bevy::prelude::*;

use super::{Field, Focus, LINE, SMALL, figures, frame::GAP, places};
use crate::{
    client::ui::{Button, Color32, Cut, Hud, Rect, Style, icons, theme, vec2},
    games::defense::sim::{Aim, Battle, Board, Command, Tower},
    t,
};

pub(super) fn paint(
    mut hud: Hud,
    (board, battle, field): (Res<Board>, Res<Battle>, Field),
    mut focus: ResMut<Focus>,
    mut commands: MessageWriter<Command>,
) {
    let Some(tower) = focus.inspected().and_then(|cell| field.tower_at(cell)) else { return };
    let (cell, is_wide) = (tower.cell, places::is_wide(&hud.layout));
    let mut room = places::frame(&hud.layout).inside();

    let price = tower.next_tier().map(|tier| tier.price);
    let label = match price {
        Some(price) if is_wide => t!("defense-upgrade-for", gold = price),
        Some(price) => price.to_string(),
        None => t!("defense-at-best"),
    };
    let upgrade =
        Button::new(icons::ARROW_FAT_LINES_UP, &label).color(theme::GREEN).key(KeyCode::KeyU);
    let upgrade = upgrade.enabled(price.is_some_and(|price| price <= battle.gold));
    let press = hud.button("defense.upgrade", room.cut_bottom(theme::TARGET, GAP), upgrade);
    if press.tapped || press.refused {
        commands.write(Command::Upgrade { cell });
    }

    if tower.kind.fires() {
        let aim = t!(aim_key(tower.aim));
        let label = if is_wide { t!("defense-aim-at", aim = aim) } else { aim };
        let button = Button::new(icons::CROSSHAIR, &label).key(KeyCode::KeyT);
        if hud.button("defense.aim", room.cut_bottom(theme::TARGET, GAP), button).tapped {
            let next = Aim::ALL.into_iter().skip_while(|&aim| aim != tower.aim).nth(1);
            commands.write(Command::Aim { cell, aim: next.unwrap_or(Aim::First) });
        }
    }

    let (label, color) = match focus.is_selling {
        true => (t!("defense-sell-sure"), theme::CORAL),
        false => (t!("defense-sell-for", gold = tower.refund(&board)), theme::SLATE),
    };
    let sell = Button::new(icons::HAND_COINS, &label).color(color).key(KeyCode::KeyX);
    if hud.button("defense.sell", room.cut_bottom(theme::TARGET, GAP), sell).tapped {
        if focus.is_selling {
            commands.write(Command::Sell { cell });
        }
        focus.is_selling = !focus.is_selling;
    }
    describe(&mut hud, room, tower);
}

fn aim_key(aim: Aim) -> &'static str {
    match aim {
        Aim::First => "defense-aim-first",
        Aim::Last => "defense-aim-last",
        Aim::Strongest => "defense-aim-strongest",
        Aim::Weakest => "defense-aim-weakest",
        Aim::Nearest => "defense-aim-nearest",
    }
}

/// Its name and level, then its figures beside those of the next level.
fn describe(hud: &mut Hud, mut room: Rect, tower: &Tower) {
    let mut head = room.cut_top((room.height() - 4.0 * LINE - GAP).clamp(40.0, 72.0), GAP);
    let side = head.height().min(0.4 * head.width());
    let picture = head.cut_left(side, 2.0).centred(vec2(side, side));
    hud.portrait(picture, &tower.kind.model(tower.upgrades), Color32::WHITE);
    let mut words = head.centred(vec2(head.width(), 38.0));
    hud.text(
        words.cut_top(20.0, 0.0),
        &t!(&format!("defense-tower-{}", tower.kind.id)),
        Style::LABEL,
    );
    hud.stars(words, tower.upgrades as u8 + 1);
    let figures = |tier| figures::of_tower(tier, tower.boost.unwrap_or_default());
    if tower.boost.is_some() && room.height() >= (figures(tower.tier()).len() + 1) as f32 * LINE {
        let words = t!("defense-boosted", icon = icons::CARET_DOUBLE_UP);
        hud.text(room.cut_top(LINE, 0.0), &words, SMALL.color(theme::AMBER));
    }
    figures::paint(hud, room, figures(tower.tier()), tower.next_tier().map(figures));
}
