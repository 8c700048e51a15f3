//! Walking, jumping, walls and the start.

use bevy::prelude::*;
use fivefold::{
    base::{game::Game, rules::Setup},
    games::{
        Headless,
        voxel::{
            Voxel,
            sim::{Command, Outcome, Player, Terrain, cast},
        },
    },
};

use super::{Lawn, MIDDLE, SMALL, assert_in_the_open, id_at};
use crate::support::{begin, source};

const FORWARD: Command = Command::Walk { toward: Vec2::Y, auto_jump: false };
const HOPPING: Command = Command::Walk { toward: Vec2::Y, auto_jump: true };

#[test]
fn speed_follows_the_stick_up_to_a_limit() {
    let walked = |toward: Vec2| {
        let mut lawn = Lawn::new();
        let start = lawn.player().feet;
        lawn.command(Command::Walk { toward, auto_jump: false });
        let steps = lawn
            .wait(120)
            .iter()
            .filter(|outcome| matches!(outcome, Outcome::Stepped { .. }))
            .count();
        (lawn.player().feet - start, steps)
    };
    let ((full, steps), (half, _), (slanted, _)) =
        (walked(Vec2::Y), walked(Vec2::X / 2.0), walked(Vec2::ONE));
    assert!((-9.6..-9.2).contains(&full.z) && full.x.abs() < 1e-9 && full.y == 0.0, "{full}");
    assert!((4.6..4.8).contains(&half.x), "{half}");
    assert!((slanted.length() - full.length()).abs() < 1e-3);
    assert_eq!(steps, 4);
}

#[test]
fn a_jump_clears_one_block_and_cannot_be_repeated_in_the_air() {
    let mut lawn = Lawn::new();
    let ground = lawn.player().feet.y;
    let mut highest = ground;
    for _ in 0..20 {
        lawn.0.command(Command::Jump);
        lawn.0.tick();
        highest = highest.max(lawn.player().feet.y);
    }
    assert!((1.1..1.5).contains(&(highest - ground)), "{highest}");
    let outcomes = lawn.wait(40);
    assert!(matches!(outcomes[..], [Outcome::Jumped, Outcome::Landed { .. }]), "{outcomes:?}");
    assert_eq!(lawn.player().feet.y, ground);
}

#[test]
fn auto_jump_takes_one_step_but_not_two() {
    let ends_at = |walk: Command, height: i32| {
        let mut lawn = Lawn::new();
        lawn.fill([-1, 1, -20], [1, height, -3], "stone");
        lawn.command(walk);
        let jumps = lawn.wait(90).iter().filter(|outcome| **outcome == Outcome::Jumped).count();
        (lawn.player().cell().y - MIDDLE.y, jumps)
    };
    assert_eq!(
        [ends_at(FORWARD, 1), ends_at(HOPPING, 1), ends_at(HOPPING, 2)],
        [(1, 0), (2, 1), (1, 0)]
    );
}

#[test]
fn auto_jump_takes_a_step_while_brushing_a_wall() {
    let mut lawn = Lawn::new();
    lawn.fill([1, 1, -20], [1, 4, 1], "stone");
    lawn.fill([0, 1, -20], [0, 1, -3], "stone");
    lawn.command(Command::Walk { toward: Vec2::new(0.3, 1.0), auto_jump: true });
    lawn.wait(90);
    assert_eq!(lawn.player().cell().y - MIDDLE.y, 2);
}

#[test]
fn the_longest_fall_ends_on_a_floor_one_block_thick() {
    let mut lawn = Lawn::new();
    lawn.fill([0, -37, 0], [0, 0, 0], "air");
    lawn.fill([0, -30, 0], [0, -30, 0], "leaves");
    lawn.fill([0, 40, 0], [0, 40, 0], "cloud");
    lawn.stand_on(MIDDLE.with_y(127));
    lawn.wait(300);
    assert_eq!(lawn.player().cell(), MIDDLE - IVec3::Y * 29);
}

#[test]
fn walls_keep_the_player_in_at_any_height() {
    let mut lawn = Lawn::new();
    for (ground, toward) in
        [((0, 127, 0), Vec2::new(-1.0, 1.0)), ((63, 32, 63), Vec2::new(1.0, -1.0))]
    {
        lawn.stand_on(ground.into());
        lawn.command(Command::Walk { toward, auto_jump: true });
        assert!(lawn.wait(200).contains(&Outcome::MetWall));
        assert_eq!(lawn.player().cell(), IVec3::from(ground).with_y(33));
        assert_in_the_open(lawn.0.world());
    }
}

#[test]
fn random_play_never_enters_the_ground() {
    for seed in 1..=3 {
        let mut table = Headless::begin(&Voxel, &source(SMALL), &Setup::seeded(seed)).unwrap();
        let mut pilot = Voxel.pilot("random", seed);
        while !table.consult(&mut pilot) {
            assert_in_the_open(table.world());
            table.tick();
        }
        assert!(table.stats()["dug"].as_u64() > Some(10));
    }
}

#[test]
fn the_start_is_on_grass_with_a_clear_view() {
    for seed in 1..=2 {
        let mut table = begin(&Voxel, seed);
        assert_in_the_open(table.world());
        let world = &*table.world();
        let (terrain, player) = (world.resource::<Terrain>(), world.resource::<Player>());
        assert_eq!(id_at(terrain, player.cell() - IVec3::Y), "grass");
        assert_eq!(cast(terrain, player.eye(), player.forward(), 12.0), None);
    }
}
