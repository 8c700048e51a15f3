//! Actions, the order of a turn, hazards, and what is refused.

use bevy::prelude::Messages;
use fivefold::{
    base::{
        game::Game,
        rules::{Checkpoint, Verdict},
    },
    games::dungeon::{
        Dungeon,
        sim::{Aspect, Command, Ending, Hero, Known, Outcome, Refusal, STAIRS, Stage},
    },
    grid::Cell,
};

use super::{HALLS, ability, hero, scene::Scene, send, start, table, whenever};
use crate::support::begin;

const BESIDE: Cell = Cell::new(2, 2);

#[test]
fn a_party_is_not_told_that_all_have_fallen() {
    let headline = |classes: &[&str]| {
        let mut game = start(HALLS, classes);
        while table(&mut game).stage != Stage::Over(Ending::Fallen) {
            assert!(!table(&mut game).is_over());
            let is_acting = table(&mut game).stage == Stage::Acting;
            send(&mut game, if is_acting { Command::EndTurn } else { Command::AcceptHazard });
        }
        Dungeon.report(game.world()).headline
    };
    assert_eq!(headline(&["warrior"]), "You have fallen");
    assert_eq!(headline(&["warrior", "wizard"]), "A hero has fallen");
}

#[test]
fn the_menu_tells_a_party_from_a_lone_hero() {
    let summary = |classes: &[&str]| start(HALLS, classes).state().unwrap().summary;
    assert_eq!(summary(&["warrior"]), "Warrior, turn 1");
    assert_eq!(summary(&["warrior", "wizard"]), "2 heroes, turn 1");
}

#[test]
fn a_hero_moves_twice_and_no_more() {
    let mut game = start(HALLS, &["warrior"]);
    send(&mut game, Command::Move(BESIDE));
    send(&mut game, Command::Move(STAIRS));
    assert_eq!(send(&mut game, Command::Move(BESIDE)), [Outcome::Refused(Refusal::NoActionLeft)]);
    assert_eq!(send(&mut game, ability("rally", None)), [Outcome::Refused(Refusal::NoActionLeft)]);
}

#[test]
fn a_move_is_up_to_the_heros_speed_and_a_diagonal_costs_one() {
    let mut game = start(HALLS, &["warrior"]);
    assert_eq!(
        send(&mut game, Command::Move(BESIDE)),
        [Outcome::Moved { figure: 0, path: vec![STAIRS, BESIDE] }]
    );
    whenever(|table, outcome, _| {
        let Outcome::Moved { figure, path } = outcome else { return false };
        let figure = table.figure(*figure).unwrap();
        assert!(path[0] == figure.cell && table.figure_at(path[path.len() - 1]).is_none());
        assert!(
            path.windows(2)
                .all(|step| step[0].steps_to(step[1]) == 1 && table.board.is_floor(step[1]))
        );
        assert!(!figure.is_hero() || path.len() as u32 - 1 <= figure.speed());
        path.len() as u32 - 1 == figure.speed()
    });
}

#[test]
fn a_third_action_is_no_second_attack() {
    let mut game = start(HALLS, &["ranger"]);
    assert!(matches!(send(&mut game, ability("shot", Some(1)))[0], Outcome::AbilityUsed(_)));
    assert_eq!(
        send(&mut game, ability("snipe", Some(1))),
        [Outcome::Refused(Refusal::OneAbilityATurn)]
    );
    assert_eq!(table(&mut game).turn.actions_left, 2);
}

#[test]
fn a_free_utility_costs_no_action_and_then_rests() {
    let mut game = start(HALLS, &["wizard"]);
    send(&mut game, ability("ward", None));
    let table = table(&mut game);
    assert_eq!(
        (table.turn.actions_left, table.active().unwrap().change_to(Aspect::Armour)),
        (2, 4)
    );
    send(&mut game, Command::EndTurn);
    send(&mut game, Command::AcceptHazard);
    whenever(|table, outcome, _| {
        let Outcome::AbilityUsed(ability) = outcome else { return false };
        assert_eq!(table.active().unwrap().wait_for(&ability.id), 0);
        true
    });
    assert_eq!(
        send(&mut game, ability("ward", None)),
        [Outcome::Refused(Refusal::NotReady { turns: 5 })]
    );
}

#[test]
fn a_move_can_be_undone_until_something_is_rolled() {
    let mut game = start(HALLS, &["ranger"]);
    let before = game.hash().unwrap();
    send(&mut game, Command::Move(BESIDE));
    send(&mut game, Command::UndoMove);
    assert_eq!(game.hash().unwrap(), before);
    send(&mut game, Command::Move(BESIDE));
    send(&mut game, ability("herbs", None));
    assert_eq!(send(&mut game, Command::UndoMove), [Outcome::Refused(Refusal::NothingToUndo)]);

    let mut game = start(HALLS, &["wizard"]);
    send(&mut game, Command::Move(BESIDE));
    send(&mut game, ability("ward", None));
    assert_eq!(send(&mut game, Command::UndoMove), [Outcome::MoveUndone], "Ward rolls nothing");
}

