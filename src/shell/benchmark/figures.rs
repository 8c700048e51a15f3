//! What is measured in a scene, and the budget for each figure.

use std::time::Duration;

use bevy::{prelude::*, render::renderer::RenderAdapterInfo};
use serde::Serialize;

use crate::{
    base::{
        clock::Clock,
        game::Game,
        settings::{Quality, Settings},
    },
    client::{
        Options,
        display::{Drawing, Layout, Load, Stage, Stopwatch},
    },
    platform, t,
};

/// One game's results. What this kind of run cannot measure is `None`.
#[derive(Clone, Debug, Serialize)]
pub struct Figures {
    pub game: &'static str,
    pub frames: usize,
    pub fps: Option<f64>,
    pub frame_ms_p99: Option<f64>,
    pub update_ms_p50: Option<f64>,
    pub update_ms_p99: Option<f64>,
    pub update_ms_max: Option<f64>,
    pub draw_calls: Option<usize>,
    pub triangles: Option<usize>,
    pub megabytes: Option<usize>,
    #[serde(flatten)]
    pub conditions: Conditions,
    /// The game's own, at the end of the scene.
    pub stats: serde_json::Value,
}

#[derive(Clone, Debug, Serialize)]
pub struct Conditions {
    pub version: &'static str,
    pub gpu: Option<String>,
    /// In pixels.
    pub screen: UVec2,
    pub picture: UVec2,
    pub quality: Quality,
    pub view_distance: u32,
}

pub(super) fn screen(world: &World) -> UVec2 {
    let layout = world.resource::<Layout>();
    let size = (layout.screen.size() * layout.pixels_per_dp).round();
    UVec2::new(size.x as u32, size.y as u32)
}

impl Conditions {
    fn of(world: &World) -> Self {
        let settings = world.resource::<Settings>();
        let picture = world.resource::<Assets<Image>>().get(&world.resource::<Stage>().picture);
        Self {
            version: env!("CARGO_PKG_VERSION"),
            gpu: world.get_resource::<RenderAdapterInfo>().map(|gpu| gpu.name.clone()),
            screen: screen(world),
            picture: picture.map_or(UVec2::ZERO, Image::size),
            quality: settings.quality,
            view_distance: settings.view_distance,
        }
    }
}

/// The frames of one game so far.
#[derive(Default)]
pub(super) struct Tally {
    frames: Vec<Duration>,
    updates: Vec<Duration>,
    draw_calls: Option<usize>,
    triangles: Option<usize>,
    megabytes: Option<usize>,
}

impl Tally {
    pub fn add_frame(&mut self, world: &World) {
        let options = world.resource::<Options>();
        if world.resource::<Drawing>().0 {
            let load = world.resource::<Load>();
            self.draw_calls = self.draw_calls.max(Some(load.draw_calls));
            self.triangles = self.triangles.max(Some(load.triangles));
            self.megabytes = self.megabytes.max(load.megabytes);
        }
        // A script switches the cameras off between its pictures, so its frames are too cheap.
        if options.script.is_none() && !world.resource::<Clock>().held {
            let watch = world.resource::<Stopwatch>();
            self.updates.push(watch.update);
            self.frames.extend(options.is_live().then_some(watch.frame));
        }
    }

    pub fn sum_up(mut self, game: &dyn Game, world: &mut World) -> Figures {
        self.frames.sort();
        self.updates.sort();
        let seconds = self.frames.iter().sum::<Duration>().as_secs_f64();
        Figures {
            game: game.id(),
            frames: self.updates.len(),
            fps: (seconds > 0.0)
                .then(|| (10.0 * self.frames.len() as f64 / seconds).round() / 10.0),
            frame_ms_p99: percentile(&self.frames, 99),
            update_ms_p50: percentile(&self.updates, 50),
            update_ms_p99: percentile(&self.updates, 99),
            update_ms_max: percentile(&self.updates, 100),
            draw_calls: self.draw_calls,
            triangles: self.triangles,
            megabytes: self.megabytes,
            conditions: Conditions::of(world),
            stats: game.stats(world),
        }
    }
}

/// The least time, in milliseconds, that this share of the frames keep within.
fn percentile(sorted: &[Duration], percent: usize) -> Option<f64> {
    let rank = (sorted.len() * percent).div_ceil(100);
    Some(sorted.get(rank.checked_sub(1)?)?.as_micros() as f64 / 1000.0)
}

/// A column of the table, with the texts `benchmark-ID` and `benchmark-ID-unit`.
pub(super) struct Measure {
    id: &'static str,
    read: fn(&Figures) -> Option<f64>,
    limit: Limit,
    decimals: usize,
}

#[derive(Clone, Copy)]
enum Limit {
    Least(f64),
    Most(f64),
}

const FRAME_MS: f64 = 1000.0 / Stopwatch::RATE as f64;
/// A desktop keeps to a quarter of a frame, so that a phone's slower cores keep to a whole one.
const MOST_UPDATE_MS: f64 = if platform::IS_PHONE { FRAME_MS } else { FRAME_MS / 4.0 };

pub(super) const MEASURES: [Measure; 6] = [
    Measure { id: "fps", read: |it| it.fps, limit: Limit::Least(57.0), decimals: 0 },
    // A frame that misses the screen's refresh takes two.
    Measure {
        id: "slow",
        read: |it| it.frame_ms_p99,
        limit: Limit::Most(1.5 * FRAME_MS),
        decimals: 0,
    },
    Measure {
        id: "update",
        read: |it| it.update_ms_p99,
        limit: Limit::Most(MOST_UPDATE_MS),
        decimals: 1,
    },
    Measure {
        id: "calls",
        read: |it| Some(it.draw_calls? as f64),
        limit: Limit::Most(Load::MOST_DRAW_CALLS as f64),
        decimals: 0,
    },
    Measure {
        id: "triangles",
        read: |it| Some(it.triangles?.div_ceil(1000) as f64),
        limit: Limit::Most((Load::MOST_TRIANGLES / 1000) as f64),
        decimals: 0,
    },
    Measure {
        id: "memory",
        read: |it| Some(it.megabytes? as f64),
        limit: Limit::Most(Load::MOST_MEGABYTES as f64),
        decimals: 0,
    },
];

impl Measure {
    pub fn title(&self) -> String {
        t!(&format!("benchmark-{}", self.id))
    }

    pub fn unit(&self) -> String {
        t!(&format!("benchmark-{}-unit", self.id))
    }

    pub fn budget(&self) -> String {
        match self.limit {
            Limit::Least(limit) => t!("benchmark-least", limit = self.show(limit)),
            Limit::Most(limit) => t!("benchmark-most", limit = self.show(limit)),
        }
    }

    /// The figure as text, and whether it keeps the budget.
    pub fn judge(&self, figures: &Figures) -> Option<(String, bool)> {
        let value = (self.read)(figures)?;
        let is_kept = match self.limit {
            Limit::Least(limit) => value >= limit,
            Limit::Most(limit) => value <= limit,
        };
        Some((self.show(value), is_kept))
    }

    fn show(&self, value: f64) -> String {
        format!("{value:.*}", self.decimals)
    }
}
