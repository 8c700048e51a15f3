//! Notices that a game has a verdict, records it, and opens the results.

use bevy::prelude::*;

use super::{
    Records, autosave,
    in_play::InPlay,
    panels::{Panel, Panels},
    results::Results,
};
use crate::{
    base::{levels, owned::Own, progress::Progress, rules::Verdict, session::Session},
    client::{Phase, audio::Sound, play::Busy},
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
            // A game that is played until it is lost is a success when it beats an earlier one.
            let is_record = score > best && best > 0;
            let key = if is_record { "results-new-best" } else { "results-best" };
            report.figures.push((t!(key), score.max(best).to_string()));
            verdict = if is_record { Verdict::Done } else { verdict };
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
