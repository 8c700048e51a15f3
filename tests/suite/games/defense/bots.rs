//! How strong the bots are on the shipped levels.

use fivefold::base::game::Game as _;

use super::*;
use crate::support::sim;

fn outcomes(bot: &str, level: &str, runs: u32) -> Vec<String> {
    let runs =
        sim(&format!("defense --bot {bot} --level levels/defense/{level}.ron --runs {runs}"));
    runs.iter().map(|run| run["outcome"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn good_wins_every_level_and_idle_none() {
    for level in ["01-meadow", "03-pasture"] {
        assert_eq!(outcomes("good", level, 1), ["won"], "{level}");
        assert_eq!(outcomes("idle", level, 1), ["lost"], "{level}");
    }
}

#[test]
fn a_newcomer_wins_the_first_level() {
    assert_eq!(outcomes("casual", "01-meadow", 2), ["won"; 2]);
}

#[test]
fn chance_alone_loses_the_last_level() {
    assert_eq!(outcomes("random", "11-fords", 2), ["lost"; 2]);
}

#[test]
fn reloading_changes_no_hash() {
    let hash = |more: &str| {
        sim(&format!("defense --level levels/defense/03-pasture.ron{more}"))[0]["hash"].clone()
    };
    assert_eq!(hash(""), hash(" --reload-every 197"));
}

#[test]
fn every_bot_starts_a_maze_in_which_any_tower_would_seal_the_way() {
    let corridor = format!("S{0}. {1}. .{0}. .{1} .{0}G", ".".repeat(198), "#".repeat(199));
    for bot in Defense.bots() {
        let (mut game, mut pilot) =
            (Game::maze(&corridor, &plain("fox", 1, 0)), Defense.pilot(bot, 1));
        game.until(|game| {
            game.0.consult(&mut pilot);
            game.battle().has_started()
        });
    }
}
