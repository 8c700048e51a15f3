//! The die, wounds, surges and the monsters' tactics.

use std::collections::BTreeSet;

use fivefold::{
    games::dungeon::sim::{Ending, Kind, Listed, Outcome, Passive, Refusal, chance_to_roll},
    grid::Cell,
};

use super::{HALLS, PLAYED, Step, ability, send, start, whenever};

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
            amount: attack.damage + if roll.die == 20 { 2 } else { 0 },
            by: Some(*by),
        };
        let is_hit = roll.die + attacker.bonus_with(*attack) >= target.armour();
        assert!(
            rest.contains(&if is_hit {
                hit
            } else {
                Outcome::Missed { figure: target.id, by: *by }
            }) || rest.contains(&Outcome::Ended(Ending::Won))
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
fn an_area_attack_reaches_the_neighbours_of_its_target() {
    whenever(|table, outcome, after| {
        let Outcome::Attacked { figure, at, attack } = outcome else { return false };
        if attack.radius == 0
            || *figure != table.turn.hero
            || after.contains(&Outcome::Ended(Ending::Won))
        {
            return false;
        }
        let struck = after
            .iter()
            .filter(|outcome| matches!(outcome, Outcome::Hurt { .. } | Outcome::Missed { .. }))
            .count();
        assert_eq!(
            struck,
            table.monsters().filter(|monster| monster.cell.steps_to(*at) <= 1).count()
        );
        struck > 1
    });
}

#[test]
fn a_kill_gives_experience_and_a_frenzy_once_a_turn() {
    whenever(|table, outcome, after| {
        let Outcome::Slain(monster) = outcome else { return false };
        let monster = table.figure(*monster).unwrap();
        assert_eq!(
            (monster.health, &after[0]),
            (0, &Outcome::ExperienceGained(monster.kind().unwrap().experience))
        );
        let is_frenzy = after.contains(&Outcome::Frenzied);
        assert!(
            !is_frenzy
                || (table.active().unwrap().has(Passive::Frenzy) && !table.turn.has_frenzied)
        );
        is_frenzy
    });
}

#[test]
fn a_fallen_hero_spends_one_of_two_surges_or_loses() {
    assert_eq!(PLAYED[0].before.surges, 2);
    for surges in 0..=2 {
        whenever(|table, outcome, after| {
            let Outcome::Fell(hero) = *outcome else { return false };
            let health = table.figure(hero).unwrap().hero().unwrap().attributes().surge;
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
    whenever(|table, outcome, after| {
        let Outcome::HazardCancelled = outcome else { return false };
        let acted: Vec<u32> = after
            .iter()
            .filter_map(
                |outcome| if let Outcome::Finished(id) = outcome { Some(*id) } else { None },
            )
            .collect();
        assert!(table.monsters().map(|monster| monster.id).collect::<Vec<_>>().starts_with(&acted));
        acted.len() > 1
    });
}

#[test]
fn a_monster_uses_its_first_tactic_that_applies() {
    whenever(|table, outcome, _| {
        let Outcome::TacticUsed { monster, tactic } = outcome else { return false };
        let monster = table.figure(*monster).unwrap();
        assert!(!monster.is_stunned() && monster.wait_for(tactic) == 0);
        let is_beside = monster.cell.steps_to(table.active().unwrap().cell) == 1;
        assert!(monster.kind_id() != "skeleton" || (tactic == "slash") == is_beside);
        monster.kind_id() == "skeleton" && is_beside
    });
    whenever(
        |table, outcome, _| matches!(outcome, Outcome::LostTurn(id) if table.figure(*id).unwrap().is_stunned()),
    );
}

#[test]
fn every_monster_has_tactics_that_come_into_play() {
    for kind in Kind::list().unwrap() {
        let first = &kind.tactics[0].id;
        let uses_it = |step: &Step| {
            step.outcomes.iter().any(|outcome| {
                matches!(outcome, Outcome::TacticUsed { monster, tactic } if tactic == first && step.before.figure(*monster).is_some_and(|monster| monster.kind_id() == kind.id))
            })
        };
        assert!(PLAYED.iter().any(uses_it), "no {} ever used {first}", kind.id);
    }
}
