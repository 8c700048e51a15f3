//! Games open and close without a trace.

use std::collections::BTreeMap;

use bevy::{ecs::resource::IsResource, prelude::*};
use fivefold::{
    base::{game::Game, levels, rules::Setup},
    client::Request,
    client::paint::Paint,
    games,
};

use crate::support::{client::Client, scratch};

/// How many entities have each component, which counts resources too, and how many assets exist.
fn census(world: &World) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::from([
        ("meshes".to_owned(), world.resource::<Assets<Mesh>>().len()),
        ("paints".to_owned(), world.resource::<Assets<Paint>>().len()),
        ("images".to_owned(), world.resource::<Assets<Image>>().len()),
    ]);
    for archetype in world.archetypes().iter().filter(|archetype| !archetype.is_empty()) {
        for component in archetype.components() {
            *counts.entry(format!("{component:?}")).or_default() += archetype.len() as usize;
        }
    }
    // Bevy keeps an empty entity for each type of resource that it has ever held.
    counts.remove(&format!("{:?}", world.component_id::<IsResource>().unwrap()));
    counts
}

fn visit(client: &mut Client, game: &'static dyn Game) {
    let (level, setup) = (levels::first(game.id()).unwrap(), Setup::seeded(1));
    let meshes = census(client.world())["meshes"];
    client.request(Request::Begin { game, level, setup, by_bot: true }).play("wait 8");
    assert!(client.tick() > 0 && census(client.world())["meshes"] > meshes, "{}", game.id());
    client.request(Request::Leave).play("wait 0.5; expect menu.settings");
}

#[test]
fn each_game_is_entered_and_left_twice_with_nothing_left_behind() {
    let mut client = Client::start(&scratch());
    let before = census(client.world());
    for game in games::all() {
        for _ in 0..2 {
            visit(&mut client, game);
            let after = census(client.world());
            let changed: Vec<_> =
                after.iter().filter(|(name, count)| before.get(*name) != Some(count)).collect();
            assert!(after == before, "{} left {changed:?}", game.id());
        }
    }
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn freed_memory_goes_back_to_the_system_between_games_and_in_the_background() {
    use fivefold::games::defense::Defense;

    let megabytes = || memory_stats::memory_stats().unwrap().physical_mem >> 20;
    let test = || {
        let mut client = Client::start(&scratch());
        let moments: [fn(&mut Client) -> &mut Client; 3] = [
            |client| client.begin(&Defense, 1),
            |client| client.play("suspend; resume"),
            |client| client.request(Request::Leave).play("wait 0.6"),
        ];
        for (index, moment) in moments.into_iter().enumerate() {
            // Every hundredth block stays, and keeps the allocator from shrinking by itself.
            let mut blocks: Vec<_> = (0..20_000).map(|at| (at, vec![1_u8; 10_000])).collect();
            blocks.retain(|(at, _)| at % 100 == 99);
            let before = megabytes();
            moment(&mut client);
            assert!(megabytes() + 100 < before, "moment {index}: {} of {before} MB", megabytes());
        }
    };
    crate::support::process::alone(|_| {}, test);
}

/// `FIVEFOLD_SWITCHES=100` is the full length.
#[cfg(target_os = "linux")]
#[test]
fn switching_between_games_leaves_entities_assets_threads_and_memory_flat() {
    use fivefold::games::defense::Defense;

    use crate::support::{
        client::board_in_view,
        process::{alone, setting, threads},
    };

    /// The allocator keeps some of what it is given back.
    const SLACK_MEGABYTES: usize = 24;
    let test = || {
        let data = scratch();
        let mut client = Client::start(&data);
        client.play(&board_in_view(&data));
        let per_round = games::ALL.len() as u64 + 1;
        let mut rounds = Vec::new();
        for round in 0..setting("FIVEFOLD_SWITCHES", 0).div_ceil(per_round).max(2) {
            for game in games::all() {
                assert!(client.begin(game, round).play("bot on; frame 0.1; frame 0.1").tick() > 0);
            }
            client.request(Request::PlayInAr { game: &Defense, setup: Setup::seeded(round) });
            client.play("expect ar.start 0.5").request(Request::Start).play("expect ar.standing");
            client.request(Request::Leave).play("wait 0.5; expect menu.settings");
            // Nothing waits for the camera's thread to end.
            for _ in (0..3000).take_while(|_| threads().iter().any(|name| name.trim() == "camera"))
            {
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
            let (world, threads) = (client.view(), threads().len());
            let megabytes = memory_stats::memory_stats().unwrap().physical_mem >> 20;
            let (counts, entities) = (census(world), world.entities().count_spawned());
            let assets = counts["meshes"] + counts["paints"] + counts["images"];
            let switches = (round + 1) * per_round;
            println!(
                "{switches} switches: {entities} entities, {assets} assets, {threads} threads, {megabytes} MB"
            );
            rounds.push(((counts, entities, threads), megabytes));
        }
        assert!(rounds.iter().all(|round| round.0 == rounds[0].0), "something is left behind");
        let (early, late) = rounds.split_at(rounds.len().div_ceil(4));
        let most = |rounds: &[(_, usize)]| rounds.iter().map(|round| round.1).max().unwrap();
        assert!(most(late) <= most(early) + SLACK_MEGABYTES, "memory grows");
    };
    alone(|_| {}, test);
}
