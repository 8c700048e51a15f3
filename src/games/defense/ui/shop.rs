//! The side panel while no tower is inspected: the towers for sale, and the button that builds.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Focus, LINE, Preview, SMALL, figures,
    footer::Remark,
    frame::{GAP, PADDING, grid},
    places, roster,
};
use crate::{
    client::{
        camera::Passthrough,
        ui::{Align2, Button, Color32, Cut, Hud, Rect, Style, Toast, icons, theme, vec2},
    },
    games::defense::sim::{Battle, Board, Boost, Command, Refusal, Tower, TowerKind},
    t,
};

const NOTE: Style = Style::NOTE.align(Align2::CENTER_TOP);
const TALLEST_OFFER: f32 = 66.0;
/// Offers shrink toward the least target to leave this much for explaining the chosen one.
const EXPLANATION: f32 = 130.0;
/// Undo takes the place of Build, so the second half of a double tap must not count as a press.
const DOUBLE_TAP: Duration = Duration::from_millis(350);

pub(super) fn paint(
    mut hud: Hud,
    (board, battle, preview): (Res<Board>, Res<Battle>, Res<Preview>),
    (towers, passthrough): (Query<&Tower>, Option<Res<Passthrough>>),
    mut focus: ResMut<Focus>,
    (mut commands, mut toasts): (MessageWriter<Command>, MessageWriter<Toast>),
    (time, keys, mut undo_from): (Res<Time<Real>>, Res<ButtonInput<KeyCode>>, Local<Duration>),
) -> Remark {
    let frame = places::frame(&hud.layout);
    let mut room = frame.inside();
    let kinds: Vec<TowerKind> = board.towers().collect();
    let columns = kinds.len().min(if places::is_wide(&hud.layout) { 3 } else { 2 });
    let rows = kinds.len().div_ceil(columns);
    let spare = room.height() - theme::TARGET - GAP - EXPLANATION;
    let height = (spare / rows as f32 - GAP).clamp(theme::TARGET, TALLEST_OFFER);
    let offers = room.cut_top(rows as f32 * (height + GAP) - GAP, GAP);
    let can_undo = towers.iter().any(|tower| tower.is_fresh);

    // Over the camera's picture the towers float, until there is something to explain.
    let is_bare = passthrough.is_some() && !focus.is_open();
    if !is_bare {
        let foot = match battle.previewed() {
            _ if focus.is_open() || can_undo => room.bottom(),
            Some(wave) => room.top() + roster::height(room, wave),
            None => offers.bottom(),
        };
        let foot = hud.ease("defense.side", foot).max(foot).min(room.bottom());
        hud.panel("defense.side", frame.side.with_max_y(foot + PADDING));
    }
    if focus.inspected().is_some() || focus.subject.is_some() {
        return None;
    }
    for ((kind, rect), key) in kinds.into_iter().zip(grid(offers, columns, rows)).zip(1..) {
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

    let site = preview.site.as_ref().filter(|site| focus.cell == Some(site.cell));
    if site.is_none() && can_undo {
        let label = t!("defense-undo");
        let undo = Button::new(icons::ARROW_U_UP_LEFT, &label).key(KeyCode::KeyZ);
        let press = hud.button("defense.undo", room.cut_bottom(theme::TARGET, GAP), undo);
        if press.tapped && (time.elapsed() >= *undo_from || keys.just_pressed(KeyCode::KeyZ)) {
            commands.write(Command::Undo);
        }
    } else if focus.kind.is_some() {
        let label = t!("defense-build");
        let build = Button::new(icons::HAMMER, &label).color(theme::GREEN).key(KeyCode::Enter);
        let build = build.enabled(site.is_some_and(|site| site.refusal.is_none()));
        let press = hud.button("defense.build", room.cut_bottom(theme::TARGET, GAP), build);
        match site {
            _ if !(press.tapped || press.refused) => {}
            Some(site) => {
                commands.write(Command::Build { kind: site.kind, cell: site.cell });
                *undo_from = time.elapsed() + DOUBLE_TAP;
            }
            None => drop(toasts.write(Toast::refusal(t!("defense-refusal-no-site")))),
        }
    }

    if let Some(kind) = focus.kind {
        return explain(&hud, room, kind, preview.site.as_ref().and_then(|site| site.refusal));
    }
    if is_bare {
        return None;
    }
    let heading = t!(if battle.next.is_some() { "defense-coming" } else { "defense-hold-out" });
    let subject = roster::list(&mut hud, room, &heading, battle.previewed()?)?;
    focus.explain(Some(subject));
    None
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
    let side = (face.height() - 12.0).min(face.width() - 4.0);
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

fn explain(hud: &Hud, mut room: Rect, kind: TowerKind, refusal: Option<Refusal>) -> Remark {
    const NAME: f32 = 20.0;
    let (words, color) = match refusal {
        Some(refusal) => (refusal.reason(), theme::AMBER),
        None => (t!(&format!("defense-tower-{}-note", kind.id)), theme::MUTED),
    };
    let height = hud.measure(&words, NOTE, room.width()).y;
    let fits = room.height() >= NAME + height + GAP + 2.0 * LINE;
    if room.height() >= NAME {
        hud.text(room.cut_top(NAME, 0.0), &t!(&format!("defense-tower-{}", kind.id)), Style::LABEL);
    }
    if fits {
        hud.text(room.cut_top(height, GAP), &words, NOTE.color(color));
    }
    figures::paint(hud, room, figures::of_tower(&kind.first, Boost::default()), None);
    (!fits).then(|| (words, theme::lighten(color, 0.3)))
}
