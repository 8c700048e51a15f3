//! The rules of a classic world as a player meets them, on generated islands.

use bevy::prelude::*;
use fivefold::{
    base::rules::Setup,
    games::{
        Headless,
        voxel::{
            Voxel,
            sim::{Command, Outcome, Player, Refusal, classic::Classic},
        },
    },
};

use super::{Lawn, SMALL, assert_in_the_open, generator};
use crate::support::source;

/// Each with the player at the start.
fn islands() -> impl Iterator<Item = (Classic, Lawn)> {
    [0, 1, 2, 77, 123_456_789, u64::MAX].into_iter().map(|seed| {
        let level = source(SMALL);
        let table = Headless::begin(&Voxel, &level, &Setup::seeded(seed)).unwrap();
        (generator(&level, seed), Lawn(table))
    })
}

fn look_straight(island: &mut Lawn, up: f32) {
    island.command(Command::Look { yaw: 0.0, pitch: up * std::f32::consts::FRAC_PI_2 });
}

#[test]
fn a_shaft_yields_all_that_it_passes_and_ends_on_the_floor() {
    for (_, mut island) in islands() {
        assert_in_the_open(island.0.world());
        let feet = island.player().cell();
        let shaft: Vec<_> = (1..feet.y).map(|y| island.id_at(feet.with_y(y)).to_owned()).collect();
        look_straight(&mut island, -1.0);
        assert!(matches!(island.command(Command::Place)[..], [Outcome::Refused(_)]));
        for _ in 0..feet.y {
            island.command(Command::Dig);
            island.wait(30);
        }
        assert_eq!(island.player().cell(), feet.with_y(1));
        assert!(matches!(island.command(Command::Dig)[..], [Outcome::Refused(_)]));
        assert_eq!(island.id_at(feet.with_y(0)), "bedrock");
        for id in shaft.iter().filter(|id| *id != "air") {
            let passed = shaft.iter().filter(|other| *other == id).count();
            assert_eq!(island.carried(id) as usize, passed, "{id}");
        }
    }
}

#[test]
fn only_what_was_dug_can_be_placed() {
    for (_, mut island) in islands() {
        let ground = island.player().cell() - IVec3::Y;
        let id = island.id_at(ground).to_owned();
        look_straight(&mut island, -1.0);
        island.command(Command::Dig);
        for height in [0, 1] {
            *island.0.world().resource_mut::<Player>() =
                Player::standing_on(ground + IVec3::Y * height);
            look_straight(&mut island, -1.0);
            let outcomes = island.command(Command::Place);
            let had_none = matches!(outcomes[..], [Outcome::Refused(Refusal::NoneLeft(_))]);
            assert_eq!((had_none, island.carried(&id)), (height == 1, 0), "{outcomes:?}");
        }
        assert_eq!(island.id_at(ground), id);
        assert_eq!(island.id_at(ground + IVec3::Y), "air");
    }
}

#[test]
fn a_cloud_cannot_be_dug_and_does_not_stop_a_fall() {
    for (plan, mut island) in islands() {
        let cloud = plan.clouds()[0][0];
        island.stand_on(cloud);
        look_straight(&mut island, -1.0);
        assert!(matches!(island.command(Command::Dig)[..], [Outcome::Refused(_)]));
        island.wait(240);
        assert_eq!(island.id_at(cloud), "cloud");
        assert_eq!(island.player().cell() - IVec3::Y, island.terrain().top(cloud.xz()));
    }
}

#[test]
fn a_wall_stands_on_every_side() {
    for (plan, mut island) in islands() {
        let most = plan.bounds().most.xz();
        for way in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            let edge = (most / 2 + way * most).clamp(IVec2::ZERO, most);
            island.stand_on(plan.surface(edge) + IVec3::Y * 20);
            let toward = Vec2::new(way.x as f32, -way.y as f32);
            island.command(Command::Walk { toward, auto_jump: true });
            assert!(island.wait(120).contains(&Outcome::MetWall));
            assert_eq!(island.player().cell().xz(), edge);
            assert_in_the_open(island.0.world());
        }
    }
}
