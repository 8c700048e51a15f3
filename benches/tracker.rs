//! The tracker on generated videos of the printed boards: `cargo bench --no-default-features
//! --bench tracker`. A word after `--` picks the hardships that have it in their names.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/suite/support/film/mod.rs"]
mod film;

use std::{hint::black_box, path::Path, process::ExitCode, sync::Arc, time::Instant};

use fivefold::ar::{
    boards,
    vision::{Detector, Intrinsics, Poser, Target, Tracker, grey},
};

use self::film::{Film, Shot};

const FRAME: (u32, u32) = (1280, 720);
const FRAMES_PER_SECOND: f64 = 30.0;
/// The boards are filmed as printed, finer than they are tracked.
const PRINTED_WIDTH: u32 = 2560;
/// Frames in each part of a video: in the hand, at rest, then out of view and back a few times.
const SWAYING: usize = 36;
const RESTING: usize = 18;
const AWAY: usize = 2;
const BACK: usize = 5;
/// How the board is turned at each return, so that the last sighting is no help.
const RETURNS: [f64; 3] = [75.0, 170.0, -115.0];
/// The first frames at rest still hold the end of the movement.
const SETTLING: usize = 3;
/// Every so many followed frames are also searched, to time a detection.
const SEARCH_EVERY: usize = 6;

const PLAIN: Shot = Shot::PLAIN;
/// A name, the shot, and the true focal length over the guessed one.
const HARDSHIPS: [(&str, Shot, f32); 11] = [
    ("none", PLAIN, 1.0),
    ("tilt 45 degrees", Shot { tilt: 45.0, ..PLAIN }, 1.0),
    ("tilt 60 degrees", Shot { tilt: 60.0, ..PLAIN }, 1.0),
    ("width 15%", Shot { width: 0.15, ..PLAIN }, 1.0),
    ("width 150%", Shot { width: 1.5, ..PLAIN }, 1.0),
    ("blur, sigma 3 px", Shot { blur: 3.0, ..PLAIN }, 1.0),
    ("blur, 12 px streak", Shot { streak: 12.0, ..PLAIN }, 1.0),
    ("noise, sigma 15", Shot { noise: 15.0, ..PLAIN }, 1.0),
    ("dim light, 15%", Shot { light: 0.15, ..PLAIN }, 1.0),
    ("hand over 40%", Shot { hand: 0.4, ..PLAIN }, 1.0),
    ("focal length 25% off", PLAIN, 1.25),
];

#[derive(Default)]
struct Tally {
    shown: usize,
    /// Of each frame found, its worst corner as drawn through the smoothed pose.
    errors: Vec<f64>,
    jitter: f64,
    /// The most frames that a return took, counting the one in which the board was found.
    slowest_return: usize,
    wrong: usize,
    following: Vec<f64>,
    detecting: Vec<f64>,
}

