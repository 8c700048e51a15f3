//! The panel that tells how a game ended.

use bevy::prelude::*;

use super::{Request, in_play::InPlay, panels::Panels};
use crate::{
    base::{
        rules::{Report, Verdict},
        session::Session,
        source::Source,
    },
    client::{
        play::{NextGame, Remote},
        ui::{Button, Cut, Hud, Style, icons, theme, vec2},
    },
    t,
};

#[derive(Clone)]
pub struct Results {
    pub verdict: Verdict,
    pub report: Report,
    /// The game is over, not merely between two jobs.
    pub is_final: bool,
    /// With the text key of its button.
    pub next_level: Option<(Source, &'static str)>,
}

pub(super) fn paint(
    In(results): In<Results>,
    mut hud: Hud,
    (play, session): (Res<InPlay>, Res<Session>),
    remote: Option<Res<Remote>>,
    mut panels: ResMut<Panels>,
    mut requests: MessageWriter<Request>,
) {
    const FIGURE_HEIGHT: f32 = 26.0;
    let report = &results.report;
    let mut room =
        hud.dialog("results", vec2(460.0, 200.0 + FIGURE_HEIGHT * report.figures.len() as f32));
    let (icon, color) = match results.verdict {
        Verdict::Won | Verdict::Done => (icons::TROPHY, theme::AMBER),
        Verdict::Lost => (icons::HEART_BREAK, theme::CORAL),
        Verdict::Draw => (icons::SCALES, theme::SKY),
    };
    let emblem = room.cut_top(52.0, 0.0);
    let emblem = emblem.centred(emblem.size() * hud.appear("results.emblem").max(0.3));
    match report.stars.filter(|&stars| stars > 0) {
        Some(stars) => hud.stars(emblem, stars),
        None => hud.text_at(
            emblem.center(),
            icon,
            Style::HEADING.size(emblem.height() * 0.9).color(color),
        ),
    }
    hud.text(room.cut_top(40.0, 6.0), &report.headline, Style::HEADING.size(28.0).color(color));
    let count = 2 + usize::from(results.next_level.is_some());
    let buttons = room.cut_bottom(theme::TARGET + 4.0, 10.0).columns(count);
    hud.plate(room);
    let mut table = room.shrink2(vec2(16.0, 8.0));
    // The least screen makes the dialog lower than it asked to be.
    let row_height = FIGURE_HEIGHT.min(table.height() / report.figures.len().max(1) as f32);
    for (label, value) in &report.figures {
        let row = table.cut_top(row_height, 0.0);
        hud.text(row, label, Style::BODY.color(theme::MUTED).left());
        hud.text(row, value, Style::LABEL.right());
    }

    let (icon, label) = play.way_out();
    let main = |button| Button::color(button, theme::GREEN).key(KeyCode::Enter);
    if hud.button("results.leave", buttons[0], Button::new(icon, &label)).tapped {
        requests.write(Request::Leave);
    }
    let next_game = remote.map_or(NextGame::Possible, |remote| remote.next_game);
    let (icon, again_label) = match next_game {
        NextGame::Awaited => (icons::USERS_THREE, t!("results-join")),
        NextGame::Impossible => (icons::USERS_THREE, t!("results-meet-anew")),
        NextGame::Possible => (icons::ARROW_COUNTER_CLOCKWISE, t!("results-again")),
    };
    let on_label = t!("results-carry-on");
    let again = Button::new(icon, &again_label).enabled(play.level.is_some() || play.is_remote());
    if !results.is_final {
        if hud
            .button("results.carry-on", buttons[1], main(Button::new(icons::PLAY, &on_label)))
            .tapped
        {
            panels.close();
        }
    } else if hud
        .button(
            "results.again",
            buttons[1],
            if results.next_level.is_some() { again } else { main(again) },
        )
        .tapped
    {
        requests.write(Request::Again);
    }
    if next_game == NextGame::Awaited {
        hud.announce("results.awaited");
        hud.beckon(buttons[1], theme::ROUNDING);
    }
    if let Some((level, label)) = &results.next_level
        && hud.button("results.next", buttons[2], main(Button::new(icons::PLAY, &t!(label)))).tapped
    {
        requests.write(Request::begin(session.game, level.clone(), &session.origin.setup));
    }
}
