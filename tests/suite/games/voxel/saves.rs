//! A save holds only edits, and one that makes no sense is refused.

use bevy::prelude::*;
use fivefold::{
    base::{
        fault::Fault,
        game::Game,
        rules::Setup,
        saves::{Envelope, MAX_BYTES},
    },
    games::{
        Headless,
        voxel::{
            Voxel,
            sim::{Command, FAR_LIMIT, Home, Lineup, Mode, Refusal, Save, Terrain, Tuning},
        },
    },
};

use super::{Lawn, MIDDLE, assert_in_the_open, endless, flat_level};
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
        ("home:Some((", ",", "-2147483648", "home"),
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
    let read = |text| Lineup::read(&source(text));
    let lineup = read("(name: \" Küste \\\"7\\\" \", mode: Creative)").unwrap();
    assert_eq!((lineup.name.as_str(), lineup.mode), ("Küste \"7\"", Some(Mode::Creative)));
    assert_eq!(Lineup::read(&source(&lineup.text())).unwrap(), lineup);
    assert!(read("(mode: Survival)").unwrap_err().cause.contains("Survival"));
    assert!(read("(name: \"a\\nb\")").unwrap_err().cause.contains("line break"));
}

#[test]
fn a_mode_that_the_level_cannot_have_is_refused_and_not_swapped() {
    let (island, land) =
        (flat_level(), source(include_str!("../../../../levels/voxel/04-endless.ron")));
    let begin = |level, lineup| {
        let lineup = Some(Lineup::read(&source(lineup)).unwrap().text());
        let table = Headless::begin(&Voxel, level, &Setup { lineup, ..Setup::seeded(1) });
        table.map(|mut table| *table.world().resource::<Mode>()).map_err(|fault| fault.cause)
    };
    assert_eq!(begin(&island, "(name: \"A\")"), Ok(Mode::Classic));
    assert_eq!(begin(&land, "(name: \"A\")"), Ok(Mode::Gathering));
    for lineup in ["(mode: Creative)", "(mode: Gathering)"] {
        assert!(begin(&island, lineup).unwrap_err().contains("needs an endless level"));
    }
    assert!(begin(&land, "(mode: Classic)").unwrap_err().contains("needs a classic level"));
}

#[test]
fn an_upgraded_world_has_its_home_where_it_began() {
    let mut lawn = open(&FIRST_RELEASE.replace("feet:(32.5", "feet:(2.5")).unwrap();
    let recipe = Save::of(lawn.0.world()).recipe;
    let start = Save::begin(recipe.level, recipe.seed, default()).unwrap().player.cell();
    assert_eq!(lawn.0.world().resource::<Home>().0, start);
    assert_ne!(lawn.player().cell(), start);
}

#[test]
fn a_full_world_takes_no_new_edit_but_lets_old_ones_change() {
    let mut lawn = Lawn::new();
    let ground = MIDDLE + IVec3::new(2, 0, 2);
    lawn.aim_at(ground);
    lawn.command(Command::Dig);
    let mut lawn = Lawn(lawn.0.reloaded().unwrap());
    lawn.0.world().resource_mut::<Tuning>().most_edits = lawn.terrain().edits().weight();
    // In the column that has an edit, and in one that has none.
    for way in [IVec3::X, IVec3::NEG_X] {
        lawn.aim_at(MIDDLE + way * 2);
        lawn.assert_refused(Command::Dig, Refusal::WorldFull);
        lawn.assert_refused(Command::Place, Refusal::WorldFull);
    }
    lawn.stand_on(ground);
    lawn.aim_at(ground - IVec3::Y);
    lawn.command(Command::Place);
    assert_eq!(
        (lawn.id_at(ground).to_owned(), lawn.terrain().edits().weight()),
        ("grass".into(), 0)
    );
}

#[test]
fn a_full_world_fits_in_a_save_however_its_edits_lie() {
    // The longest numbers: in the far corner, at the top, crowded in a column or one to each.
    for (spacing, count) in [(1, 32), (32, 8)] {
        let mut lawn = Lawn(endless(Mode::Creative, 1));
        let (bare, block) = (lawn.0.save().unwrap().len(), lawn.block("diamond-block"));
        for step in 0..count {
            let cell = IVec3::new(step * spacing - FAR_LIMIT, 127, -FAR_LIMIT);
            lawn.0.world().resource_mut::<Terrain>().set(cell, block);
        }
        let (bytes, weight) =
            (lawn.0.save().unwrap().len() - bare, lawn.terrain().edits().weight());
        let full = bytes * lawn.0.world().resource::<Tuning>().most_edits / weight;
        assert!(((full + 100 * bare) as u64) < MAX_BYTES, "{full}");
    }
}
