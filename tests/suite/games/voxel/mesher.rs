//! The quads that the mesher makes, against faces found one at a time.

use std::collections::HashMap;

use bevy::prelude::*;
use fivefold::games::voxel::{
    light::{ColumnLight, Neighbourhood},
    mesher::{Detail, Face, Mesher, Quad, Quads},
    sim::{Block, Bounds, Shape, Terrain, chunk_of},
};

use super::{Lawn, MIDDLE, SMALL, generator, light::jumble};
use crate::support::source;

/// Sky, torch, occlusion, and whether it is a brink.
type Shade = (u8, u8, u8, bool);
/// By cell in the chunk, and normal.
type Faces = HashMap<(IVec3, IVec3), (Block, [Shade; 4])>;

fn mesh(terrain: &Terrain, at: IVec3, detail: Detail) -> Quads {
    let around = Neighbourhood::of(terrain, at.xz());
    Mesher::default().mesh(&around, &ColumnLight::of(&around), at.y, detail).clone()
}

/// Level right to the edge of the chunk, where the lawn slopes to the shore.
fn plateau() -> Lawn {
    let mut lawn = Lawn::new();
    lawn.fill([-8, -8, -1], [31, 0, 31], "stone");
    lawn
}

fn shades(quad: &Quad) -> [Shade; 4] {
    quad.corners.map(|it| (it.sky(), it.torch(), it.occlusion(), it.is_brink()))
}

fn faces_of(quads: &Quads) -> Faces {
    let mut faces = Faces::new();
    for quad in quads.iter() {
        let (face, [a, b, c, d]) = (quad.face(), quad.corners);
        let size = quad.size.as_ivec3();
        assert!(size.dot(face.right.abs()) == 1 || (a, d) == (b, c), "stretched light: {quad:?}");
        assert!(size.dot(face.up.abs()) == 1 || (a, b) == (d, c), "stretched light: {quad:?}");
        let places = face.corners().map(|it| quad.cell.as_vec3() + (it + 0.5) * size.as_vec3());
        assert_eq!(quad.places().map(|place| place.as_vec3()), places);
        for cell in quad.cells() {
            let earlier = faces.insert((cell, face.normal), (quad.block, shades(quad)));
            assert_eq!(earlier, None, "{quad:?} overlaps another");
        }
    }
    faces
}

