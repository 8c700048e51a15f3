//! Voxel World's mesher and light: `cargo bench --no-default-features --bench voxel`.

mod timing;

use std::{collections::BTreeSet, hint::black_box, time::Duration};

use bevy::prelude::*;
use binary_greedy_meshing as bgm;
use block_mesh::{
    GreedyQuadsBuffer, MergeVoxel, RIGHT_HANDED_Y_UP_CONFIG, Voxel as _, VoxelVisibility,
    ndshape::ConstShape3u32,
};
use fivefold::{
    base::{chance::Chance, rules::Setup, source::Source},
    games::{
        Headless,
        voxel::{
            Voxel,
            light::{ColumnLight, Lights, Neighbourhood},
            mesher::{Detail, Mesher, Skin, Vertices},
            sim::{Block, Bounds, CHUNK, HEIGHT, LAYERS, Terrain, column_of},
        },
    },
};

use crate::timing::{median, timed};

const WORLDS: [(&str, &str, u64); 4] = [
    ("classic", include_str!("../levels/voxel/01-classic.ron"), 1),
    ("endless", include_str!("../levels/voxel/04-endless.ron"), 1),
    ("endless", include_str!("../levels/voxel/04-endless.ron"), 2),
    ("endless", include_str!("../levels/voxel/04-endless.ron"), 3),
];
/// Each time is the median of this many measurements.
const ROUNDS: usize = 9;
/// Columns from 0 to this are measured, along X and Z.
const LAST: i32 = 4;
const SIDE: usize = CHUNK as usize;
const QUARTER_FRAME: Duration = Duration::from_micros(4167);

fn main() {
    for (name, level, seed) in WORLDS {
        println!("The {name} world of seed {seed}:");
        let level = Source::new(name, level.as_bytes().to_vec());
        let mut game = Headless::begin(&Voxel, &level, &Setup { seed, ..default() }).unwrap();
        let mut terrain = game.world().remove_resource::<Terrain>().unwrap();
        for column in square(-1, LAST + 1) {
            if terrain.covers(column) {
                terrain.load(column);
            }
        }
        let mut scene = Scene::new(terrain);
        compare_meshers(&scene);
        time_columns(&mut scene);
        time_edits(&mut scene);
    }
}

fn square(least: i32, most: i32) -> impl Iterator<Item = IVec2> {
    (least..=most).flat_map(move |z| (least..=most).map(move |x| IVec2::new(x, z)))
}

fn chunks_of(column: IVec2) -> impl Iterator<Item = IVec3> {
    (0..LAYERS as i32).map(move |layer| column.extend(layer).xzy())
}

fn judge(what: &str, ratio: f64, target: &str, is_met: bool) {
    let verdict = if is_met { "met" } else { "MISSED" };
    println!("    {what}: {ratio:.2}x (target {target}: {verdict})");
}

/// What the view keeps, less the renderer.
struct Scene {
    terrain: Terrain,
    lights: Lights,
    mesher: Mesher,
    skins: Vec<Skin>,
}

impl Scene {
    fn new(terrain: Terrain) -> Self {
        let mut lights = Lights::default();
        for column in square(0, LAST) {
            lights.insert(column, ColumnLight::of(&Neighbourhood::of(&terrain, column)));
        }
        let skin = |block| {
            let share: u32 = terrain.blocks()[block].plants.iter().map(|plant| plant.1).sum();
            let rolls = if share > 0 { 0..100 } else { 0..0 };
            Skin { plants: rolls.map(|roll| (roll < share).then_some(0)).collect(), ..default() }
        };
        let skins = terrain.blocks().all().map(skin).collect();
        Self { terrain, lights, mesher: Mesher::default(), skins }
    }

    fn vertices(&mut self, at: IVec3, detail: Detail) -> Vertices {
        let around = Neighbourhood::of(&self.terrain, at.xz());
        let quads = self.mesher.mesh(&around, self.lights.get(at.xz()).unwrap(), at.y, detail);
        Vertices::of(quads, &around, at, &self.skins)
    }

    /// Returns how many chunks were meshed.
    fn edit(&mut self, cell: IVec3, block: Block) -> usize {
        self.terrain.set(cell, block);
        let stale = self.lights.follow_edit(&self.terrain, cell);
        stale.iter().for_each(|&at| drop(black_box(self.vertices(at, Detail::Near))));
        stale.len()
    }
}

/// A block as `block-mesh` wants it, with nothing left to look up.
#[derive(Clone, Copy)]
struct Cell(Block, VoxelVisibility);

