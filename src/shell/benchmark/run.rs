//! Plays the scenes one after another.

use std::time::{Duration, Instant};

use bevy::{prelude::*, tasks::Task};

use super::{
    News, Plan, Report,
    figures::{self, Figures, Tally},
};
use crate::{
    base::{
        fault::Fault,
        game::{Pilot, State},
        owned::Own,
        rules::Checkpoint,
        session::Session,
    },
    client::{
        Options, Phase,
        card::{Busiest, Card, Cards},
        display::{AfterFrame, Loading, Reading, Stopwatch},
        lifecycle::{Back, Presence, SteppedAway},
        tasks,
        ui::Toast,
    },
    shell::{
        in_play::Purpose,
        panels::{Panel, Panels},
        requests,
    },
    t,
};

/// In the menu, whose memory is read meanwhile, before the first scene and after an interruption.
const REST: Duration = Duration::from_secs(1);
/// The start of each scene is not measured: the camera is still moving into place.
const LEAD_IN: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let is_running = || resource_exists::<Run>;
    app.add_systems(
        Update,
        (interrupt.run_if(on_message::<SteppedAway>), advance)
            .chain()
            .distributive_run_if(resource_exists::<Run>)
            .in_set(Phase::Open)
            .before(requests::serve),
    )
    .add_systems(Last, copy_state.run_if(on_message::<Checkpoint>).run_if(is_running()))
    .add_systems(AfterFrame, measure.in_set(Reading::Done).run_if(is_running()));
}

/// Exists while the benchmark runs.
#[derive(Resource)]
pub struct Run {
    plan: Plan,
    scenes: Vec<(Card, Busiest)>,
    /// Of the games that are done.
    rows: Vec<Figures>,
    round: u32,
    tally: Tally,
    step: Step,
    /// The size in pixels at which all the rows were measured.
    screen: UVec2,
}

enum Step {
    /// For this much longer.
    Resting(Duration),
    Preparing(Task<Result<State, Fault>>),
    /// For this long so far.
    Playing(Duration),
}

/// Begins the [`Plan`]. It does nothing while a game is open, which it would have to close.
pub fn start(world: &mut World) {
    let plan = world.resource::<Plan>().clone();
    let is_wanted = |card: &Card| {
        plan.games.is_empty() || plan.games.iter().any(|game| game.id() == card.game.id())
    };
    let cards = world.resource::<Cards>().listed().into_iter().filter(is_wanted);
    let scenes: Vec<_> = cards.filter_map(|card| Some((card, card.busiest?))).collect();
    if world.contains_resource::<Session>() || scenes.is_empty() {
        return;
    }
    world.resource_mut::<Panels>().close_all();
    world.init_resource::<Stopwatch>();
    let (rows, tally, screen) = default();
    let step = Step::Resting(REST);
    world.insert_resource(Run { plan, scenes, rows, round: 0, tally, step, screen });
}

pub(super) fn cancel(world: &mut World) {
    end(world, News::Cancelled);
}

impl Run {
    pub(super) fn card(&self) -> Card {
        self.scenes[self.rows.len()].0
    }

    /// Which game this is, from 1, and of how many.
    pub(super) fn place(&self) -> (usize, usize) {
        (self.rows.len() + 1, self.scenes.len())
    }

    /// Of the whole run, from 0 to 1.
    pub(super) fn progress(&self) -> f32 {
        let played = match self.step {
            Step::Playing(played) => played.div_duration_f32(LEAD_IN + self.plan.length),
            _ => 0.0,
        };
        let game = (self.round as f32 + played) / self.plan.rounds as f32;
        (self.rows.len() as f32 + game) / self.scenes.len() as f32
    }

    pub(super) fn is_preparing(&self) -> bool {
        matches!(self.step, Step::Preparing(_))
    }

    fn prepare(&mut self) {
        self.step = Step::Preparing(tasks::spawn(self.scenes[self.rows.len()].1.prepare));
    }

