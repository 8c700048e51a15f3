//! The pause button and the pause menu.

use bevy::prelude::*;

use super::{
    Records, Request,
    in_play::InPlay,
    panels::{Panel, Panels},
};
use crate::{
    ar::table::{Footprint, Table, switch_look},
    base::session::Session,
    client::{
        card::Plight,
        play::Remote,
        ui::{Button, Cut, Hud, Rect, Style, egui, icons, theme, vec2},
    },
    t,
};

pub(super) fn paint_button(mut hud: Hud, mut panels: ResMut<Panels>) {
    if hud.button("pause", hud.layout.pause_button(), Button::icon(icons::PAUSE)).tapped {
        panels.open(Panel::Pause);
    }
}

pub(super) fn paint(world: &mut World) -> Result {
    if world.contains_resource::<Remote>() {
        return Ok(world.run_system_cached(paint_remote_menu)?);
    }
    let rescue = world.get_resource::<InPlay>().and_then(|play| play.card.rescue);
    let plight = rescue.map(|rescue| (rescue.plight)(world));
    Ok(world.run_system_cached_with(paint_menu, plight)?)
}

fn tint_red(hud: &Hud, panel: Rect) {
    let red = egui::Color32::from_rgb(0x86, 0x22, 0x2e);
    hud.painter().rect_filled(hud.layout.screen, 0.0, red.gamma_multiply(0.35));
    let edge = egui::Stroke::new(2.0, theme::CORAL);
    hud.painter().rect(panel, theme::ROUNDING + 4.0, red, edge, egui::StrokeKind::Inside);
}

fn paint_menu(
    In(plight): In<Option<Plight>>,
    (mut hud, mut commands): (Hud, Commands),
    (play, session): (Res<InPlay>, Res<Session>),
    (footprint, table): (Option<Res<Footprint>>, Option<Res<Table>>),
    mut panels: ResMut<Panels>,
    mut records: ResMut<Records>,
    mut requests: MessageWriter<Request>,
) {
    let row_count = if play.card.has_manual_saves { 4 } else { 3 };
    let mut room = hud.dialog("pause.panel", vec2(400.0, 76.0 + 57.0 * row_count as f32));
    let bad_news = plight.as_ref().and_then(|plight| plight.bad_news.clone());
    if bad_news.is_some() {
        tint_red(&hud, room.expand(12.0));
        hud.announce("pause.bad-news");
    }
    hud.text(
        room.cut_top(30.0, 0.0),
        &bad_news.unwrap_or_else(|| t!("pause-title")),
        Style::HEADING,
    );
    let (game, setup) = (play.card.game, &session.origin.setup);
    let (level, seed) = (&play.title, setup.seed.to_string());
    let about = match game.difficulties() {
        _ if play.card.game.is_editor() => t!("pause-about-draft"),
        [] => t!("pause-about", level = level, seed = seed),
        _ => {
            let difficulty = t!(&format!("difficulty-{}", setup.difficulty()));
            t!("pause-about-difficulty", level = level, difficulty = difficulty, seed = seed)
        }
    };
    hud.text(room.cut_top(20.0, theme::GAP), &about, Style::NOTE);
    let rows = room.rows(row_count);

    let mut resume = rows[0];
    if let Some((rescue, plight)) = play.card.rescue.zip(plight) {
        let rect = resume.cut_left((resume.width() - theme::GAP) / 2.0, theme::GAP);
        let button = Button::new(icons::CRANE, &plight.offer)
            .color(theme::AMBER)
            .enabled(plight.can_be_rescued && !play.by_bot());
        if hud.button("pause.rescue", rect, button).tapped {
            commands.queue(rescue.call);
            return panels.close();
        }
    }
    if footprint.is_some() {
        let rect = resume.cut_left((resume.width() - theme::GAP) / 2.0, theme::GAP);
        let is_on = table.is_some_and(|table| table.is_on());
        let (icon, label) = switch_look(is_on);
        if hud.button("pause.ar", rect, Button::new(icon, &label)).tapped {
            requests.write(Request::ShowInAr(!is_on));
            return panels.close();
        }
    }
    if paint_resume(&mut hud, resume) {
        return panels.close();
    }
    if play.card.has_manual_saves {
        let pair = rows[1].columns(2);
        if hud
            .button(
                "pause.save",
                pair[0],
                Button::new(icons::FLOPPY_DISK, &t!("pause-save")).enabled(play.slot.is_some()),
            )
            .tapped
        {
            requests.write(Request::Save);
        }
        if hud
            .button(
                "pause.load",
                pair[1],
                Button::new(icons::FOLDER_OPEN, &t!("pause-load")).enabled(play.has_manual_save),
            )
            .tapped
        {
            panels.open(Panel::Confirm {
                question: t!("pause-load-question"),
                action: t!("pause-load"),
                request: Request::Load,
            });
        }
    }

    let places = rows[row_count - 2].columns(if game.can_be_abandoned() { 3 } else { 2 });
    let again = t!(if play.card.worlds.is_some() { "pause-new-world" } else { "pause-restart" });
    if hud
        .button(
            "pause.again",
            places[0],
            Button::new(icons::ARROW_COUNTER_CLOCKWISE, &again)
                .enabled(play.level.is_some() && !play.card.game.is_editor()),
        )
        .tapped
    {
        let question = t!(if play.card.worlds.is_some() {
            "pause-new-world-question"
        } else {
            "pause-restart-question"
        });
        panels.open(Panel::Confirm { question, action: again, request: Request::Again });
    }
    if game.can_be_abandoned() {
        let action = t!("pause-abandon");
        let button = Button::new(icons::FLAG, &action).enabled(play.slot.is_some());
        if hud.button("pause.abandon", places[1], button).tapped {
            let question = t!("pause-abandon-question");
            panels.open(Panel::Confirm { question, action, request: Request::Abandon });
        }
    }
    paint_tips(&mut hud, places[places.len() - 1], &play, &mut records, &mut panels);
    paint_last_row(&mut hud, rows[row_count - 1], &play, &mut panels, &mut requests);
}