impl block_mesh::Voxel for Cell {
    fn get_visibility(&self) -> VoxelVisibility {
        self.1
    }
}

impl MergeVoxel for Cell {
    type MergeValue = Block;

    fn merge_value(&self) -> Block {
        self.0
    }
}

/// A chunk with its rim, ready in the form that each of the other meshers takes.
struct Padded {
    cells: Vec<Cell>,
    ids: Vec<u16>,
    /// Only those that it holds, which keeps the look-ups short.
    transparent: BTreeSet<u16>,
}

impl Padded {
    fn of(terrain: &Terrain, at: IVec3) -> Self {
        // The bedrock goes on beneath the floor.
        let cell = |cell: IVec3| match terrain.get(cell.with_y(cell.y.max(0))) {
            block if terrain.blocks()[block].is_opaque() => Cell(block, VoxelVisibility::Opaque),
            Block::AIR => Cell(Block::AIR, VoxelVisibility::Empty),
            block => Cell(block, VoxelVisibility::Translucent),
        };
        let rimmed = Bounds { least: at * CHUNK - 1, most: (at + 1) * CHUNK };
        let cells: Vec<Cell> = rimmed.cells().map(cell).collect();
        let id = |cell: &Cell| cell.0.index() as u16;
        let clear = cells.iter().filter(|it| it.get_visibility() == VoxelVisibility::Translucent);
        Self { ids: cells.iter().map(id).collect(), transparent: clear.map(id).collect(), cells }
    }

    fn masks(&self) -> [Box<[u64]>; 2] {
        [
            bgm::compute_opaque_mask::<SIDE>(&self.ids, &self.transparent),
            bgm::compute_transparent_mask::<SIDE>(&self.ids, &self.transparent),
        ]
    }

    fn block_mesh(&self, buffer: &mut GreedyQuadsBuffer) {
        let (shape, faces) = (ConstShape3u32::<34, 34, 34>, &RIGHT_HANDED_Y_UP_CONFIG.faces);
        block_mesh::greedy_quads(&self.cells, &shape, [0; 3], [33; 3], faces, buffer);
    }

    fn binary(&self, mesher: &mut bgm::Mesher<SIDE>, [opaque, transparent]: &[Box<[u64]>; 2]) {
        mesher.clear();
        mesher.fast_mesh(&self.ids, opaque, transparent);
    }
}

/// All take turns at each chunk that has anything to show, and keep their buffers.
fn compare_meshers(Scene { terrain, lights, .. }: &Scene) {
    let (mut ours, mut binary) = (Mesher::default(), bgm::Mesher::<SIDE>::new());
    let mut buffer = GreedyQuadsBuffer::new((SIDE + 2).pow(3));
    let (mut chunks, mut times, mut quads) = (0, [Duration::ZERO; 4], [0; 3]);
    for at in square(0, LAST).flat_map(chunks_of) {
        let (around, light) = (Neighbourhood::of(terrain, at.xz()), lights.get(at.xz()).unwrap());
        let made = ours.mesh(&around, light, at.y, Detail::Near).clone();
        if made.iter().next().is_none() {
            continue;
        }
        let padded = Padded::of(terrain, at);
        let masks = padded.masks();
        let rounds: [[Duration; 4]; ROUNDS] = std::array::from_fn(|_| {
            [
                timed(|| ours.mesh(black_box(&around), light, at.y, Detail::Near)),
                timed(|| black_box(&padded).block_mesh(&mut buffer)),
                timed(|| padded.binary(&mut binary, &black_box(&padded).masks())),
                timed(|| black_box(&padded).binary(&mut binary, &masks)),
            ]
        });
        for (which, time) in times.iter_mut().enumerate() {
            *time += median(rounds.iter().map(|round| round[which]).collect());
        }

        let opaque: usize = made.opaque.iter().map(|quad| quad.cells().count()).sum();
        let is_opaque = |[x, y, z]: [u32; 3]| {
            padded.cells[(x + 34 * (y + 34 * z)) as usize].1 == VoxelVisibility::Opaque
        };
        let theirs = buffer.quads.groups.iter().flatten().filter(|quad| is_opaque(quad.minimum));
        assert_eq!(theirs.map(|quad| quad.width * quad.height).sum::<u32>() as usize, opaque);
        let theirs = binary.quads.iter().flatten();
        let theirs = theirs.filter(|quad| !padded.transparent.contains(&(quad.voxel_id() as u16)));
        assert_eq!(theirs.map(|quad| quad.width() * quad.height()).sum::<u64>() as usize, opaque);

        chunks += 1;
        quads[0] += made.iter().count();
        quads[1] += buffer.quads.num_quads();
        quads[2] += binary.quads.iter().flatten().count();
    }
    println!("  From blocks to quads, the mean of {chunks} chunks:");
    let names = ["ours, with occlusion and light", "block-mesh", "binary-greedy-meshing"];
    for (which, name) in names.into_iter().enumerate() {
        println!(
            "    {name}: {:.1?}, {} quads",
            times[which] / chunks,
            quads[which] as u32 / chunks
        );
    }
    println!("    binary-greedy-meshing, given its masks: {:.1?}", times[3] / chunks);
    let (gain, cost) = (times[1].div_duration_f64(times[0]), times[0].div_duration_f64(times[2]));
    judge("faster than block-mesh", gain, "at least 3", gain >= 3.0);
    judge("the time of binary-greedy-meshing", cost, "at most 2", cost <= 2.0);
}

