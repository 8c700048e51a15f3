//! A save holds only edits, and one that makes no sense is refused.

use bevy::prelude::*;
use fivefold::{
    base::{fault::Fault, game::Game, saves::Envelope},
    games::{
        Headless,
        voxel::{
            Voxel,
            sim::{Choices, Command, Mode, Save},
        },
    },
};

use super::{Lawn, MIDDLE, assert_in_the_open, endless};
use crate::support::source;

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

#[test]
fn the_released_save_opens_as_it_stood_and_plays_on() {
    let file = Envelope::open(include_bytes!("../../../saves/voxel-1.save")).unwrap();
    let mut lawn = open(file.body).unwrap();
    let stats: serde_json::Value =
        serde_json::from_str(include_str!("../../../saves/voxel-1.json")).unwrap();
    assert_eq!(lawn.0.stats(), stats);
    let mut lawn = Lawn(lawn.0.reloaded().unwrap());
    assert_eq!(lawn.0.stats(), stats);
    lawn.command(Command::Look { yaw: 0.0, pitch: -1.5 });
    lawn.command(Command::Dig);
    assert_eq!(lawn.0.stats()["dug"], 46);
}

fn reopen(body: &str) -> Result<Lawn, Fault> {
    Headless::open(&Voxel, Voxel.decode(body).unwrap()).map(Lawn)
}

/// An endless world with one edit, of planks.
fn small_save() -> String {
    let mut lawn = Lawn(endless(Mode::Gathering, 1));
    lawn.fill([0, 89, 0], [0, 89, 0], "planks");
    lawn.0.save().unwrap()
}

#[test]
fn an_endless_save_with_wild_numbers_is_refused_with_the_cause() {
    let body = small_save();
    // Each case replaces what lies between two marks.
    let cases = [
        ("generator:", ",", "7", "generator 7"),
        ("biome_size:", ",", "0", "biome_size"),
        ("choices:(name:\"Test\",mode:", ")", "Classic", "mode"),
        ("choices:(name:\"", "\"", "a name that runs on for far too long", "24"),
        ("columns:{(", ",", "2147483647", "outside"),
        ("columns:{(1,1):{", ":", "4294967295", "outside"),
        ("{130048:", "}", "255", "edits"),
        ("feet:(", ",", "1000000.5", "nowhere"),
        ("feet:(", ",", "-1e300", "nowhere"),
        ("velocity:(", ",", "NaN", "nowhere"),
        ("home:(", ",", "-2147483648", "home"),
        ("stroke_ticks:", ")", "4294967295", "digging"),
        ("work:", ",", "Some((cell:(0,1,0),ticks:4294967295,needed:0,paused_ticks:0))", "digging"),
        ("hotbar:[", ",", "\"bedrock\"", "hotbar"),
        ("hotbar:[", "]", "", "hotbar"),
        ("slot:", ",", "7", "slot"),
        ("walked:", ")", "inf", "walked"),
    ];
    for (before, after, bad, cause) in cases {
        let (head, rest) = body.split_once(before).expect(before);
        let bad = format!("{head}{before}{bad}{after}{}", rest.split_once(after).unwrap().1);
        let fault = reopen(&bad).err().expect(before);
        assert!(fault.cause.contains(cause), "{before}: {fault}");
    }
    let fault = reopen(&body.replace("\"planks\"", "\"stick\"")).err().unwrap();
    assert!(fault.cause.contains("stick"), "{fault}");
}

#[test]
fn edits_go_by_the_ids_in_the_save_and_not_by_todays_order() {
    let mut lawn = reopen(&small_save().replace("\"planks\"", "\"glass\"")).unwrap();
    lawn.stand_on(MIDDLE.with_y(127));
    lawn.wait(1);
    assert_eq!(lawn.id_at(MIDDLE.with_y(127)), "glass");
}

#[test]
fn a_lineup_is_tidied_or_refused_with_the_cause() {
    let read = |text| Choices::read(&source(text));
    let choices = read("(name: \" Küste \\\"7\\\" \", mode: Creative)").unwrap();
    assert_eq!((choices.name.as_str(), choices.mode), ("Küste \"7\"", Mode::Creative));
    assert_eq!(Choices::read(&source(&choices.lineup())).unwrap(), choices);
    assert_eq!(read("()").unwrap().mode, Mode::Gathering);
    assert!(read("(mode: Survival)").unwrap_err().cause.contains("Survival"));
    assert!(read("(name: \"a\\nb\")").unwrap_err().cause.contains("line break"));
}