/// The others play on, and nothing here ends their game.
fn paint_remote_menu(
    mut hud: Hud,
    (play, session, remote): (Res<InPlay>, Res<Session>, Res<Remote>),
    mut panels: ResMut<Panels>,
    mut records: ResMut<Records>,
    mut requests: MessageWriter<Request>,
) {
    let mut room = hud.dialog("pause.panel", vec2(400.0, 267.0));
    hud.text(room.cut_top(30.0, 0.0), &remote.headline, Style::HEADING);
    let difficulty = t!(&format!("difficulty-{}", session.origin.setup.difficulty()));
    let about =
        t!("pause-about-remote", level = &play.title, difficulty = difficulty, code = &remote.code);
    hud.text(room.cut_top(20.0, 0.0), &about, Style::NOTE);
    hud.text(room.cut_top(20.0, theme::GAP), &remote.note, Style::NOTE);
    let rows = room.rows(3);
    if paint_resume(&mut hud, rows[0]) {
        return panels.close();
    }
    let (pair, action) = (rows[1].columns(2), t!("pause-give-up"));
    if hud.button("pause.give-up", pair[0], Button::new(icons::SIGN_OUT, &action)).tapped {
        let question = remote.question.clone();
        panels.open(Panel::Confirm { question, action, request: Request::GiveUp });
    }
    paint_tips(&mut hud, pair[1], &play, &mut records, &mut panels);
    paint_last_row(&mut hud, rows[2], &play, &mut panels, &mut requests);
}

/// Returns whether it was tapped.
fn paint_resume(hud: &mut Hud, place: Rect) -> bool {
    let label = t!("pause-resume");
    let button = Button::new(icons::PLAY, &label).color(theme::GREEN).key(KeyCode::Enter);
    hud.button("pause.resume", place, button).tapped
}

fn paint_tips(
    hud: &mut Hud,
    place: Rect,
    play: &InPlay,
    records: &mut Records,
    panels: &mut Panels,
) {
    let label = t!("pause-lessons");
    let button = Button::new(icons::LIGHTBULB, &label).enabled(!play.by_bot());
    if hud.button("pause.lessons", place, button).tapped {
        records.change_progress(play.card.game, |progress| progress.lessons.clear());
        panels.close();
    }
}

fn paint_last_row(
    hud: &mut Hud,
    row: Rect,
    play: &InPlay,
    panels: &mut Panels,
    requests: &mut MessageWriter<Request>,
) {
    let pair = row.columns(2);
    if hud
        .button("pause.settings", pair[0], Button::new(icons::GEAR_SIX, &t!("settings-title")))
        .tapped
    {
        panels.open(Panel::Settings);
    }
    let (icon, label) = play.way_out();
    if hud.button("pause.leave", pair[1], Button::new(icon, &label)).tapped {
        requests.write(Request::Leave);
    }
}
