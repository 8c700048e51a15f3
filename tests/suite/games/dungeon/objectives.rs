//! The five objectives, and the hint of the way to each.

use std::collections::BTreeSet;

use fivefold::{
    base::levels::shipped,
    games::dungeon::sim::{
        Aspect, Board, Command, Ending, Hero, Level, Outcome, Refusal, Relic, STAIRS, Stage,
    },
    grid::Cell,
};

use super::{
    HALLS, ability, hero,
    scene::{Scene, hero_with, is_plain_hit, lasting, rolling},
};

const WON: Stage = Stage::Over(Ending::Won);

/// A party that has just found the lair.
fn at_the_lair(kind: &str, party: Vec<Hero>, seed: u64) -> Scene {
    let level = HALLS.replace("Slay", kind).replace(r#"["rat"]"#, r#"["rat", "rat"]"#);
    let mut scene = Scene::begin(&level, party, seed, "normal");
    loop {
        scene.edit(|table| {
            table.figures.retain(|figure| figure.is_hero());
            let (way, active) = (table.way().unwrap(), table.turn.hero as usize);
            table.figures[active].cell = way;
        });
        scene.send(Command::EndTurn);
        if scene.table().board.has_tile(scene.table().quest.lair) {
            return scene.with(|table| {
                table.observe(&Outcome::TurnBegan { hero: 0 });
                table.figures[0].conditions.push(lasting(Aspect::Aim, 20));
            });
        }
        scene.edit(|table| table.experience = 5);
        scene.send(Command::CancelHazard);
    }
}

fn unguarded(scene: Scene) -> Scene {
    scene.with(|table| table.figures.retain(|figure| !figure.is_monster()))
}

fn step_onto(scene: &mut Scene, cell: Cell) -> Vec<Outcome> {
    scene.edit(|table| {
        (table.figures[0].cell, table.turn.actions_left) = (cell + Cell::new(0, 1), 2)
    });
    scene.send(Command::Move(cell))
}

#[test]
fn every_level_has_all_five_kinds() {
    for level in shipped("dungeon") {
        let objectives = Level::read(&level).unwrap().objectives;
        assert_eq!(objectives.iter().map(|it| it.kind.id()).collect::<BTreeSet<_>>().len(), 5);
    }
}

#[test]
fn slaying_needs_the_leader_and_a_band_all_of_it() {
    for (kind, kills) in [("Slay", 1), ("Band", 2)] {
        let mut scene = at_the_lair(kind, vec![hero_with(&["snipe"])], 1);
        for _ in 0..kills {
            let prey = scene.table().figure_at(scene.table().way().unwrap()).unwrap().id;
            scene.edit(|table| {
                table.observe(&Outcome::TurnBegan { hero: 0 });
                table.figures[0].resting.clear();
            });
            scene.send(ability("snipe", Some(prey)));
        }
        assert_eq!((scene.table().stage, scene.table().kills), (WON, kills));
    }
}

#[test]
fn the_relic_must_be_carried_past_its_guards_to_the_stairs() {
    let mut scene = unguarded(at_the_lair("Relic", vec![hero("ranger")], 1));
    let relic = scene.table().way().unwrap();
    step_onto(&mut scene, STAIRS);
    step_onto(&mut scene, relic);
    assert_eq!((scene.table().quest.relic, scene.table().way()), (Relic::Carried(0), Some(STAIRS)));
    assert_eq!(scene.table().monsters().filter(|it| it.cell.steps_to(STAIRS) <= 1).count(), 2);
    let mut scene = unguarded(scene);
    step_onto(&mut scene, STAIRS);
    assert_eq!(scene.table().stage, WON);
}

#[test]
fn a_companion_on_the_stairs_does_not_keep_the_relic_out() {
    let mut scene = unguarded(at_the_lair("Relic", vec![hero("ranger"); 2], 1));
    scene.edit(|table| (table.quest.relic, table.figures[1].cell) = (Relic::Carried(0), STAIRS));
    step_onto(&mut scene, STAIRS + Cell::new(1, 0));
    assert_eq!(scene.table().stage, WON);
}

fn with_captive_freed(seed: u64) -> Scene {
    let mut scene = unguarded(at_the_lair("Rescue", vec![hero("ranger")], seed));
    let captive = scene.table().captive().unwrap().clone();
    assert!(captive.is_bound() && scene.table().way() == Some(captive.cell));
    let freeing = step_onto(&mut scene, captive.cell + Cell::new(1, 0));
    assert!(freeing.contains(&Outcome::CaptiveFreed { captive: captive.id, by: 0 }));
    scene
}

#[test]
fn a_freed_captive_follows_their_rescuer_to_the_entrance() {
    let mut scene = unguarded(with_captive_freed(1));
    assert_eq!(scene.table().way(), Some(STAIRS));
    step_onto(&mut scene, STAIRS);
    assert_eq!(scene.table().stage, Stage::Acting, "the hero alone is not enough");
    while !scene.table().is_over() {
        scene.pass();
    }
    assert_eq!(scene.table().stage, WON);
    assert_eq!(Board::slot_of(scene.table().captive().unwrap().cell), Cell::default());
}

#[test]
fn the_game_is_lost_with_the_captive_whom_monsters_spare_only_while_bound() {
    let mut bound = at_the_lair("Rescue", vec![hero("ranger")], 1);
    let captive = bound.table().captive().unwrap().cell;
    bound.edit(|table| table.figures[0].cell = STAIRS);
    assert!(
        !bound.pass().iter().any(|it| matches!(it, Outcome::Attacked { at, .. } if *at == captive))
    );

    let set_up = |seed| {
        with_captive_freed(seed).with(|table| {
            let cell = table.figures[1].cell;
            table.figures[1].health = 1;
            table.figures[2].cell = cell + Cell::new(-1, 0);
        })
    };
    let (scene, _) = rolling(is_plain_hit, set_up, Scene::pass);
    assert_eq!((scene.table().stage, scene.table().surges), (Stage::Over(Ending::CaptiveSlain), 2));
}

#[test]
fn an_escape_needs_one_hero_on_the_gate_and_all_on_its_tile() {
    let scene = unguarded(at_the_lair("Escape", vec![hero("ranger"); 2], 1));
    let gate = scene.table().quest.gate.unwrap();
    assert_eq!(scene.table().way(), Some(gate));
    let beside = gate + Cell::new(1, 0);
    for (other, to, stage) in [
        (STAIRS, gate, Stage::Acting),
        (beside, gate + Cell::new(-1, 0), Stage::Acting),
        (beside, gate, WON),
    ] {
        let mut scene = scene.clone().with(|table| table.figures[1].cell = other);
        step_onto(&mut scene, to);
        assert_eq!(scene.table().stage, stage);
    }
}

#[test]
fn an_objective_may_have_its_own_torch_which_companions_lengthen() {
    let level = HALLS.replace("distance: 3", "distance: 3, turns: 12");
    let torch =
        |size| Scene::begin(&level, vec![hero("ranger"); size], 1, "normal").table().turns_left();
    assert_eq!([1, 2, 3].map(torch), [12, 18, 24]);
}

#[test]
fn a_move_that_takes_the_relic_or_frees_the_captive_cannot_be_undone() {
    let mut robbed = unguarded(at_the_lair("Relic", vec![hero("ranger")], 1));
    let relic = robbed.table().way().unwrap();
    step_onto(&mut robbed, relic);
    for scene in [robbed, with_captive_freed(1)] {
        assert_eq!(scene.table().check(&Command::UndoMove), Err(Refusal::NothingToUndo));
    }
}
