//! The start, the waves, and how a game ends.

use fivefold::{
    base::rules::{Checkpoint, Rules, Verdict},
    games::defense::sim::EnemyKind,
};

use super::*;
use crate::support::begin;

#[test]
fn nothing_moves_until_start() {
    let mut game = Game::lane(&plain("goblin", 3, 500));
    assert!(game.run(2000).enemies().is_empty());
    assert_eq!(game.start().run(90).enemies().len(), 3);
}

#[test]
fn the_next_wave_comes_by_itself_or_early_for_gold() {
    let mut game = Game::lane(&tough("fox", 2, 1000).repeat(3));
    assert_eq!(game.start().run(10).ask(Command::CallWave), Err(Refusal::StillArriving));
    game.until(|game| game.battle().wave == 2);
    assert_eq!(game.battle().gold, GOLD);
    game.until(|game| game.battle().countdown == Some(12 * 60)).start();
    assert_eq!(game.battle().gold, GOLD + 12);
    assert_eq!(game.ask(Command::CallWave), Err(Refusal::NoWaveLeft));
    assert_eq!(game.0.outcomes::<Checkpoint>().len(), 3);
}

#[test]
fn the_seed_alone_decides_the_gaps_in_a_wave() {
    let places = |seed| -> Vec<_> {
        Game(begin(&Defense, seed)).start().run(300).enemies().iter().map(Enemy::position).collect()
    };
    assert_eq!(places(1), places(1));
    assert_ne!(places(1), places(2));
}

#[test]
fn groups_use_their_own_spawn_or_take_turns() {
    let rows = |wave: &str| -> Vec<i32> {
        Game::maze("S... ...G S...", wave)
            .start()
            .run(1)
            .enemies()
            .iter()
            .map(|enemy| enemy.leg.from.y)
            .collect()
    };
    assert_eq!(rows(&plain("goblin", 3, 0)), [0, 2, 0]);
    assert_eq!(rows(&plain("goblin", 3, 0).replace("gap: 0", "gap: 0, spawn: 2")), [2, 2, 2]);
}

#[test]
fn stars_follow_the_lives_that_are_left() {
    for (leaks, verdict, stars) in
        [(2, Verdict::Won, 3), (3, Verdict::Won, 2), (11, Verdict::Won, 1), (25, Verdict::Lost, 0)]
    {
        let mut game = Game::maze("S.G", &plain("fox", leaks, 0));
        assert_eq!(game.start().finish().0.verdict(), Some(verdict));
        assert_eq!(game.battle().lives, 20_u32.saturating_sub(leaks));
        assert_eq!(Defense::report(game.0.world()).stars, Some(stars));
        assert_eq!(game.ask(Command::CallWave), Err(Refusal::GameOver));
    }
}

#[test]
fn a_harder_game_has_tougher_enemies_and_no_more_gold() {
    let text = level("Fixed", 4, LANE, &plain("goblin", 1, 0));
    let starts: Vec<(u32, u32)> = (Defense::DIFFICULTIES.iter())
        .map(|difficulty| {
            let mut game = Game(Game::set_up(&text, 1, difficulty).0.reloaded().unwrap());
            (game.battle().gold, game.start().run(1).enemies()[0].health)
        })
        .collect();
    assert!(starts.is_sorted_by(|a, b| a.0 >= b.0 && a.1 < b.1), "{starts:?}");
    assert_eq!(starts[1], (GOLD, EnemyKind::find("goblin").unwrap().health));
}

#[test]
fn an_endless_score_counts_the_waves_outlived_and_not_those_called() {
    let text = "DefenseLevel(style: Maze, directions: 8, gold: 0, lives: 1, endless: (density: 5))";
    let mut game = Game::set_up(text, 1, "normal");
    game.until(|game| {
        game.0.command(Command::CallWave);
        game.0.verdict().is_some()
    });
    assert!(game.battle().wave > 1);
    assert_eq!(Defense::report(game.0.world()).score, Some(0));

    let mut game = Game::set_up(&text.replace("lives: 1", "lives: 999"), 1, "normal");
    game.start().until(|game| game.battle().survived == 2);
    assert!(game.enemies().iter().all(|enemy| enemy.wave > 2));
    assert_eq!(Defense::report(game.0.world()).score, Some(2));
}

#[test]
fn enemies_wait_in_their_cave_while_the_board_is_full() {
    let mut game = Game::lane(&plain("goblin", 6000, 0).repeat(3));
    game.start().run(1).start().run(3);
    assert_eq!(game.battle().enemies, 10_000);
    assert_eq!(game.ask(Command::CallWave), Err(Refusal::StillArriving));
}