    /// Forgets the game that is being measured.
    fn start_over(&mut self, world: &mut World) {
        requests::leave(world);
        (self.round, self.tally, self.step) = (0, default(), Step::Resting(REST));
    }

    /// Returns whether all is done.
    fn advance(&mut self, world: &mut World) -> Result<bool, Fault> {
        let screen = figures::screen(world);
        if std::mem::replace(&mut self.screen, screen) != screen {
            self.rows.clear();
            self.start_over(world);
        }
        let (card, scene) = self.scenes[self.rows.len()];
        let frame = world.resource::<Time>().delta();
        let is_held = world.resource::<Panels>().top().is_some();
        match &mut self.step {
            Step::Resting(_) if world.resource::<Presence>().is_away() => {}
            Step::Resting(left) if *left > frame => *left -= frame,
            Step::Resting(_) => self.prepare(),
            Step::Preparing(task) => {
                let waits = world.resource::<Options>().script.is_some();
                if let Some(state) = tasks::poll(task, waits) {
                    requests::open(world, card.game, state?, None, None, Purpose::WatchBot)?;
                    let pilot = (scene.direct)(world);
                    world.own(untimed(pilot));
                    self.step = Step::Playing(Duration::ZERO);
                }
            }
            Step::Playing(_) if card.game.verdict(world).is_some() => {
                return Err(Fault::new(card.game.id(), t!("benchmark-ended-early")));
            }
            // A notice may hold the scene, and a still picture is no measure of it.
            Step::Playing(_) if world.contains_resource::<Loading>() || is_held => {}
            Step::Playing(played) if *played < LEAD_IN + self.plan.length => *played += frame,
            Step::Playing(_) => {
                self.round = (self.round + 1) % self.plan.rounds;
                if self.round == 0 {
                    self.rows.push(std::mem::take(&mut self.tally).sum_up(card.game, world));
                }
                if self.rows.len() == self.scenes.len() {
                    return Ok(true);
                }
                requests::leave(world);
                self.prepare();
            }
        }
        Ok(false)
    }
}

/// A player's thinking costs the phone nothing.
fn untimed(mut pilot: Pilot) -> Pilot {
    Pilot::new(move |world| {
        let started = Instant::now();
        pilot.act(world);
        world.resource_mut::<Stopwatch>().excused += started.elapsed();
    })
}

fn interrupt(world: &mut World) {
    world.resource_scope(|world, mut run: Mut<Run>| run.start_over(world));
}

fn advance(world: &mut World) {
    if world.resource::<Panels>().top().is_none() && world.resource_mut::<Back>().take() {
        return cancel(world);
    }
    match world.resource_scope(|world, mut run: Mut<Run>| run.advance(world)) {
        Ok(false) => {}
        Ok(true) => end(world, News::Finished),
        Err(fault) => end(world, News::Failed(fault)),
    }
}

/// Goes back to where it was started from.
fn end(world: &mut World, news: News) {
    let Some(run) = world.remove_resource::<Run>() else { return };
    requests::leave(world);
    world.remove_resource::<Stopwatch>();
    let mut panels = world.resource_mut::<Panels>();
    panels.open(Panel::Settings);
    panels.open(Panel::Benchmark);
    match &news {
        News::Finished => world.insert_resource(Report::new(run.rows, &run.plan, world)),
        News::Cancelled => drop(world.write_message(Toast::refusal(t!("benchmark-cancelled")))),
        News::Failed(fault) => panels.notify(fault.to_string()),
    }
    world.write_message(news);
}

/// Nothing is saved, but the frame pays for the copy that a save begins with.
fn copy_state(world: &mut World) {
    if let Some(game) = world.get_resource::<Session>().map(|session| session.game) {
        drop(game.snapshot(world));
    }
}

fn measure(world: &mut World) {
    world.resource_scope(|world, mut run: Mut<Run>| {
        if matches!(run.step, Step::Playing(played) if played > LEAD_IN) {
            run.tally.add_frame(world);
        }
    });
}