#[test]
fn a_turn_runs_hero_exploration_hazard_monsters() {
    whenever(|table, outcome, after| {
        if *outcome != Outcome::Finished(table.turn.hero) {
            return false;
        }
        let (last, explored) = after.split_last().unwrap();
        assert!(matches!(last, Outcome::HazardDrawn(_)));
        assert!(explored.iter().all(|outcome| matches!(
            outcome,
            Outcome::TileLaid { .. }
                | Outcome::Appeared(_)
                | Outcome::RelicFound(_)
                | Outcome::GateFound(_)
                | Outcome::ChestFound(_)
        )));
        true
    });
}

#[test]
fn heroes_take_turns_and_each_monster_acts_for_the_one_who_revealed_it() {
    let mut game = start(HALLS, &["warrior", "wizard"]);
    for (next, is_the_slimes_turn) in [(1, true), (0, false), (1, true)] {
        send(&mut game, Command::EndTurn);
        let outcomes = send(&mut game, Command::AcceptHazard);
        assert_eq!(outcomes.contains(&Outcome::Finished(2)), is_the_slimes_turn);
        assert_eq!(outcomes.last(), Some(&Outcome::TurnBegan { hero: next }));
    }
}

#[test]
fn cancelling_a_hazard_costs_exactly_five_experience() {
    let mut game = start(HALLS, &["warrior"]);
    send(&mut game, Command::EndTurn);
    assert_eq!(
        send(&mut game, Command::CancelHazard),
        [Outcome::Refused(Refusal::NeedsExperience { more: 5 })]
    );
    whenever(|table, outcome, after| {
        let Outcome::HazardCancelled = outcome else { return false };
        let mut next = table.clone();
        next.observe(outcome);
        assert!(next.experience == table.experience - 5 && next.experience >= 0);
        assert!(!matches!(
            after[0],
            Outcome::Hurt { .. } | Outcome::Affected { .. } | Outcome::Appeared(_)
        ));
        true
    });
}

#[test]
fn the_game_is_lost_when_the_torch_burns_out() {
    let mut scene = Scene::new(&["strike"], &[], 1).with(|table| table.quest.last_turn = 2);
    for stage in [Stage::Acting, Stage::Over(Ending::TorchOut)] {
        scene.pass();
        assert_eq!(scene.table().stage, stage);
    }
    assert_eq!(scene.0.apply(Command::EndTurn), [Outcome::Refused(Refusal::NotNow)]);
}

#[test]
fn a_roll_is_saved_at_once_and_comes_out_the_same_after_a_reload() {
    let mut game = start(HALLS, &["ranger"]);
    let mut reloaded = game.reloaded().unwrap();
    game.world().resource_mut::<Messages<Checkpoint>>().clear();
    let outcomes = send(&mut game, ability("herbs", None));
    assert!(
        matches!(outcomes[1], Outcome::Rolled(_))
            && !game.world().resource::<Messages<Checkpoint>>().is_empty()
    );
    assert_eq!(send(&mut reloaded, ability("herbs", None)), outcomes);
}

#[test]
fn an_impossible_party_is_refused() {
    let (mut nameless, mut doubled, mut foreign) = (hero("ranger"), hero("ranger"), hero("ranger"));
    nameless.name = " ".into();
    doubled.abilities[0] = doubled.abilities[1];
    foreign.abilities[0] = Known::find("fireball").unwrap();
    let padded = Hero { name: format!("{:99}", "Sylwen"), ..hero("ranger") };
    let mut game = begin(&Dungeon, 1);
    for party in [
        vec![],
        vec![padded],
        vec![hero("ranger"); 4],
        vec![nameless],
        vec![doubled],
        vec![foreign],
    ] {
        assert_eq!(
            send(&mut game, Command::Start(party)),
            [Outcome::Refused(Refusal::ImpossibleParty)]
        );
    }
}

#[test]
fn a_party_that_passes_the_phone_plays_the_same_game() {
    let party = vec![hero("warrior"), hero("ranger"), hero("wizard")];
    let (mut led, mut shared) = (begin(&Dungeon, 1), begin(&Dungeon, 1));
    let outcomes = send(&mut led, Command::Start(party.clone()));
    assert_eq!(send(&mut shared, Command::StartShared(party))[1..], outcomes);
    assert!(table(&mut shared).is_shared && !table(&mut led).is_shared);
}

#[test]
fn abandoning_loses_the_game() {
    let mut game = start(HALLS, &["warrior"]);
    assert_eq!(send(&mut game, Command::Abandon), [Outcome::Ended(Ending::Abandoned)]);
    assert_eq!(game.verdict(), Some(Verdict::Lost));
}
