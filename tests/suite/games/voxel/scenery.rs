//! Columns come into view nearest first and go behind, and the air follows the hour and the place.

use bevy::{math::DVec3, prelude::*};
use fivefold::{
    base::{rules::Setup, settings::Settings},
    client::{Request, camera::Eye, display::Drawing},
    games::voxel::{
        Voxel,
        sim::{Bounds, CHUNK, Daytime, Player, Terrain, column_of},
        view::{Air, ChunkViews, Origin},
    },
};

use super::{MIDDLE, controls::on_the_lawn};
use crate::support::{
    client::{Client, PHONE},
    scratch, source,
};

const VIEW: u32 = 64;

fn begin_endless(client: &mut Client) {
    client.world().resource_mut::<Settings>().view_distance = VIEW;
    let level = source(include_str!("../../../../levels/voxel/04-endless.ron"));
    client.request(Request::Begin { game: &Voxel, level, setup: Setup::seeded(1), by_bot: false });
}

fn endless() -> Client {
    let mut client = Client::start(&scratch());
    begin_endless(&mut client);
    client
}

/// One frame as a script draws it for a picture.
fn picture(client: &mut Client) {
    client.world().insert_resource(Drawing(true));
    client.world().run_schedule(Update);
    client.world().insert_resource(Drawing(false));
}

fn hover_over(client: &mut Client, x: i32) {
    let mut player = Player::standing_on(IVec3::new(x, 126, 16));
    player.is_flying = true;
    *client.world().resource_mut::<Player>() = player;
}

/// From the player to the nearest part of a column.
fn gap(world: &World, column: IVec2) -> f32 {
    let (here, least) = (world.resource::<Player>().feet.xz(), (column * CHUNK).as_dvec2());
    here.distance(here.clamp(least, least + f64::from(CHUNK))) as f32
}

/// The distance to the nearest column that is not shown.
fn nearest_hole(world: &World) -> f32 {
    let shown: Vec<IVec2> = world.resource::<ChunkViews>().columns().collect();
    let around = Bounds::around(world.resource::<Player>().cell(), IVec3::new(160, 0, 160));
    let holes = around.chunks().map(|chunk| chunk.xz()).filter(|at| !shown.contains(at));
    holes.map(|at| gap(world, at)).fold(f32::MAX, f32::min)
}

fn meshes(client: &mut Client) -> Vec<AssetId<Mesh>> {
    client.play("wait 0.1").world().resource::<Assets<Mesh>>().ids().collect()
}

#[test]
fn columns_come_nearest_first_and_the_fog_hides_the_missing_ones() {
    let mut client = endless();
    assert!(nearest_hole(client.world()) >= 28.0, "play began too soon");
    picture(&mut client);
    assert!(nearest_hole(client.world()) >= VIEW as f32, "a picture was not whole");

    hover_over(&mut client, 2000);
    let (world, mut arrivals) = (client.world(), Vec::new());
    while arrivals.is_empty() || world.resource::<ChunkViews>().is_busy() {
        world.run_schedule(Update);
        let views = world.resource::<ChunkViews>();
        assert!(views.reach() <= nearest_hole(world));
        let new: Vec<_> = views.columns().filter(|at| !arrivals.contains(at)).collect();
        arrivals.extend(new);
    }
    // Tasks run side by side, so single columns may overtake each other.
    let mean =
        |part: &[IVec2]| part.iter().map(|&at| gap(world, at)).sum::<f32>() / part.len() as f32;
    let thirds: Vec<f32> = arrivals.chunks(arrivals.len().div_ceil(3)).map(mean).collect();
    assert!(thirds.is_sorted() && thirds[2] > 2.0 * thirds[0], "{thirds:?}");
}

