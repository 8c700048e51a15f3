//! Models, shows, sounds and the budget.

use std::collections::{BTreeMap, HashSet};

use bevy::prelude::{Assets, Mesh, Mesh3d};
use fivefold::{
    base::{content, levels, rules::Setup},
    client::{
        Request,
        audio::Recipes,
        camera::Eye,
        display::{Layout, Load},
        models::{Model, Palette, build_all},
        touch::Touches,
    },
    games::dungeon::{
        Dungeon,
        online::Coop,
        sim::{Ability, Class, Command, Hazard, Hero, Kind, Known, Listed, Opening, People, Stage},
        view::{Playback, Show},
    },
    net::tabletop::Tabletop,
};

use super::{HALLS, hero};
use crate::support::{
    client::{Client, SMALL_PHONE},
    scratch, source,
};

fn models() -> BTreeMap<String, Model> {
    build_all(&content::folder("dungeon/models"), &Palette::load().unwrap()).unwrap()
}

#[test]
fn every_hero_and_monster_has_a_model() {
    let mut names: HashSet<String> =
        Kind::list().unwrap().iter().map(|kind| kind.id.clone()).collect();
    for people in Known::<People>::all().unwrap() {
        for class in Known::<Class>::all().unwrap() {
            names.insert(Hero { people, class, ..hero("ranger") }.model());
        }
    }
    assert_eq!(names.len(), 9 + 12 + 3);
    let models = models();
    assert_eq!(names.iter().find(|name| !models.contains_key(*name)), None);
}

#[test]
fn every_show_has_its_model_and_its_sounds() {
    let (models, sounds) = (models(), Recipes::load("dungeon").unwrap().render());
    let is_heard = |name: &String| {
        sounds.iter().any(|(known, samples)| known == name && samples.iter().any(|at| *at > 0.02))
    };
    assert!(Show::all().len() > 30);
    for (name, show) in Show::all() {
        assert!(models.contains_key(&show.model) && show.seconds > 0.0, "{name}");
        assert!(is_heard(&show.sound) && show.ends_with.iter().all(is_heard), "{name}");
    }
}

#[test]
fn no_two_abilities_look_or_sound_alike() {
    let (mut looks, mut sounds) = (HashSet::new(), HashSet::new());
    for Ability { id, .. } in Ability::list().unwrap() {
        let show = Show::named(id).unwrap_or_else(|| panic!("{id} has no show"));
        assert!(looks.insert(format!("{} {:?}", show.model, show.motion)), "{id}");
        assert!(sounds.insert(&show.sound), "{id}");
    }
}

#[test]
fn every_look_and_hazard_has_a_show() {
    let tactics = Kind::list().unwrap().iter().flat_map(|kind| &kind.tactics);
    let of_monsters = tactics.filter_map(|tactic| Some(tactic.deed.strike()?.1));
    for attack in of_monsters.chain(Ability::list().unwrap().iter().filter_map(Ability::attack)) {
        assert!(Show::of_look(attack).is_some(), "{:?}", attack.look);
    }
    for Hazard { id, .. } in Hazard::list().unwrap() {
        assert!(Show::named(&format!("hazard-{id}")).is_some(), "{id}");
    }
}

#[test]
fn the_camera_goes_to_the_hero_whose_turn_it_is() {
    let mut client = Client::start(&scratch());
    let (level, setup) = (source(HALLS), Setup::seeded(1));
    client.request(Request::Begin { game: &Dungeon, level, setup, by_bot: false });
    client.world().write_message(Command::Start(vec![hero("warrior"), hero("wizard")]));
    client.play("wait 4; press D; wait 3; release D");
    let strays = |client: &mut Client| {
        let world = client.world();
        let hero = world.resource::<Playback>().table.active().unwrap();
        let at = world.resource::<Eye>().project(hero.cell.centre()).unwrap();
        (hero.id, at.distance(world.resource::<Layout>().screen.center()))
    };
    let (first, panned) = strays(&mut client);
    client.world().write_message_batch([Command::EndTurn, Command::AcceptHazard]);
    let (second, followed) = strays(client.play("wait 10"));
    assert_ne!(first, second);
    assert!(followed < 160.0 && panned > 160.0, "{panned} dp away, then {followed}");
}

/// A missing sound or model is logged as an error, which fails the test.
#[test]
fn a_played_game_finds_its_models_and_sounds_and_keeps_the_budget() {
    let level = levels::first("dungeon").unwrap();
    let mut client = Client::start(&scratch());
    client.request(Request::Begin { game: &Dungeon, level, setup: Setup::seeded(2), by_bot: true });
    let world = client.play("wait 30").world();
    assert!(world.resource::<Playback>().table.turn.number > 2);
    let shown: Vec<_> = world.query::<&Mesh3d>().iter(world).map(|mesh| mesh.id()).collect();
    let meshes = world.resource::<Assets<Mesh>>();
    let corners = shown.iter().map(|id| meshes.get(*id).unwrap().count_vertices());
    assert!(corners.sum::<usize>() / 3 <= Load::MOST_TRIANGLES);
    assert!(shown.iter().collect::<HashSet<_>>().len() <= Load::MOST_DRAW_CALLS);
}

#[test]
fn the_gold_arrow_is_clear_of_the_hud_when_it_is_near_and_no_monster_is() {
    let mut sides = HashSet::new();
    for seed in [1, 2, 3, 4, 7] {
        let mut client = Client::with(&scratch(), SMALL_PHONE, true);
        client.begin(&Dungeon, seed).world().write_message(Command::Start(vec![hero("wizard")]));
        for _ in 0..30 {
            while !client.play("frame 0.1").view().resource::<Playback>().is_idle() {}
            while client.view().resource::<Touches>().is_shown("dungeon.treasure") {
                client.play("back; frame 0.1; frame 0.1");
            }
            let table = client.view().resource::<Playback>().table.clone();
            let from = table.active().unwrap().cell;
            let is_calm = table.stage == Stage::Acting && table.monsters().count() == 0;
            let near = table.best_opening(from).filter(|it| it.cell.steps_to(from) <= 3);
            if let Some(Opening { cell, side }) = near.filter(|_| is_calm) {
                let world = client.play(&"frame 0.1;".repeat(15)).view();
                let arrow = world.resource::<Eye>().project((cell + side).centre()).unwrap();
                let cover = world.resource::<Touches>().control_at(arrow).map(|it| &it.name);
                assert!(world.resource::<Layout>().safe.contains(arrow), "seed {seed}");
                assert_eq!(cover, None, "seed {seed}, from {from:?} to {cell:?}");
                sides.insert(side);
            }
            let Some(command) = Coop::choose(&table) else { break };
            client.world().write_message(command);
        }
    }
    assert_eq!(sides.len(), 4);
}
