//! The side panel while no tower is inspected: the towers for sale, and the button that builds.

use bevy::prelude::*;

use super::{Focus, Frame, Preview, SMALL, figures, frame::GAP, roster::list_enemies};
use crate::{
    client::ui::{Align2, Button, Color32, Cut, Hud, Rect, Style, Toast, icons, theme, vec2},
    games::defense::sim::{Battle, Board, Command, Refusal, Tower, TowerKind},
    t,
};

const NOTE: Style = Style::NOTE.align(Align2::CENTER_TOP);

pub(super) fn paint(
    mut hud: Hud,
    (board, battle, preview): (Res<Board>, Res<Battle>, Res<Preview>),
    towers: Query<&Tower>,
    mut focus: ResMut<Focus>,
    mut commands: MessageWriter<Command>,
    mut toasts: MessageWriter<Toast>,
) {
    let frame = Frame::new(&hud.layout);
    hud.panel("defense.side", frame.side);
    if focus.inspected().is_some() || focus.shows_wave {
        return;
    }
    let mut room = frame.inside();
    let can_undo = towers.iter().any(|tower| tower.is_fresh);
    let action = (can_undo || focus.kind.is_some()).then(|| room.cut_bottom(theme::TARGET, GAP));
    let kinds: Vec<TowerKind> = board.catalog.towers().collect();
    let (columns, height) =
        if frame.is_wide { (3, 66.0) } else { (2, (frame.side.height() / 6.4).max(theme::TARGET)) };
    let width = (room.width() + GAP) / columns as f32 - GAP;
    let mut keys = 1..;
    for kinds in kinds.chunks(columns) {
        let mut row = room.cut_top(height, GAP);
        for (&kind, key) in kinds.iter().zip(&mut keys) {
            let rect = row.cut_left(width, GAP);
            let is_chosen = focus.kind == Some(kind);
            match offer(&mut hud, rect, kind, is_chosen, kind.first.price <= battle.gold) {
                true if is_chosen => focus.clear(),
                true => focus.choose(kind),
                false => {}
            }
            if !hud.is_touch() {
                hud.text_at(rect.left_top() + vec2(9.0, 11.0), &key.to_string(), SMALL.outlined());
            }
        }
    }

    let site = preview.site.as_ref().filter(|site| focus.cell == Some(site.cell));
    match (focus.kind, battle.next.as_ref()) {
        (Some(kind), _) => {
            explain(&hud, room, kind, preview.site.as_ref().and_then(|site| site.refusal))
        }
        (None, Some(wave)) => list_enemies(&mut hud, room, &t!("defense-coming"), wave),
        (None, None) => {
            if let Some(last) = board.level.waves.last() {
                list_enemies(&mut hud, room, &t!("defense-hold-out"), last);
            }
        }
    }
    let Some(action) = action else { return };
    if site.is_none() && can_undo {
        let label = t!("defense-undo");
        if hud
            .button(
                "defense.undo",
                action,
                Button::new(icons::ARROW_U_UP_LEFT, &label).key(KeyCode::KeyZ),
            )
            .tapped
        {
            commands.write(Command::Undo);
        }
        return;
    }
    let label = t!("defense-build");
    let button = Button::new(icons::HAMMER, &label).color(theme::GREEN).key(KeyCode::Enter);
    let press = hud.button(
        "defense.build",
        action,
        button.enabled(site.is_some_and(|site| site.refusal.is_none())),
    );
    if press.tapped || press.refused {
        if let Some(site) = site {
            commands.write(Command::Build { kind: site.kind, cell: site.cell });
        } else {
            toasts.write(Toast::refusal(t!("defense-refusal-no-site")));
        }
    }
}

/// Returns whether it was tapped. One that costs too much can still be chosen, to plan with.
fn offer(hud: &mut Hud, rect: Rect, kind: TowerKind, is_chosen: bool, is_affordable: bool) -> bool {
    let color = match (is_chosen, is_affordable) {
        (true, _) => theme::SKY,
        (false, true) => theme::SLATE,
        (false, false) => theme::shade(theme::SLATE, 0.5),
    };
    let press = hud.button(
        &format!("defense.tower.{}", kind.id),
        rect,
        Button::icon("").color(color).selected(is_chosen),
    );
    let face = rect.translate(vec2(0.0, if press.held { 3.0 } else { 0.0 }));
    let side = (face.height() - 14.0).min(face.width() - 4.0);
    let picture = Align2::CENTER_TOP.align_size_within_rect(vec2(side, side), face.shrink(2.0));
    let (tint, price) = if is_affordable {
        (Color32::WHITE, theme::AMBER)
    } else {
        (Color32::from_gray(150), theme::CORAL)
    };
    hud.portrait(picture, &kind.model(0), tint);
    let style = SMALL.color(theme::lighten(price, 0.25)).outlined();
    hud.text_at(face.center_bottom() - vec2(0.0, 13.0), &kind.first.price.to_string(), style);
    press.tapped
}

fn explain(hud: &Hud, mut room: Rect, kind: TowerKind, refusal: Option<Refusal>) {
    hud.text(room.cut_top(20.0, 0.0), &t!(&format!("defense-tower-{}", kind.id)), Style::LABEL);
    let (words, style) = match refusal {
        Some(refusal) => (refusal.reason(), NOTE.color(theme::AMBER)),
        None => (t!(&format!("defense-tower-{}-note", kind.id)), NOTE),
    };
    let height = hud.measure(&words, style, room.width()).y.min(room.height());
    hud.text(room.cut_top(height, GAP), &words, style);
    figures::paint(hud, room, &kind.first, None);
}
