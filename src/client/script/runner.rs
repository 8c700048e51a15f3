//! Runs a script's steps between frames. Each frame is worth exactly one tick.

use std::{
    io::Write,
    task::Poll,
    thread,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    window::PrimaryWindow,
};

use super::{
    KeepRealTime, Script, Step,
    inject::{Injector, no_control},
    picture::Picture,
};
use crate::{
    base::{
        chance,
        clock::{Clock, TICK},
        fault::Fault,
        session::Session,
    },
    client::{
        Options,
        display::{Load, Loading},
        touch::Touches,
    },
    t,
};

/// After an input, the frames until its command has applied and the controls that follow from it
/// are known to the router.
const ANSWER_FRAMES: u32 = 4;

pub(super) fn plugin(app: &mut App) {
    let options = app.world().resource::<Options>();
    let (Some(script), undrawn) = (options.script.clone(), options.undrawn) else { return };
    let world = app.world_mut();
    let Ok(window) = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world) else {
        return;
    };
    let injector = Injector::new(window);
    app.insert_resource(Runner {
        script,
        injector,
        picture: None,
        idle_frames: ANSWER_FRAMES,
        ending: None,
    })
    .add_systems(First, run_frame.before(TimeSystems));
    if !undrawn {
        app.add_systems(PreUpdate, exit_at_the_end);
    }
}

#[derive(Resource)]
pub struct Runner {
    script: Script,
    injector: Injector,
    picture: Option<Picture>,
    /// Frames that pass without time before the next step.
    idle_frames: u32,
    ending: Option<Result<(), Fault>>,
}

fn run_frame(world: &mut World, mut last_frame: Local<Option<Instant>>) {
    let passing = world.resource_scope(|world, mut runner: Mut<Runner>| match runner.ending {
        Some(_) => Duration::ZERO,
        None => runner.advance(world).unwrap_or_else(|fault| {
            runner.ending = Some(Err(fault));
            Duration::ZERO
        }),
    });
    let is_real = world.resource_mut::<Messages<KeepRealTime>>().drain().count() > 0;
    if let Some(last_frame) = last_frame.filter(|_| is_real) {
        thread::sleep(passing.saturating_sub(last_frame.elapsed()));
    }
    *last_frame = Some(Instant::now());
    world.insert_resource(TimeUpdateStrategy::ManualDuration(passing));
}

pub(in crate::client) fn exit_at_the_end(
    runner: Res<Runner>,
    mut exit: MessageWriter<AppExit>,
    mut has_asked: Local<bool>,
) {
    if let Some(ending) = runner.ending().filter(|_| !std::mem::replace(&mut *has_asked, true)) {
        exit.write(
            ending
                .as_ref()
                .inspect_err(|fault| eprintln!("{fault}"))
                .map_or(AppExit::error(), |()| AppExit::Success),
        );
    }
}

impl Runner {
    /// `None` while there are steps left.
    pub fn ending(&self) -> Option<&Result<(), Fault>> {
        self.ending.as_ref()
    }

    /// Goes on with another script, with any fingers still down.
    pub fn continue_with(&mut self, script: Script) {
        (self.script, self.ending) = (script, None);
    }

    /// Returns the time that this frame is worth. Only waiting and input take any.
    fn advance(&mut self, world: &mut World) -> Result<Duration, Fault> {
        if matches!(self.script.steps.front(), Some((_, Step::Frame(..)))) {
            self.idle_frames = 0;
        } else if world.contains_resource::<Loading>() {
            self.idle_frames = ANSWER_FRAMES;
            return Ok(Duration::ZERO);
        }
        if self.idle_frames > 0 {
            self.idle_frames -= 1;
            return Ok(Duration::ZERO);
        }
        if let Some(picture) = &mut self.picture {
            match picture.poll(world) {
                Poll::Pending => return Ok(Duration::ZERO),
                Poll::Ready(written) => written?,
            }
            self.picture = None;
        }
        while let Some((line, step)) = self.script.steps.pop_front() {
            let blame = |cause: String| Fault { line, ..Fault::new(&self.script.file, cause) };
            let rest = match step {
                Step::Wait(0) => continue,
                Step::Wait(frames) => Step::Wait(frames - 1),
                Step::Expect { name, is_wanted, frames } => {
                    let touches = world.resource::<Touches>();
                    match touches.is_shown(&name) {
                        is_there if is_there == is_wanted => continue,
                        _ if frames > 0 => Step::Expect { name, is_wanted, frames: frames - 1 },
                        true => return Err(blame(t!("script-still-there", name = name))),
                        false => return Err(blame(no_control(touches, &name))),
                    }
                }
                Step::Report => {
                    writeln!(std::io::stdout(), "{}", report(world))
                        .map_err(|error| blame(error.to_string()))?;
                    continue;
                }
                Step::Crash => panic!("the script asked for a crash"),
                Step::Picture { .. } if world.resource::<Options>().undrawn => {
                    return Err(blame(t!("script-undrawn")));
                }
                Step::Picture { path, is_bare } => {
                    self.picture = Some(Picture::new(path, is_bare));
                    return Ok(Duration::ZERO);
                }
                Step::Seed(seed) => {
                    // Both are this thread's, on which every system of the main world runs.
                    chance::repeat_fresh_seeds(seed);
                    fastrand::seed(seed);
                    continue;
                }
                Step::Frame(length, inputs) => {
                    for input in inputs {
                        self.injector.inject(world, input).map_err(blame)?;
                    }
                    self.idle_frames = ANSWER_FRAMES;
                    return Ok(length);
                }
                Step::Input(input) => {
                    self.injector.inject(world, input).map_err(blame)?;
                    self.idle_frames = ANSWER_FRAMES;
                    return Ok(TICK);
                }
            };
            self.script.steps.push_front((line, rest));
            return Ok(TICK);
        }
        self.ending = Some(Ok(()));
        Ok(Duration::ZERO)
    }
}

/// Draw calls and triangles are those of the last picture.
fn report(world: &mut World) -> serde_json::Value {
    let game = world.get_resource::<Session>().map(|session| session.game);
    let stats = game.map(|game| game.stats(world));
    let clock = world.resource::<Clock>();
    serde_json::json!({
        "game": game.map(|game| game.id()),
        "tick": clock.tick,
        "paused": clock.held,
        "stats": stats,
        "load": world.resource::<Load>(),
        "controls": world.resource::<Touches>().controls().iter().map(|control| &control.name).collect::<Vec<_>>(),
    })
}
