//! How a match is summed up: for the menu, the results screen and `fivefold sim`.

use serde_json::json;

use super::{Match, PLAYER, Save, Scene, Stage, Tally};
use crate::{
    base::rules::{Report, Verdict},
    t,
};

/// Won when any person's team wins.
pub fn verdict(game: &Match) -> Option<Verdict> {
    match game.stage {
        Stage::Over { winner: Some(team) } if game.teams[team].is_person() => Some(Verdict::Won),
        Stage::Over { winner: Some(_) } => Some(Verdict::Lost),
        Stage::Over { winner: None } if game.mission.is_some() => Some(Verdict::Lost),
        Stage::Over { winner: None } => Some(Verdict::Draw),
        _ => None,
    }
}

fn first_person(game: &Match) -> usize {
    game.persons().next().unwrap_or(PLAYER)
}

pub fn describe(save: &Save) -> String {
    let (game, ours) = (&save.game, first_person(&save.game));
    let living = || save.fighters.iter().filter(|fighter| fighter.is_alive());
    let left = |team| living().filter(|fighter| fighter.team == team).count();
    match game.teams.len() {
        1 => t!("duel-save-alone", turn = game.turn),
        2 => t!("duel-save", turn = game.turn, ours = left(ours), theirs = left(1 - ours)),
        count => {
            let teams = (0..count).filter(|&team| left(team) > 0).count();
            t!("duel-save-teams", turn = game.turn, teams = teams)
        }
    }
}

/// The figures are the winner's if that is a person, and else the first person's.
pub fn report(scene: &Scene) -> Report {
    let game = scene.game;
    if let Some(mission) = &game.mission {
        return mission.report(scene);
    }
    let winner = if let Stage::Over { winner } = game.stage { winner } else { None };
    let ours = winner.filter(|&team| game.teams[team].is_person()).unwrap_or(first_person(game));
    let (tally, survivors) = (&game.teams[ours].tally, scene.living(ours).count());
    let is_alone = game.persons().count() == 1;
    let headline = match winner {
        Some(team) if team == ours && is_alone => t!("duel-won"),
        Some(team) if is_alone => t!("duel-beaten", team = game.teams[team].title()),
        Some(team) => t!("duel-winner", team = game.teams[team].title()),
        None => t!("duel-draw"),
    };
    // A star for each survivor, and all three for losing nobody.
    let fielded = scene.fighters.iter().filter(|fighter| fighter.team == ours).count();
    let stars = if survivors == fielded { 3 } else { survivors.min(3) as u8 };
    let figures = vec![
        (t!("duel-figure-turns"), game.turn.to_string()),
        (t!("duel-figure-hits"), t!("duel-hits", hits = tally.hits, shots = tally.shots)),
        (t!("duel-figure-damage"), tally.damage.to_string()),
        (t!("duel-figure-standing"), survivors.to_string()),
    ];
    let stars = is_alone.then_some(if winner == Some(ours) { stars } else { 0 });
    Report { score: None, headline, stars, figures }
}

/// The first person's team, and all the others together as its rival; then each team by itself.
pub fn stats(scene: &Scene) -> serde_json::Value {
    let (game, ours) = (scene.game, first_person(scene.game));
    let tally = &game.teams[ours].tally;
    let theirs = |count: fn(&Tally) -> u32| {
        game.teams.iter().map(|team| count(&team.tally)).sum::<u32>() - count(tally)
    };
    let teams = game.teams.iter().enumerate().map(|(index, team)| {
        json!({ "name": team.title(), "health": scene.health(index), "tally": team.tally })
    });
    json!({
        "turns": game.turn,
        "shots": tally.shots,
        "hits": tally.hits,
        "self_hits": tally.self_hits,
        "damage": tally.damage,
        "health": scene.health(ours),
        "rival_shots": theirs(|tally| tally.shots),
        "rival_hits": theirs(|tally| tally.hits),
        "rival_health": scene.foes(ours).map(|foe| foe.health).sum::<u32>(),
        "craters": scene.ground.craters().len(),
        "teams": teams.collect::<Vec<_>>(),
    })
}
