//! How well the bots haul.

use fivefold::{
    base::{game::Game, rules::Verdict},
    games::{Headless, truck::TruckHaul},
};
use serde_json::Value;

use super::Haul;
use crate::support::begin;

fn finish(mut table: Headless, bot: &str) -> (Verdict, Value) {
    let mut pilot = TruckHaul.pilot(bot, 1);
    while table.ticks() < TruckHaul.tick_limit() {
        table.consult(&mut pilot);
        table.tick();
        if let Some(verdict) = table.verdict() {
            return (verdict, table.stats());
        }
    }
    panic!("{bot} timed out");
}

#[test]
fn good_and_casual_deliver_a_first_job_within_three_minutes() {
    for (bot, seed, worst_place) in [("good", 2, 2), ("casual", 3, 4)] {
        let (verdict, stats) = finish(begin(&TruckHaul, seed), bot);
        let figure = |name: &str| stats[name].as_u64().unwrap();
        assert_eq!((verdict, figure("rescues")), (Verdict::Won, 0), "{bot}: {stats}");
        assert!(
            figure("place") <= worst_place
                && figure("cargo") >= 80
                && (80..=180).contains(&figure("seconds")),
            "{bot}: {stats}"
        );
    }
}

#[test]
fn idle_takes_a_load_and_misses_the_deadline() {
    let (verdict, stats) = finish(Haul::empty().0, "idle");
    assert_eq!((verdict, &stats["pay"], &stats["metres"]), (Verdict::Lost, &0.into(), &0.into()));
}
