//! Models, sounds, scenery and the budget.

use std::{
    collections::{BTreeMap, HashSet},
    fs,
    path::Path,
};

use fivefold::{
    base::content,
    client::{
        Request,
        audio::Recipes,
        display::Load,
        models::{Model, Palette, build_all},
    },
    games::defense::{
        sim::{Catalog, Look, Tile, Tower},
        view::{Diorama, Looks},
    },
    grid::Grid,
};

use super::*;
use crate::support::{client::Client, json_lines, scratch, window};

/// What the interface, which is not drawn here, may add.
const INTERFACE: Load = Load { draw_calls: 10, triangles: 30_000, resident: 0, megabytes: None };

fn models() -> BTreeMap<String, Model> {
    build_all(&content::folder("defense/models"), &Palette::load().unwrap()).unwrap()
}

fn open(level: &str) -> Client {
    open_in(&scratch(), level)
}

fn open_in(data_dir: &Path, level: &str) -> Client {
    let mut client = Client::start(data_dir);
    let (level, setup) = (source(level), Setup::default());
    client.request(Request::Begin { game: &Defense, level, setup, by_bot: false });
    client
}

/// The finest board: a road that winds down through grass.
fn finest(waves: &str) -> String {
    let row = |y: usize| match y % 8 {
        _ if y == 1 => format!("S{}", "=".repeat(35)),
        _ if y == 21 => format!("G{}", "=".repeat(35)),
        _ if y == 0 || y > 21 => ".".repeat(36),
        1 | 5 => "=".repeat(36),
        2..=4 => format!("{:.>36}", "="),
        _ => format!("{:.<36}", "="),
    };
    let rows: Vec<String> = (0..24).map(row).collect();
    level("Fixed", 4, &rows.join(" "), waves).replace(&GOLD.to_string(), "1000000")
}

/// The mesh of every entity that is not hidden, with its corners.
fn shown(client: &mut Client) -> Vec<(AssetId<Mesh>, Vec<[f32; 3]>)> {
    let world = client.world();
    let mut entities = world.query::<(&Mesh3d, &InheritedVisibility)>();
    let with_corners = |(mesh, _): (&Mesh3d, _)| {
        let shape = world.resource::<Assets<Mesh>>().get(mesh).unwrap();
        let corners = shape.attribute(Mesh::ATTRIBUTE_POSITION).unwrap().as_float3().unwrap();
        (mesh.id(), corners.to_vec())
    };
    entities.iter(world).filter(|(_, visibility)| visibility.get()).map(with_corners).collect()
}

#[test]
fn every_tower_level_and_enemy_has_its_models_colour_and_sound() {
    let (catalog, models, palette) = (Catalog::get().unwrap(), models(), Palette::load().unwrap());
    let sounds: BTreeMap<_, _> = Recipes::load("defense").unwrap().render().into_iter().collect();
    let mut needed = Vec::new();
    for tower in catalog.towers() {
        let id = &tower.id;
        assert!(sounds.contains_key(id) && palette.find(&tower.color).is_some(), "{id}");
        needed.extend(tower.shot_speed.map(|_| format!("{id}-shot")));
        for level in 1..=tower.upgrades.len() + 1 {
            needed.extend(["", "-base", "-head"].map(|part| format!("{id}{part}-{level}")));
        }
    }
    for enemy in catalog.enemies() {
        let id = &enemy.id;
        assert!(palette.find(&enemy.color).is_some(), "{id}");
        needed.push(id.clone());
        needed.extend(enemy.flies.then(|| format!("{id}-wing")));
        needed.extend(enemy.shield.map(|_| format!("{id}-shield")));
        needed.extend(enemy.shield.map(|_| format!("{id}-shield-cracked")));
    }
    let looks = Looks::load().unwrap();
    needed.extend(Look::ALL.into_iter().flat_map(|look| looks.of(look).models()).cloned());
    needed.retain(|name| !models.contains_key(name));
    assert_eq!(needed, [""; 0]);
}

#[test]
fn each_level_of_a_tower_stands_taller_than_the_last() {
    let models = models();
    for tower in Catalog::get().unwrap().towers() {
        let height = |upgrades: usize| {
            let corners = models[&tower.model(upgrades)].triangles().flat_map(|(at, ..)| at);
            corners.map(|corner| corner.y).fold(0.0, f32::max)
        };
        let heights: Vec<f32> = (0..=tower.upgrades.len()).map(height).collect();
        assert!(heights.is_sorted_by(|a, b| a + 0.05 < *b), "{}: {heights:?}", tower.id);
    }
}

#[test]
fn painting_a_cell_rebuilds_one_block_and_moves_nothing_else() {
    let mut client = open(&finest(&plain("goblin", 1, 0)));
    let painted = at(5, 3);
    let before = shown(&mut client);
    *client.world().resource_mut::<Diorama>().tiles.get_mut(painted).unwrap() = Tile::Tree;
    let after = shown(client.play("wait 0.1"));

    let only_in = |these: &[(AssetId<Mesh>, Vec<[f32; 3]>)], others: &[(AssetId<Mesh>, _)]| {
        let own = these.iter().filter(|(id, _)| others.iter().all(|(other, _)| other != id));
        let meshes: Vec<_> = own.map(|(_, corners)| corners).collect();
        assert_eq!(meshes.len(), 2, "a block is its ground and its shadows");
        meshes.into_iter().flatten().map(|at| at.map(f32::to_bits)).collect::<HashSet<_>>()
    };
    let (old, new) = (only_in(&before, &after), only_in(&after, &before));
    let distance = |at: &[u32; 3]| Vec3::from(at.map(f32::from_bits)).distance(painted.centre());
    let farthest = old.symmetric_difference(&new).map(distance).fold(0.0, f32::max);
    assert!((0.5..2.0).contains(&farthest), "{farthest}");
}

