//! How the bots play.

use fivefold::{
    base::game::Game as _,
    games::defense::sim::{Board, Catalog, Tower},
};

use super::*;
use crate::support::sim;

impl Game {
    #[track_caller]
    fn played_by(&mut self, bot: &str, mut is_reached: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let mut pilot = Defense.pilot(bot, 1);
        self.until(|game| {
            game.0.consult(&mut pilot);
            is_reached(game)
        })
    }

    /// The towers with which a bot meets the first wave.
    fn opening_of(&mut self, bot: &str) -> Vec<Tower> {
        self.played_by(bot, |game| game.battle().has_started()).all()
    }
}

fn with_gold(gold: u32, level: String) -> Game {
    Game::on(&level.replace(&GOLD.to_string(), &gold.to_string()))
}

#[test]
fn good_builds_a_maze() {
    let field = "............ ............ S..........G ............ ............";
    let mut game = with_gold(600, level("Maze", 4, field, &tough("goblin", 10, 900).repeat(5)));
    game.opening_of("good");
    let world = game.0.world();
    let route = world.resource::<Board>().trails(world.resource()).concat();
    assert!(route.len() >= 20, "the route of 12 cells grew only to {}", route.len());
}

#[test]
fn good_answers_each_enemy_with_a_tower_that_suits_it() {
    let answers: [(&str, &[&str]); 3] = [
        ("wasp", &["flak"]),
        ("beetle", &["cannon", "venom", "ballista"]),
        ("droplet", &["cannon", "spark", "frost"]),
    ];
    for (enemy, suitable) in answers {
        let wave = plain(enemy, 20, 400).replace("health: 100", "health: 300");
        let towers = with_gold(400, level("Fixed", 4, LANE, &wave)).opening_of("good");
        let dearest = towers.iter().max_by_key(|tower| tower.worth).unwrap().kind;
        assert!(suitable.contains(&dearest.id.as_str()), "{dearest:?} against {enemy}");
    }
}

#[test]
fn each_tower_has_a_bot_that_builds_no_other() {
    for kind in Catalog::get().unwrap().towers() {
        let bot = format!("only-{}", kind.id);
        assert!(Defense.bots().contains(&bot.as_str()), "{bot}");
        let waves = tough("goblin", 5, 900) + &tough("wasp", 5, 900);
        let towers = with_gold(300, level("Fixed", 4, LANE, &waves)).opening_of(&bot);
        assert!(towers.iter().all(|tower| tower.kind == kind), "{bot}");
        assert_eq!(towers.is_empty(), !kind.fires(), "{bot}");
    }
}

#[test]
fn reloading_changes_no_hash() {
    let hash = |more: &str| {
        sim(&format!("defense --level levels/defense/12-summit.ron{more}"))[0]["hash"].clone()
    };
    assert_eq!(hash(""), hash(" --reload-every 397"));
}

#[test]
fn every_bot_starts_a_maze_in_which_any_tower_would_seal_the_way() {
    let corridor = format!("S{0}. {1}. .{0}. .{1} .{0}G", ".".repeat(198), "#".repeat(199));
    for bot in Defense.bots() {
        assert!(Game::maze(&corridor, &plain("fox", 1, 0)).opening_of(bot).is_empty(), "{bot}");
    }
}
