//! Effects that meet one another.

use fivefold::games::dungeon::sim::{Aspect, Condition, Figure, Known, Outcome};

use super::scene::{FOE, Scene, at, is_miss, rolling};

#[test]
fn the_same_condition_again_neither_adds_up_nor_cuts_the_first_short() {
    let mending = |turns| Condition { on: Aspect::Health, amount: 1, turns };
    // The turn that ends takes one off, and then the moss offers three.
    for (before, after) in [(8, 7), (2, 3)] {
        let mut scene = Scene::new(&["strike"], &[], 1)
            .with(|table| table.figures[0].conditions.push(mending(before)));
        scene.suffer(Known::find("moss").unwrap());
        assert_eq!(scene.figure(0).conditions, [mending(after)]);
    }
}

#[test]
fn a_monster_slain_by_a_riposte_strikes_nobody_else() {
    let set_up = |seed| {
        Scene::new(&["riposte"], &[("wraith", 1, 0)], seed).with(|table| {
            table.figures[1].health = 1;
            let companion = Figure { id: 1, cell: at(3, 0), ..table.figures[0].clone() };
            table.figures.insert(1, companion);
        })
    };
    let (_, outcomes) = rolling(is_miss, set_up, Scene::pass);
    assert!(outcomes.contains(&Outcome::Slain(FOE)));
    assert!(!outcomes.contains(&Outcome::Missed { figure: 1, by: FOE }), "{outcomes:?}");
}
