//! The rival that plays as well as its opponent.

use super::*;

fn adaptive(fallen: &[usize]) -> Headless {
    let mut table = terrain(&[]);
    for &id in fallen {
        change(&mut table, id, |fighter| (fighter.health, fighter.footing) = (0, Footing::Gone));
    }
    hire(&mut table, "adaptive", 1);
    table
}

fn rating(table: &mut Headless) -> f32 {
    brain(table).clone().rating(&Scene::of(table.world()))
}

#[test]
fn only_the_adaptive_rival_changes_its_aim_and_its_choices_with_the_score() {
    let form = |skill, fallen: &[usize]| {
        Brain::new(skill, RIVAL, 1).form(&Scene::of(adaptive(fallen).world())).unwrap()
    };
    let standings: [&[usize]; 5] = [&[6, 7], &[7], &[], &[3], &[2, 3]];
    let forms = standings.map(|fallen| form("adaptive", fallen));
    assert!(forms.is_sorted_by(|a, b| a.error < b.error && a.ingenuity > b.ingenuity), "{forms:?}");
    assert!(forms[0].error < form("hard", &[]).error && forms[4].error > form("easy", &[]).error);
    assert!(forms[0].is_cunning && !forms[4].is_cunning);
    assert_eq!(form("normal", &[2, 3]).error, form("normal", &[6, 7]).error);
}

#[test]
fn variety_raises_the_rating_and_dry_turns_and_self_harm_lower_it() {
    // Every shot goes into the sky, and the tally is then told what it did.
    let rated = |weapons: [&str; 2], hits, self_hits| {
        let mut table = adaptive(&[]);
        arm(&mut table, &[]);
        for weapon in weapons {
            table.tick();
            table.command(Command::Select(weapon.to_owned()));
            table.tick();
            fire(&mut table, weapon, 90.0, 0);
            let tally = &mut table.world().resource_mut::<Match>().into_inner().teams[PLAYER].tally;
            (tally.hits, tally.self_hits) = (tally.hits + hits, tally.self_hits + self_hits);
            until(&mut table, |game| game.team == RIVAL);
            until(&mut table, |game| game.team == PLAYER && game.stage == Stage::Acting);
        }
        rating(&mut table)
    };
    let plain = rated(["sniper"; 2], 1, 0);
    assert!(rated(["sniper", "bat"], 1, 0) > plain);
    assert!(rated(["sniper"; 2], 0, 0) < plain);
    assert!(rated(["sniper"; 2], 1, 1) < plain);
}

#[test]
fn it_lengthens_the_turn_of_a_player_who_is_behind() {
    let seconds = |skill, fallen: &[usize]| {
        let mut table = adaptive(fallen);
        hire(&mut table, skill, 1);
        wait(&mut table, 1);
        let told = table.outcomes().iter().find_map(|outcome| match outcome {
            Outcome::TurnLengthened { seconds } => Some(*seconds),
            _ => None,
        });
        let seconds = until(&mut table, |game| game.stage != Stage::Acting).div_ceil(60);
        assert_eq!(seconds, 40 + told.unwrap_or(0));
        seconds
    };
    assert_eq!((seconds("adaptive", &[]), seconds("hard", &[2, 3])), (40, 40));
    let (behind, far_behind) = (seconds("adaptive", &[3]), seconds("adaptive", &[2, 3]));
    assert!(40 < behind && behind < far_behind && far_behind <= 60, "{behind}, {far_behind}");
}

#[test]
fn it_gives_up_a_turn_to_a_hopeless_player_but_not_two_in_a_row() {
    let gives_up = |table: &mut Headless| {
        let outcomes = rivals_turn(table);
        let gave_up = outcomes.iter().any(|it| matches!(it, Outcome::GaveUpTurn { .. }));
        assert_eq!(weapons_fired(&outcomes).is_empty(), gave_up);
        gave_up
    };
    assert!(!gives_up(&mut adaptive(&[3])));
    let mut table = adaptive(&[1, 2, 3]);
    arm(&mut table, &["sniper"]);
    table.tick();
    // Being far behind is not enough: the player must also have got nowhere for a while.
    assert_eq!([(); 3].map(|()| gives_up(&mut table)), [false, true, false]);
}
