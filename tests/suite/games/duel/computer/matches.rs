//! Whole matches between bots.

use fivefold::{
    base::{game::Game, levels, rules::Verdict},
    games::duel::sim::{Control, Entrant, lineup::KINDS},
};

use super::*;
use crate::support::sim;

/// A whole match, in which nobody may ever be refused.
fn play(bot: &str, lineup: &Lineup, seed: u64) -> Headless {
    let setup = Setup { lineup: Some(lineup.text()), ..Setup::seeded(seed) };
    let mut table = Headless::begin(&Duel, &levels::first("duel").unwrap(), &setup).unwrap();
    let mut pilot = Duel.pilot(bot, seed);
    while table.verdict().is_none() {
        assert!(table.ticks() < Duel.tick_limit());
        table.consult(&mut pilot);
        table.tick();
        let refusal =
            table.outcomes().into_iter().find(|outcome| matches!(outcome, Outcome::Refused(_)));
        assert_eq!(refusal, None, "{bot} with seed {seed}");
    }
    table
}

#[test]
fn the_stronger_side_wins() {
    let verdict = |bot, rival| play(bot, &Lineup::against(rival), 1).verdict();
    assert_eq!(verdict("good", "normal"), Some(Verdict::Won));
    assert_eq!(verdict("casual", "hard"), Some(Verdict::Lost));
    assert_eq!(verdict("random", "normal"), Some(Verdict::Lost));
}

#[test]
fn four_teams_fight_each_other_in_short_turns_wherever_the_person_sits() {
    let computer = |skill: &str| Control::Computer(skill.to_owned());
    let controls = [computer("hard"), computer("adaptive"), Control::Person, computer("hard")];
    let mut lineup = Lineup::against("hard");
    lineup.teams = KINDS.iter().zip(controls).map(|(kind, it)| Entrant::new(kind, it)).collect();
    (lineup.options.fighters, lineup.options.turn_seconds) = (3, 15);
    let teams = game(&mut play("good", &lineup, 1)).teams;
    assert!(teams.iter().all(|team| team.tally.hits > 0), "{teams:?}");
}

#[test]
fn the_rival_goes_on_with_its_turn_from_any_save() {
    let mut unbroken = terrain(&[]);
    hire(&mut unbroken, "normal", 3);
    unbroken.command(Command::Pass);
    until(&mut unbroken, |game| game.is_controlled_by(RIVAL));
    let mut resumed = unbroken.reloaded().unwrap();
    while game(&mut unbroken).stage == Stage::Acting {
        unbroken.tick();
        resumed.tick();
        if resumed.ticks() < 6 || resumed.ticks().is_multiple_of(45) {
            resumed = resumed.reloaded().unwrap();
        }
    }
    assert_eq!(resumed.stats()["rival_shots"], 1);
    assert_eq!(resumed.hash().unwrap(), unbroken.hash().unwrap());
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