fn main() -> ExitCode {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let boards = boards::printed();
    let target = |board: &boards::Board| {
        let picture = board.picture(Path::new("")).expect("a printed board needs no file");
        Arc::new(Target::new(&grey(&picture)).expect("a printed board is fit"))
    };
    let targets: Vec<_> = boards.iter().map(target).collect();
    let prints: Vec<_> = boards.iter().filter_map(|board| board.drawn(PRINTED_WIDTH)).collect();

    println!("{} boards at {}x{}. Corners are the worst of four.", boards.len(), FRAME.0, FRAME.1);
    println!(
        "hardship               found  corners px  jitter  back in  wrong  follow  detect  ratio"
    );
    println!("                              median worst     px   frames             ms      ms");
    println!(
        "target                   95%          1.5    0.3        3      0                   0.20"
    );
    let mut are_all_met = true;
    for (name, shot, zoom) in HARDSHIPS.into_iter().filter(|(name, ..)| name.contains(&wanted)) {
        let mut tally = Tally::default();
        for (board, print) in prints.iter().enumerate() {
            let film = Film::new(print, FRAME.0, FRAME.1).zoomed(zoom);
            watch(&film, shot, board, &targets, &mut tally);
        }
        are_all_met &= report(name, tally);
    }
    if are_all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn video(shot: Shot) -> Vec<Shot> {
    let swayed = |shot: Shot, frames| {
        (0..frames).map(move |frame| shot.swayed(frame as f64 / FRAMES_PER_SECOND))
    };
    // The board comes to rest where the hardship is at its worst.
    let mut shots: Vec<_> = swayed(shot, SWAYING).rev().chain([shot; RESTING]).collect();
    for turn in RETURNS {
        shots.extend([Shot { has_board: false, ..shot }; AWAY]);
        shots.extend(swayed(Shot { turn, ..shot }, BACK));
    }
    shots
}

fn watch(film: &Film, shot: Shot, board: usize, targets: &[Arc<Target>], tally: &mut Tally) {
    let (mut tracker, mut detector) =
        (Tracker::new(targets.to_vec()), Detector::new(targets.to_vec()));
    let (mut poser, guess) = (Poser::default(), Intrinsics::guess(FRAME.0, FRAME.1));
    let (mut at_rest, mut waited) = (Vec::new(), 0);
    for (number, shot) in video(shot).iter().enumerate() {
        let frame = film.grey(shot, number);
        let (searches, start) = (tracker.searches(), Instant::now());
        let sighting = tracker.track(&frame);
        let took = start.elapsed();
        if tracker.searches() == searches {
            tally.following.push(took.as_secs_f64() * 1e3);
            if number % SEARCH_EVERY == 0 {
                let start = Instant::now();
                black_box(detector.detect(&frame));
                tally.detecting.push(start.elapsed().as_secs_f64() * 1e3);
            }
        }

        let right = sighting.filter(|sighting| shot.has_board && sighting.target == board);
        tally.wrong += usize::from(sighting != right);
        tally.shown += usize::from(shot.has_board);
        waited = if shot.has_board { waited + 1 } else { 0 };
        tally.slowest_return = tally.slowest_return.max(waited);
        let Some(sighting) = right else { continue };
        waited = 0;

        let pose =
            poser.pose(&sighting, &targets[board], &guess, number as f64 / FRAMES_PER_SECOND);
        let lens = poser.intrinsics(&guess);
        let drawn = film.board_corners().map(|corner| lens.pixel(pose, corner).map(f64::from));
        let misses = drawn.iter().zip(film.corners(shot)).map(|(&at, truth)| distance(at, truth));
        tally.errors.push(misses.fold(0.0, f64::max));
        if (SWAYING + SETTLING..SWAYING + RESTING).contains(&number) {
            at_rest.push(drawn);
        }
    }
    tally.jitter = tally.jitter.max(jitter(&at_rest));
}

/// The root mean square distance from its mean place, of the corner that moves most.
fn jitter(frames: &[[[f64; 2]; 4]]) -> f64 {
    if frames.len() < 2 {
        return f64::INFINITY;
    }
    let count = frames.len() as f64;
    let of_corner = |corner: usize| {
        let mean = [0, 1].map(|axis| frames.iter().map(|at| at[corner][axis]).sum::<f64>() / count);
        (frames.iter().map(|at| distance(at[corner], mean).powi(2)).sum::<f64>() / count).sqrt()
    };
    (0..4).map(of_corner).fold(0.0, f64::max)
}

fn report(name: &str, tally: Tally) -> bool {
    let Tally { shown, errors, jitter, slowest_return, wrong, following, detecting } = tally;
    let found = 100.0 * errors.len() as f64 / shown as f64;
    let worst = errors.iter().copied().fold(0.0, f64::max);
    let [error, following, detecting] = [errors, following, detecting].map(median);
    let ratio = following / detecting;
    let targets = [
        ("found", found >= 95.0),
        ("corners", worst <= 1.5),
        ("jitter", jitter < 0.3),
        ("return", slowest_return <= 3),
        ("wrong", wrong == 0),
        ("ratio", ratio <= 0.2),
    ];
    let missed: Vec<_> =
        targets.iter().filter(|(_, is_met)| !is_met).map(|(name, _)| *name).collect();
    let verdict =
        if missed.is_empty() { "met".into() } else { format!("MISSED {}", missed.join(", ")) };
    print!(
        "{name:<21} {found:5.1}%  {error:5.2} {worst:5.2}  {jitter:5.2} {slowest_return:8} {wrong:6}"
    );
    println!("  {following:6.2}  {detecting:6.2}  {ratio:5.2}  {verdict}");
    missed.is_empty()
}

fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}
