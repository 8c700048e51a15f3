//! Columns come and go, and edits stay.

use std::time::Duration;

use bevy::{math::DVec3, prelude::*};
use fivefold::{
    base::{game::Game, saves::Slot, session},
    games::{
        Headless,
        voxel::{
            Voxel,
            sim::{Command, FAR_LIMIT, Mode, Outcome, Player, Save, Terrain, column_of},
        },
    },
};

use super::{Lawn, MIDDLE, assert_in_the_open, endless};
use crate::support::{begin, scratch};

#[test]
fn a_world_opens_with_only_the_nearest_columns_and_the_player_on_dry_ground() {
    let endless = (1..=6).map(|seed| endless(Mode::Gathering, seed));
    for mut lawn in endless.chain([begin(&Voxel, 1)]).map(Lawn) {
        assert!((1..=4).contains(&lawn.terrain().columns().count()));
        assert_in_the_open(lawn.0.world());
        let (player, terrain) = (lawn.player(), lawn.terrain());
        assert!(terrain.is_solid(player.cell() - IVec3::Y));
        assert!(!player.body().cells().any(|cell| terrain.is_water(cell)));
    }
}

#[test]
fn edits_survive_unloading_and_a_kill() {
    let mut lawn = Lawn::endless(Mode::Creative);
    let (built, dug) = (MIDDLE + IVec3::new(-2, 1, -2), MIDDLE + IVec3::X * 2);
    lawn.hold("blue-wool");
    for (cell, command) in [(built - IVec3::Y, Command::Place), (dug, Command::Dig)] {
        lawn.aim_at(cell);
        lawn.command(command);
    }
    lawn.stand_on(IVec3::new(-500, 127, 900));
    lawn.wait(1);
    assert!(!lawn.terrain().has_column(column_of(built)));

    // Nothing but the file of the last autosave is left.
    let slot = Slot::new(scratch().join("world.save"), Voxel.save_format());
    slot.store(&lawn.0.save().unwrap()).unwrap();
    let state = slot.load(|body| Voxel.decode(body)).value.unwrap();
    for mut lawn in [lawn, Lawn(Headless::open(&Voxel, state).unwrap())] {
        lawn.stand_on(MIDDLE);
        lawn.wait(1);
        assert_eq!(lawn.id_at(built), "blue-wool");
        assert_eq!(lawn.id_at(dug), "air");
    }
}

#[test]
fn a_column_from_another_thread_gets_its_edits_however_late_it_comes() {
    let mut lawn = Lawn(endless(Mode::Creative, 1));
    let (cell, glass) = (IVec3::new(-321, 127, -1), lawn.block("glass"));
    let (at, generator) = (column_of(cell), lawn.terrain().generator().clone());
    let column = std::thread::spawn(move || generator.column(at)).join().unwrap();
    let mut terrain = lawn.0.world().resource_mut::<Terrain>();
    let generated = terrain.get(cell);
    terrain.set(cell, glass);
    terrain.accept(at, column.clone());
    assert_eq!(terrain.get(cell), glass);
    lawn.wait(1);
    let mut terrain = lawn.0.world().resource_mut::<Terrain>();
    assert!(!terrain.has_column(at));
    terrain.accept(at, column);
    assert_eq!(terrain.get(cell), glass);
    terrain.set(cell, generated);
    assert_eq!(terrain.edits().all().count(), 0);
}

#[test]
fn a_snapshot_of_many_edits_is_not_touched_by_later_ones() {
    let mut lawn = Lawn(endless(Mode::Creative, 1));
    lawn.fill([0, 40, 0], [49, 79, 49], "gold-block");
    let snapshot = Save::of(lawn.0.world());
    lawn.fill([0, 40, 0], [0, 41, 0], "glass");
    let gold = lawn.block("gold-block");
    assert_eq!(snapshot.edits.all().filter(|&(_, block)| block == gold).count(), 100_000);
}

#[test]
fn a_long_flight_leaves_nothing_loaded_behind() {
    let (mut table, mut pilot) = (endless(Mode::Creative, 3), Voxel.pilot("good", 3));
    while table.world().resource::<Player>().feet.xz().length() < 600.0 {
        table.consult(&mut pilot);
        table.tick();
        assert_in_the_open(table.world());
        assert!(table.world().resource::<Terrain>().columns().count() <= 16);
        assert!(table.ticks() < 6000);
    }
}

#[test]
fn walking_far_out_is_the_same_as_at_the_start() {
    let [near, far] = [0, 100_000].map(|out| {
        let (mut lawn, ground) = (Lawn(endless(Mode::Creative, 1)), IVec3::new(out, 125, -out));
        let corner = ground - MIDDLE;
        lawn.fill((corner - IVec3::new(9, 0, 9)).into(), corner.into(), "planks");
        lawn.fill(
            (corner + IVec3::new(-9, 1, -9)).into(),
            (corner + IVec3::new(0, 1, -4)).into(),
            "planks",
        );
        lawn.stand_on(ground);
        lawn.command(Command::Look { yaw: 0.4, pitch: 0.0 });
        lawn.command(Command::Walk { toward: Vec2::Y, auto_jump: true });
        let mut step = || {
            lawn.wait(1);
            lawn.player().feet - ground.as_dvec3()
        };
        (0..100).map(|_| step()).collect::<Vec<_>>()
    });
    assert!(near[99].y == 2.0 && near[99].z < -5.0, "{}", near[99]);
    assert!(near.iter().zip(far).all(|(near, far)| near.distance(far) < 1e-7));
}

#[test]
fn no_speed_carries_the_player_through_a_floor_or_the_far_wall() {
    let (mut lawn, edge) = (Lawn(endless(Mode::Creative, 1)), IVec3::new(FAR_LIMIT - 4, 124, 0));
    lawn.fill((edge - MIDDLE).into(), (edge - MIDDLE + IVec3::X * 3).into(), "glass");
    lawn.stand_on(edge + IVec3::Y * 2);
    lawn.command(Command::Walk { toward: Vec2::X, auto_jump: false });
    for _ in 0..20 {
        lawn.0.world().resource_mut::<Player>().velocity = DVec3::new(1e9, -1e9, 0.0);
        lawn.wait(1);
    }
    assert!(lawn.wait(5).contains(&Outcome::MetWall));
    assert_eq!(Lawn(lawn.0.reloaded().unwrap()).player().cell(), edge + IVec3::new(3, 1, 0));
}

#[test]
fn a_fall_into_unloaded_land_ends_on_the_same_ground_at_any_frame_rate() {
    let [quick, slow, stalled] = [4, 100, 3000].map(|milliseconds| {
        let mut lawn = Lawn(endless(Mode::Gathering, 1));
        lawn.fill([3000, 58, 0], [3000, 58, 0], "glass");
        lawn.wait(1);
        lawn.stand_on(MIDDLE + IVec3::new(3000, 110, 0));
        while lawn.0.ticks() < 150 {
            session::advance(lawn.0.world(), Duration::from_millis(milliseconds));
        }
        lawn.player().cell()
    });
    assert_eq!([quick, slow, stalled], [MIDDLE + IVec3::new(3000, 59, 0); 3]);
}