#[test]
fn a_board_of_any_one_tile_is_drawn_within_the_budget_in_every_look() {
    let mut client = open(&finest(&plain("goblin", 1, 0)));
    for (look, tile) in Look::ALL.into_iter().flat_map(|look| Tile::ALL.map(|tile| (look, tile))) {
        let mut diorama = client.world().resource_mut::<Diorama>();
        // A level has few caves and one castle.
        let side = if matches!(tile, Tile::Spawn | Tile::Goal) { (3, 3) } else { (36, 24) };
        (diorama.look, diorama.tiles) = (look, Grid::from_fn(side.0, side.1, |_| tile));
        assert_within_budget(client.play("wait 0.05"), &format!("{look:?} {tile:?}"));
    }
}

#[test]
fn the_finest_board_full_of_towers_and_enemies_keeps_the_budget() {
    assert_crowd_keeps_budget(630, 130);
}

/// Few triangles, but the most draw calls.
#[test]
fn every_kind_of_tower_and_enemy_at_once_keeps_the_budget() {
    assert_crowd_keeps_budget(96, 6);
}

fn assert_crowd_keeps_budget(towers: usize, of_each_enemy: usize) {
    let catalog = Catalog::get().unwrap();
    let group = |kind: &str| format!("(enemy: \"{kind}\", count: {of_each_enemy}, gap: 10),");
    let groups: String = catalog.enemies().map(|kind| group(&kind.id)).collect();
    let folder = scratch();
    let mut client =
        open_in(&folder.join("data"), &finest(&format!("(health: 100000, groups: [{groups}])")));
    let tiles = client.world().resource::<Diorama>().tiles.clone();
    let lawn = tiles.iter().filter(|(_, tile)| **tile == Tile::Grass);
    let kinds: Vec<TowerKind> = catalog.towers().collect();
    for (index, ((cell, _), &kind)) in lawn.zip(kinds.iter().cycle()).take(towers).enumerate() {
        client.world().write_message(Command::Build { kind, cell });
        client.world().write_message_batch((0..index % 3).map(|_| Command::Upgrade { cell }));
    }
    client.world().write_message(Command::CallWave);
    let world = client.play("wait 2").world();
    assert_eq!(world.query::<&Tower>().iter(world).count(), towers);
    assert!(world.resource::<Battle>().enemies >= of_each_enemy * catalog.enemies().count());
    client.play("suspend; wait 0.1");
    drop(client);

    let script =
        "tap menu.defense.continue; wait 0.5; back; key 1; wait 0.6; screenshot crowd.png; report";
    fs::write(folder.join("steps"), script.replace(';', "\n")).unwrap();
    let report = &json_lines(&window::run(&folder, "--touch --script steps"))[0];
    let used = |name: &str| report["load"][name].as_u64().unwrap() as usize;
    assert!((100_000..=Load::MOST_TRIANGLES).contains(&used("triangles")), "{report}");
    assert!(used("draw_calls") <= Load::MOST_DRAW_CALLS, "{report}");
}

#[track_caller]
fn assert_within_budget(client: &mut Client, what: &str) {
    let shown = shown(client);
    let triangles: usize = shown.iter().map(|(_, corners)| corners.len() / 3).sum();
    let meshes = shown.iter().map(|(id, _)| id).collect::<HashSet<_>>().len();
    assert!(triangles + INTERFACE.triangles <= Load::MOST_TRIANGLES, "{what}: {triangles}");
    assert!(meshes + INTERFACE.draw_calls <= Load::MOST_DRAW_CALLS, "{what}: {meshes} meshes");
}

/// A missing sound or model is logged as an error, which fails the test.
#[test]
fn a_fight_with_every_power_finds_its_sounds_and_models() {
    let group = |kind: &str| format!("(enemy: \"{kind}\", count: 1, gap: 0, wait: 3000),");
    // The knight goes ahead, to draw the fire.
    let groups = group("knight").replace("3000", "0")
        + &["shaman", "yeti", "wyvern", "goblin"].map(group).concat();
    let mut client = open(&level("Fixed", 4, LANE, &format!("(health: 900, groups: [{groups}])")));
    let towers = [("archer", 1), ("archer", 2), ("banner", 3), ("flak", 4), ("spark", 0)];
    client.world().write_message_batch(towers.map(|(id, x)| build(id, x, 0)));
    client.world().write_message(Command::CallWave);
    let (mut cursor, mut seen) = (bevy::ecs::message::MessageCursor::default(), String::new());
    for _ in 0..900 {
        let outcomes = client.play("wait 0.01").world().resource::<Messages<Outcome>>();
        for outcome in cursor.read(outcomes) {
            seen.push(match outcome {
                Outcome::ShieldHit { .. } => 'h',
                Outcome::ShieldBroken { .. } => 'x',
                Outcome::ShieldBack { .. } => 's',
                Outcome::Healed { .. } => '+',
                Outcome::Roared { .. } => 'r',
                Outcome::Boosted { .. } => 'b',
                _ => continue,
            });
        }
    }
    assert!("hxs+rb".chars().all(|sign| seen.contains(sign)), "{seen}");
}
