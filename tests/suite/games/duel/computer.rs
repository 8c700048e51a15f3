//! The rivals and the bots.

use fivefold::{
    base::{game::Game, levels, rules::Verdict},
    games::duel::{
        bot::Brain,
        sim::{Brains, Footing, PLAYER, RIVAL},
    },
};

use super::*;
use crate::support::sim;

/// A whole match, in which neither side may ever be refused.
fn play(bot: &str, rival: &str, seed: u64) -> Option<Verdict> {
    let setup = Setup { rival: Some(rival.to_owned()), ..Setup::seeded(seed) };
    let mut table = Headless::begin(&Duel, &levels::first("duel").unwrap(), &setup).unwrap();
    let mut pilot = Duel.pilot(bot, seed);
    while table.verdict().is_none() && table.ticks() < Duel.tick_limit() {
        table.consult(&mut pilot);
        table.tick();
        let refusal =
            table.outcomes().into_iter().find(|outcome| matches!(outcome, Outcome::Refused(_)));
        assert_eq!(refusal, None, "{bot} against {rival}, seed {seed}");
    }
    table.verdict()
}

/// Hands the turn to a rival of this skill.
fn against(mut table: Headless, skill: &str, seed: u64) -> Headless {
    table.world().resource_mut::<Brains>().0 = vec![Brain::new(skill, RIVAL, seed)];
    table.command(Command::Pass);
    until(&mut table, |game| game.is_controlled_by(RIVAL));
    table
}

#[test]
fn the_stronger_side_wins() {
    for seed in 1..=2 {
        assert_eq!(play("good", "normal", seed), Some(Verdict::Won));
        assert_eq!(play("easy", "hard", seed), Some(Verdict::Lost));
    }
    assert_eq!(play("random", "normal", 1), Some(Verdict::Lost));
}

#[test]
fn hard_lands_more_damage_than_easy_with_the_same_shots() {
    let damage = |skill| {
        let lost = |seed| {
            let mut table = plain(&block("Land", 780, 300, 820, 520));
            stand(&mut table, FOE, 40.0);
            let mut table = against(table, skill, seed);
            until(&mut table, |game| game.turn == 3);
            400 - Scene::of(table.world()).health(PLAYER)
        };
        (1..=4).map(lost).sum::<u32>()
    };
    let (hard, easy) = (damage("hard"), damage("easy"));
    assert!(hard > 120 && hard > 2 * easy, "{hard} and {easy}");
}

#[test]
fn the_rival_walks_out_of_a_tunnel_and_then_aims_and_charges() {
    let mut table =
        plain(&[block("Land", 800, 300, 860, 420), block("Land", 800, 380, 1000, 420)].join(","));
    table = against(table, "hard", 1);
    let (mut walking, mut aiming, mut charging) = (0, 0, 0);
    while game(&mut table).stage == Stage::Acting {
        let before = fighter(&mut table, FOE);
        table.tick();
        let after = fighter(&mut table, FOE);
        walking += u32::from(after.position != before.position);
        aiming += u32::from(after.aim != before.aim);
        charging += u32::from(game(&mut table).charge.is_some());
    }
    assert!(walking > 30 && aiming > 3 && charging > 20, "{walking}, {aiming}, {charging}");
    until(&mut table, |game| game.turn == 3);
    assert!(Scene::of(table.world()).health(PLAYER) < 400);
}

#[test]
fn the_rival_goes_on_with_its_turn_from_any_save() {
    let mut unbroken = against(plain(""), "normal", 3);
    let mut resumed = unbroken.reloaded().unwrap();
    while game(&mut unbroken).stage == Stage::Acting {
        unbroken.tick();
        resumed.tick();
        if resumed.ticks().is_multiple_of(45) {
            resumed = resumed.reloaded().unwrap();
        }
    }
    assert_eq!(resumed.stats()["rival_shots"], 1);
    assert_eq!(resumed.hash().unwrap(), unbroken.hash().unwrap());
}

#[test]
fn only_the_adaptive_rival_aims_worse_when_ahead_and_better_when_behind() {
    let error = |skill, fallen: &[usize]| {
        let mut table = plain("");
        for &id in fallen {
            change(&mut table, id, |fighter| {
                (fighter.health, fighter.footing) = (0, Footing::Gone)
            });
        }
        Brain::new(skill, RIVAL, 1).error(&Scene::of(table.world()))
    };
    let standings: [&[usize]; 5] = [&[6, 7], &[7], &[], &[3], &[2, 3]];
    let errors = standings.map(|fallen| error("adaptive", fallen));
    assert!(errors.is_sorted_by(|a, b| a < b), "{errors:?}");
    assert!(errors[0] < error("hard", &[]) && errors[4] > error("easy", &[]));
    assert_eq!(error("normal", &[2, 3]), error("normal", &[6, 7]));
}

#[test]
fn a_match_goes_on_to_its_end_through_reloads() {
    let run = &sim("duel --bot hard --rival adaptive --reload-every 397")[0];
    assert_ne!(run["outcome"], "timeout");
    assert!(
        run["stats"]["shots"].as_u64() > Some(2) && run["stats"]["rival_shots"].as_u64() > Some(2),
        "{run}"
    );
}
