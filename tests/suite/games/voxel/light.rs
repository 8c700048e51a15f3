//! Sky light and torch light, against a plain flood fill.

use std::collections::VecDeque;

use bevy::prelude::*;
use fivefold::{
    base::chance::Chance,
    games::voxel::{
        light::{ColumnLight, Light, Lights, Neighbourhood, columns_reached},
        mesher::{Detail, Face, Mesher, Quads},
        sim::{Bounds, Shape, Terrain},
    },
};

use super::{Lawn, MIDDLE};

const BUILT_WITH: [&str; 10] =
    ["air", "air", "stone", "leaves", "glass", "ice", "water", "cloud", "torch", "crystal"];
/// They meet at [`MIDDLE`].
const COLUMNS: [IVec2; 4] = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE];

fn near_the_middle(chance: &mut Chance, reach: i32) -> IVec3 {
    IVec3::from_array([0; 3].map(|_| chance.between(-reach, reach))) - IVec3::Y * 6
}

/// Rooms, roofs, pools and lamps, around the place where eight chunks meet.
pub(super) fn jumble(seed: u64) -> Lawn {
    let (mut lawn, mut chance) = (Lawn::new(), Chance::new(seed, "jumble"));
    lawn.fill([-12, -14, -12], [12, -4, 12], "air");
    for largest in [[7; 40], [2; 40], [0; 40]].concat() {
        let (least, id) = (near_the_middle(&mut chance, 11), chance.pick(&BUILT_WITH).unwrap());
        let largest = if ["torch", "crystal"].contains(id) { 0 } else { largest };
        let size = IVec3::from_array([0; 3].map(|_| chance.between(0, largest)));
        lawn.fill(least.into(), (least + size).into(), id);
    }
    lawn
}

fn lit(terrain: &Terrain, columns: &[IVec2]) -> Lights {
    let mut lights = Lights::default();
    for &column in columns {
        lights.insert(column, ColumnLight::of(&Neighbourhood::of(terrain, column)));
    }
    lights
}

fn edit(lawn: &mut Lawn, lights: &mut Lights, way: [i32; 3], id: &str) -> Vec<IVec3> {
    lawn.fill(way, way, id);
    lights.follow_edit(lawn.terrain(), MIDDLE + IVec3::from(way))
}

/// One cell at a time, over the lower half of the lawn's world.
fn plain_flood(terrain: &Terrain) -> impl Fn(IVec3) -> Light {
    let world = Bounds { least: IVec3::ZERO, most: IVec3::splat(63) };
    let index = |cell: IVec3| (cell.x + 64 * (cell.z + 64 * cell.y)) as usize;
    let kinds: Vec<_> = world.cells().map(|cell| &terrain.blocks()[terrain.get(cell)]).collect();
    let mut sky = vec![0; kinds.len()];
    for (at, kind) in kinds.iter().enumerate().rev() {
        if !kind.is_opaque() && kind.shape != Shape::Liquid {
            sky[at] = sky.get(at + 64 * 64).copied().unwrap_or(15);
        }
    }
    let [sky, torch] = [sky, kinds.iter().map(|kind| kind.glow).collect()].map(|mut levels| {
        let mut queue: VecDeque<_> = world.cells().filter(|&it| levels[index(it)] > 0).collect();
        while let Some(cell) = queue.pop_front() {
            let level = levels[index(cell)] - 1;
            for next in Face::ALL.map(|face| cell + face.normal) {
                if world.contains(next)
                    && levels[index(next)] < level
                    && !kinds[index(next)].is_opaque()
                {
                    levels[index(next)] = level;
                    queue.push_back(next);
                }
            }
        }
        levels
    });
    move |cell| match index(cell) {
        at if kinds[at].is_opaque() => Light::default(),
        at => Light { sky: sky[at], torch: torch[at] },
    }
}

#[test]
fn columns_lit_apart_agree_with_one_plain_flood_in_their_rims_too() {
    for seed in 0..2 {
        let mut lawn = jumble(seed);
        let (lights, expected) = (lit(lawn.terrain(), &COLUMNS), plain_flood(lawn.terrain()));
        let mut levels = [[false; 16]; 2];
        for column in COLUMNS {
            let corner = column.extend(0).xzy() * 32;
            let least = (corner - 1).max(IVec3::splat(15));
            let most = (corner + 32).min(IVec3::splat(48)).with_y(50);
            for cell in (Bounds { least, most }).cells() {
                let light = lights.get(column).unwrap().at(cell - corner);
                assert_eq!(light, expected(cell), "seed {seed}, {cell} in column {column}");
                levels[0][usize::from(light.sky)] = true;
                levels[1][usize::from(light.torch)] = true;
            }
        }
        assert!(levels.iter().all(|seen| seen[..15] == [true; 15]), "{levels:?}");
    }
}

