//! The die, wounds, experience and surges.

use std::collections::BTreeSet;

use fivefold::{
    games::dungeon::sim::{Ending, Outcome, Refusal, chance_to_roll},
    grid::Cell,
};

use super::{
    HALLS, PLAYED, ability,
    scene::{FOE, Scene},
    send, start, whenever,
};

#[test]
fn an_attack_hits_when_die_and_bonus_reach_the_armour() {
    whenever(|table, outcome, after| {
        let (Outcome::Rolled(roll), [Outcome::Attacked { figure: by, at, attack }, rest @ ..]) =
            (outcome, after)
        else {
            return false;
        };
        let (attacker, target) = (table.figure(*by).unwrap(), table.figure_at(*at).unwrap());
        assert!(
            attacker.cell.steps_to(*at) <= attack.range
                && table.board.is_in_sight(*at, attacker.cell)
        );
        let hit = Outcome::Hurt {
            figure: target.id,
            amount: attacker.damage_with(*attack, target)
                + if roll.die >= roll.critical_from { 2 } else { 0 },
            by: Some(*by),
        };
        let is_hit = roll.die + attacker.bonus_with(*attack) >= target.armour();
        assert!(
            rest.contains(&if is_hit {
                hit
            } else {
                Outcome::Missed { figure: target.id, by: *by }
            }) || matches!(rest.last(), Some(Outcome::Ended(_)))
        );
        roll.sum() == target.armour()
    });
}

#[test]
fn the_die_has_twenty_sides_and_the_chance_shown_counts_them() {
    let rolls = PLAYED.iter().flat_map(|step| &step.outcomes).filter_map(|outcome| {
        if let Outcome::Rolled(roll) = outcome { Some(roll.die) } else { None }
    });
    assert_eq!(rolls.collect::<BTreeSet<_>>(), (1..=20).collect());
    assert_eq!([-3, 1, 6, 20, 21].map(chance_to_roll), [100, 100, 75, 5, 0]);
}

#[test]
fn a_warrior_strikes_only_neighbours() {
    assert_eq!(
        send(&mut start(HALLS, &["warrior"]), ability("strike", Some(1))),
        [Outcome::Refused(Refusal::OutOfRange)]
    );
}

#[test]
fn a_wall_blocks_a_shot_from_both_ends() {
    let table = &PLAYED[0].before;
    let (west, south) = (Cell::new(-1, 3), Cell::new(1, 3));
    assert!(!table.board.is_in_sight(west, south) && !table.board.is_in_sight(south, west));
    let board =
        &PLAYED.iter().max_by_key(|step| step.before.board.tiles().count()).unwrap().before.board;
    for (a, b) in board.floor().flat_map(|a| board.floor().map(move |b| (a, b))) {
        assert_eq!(board.is_in_sight(a, b), board.is_in_sight(b, a));
    }
}

#[test]
fn a_kill_gives_experience_to_the_pool_of_the_party() {
    whenever(|table, outcome, after| {
        let Outcome::Slain(monster) = outcome else { return false };
        let (monster, mut next) = (table.figure(*monster).unwrap(), table.clone());
        next.observe(&after[0]);
        assert!(monster.health == 0 && next.experience >= table.experience + monster.experience());
        table.turn.hero > 0 && next.experience == table.experience + monster.experience()
    });
}

#[test]
fn a_fallen_hero_spends_one_of_two_surges_or_loses() {
    assert_eq!(PLAYED[0].before.surges, 2);
    for surges in 0..=2 {
        whenever(|table, outcome, after| {
            let Outcome::Fell(hero) = *outcome else { return false };
            let Some(fallen) = table.figure(hero).unwrap().hero() else { return false };
            let health = fallen.attributes().surge;
            assert_eq!(
                after[0],
                if table.surges > 0 {
                    Outcome::Surged { hero, health }
                } else {
                    Outcome::Ended(Ending::Fallen)
                }
            );
            table.surges == surges
        });
    }
}

#[test]
fn monsters_act_in_order_of_appearance() {
    let monsters = [("rat", 5, 0), ("rat", 1, 0), ("rat", 3, 0)];
    let mut outcomes = Scene::new(&["strike"], &monsters, 1).pass();
    outcomes.retain(|outcome| matches!(outcome, Outcome::Finished(_)));
    assert_eq!(outcomes, [0, FOE, FOE + 1, FOE + 2].map(Outcome::Finished));
}
