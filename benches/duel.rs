//! What a blast costs the ground: `cargo bench --no-default-features --bench duel`.

mod timing;

use std::time::{Duration, Instant};

use bevy::prelude::*;
use fivefold::{
    base::{physics::Physics, rules::Setup, source::Source},
    games::{
        Headless,
        duel::{
            Duel,
            sim::{Crater, Ground},
        },
    },
};

/// Each figure is the median of this many measurements.
const ROUNDS: usize = 9;
/// The second has ten times the area of the first.
const SIZES: [(i32, i32); 2] = [(1024, 512), (4096, 1280)];
/// Of dynamite's crater, the largest.
const RADIUS: i32 = 84;
const BLASTS: u32 = 10;
const QUARTER_FRAME_MS: f64 = 1000.0 / 60.0 / 4.0;
const MOST_GROWTH: f64 = 1.5;

struct Round {
    mean: Duration,
    slowest: Duration,
    rebuilt: u32,
    chunks: usize,
}

fn main() {
    println!("A blast: the mask, outlines and colliders, and the physics step that takes them in:");
    // The sizes take turns, so that a busy machine slows both alike.
    let rounds: Vec<[Round; 2]> = (0..ROUNDS).map(|_| SIZES.map(round)).collect();
    let [small, large] = [0, 1].map(|map| {
        let median = |figure: fn(&Round) -> Duration| {
            let times = rounds.iter().map(|round| figure(&round[map])).collect();
            timing::median(times).as_secs_f64() * 1000.0
        };
        let (mean, slowest) = (median(|round| round.mean), median(|round| round.slowest));
        let ((width, height), Round { rebuilt, chunks, .. }) = (SIZES[map], &rounds[0][map]);
        let rebuilt = f64::from(*rebuilt) / f64::from(BLASTS);
        println!(
            "  {width} by {height}: {mean:.3} ms, the slowest {slowest:.3} ms; {rebuilt:.1} of {chunks} chunks rebuilt"
        );
        judge(&format!("{QUARTER_FRAME_MS:.2} ms"), slowest <= QUARTER_FRAME_MS);
        mean
    });
    println!("  ten times the map: {:.2} times as long", large / small);
    judge(&MOST_GROWTH.to_string(), large / small <= MOST_GROWTH);
}

fn judge(target: &str, is_met: bool) {
    println!("    target at most {target}: {}", if is_met { "met" } else { "MISSED" });
}

/// The same hills all along the map, in layers all the way up.
fn level((width, height): (i32, i32)) -> Source {
    let layer = |floor: i32| {
        let hills = (0..=width / 128).map(|hill| (hill * 128, floor + 230 + hill % 2 * 60));
        let corners: Vec<_> = hills.chain([(width + 200, floor), (-200, floor)]).collect();
        format!("Land({corners:?})")
    };
    let layers: Vec<String> = (0..height).step_by(512).map(layer).collect();
    let text = format!(
        "DuelLevel(size: ({width}, {height}), water: 64, ground: (outlines: [{}]))",
        layers.join(", ")
    );
    Source::new("hills.ron", text.into_bytes())
}

fn round(size: (i32, i32)) -> Round {
    let mut game = Headless::begin(&Duel, &level(size), &Setup::seeded(1)).unwrap();
    game.world().resource_scope(|world, mut ground: Mut<Ground>| {
        let mut physics = world.resource_mut::<Physics>();
        physics.step();
        let revisions =
            |ground: &Ground| ground.chunks().iter().map(|chunk| chunk.revision).sum::<u32>();
        let before = revisions(&ground);
        let blast = |index| {
            let start = Instant::now();
            ground.carve(Crater { x: 120 + 85 * index, y: 256, radius: RADIUS }, &mut physics);
            physics.step();
            start.elapsed()
        };
        let times: Vec<Duration> = (0..BLASTS as i32).map(blast).collect();
        Round {
            mean: times.iter().sum::<Duration>() / BLASTS,
            slowest: times.into_iter().max().unwrap(),
            rebuilt: revisions(&ground) - before,
            chunks: ground.chunks().len(),
        }
    })
}
