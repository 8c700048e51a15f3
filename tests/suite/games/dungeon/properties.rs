//! What holds in every game, whatever the seed, the party and the commands.

use fivefold::{
    base::{chance::Chance, levels::shipped},
    games::dungeon::sim::{
        Adventure, Aspect, Class, Command, Condition, Ending, Hero, Known, Level, Outcome, STAIRS,
        Stage, Table,
    },
    grid::Cell,
};
use proptest::prelude::*;

use super::scene::{Scene, lasting};
use crate::support::{seeded, sim};

/// Any shipped level and difficulty, and one to three heroes with any abilities.
fn any_game(seed: u64, chance: &mut Chance) -> Adventure {
    let level = Level::read(chance.pick(&shipped("dungeon")).unwrap()).unwrap();
    let difficulty = chance.pick(&["easy", "normal", "hard"]).unwrap();
    let mut game = Adventure::new(level, seed, difficulty).unwrap();
    let party = (0..chance.between(1, 3)).map(|_| {
        let class: Known<Class> = *chance.pick(&Known::all().unwrap()).unwrap();
        let mut abilities = class.abilities.clone();
        chance.shuffle(&mut abilities);
        abilities.truncate(5);
        let people = *chance.pick(&Known::all().unwrap()).unwrap();
        Hero { name: "Ada".into(), people, class, abilities }
    });
    game.apply(Command::Start(party.collect()));
    game
}

/// Attacks what it can, and otherwise follows the hint.
fn onward(table: &Table, chance: &mut Chance) -> Command {
    let (Stage::Acting, Some(hero)) = (table.stage, table.active()) else {
        return Command::AcceptHazard;
    };
    let mut attacks = table.uses();
    attacks.retain(|command| matches!(command, Command::Use { target: Some(_), .. }));
    let step = Command::Move(table.nearest_to(hero, hero.speed(), table.way().unwrap()));
    let step = table.check(&step).is_ok().then_some(step);
    chance.pick(&attacks).cloned().or(step).unwrap_or(Command::EndTurn)
}

/// Legal or not.
fn any_command(table: &Table, chance: &mut Chance) -> Command {
    let hero = table.active().unwrap();
    let ability = *chance.pick(hero.abilities()).unwrap();
    match chance.between(0, 15) {
        0 => Command::Move(hero.cell + Cell::new(chance.between(-6, 6), chance.between(-6, 6))),
        1 => Command::Move(Cell::new(i32::MAX, i32::MIN)),
        2 => Command::Use { ability, target: chance.pick(&table.figures).map(|figure| figure.id) },
        3 => Command::Use { ability, target: None },
        4 => Command::Use {
            ability: *chance.pick(&Known::all().unwrap()).unwrap(),
            target: Some(99),
        },
        5 => Command::UndoMove,
        6 => Command::CancelHazard,
        7 => Command::StartShared(vec![hero.hero().unwrap().clone()]),
        _ => onward(table, chance),
    }
}

fn saved(game: &Adventure) -> String {
    ron::to_string(game).unwrap()
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn an_illegal_command_changes_nothing_and_neither_does_a_reload(seed: u64) {
        let mut chance = Chance::new(seed, "test");
        let mut game = any_game(seed, &mut chance);
        for _ in 0..200 {
            if game.table().is_over() {
                break;
            }
            let (before, command) = (saved(&game), any_command(game.table(), &mut chance));
            let is_illegal = game.table().check(&command).is_err();
            let mut reloaded: Adventure = ron::from_str(&before).unwrap();
            let outcomes = game.apply(command.clone());
            prop_assert_eq!(matches!(outcomes[..], [Outcome::Refused(_)]), is_illegal);
            prop_assert_eq!(reloaded.apply(command), outcomes);
            prop_assert_eq!(saved(&game) == before, is_illegal);
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    /// With strength and time to spare, nothing but the dungeon itself could be in the way.
    #[test]
    fn the_hint_leads_any_party_to_a_win_over_floor_that_is_all_connected(seed: u64) {
        let mut chance = Chance::new(seed, "test");
        let mut scene = Scene(any_game(seed, &mut chance)).with(|table| {
            table.quest.last_turn = 400;
            for hero in table.figures.iter_mut().filter(|figure| figure.is_hero()) {
                (hero.health, hero.most_health) = (9999, 9999);
                hero.conditions.push(Condition { turns: 400, ..lasting(Aspect::Might, 20) });
            }
        });
        while !scene.table().is_over() {
            if let Some(id) = scene.table().captive().filter(|it| it.most_health < 9999).map(|it| it.id) {
                scene.edit(|table| table.observe(&Outcome::Fortified { hero: id, amount: 9999 }));
            }
            let outcomes = scene.send(onward(scene.table(), &mut chance));
            let table = scene.table();
            if outcomes.iter().any(|outcome| matches!(outcome, Outcome::TileLaid { .. })) {
                prop_assert_eq!(table.board.steps_from(STAIRS).len(), table.board.floor().count());
            }
            for figure in &table.figures {
                prop_assert!(table.board.is_floor(figure.cell) && table.figure_at(figure.cell) == Some(figure));
            }
        }
        let table = scene.table();
        let places: Vec<_> = table.figures.iter().map(|it| (it.kind_id(), it.cell)).collect();
        prop_assert_eq!(table.stage, Stage::Over(Ending::Won), "{:?} {:?} {:?}", table.quest, table.way(), places);
    }
}

#[test]
fn reloading_as_it_plays_changes_no_hash_on_any_difficulty() {
    for (seed, difficulty) in (1..).zip(["easy", "normal", "hard"]) {
        let game = format!("dungeon --bot casual --seed {seed} --difficulty {difficulty}");
        assert_eq!(sim(&format!("{game} --reload-every 499"))[0]["hash"], sim(&game)[0]["hash"]);
    }
}