#[test]
fn light_after_edits_equals_light_from_scratch() {
    // Where the lawn begins, columns have negative numbers.
    for (seed, middle) in [(2, IVec3::ZERO), (3, IVec3::new(-32, 0, -32)), (4, IVec3::Y * 89)] {
        let (mut lawn, mut chance) = (jumble(seed), Chance::new(seed, "edits"));
        let columns = COLUMNS.map(|column| column + middle.xz() / 32);
        let mut lights = lit(lawn.terrain(), &columns);
        for id in ["lantern", "stone", "air", "torch", "water", "air", "stone"] {
            let cell = (MIDDLE + middle + near_the_middle(&mut chance, 8))
                .clamp(IVec3::ZERO, IVec3::splat(127));
            edit(&mut lawn, &mut lights, (cell - MIDDLE).into(), id);
        }
        let fresh = lit(lawn.terrain(), &columns);
        assert!(columns.iter().all(|&it| lights.get(it) == fresh.get(it)), "seed {seed}");
    }
}

#[test]
fn a_shaft_is_lit_to_the_bottom_until_it_is_roofed_and_a_torch_takes_its_light_away() {
    let mut lawn = Lawn::new();
    lawn.fill([0, -30, 0], [0, -1, 0], "air");
    lawn.fill([-15, -30, 0], [0, -30, 0], "air");
    let mut lights = lit(lawn.terrain(), &COLUMNS);
    let mut after = |way, id| {
        edit(&mut lawn, &mut lights, way, id);
        let light = |x| lights.at(MIDDLE + IVec3::new(x, -30, 0)).unwrap();
        [0, -1, -14, -15].map(|x| (light(x).sky, light(x).torch))
    };
    assert_eq!(after([0, 0, 0], "air"), [(15, 0), (14, 0), (1, 0), (0, 0)]);
    assert_eq!(after([0, 0, 0], "glass"), [(15, 0), (14, 0), (1, 0), (0, 0)]);
    assert_eq!(after([0, 0, 0], "stone"), [(0, 0); 4]);
    assert_eq!(after([-1, -30, 0], "torch"), [(0, 13), (0, 14), (0, 1), (0, 0)]);
    assert_eq!(after([-1, -30, 0], "air"), [(0, 0); 4]);
}

#[test]
fn an_edit_names_every_chunk_whose_mesh_it_changes() {
    let mut lawn = Lawn::new();
    lawn.fill([-14, -9, -14], [14, -4, 14], "air");
    let (mut lights, mut mesher) = (lit(lawn.terrain(), &COLUMNS), Mesher::default());
    let mut meshes = |terrain: &Terrain, lights: &Lights| -> Vec<(IVec3, Quads)> {
        let chunks = Bounds { least: IVec3::ZERO, most: IVec3::ONE }.cells();
        let mesh = |at: IVec3| {
            let (around, light) = (Neighbourhood::of(terrain, at.xz()), lights.get(at.xz()));
            (at, mesher.mesh(&around, light.unwrap(), at.y, Detail::Near).clone())
        };
        chunks.map(mesh).collect()
    };
    let mut before = meshes(lawn.terrain(), &lights);
    // In the dark only the occlusion crosses the borders; then only the light does.
    for (way, id, count) in
        [([0, -4, 0], "stone", 4), ([14, -9, 3], "lantern", 2), ([3, -6, 3], "torch", 8)]
    {
        let stale = edit(&mut lawn, &mut lights, way, id);
        let after = meshes(lawn.terrain(), &lights);
        let changed = after.iter().zip(&before).filter(|(now, then)| now != then);
        let changed: Vec<IVec3> = changed.map(|(now, _)| now.0).collect();
        assert!(changed.len() >= count, "{id}: {changed:?}");
        assert!(changed.iter().all(|at| stale.contains(at)), "{id}: {changed:?} {stale:?}");
        let reached: Vec<_> = columns_reached(MIDDLE + IVec3::from(way)).collect();
        assert!(stale.iter().all(|at| reached.contains(&at.xz())));
        before = after;
    }
    assert_eq!(edit(&mut lawn, &mut lights, [8, 0, 8], "air"), [IVec3::ONE]);
}