fn plain_faces(terrain: &Terrain, light: &ColumnLight, at: IVec3) -> Faces {
    let kind = |cell: IVec3| &terrain.blocks()[terrain.get(at * 32 + cell)];
    let is_open = |cell: IVec3| at.y * 32 + cell.y >= 0 && !kind(cell).is_opaque();
    let mut faces = Faces::new();
    for cell in (Bounds { least: IVec3::ZERO, most: IVec3::splat(31) }).cells() {
        let block = terrain.get(at * 32 + cell);
        if block == Block::AIR || kind(cell).shape == Shape::Torch {
            continue;
        }
        for face in Face::ALL {
            let front = cell + face.normal;
            if terrain.get(at * 32 + front) == block || !is_open(front) {
                continue;
            }
            let shades = [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(|(right, up)| {
                let (right, up) = (face.right * right, face.up * up);
                let mut open = vec![front, front + right, front + up];
                open.retain(|&cell| is_open(cell));
                if open.len() > 1 && is_open(front + right + up) {
                    open.push(front + right + up);
                }
                let lights = open.iter().map(|&cell| light.at(cell + IVec3::Y * at.y * 32));
                let (sky, torch) =
                    lights.fold((0, 0), |sum, it| (sum.0 + it.sky, sum.1 + it.torch));
                let count = open.len() as u8;
                let is_top = face.normal == IVec3::Y && !is_open(cell);
                let falls = is_open(cell + right) || is_open(cell + up);
                (sky * 4 / count, torch * 4 / count, 4 - count, is_top && count == 4 && falls)
            });
            faces.insert((cell, face.normal), (block, shades));
        }
    }
    faces
}

/// Returns how many faces there are.
fn assert_plain(mesher: &mut Mesher, terrain: &Terrain, at: IVec3) -> usize {
    let around = Neighbourhood::of(terrain, at.xz());
    let light = ColumnLight::of(&around);
    let quads = mesher.mesh(&around, &light, at.y, Detail::Near);
    let (found, expected) = (faces_of(quads), plain_faces(terrain, &light, at));
    for (face, look) in &expected {
        assert_eq!(found.get(face), Some(look), "{face:?} in chunk {at}");
    }
    assert_eq!(found.len(), expected.len(), "hidden faces in chunk {at}");
    found.len()
}

#[test]
fn quads_cover_exactly_the_faces_that_show_with_the_right_corners() {
    let mut mesher = Mesher::default();
    for (seed, at) in (10..).zip(Bounds { least: IVec3::ZERO, most: IVec3::ONE }.cells()) {
        assert!(assert_plain(&mut mesher, jumble(seed).terrain(), at) > 1000);
    }
    let island = Terrain::generate(&generator(&source(SMALL), 3));
    assert!(assert_plain(&mut mesher, &island, IVec3::new(1, 1, 0)) > 1000);
    let mut lawn = Lawn::new();
    lawn.fill([0, 89, 0], [0, 89, 0], "lantern");
    assert_eq!(assert_plain(&mut mesher, lawn.terrain(), IVec3::new(1, 3, 1)), 6);
}

#[test]
fn even_ground_is_one_quad_and_each_shape_has_its_list() {
    let (mut lawn, at) = (plateau(), chunk_of(MIDDLE));
    lawn.fill([4, 1, 4], [9, 3, 9], "glass");
    lawn.fill([4, 9, 4], [9, 9, 9], "cloud");
    let quads = mesh(lawn.terrain(), at, Detail::Near);
    let middle = |quad: &&Quad| quad.cells().any(|cell| cell == IVec3::new(5, 6, 5));
    assert!(quads.opaque.iter().find(middle).unwrap().cells().count() >= 31 * 31);
    assert_eq!((quads.cloud.len(), quads.liquid.len(), quads.torches.len()), (6, 0, 0));
    assert!(quads.see_through.iter().all(|quad| quad.block == lawn.block("glass")));

    lawn.fill([20, 0, 20], [22, 0, 22], "water");
    lawn.fill([-1, 1, 0], [0, 1, 0], "torch");
    let quads = mesh(lawn.terrain(), at, Detail::Near);
    assert_eq!(quads.liquid.iter().flat_map(Quad::cells).count(), 9);
    let torches: Vec<_> = quads.torches.iter().map(|it| (it.cell.into(), it.light.torch)).collect();
    assert_eq!(torches, [([0, 7, 0], 14)]);
}

#[test]
fn from_afar_a_tunnel_is_closed_where_the_daylight_ends() {
    let (mut lawn, at) = (plateau(), chunk_of(MIDDLE));
    lawn.fill([2, -3, 5], [2, 0, 5], "air");
    lawn.fill([-4, -3, 5], [28, -3, 5], "air");
    lawn.fill([-4, -3, 9], [28, -3, 9], "air");
    let [near, far] = [Detail::Near, Detail::Far].map(|it| faces_of(&mesh(lawn.terrain(), at, it)));
    let floor = |x| (IVec3::new(x, 2, 5), IVec3::Y);
    assert!(near.contains_key(&floor(17)) && !far.contains_key(&floor(17)));
    assert_eq!(far[&floor(15)], near[&floor(15)]);
    assert!(far.contains_key(&(IVec3::new(17, 3, 5), IVec3::NEG_X)));
    // The neighbour may be near enough to show its part of the dark tunnel.
    assert!(far.contains_key(&(IVec3::new(0, 3, 9), IVec3::NEG_X)));
    assert_eq!(far.len(), near.len() - (12 + 29) * 4);
}