#[test]
fn far_out_nothing_of_the_start_is_kept_and_the_scene_is_as_fine() {
    let mut client = endless();
    let mut visit = |x: i32| {
        hover_over(&mut client, x);
        picture(&mut client);
        let meshes = meshes(&mut client).len();
        let world = client.world();
        let (views, here) = (world.resource::<ChunkViews>(), column_of(IVec3::new(x, 0, 16)));
        let loaded = world.resource::<Terrain>().columns();
        assert!(views.columns().chain(loaded).all(|at| at.chebyshev_distance(here) <= 4));

        // The ground lies where it should before the eye, to a thousandth of a block.
        let ground = world.get::<Transform>(views.entity(here).unwrap()).unwrap().translation;
        let eye = world.resource::<Eye>().transform.translation;
        let wanted = (here * CHUNK).as_dvec2() - world.resource::<Player>().feet.xz();
        assert!((ground - eye).xz().as_dvec2().distance(wanted) < 0.001);
        let nudged = world.resource::<Player>().eye() + DVec3::X * 0.001;
        assert!(world.resource::<Origin>().place(nudged).x > eye.x);
        meshes as isize - world.query::<&Mesh3d>().iter(world).count() as isize
    };
    // The second step moves the origin under columns that stay.
    let unused_meshes = [1008, 1040, 100_016].map(&mut visit);
    assert_eq!(unused_meshes, [unused_meshes[0]; 3]);
}

#[test]
fn leaving_a_world_leaves_nothing_behind() {
    let mut client = Client::start(&scratch());
    let mut round = || {
        begin_endless(&mut client);
        client.request(Request::Leave);
        let meshes = meshes(&mut client).len();
        let world = client.world();
        assert!(!world.contains_resource::<ChunkViews>());
        (
            meshes,
            world.resource::<Assets<Image>>().len(),
            world.query::<&Mesh3d>().iter(world).count(),
        )
    };
    let first = round();
    assert_eq!((round(), first.2), (first, 0));
}

#[test]
fn night_falls_with_no_new_mesh_and_water_closes_the_view() {
    let mut client = endless();
    picture(&mut client);
    let (before, day) = (meshes(&mut client), client.world().resource::<Air>().clone());
    client.world().resource_mut::<Daytime>().ticks = Daytime::DAY * 7 / 8;
    assert_eq!(meshes(&mut client), before);
    let night = client.world().resource::<Air>().clone();
    assert_eq!((day.stars, night.stars, night.submerged), (0.0, 1.0, 0.0));
    assert!(night.sky_light.y < day.sky_light.y / 5.0 && night.toward_light.y > 0.0);

    let feet = client.world().resource::<Player>().cell();
    let mut terrain = client.world().resource_mut::<Terrain>();
    let water = terrain.blocks().named("water").unwrap();
    (0..4).for_each(|up| terrain.set(feet + IVec3::Y * up, water));
    let under = client.play("wait 0.1").world().resource::<Air>();
    assert!(under.submerged == 1.0 && under.fog_end < night.fog_end);
}

#[test]
fn the_lantern_comes_up_in_a_mine_and_not_under_a_roof() {
    let mut client = on_the_lawn(PHONE, false);
    let mut lantern_after = |least: IVec3, most: IVec3, id: &str, ground: IVec3| {
        let mut terrain = client.world().resource_mut::<Terrain>();
        let block = terrain.blocks().named(id).unwrap();
        Bounds { least, most }.cells().for_each(|cell| terrain.set(MIDDLE + cell, block));
        *client.world().resource_mut::<Player>() = Player::standing_on(MIDDLE + ground);
        // An edit by the rules has the light around it worked out anew.
        client.play("look 0 900; key MouseLeft; wait 1.3").world().resource::<Air>().lantern.x
    };
    let roofed = lantern_after(IVec3::new(-3, 8, -3), IVec3::new(3, 10, 3), "wood", IVec3::ZERO);
    let buried = lantern_after(IVec3::Y * -19, IVec3::Y * -18, "air", IVec3::Y * -20);
    assert!(roofed == 0.0 && buried > 1.0, "{roofed} {buried}");
}
