//! Saves of version 1, and saves that no play could have written.

use fivefold::{
    base::game::Game,
    games::duel::sim::{Object, ObjectKind, PLAYER, Supply, place},
};

use super::*;

/// The released fixture, with some of its text replaced.
fn version_1(changes: &[(&str, &str)]) -> Headless {
    let mut body = include_str!("../../../saves/duel-1.save").to_owned();
    body = body.split_off(body.find("(origin:").unwrap());
    for (old, new) in changes {
        assert!(body.contains(old), "{old}");
        body = body.replacen(old, new, 1);
    }
    Headless::open(&Duel, Duel.decode_version(1, &body).unwrap()).unwrap()
}

#[test]
fn a_version_1_match_keeps_its_stats_and_gains_the_new_weapons() {
    let mut table = version_1(&[]).reloaded().unwrap();
    let recorded: serde_json::Value =
        serde_json::from_str(include_str!("../../../saves/duel-1.json")).unwrap();
    for (name, value) in recorded.as_object().unwrap() {
        assert_eq!(&table.stats()[name], value, "{name}");
    }
    assert!(matches!(game(&mut table).teams[PLAYER].supply("drill"), Supply::Left(1..)));
    until(&mut table, |game| game.stage == Stage::Acting);
    table.command(Command::Pass);
    until(&mut table, |game| game.turn == 9 || matches!(game.stage, Stage::Over { .. }));
    assert_eq!(table.stats()["rival_shots"], 4);
}

#[test]
fn a_version_1_shot_flies_on_and_counts() {
    let mut table = version_1(&[]);
    let foe = Scene::of(table.world()).foes(PLAYER).next().unwrap().clone();
    let Vec2 { x, y } = foe.position + Vec2::Y;
    let shot = format!("(weapon:\"rocket\",owner:0,position:({x},{y}),velocity:(0.0,-9.0),age:70)");
    let mut table = version_1(&[
        ("stage:Greeting", "stage:Retreating"),
        ("volley:None", "volley:Some((hurt_foe:false,hurt_friend:false))"),
        ("shots:[]", &format!("shots:[{shot}]")),
    ]);
    assert_refused(&mut table, Command::Charge, Refusal::AlreadyFired);
    assert!(next_burst(&mut table).0.distance(foe.position) < 0.5);
    assert_eq!(fighter(&mut table, foe.id).health, foe.health.saturating_sub(70));
    assert_eq!(table.stats()["hits"], 4);
}

const RIVALS_TURN: (&str, &str) = ("team:0,active:0", "team:1,active:4");
const TASK: &str =
    "Firing((spot:(27.4995,12.110231),weapon:\"rocket\",aim:1.1835605,charge:52,retreat:None))";

#[test]
fn a_version_1_rival_takes_its_shot_whatever_it_was_doing() {
    let plan = "(spot:(1.0,2.0),weapon:\"bat\",aim:-1.5,charge:0,retreat:Some(Left))";
    let search = format!(
        "(scouts:[((1.0,2.0),Left,3)],spots:[(1.0,2.0)],untried:[{plan}],refinements_left:2,best:Some(({plan},-3.4e38)))"
    );
    for task in [
        format!("Thinking(search:{search},may_walk:true)"),
        format!("Walking(plan:{plan},side:Right)"),
        format!("Aiming({plan})"),
        "Waiting".to_owned(),
    ] {
        let acting = ("stage:Greeting,ticks_left:3", "stage:Acting,ticks_left:1500");
        let mut table = version_1(&[RIVALS_TURN, acting, (TASK, &task)]);
        until(&mut table, |game| game.stage != Stage::Acting);
        assert_eq!(table.stats()["rival_shots"], 4, "{task}");
    }
}

#[test]
fn a_version_1_rival_still_runs_from_its_dynamite_and_stops_at_a_brink() {
    let ran = ["Left", "Right"].map(|side| {
        let task = TASK.replace("retreat:None", &format!("retreat:Some({side})"));
        let retreating = ("stage:Greeting,ticks_left:3", "stage:Retreating,ticks_left:180");
        let mut table = version_1(&[RIVALS_TURN, retreating, (TASK, &task)]);
        let from = fighter(&mut table, FOE).position.x;
        until(&mut table, |game| game.turn == 8);
        let runner = fighter(&mut table, FOE);
        assert_eq!(runner.health, 100);
        runner.position.x - from
    });
    assert!(ran[0] < -1.0 && ran[1] > 1.0, "{ran:?}");
}

#[test]
fn impossible_teams_options_and_objects_are_refused() {
    let mut table = plain("");
    place(table.world(), Object::new(9, ObjectKind::WeaponCrate, Vec2::new(41.5, 12.0)));
    let save = table.save().unwrap();
    for (good, bad) in [
        ("control:Person,is", "control:Computer(\"easy\"),is"),
        ("\"drill\":", "\"bomblet\":"),
        ("holds:None", "holds:Some(\"banana\")"),
        ("(41.5,12.0)", "(NaN,12.0)"),
        ("mark:None", "mark:Some((inf,0.0))"),
        ("turn_seconds:40", "turn_seconds:4000000000"),
        ("wind:5", "wind:4000000000"),
        ("stage:Acting", "stage:Over(winner:Some(2))"),
        ("id:7,team:1", "id:7,team:2"),
    ] {
        assert!(save.contains(good), "{good}");
        let state = Duel.decode(&save.replace(good, bad)).unwrap();
        assert!(Headless::open(&Duel, state).is_err(), "{bad}");
    }
}
