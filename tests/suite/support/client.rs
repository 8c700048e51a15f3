//! The whole client in this process, undrawn, played by scripts. A logged error fails the test.

use std::path::Path;

use bevy::{
    log::{
        tracing::{Event, Level, Subscriber},
        tracing_subscriber::{self, Layer, layer::Context, prelude::*},
    },
    prelude::*,
};
use fivefold::{
    base::{clock::Clock, game::Game, levels, rules::Setup, session::Session, source::Source},
    client::Request,
    client::{
        Options,
        display::Layout,
        script::{Runner, Script},
        touch::{ControlKind, Touches},
        ui::theme::TARGET,
    },
};

pub const SMALL_PHONE: UVec2 = UVec2::new(640, 360);
pub const PHONE: UVec2 = UVec2::new(1280, 576);

pub struct Client(App);

impl Client {
    /// At the main menu, with the phone's controls.
    pub fn start(data_dir: &Path) -> Self {
        Self::with(data_dir, PHONE, true)
    }

    pub fn with(data_dir: &Path, size: UVec2, touch: bool) -> Self {
        tracing_subscriber::registry().with(PanicOnError).try_init().ok();
        let defaults = Options::in_folder(data_dir.to_owned());
        let mut app = fivefold::app(Options {
            size: Some(size),
            touch,
            script: Some(Script::default()),
            undrawn: true,
            ..defaults
        });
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
        let script =
            Script::parse(&Source::new("script", steps.replace(';', "\n").into_bytes())).unwrap();
        self.world().resource_mut::<Runner>().continue_with(script);
        loop {
            self.0.update();
            match self.world().resource::<Runner>().ending() {
                Some(Ok(())) => return self,
                Some(Err(fault)) => panic!("{fault}"),
                None => {}
            }
        }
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

    /// Every control on the topmost screen is inside the safe area, large enough, and clear of
    /// the others. Rows of a list may be cut off, and the zone of a stick may lie under buttons.
    #[track_caller]
    pub fn assert_controls_fit(&mut self) -> &mut Self {
        let world = self.0.world();
        let safe = world.resource::<Layout>().safe.expand(0.5);
        let controls = world.resource::<Touches>().controls();
        let top =
            &controls[controls.iter().rposition(|control| control.name == "veil").unwrap_or(0)..];
        let is_in_list = |rect| {
            top.iter().any(|list| list.kind == ControlKind::List && list.rect.intersects(rect))
        };
        let targets: Vec<_> = (top.iter())
            .filter(|control| matches!(control.kind, ControlKind::Button | ControlKind::Grip))
            .filter(|control| {
                control.kind == ControlKind::Button || control.rect.size().min_elem() < 130.0
            })
            .collect();
        assert!(!targets.is_empty(), "a screen without a control");
        for (index, control) in targets.iter().enumerate() {
            let (name, rect) = (&control.name, control.rect);
            let side = rect.size().min_elem();
            assert!(safe.contains_rect(rect), "{name} at {rect:?} leaves the safe area {safe:?}");
            assert!(
                side >= TARGET - 0.5 || is_in_list(rect.shrink((side / 2.0).min(1.0))),
                "{name} is only {:?}",
                rect.size()
            );
            for other in &targets[..index] {
                assert!(!other.rect.intersects(rect.shrink(0.5)), "{name} overlaps {}", other.name);
            }
        }
        self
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
