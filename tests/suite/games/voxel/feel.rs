//! What the hand holds, and the cracks of digging.

use bevy::prelude::*;
use fivefold::{
    base::{rules::Setup, source::Source},
    client::Request,
    games::voxel::{
        Voxel,
        sim::{Outcome, Pack, Player, Terrain},
        view::{Cracks, Origin, Pickaxe},
    },
};

use crate::support::{client::Client, scratch};

fn gathering() -> Client {
    let level = Source::read("levels/voxel/04-endless.ron".as_ref()).unwrap();
    let mut client = Client::start(&scratch());
    client.request(Request::Begin { game: &Voxel, level, setup: Setup::seeded(1), by_bot: false });
    client.play("expect voxel.dig 5; wait 0.5");
    client
}

fn pickaxe(client: &mut Client) -> Option<String> {
    let world = client.play("wait 0.4").world();
    world.query::<&Pickaxe>().single(world).unwrap().0.clone()
}

/// Their cell and their number of vertices, while they show.
fn cracks(client: &mut Client) -> Option<(IVec3, usize)> {
    let world = client.world();
    let mut query = world.query_filtered::<(&Mesh3d, &Transform, &Visibility), With<Cracks>>();
    let (mesh, place, visibility) = query.single(world).unwrap();
    let vertices = world.resource::<Assets<Mesh>>().get(&mesh.0).unwrap().count_vertices();
    (visibility != Visibility::Hidden)
        .then(|| (world.resource::<Origin>().cell_at(place.translation), vertices))
}

#[test]
fn cracks_grow_on_the_block_being_dug_and_the_hand_takes_up_each_better_pickaxe() {
    let mut client = gathering();
    let blocks = client.world().resource::<Terrain>().blocks().clone();
    let ground = client.world().resource::<Player>().cell() - IVec3::Y;
    let stone = blocks.named("stone").unwrap();
    client.world().resource_mut::<Terrain>().set(ground, stone);
    client.world().resource_mut::<Player>().pitch = -1.5;
    assert_eq!((pickaxe(&mut client), cracks(&mut client)), (None, None));
    let early = cracks(client.play("down 1 voxel.dig; wait 0.3")).unwrap();
    let late = cracks(client.play("wait 1.2")).unwrap();
    assert!(early.0 == ground && late.0 == ground && late.1 > early.1, "{early:?} {late:?}");
    assert_eq!(cracks(client.play("up 1; wait 1")), None);

    for id in ["wood-pickaxe", "stone-pickaxe", "iron-pickaxe", "diamond-pickaxe"] {
        client.world().resource_mut::<Pack>().add(blocks.named(id).unwrap(), 1);
        assert_eq!(pickaxe(&mut client).as_deref(), Some(id));
    }
    // The client logs an error for a sound or a model that it does not have, which fails the test.
    client.world().write_message_batch([
        Outcome::Found { block: stone, count: 1 },
        Outcome::Crafted { block: stone, count: 1 },
        Outcome::Reached(0),
        Outcome::Splashed { speed: 9.0 },
    ]);
    client.play("wait 0.2");
}
