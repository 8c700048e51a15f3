//! The fixed step and the seeded streams.

use std::time::Duration;

use fivefold::base::{chance::Chance, clock::Clock};

fn ticks_in_ten_seconds(mut clock: Clock, frames_a_second: u32) -> u32 {
    let frame = Duration::from_secs(1) / frames_a_second;
    (0..10 * frames_a_second).map(|_| clock.ticks_due(frame)).sum()
}

fn rolls(chance: &mut Chance) -> [i32; 8] {
    std::array::from_fn(|_| chance.between(1, 20))
}

#[test]
fn ticks_follow_time_and_speed_at_any_frame_rate() {
    for (rate, speed) in [(20, 1), (50, 1), (125, 1), (50, 8), (50, 0)] {
        let mut clock = Clock::default();
        clock.speed = speed;
        assert_eq!(ticks_in_ten_seconds(clock, rate), 600 * speed);
    }
}

#[test]
fn a_held_clock_stands_and_a_long_frame_is_not_caught_up() {
    let mut clock = Clock::default();
    assert_eq!(clock.ticks_due(Duration::from_secs(60)), 6);
    clock.held = true;
    assert_eq!(ticks_in_ten_seconds(clock, 50), 0);
}

/// Saved games and worlds rely on this, so a change in a dependency must be noticed.
#[test]
fn a_seed_always_means_the_same() {
    assert_eq!(rolls(&mut Chance::new(1, "dice")), [17, 7, 4, 14, 8, 18, 1, 14]);
    assert_ne!(rolls(&mut Chance::new(1, "dice")), rolls(&mut Chance::new(1, "tiles")));
    assert_ne!(rolls(&mut Chance::new(1, "dice")), rolls(&mut Chance::new(2, "dice")));
}

#[test]
fn a_saved_stream_goes_on_where_it_was() {
    let mut chance = Chance::new(7, "dice");
    rolls(&mut chance);
    let mut loaded: Chance = ron::from_str(&ron::to_string(&chance).unwrap()).unwrap();
    assert_eq!(rolls(&mut loaded), rolls(&mut chance));
}
