//! What one tap works out is always what the rules then accept.

use fivefold::{
    games::dungeon::sim::{Command, Outcome, Refusal, Stage, Table},
    grid::Cell,
};

use super::PLAYED;

/// A sample of the tables at which a hero had a choice.
fn tables() -> impl Iterator<Item = &'static Table> {
    PLAYED.iter().map(|step| &step.before).filter(|table| table.stage == Stage::Acting).step_by(23)
}

fn move_hero(table: &mut Table, to: Cell) {
    assert_eq!(table.check(&Command::Move(to)), Ok(()));
    let hero = table.active().unwrap();
    table.observe(&Outcome::Moved { figure: hero.id, path: table.path(hero, to) });
}

#[test]
fn a_long_walk_is_legal_moves_that_arrive_or_use_every_action() {
    let mut long_walks = 0;
    for table in tables().filter(|table| table.turn.actions_left > 0) {
        let hero = table.active().unwrap();
        for to in table.board.floor().filter(|cell| table.figure_at(*cell).is_none()).step_by(29) {
            let Ok(stops) = table.stops_toward(to) else {
                assert!(table.reach(hero, u32::MAX).all(|cell| cell != to));
                continue;
            };
            let mut after = table.clone();
            stops.iter().for_each(|stop| move_hero(&mut after, *stop));
            assert!(stops.last() == Some(&to) || after.turn.actions_left == 0);
            assert!(stops.len() == 1 || !table.moves().contains(&to));
            long_walks += usize::from(stops.len() > 1);
        }
    }
    assert!(long_walks > 0);
}

#[test]
fn a_step_before_an_attack_is_offered_exactly_when_one_would_do() {
    let mut steps = 0;
    for table in tables() {
        let ability = table.active().unwrap().abilities()[0];
        for monster in table.monsters() {
            let attack = Command::Use { ability, target: Some(monster.id) };
            let works_from = |cell: Cell| {
                let mut after = table.clone();
                move_hero(&mut after, cell);
                after.check(&attack).is_ok()
            };
            match table.step_before(&attack) {
                Ok(None) => assert_eq!(table.check(&attack), Ok(())),
                Ok(Some(cell)) => {
                    assert!(table.check(&attack).is_err() && works_from(cell));
                    steps += 1;
                }
                Err(Refusal::OutOfRange | Refusal::OutOfSight) => {
                    assert!(!table.moves().into_iter().any(works_from))
                }
                Err(refusal) => assert_eq!(table.check(&attack), Err(refusal)),
            }
        }
    }
    assert!(steps > 0);
}
