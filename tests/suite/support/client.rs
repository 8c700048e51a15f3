//! The whole client in this process, undrawn, played by scripts. A logged error fails the test.

use std::{path::Path, thread, time::Duration};

use bevy::{
    log::{
        tracing::{Event, Level, Subscriber},
        tracing_subscriber::{self, Layer, layer::Context, prelude::*},
    },
    prelude::*,
};
use fivefold::{
    ar::boards,
    base::{clock::Clock, game::Game, levels, rules::Setup, session::Session, source::Source},
    client::Request,
    client::{
        Options,
        display::Layout,
        script::{KeepRealTime, Runner, Script},
        touch::{Control, ControlKind, Touches},
        ui::theme::TARGET,
    },
};

use crate::support::film::{Film, Shot};

pub const SMALL_PHONE: UVec2 = UVec2::new(640, 360);
pub const PHONE: UVec2 = UVec2::new(1280, 576);
/// From the main menu to where a game is hosted or joined.
pub const TO_CO_OP: &str = "tap menu.dungeon; expect game.together 1; key T; expect coop.host 1";

/// Films the first printed board into a folder, and returns the step that makes it the camera.
pub fn board_in_view(folder: &Path) -> String {
    let (frames, board) = (folder.join("frames"), boards::printed()[0].drawn(400).unwrap());
    Film::new(&board, 480, 320).write(&frames, [Shot { tilt: 35.0, ..Shot::default() }]).unwrap();
    format!("camera {}", frames.display())
}

pub struct Client(App);

impl Client {
    /// At the main menu, with the phone's controls.
    pub fn start(data_dir: &Path) -> Self {
        Self::with(data_dir, PHONE, true)
    }

    pub fn with(data_dir: &Path, size: UVec2, touch: bool) -> Self {
        Self::of(Self::app(data_dir, size, touch))
    }

    pub fn app(data_dir: &Path, size: UVec2, touch: bool) -> App {
        tracing_subscriber::registry().with(PanicOnError).try_init().ok();
        let defaults = Options::in_folder(data_dir.to_owned());
        fivefold::app(Options {
            size: Some(size),
            touch,
            script: Some(Script::default()),
            undrawn: true,
            ..defaults
        })
    }

    pub fn of(mut app: App) -> Self {
        app.finish();
        app.cleanup();
        let mut client = Self(app);
        client.play("wait 0.5");
        client
    }

    /// Begins the game's first level with a known seed.
    pub fn begin(&mut self, game: &'static dyn Game, seed: u64) -> &mut Self {
        let level = levels::first(game.id()).unwrap();
        self.request(Request::Begin { game, level, setup: Setup::seeded(seed), by_bot: false })
    }

    pub fn request(&mut self, request: Request) -> &mut Self {
        self.world().write_message(request);
        self.play("wait 0.1")
    }

    /// Steps are separated by line ends or semicolons.
    #[track_caller]
    pub fn play(&mut self, steps: &str) -> &mut Self {
        self.load(steps);
        while !self.update() {}
        self
    }

    /// Plays one `frame` step, and no frame after it.
    #[track_caller]
    pub fn play_frame(&mut self, step: &str) {
        self.load(step);
        self.update();
    }

    fn load(&mut self, steps: &str) {
        let script =
            Script::parse(&Source::new("script", steps.replace(';', "\n").into_bytes())).unwrap();
        self.world().resource_mut::<Runner>().continue_with(script);
    }

    /// Returns whether the script has ended.
    #[track_caller]
    fn update(&mut self) -> bool {
        self.0.update();
        match self.world().resource::<Runner>().ending() {
            Some(Err(fault)) => panic!("{fault}"),
            ending => ending.is_some(),
        }
    }

    /// Frees a game over the network from the wall clock. Only one client runs at a time, so a long
    /// limit serves better. The pause keeps that limit long on a fast machine too.
    pub fn hurry(&mut self) {
        let hurry = |mut wishes: ResMut<Messages<KeepRealTime>>| {
            wishes.clear();
            thread::sleep(Duration::from_micros(500));
        };
        self.world().resource_mut::<Schedules>().add_systems(Last, hurry);
    }

    pub fn view(&self) -> &World {
        self.0.world()
    }

    pub fn world(&mut self) -> &mut World {
        self.0.world_mut()
    }

    pub fn tick(&self) -> u64 {
        self.0.world().resource::<Clock>().tick
    }

    pub fn stats(&mut self) -> serde_json::Value {
        let game = self.world().resource::<Session>().game;
        game.stats(self.world())
    }

    /// The controls from the last veil over the whole screen on.
    pub fn top_controls(&self) -> &[Control] {
        let screen = self.view().resource::<Layout>().screen.shrink(1.0);
        let controls = self.view().resource::<Touches>().controls();
        let is_veil = |it: &Control| it.kind == ControlKind::Panel && it.rect.contains_rect(screen);
        &controls[controls.iter().rposition(is_veil).unwrap_or(0)..]
    }

    #[track_caller]
    pub fn assert_controls_fit(&mut self) -> &mut Self {
        let is_target = |it: &Control| matches!(it.kind, ControlKind::Button | ControlKind::Grip);
        assert!(self.top_controls().iter().any(is_target), "a screen without a control");
        let misfits = self.misfits();
        assert!(misfits.is_empty(), "{misfits:#?}");
        self
    }

    /// The controls on the topmost screen that leave the safe area, are too small, or overlap, each
    /// by name and with the details. Rows of a list may be cut off, and the zone of a stick may
    /// lie under buttons.
    pub fn misfits(&self) -> Vec<(String, String)> {
        let safe = self.view().resource::<Layout>().safe.expand(0.5);
        let top = self.top_controls();
        let is_in_list = |rect| {
            top.iter().any(|list| list.kind == ControlKind::List && list.rect.intersects(rect))
        };
        let targets: Vec<_> = (top.iter())
            .filter(|control| matches!(control.kind, ControlKind::Button | ControlKind::Grip))
            .filter(|control| {
                control.kind == ControlKind::Button || control.rect.size().min_elem() < 130.0
            })
            .collect();
        let mut misfits = Vec::new();
        for (index, Control { name, rect, .. }) in targets.iter().enumerate() {
            let side = rect.size().min_elem();
            let mut note = |fault: String| misfits.push((fault, format!("{rect:?} in {safe:?}")));
            if !safe.contains_rect(*rect) {
                note(format!("{name} leaves the safe area"));
            }
            if side < TARGET - 0.5 && !is_in_list(rect.shrink((side / 2.0).min(1.0))) {
                note(format!("{name} is too small"));
            }
            for other in targets[..index].iter().filter(|it| it.rect.intersects(rect.shrink(0.5))) {
                note(format!("{name} overlaps {}", other.name));
            }
        }
        misfits
    }
}

struct PanicOnError;

impl<S: Subscriber> Layer<S> for PanicOnError {
    fn on_event(&self, event: &Event, _: Context<S>) {
        // Bevy's renderer reports its own absence as errors.
        let is_renderer = event.metadata().target().starts_with("bevy_render");
        assert!(*event.metadata().level() != Level::ERROR || is_renderer, "logged: {event:?}");
    }
}
