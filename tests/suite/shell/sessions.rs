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

#[test]
fn nothing_moves_under_the_pause_menu_or_while_away() {
    let mut client = Client::start(&scratch());
    client.play("focus").begin(games::find("truck").unwrap(), 1);
    for (leave, come_back) in [("back", "wait 0"), ("blur", "focus"), ("suspend", "resume")] {
        let before = client.tick();
        let stopped = client.play(&format!("wait 0.5; {leave}; wait 0.1")).tick();
        assert!(stopped > before);
        client.play(&format!("wait 1; {come_back}; wait 1"));
        assert_eq!(client.tick(), stopped, "{leave}");
        client.play("tap pause.resume");
    }
}
