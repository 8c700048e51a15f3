//! Every block, instant digging and flight.

use bevy::prelude::*;
use fivefold::games::voxel::sim::{Command, HEIGHT, Mode, Outcome, Refusal};

use super::{Lawn, MIDDLE, assert_in_the_open};

#[test]
fn every_block_is_placed_for_nothing_and_dug_at_once() {
    let mut lawn = Lawn::endless(Mode::Creative);
    let (blocks, cell) = (lawn.terrain().blocks().clone(), MIDDLE + IVec3::new(0, 1, -2));
    let mut placeable: Vec<_> = lawn.pack().placeable().collect();
    assert!(placeable.len() >= 50);
    placeable.retain(|&block| blocks[block].id != "water");
    lawn.aim_at(cell - IVec3::Y);
    for block in placeable {
        lawn.hold(&blocks[block].id);
        assert_eq!(lawn.command(Command::Place), [Outcome::Placed { cell, block }]);
        assert_eq!(lawn.command(Command::Dig), [Outcome::Dug { cell, block }]);
    }
    assert_eq!(lawn.pack().contents().count(), 0);
    for block in ["bedrock", "stick"].map(|id| lawn.block(id)) {
        lawn.assert_refused(Command::Assign { slot: 0, block }, Refusal::Malformed);
    }
    lawn.hold("glass");
    lawn.aim_at(MIDDLE);
    lawn.assert_refused(Command::Place, Refusal::InsidePlayer);
}

#[test]
fn flight_hovers_stops_at_blocks_and_ends_on_landing() {
    let mut lawn = Lawn::endless(Mode::Creative);
    lawn.fill([-9, 1, -8], [9, 9, -8], "glass");
    lawn.command(Command::Fly(true));
    lawn.wait(30);
    let mut lawn = Lawn(lawn.0.reloaded().unwrap());
    let hovering = lawn.player().feet;
    lawn.wait(60);
    assert!(lawn.player().feet == hovering && hovering.y > 39.2);
    lawn.command(Command::Walk { toward: Vec2::Y, auto_jump: false });
    lawn.wait(120);
    assert_eq!(lawn.player().cell().z, MIDDLE.z - 7);
    lawn.command(Command::Rise(-1.0));
    lawn.wait(30);
    assert!(lawn.player().is_grounded && !lawn.player().is_flying);
    assert_in_the_open(lawn.0.world());
    lawn.assert_refused(Command::Rise(f32::NAN), Refusal::Malformed);
}

#[test]
fn flight_has_a_ceiling_where_a_save_still_opens() {
    let mut lawn = Lawn::endless(Mode::Creative);
    lawn.stand_on(MIDDLE.with_y(HEIGHT));
    lawn.command(Command::Fly(true));
    lawn.command(Command::Rise(1.0));
    lawn.wait(400);
    assert_eq!(Lawn(lawn.0.reloaded().unwrap()).player().cell().y, HEIGHT + 24);
}

#[test]
fn there_is_no_flight_in_gathering_mode() {
    Lawn::endless(Mode::Gathering).assert_refused(Command::Fly(true), Refusal::NotInThisMode);
}
