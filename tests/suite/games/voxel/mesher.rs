//! The faces that the mesher finds, and the light on them.

use std::collections::HashSet;

use bevy::prelude::*;
use fivefold::games::voxel::{
    mesher::{Face, Surroundings, old::Quad, shaded_by},
    sim::{Block, Bounds, Terrain, chunk_of},
};

use super::{Lawn, MIDDLE, SMALL, generator};
use crate::support::source;

fn quads(terrain: &Terrain, bounds: Bounds) -> Vec<Quad> {
    bounds.chunks().flat_map(|at| Surroundings::of(terrain, at).quads()).collect()
}

fn top_of(terrain: &Terrain, cell: IVec3) -> Quad {
    let quads = Surroundings::of(terrain, chunk_of(cell)).quads();
    quads.into_iter().find(|quad| quad.cell == cell && quad.face.normal == IVec3::Y).unwrap()
}

#[test]
fn chunks_meet_with_no_face_missing_or_hidden() {
    let terrain = Terrain::generate(&generator(&source(SMALL), 3));
    let across_seams = Bounds { least: IVec3::new(28, 0, 0), most: IVec3::new(35, 80, 63) };
    let shows = |cell: IVec3, next: IVec3| {
        let is_open =
            terrain.get(next) == Block::AIR || terrain.is_solid(cell) && !terrain.is_solid(next);
        terrain.get(cell) != Block::AIR && is_open && terrain.bounds().contains(next)
    };
    let faces = across_seams.cells().flat_map(|cell| Face::ALL.map(|face| (cell, face.normal)));
    let expected: HashSet<_> = faces.filter(|&(cell, normal)| shows(cell, cell + normal)).collect();
    let found: Vec<_> = quads(&terrain, across_seams)
        .into_iter()
        .filter(|quad| across_seams.contains(quad.cell))
        .collect();
    assert!(expected.len() > 500);
    assert_eq!(found.len(), expected.len());
    assert!(found.iter().all(|quad| expected.contains(&(quad.cell, quad.face.normal))));
}

#[test]
fn blocks_in_other_chunks_darken_corners() {
    let mut lawn = Lawn::new();
    let occlusion =
        |lawn: &mut Lawn| top_of(lawn.terrain(), MIDDLE).corners.map(|corner| corner.occlusion);
    assert_eq!(occlusion(&mut lawn), [0; 4]);
    lawn.fill([-1, 1, 0], [-1, 1, 0], "stone");
    assert_eq!(occlusion(&mut lawn), [1, 0, 0, 1]);
    lawn.fill([0, 1, -1], [0, 1, -1], "stone");
    assert_eq!(occlusion(&mut lawn), [1, 0, 1, 3]);
    lawn.fill([1, 0, 0], [1, 0, 0], "air");
    assert_eq!(
        top_of(lawn.terrain(), MIDDLE).corners.map(|corner| corner.is_brink),
        [false, true, false, false]
    );
}

#[test]
fn a_roof_casts_a_slanted_shadow_and_a_cave_is_dark() {
    let mut lawn = Lawn::new();
    lawn.fill([-5, 6, 1], [-3, 6, 3], "wood");
    lawn.fill([0, -20, 0], [0, -20, 0], "air");
    let mut light = |way: [i32; 3]| {
        top_of(lawn.terrain(), MIDDLE + IVec3::from(way))
            .corners
            .map(|corner| (corner.sun, corner.sky))
    };
    assert_eq!(light([0, 0, 0]), [(0.0, 1.0); 4]);
    assert_eq!(light([-4, 0, 2]), [(1.0, 0.75); 4]);
    assert_eq!(light([0, -21, 0]), [(0.0, 0.0); 4]);
}

#[test]
fn an_edit_changes_no_face_outside_what_it_is_said_to_shade() {
    let mut lawn = Lawn::new();
    let around = Bounds::around(MIDDLE, IVec3::new(1, 0, 1));
    let before = quads(lawn.terrain(), around);
    lawn.fill([-3, 15, 3], [-3, 15, 3], "stone");
    let after = quads(lawn.terrain(), around);
    let edited = MIDDLE + IVec3::new(-3, 15, 3);
    let kept = after.iter().filter(|quad| quad.cell != edited);
    let changed: Vec<_> =
        kept.zip(&before).filter(|(now, then)| now != then).map(|(now, _)| now.cell).collect();
    assert!(
        changed.len() >= 18 && changed.iter().all(|&cell| shaded_by(edited).contains(cell)),
        "{changed:?}"
    );
}
