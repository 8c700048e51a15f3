//! Chunk meshes follow the blocks, and every block has its pictures, sounds and name.

use bevy::prelude::*;
use fivefold::{
    base::text,
    client::{audio::Sound, models::Palette},
    games::voxel::{
        sim::{Blocks, Command, chunk_of},
        view::{ChunkViews, Tiles},
    },
};

use super::{MIDDLE, controls::on_the_lawn};
use crate::support::client::PHONE;

/// The corners in the meshes of the four chunks that meet at [`MIDDLE`].
fn corners(world: &World) -> [usize; 4] {
    [(0, 0), (-1, 0), (0, -1), (-1, -1)].map(|(x, z)| {
        let entity =
            world.resource::<ChunkViews>().entity(chunk_of(MIDDLE + IVec3::new(x, 0, z))).unwrap();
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
    assert_ne!(after[0], before[0]);
    assert_eq!(after[1..], [before[1] + 4, before[2] + 4, before[3]]);
}

#[test]
fn every_block_has_its_pictures_sounds_and_name() {
    let blocks = Blocks::load().unwrap();
    let tiles = Tiles::load(&blocks, &Palette::load().unwrap()).unwrap();
    let mut client = on_the_lawn(PHONE, false);
    for block in blocks.all().skip(1) {
        let kind = &blocks[block];
        assert!(text::exists(&format!("voxel-block-{}", kind.id)), "{}", kind.id);
        assert!(
            [IVec3::X, IVec3::Y, IVec3::NEG_Y].iter().all(|&normal| tiles
                .of(block, normal)
                .mean()
                .alpha
                == 1.0)
        );
        if kind.solid {
            client.world().write_message_batch(
                ["step", "dig"].map(|action| Sound::new(format!("{action}-{}", kind.sound))),
            );
        }
    }
    // The client logs an error for a sound that it does not have, which fails the test.
    client.play("wait 0.1");
}
