//! Matches of any lineup, and what holds in all of them.

use std::f32::consts::PI;

use fivefold::{
    base::{
        chance::Chance,
        levels,
        rules::{Checkpoint, Rules, Verdict},
    },
    games::duel::sim::{Control, Entrant, Footing, Options, Side, Supply, lineup::KINDS},
};

use super::*;

/// One team for each letter: `p` for a person and `c` for the computer.
fn begin(controls: &str, options: Options, seed: u64) -> Headless {
    let entrant = |(letter, kind)| match letter {
        'p' => Entrant::new(kind, Control::Person),
        _ => Entrant::new(kind, Control::Computer("easy".to_owned())),
    };
    let mut teams: Vec<_> = controls.chars().zip(KINDS).map(entrant).collect();
    teams[1].name = "Ace".to_owned();
    let setup = Setup { lineup: Some(Lineup { teams, options }.text()), ..Setup::seeded(seed) };
    Headless::begin(&Duel, &levels::first("duel").unwrap(), &setup).unwrap()
}

fn pass(table: &mut Headless) {
    until(table, |game| game.stage == Stage::Acting);
    let turn = game(table).turn;
    table.command(Command::Pass);
    until(table, |game| game.turn > turn || matches!(game.stage, Stage::Over { .. }));
}

fn wipe_out(table: &mut Headless, team: usize) {
    let ids: Vec<_> = Scene::of(table.world()).living(team).map(|fighter| fighter.id).collect();
    for id in ids {
        change(table, id, |fighter| (fighter.health, fighter.footing) = (0, Footing::Gone));
    }
}

#[test]
fn the_options_shape_the_match() {
    let options = Options {
        fighters: 3,
        health: 50,
        turn_seconds: 15,
        wind: 0,
        mines: 0,
        barrels: 1,
        crates: 0,
        sudden_death_turn: 4,
        extras: 0,
    };
    let mut table = begin("ppp", options, 1);
    let scene = Scene::of(table.world());
    assert_eq!(([0, 1, 2].map(|team| scene.health(team)), scene.objects.len()), ([150; 3], 1));
    let arsenal = &scene.game.teams[2].arsenal;
    assert!(arsenal.len() == 6 && arsenal.values().all(|&supply| supply == Supply::Endless));
    until(&mut table, |game| game.stage == Stage::Acting);
    assert_eq!(until(&mut table, |game| game.stage != Stage::Acting), 15 * 60);
    until(&mut table, |game| game.turn == 2);
    let water = game(&mut table).water;
    let weather = [0; 3].map(|_| {
        pass(&mut table);
        (game(&mut table).wind, game(&mut table).water > water)
    });
    assert_eq!(weather, [(0, false), (0, false), (0, true)]);
}

#[test]
fn four_teams_take_turns_without_the_fallen_and_the_last_is_named() {
    let mut table = begin("pppp", Options { crates: 0, ..default() }, 2);
    let order = |table: &mut Headless| [0; 4].map(|_| (pass(table), game(table).team).1);
    assert_eq!(order(&mut table), [1, 2, 3, 0]);
    wipe_out(&mut table, 2);
    assert_eq!(order(&mut table), [1, 3, 0, 1]);
    wipe_out(&mut table, 0);
    wipe_out(&mut table, 3);
    assert!(until(&mut table, |game| matches!(game.stage, Stage::Over { .. })) < 200);
    let report = Duel::report(table.world());
    assert_eq!((table.verdict(), report.stars), (Some(Verdict::Won), None));
    assert!(report.headline.contains("Ace"), "{}", report.headline);
    assert_eq!(table.stats()["teams"][1]["health"], 400);
}

#[test]
fn computers_play_their_own_turns_and_stop_when_no_person_is_left() {
    let mut table = begin("cpc", Options { fighters: 2, ..default() }, 3);
    until(&mut table, |game| game.stage == Stage::Acting);
    assert_refused(&mut table, Command::Pass, Refusal::NotYourTurn);
    assert!(until(&mut table, |game| game.stage != Stage::Acting) < 39 * 60);
    until(&mut table, |game| game.turn == 2);
    pass(&mut table);
    wipe_out(&mut table, 1);
    until(&mut table, |game| matches!(game.stage, Stage::Over { .. }));
    assert_eq!((table.verdict(), game(&mut table).turn), (Some(Verdict::Lost), 3));
    let stats = table.stats();
    let health = |team: usize| stats["teams"][team]["health"].as_u64().unwrap();
    assert!(stats["health"] == 0 && stats["rival_health"] == health(0) + health(2), "{stats}");
}

#[test]
fn crates_find_room_on_a_crowded_map() {
    let mut table = begin("pppp", Options { crates: 100, ..default() }, 2);
    for count in 1..=2 {
        pass(&mut table);
        let objects = Scene::of(table.world()).objects;
        assert_eq!(objects.iter().filter(|object| object.kind.is_crate()).count(), count);
    }
}

fn any_command(scene: &Scene, chance: &mut Chance) -> Command {
    let near = Vec2::new(chance.real(-7.0..7.0), chance.real(-2.0..6.0));
    match chance.between(0, 11) {
        0 | 1 => Command::Walk(Some(Side::of(near.x))),
        2 => Command::Walk(None),
        3 => Command::Jump,
        4 => Command::Aim(chance.real(-PI..PI)),
        5 | 6 => Command::Select(chance.pick(&scene.content.weapons[5..]).unwrap().id.clone()),
        7 => Command::Mark(scene.active().position + near),
        8 => Command::Thrust(chance.percent(70)),
        9 => Command::Fire,
        _ => Command::Charge,
    }
}

#[test]
fn under_any_commands_turns_end_saves_open_and_nobody_rests_in_anybody() {
    let options =
        Options { turn_seconds: 15, mines: 12, barrels: 9, crates: 100, extras: 3, ..default() };
    let (mut table, mut chance) = (begin("pppp", options, 5), Chance::new(5, "commands"));
    while table.verdict().is_none() && game(&mut table).turn < 16 {
        let (turn, began) = (game(&mut table).turn, table.ticks());
        while game(&mut table).turn == turn && table.verdict().is_none() {
            let command = any_command(&Scene::of(table.world()), &mut chance);
            if chance.percent(20) {
                table.command(command);
            }
            table.tick();
            assert!(table.ticks() - began < 60 * 60, "turn {turn} goes on");
            if !table.outcomes::<Checkpoint>().is_empty() && chance.percent(15) {
                table = table.reloaded().unwrap();
            }
        }
        let scene = Scene::of(table.world());
        let present = || scene.fighters.iter().filter(|fighter| fighter.is_present());
        for one in present() {
            assert!(scene.ground.mask().is_clear(one.position, 0.7 * RADIUS), "{one:?}");
            let is_inside = |other: &&&Fighter| {
                other.id != one.id && other.position.distance(one.position) < 2.0 * RADIUS
            };
            assert!(present().find(is_inside).is_none(), "{one:?} in turn {turn}");
        }
    }
    assert!(game(&mut table).turn > 8);
}