fn time_columns(scene: &mut Scene) {
    let over_columns = |work: &mut dyn FnMut(IVec2) -> Duration| {
        median(square(0, LAST).map(|at| median((0..ROUNDS).map(|_| work(at)).collect())).collect())
    };
    let terrain = &scene.terrain;
    let making = over_columns(&mut |at| timed(|| terrain.generator().column(at)));
    let lighting =
        over_columns(&mut |at| timed(|| ColumnLight::of(&Neighbourhood::of(terrain, at))));
    println!("  The median column: generated in {making:.2?}, lit in {lighting:.2?}");
    for detail in [Detail::Near, Detail::Far] {
        let mut triangles = |column| -> usize {
            let all = chunks_of(column).map(|at| scene.vertices(at, detail));
            all.map(|it| (it.solid.len() + it.cut_out.len() + it.water.len()) / 2).sum()
        };
        let time = over_columns(&mut |at| timed(|| triangles(at)));
        let mean = square(0, LAST).map(triangles).sum::<usize>() / square(0, LAST).count();
        println!("    {detail:?}: to vertices in {time:.2?}; {mean} triangles on average");
    }
}

fn time_edits(scene: &mut Scene) {
    println!("  From an edit to lit vertices:");
    let [stone, lantern] = ["stone", "lantern"].map(|id| scene.terrain.blocks().named(id).unwrap());
    let mut chance = Chance::new(1, "edits");
    let mut anywhere =
        || IVec2::from_array([0; 2].map(|_| chance.between(CHUNK, LAST * CHUNK - 1)));
    let ground: Vec<IVec3> = (0..100).map(|_| scene.terrain.top(anywhere())).collect();
    // Four columns meet at each.
    let corners: Vec<IVec3> = square(1, LAST).map(|at| scene.terrain.top(at * CHUNK)).collect();
    let at_height = |y| corners.iter().map(|corner| corner.with_y(y)).collect::<Vec<_>>();
    let mut slowest = toggle(scene, "the ground dug, or put back", &ground, Block::AIR);
    for cell in corners.iter().flat_map(|top| (1..HEIGHT).map(|y| top.with_y(y))) {
        scene.terrain.set(cell, Block::AIR);
    }
    for corner in &corners {
        scene.lights.follow_edit(&scene.terrain, *corner);
    }
    for (what, cells, block) in [
        ("a lantern where eight chunks meet, set or taken", at_height(CHUNK), lantern),
        ("a shaft through 16 chunks, roofed or opened", at_height(HEIGHT - 1), stone),
    ] {
        slowest = slowest.max(toggle(scene, what, &cells, block));
    }
    let share = slowest.div_duration_f64(QUARTER_FRAME);
    judge("the slowest against a quarter of a frame", share, "at most 1", share <= 1.0);
}

/// Sets each cell and puts it back, and returns the time of the slowest of those edits.
fn toggle(scene: &mut Scene, what: &str, cells: &[IVec3], block: Block) -> Duration {
    let (mut times, mut most_chunks) = (Vec::new(), 0);
    for &cell in cells {
        assert!(scene.lights.get(column_of(cell)).is_some());
        let blocks = [block, scene.terrain.get(cell)];
        let mut edit = |block| timed(|| most_chunks = most_chunks.max(scene.edit(cell, block)));
        let (there, back) = (0..ROUNDS).map(|_| blocks.map(&mut edit).into()).unzip();
        times.extend([median(there), median(back)]);
    }
    let slowest = *times.iter().max().unwrap();
    let median = median(times);
    println!("    {what}: median {median:.2?}, slowest {slowest:.2?}; up to {most_chunks} chunks");
    slowest
}
