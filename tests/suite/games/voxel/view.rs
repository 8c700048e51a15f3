//! Chunk meshes follow the blocks, and every block has its pictures, sounds and name.

use std::ops::Range;

use bevy::prelude::*;
use fivefold::{
    base::text,
    client::{audio::Sound, camera::Eye, models::Palette},
    games::voxel::{
        sim::{Blocks, Command, column_of},
        view::{ChunkViews, Tiles},
    },
};

use super::{MIDDLE, controls::on_the_lawn};
use crate::support::client::PHONE;

/// The corners in the meshes of the four columns that meet at [`MIDDLE`].
fn corners(world: &World) -> [usize; 4] {
    [(0, 0), (-1, 0), (0, -1), (-1, -1)].map(|(x, z)| {
        let entity =
            world.resource::<ChunkViews>().entity(column_of(MIDDLE + IVec3::new(x, 0, z))).unwrap();
        world
            .resource::<Assets<Mesh>>()
            .get(world.get::<Mesh3d>(entity).unwrap())
            .unwrap()
            .count_vertices()
    })
}

#[test]
fn an_edit_shows_in_its_own_frame_on_both_sides_of_a_seam() {
    let mut client = on_the_lawn(PHONE, false);
    client.play("look 0 900");
    let world = client.world();
    let before = corners(world);
    world.write_message(Command::Dig);
    world.run_schedule(Update);
    let after = corners(world);
    // The hole's walls belong to three columns, and its rim touches the fourth.
    assert!((0..3).all(|column| after[column] > before[column]), "{before:?} {after:?}");
}

#[test]
fn the_hands_and_the_chips_are_in_place_in_the_frame_that_moves_them() {
    let mut client = on_the_lawn(PHONE, false);
    let world = client.world();
    world.write_message_batch([Command::Look { yaw: 2.0, pitch: -0.8 }, Command::Dig]);
    world.run_schedule(Update);
    let eye = world.resource::<Eye>().transform;
    let places: Vec<Transform> = world
        .query_filtered::<&Transform, (With<Mesh3d>, Without<ChildOf>)>()
        .iter(world)
        .copied()
        .collect();
    let within = |reach: Range<f32>| {
        places
            .iter()
            .filter(move |place| reach.contains(&place.translation.distance(eye.translation)))
    };
    let depths: Vec<_> = within(0.1..0.5)
        .map(|hand| (hand.translation - eye.translation).dot(*eye.forward()))
        .collect();
    assert!(
        depths.len() == 4 && depths.iter().all(|depth| (depth - 0.17).abs() < 0.01),
        "{depths:?}"
    );
    assert_eq!(within(0.5..5.0).filter(|chip| chip.scale.x < 0.5).count(), 17);
}

#[test]
fn every_block_has_its_pictures_sounds_and_name() {
    let blocks = Blocks::load().unwrap();
    let tiles = Tiles::load(&blocks, &Palette::load().unwrap()).unwrap();
    let mut client = on_the_lawn(PHONE, false);
    for block in blocks.all().skip(1) {
        let kind = &blocks[block];
        assert!(text::exists(&format!("voxel-block-{}", kind.id)), "{}", kind.id);
        for normal in [IVec3::X, IVec3::Y, IVec3::NEG_Y] {
            let cover = tiles.of(block, normal).mean().alpha;
            assert!(cover == 1.0 || cover > 0.0 && !kind.is_opaque(), "{}", kind.id);
        }
        if kind.solid {
            client.world().write_message_batch(
                ["step", "dig"].map(|action| Sound::new(format!("{action}-{}", kind.sound))),
            );
        }
    }
    // The client logs an error for a sound that it does not have, which fails the test.
    client.play("wait 0.1");
}
