//! Notices that a game has a verdict, records it, and shows the results.

use bevy::prelude::*;

use super::{
    Records, Request, autosave,
    in_play::InPlay,
    panels::{Panel, Panels},
};
use crate::{
    base::{
        levels,
        owned::Own,
        progress::Progress,
        rules::{Report, Verdict},
        session::Session,
        source::Source,
    },
    client::{
        Phase,
        audio::Sound,
        card::Busy,
        ui::{Button, Cut, Hud, Style, icons, theme, vec2},
    },
    t,
};

/// Seconds for the last blow to be seen before the panel covers it.
const AFTERGLOW: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (record, announce)
            .chain()
            .after(Phase::View)
            .before(Phase::Stage)
            .run_if(resource_exists::<InPlay>),
    );
}

#[derive(Clone)]
pub struct Results {
    verdict: Verdict,
    report: Report,
    /// The game is over, not merely between two jobs.
    pub is_final: bool,
    /// With the text key of its button.
    next_level: Option<(Source, &'static str)>,
}

/// The verdict is recorded. Holds the results until they are shown.
#[derive(Resource)]
struct Ended {
    results: Option<Results>,
    seconds_left: f32,
}

/// Records at once, so that killing the app during the last animation changes nothing.
fn record(world: &mut World) {
    let Session { game, origin } = world.resource::<Session>();
    let Some(mut verdict) = game.verdict(world).filter(|_| !world.contains_resource::<Ended>())
    else {
        return;
    };
    let (game, origin) = (*game, origin.clone());
    let mut report = game.report(world);
    let is_final = !game.carry_on(world);
    if let Some(slot) = world.resource::<InPlay>().slot.clone() {
        let mut records = world.resource_mut::<Records>();
        let best = records.progress(game).best_score(&origin).unwrap_or(0);
        records.change_progress(game, |progress| progress.record(&origin, verdict, &report));
        if let Some(score) = report.score {
            let key = if score > best { "results-new-best" } else { "results-best" };
            report.figures.push((t!(key), score.max(best).to_string()));
            // A game that is played until it is lost is a success when it beats the best.
            verdict = if score > best { Verdict::Done } else { verdict };
        }
        if is_final {
            world.resource::<Records>().retire(&slot);
            world.resource_mut::<InPlay>().slot = None;
        }
        autosave::save(world);
    }
    let is_mission = levels::missions(game.id()).iter().any(|level| level.stem() == origin.level);
    let label = if is_mission { "results-next-mission" } else { "results-next" };
    // A board can bring a level out of turn, which must not open those after it.
    let is_campaign = world.resource::<InPlay>().card.chapter_length.is_some();
    let mut records = world.resource_mut::<Records>();
    let following = levels::following(game.id(), &origin.level)
        .filter(|level| !is_campaign || records.progress(game).has_opened(game.id(), level))
        .map(|level| (level, label));
    let play = world.resource::<InPlay>();
    let next_level = following
        .filter(|_| is_final && verdict == Verdict::Won && !play.by_bot() && !play.is_remote());
    let seconds_left = if is_final { AFTERGLOW } else { 0.0 };
    world.own(Ended {
        results: Some(Results { verdict, report, is_final, next_level }),
        seconds_left,
    });
}

/// An endless game that is left may never be finished, and its score still counts.
pub(super) fn record_score_so_far(world: &mut World) {
    let Some(Session { game, origin }) = world.get_resource::<Session>().cloned() else { return };
    if game.score(world).is_some() && world.resource::<InPlay>().slot.is_some() {
        let report = game.report(world);
        let record = |progress: &mut Progress| progress.record(&origin, Verdict::Lost, &report);
        world.resource_mut::<Records>().change_progress(game, record);
    }
}

fn announce(
    mut commands: Commands,
    (time, busy): (Res<Time>, Res<Busy>),
    mut ended: If<ResMut<Ended>>,
    mut panels: ResMut<Panels>,
    mut sounds: MessageWriter<Sound>,
) {
    if busy.0 {
        return;
    }
    ended.seconds_left -= time.delta_secs();
    if ended.seconds_left > 0.0 {
        return;
    }
    if let Some(results) = ended.results.take() {
        if !results.is_final {
            commands.remove_resource::<Ended>();
        }
        sounds.write(Sound::new(if results.verdict == Verdict::Lost {
            "defeat"
        } else {
            "victory"
        }));
        panels.close_all();
        panels.open(Panel::Results(results));
    }
}

pub(super) fn paint(
    In(results): In<Results>,
    mut hud: Hud,
    (play, session): (Res<InPlay>, Res<Session>),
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
    let count = 1 + usize::from(!play.is_remote()) + usize::from(results.next_level.is_some());
    let buttons = room.cut_bottom(theme::TARGET + 4.0, 10.0).columns(count);
    hud.plate(room);
    let mut table = room.shrink2(vec2(16.0, 8.0));
    for (label, value) in &report.figures {
        let row = table.cut_top(FIGURE_HEIGHT, 0.0);
        hud.text(row, label, Style::BODY.color(theme::MUTED).left());
        hud.text(row, value, Style::LABEL.right());
    }

    let (icon, label) = play.way_out();
    let main = |button| Button::color(button, theme::GREEN).key(KeyCode::Enter);
    let leave = Button::new(icon, &label);
    if hud.button("results.leave", buttons[0], if count == 1 { main(leave) } else { leave }).tapped
    {
        requests.write(Request::Leave);
    }
    if play.is_remote() {
        return;
    }
    let (again_label, on_label) = (t!("results-again"), t!("results-carry-on"));
    let again =
        Button::new(icons::ARROW_COUNTER_CLOCKWISE, &again_label).enabled(play.level.is_some());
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
    if let Some((level, label)) = &results.next_level
        && hud.button("results.next", buttons[2], main(Button::new(icons::PLAY, &t!(label)))).tapped
    {
        requests.write(Request::begin(session.game, level.clone(), &session.origin.setup));
    }
}
