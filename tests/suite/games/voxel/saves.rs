//! A save holds only edits, and one that makes no sense is refused.

use bevy::prelude::*;
use fivefold::{
    base::{fault::Fault, game::Game},
    games::{
        Headless,
        voxel::{
            Voxel,
            sim::{Command, Save},
        },
    },
};

use super::{Lawn, MIDDLE, assert_in_the_open};

/// As the first release wrote it. Every later one must open it.
const FIRST_RELEASE: &str = r#"(origin:(level:"flat",setup:(seed:5,rival:None)),tick:90,state:(
    recipe:(generator:1,seed:5,level:(width:64,depth:64,detail_scale:48.0,height_scale:0.0,height_offset:32,
        tree_percent:0,mines:[(count:1,blocks:15)],clouds:(count:0,blocks:1))),
    edits:{"air":[(30,38,30),(31,38,30)],"wood":[(32,39,30)]},
    player:(feet:(32.5,39.0,32.5),velocity:(0.0,0.0,0.0),yaw:0.5,pitch:-0.5,is_grounded:true,jump_wish_ticks:0),
    carried:{"gold":3,"sand":2},selected:"sand",tally:(dug:6,placed:1,jumps:2,walked:12.5)))"#;

fn open(body: &str) -> Result<Lawn, Fault> {
    let state = Voxel.decode_version(1, body).map_err(|error| Fault::new("save", error))?;
    Headless::open(&Voxel, state).map(Lawn)
}

#[test]
fn a_world_of_the_first_release_opens() {
    let mut lawn = open(FIRST_RELEASE).unwrap();
    assert_eq!(lawn.id_at(IVec3::new(31, 38, 30)), "air");
    assert_eq!(lawn.id_at(IVec3::new(32, 39, 30)), "wood");
    assert_eq!((lawn.carried("gold"), lawn.player().cell()), (3, MIDDLE + IVec3::Y));
    lawn.command(Command::Place);
    assert_eq!(lawn.carried("sand"), 1);
}

#[test]
fn only_what_differs_from_the_generated_world_is_stored() {
    let mut lawn = Lawn::new();
    let generated = lawn.0.stats()["blocks"].clone();
    lawn.fill([1, 0, 0], [2, 0, 0], "air");
    lawn.fill([2, 0, 0], [2, 0, 0], "grass");
    lawn.fill([0, 60, 0], [0, 60, 0], "snow");
    let mut lawn = Lawn(lawn.0.reloaded().unwrap());
    let edits: Vec<_> = Save::of(lawn.0.world()).edits.all().collect();
    let (air, snow) = (lawn.block("air"), lawn.block("snow"));
    assert_eq!(edits, [(MIDDLE + IVec3::X, air), (MIDDLE + IVec3::Y * 60, snow)]);
    assert_eq!(lawn.0.stats()["blocks"], generated);
}

#[test]
fn a_save_that_makes_no_sense_is_refused_with_the_cause() {
    let cases = [
        ("generator:1", "generator:2", "generator 2"),
        ("width:64", "width:900000", "width"),
        ("\"wood\"", "\"cheese\"", "cheese"),
        ("(32,39,30)", "(32,390,30)", "outside"),
        ("feet:(32.5", "feet:(NaN", "nowhere"),
        ("feet:(32.5", "feet:(-4.0", "nowhere"),
        ("39.0", "90000.0", "nowhere"),
        ("yaw:0.5", "yaw:inf", "nowhere"),
    ];
    for (good, bad, cause) in cases {
        let fault = open(&FIRST_RELEASE.replace(good, bad)).err().unwrap();
        assert!(fault.cause.contains(cause), "{bad}: {fault}");
    }
}

#[test]
fn a_player_saved_inside_the_ground_is_lifted_out() {
    assert_in_the_open(open(&FIRST_RELEASE.replace("39.0", "20.4")).unwrap().0.world());
}
