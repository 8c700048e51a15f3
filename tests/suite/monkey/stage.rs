//! The client under test. Every frame played is also written down, as a step of a script.

use std::{collections::HashSet, fs::File, io::Write, path::Path};

use bevy::prelude::*;
use fivefold::{
    base::{clock::Clock, game::Game, session::Session},
    client::{
        display::{Layout, Loading},
        script::KeepRealTime,
        touch::{Control, ControlKind, Touches},
        ui::Pos2,
    },
};

use super::tally::{Tally, family};
use crate::support::client::{Client, PHONE, SMALL_PHONE};

/// Two frames of this length end every animation of the interface.
const SETTLING: f32 = 0.25;

pub struct Stage {
    pub client: Client,
    pub tally: Tally,
    script: File,
    lines: usize,
    measured: HashSet<(Vec<String>, [u32; 2], bool)>,
}

impl Stage {
    pub fn new(data: &Path, script: &Path, seed: u64) -> Self {
        let mut client = Client::with(data, PHONE, false);
        let mut script = File::create(script).unwrap();
        writeln!(script, "wait 0.5\nseed {seed}\nframe 0").unwrap();
        client.play_frame(&format!("seed {seed}; frame 0"));
        Self { client, tally: default(), script, lines: 3, measured: default() }
    }

    pub fn frame(&mut self, seconds: f32, inputs: &[String]) {
        let line = inputs.iter().fold(format!("frame {seconds}"), |line, it| line + " | " + it);
        writeln!(self.script, "{line}").unwrap();
        let was_running = self.game().is_some() && !self.is_held();
        let before = self.client.tick();
        self.client.play_frame(&line);
        if was_running && !self.is_held() {
            self.tally.ticks += self.client.tick().saturating_sub(before);
        }
        (self.lines, self.tally.frames) = (self.lines + 1, self.tally.frames + 1);
        self.tally.seen.extend(self.client.top_controls().iter().map(|it| family(&it.name)));
    }

    /// Plays one input, and lets what follows from it come to rest.
    pub fn act(&mut self, input: String) {
        self.frame(0.02, &[input]);
        self.settle();
    }

    pub fn settle(&mut self) {
        let mut calm_frames = 0;
        for _ in 0..5000 {
            let was_loading = self.has::<Loading>();
            self.frame(if was_loading { 0.02 } else { SETTLING }, &[]);
            calm_frames = if was_loading || self.has::<Loading>() { 0 } else { calm_frames + 1 };
            if calm_frames == 3 {
                return;
            }
        }
        panic!("loading never ends");
    }

    pub fn has<R: Resource>(&self) -> bool {
        self.client.view().contains_resource::<R>()
    }

    pub fn game(&self) -> Option<&'static dyn Game> {
        self.client.view().get_resource::<Session>().map(|session| session.game)
    }

    pub fn is_held(&self) -> bool {
        self.client.view().resource::<Clock>().held
    }

    pub fn shows(&self, name: &str) -> bool {
        self.client.top_controls().iter().any(|control| control.name == name)
    }

    /// Whether the last frame showed the screens from which an address can be reached.
    pub fn is_on_network_screens(&self) -> bool {
        !self.client.view().resource::<Messages<KeepRealTime>>().is_empty()
    }

    pub fn layout(&self) -> &Layout {
        self.client.view().resource()
    }

    pub fn window(&self) -> Vec2 {
        let size = self.layout().screen.size() * self.layout().pixels_per_dp;
        Vec2::new(size.x, size.y).round()
    }

    pub fn pixel(&self, dp: Pos2) -> Vec2 {
        Vec2::new(dp.x, dp.y) * self.layout().pixels_per_dp
    }

    /// Those that a finger can land on.
    pub fn targets(&self) -> Vec<&Control> {
        let touches = self.client.view().resource::<Touches>();
        let is_on_top = |control: &&Control| {
            touches.control_at(control.rect.center()).is_some_and(|top| top.name == control.name)
        };
        let is_target = |control: &&Control| control.kind != ControlKind::Panel;
        self.client.top_controls().iter().filter(is_target).filter(is_on_top).collect()
    }

    /// The step that taps the first of these controls that can be tapped.
    pub fn tap_any(&self, names: &[&str]) -> Option<String> {
        let targets = self.targets();
        let target = names.iter().find_map(|name| targets.iter().find(|it| it.name == *name))?;
        let at = self.pixel(target.rect.center());
        Some(format!("tap {} {}", at.x, at.y))
    }

    /// Notes the controls that do not fit, unless this screen was measured in much this layout.
    pub fn measure(&mut self) {
        let is_supported = self.window().cmpge(SMALL_PHONE.as_vec2()).all();
        let mut names: Vec<_> = self.targets().iter().map(|it| family(&it.name)).collect();
        names.dedup();
        let Layout { safe, left_handed, .. } = *self.layout();
        let room = [safe.width() / 640.0, safe.height() / 340.0].map(|share| share.min(1.0) as u32);
        if !is_supported || !self.measured.insert((names, room, left_handed)) {
            return;
        }
        self.settle();
        let places = |client: &Client| -> Vec<_> {
            client.top_controls().iter().map(|control| control.rect).collect()
        };
        let before = places(&self.client);
        self.frame(SETTLING, &[]);
        if places(&self.client) != before {
            return;
        }
        self.tally.screens_measured += 1;
        for (fault, details) in self.client.misfits() {
            let details = format!("{details}, at line {} of the script", self.lines);
            let kind: Vec<_> = fault.split(' ').map(family).collect();
            self.tally.misfits.entry(kind.join(" ")).or_insert(details);
        }
    }
}
