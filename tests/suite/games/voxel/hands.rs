//! Digging, placing, and what is refused.

use bevy::prelude::*;
use fivefold::games::voxel::sim::{Command, Daytime, Outcome, Pack, Refusal};

use super::{Lawn, MIDDLE};

const AHEAD: IVec3 = IVec3::new(MIDDLE.x, MIDDLE.y, MIDDLE.z - 2);

#[test]
fn each_material_is_collected_by_digging_and_spent_by_placing() {
    let mut lawn = Lawn::new();
    for (slot, id) in
        ["grass", "dirt", "sand", "snow", "stone", "wood", "leaves"].into_iter().enumerate()
    {
        let (block, cell) = (lawn.block(id), AHEAD + IVec3::Y);
        lawn.fill([0, 1, -2], [0, 1, -2], id);
        lawn.aim_at(cell);
        assert_eq!(lawn.command(Command::Dig), [Outcome::Dug { cell, block }]);
        assert_eq!((lawn.carried(id), lawn.id_at(cell)), (1, "air"));

        lawn.command(Command::Select(slot));
        lawn.aim_at(AHEAD);
        assert_eq!(lawn.command(Command::Place), [Outcome::Placed { cell, block }]);
        assert_eq!((lawn.carried(id), lawn.id_at(cell)), (0, id));
        lawn.assert_refused(Command::Place, Refusal::NoneLeft(block));
    }
    lawn.assert_refused(Command::Select(7), Refusal::Malformed);
}

#[test]
fn ores_are_collected_but_never_come_to_hand() {
    let mut lawn = Lawn::new();
    lawn.aim_at(AHEAD);
    for id in ["coal", "gold", "diamond"] {
        lawn.fill([0, 0, -2], [0, 0, -2], id);
        lawn.command(Command::Dig);
        assert_eq!(lawn.carried(id), 1);
        let grass = lawn.block("grass");
        lawn.assert_refused(Command::Place, Refusal::NoneLeft(grass));
    }
}

#[test]
fn only_an_empty_hand_takes_up_what_was_dug() {
    let mut lawn = Lawn::new();
    lawn.aim_at(AHEAD);
    for id in ["wood", "sand"] {
        lawn.fill([0, 0, -2], [0, 0, -2], id);
        lawn.command(Command::Dig);
        assert_eq!(lawn.0.world().resource::<Pack>().selected(), lawn.block("wood"));
    }
}

#[test]
fn digging_down_ends_at_a_floor_that_cannot_be_dug() {
    let mut lawn = Lawn::new();
    lawn.command(Command::Look { yaw: 0.0, pitch: -9.0 });
    for _ in 0..MIDDLE.y {
        lawn.command(Command::Dig);
        lawn.wait(20);
    }
    assert_eq!(lawn.player().cell().y, 1);
    let bedrock = lawn.block("bedrock");
    lawn.assert_refused(Command::Dig, Refusal::Unbreakable(bedrock));
}

#[test]
fn a_block_goes_underfoot_only_in_a_jump() {
    let mut lawn = Lawn::new();
    lawn.aim_at(AHEAD);
    lawn.command(Command::Dig);
    lawn.aim_at(MIDDLE);
    lawn.assert_refused(Command::Place, Refusal::InsidePlayer);
    lawn.command(Command::Jump);
    lawn.wait(16);
    lawn.command(Command::Place);
    lawn.wait(30);
    assert_eq!(lawn.player().cell(), MIDDLE + IVec3::Y * 2);
}

#[test]
fn clouds_the_far_and_the_outside_are_refused() {
    let mut lawn = Lawn::new();
    lawn.aim_at(AHEAD);
    lawn.command(Command::Dig);
    lawn.aim_at(MIDDLE + IVec3::X * 7);
    lawn.assert_refused(Command::Dig, Refusal::NothingToDig);
    lawn.assert_refused(Command::Place, Refusal::NothingToBuildOn);

    let cloud = lawn.block("cloud");
    lawn.fill([0, 2, 2], [0, 2, 2], "cloud");
    lawn.aim_at(MIDDLE + IVec3::new(0, 2, 2));
    lawn.assert_refused(Command::Dig, Refusal::Unbreakable(cloud));

    lawn.fill([0, 89, 0], [2, 89, 0], "stone");
    lawn.stand_on(MIDDLE.with_y(127));
    lawn.aim_at(MIDDLE.with_y(127) + IVec3::X * 2);
    lawn.assert_refused(Command::Place, Refusal::NoRoom);
}

#[test]
fn numbers_that_are_not_finite_are_refused() {
    let mut lawn = Lawn::new();
    lawn.assert_refused(Command::Look { yaw: f32::NAN, pitch: 0.0 }, Refusal::Malformed);
    lawn.assert_refused(
        Command::Walk { toward: Vec2::INFINITY, auto_jump: false },
        Refusal::Malformed,
    );
}

#[test]
fn the_classic_world_has_no_flight_no_recipes_no_night_and_a_fixed_hotbar() {
    let mut lawn = Lawn::new();
    let (block, afternoon) = (lawn.block("sand"), *lawn.0.world().resource::<Daytime>());
    for command in [Command::Fly(true), Command::Craft(0), Command::Assign { slot: 0, block }] {
        lawn.assert_refused(command, Refusal::NotInThisMode);
    }
    lawn.aim_at(AHEAD);
    lawn.command(Command::KeepDigging(true));
    assert_eq!(lawn.wait(100), []);
    assert_eq!(*lawn.0.world().resource::<Daytime>(), afternoon);
}
