//! Floating, diving, climbing out, and water that fills what is dug.

use bevy::prelude::*;
use fivefold::games::voxel::sim::{Command, Mode, Outcome};

use super::{Lawn, MIDDLE, assert_in_the_open};

const FORWARD: Command = Command::Walk { toward: Vec2::Y, auto_jump: false };

/// A pool 8 deep whose water is level with the lawn, and the player about to drop into it.
fn pool() -> Lawn {
    let mut lawn = Lawn::endless(Mode::Creative);
    lawn.fill([-4, -8, -4], [4, -1, 4], "stone");
    lawn.fill([-3, -7, -3], [3, 0, 3], "water");
    lawn.stand_on(MIDDLE + IVec3::Y * 3);
    lawn
}

fn is_under(lawn: &mut Lawn) -> bool {
    lawn.player().eye_in_water(lawn.terrain())
}

#[test]
fn a_fall_splashes_and_the_swimmer_comes_to_rest_head_up() {
    let mut lawn = pool();
    let outcomes = lawn.wait(300);
    assert!(matches!(outcomes[..], [Outcome::Splashed { .. }]), "{outcomes:?}");
    let feet = lawn.player().feet;
    lawn.command(Command::Rise(1.0));
    lawn.wait(60);
    assert!(lawn.player().is_swimming && lawn.player().feet == feet && !is_under(&mut lawn));
}

#[test]
fn a_swimmer_dives_by_the_button_or_the_gaze_and_floats_back() {
    let down = Command::Look { yaw: 0.0, pitch: -1.4 };
    for commands in [vec![Command::Rise(-1.0)], vec![down, FORWARD]] {
        let mut lawn = pool();
        commands.into_iter().for_each(|command| drop(lawn.command(command)));
        lawn.wait(200);
        assert_eq!(lawn.player().cell().y, MIDDLE.y - 7);
        assert!(is_under(&mut lawn));
        let mut lawn = Lawn(lawn.0.reloaded().unwrap());
        lawn.wait(400);
        assert!(!is_under(&mut lawn));
    }
}

#[test]
fn a_swimmer_climbs_a_bank_up_to_a_block_above_the_water() {
    for (bank, is_climbed) in [(0, true), (1, true), (2, false)] {
        let mut lawn = pool();
        lawn.fill([-9, 0, -9], [9, bank, -4], "stone");
        lawn.wait(300);
        lawn.command(FORWARD);
        for _ in 0..130 {
            lawn.wait(1);
            assert_in_the_open(lawn.0.world());
        }
        let player = lawn.player();
        assert_eq!(player.cell().y == MIDDLE.y + bank + 1 && player.is_grounded, is_climbed);
        assert_eq!(player.is_swimming, !is_climbed);
    }
}

#[test]
fn water_fills_what_is_dug_beside_it_and_gives_way_to_a_block() {
    let mut lawn = pool();
    let [bank, inland] = [4, 6].map(|x| MIDDLE + IVec3::X * x);
    lawn.stand_on(MIDDLE + IVec3::X * 5);
    for (cell, filling) in [(bank, "water"), (inland, "air")] {
        lawn.aim_at(cell);
        lawn.command(Command::Dig);
        assert_eq!(lawn.id_at(cell), filling);
    }
    lawn.stand_on(bank + IVec3::Z);
    lawn.command(Command::Look { yaw: 0.0, pitch: -1.15 });
    lawn.hold("planks");
    lawn.command(Command::Place);
    assert_eq!(lawn.id_at(bank), "planks");
}
