//! Effects that meet one another.

use fivefold::games::dungeon::sim::{Ability, Aspect, Condition, Figure, Known, Outcome};

use super::{
    HALLS, ability,
    scene::{FOE, Scene, at, is_miss, rolling},
    send, start, table,
};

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

#[test]
fn a_boon_is_said_to_last_as_long_as_its_ability_promises() {
    let ward = Known::<Ability>::find("ward").unwrap();
    let mut game = start(HALLS, &["wizard"]);
    send(&mut game, ability("ward", None));
    let borne = table(&mut game).active().unwrap().conditions[0];
    assert!(ward.details().contains("for 2 turns"), "{}", ward.details());
    assert_eq!(borne.time_left(true), "Lasts this turn and 2 more.");
}
